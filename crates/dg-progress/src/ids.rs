//! The numbers of items and toggles.

/// An item of a [`World`](crate::World), numbered from 0 in the order in which the items were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ItemId(pub u32);

impl ItemId {
    /// The item's place in a list that has an entry for each item.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A toggle of a [`World`](crate::World), numbered from 0 in the order in which the toggles were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ToggleId(pub u32);

impl ToggleId {
    /// The toggle's place in a list that has an entry for each toggle.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
