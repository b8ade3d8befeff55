/// What stands on a cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cut {
    /// One gate or more.
    Gates,
    /// A small-key door, on a cut of one corridor.
    SmallKey,
}
