//! Locks every link that crosses a gate's cut, but for the ways back.

use super::furnished::{Furnished, stand_lock};
use crate::generate::topology::Cut;
use crate::table::Id;
use crate::{ItemId, ItemKind};

/// A gate, whose item has the same number.
pub(super) struct Gate {
    pub(super) kind: ItemKind,
    /// The last region before it.
    pub(super) region: usize,
}

/// Spreads one gate for each of `kinds` over the cuts that are kept for gates, in order.
pub(super) fn lock(floors: &mut Furnished, kinds: &[ItemKind]) -> Vec<Gate> {
    let regions: Vec<usize> =
        (0..floors.cuts.len()).filter(|&region| floors.cuts[region] == Cut::Gates).collect();
    let gate = |(number, &kind): (usize, &ItemKind)| Gate {
        kind,
        region: regions[number * regions.len() / kinds.len()],
    };
    let gates: Vec<Gate> = kinds.iter().enumerate().map(gate).collect();
    let gates_before = |region: usize| gates.partition_point(|gate| gate.region < region);
    for id in floors.parts.links.ids() {
        let link = &floors.parts.links[id];
        let (from, to) = (floors.regions[link.from], floors.regions[link.to]);
        if from == to || link.small_key || floors.opens_from(id).is_some() {
            continue;
        }
        let link = &mut floors.parts.links[id];
        link.requires =
            (gates_before(from.min(to))..gates_before(from.max(to))).map(ItemId::at).collect();
        let far_end = if from > to { link.from } else { link.to };
        stand_lock(&mut floors.parts, id, far_end);
    }
    gates
}
