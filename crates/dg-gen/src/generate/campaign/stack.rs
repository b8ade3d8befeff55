//! Joins floors by stairs, each shifted so that its start lies under the exit above.

use dg_geom::{Bounds, DVec2};

use crate::error::Shortfall;
use crate::generate::assemble::tidy;
use crate::generate::locks::Unlocked;
use crate::model::StoredSpec;
use crate::spec::CampaignSpec;
use crate::{Dungeon, Link, LinkKind, Requirement, RoomId};

/// Where the exit of a single floor lies, as a share of the floor's width and height.
pub(super) fn exit_share(floor: &Dungeon) -> DVec2 {
    let frame = &floor.floors[0];
    (center(floor, frame.exit) - frame.bounds.min) / frame.bounds.size()
}

pub(super) fn stack(floors: Vec<Unlocked>, spec: &CampaignSpec) -> Result<Unlocked, Shortfall> {
    let mut floors = floors.into_iter();
    let mut whole = floors.next().expect("a campaign has a floor");
    whole.dungeon.spec = StoredSpec::Campaign(Box::new(spec.clone()));
    for mut floor in floors {
        let exit = whole.dungeon.floors[whole.dungeon.floors.len() - 1].exit;
        let (above, snap) =
            (center(&whole.dungeon, exit), floor.dungeon.floor_specs()[0].grid.snap);
        let offset = above - center(&floor.dungeon, floor.dungeon.floors[0].start);
        shift(&mut floor.dungeon, if snap > 0.0 { (offset / snap).round() * snap } else { offset });
        append(&mut whole, floor);

        let dungeon = &mut whole.dungeon;
        let start = dungeon.floors[dungeon.floors.len() - 1].start;
        let at = tidy(above.midpoint(center(dungeon, start)));
        let is_inside =
            |room| dungeon.room(room).is_some_and(|room| room.outline().depth(at) > 0.1);
        Requirement::Stairs.demand(1, usize::from(is_inside(exit) && is_inside(start)))?;
        dungeon.links.push(Link::new(LinkKind::Stairs, exit.into(), start.into(), vec![at]));
    }
    whole.dungeon.derived = Default::default();
    Ok(whole)
}

fn center(dungeon: &Dungeon, room: RoomId) -> DVec2 {
    dungeon.nodes[room.index()].center
}

fn shift(floor: &mut Dungeon, by: DVec2) {
    let shift = |point: &mut DVec2| *point = tidy(*point + by);
    let Bounds { min, max } = &mut floor.floors[0].bounds;
    [min, max].into_iter().for_each(shift);
    for node in &mut floor.nodes {
        shift(&mut node.center);
        if let Some(room) = &mut node.room {
            room.outline.map_points(|point| tidy(point + by));
        }
    }
    floor
        .links
        .iter_mut()
        .flat_map(|link| link.path.iter_mut().chain(&mut link.lock_at))
        .for_each(shift);
}

/// Moves a single floor into the whole, numbering its parts on from the whole's.
fn append(whole: &mut Unlocked, mut floor: Unlocked) {
    let (into, from) = (&mut whole.dungeon, &mut floor.dungeon);
    let (nodes, links) = (into.nodes.len() as u32, into.links.len() as u32);
    from.nodes.iter_mut().for_each(|node| node.floor = into.floors.len());
    from.links
        .iter_mut()
        .flat_map(|link| [&mut link.from, &mut link.to])
        .for_each(|node| node.0 += nodes);
    let frame = &mut from.floors[0];
    [&mut frame.start, &mut frame.exit].into_iter().for_each(|room| room.0 += nodes);
    frame.main_path.iter_mut().chain(&mut frame.ring).for_each(|link| link.0 += links);
    floor.vaults.iter_mut().for_each(|vault| vault.0 += nodes);

    into.nodes.append(&mut from.nodes);
    into.links.append(&mut from.links);
    into.floors.append(&mut from.floors);
    whole.vaults.append(&mut floor.vaults);
    whole.regions.extend(floor.regions.iter().map(|region| region + whole.made.cuts as u32));
    whole.made = whole.made.map(floor.made, |a, b| a + b);
}
