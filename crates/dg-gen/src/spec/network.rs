use crate::Metric;

dg_core::choices! {
    /// Which pairs of rooms a corridor may join, judged by their centres. Each keeps more pairs
    /// than the one before, given a wide enough radius.
    pub enum Proximity {
        /// Pairs to both of which no third room is nearer.
        Rng = "rng",
        /// Pairs with no third room strictly inside the circle on them.
        Gabriel = "gabriel",
        /// Delaunay neighbours within the radius.
        Delaunay = "delaunay",
        /// All pairs within the radius.
        Near = "near",
    }
}

dg_core::settings! {
    /// Which rooms may be joined, and how many loops there are.
    pub struct NetworkSpec {
        /// Which pairs of rooms a corridor may join. It is widened where it cannot connect the floor.
        proximity: Proximity = Proximity::Gabriel;
        /// The longest distance between centres for `delaunay` and `near`. Scale it with the cells:
        /// below the size of one, it leaves hardly a pair for loops.
        radius: f64 = 720.0, in 0..=100_000;
        /// The loops to make, as a share of those that the floor could take.
        loop_density: f64 = 0.15, in 0..=1;
    }

    /// The exit room.
    pub struct ExitSpec {
        /// The most doors of the exit room. Without it, as many as the required routes need.
        max_doors: Option<u32> = None, in 1..=1000;
        /// The fewest rooms entered on the way from the start to the exit.
        min_hops: u32 = 1, in 1..=1_000_000;
    }

    /// How hard to try.
    pub struct SearchSpec {
        /// The most fresh tries, each on a stream derived from the seed.
        attempts: u32 = 32, in 1..=1000;
        /// With `targets`, this many valid floors are made and the nearest to them is returned.
        candidates: u32 = 16, in 1..=10_000;
        /// What would be nice to have. The floor with the least sum of
        /// `weight * |metric - value| / max(1, |value|)` wins.
        targets: Vec<Target> = Vec::new();
    }

    /// A value to aim a metric at.
    pub struct Target {
        /// The metric.
        metric: Metric = Metric::Hops;
        /// The value that it should come near.
        value: f64 = 0.0, in -1e9..=1e9;
        /// How much it counts beside the other targets.
        weight: f64 = 1.0, in 0..=1_000_000;
    }
}

impl Target {
    /// Aims `metric` at `value`.
    pub fn new(metric: Metric, value: f64, weight: f64) -> Target {
        Target { metric, value, weight }
    }
}
