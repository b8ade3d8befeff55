//! What a stored dungeon must satisfy before any other code may index into it or measure it.

use dg_core::FieldError;
use dg_geom::{DVec2, Outline};
use dg_graph::Graph;

use crate::model::{Dungeon, Floor, Item, Link, LinkKind, Node, RoomId, StoredSpec};

/// Far beyond the largest floor, and small enough that no arithmetic loses a hundredth of a pixel.
const FARTHEST: f64 = 1e9;
const MOST_CORNERS: usize = 1024;

type Checked = Result<(), FieldError>;

pub(super) fn indices_and_numbers(dungeon: &Dungeon) -> Checked {
    match &dungeon.spec {
        StoredSpec::Dungeon(spec) => spec.check_values().map_err(|e| e.within("spec.dungeon"))?,
        StoredSpec::Campaign(spec) => spec.check_values().map_err(|e| e.within("spec.campaign"))?,
    }
    let floors = dungeon.floor_specs().len();
    if dungeon.floors.len() != floors {
        let found = format_args!("{} long", dungeon.floors.len());
        return Err(FieldError::new(
            "floors",
            found,
            format_args!("{floors} long, as in the spec"),
        ));
    }
    for (name, count) in [("nodes", dungeon.nodes.len()), ("links", dungeon.links.len())] {
        require(count <= Graph::MAX_SIZE, || {
            FieldError::new(
                name,
                format_args!("{count} long"),
                format_args!("at most {} long", Graph::MAX_SIZE),
            )
        })?;
    }
    each("nodes", &dungeon.nodes, |node| check_node(dungeon, node))?;
    each("links", &dungeon.links, |link| check_link(dungeon, link))?;
    each("items", &dungeon.items, |item| check_item(dungeon, item))?;
    each("floors", &dungeon.floors, |floor| check_floor(dungeon, floor))
}

fn check_floor(dungeon: &Dungeon, floor: &Floor) -> Checked {
    point("bounds", floor.bounds.min)?;
    point("bounds", floor.bounds.max)?;
    if floor.bounds.size().min_element() <= 0.0 {
        return Err(FieldError::new("bounds", "empty", "x0, y0, x1, y1 with x0 < x1 and y0 < y1"));
    }
    room("start", floor.start, dungeon)?;
    room("exit", floor.exit, dungeon)?;
    each("main_path", &floor.main_path, |link| index("", link.index(), "links", &dungeon.links))?;
    each("ring", &floor.ring, |link| index("", link.index(), "links", &dungeon.links))
}

fn check_node(dungeon: &Dungeon, node: &Node) -> Checked {
    index("floor", node.floor, "floors", &dungeon.floors)?;
    point("center", node.center)?;
    let Some(room) = &node.room else { return Ok(()) };
    match &room.outline {
        Outline::Disc { radius, .. } => size("radius", *radius)?,
        other => points("outline", other.corners(), 3, MOST_CORNERS)?,
    }
    each("holes", room.outline.holes(), |hole| points("", hole.corners(), 3, MOST_CORNERS))?;
    each("markers", room.markers(), |marker| point("at", marker.at))?;
    if let Some(pose) = room.stamp.as_ref().map(|stamp| stamp.pose) {
        point("pose.at", pose.at)?;
        require(pose.turns < 4, || FieldError::new("pose.turns", pose.turns, "from 0 to 3"))?;
    }
    each("props", &room.props, |prop| point("at", prop.at).and(size("radius", prop.radius)))
}

fn check_link(dungeon: &Dungeon, link: &Link) -> Checked {
    index("from", link.from.index(), "nodes", &dungeon.nodes)?;
    index("to", link.to.index(), "nodes", &dungeon.nodes)?;
    match link.kind {
        LinkKind::Corridor => points("path", &link.path, 2, MOST_CORNERS)?,
        LinkKind::Stairs | LinkKind::Lift => points("path", &link.path, 1, 1)?,
        LinkKind::Tunnel => points("path", &link.path, 2, 2)?,
    }
    require(!link.doorway || link.kind == LinkKind::Corridor, || {
        FieldError::new("doorway", true, "false on a link that is no corridor")
    })?;
    link.lock_at.map_or(Ok(()), |at| point("lock_at", at))?;
    each("requires", &link.requires, |item| index("", item.index(), "items", &dungeon.items))
}

fn check_item(dungeon: &Dungeon, item: &Item) -> Checked {
    room("node", item.node, dungeon)?;
    item.at.map_or(Ok(()), |at| point("at", at))?;
    each("needs", &item.needs, |item| index("", item.index(), "items", &dungeon.items))
}

fn each<T>(name: &str, list: &[T], check: impl Fn(&T) -> Checked) -> Checked {
    list.iter().enumerate().try_for_each(|(position, entry)| {
        check(entry).map_err(|error| error.within(&format!("{name}[{position}]")))
    })
}

fn require(holds: bool, error: impl FnOnce() -> FieldError) -> Checked {
    if holds { Ok(()) } else { Err(error()) }
}

fn index<T>(name: &str, position: usize, list_name: &str, list: &[T]) -> Checked {
    require(position < list.len(), || {
        FieldError::new(
            name,
            position,
            format_args!("below {}, the count of {list_name}", list.len()),
        )
    })
}

fn room(name: &str, id: RoomId, dungeon: &Dungeon) -> Checked {
    require(dungeon.room(id).is_some(), || FieldError::new(name, id, "a node that is a room"))
}

fn point(name: &str, at: DVec2) -> Checked {
    require(at.abs().cmple(DVec2::splat(FARTHEST)).all(), || {
        FieldError::new(
            name,
            format_args!("{:?}", at.to_array()),
            format_args!("within ±{FARTHEST}"),
        )
    })
}

fn points(name: &str, list: &[DVec2], fewest: usize, most: usize) -> Checked {
    require((fewest..=most).contains(&list.len()), || {
        FieldError::new(
            name,
            format_args!("{} long", list.len()),
            format_args!("{fewest} to {most} points"),
        )
    })?;
    each(name, list, |&at| point("", at))
}

fn size(name: &str, value: f64) -> Checked {
    require(value > 0.0 && value <= FARTHEST, || {
        FieldError::new(
            name,
            format_args!("{value:?}"),
            format_args!("above 0 and at most {FARTHEST}"),
        )
    })
}
