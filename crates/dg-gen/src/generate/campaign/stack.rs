//! Joins floors by stairs.

use dg_geom::DVec2;

use super::stairs::offsets;
use crate::error::Shortfall;
use crate::generate::content::{Furnished, Lever};
use crate::generate::tidy::tidy;
use crate::model::Parts;
use crate::table::Id;
use crate::{DungeonSpec, ItemId, Link, LinkId, LinkKind, NodeId, Requirement, RoomId};

/// How far inside both rooms stairs must stand, so that rounding cannot put them in a wall.
const LEAST_DEPTH: f64 = 0.1;

/// Each floor's count of attempts grows by the `earlier` ones at the whole campaign.
pub(crate) fn stack(
    mut floors: Vec<Furnished>,
    specs: &[DungeonSpec],
    earlier: u32,
) -> Result<Furnished, Shortfall> {
    for (offset, floor) in offsets(&floors, specs).into_iter().zip(&mut floors) {
        shift(&mut floor.parts, offset);
    }
    let mut floors = floors.into_iter();
    let mut whole = floors.next().expect("a campaign has a floor");
    for floor in floors {
        let exit = whole.parts.floors[whole.parts.floors.len() - 1].exit;
        let above = whole.parts.nodes[exit].center;
        append(&mut whole, floor);

        let parts = &mut whole.parts;
        let start = parts.floors[parts.floors.len() - 1].start;
        let at = tidy(above.midpoint(parts.nodes[start].center));
        if [exit, start].iter().any(|&room| parts.room(room).outline.depth(at) <= LEAST_DEPTH) {
            return Err(Requirement::Stairs.missed(1, 0));
        }
        parts.links.push(Link::new(LinkKind::Stairs, exit.into(), start.into(), vec![at]));
    }
    for floor in &mut whole.parts.floors {
        floor.attempts += earlier;
    }
    Ok(whole)
}

fn shift(floor: &mut Parts, by: DVec2) {
    let shifted = |point: DVec2| tidy(point + by);
    let bounds = &mut floor.floors[0].bounds;
    bounds.min = shifted(bounds.min);
    bounds.max = shifted(bounds.max);
    for node in floor.nodes.iter_mut() {
        node.center = shifted(node.center);
        if let Some(room) = &mut node.room {
            room.outline.map_points(shifted);
            if let Some(stamp) = &mut room.stamp {
                stamp.map_points(shifted);
            }
        }
    }
    for link in floor.links.iter_mut() {
        for point in link.path.iter_mut().chain(&mut link.lock_at) {
            *point = shifted(*point);
        }
    }
}

/// Moves a single floor into the whole, numbering its parts on from the whole's.
fn append(whole: &mut Furnished, floor: Furnished) {
    let Furnished { parts, regions, cuts, vaults, hidden, levers, found, flaw } = floor;
    let Parts { mut floors, mut nodes, mut links, mut items } = parts;
    let (nodes_before, links_before) = (whole.parts.nodes.len(), whole.parts.links.len());
    let node = |id: NodeId| NodeId::at(nodes_before + id.index());
    let room = |id: RoomId| RoomId::of(node(id.into()));
    let link = |id: LinkId| LinkId::at(links_before + id.index());

    let needs = items.iter_mut().flat_map(|item| &mut item.needs);
    for id in needs.chain(links.iter_mut().flat_map(|link| &mut link.requires)) {
        *id = ItemId::at(whole.parts.items.len() + id.index());
    }
    for item in items.iter_mut() {
        item.node = room(item.node);
    }
    for node in nodes.iter_mut() {
        node.floor = whole.parts.floors.len();
    }
    for link in links.iter_mut() {
        link.from = node(link.from);
        link.to = node(link.to);
    }
    let record = &mut floors[0];
    record.start = room(record.start);
    record.exit = room(record.exit);
    for id in record.main_path.iter_mut().chain(&mut record.ring) {
        *id = link(*id);
    }

    whole.parts.floors.extend(floors);
    whole.parts.nodes.extend(nodes);
    whole.parts.links.extend(links);
    whole.parts.items.extend(items);
    whole.vaults.extend(vaults.into_iter().map(room));
    whole.hidden.extend(hidden.into_iter().map(room));
    whole.levers.extend(levers.iter().map(|it| Lever { link: link(it.link), room: room(it.room) }));
    whole.regions.extend(regions.iter().map(|region| region + whole.cuts.len()));
    whole.cuts.extend(cuts);
    whole.flaw = whole.flaw.max(flaw);
    whole.found = whole.found.zip(found, |a, b| a + b);
}
