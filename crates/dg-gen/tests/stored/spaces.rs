//! Spaces of the sample floor, whose corridors 5, 6 and 7 meet at a junction.

use dg_gen::geom::DVec2;
use dg_gen::{Dungeon, Space};
use serde_json::json;

use crate::sample::{self, corridor, link, room};

fn runs(dungeon: &Dungeon) -> Vec<Vec<usize>> {
    let spaces = dungeon.spaces(0).unwrap();
    let run = |space: &Space| match space {
        Space::Run(links) => Some(links.iter().map(|link| link.index()).collect()),
        _ => None,
    };
    spaces.all().iter().filter_map(run).collect()
}

#[test]
fn the_arms_of_a_junction_are_one_space() {
    let dungeon = sample::dungeon();
    assert_eq!(runs(&dungeon), [vec![0], vec![1], vec![2], vec![3], vec![4], vec![5, 6, 7]]);
    assert!(dungeon.spaces(1).is_none());
}

#[test]
fn a_run_goes_on_through_a_second_junction() {
    let dungeon = sample::with(json!({
        "nodes.8": {"kind": "junction", "center": [784, 480]},
        "links.6": corridor(6, 8, json!([[784, 640], [784, 480]])),
        "links.8": corridor(8, 2, json!([[784, 480], [784, 320]])),
        "links.9": corridor(8, 3, json!([[784, 480], [1216, 480], [1216, 272]])),
    }));
    assert_eq!(dg_gen::validate(&dungeon), []);
    assert_eq!(runs(&dungeon).last().unwrap(), &[5, 6, 7, 8, 9]);
}

#[test]
fn each_door_couples_its_room_to_its_run() {
    let dungeon = sample::dungeon();
    let spaces = dungeon.spaces(0).unwrap();
    let mut doors = Vec::new();
    for room in dungeon.rooms() {
        let space = spaces.of_room(room.id()).unwrap();
        assert_eq!(spaces.all()[space.index()], Space::Room(room.id()));
        doors.extend(
            room.doors().map(|door| ([space, spaces.of_link(door.link).unwrap()], door.at, 1.0)),
        );
    }
    let found: Vec<_> =
        spaces.couplings().iter().map(|c| (c.between, c.at, c.conductance)).collect();
    assert_eq!((found.len(), found), (13, doors));
    let run = spaces.of_link(link(&dungeon, 7)).unwrap();
    assert_eq!(
        spaces.couplings()[12].between,
        [spaces.of_room(room(&dungeon, 7).id()).unwrap(), run]
    );
}

#[test]
fn with_a_conductance_each_arm_is_coupled_to_the_others() {
    let dungeon = sample::with(json!({"corridors.junction_conductance": 0.25}));
    assert_eq!(runs(&dungeon), [[0], [1], [2], [3], [4], [5], [6], [7]]);
    let spaces = dungeon.spaces(0).unwrap();
    let expected = [[5, 6], [5, 7], [6, 7]].map(|arms| {
        (
            arms.map(|arm| spaces.of_link(link(&dungeon, arm)).unwrap()),
            DVec2::new(784.0, 640.0),
            0.25,
        )
    });
    let found: Vec<_> =
        spaces.couplings().iter().map(|c| (c.between, c.at, c.conductance)).collect();
    assert_eq!(found[13..], expected);
}

#[test]
fn a_crossing_has_six_couplings() {
    let arm = corridor(6, 7, json!([[784, 640], [784, 832], [992, 832]]));
    let spaces = sample::with(json!({"corridors.junction_conductance": 0.5, "links.8": arm}))
        .spaces(0)
        .unwrap();
    assert_eq!(spaces.couplings().iter().filter(|coupling| coupling.conductance == 0.5).count(), 6);
}
