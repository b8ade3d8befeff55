//! Each room, link and item makes sense, and all hang together.

use std::collections::BTreeSet;

use dg_core::FieldError;
use dg_graph::{EdgeId, VertexId};

use crate::ItemKind;
use crate::spec::drawing::Drawing;
use crate::spec::{DrawnLinkKind, DungeonSpec, most_doors};

pub(super) fn check(drawing: &Drawing<'_>, floor: &DungeonSpec) -> Result<(), FieldError> {
    for id in drawing.links.ids() {
        link(drawing, id).map_err(|error| error.within(&format!("links[{}]", id.index())))?;
    }
    for (id, spec) in drawing.rooms.entries() {
        let checked = if spec.junction { junction(drawing, id) } else { room(drawing, id, floor) };
        checked.map_err(|error| error.within(&format!("rooms[{}]", id.index())))?;
    }
    for (id, item) in drawing.items.entries() {
        if drawing.rooms[item.room].junction {
            let found = format_args!("the junction {:?}", item.spec.room);
            return Err(FieldError::new(format!("items[{id}].room"), found, "a room"));
        }
    }
    small_key_doors(drawing)?;
    second_doorways(drawing)?;
    connection(drawing)
}

/// Two rooms have one doorway at most.
fn second_doorways(drawing: &Drawing<'_>) -> Result<(), FieldError> {
    let mut pairs = BTreeSet::new();
    for (id, link) in drawing.links.entries() {
        let (spec, (from, to)) = (link.spec, link.ends);
        let is_direct = spec.kind == DrawnLinkKind::Doorway && spec.most_rooms() == 0;
        if is_direct && !pairs.insert((from.min(to), from.max(to))) {
            let allowed = format!(
                "any or corridor, as the link {} is the second doorway between those rooms",
                drawing.ends_in_words(id)
            );
            return Err(FieldError::new(format!("links[{}].kind", id.index()), spec.kind, allowed));
        }
    }
    Ok(())
}

/// A door on a loop would pass the proof without ever opening.
fn small_key_doors(drawing: &Drawing<'_>) -> Result<(), FieldError> {
    let has_a_key = drawing.items.iter().any(|item| item.spec.kind == ItemKind::SmallKey);
    let door = drawing.links.ids().find(|&id| drawing.links[id].spec.small_key);
    let Some(door) = door.filter(|_| !has_a_key) else { return Ok(()) };
    let allowed = format!(
        "false while graph.items has no small key to open the door {}",
        drawing.ends_in_words(door)
    );
    Err(FieldError::new(format!("links[{}].small_key", door.index()), true, allowed))
}

fn link(drawing: &Drawing<'_>, id: EdgeId) -> Result<(), FieldError> {
    let (spec, (from, to)) = (drawing.links[id].spec, drawing.links[id].ends);
    if from == to {
        let allowed = "another room than its `from`, as no room has a link to itself";
        return Err(FieldError::new("to", format_args!("{:?}", spec.to), allowed));
    }
    let is_junction = |&end: &VertexId| drawing.rooms[end].junction;
    if let Some(junction) = [from, to].into_iter().find(is_junction)
        && matches!(spec.kind, DrawnLinkKind::Doorway | DrawnLinkKind::Tunnel)
    {
        let name = drawing.name(junction);
        let allowed =
            format_args!("any or corridor, as only corridors meet at the junction {name:?}");
        return Err(FieldError::new("kind", spec.kind, allowed));
    }
    if spec.secret && spec.min_rooms == 0 && [from, to].iter().all(is_junction) {
        let allowed = format!(
            "false, as a secret door needs a room, and the link {} joins two junctions",
            drawing.ends_in_words(id)
        );
        return Err(FieldError::new("secret", true, allowed));
    }
    Ok(())
}

fn junction(drawing: &Drawing<'_>, id: VertexId) -> Result<(), FieldError> {
    let spec = drawing.rooms[id];
    for (field, is_set) in [
        ("role", spec.role.is_some()),
        ("tags", !spec.tags.is_empty()),
        ("template", spec.template.is_some()),
        ("shape", spec.shape.is_some()),
        ("size", spec.size.is_some()),
        ("zone", spec.zone.is_some()),
    ] {
        if is_set {
            let allowed = format_args!("left out, as {:?} is a junction", spec.name);
            return Err(FieldError::new(field, "set", allowed));
        }
    }
    match drawing.graph.degree(id) {
        3 | 4 => Ok(()),
        links => {
            let allowed = format_args!(
                "false, as a junction has 3 or 4 links, and {:?} has {links}",
                spec.name
            );
            Err(FieldError::new("junction", true, allowed))
        }
    }
}

fn room(drawing: &Drawing<'_>, id: VertexId, floor: &DungeonSpec) -> Result<(), FieldError> {
    let (spec, growth) = (drawing.rooms[id], &floor.growth);
    let name = &spec.name;
    let mut seen = BTreeSet::new();
    if let Some(position) = spec.tags.iter().position(|tag| !seen.insert(tag)) {
        let (path, found) = (format!("tags[{position}]"), format!("{:?}", spec.tags[position]));
        return Err(FieldError::new(path, found, format_args!("a tag that {name:?} lacks so far")));
    }
    // Templates have checks of their own.
    let is_a_template =
        spec.template.is_some() || (spec.shape.is_none() && !floor.templates.is_empty());
    if let Some(shape) =
        spec.shape.filter(|&shape| !is_a_template && growth.least_side(shape).is_none())
    {
        let allowed = match growth.side_needed(shape) {
            Some(side) => format!("another shape for {name:?}, or growth.max_size at least {side}"),
            None => format!("one of growth.shapes for {name:?}, as layout is grown"),
        };
        return Err(FieldError::new("shape", shape, allowed));
    }
    // Without `growth.zones`, a drawn zone is only a label.
    if let Some(zone) = &spec.zone
        && !growth.zones.is_empty()
        && growth.zone(zone).is_none()
    {
        let names: Vec<String> = growth.zones.iter().map(|it| format!("{:?}", it.name)).collect();
        let allowed = format_args!("one of growth.zones for {name:?}: {}", names.join(", "));
        return Err(FieldError::new("zone", format_args!("{zone:?}"), allowed));
    }
    let doors = drawing.doors(id);
    let of_any_zone = || growth.all_shapes().map(|shapes| growth.most_doors_among(shapes)).min();
    let most = spec.shape.map(most_doors).or_else(of_any_zone).unwrap_or(0);
    if doors > most && !is_a_template {
        let found = if spec.shape.is_some() { "disc" } else { "left to growth.shapes, a disc" };
        let allowed =
            format_args!("another shape, as {name:?} has {doors} doors, and a disc at most {most}");
        return Err(FieldError::new("shape", found, allowed));
    }
    Ok(())
}

fn connection(drawing: &Drawing<'_>) -> Result<(), FieldError> {
    let reached = drawing.present(|_| false);
    let mut cut_off = drawing.rooms.ids().filter(|&room| reached.distance(room).is_none());
    let Some(first) = cut_off.next() else { return Ok(()) };
    let others = match cut_off.count() {
        0 => String::new(),
        1 => ", as is another room".into(),
        more => format!(", as are {more} other rooms"),
    };
    let found = format_args!("{:?}, which is cut off{others}", drawing.name(first));
    let allowed = format_args!("joined by links to the start, {:?}", drawing.name(drawing.start));
    Err(FieldError::new(format!("rooms[{}]", first.index()), found, allowed))
}
