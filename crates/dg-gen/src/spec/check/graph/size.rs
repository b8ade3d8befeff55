//! The limits on a drawn floor's size. Unlike the others here, these paths are the spec's.

use std::collections::BTreeMap;

use dg_core::FieldError;

use crate::spec::{DrawnLinkKind, GraphSpec};

/// Unnamed rooms, and the links that they add, count too.
const MOST_ROOMS: usize = 5000;
const MOST_LINKS: usize = 6000;
const MOST_ITEMS: usize = 5000;
/// Where loops lie within loops, as in a triangulation, the work grows with the cube of their number.
const MOST_LOOPS: usize = 1000;
const MOST_LINKS_A_ROOM: usize = 200;

/// `count` is that of `rooms`.
pub(super) fn check(graph: &GraphSpec, count: Option<u32>) -> Result<(), FieldError> {
    for (position, link) in graph.links.iter().enumerate() {
        if link.most_rooms() < link.min_rooms {
            let path = format!("graph.links[{position}].max_rooms");
            let allowed = format_args!("at least its min_rooms, which is {}", link.min_rooms);
            return Err(FieldError::new(path, link.most_rooms(), allowed));
        }
    }
    let named = graph.rooms.iter().filter(|room| !room.junction).count();
    let drawn = graph.most_rooms() as usize;
    let rooms = count.map_or(drawn, |count| count as usize);
    let source = if count.is_some() { "rooms.count" } else { "graph.rooms" };
    let laid = graph.links.iter().filter(|link| link.kind != DrawnLinkKind::Tunnel).count();
    let mut links_at: BTreeMap<&str, usize> = BTreeMap::new();
    // No room can have more links than the graph.
    for link in graph.links.iter().filter(|_| graph.links.len() > MOST_LINKS_A_ROOM) {
        for room in [&link.from, &link.to] {
            *links_at.entry(room).or_default() += 1;
        }
    }
    let (hub, spokes) = links_at.into_iter().max_by_key(|&(_, links)| links).unwrap_or_default();
    for (path, found, most, things) in [
        ("graph.rooms", drawn, MOST_ROOMS, "rooms, unnamed ones included"),
        (source, rooms, MOST_ROOMS, "rooms"),
        ("graph.rooms", graph.rooms.len() - named, MOST_LINKS, "junctions"),
        (
            "graph.links",
            graph.links.len() + rooms.saturating_sub(named),
            MOST_LINKS,
            "links, with one for each unnamed room",
        ),
        ("graph.items", graph.items.len(), MOST_ITEMS, "items"),
        (
            "graph.links",
            (laid + 1).saturating_sub(graph.rooms.len()),
            MOST_LOOPS,
            "loops, tunnels aside",
        ),
        ("graph.links", spokes, MOST_LINKS_A_ROOM, &format!("links at {hub:?}")),
    ] {
        if found > most {
            let allowed = format_args!("at most {most} on a drawn floor");
            return Err(FieldError::new(path, format_args!("{found} {things}"), allowed));
        }
    }
    let least = named + graph.links.iter().map(|link| link.min_rooms as usize).sum::<usize>();
    if rooms < least {
        let allowed = format_args!(
            "none, or at least {least}: the rooms of graph, and the min_rooms of its links"
        );
        return Err(FieldError::new("rooms.count", rooms, allowed));
    }
    Ok(())
}
