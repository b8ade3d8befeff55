/// A loop may join only rooms of one section, and so can undo no requirement and skip no gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Open {
        /// Bottlenecks part the floor, and each required detour is a part of its own.
        part: u32,
        /// The number of gates between the start and it.
        region: u32,
    },
    /// Takes no loop at all.
    Sealed,
}

impl Section {
    pub(crate) const FIRST: Section = Section::numbered(0);

    pub(crate) const fn numbered(part: usize) -> Section {
        Section::Open { part: part as u32, region: 0 }
    }

    /// What lies in that region of it.
    pub(super) fn within(self, region: usize) -> Section {
        match self {
            Section::Open { part, .. } => Section::Open { part, region: region as u32 },
            Section::Sealed => Section::Sealed,
        }
    }
}
