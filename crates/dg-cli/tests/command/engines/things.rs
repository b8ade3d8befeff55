//! Where things stand in the formats that are made of tiles.

use std::collections::BTreeSet;

use dg_kit::dg_export::{Export, ExportError, OneFloor, TileFloor};
use dg_kit::dg_gen::{self, CampaignSpec, Dungeon, DungeonSpec, LinkKind};
use dg_kit::{Map, Preset};
use serde_json::{Value, json};

use super::members;

fn preset(name: &str, seed: u64, change: impl Fn(&mut Value)) -> Dungeon {
    let mut spec = serde_json::to_value(Preset::named(name).unwrap().spec()).unwrap();
    change(&mut spec);
    let spec: dg_kit::Spec = serde_json::from_value(spec).unwrap();
    let Map::Dungeon(dungeon) = spec.generate(seed).unwrap() else {
        panic!("{name} is no dungeon")
    };
    dungeon
}

fn assert_props_keep_clear(dungeon: &Dungeon, floor: usize, tile_size: Option<f64>) {
    let one = OneFloor::new(dungeon, floor).unwrap();
    let grid = match one.to_tile_grid(tile_size) {
        Err(ExportError::TooCoarse { works, .. }) => one.to_tile_grid(Some(works)),
        other => other,
    };
    let grid: Value = serde_json::from_str(&grid.unwrap()).unwrap();
    let tiles = |list: &str| members(&grid[list]).iter().map(|thing| &thing["tile"]);
    let doors = members(&grid["doors"]).iter().flat_map(|door| members(&door["tiles"]));
    let fixed = [&grid["start"], &grid["exit"]].into_iter().chain(tiles("shafts")).chain(doors);
    let mut taken: BTreeSet<_> = fixed.map(Value::to_string).collect();
    assert!(tiles("items").chain(tiles("props")).all(|tile| taken.insert(tile.to_string())));

    let rooms = dungeon.rooms().filter(|room| room.floor() == floor);
    let homes = rooms.flat_map(|room| vec![json!(room.id()); room.props().len()]);
    let index = |value: &Value| value.as_u64().unwrap() as usize;
    assert!(
        homes.eq(tiles("props").map(|at| grid["room_ids"][index(&at[1])][index(&at[0])].clone()))
    );
}

#[test]
fn every_prop_has_a_tile_to_itself() {
    for seed in 0..12 {
        let tabletop = preset("tabletop", seed, |spec| {
            spec["dungeon"]["content"]["props"]["rocks"] = json!(5)
        });
        let campaign = preset("campaign", seed, |_| {});
        for tile_size in [None, Some(11.3), Some(32.0), Some(64.0)] {
            assert_props_keep_clear(&tabletop, 0, tile_size);
            assert_props_keep_clear(&campaign, 1, tile_size);
        }
        let props: usize = tabletop.rooms().map(|room| room.props().len()).sum();
        assert_eq!(tabletop.to_text().unwrap().matches(['o', 'x']).count(), props);
    }
}

#[test]
fn a_room_with_more_things_than_tiles_needs_finer_ones() {
    let dungeon = dg_gen::generate(&DungeonSpec::with_rooms(4), 1).unwrap();
    let (mut file, start) = (serde_json::to_value(&dungeon).unwrap(), dungeon.floors()[0].start);
    let room = &mut file["nodes"][start.index()];
    room["props"] = vec![json!({"kind": "rock", "at": room["center"], "radius": 1}); 400].into();
    let crowded: Dungeon = serde_json::from_value(file).unwrap();
    assert!(matches!(TileFloor::new(&crowded, 0, None), Err(ExportError::TooCoarse { .. })));
    assert_props_keep_clear(&crowded, 0, None);
    let props: usize = crowded.rooms().map(|room| room.props().len()).sum();
    assert_eq!(crowded.to_text().unwrap().matches(['o', 'x']).count(), props);
}

#[test]
fn in_text_stairs_and_lifts_lie_over_one_another() {
    let mut spec = CampaignSpec::default();
    (spec.floors, spec.lifts) = (vec![DungeonSpec::with_rooms(16); 2], 1);
    for seed in 0..40 {
        // Alone, this floor would have other tiles.
        if seed == 20 {
            (spec.floors[1].grid.snap, spec.floors[1].corridors.width) = (0.0, 28.0);
        }
        let campaign = dg_gen::generate_campaign(&spec, seed).unwrap();
        let [upper, lower] =
            [0, 1].map(|floor| OneFloor::new(&campaign, floor).unwrap().to_text().unwrap());
        let marks = |text: &str, stairs| [stairs, 'H', '\n'].map(|mark| text.find(mark).unwrap());
        assert_eq!((marks(&upper, '>'), upper.len()), (marks(&lower, '<'), lower.len()), "{seed}");
    }
}

#[test]
fn a_locked_lift_looks_locked() {
    let mut seen = 0;
    for seed in 0..6 {
        let campaign = preset("campaign", seed, |_| {});
        let lifts = campaign.links().filter(|(_, link)| link.kind == LinkKind::Lift);
        let ends =
            |locked| 2 * lifts.clone().filter(|(_, lift)| lift.is_locked() == locked).count();
        let text = campaign.to_text().unwrap();
        assert_eq!(['H', 'L'].map(|mark| text.matches(mark).count()), [ends(true), ends(false)]);
        assert_eq!(
            campaign.to_terminal(200, false).unwrap().contains("H locked lift"),
            ends(true) > 0
        );
        seen += ends(true);
    }
    assert!(seen > 0);
}
