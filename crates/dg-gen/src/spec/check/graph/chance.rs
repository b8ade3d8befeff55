//! The outcomes of `chance`: the sets of optional rooms that are left out.

use dg_core::FieldError;
use dg_graph::{Components, Tree, VertexId, components};

use crate::ItemKind;
use crate::spec::drawing::Drawing;
use crate::table::Table;

/// The most outcomes that are proved one by one.
const MOST_OUTCOMES: usize = 1024;

/// In every outcome the start and the exit are there, and each junction has three arms.
pub(super) fn check(drawing: &Drawing<'_>) -> Result<(), FieldError> {
    if !drawing.rooms.ids().any(|room| is_optional(drawing, room)) {
        return Ok(());
    }
    let refuse = |room: VertexId, reason: String| {
        let allowed = format_args!("1 for {:?}, as {reason}", drawing.name(room));
        FieldError::new(
            format!("rooms[{}].chance", room.index()),
            drawing.rooms[room].chance,
            allowed,
        )
    };
    if is_optional(drawing, drawing.start) {
        return Err(refuse(drawing.start, "it is the start".into()));
    }
    let core = core(drawing);
    if core.distance(drawing.exit).is_none() {
        let way = drawing.present(|_| false).path_to(drawing.exit).expect("all rooms are joined");
        let optional = way.vertices.into_iter().find(|&room| is_optional(drawing, room));
        let exit = drawing.name(drawing.exit);
        let reason = format!("the exit, {exit:?}, must always be there");
        return Err(refuse(optional.unwrap_or(drawing.exit), reason));
    }
    for junction in drawing.rooms.ids().filter(|&room| drawing.rooms[room].junction) {
        if let Some(room) = too_few_arms(drawing, &core, junction) {
            let name = drawing.name(junction);
            return Err(refuse(room, format!("the junction {name:?} must keep 3 links")));
        }
    }
    Ok(())
}

/// An optional neighbour without which, and at most one other, the junction stays with two arms.
fn too_few_arms(drawing: &Drawing<'_>, core: &Tree, junction: VertexId) -> Option<VertexId> {
    let arms = drawing.graph.steps(junction);
    let optional = || arms.iter().map(|arm| arm.to).filter(|&room| is_optional(drawing, room));
    let fails_without = |pair: [VertexId; 2]| {
        let is_left_out = |room| pair.contains(&room) || never_occurs(drawing, room);
        let stays = || {
            core.distance(junction).is_some()
                || !is_left_out(junction)
                    && drawing.present(is_left_out).distance(junction).is_some()
        };
        arms.iter().filter(|arm| !is_left_out(arm.to)).count() < 3 && stays()
    };
    optional().find(|&a| optional().any(|b| a <= b && fails_without([a, b])))
}

/// The outcomes that stand for all others in a proof, those with the fewest rooms left out first.
/// Rooms that never occur are in each.
pub(super) fn outcomes(drawing: &Drawing<'_>) -> Result<Vec<Vec<VertexId>>, FieldError> {
    let deciding = deciding_rooms(drawing);
    let never = drawing.rooms.ids().filter(|&room| never_occurs(drawing, room));
    // Each outcome, with the first of `deciding` that it has not decided on.
    let mut outcomes = vec![(never.collect::<Vec<_>>(), 0)];
    let mut done = 0;
    while let Some((left_out, first)) = outcomes.get(done).cloned() {
        done += 1;
        if first == deciding.len() {
            continue;
        }
        let present = present_without(drawing, &left_out);
        for (position, &room) in deciding.iter().enumerate().skip(first) {
            if present.distance(room).is_some() {
                outcomes.push(([&left_out[..], &[room]].concat(), position + 1));
            }
        }
        if outcomes.len() > MOST_OUTCOMES {
            let found = format_args!(
                "a list with {} optional rooms that bear on the locks, such as {:?}",
                deciding.len(),
                drawing.name(deciding[0])
            );
            let allowed = format_args!(
                "one with fewer, as at most {MOST_OUTCOMES} outcomes of their chance are proved"
            );
            return Err(FieldError::new("rooms", found, allowed));
        }
    }
    Ok(outcomes.into_iter().map(|(left_out, _)| left_out).collect())
}

pub(super) fn present_without(drawing: &Drawing<'_>, left_out: &[VertexId]) -> Tree {
    let mut is_left_out: Table<VertexId, bool> = Table::filled(drawing.rooms.len(), false);
    for &room in left_out {
        is_left_out[room] = true;
    }
    drawing.present(|room| is_left_out[room])
}

/// Adds to an error the outcome in which it arises.
pub(super) fn in_outcome(
    mut error: FieldError,
    drawing: &Drawing<'_>,
    left_out: &[VertexId],
) -> FieldError {
    if !left_out.is_empty() {
        let names: Vec<_> = left_out.iter().map(|&it| format!("{:?}", drawing.name(it))).collect();
        error.found += &format!(" when chance leaves out {}", names.join(" and "));
    }
    error
}

/// The optional rooms whose absence can make a sound mission unsound, nearest the start first.
///
/// No other can. A player enters and leaves it at places between which they could walk anyway,
/// and brings nothing out that is of use elsewhere.
fn deciding_rooms(drawing: &Drawing<'_>) -> Vec<VertexId> {
    let is_open_to_chance =
        |&room: &VertexId| is_optional(drawing, room) && !never_occurs(drawing, room);
    if !drawing.rooms.ids().any(|room| is_open_to_chance(&room)) {
        return Vec::new();
    }
    let uses = uses_of_items(drawing);
    let (parts, is_plain) = optional_parts(drawing, &uses);
    let decides = |&room: &VertexId| {
        !is_plain[parts.labels()[room.index()] as usize] && !is_a_pocket(drawing, room, &uses)
    };
    let all = drawing.present(|_| false);
    all.order().iter().copied().filter(is_open_to_chance).filter(decides).collect()
}

/// For each use of an item, the room in which it lies and one in which it is of use.
fn uses_of_items(drawing: &Drawing<'_>) -> Vec<(VertexId, VertexId)> {
    let mut uses = Vec::new();
    for link in drawing.links.iter() {
        for &item in &link.requires {
            let lies = drawing.items[item].room;
            uses.extend([(lies, link.ends.0), (lies, link.ends.1)]);
        }
    }
    for item in drawing.items.iter() {
        uses.extend(item.needs.iter().map(|&needed| (drawing.items[needed].room, item.room)));
        if item.spec.kind == ItemKind::SmallKey {
            uses.push((item.room, drawing.start));
        }
    }
    uses
}

/// The connected parts that may be missing. For each, whether all its links are open, nothing in
/// it is of use, and open links outside it join all the rooms at which it is tied.
fn optional_parts(drawing: &Drawing<'_>, uses: &[(VertexId, VertexId)]) -> (Components, Vec<bool>) {
    let core = core(drawing);
    let is_certain = |room| core.distance(room).is_some();
    let parts = components(&drawing.graph, |from, step| !is_certain(from) && !is_certain(step.to));
    let zones = components(&drawing.graph, |from, step| {
        is_certain(from) && is_certain(step.to) && drawing.links[step.edge].is_open()
    });
    let part = |room: VertexId| parts.labels()[room.index()] as usize;
    let (mut is_plain, mut zone_of_part) = (vec![true; parts.count()], vec![None; parts.count()]);
    for &(room, _) in uses {
        is_plain[part(room)] = false;
    }
    for room in drawing.rooms.ids().filter(|&room| !is_certain(room)) {
        for step in drawing.graph.steps(room) {
            let zone = zones.of(step.to);
            let is_astray =
                is_certain(step.to) && *zone_of_part[part(room)].get_or_insert(zone) != zone;
            is_plain[part(room)] &= drawing.links[step.edge].is_open() && !is_astray;
        }
    }
    (parts, is_plain)
}

/// Whether the room, with all that only it leads to, hangs on one other room, and holds nothing
/// that is of use outside.
fn is_a_pocket(drawing: &Drawing<'_>, room: VertexId, uses: &[(VertexId, VertexId)]) -> bool {
    let outside = drawing.present(|other| other == room);
    let is_outside = |room| outside.distance(room).is_some();
    let mut ties =
        drawing.graph.steps(room).iter().map(|step| step.to).filter(|&to| is_outside(to));
    let first = ties.next();
    ties.all(|tie| Some(tie) == first)
        && uses.iter().all(|&(lies, used)| is_outside(lies) || !is_outside(used))
}

/// The search that reaches the rooms which are always there.
fn core(drawing: &Drawing<'_>) -> Tree {
    drawing.present(|room| is_optional(drawing, room))
}

fn is_optional(drawing: &Drawing<'_>, room: VertexId) -> bool {
    drawing.rooms[room].chance < 1.0
}

fn never_occurs(drawing: &Drawing<'_>, room: VertexId) -> bool {
    drawing.rooms[room].chance == 0.0
}
