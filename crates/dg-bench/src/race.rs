/// Does the work once for a seed, and tells whether that gave a map.
pub type Runner = Box<dyn Fn(u64) -> bool>;

/// One piece of work, done by both.
pub struct Race {
    /// What dg does.
    pub work: String,
    /// How large it is.
    pub size: String,
    /// The other library.
    pub peer: &'static str,
    /// What that does, which may be less.
    pub peer_work: String,
    /// Whether a run can fail, so that it takes many seeds to time.
    pub can_fail: bool,
    /// dg doing it.
    pub ours: Runner,
    /// The peer doing it.
    pub theirs: Runner,
}

/// Races that are timed alike, and share a table.
pub struct Group {
    /// What they have in common.
    pub title: &'static str,
    /// What the times hold and leave out.
    pub method: &'static str,
    /// The races.
    pub races: Vec<Race>,
}
