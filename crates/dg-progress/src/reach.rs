use fixedbitset::FixedBitSet;

use crate::zones::{Zone, Zones};

/// All that some play gets to.
pub(crate) struct Reach {
    pub(crate) zones: FixedBitSet,
    /// The same zones, in the order in which they were first entered.
    pub(crate) order: Vec<Zone>,
    pub(crate) items: FixedBitSet,
}

impl Reach {
    pub(crate) fn empty(zones: &Zones<'_>) -> Reach {
        Reach {
            zones: FixedBitSet::with_capacity(zones.graph.vertex_count()),
            order: Vec::new(),
            items: FixedBitSet::with_capacity(zones.world.items.len()),
        }
    }
}
