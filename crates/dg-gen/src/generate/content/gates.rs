//! Locks every link that crosses a cut.

use super::furnished::Furnished;
use crate::table::Id;
use crate::{ItemId, ItemKind};

/// A gate, whose item has the same number.
pub(super) struct Gate {
    pub(super) kind: ItemKind,
    /// The last region before it.
    pub(super) region: usize,
}

/// Spreads one gate for each of `kinds` over the cuts, in order.
pub(super) fn lock(floors: &mut Furnished, kinds: &[ItemKind]) -> Vec<Gate> {
    let cuts = floors.found.cuts;
    let gate =
        |(number, &kind): (usize, &ItemKind)| Gate { kind, region: number * cuts / kinds.len() };
    let gates: Vec<Gate> = kinds.iter().enumerate().map(gate).collect();
    let gates_before = |region: usize| gates.partition_point(|gate| gate.region < region);
    for link in floors.parts.links.iter_mut() {
        let (from, to) = (floors.regions[link.from], floors.regions[link.to]);
        if from != to {
            let crossed = gates_before(from.min(to))..gates_before(from.max(to));
            link.requires = crossed.map(ItemId::at).collect();
            link.lock_at = Some(link.end_at(if from > to { link.from } else { link.to }));
        }
    }
    gates
}
