//! Locks every link that crosses a cut.

use crate::{Dungeon, ItemId, ItemKind};

/// A gate, whose item has the same number.
pub(super) struct Gate {
    pub(super) kind: ItemKind,
    /// The last region before it.
    pub(super) region: usize,
}

/// Spreads one gate for each of `kinds` over the cuts, in order.
pub(super) fn lock(
    dungeon: &mut Dungeon,
    regions: &[u32],
    cuts: usize,
    kinds: &[ItemKind],
) -> Vec<Gate> {
    let gate =
        |(number, &kind): (usize, &ItemKind)| Gate { kind, region: number * cuts / kinds.len() };
    let gates: Vec<Gate> = kinds.iter().enumerate().map(gate).collect();
    let gates_before =
        |region: u32| gates.partition_point(|gate| gate.region < region as usize) as u32;
    for link in &mut dungeon.links {
        let (from, to) = (regions[link.from.index()], regions[link.to.index()]);
        if from != to {
            link.requires =
                (gates_before(from.min(to))..gates_before(from.max(to))).map(ItemId).collect();
            link.lock_at = Some(link.end_at(if from > to { link.from } else { link.to }));
        }
    }
    gates
}
