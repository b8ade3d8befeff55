/// How one seed went.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// The seed.
    pub seed: u64,
    /// Why it gave no map, if it gave none.
    pub failure: Option<Failure>,
    /// Whether it gave a map whose every floor meets every condition.
    pub matches: bool,
    /// For each floor, the values of [`Sweep::metrics`](crate::Sweep::metrics).
    pub floors: Vec<Vec<Option<f64>>>,
    /// The maps that failed their own validation and were thrown away. Each is a fault in dg.
    pub invalid: u64,
    pub(super) at_first_attempt: bool,
}

/// A seed that gave no map.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The seed.
    pub seed: u64,
    /// The field that asks for what could not be built.
    pub cause: &'static str,
    /// Why not.
    pub error: String,
}
