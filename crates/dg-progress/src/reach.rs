use fixedbitset::FixedBitSet;

use crate::zones::Zone;

/// All that some play gets to.
pub(crate) struct Reach {
    pub(crate) zones: FixedBitSet,
    /// The same zones, in the order in which they were first entered.
    pub(crate) order: Vec<Zone>,
    pub(crate) items: FixedBitSet,
}
