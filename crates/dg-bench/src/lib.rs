//! Races between dg and other libraries, on the same work in one process.
//!
//! `cargo run --release -p dg-bench` prints the table of ratios, and `cargo bench -p dg-bench`
//! measures the same races with criterion.

mod tiles;

/// Does the work once for a seed, and tells whether that gave a map.
pub type Runner = Box<dyn Fn(u64) -> bool>;

/// One piece of work, done by both.
pub struct Race {
    /// What is done.
    pub work: String,
    /// How large it is.
    pub size: String,
    /// The other library.
    pub peer: &'static str,
    /// dg doing it.
    pub ours: Runner,
    /// The peer doing it.
    pub theirs: Runner,
}

/// All races.
pub fn races() -> Vec<Race> {
    tiles::races()
}
