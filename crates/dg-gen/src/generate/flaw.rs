/// What makes a floor worth another attempt, though it meets its spec. The worst comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Flaw {
    /// One saves fewer than two hops, or leads no nearer the start.
    PoorShortcuts,
    /// The only boss has no hall.
    SmallBoss,
    /// More than the exit lies behind a boss, or a boss has the hub.
    RoomsBehindTheBoss,
    /// The floor has rooms enough for a boss, but its main path is too short.
    NoBoss,
}
