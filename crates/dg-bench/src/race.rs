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
    /// Whether a run can fail, so that it takes many seeds to time.
    pub can_fail: bool,
    /// dg doing it.
    pub ours: Runner,
    /// The peer doing it.
    pub theirs: Runner,
}
