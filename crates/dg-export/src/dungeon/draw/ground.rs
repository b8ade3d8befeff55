//! A floor's rooms and corridors as they are drawn: true where they are built, and rough where they
//! are natural. Each is roughened alone, so leaving out a hidden one changes no other.

use std::collections::BTreeMap;

use dg_gen::{Link, LinkId, NodeId, RoomId};

use super::rough::{Pin, roughened};
use crate::dungeon::ShownFloor;
use crate::dungeon::caves::Make;
use crate::dungeon::mouths::End;
use crate::rings::{Polygon, Ring, area};

/// In squares of area. A smaller island is a chink between two rough parts.
const LEAST_ISLAND: f64 = 0.08;

/// The floor of one corridor or room, in pixels.
pub(super) struct Part {
    pub(super) rings: Vec<Ring>,
    pub(super) zone: Option<usize>,
}

pub(super) struct Ground {
    pub(super) corridors: Vec<Part>,
    pub(super) rooms: BTreeMap<RoomId, Part>,
}

impl Ground {
    pub(super) fn of(floor: &ShownFloor) -> Ground {
        let makes = floor.makes();
        let make = |node: NodeId| makes.get(&node).copied().unwrap_or_default();
        let (mut of_links, mut of_rooms) = (BTreeMap::<LinkId, Vec<_>>::new(), BTreeMap::new());
        for door in floor.door_places() {
            let Some(link) = floor.dungeon.link(door.link) else { continue };
            if door.room.is_some_and(|room| floor.is_gap(door.link, room)) {
                continue;
            }
            let pin = Pin { at: door.station.at, radius: 0.75 * floor.corridor_width };
            of_links.entry(door.link).or_default().push(pin);
            // A flat stretch of wall would give a secret door away.
            for node in [link.from, link.to].into_iter().filter(|_| !link.secret) {
                of_rooms.entry(node).or_insert_with(Vec::new).push(pin);
            }
        }
        let corridors = floor.corridors.iter().map(|&(id, link)| {
            let ends = [link.from, link.to].map(make);
            // Zones meet at a door: that of a built room, rather than at a junction or in a cave.
            let owner = usize::from(floor.dungeon.room(link.to).is_none() || ends[1].is_natural);
            let rings = corridor(floor, link, ends, of_links.remove(&id).unwrap_or_default());
            Part { rings, zone: ends[owner].zone.filter(|_| ends[1 - owner].zone.is_some()) }
        });
        let rooms = floor.rooms.iter().map(|room| {
            let (node, ring) = (room.id().into(), floor.room_ring(room.outline()));
            let ring = match floor.square.filter(|_| make(node).is_natural) {
                Some(square) => {
                    roughened(&ring, square, &of_rooms.remove(&node).unwrap_or_default())
                }
                None => ring,
            };
            let rings = std::iter::once(ring).chain(floor.block_rings(room.outline())).collect();
            (room.id(), Part { rings, zone: make(node).zone })
        });
        Ground { corridors: corridors.collect(), rooms: rooms.collect() }
    }

    /// The rings round all of it.
    pub(super) fn walls(&self, floor: &ShownFloor) -> Vec<Ring> {
        let parts = self.rooms.values().chain(&self.corridors);
        let polygons = floor.united(parts.flat_map(|part| part.rings.iter().cloned()));
        let least = floor.square.map_or(0.0, |square| LEAST_ISLAND * square * square);
        let rings = polygons.into_iter().flat_map(Polygon::into_rings);
        rings.filter(|ring| area(ring).abs() >= least).collect()
    }
}

fn corridor(floor: &ShownFloor, link: &Link, ends: [Make; 2], mut pins: Vec<Pin>) -> Vec<Ring> {
    let width = floor.corridor_width;
    let mut pieces: Vec<_> = floor.corridor_rings(link, width).collect();
    let Some(square) = floor.square.filter(|_| ends.iter().any(|end| end.is_natural)) else {
        return pieces;
    };
    for (end, make) in End::BOTH.into_iter().zip(ends) {
        let (at, stretch) = end.stretch(link);
        if !make.is_natural {
            pins.push(Pin { at, radius: 0.75 * width });
            continue;
        }
        // It runs on into a cave or across a junction, whose walls may have drawn back.
        let away = stretch.normalize_or_zero();
        let reach = if floor.is_cave(end.node(link)) { square } else { width / 2.0 };
        let line = [at - away * reach, at + away * square / 2.0];
        pieces.extend(dg_geom::sweep(&line, width).map(|piece| piece.corners().to_vec()));
    }
    let rings = floor.united(pieces.into_iter()).into_iter().flat_map(Polygon::into_rings);
    rings.map(|ring| roughened(&ring, square, &pins)).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::audience::Audience;

    #[test]
    fn rough_walls_keep_an_island_for_each_loop_and_open_every_way() {
        for (passage, rect) in [(1, 0), (1, 1), (2, 1)] {
            let shapes =
                json!({"rect": rect, "disc": 0, "octagon": 0, "ell": 0, "cross": 0, "cave": 2});
            let spec = json!({"layout": "grown", "growth": {"passage": passage, "shapes": shapes}});
            let spec = serde_json::from_value(spec).unwrap();
            for seed in 0..8 {
                let dungeon = dg_gen::generate(&spec, seed).unwrap();
                let floor = ShownFloor::new(&dungeon, 0, Audience::Makers);
                let walls = Ground::of(&floor).walls(&floor);
                let islands = walls.iter().filter(|ring| area(ring) < 0.0).count();
                let found = (walls.len() - islands, islands as i64);
                assert_eq!(found, (1, floor.loops()), "passage {passage}, seed {seed}");
            }
        }
    }
}
