//! Gates, items, vaults and shortcuts.
//!
//! Each floor [reserves](reserve) places for them before it gets its loops, and no loop may cross a
//! gate's cut. Once all floors stand, [`gates`] are locked and [`items`] laid out over the whole.
//! Every key lies in a region that opens before its gate, and the two-way tree connects each
//! region, so the player can always go back for it.

mod gates;
mod items;
mod names;
mod reserve;

use dg_core::Stream;
use dg_graph::{EdgeId, Step, VertexId, hops};

use crate::error::Shortfall;
use crate::spec::ProgressionSpec;
use crate::{Dungeon, ItemKind, LinkId, NodeId, Requirement};
pub(super) use reserve::{Reserved, reserve};

/// What one floor should make room for. It makes room for as much as it can.
#[derive(Clone, Copy, Default)]
pub(super) struct Quota {
    pub(super) cuts: usize,
    pub(super) vaults: usize,
    pub(super) shortcuts: usize,
}

impl Quota {
    pub(super) fn whole(spec: &ProgressionSpec) -> Quota {
        Quota {
            cuts: spec.gates(),
            vaults: spec.vaults as usize,
            shortcuts: spec.shortcuts as usize,
        }
    }

    pub(super) fn map(self, other: Quota, combine: impl Fn(usize, usize) -> usize) -> Quota {
        Quota {
            cuts: combine(self.cuts, other.cuts),
            vaults: combine(self.vaults, other.vaults),
            shortcuts: combine(self.shortcuts, other.shortcuts),
        }
    }
}

/// A dungeon whose vault doors and shortcuts are in place, and whose gates and items are not.
pub(super) struct Unlocked {
    pub(super) dungeon: Dungeon,
    /// For each node, the number of cuts between the start and it.
    pub(super) regions: Vec<u32>,
    pub(super) vaults: Vec<VertexId>,
    pub(super) made: Quota,
}

impl Unlocked {
    /// Puts doors on the vaults of a new floor, and turns its `shortcuts`, which ascend, toward the
    /// start.
    pub(super) fn new(mut dungeon: Dungeon, reserved: Reserved, shortcuts: &[LinkId]) -> Unlocked {
        let Reserved { mut regions, cuts, vaults, .. } = reserved;
        let graph = dungeon.graph();
        for junction in graph.vertices().skip(regions.len()) {
            regions.push(regions[graph.steps(junction)[0].to.index()]);
        }
        let doors: Vec<EdgeId> = vaults.iter().map(|&vault| graph.steps(vault)[0].edge).collect();
        let to_reverse = lead_away(&dungeon, shortcuts);

        for (door, &vault) in doors.into_iter().zip(&vaults) {
            let link = &mut dungeon.links[door.index()];
            (link.small_key, link.lock_at) = (true, Some(link.end_at(vault.into())));
        }
        for (id, reverse) in shortcuts.iter().zip(to_reverse) {
            let link = &mut dungeon.links[id.index()];
            link.one_way = true;
            if reverse {
                (link.from, link.to) = (link.to, link.from);
                link.path.reverse();
            }
        }
        if !shortcuts.is_empty() {
            dungeon.derived = Default::default();
        }
        let made = Quota { cuts, vaults: vaults.len(), shortcuts: shortcuts.len() };
        Unlocked { dungeon, regions, vaults, made }
    }

    /// Adds the gates and all items.
    pub(super) fn lock(
        mut self,
        spec: &ProgressionSpec,
        stream: &mut Stream,
    ) -> Result<Dungeon, Shortfall> {
        Requirement::Vaults.demand(spec.vaults as usize, self.made.vaults)?;
        Requirement::Shortcuts.demand(spec.shortcuts as usize, self.made.shortcuts)?;
        if self.made.cuts == 0 {
            Requirement::Keys.demand(spec.keys as usize, 0)?;
            Requirement::Switches.demand(spec.switches as usize, 0)?;
        }
        if spec.gates() + (spec.objectives + spec.vaults) as usize == 0 {
            return Ok(self.dungeon);
        }
        let mut kinds = vec![ItemKind::Key; spec.keys as usize];
        kinds.resize(spec.gates(), ItemKind::Switch);
        stream.shuffle(&mut kinds);
        let gates = gates::lock(&mut self.dungeon, &self.regions, self.made.cuts, &kinds);
        self.dungeon.items = items::lay_out(&self, &gates, spec.objectives as usize, stream)?;
        Ok(self.dungeon)
    }
}

/// For each shortcut, whether its `to` is the deeper end: by P5's count of hops or, where that is
/// level, by two-way corridors.
fn lead_away(dungeon: &Dungeon, shortcuts: &[LinkId]) -> Vec<bool> {
    if shortcuts.is_empty() {
        return Vec::new();
    }
    let is_room = |node: VertexId| dungeon.nodes[node.index()].is_room();
    let is_two_way = |_, step: Step| shortcuts.binary_search(&step.edge.into()).is_err();
    let outward = hops(dungeon.graph(), [dungeon.floors[0].start.into()], is_room, is_two_way);
    let depths = |node: NodeId| {
        (dungeon.room(node).and_then(|room| room.depth()), outward.distance(node.into()))
    };
    let links = shortcuts.iter().map(|id| &dungeon.links[id.index()]);
    links.map(|link| depths(link.from) < depths(link.to)).collect()
}
