//! Where links meet a room.

use dg_geom::DVec2;
use dg_graph::Graph;

use super::ids::{DoorId, LinkId, RoomId};
use super::records::{Link, LinkKind};

/// Where a corridor meets a room.
///
/// A [doorway](super::Link::doorway) has one door. Both of its rooms list it, each as seen from
/// inside, with the same `id` and `hangs_at`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Door {
    /// The same in every export, and whenever the map is opened.
    pub id: DoorId,
    /// The width of the opening.
    pub width: f64,
    /// The middle of the opening, on the room's outline.
    pub at: DVec2,
    /// Where to put the door itself: `at` or, in a doorway, half way through the wall.
    pub hangs_at: DVec2,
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
    width: f64,
) -> impl Iterator<Item = Door> + Clone + 'a {
    graph.steps(room.into()).iter().filter_map(move |step| {
        let link = &links[step.edge.index()];
        let (end, at, next) = match (link.kind, link.from == room.into(), link.path.as_slice()) {
            (LinkKind::Corridor, true, &[at, next, ..]) => (0, at, next),
            (LinkKind::Corridor, false, &[.., next, at]) => (1, at, next),
            _ => return None,
        };
        let (end, hangs_at) = if link.doorway { (0, at.midpoint(next)) } else { (end, at) };
        Some(Door {
            id: DoorId(2 * step.edge.0 + end),
            width,
            at,
            hangs_at,
            outward: (next - at).normalize_or_zero(),
            link: step.edge.into(),
        })
    })
}

/// Where a room's stairs, lifts and ends of tunnels stand.
pub(crate) fn shafts_of<'a>(
    room: RoomId,
    graph: &'a Graph,
    links: &'a [Link],
) -> impl Iterator<Item = DVec2> + 'a {
    let links = graph.steps(room.into()).iter().map(move |step| &links[step.edge.index()]);
    links.filter(|link| link.kind != LinkKind::Corridor).map(move |link| link.end_at(room.into()))
}
