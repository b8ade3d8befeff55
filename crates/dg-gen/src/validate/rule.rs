dg_core::choices! {
    /// A rule that every dungeon obeys.
    pub enum Rule {
        /// Each floor is connected, by corridors and tunnels that join two of its nodes, and
        /// junctions of 3 or 4 arms.
        V1 = "V1",
        /// Rooms and corridors keep their distance.
        V2 = "V2",
        /// Doors are admissible, and their exit strips are clear.
        V3 = "V3",
        /// Corridors run on the alphabet, in long enough segments with gentle enough bends.
        /// Doorways are marked as such, and tunnels stand in their rooms.
        V4 = "V4",
        /// The start, the exit and the main path between them are as the spec asks.
        V5 = "V5",
        /// Props keep clear of walls, doors, items, stairs, lifts and each other, and are no more
        /// than the spec allows.
        V6 = "V6",
        /// Axis-parallel walls and corridors lie on the lattice.
        G1 = "G1",
        /// Outlines are what their shape says, lie in bounds, and obey weights, sizes, quotas and
        /// counts. The floor has its size and its entrance.
        G2 = "G2",
        /// A template's room is its rows in its pose, with its markers. Its doors are on sockets, and
        /// `use_for`, `min`, `max`, `turn` and `mirror` are obeyed.
        G3 = "G3",
        /// The floor is the drawn graph, with its roles, tags, locks and items.
        G4 = "G4",
        /// Each zone is one connected part, and the main path meets them in order.
        G5 = "G5",
        /// Roles and tags are as the spec asks.
        R1 = "R1",
        /// There are `topology.min_branches` deep enough branches.
        T1 = "T1",
        /// There are `topology.min_detours` detours.
        T2 = "T2",
        /// There are `topology.min_routes` ways to the exit that share no corridor.
        T3 = "T3",
        /// A room or junction has `topology.min_hub_degree` corridors.
        T4 = "T4",
        /// The stored ring is a simple cycle of `topology.min_ring` corridors.
        T5 = "T5",
        /// No cycle is shorter than `topology.min_girth`.
        T6 = "T6",
        /// Each of `topology.bottlenecks` is there.
        T7 = "T7",
        /// Stairs join each exit to the next start, and they and the lifts stand inside both rooms.
        C1 = "C1",
        /// The game can be won.
        P1 = "P1",
        /// It can still be won from every state that a player can reach.
        P2 = "P2",
        /// The doors of each key or switch part the start from the exit.
        P3 = "P3",
        /// Every room and item can be reached.
        P4 = "P4",
        /// Items, vaults and shortcuts are as many as the spec asks, and each is in its place.
        P5 = "P5",
    }
}
