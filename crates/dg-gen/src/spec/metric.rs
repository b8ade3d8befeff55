//! The measurements of a floor, which `search.targets` can aim at.

dg_core::metrics! {
    /// A measurement of one floor, seen as a graph of rooms and junctions joined by corridors. A
    /// *hop* is an arrival at a room: passing a junction is free. A *first walk* takes a shortcut
    /// only its way, and a bolt or a lift only from its lever's end.
    pub enum Metric {
        Rooms = "rooms": "The number of rooms, leaves included.",
        Leaves = "leaves": "The number of leaves.",
        Junctions = "junctions": "The number of junctions.",
        Corridors = "corridors": "The number of corridors. A junction splits its host in two.",
        Loops = "loops": "Independent cycles: edges less vertices, plus components.",
        LoopReference = "loop_reference": "The loops that the floor reaches when it greedily takes all that it may. On a grown floor, those that it has.",
        LoopDensity = "loop_density": "Loops as a share of the loop reference, or 0 if that is 0.",
        Doorways = "doorways": "The share of connections that are a bare door. A junction and its corridors count as one less than those.",
        Fill = "fill": "The share of the floor's convex hull that is floor.",
        MeanDegree = "mean_degree": "The mean number of corridors at a room or junction.",
        MaxDegree = "max_degree": "The most corridors at a room or junction.",
        DeadEnds = "dead_ends": "Rooms with one door.",
        Routes = "routes": "The most ways from start to exit that share no corridor.",
        Hops = "hops": "The fewest hops from start to exit, on a first walk.",
        Distance = "distance": "The least length of corridor from start to exit on a first walk, in pixels.",
        Diameter = "diameter": "The most hops between two rooms, taking every corridor either way.",
        Girth = "girth": "The corridors of the shortest cycle. A tree has none.",
        Bridges = "bridges": "Corridors without which the floor falls apart.",
        Articulations = "articulations": "Rooms and junctions without which the floor falls apart.",
        Branches = "branches": "Parts off the main path that one corridor ties to it.",
        Detours = "detours": "Parts off the main path that two or more corridors tie to it.",
        AlgebraicConnectivity = "algebraic_connectivity": "The second smallest eigenvalue of the Laplacian. It is small where the floor has a bottleneck.",
        BossUnavoidable = "boss_unavoidable": "1 if every way to the last exit leads through a boss of this floor, else 0. A floor without a boss has none.",
        Backtracking = "backtracking": "The share of the walkthrough's hops on this floor that enter a room again.",
        Attempts = "attempts": "The number of the attempt that made it, from 1.",
    }
}

impl Metric {
    /// Whether it can take more than linear time.
    pub fn is_costly(self) -> bool {
        matches!(self, Metric::Diameter | Metric::Girth | Metric::AlgebraicConnectivity)
    }
}
