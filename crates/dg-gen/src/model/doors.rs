//! Where links meet a room.

use dg_geom::DVec2;
use dg_graph::Graph;

use super::ids::{LinkId, RoomId};
use super::records::{Link, LinkKind};

/// Where a corridor meets a room.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Door {
    /// The middle of the doorway, on the wall.
    pub at: DVec2,
    /// The unit vector out of the room.
    pub outward: DVec2,
    /// The corridor behind it.
    pub link: LinkId,
}

/// A room's doors, in the order of their corridors. `graph` is that of the `links`.
pub(crate) fn doors_of<'a>(
    room: RoomId,
    graph: &'a Graph,
    links: &'a [Link],
) -> impl Iterator<Item = Door> + Clone + 'a {
    graph.steps(room.into()).iter().filter_map(move |step| {
        let link = &links[step.edge.index()];
        let (at, next) = match (link.kind, link.from == room.into(), link.path.as_slice()) {
            (LinkKind::Corridor, true, &[at, next, ..]) => (at, next),
            (LinkKind::Corridor, false, &[.., next, at]) => (at, next),
            _ => return None,
        };
        Some(Door { at, outward: (next - at).normalize_or_zero(), link: step.edge.into() })
    })
}

/// Where a room's stairs and lifts stand.
pub(crate) fn shafts_of<'a>(
    room: RoomId,
    graph: &'a Graph,
    links: &'a [Link],
) -> impl Iterator<Item = DVec2> + 'a {
    let links = graph.steps(room.into()).iter().map(move |step| &links[step.edge.index()]);
    links.filter(|link| link.kind != LinkKind::Corridor).map(|link| link.path[0])
}
