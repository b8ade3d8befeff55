//! A dungeon's tiles, judged against its graph.
#![cfg(feature = "dungeon")]

use std::collections::BTreeSet;

use dg_export::{ExportError, TileFloor};
use dg_gen::{CampaignSpec, Dungeon, DungeonSpec, LinkId, NodeId};
use dg_tiles::Tile;

fn locked(seed: u64) -> Dungeon {
    let mut spec = DungeonSpec::with_rooms(20);
    (spec.rooms.rotate, spec.network.loop_density) = (seed % 2 == 1, 0.4);
    spec.progression.keys = 3;
    dg_gen::generate(&spec, seed).unwrap()
}

/// The dungeon with every link edited as JSON.
fn with_links(dungeon: &Dungeon, edit: impl Fn(&mut serde_json::Value)) -> Dungeon {
    let mut document = serde_json::to_value(dungeon).unwrap();
    document["links"].as_array_mut().unwrap().iter_mut().for_each(edit);
    serde_json::from_value(document).unwrap()
}

fn pair(tile: Tile) -> (usize, usize) {
    tile.into()
}

/// The rooms reached from the start by steps in eight directions.
fn flood(floor: &TileFloor, may_step: impl Fn(Tile, Tile) -> bool) -> BTreeSet<usize> {
    let (mut seen, mut open) = (BTreeSet::from([pair(floor.start())]), vec![floor.start()]);
    while let Some(from) = open.pop() {
        for (x, y) in (0..9).map(|step| (from.x + step % 3 - 1, from.y + step / 3 - 1)) {
            let to = Tile::new(x, y);
            if floor.grid().is_floor(x, y) && may_step(from, to) && seen.insert((x, y)) {
                open.push(to);
            }
        }
    }
    seen.into_iter()
        .filter_map(|tile| floor.room_at(tile.into()))
        .map(|room| room.index())
        .collect()
}

/// The same, on the graph.
fn reach(dungeon: &Dungeon, may_take: impl Fn(LinkId, NodeId) -> bool) -> BTreeSet<usize> {
    let mut seen = vec![NodeId::from(dungeon.floors()[0].start)];
    while let Some((_, _, next)) = (dungeon.corridors(0))
        .flat_map(|(id, link)| [(id, link.from, link.to), (id, link.to, link.from)])
        .find(|(id, from, to)| seen.contains(from) && !seen.contains(to) && may_take(*id, *from))
    {
        seen.push(next);
    }
    seen.into_iter().filter_map(|node| dungeon.room(node)).map(|room| room.id().index()).collect()
}

/// Shuts each lock alone, and says how often that kept the flood out of some room.
fn locks_that_hold(dungeon: &Dungeon) -> usize {
    let floor = TileFloor::new(dungeon, 0, None).unwrap();
    let locks = dungeon.corridors(0).filter(|(_, link)| link.is_locked());
    let holds = |&(id, _): &(LinkId, _)| {
        let doors: Vec<_> = floor.doors().iter().filter(|d| d.locked && d.link == id).collect();
        assert_eq!(doors.len(), 1);
        let flooded = flood(&floor, |_, to| !doors[0].tiles.contains(&to));
        assert_eq!(flooded, reach(dungeon, |link, _| link != id), "{} {id:?}", dungeon.seed());
        flooded.len() < dungeon.rooms().count()
    };
    locks.filter(holds).count()
}

#[test]
fn a_flood_with_a_gate_shut_stops_where_the_graph_says() {
    for seed in 0..20 {
        let dungeon = locked(seed);
        let floor = TileFloor::new(&dungeon, 0, None).unwrap();
        let mut gates = 0;
        for (key, _) in dungeon.items() {
            let needs_key = |link| dungeon.link(link).unwrap().requires.contains(&key);
            let gate = floor.doors().iter().filter(|door| door.locked && needs_key(door.link));
            let shut: Vec<_> = gate.flat_map(|door| door.tiles.clone()).collect();
            let flooded = flood(&floor, |_, to| !shut.contains(&to));
            assert_eq!(flooded, reach(&dungeon, |link, _| !needs_key(link)), "seed {seed}");
            gates += usize::from(flooded.len() < dungeon.rooms().count());
        }
        assert!(gates >= 3, "seed {seed}");
    }
}

#[test]
fn a_lock_part_way_along_any_corridor_seals_just_that_corridor() {
    for seed in 0..6 {
        let dungeon = with_links(&locked(seed), |link| {
            link["small_key"] = true.into();
            link["lock_at"] = serde_json::Value::Null;
        });
        assert!(locks_that_hold(&dungeon) > 0);
    }
}

#[test]
fn a_one_way_door_is_crossed_only_from_the_links_start() {
    for seed in 0..4 {
        let dungeon = with_links(&locked(seed), |link| link["one_way"] = true.into());
        let floor = TileFloor::new(&dungeon, 0, None).unwrap();
        for (id, link) in dungeon.corridors(0) {
            let door = floor.doors().iter().find(|d| d.link == id && d.one_way.is_some()).unwrap();
            let (x, y) = door.one_way.unwrap().step();
            let flooded = flood(&floor, |from, to| {
                let along =
                    (to.x as isize - from.x as isize) * x + (to.y as isize - from.y as isize) * y;
                along >= 0 || !(door.tiles.contains(&from) || door.tiles.contains(&to))
            });
            let expected = reach(&dungeon, |taken, from| taken != id || from == link.from);
            assert_eq!(flooded, expected, "seed {seed}, {id:?}");
        }
    }
}

#[test]
fn items_and_stairs_lie_in_their_rooms() {
    let mut spec = CampaignSpec::default();
    spec.progression.keys = 3;
    let dungeon = dg_gen::generate_campaign(&spec, 1).unwrap();
    let (mut items, mut shaft_ends) = (0, 0);
    for index in 0..dungeon.floors().len() {
        let floor = TileFloor::new(&dungeon, index, None).unwrap();
        assert_eq!(floor.room_at(floor.exit()), Some(dungeon.floors()[index].exit));
        let mut taken = BTreeSet::from([floor.start(), floor.exit()].map(pair));
        for &(id, tile) in floor.items() {
            assert_eq!(floor.room_at(tile), Some(dungeon.item(id).unwrap().node));
            assert!(taken.insert(pair(tile)));
        }
        for &(id, tile) in floor.shafts() {
            let link = dungeon.link(id).unwrap();
            assert!([link.from, link.to].contains(&floor.room_at(tile).unwrap().into()));
        }
        (items, shaft_ends) = (items + floor.items().len(), shaft_ends + floor.shafts().len());
    }
    assert_eq!(items, dungeon.items().len());
    assert!(shaft_ends >= 2 * (dungeon.floors().len() - 1));
    let beyond = TileFloor::new(&dungeon, 99, None);
    assert!(matches!(beyond, Err(ExportError::NoSuchFloor { .. })));
}

#[test]
fn doors_face_out_and_masks_count_clockwise_from_north() {
    let dungeon: Dungeon = serde_json::from_str(include_str!("../square_and_disc.json")).unwrap();
    let floor = TileFloor::new(&dungeon, 0, None).unwrap();
    let facings: Vec<_> = floor.doors().iter().map(|door| door.facing.name()).collect();
    assert_eq!(facings, ["east", "west"]);
    assert_eq!(floor.wall_mask(floor.start()), 0);
    // The upper of the door's two tiles has wall to the north and north east.
    assert_eq!(floor.wall_mask(floor.doors()[0].tiles[0]), 0b11);
    assert_eq!(floor.wall_mask(Tile::new(0, 0)) | 0b1000, 0xff);
}

#[cfg(all(feature = "godot", feature = "tiled"))]
#[test]
fn an_id_that_an_engine_would_misread_is_refused() {
    use dg_export::{Export, TileId, TileSet};
    let dungeon = dg_gen::generate(&dg_gen::DungeonSpec::with_rooms(4), 1).unwrap();
    let set = |file, id| TileSet::own(file, ["floor", "wall"].map(|name| (name.into(), id)).into());
    let tmx = |number| dungeon.to_tmx(None, &set("a.tsx", TileId::Number(number)));
    assert!(tmx((1 << 28) - 2).is_ok() && tmx((1 << 28) - 1).is_err());
    let tscn = |x| dungeon.to_tscn(None, &set("a.tres", TileId::Atlas { source: 0, x, y: 0 }));
    assert!(tscn(32_767).is_ok() && tscn(32_768).is_err());
}
