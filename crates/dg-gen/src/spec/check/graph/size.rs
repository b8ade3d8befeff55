//! The limits on a drawn floor's size. Unlike the others here, these paths are the spec's.

use dg_core::FieldError;

use crate::spec::GraphSpec;

/// Unnamed rooms, and the links that they add, count too.
const MOST_ROOMS: usize = 5000;
const MOST_LINKS: usize = 6000;
const MOST_ITEMS: usize = 5000;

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
