//! How each run of a search goes about it. A restart tries another way than the last.

use crate::spec::Order;

/// The clashes that backtracking may take without getting further, before a repair is tried. It
/// doubles with each round, so that a small problem is searched to the end.
const FIRST_PATIENCE: usize = 4;
/// Entropy order can leave a hole that no repair mends short of the map's edge. In scanline order
/// open ground is always near, so the first round gives way to that at this radius.
const WIDEST_EARLY_REPAIR: usize = 16;
/// From this round on, `connected` rules out nothing that is sound.
const FIRST_EXACT_ROUND: u32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Approach {
    pub(super) order: Order,
    /// Whether it leaves out the windows that run over the sample's edges. From a closed border those
    /// make endless walls without a door, which `connected` cannot get round.
    pub(super) is_inner: bool,
    /// Whether it rules out nothing that is sound, and so can prove that there is no map.
    pub(super) is_exact: bool,
    pub(super) patience: usize,
    pub(super) widest_repair: usize,
}

/// What the choice of an approach depends on.
#[derive(Clone, Copy)]
pub(super) struct Situation {
    pub(super) order: Order,
    pub(super) is_connected: bool,
    /// Whether the sample's inner windows are worth runs of their own: the second of each round.
    pub(super) tries_inner: bool,
    /// Whether a map was found, but had too little floor. Then there is nothing left to prove.
    pub(super) has_map: bool,
}

impl Situation {
    pub(super) fn approach(self, restarts: u32) -> Approach {
        let round = if self.tries_inner { restarts / 2 } else { restarts };
        let is_inner = self.tries_inner && restarts % 2 == 1;
        let order = if round % 2 == 1 { Order::Scanline } else { self.order };
        let may_be_exact = round >= FIRST_EXACT_ROUND && !is_inner && !self.has_map;
        let gives_way_to_scanline = order == Order::Entropy && (round == 0 || self.has_map);
        let gives_way_to_inner = self.tries_inner && !is_inner && round < FIRST_EXACT_ROUND;
        let gives_way = gives_way_to_scanline || gives_way_to_inner;
        Approach {
            order,
            is_inner,
            is_exact: !self.is_connected || may_be_exact,
            patience: if self.has_map { FIRST_PATIENCE } else { FIRST_PATIENCE << round.min(24) },
            widest_repair: if gives_way { WIDEST_EARLY_REPAIR } else { usize::MAX },
        }
    }
}
