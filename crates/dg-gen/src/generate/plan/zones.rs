//! Divides a plan so that loops which stay within one zone cannot break it.

use super::{Draft, branches};

/// A loop may join only rooms of one zone. Rooms that the tree adds take their parent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::generate) struct Zone(u64);

impl Zone {
    pub(in crate::generate) const FIRST: Zone = Zone(0);
    /// Takes no loop at all.
    pub(in crate::generate) const SEALED: Zone = Zone(u64::MAX);

    pub(in crate::generate) fn is_sealed(self) -> bool {
        self == Zone::SEALED
    }

    /// The part of this zone that lies in that gate region.
    pub(in crate::generate) fn within(self, region: u32) -> Zone {
        Zone(self.0 | u64::from(region) << 32)
    }
}

/// Bottlenecks part the main path into zones. A required detour is a zone of its own, so that two
/// cannot merge, and a required branch is sealed, so that it stays deep and a dead end.
pub(super) fn assign(draft: &Draft<'_>) -> Vec<Option<Zone>> {
    let (graph, wants) = (draft.brief.graph, draft.brief.wants);
    let along =
        |place: usize| Zone(draft.barriers.partition_point(|&barrier| barrier < 2 * place) as u64);
    let mut zones: Vec<Option<Zone>> = draft.places.iter().map(|place| place.map(along)).collect();
    let mut paint = |part: &dg_graph::SidePart, zone| {
        part.vertices.iter().for_each(|room| zones[room.index()] = Some(zone));
    };

    let parts = draft.side_parts();
    for part in &parts {
        let steps = part.vertices.iter().flat_map(|&room| graph.steps(room));
        let ties = steps
            .filter(|step| draft.sketch.has(step.edge))
            .filter_map(|step| draft.places[step.to.index()]);
        // A bottleneck room belongs to the zone before it, so the later tie decides.
        paint(part, along(ties.max().unwrap_or(0)));
    }
    let detours = parts.iter().filter(|part| part.is_detour()).take(wants.min_detours as usize);
    detours.zip(draft.barriers.len() as u64 + 1..).for_each(|(part, zone)| paint(part, Zone(zone)));
    if wants.min_branches > 0 {
        let branches = branches::deep_branches(draft, &parts).take(wants.min_branches as usize);
        branches.for_each(|part| paint(part, Zone::SEALED));
    }
    zones
}
