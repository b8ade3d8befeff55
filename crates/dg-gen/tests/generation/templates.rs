//! Floors of hand-made rooms, and templates that cannot work.

use std::collections::BTreeSet;

use dg_gen::geom::DVec2;
use dg_gen::{DungeonSpec, Role, Room, generate};
use serde_json::{Value, json};

use crate::{floors, share, spec};

const CELL: [&str; 5] = ["##+##", "#...#", "+...+", "#...#", "##+##"];
const HOOK: [&str; 6] = ["#+###", "#...#", "#...####", "+......+", "#....c.#", "###+####"];
const CLOISTER: [&str; 6] =
    ["#+++++++#", "+.......+", "+.##.#..+", "+.##....+", "+.......+", "#+++++++#"];
const THRONE: [&str; 5] = ["####+####", "#.......#", "#.#.B.#.#", "#.......#", "####<####"];
const CLOSET: [&str; 3] = ["####", "+..#", "####"];

fn common() -> Vec<Value> {
    let all = [("cell", &CELL[..]), ("hook", &HOOK), ("cloister", &CLOISTER)];
    all.map(|(name, rows)| json!({"name": name, "rows": rows})).to_vec()
}

pub(crate) fn no_shapes() -> Value {
    json!({"rect": 0, "disc": 0, "octagon": 0, "ell": 0, "cross": 0, "cave": 0})
}

/// A floor with no made room.
fn alone(rooms: u32, templates: Vec<Value>) -> DungeonSpec {
    let growth = json!({"shapes": no_shapes()});
    spec(
        json!({"layout": "grown", "rooms": {"count": rooms}, "growth": growth, "templates": templates}),
    )
}

fn with(template: Value) -> DungeonSpec {
    alone(20, [common(), vec![template]].concat())
}

fn uses<'a>(rooms: impl Iterator<Item = Room<'a>>, name: &str) -> usize {
    rooms.filter(|room| room.template() == Some(name)).count()
}

#[test]
fn a_pose_takes_each_square_of_the_rows_to_its_place() {
    let mut poses = BTreeSet::new();
    for dungeon in floors(&alone(30, common()), 10) {
        for room in dungeon.rooms().filter(|room| room.template() == Some("hook")) {
            let pose = room.pose().unwrap();
            poses.insert((pose.turns, pose.mirror));
            for (y, row) in HOOK.iter().enumerate() {
                for (x, character) in row.chars().enumerate() {
                    let middle = (DVec2::new(x as f64, y as f64) + 0.5) * 32.0;
                    let at = pose.place(middle, DVec2::new(8.0, 6.0) * 32.0);
                    assert_eq!(room.outline().contains(at), matches!(character, '.' | 'c'));
                    assert_eq!(room.markers()[0].at == at, character == 'c');
                }
            }
        }
    }
    assert_eq!(poses.len(), 8);
}

#[test]
fn linked_rooms_seldom_share_a_template() {
    let mut pairs = Vec::new();
    for dungeon in floors(&alone(30, common()), 20) {
        for room in dungeon.rooms() {
            let doors = room.doors().filter_map(|door| dungeon.link(door.link));
            let ends =
                doors.filter_map(|link| Some([dungeon.room(link.from)?, dungeon.room(link.to)?]));
            pairs.extend(ends.map(|[a, b]| a.template() == b.template()));
        }
    }
    let alike = share(pairs, |is_alike| is_alike);
    assert!(alike < 0.1, "{alike}");
}

#[test]
fn a_named_template_serves_its_rooms_and_no_other() {
    let mut spec = with(
        json!({"name": "throne", "rows": THRONE, "use_for": ["boss"], "legend": {"B": "boss_spawn"}}),
    );
    spec.progression.keys = 2;
    for dungeon in floors(&spec, 20) {
        for room in dungeon.rooms() {
            assert_eq!(room.template() == Some("throne"), room.role() == Role::Boss);
            assert_eq!(
                room.markers().iter().any(|it| it.name == "boss_spawn"),
                room.role() == Role::Boss
            );
        }
    }
}

#[test]
fn counts_and_fixed_poses_are_kept() {
    let fixed = json!({"name": "closet", "rows": CLOSET, "min": 2, "max": 3, "weight": 50, "turn": false, "mirror": false});
    for dungeon in floors(&with(fixed), 20) {
        assert!((2..=3).contains(&uses(dungeon.rooms(), "closet")));
        for room in dungeon.rooms().filter(|room| room.template() == Some("closet")) {
            assert_eq!(room.pose().map(|pose| (pose.turns, pose.mirror)), Some((0, false)));
        }
    }
}

#[test]
fn many_dead_ends_do_not_choke_a_floor() {
    let templates = vec![
        json!({"name": "cell", "rows": CELL}),
        json!({"name": "closet", "rows": CLOSET, "weight": 5}),
    ];
    assert!(floors(&alone(60, templates), 20).all(|dungeon| uses(dungeon.rooms(), "closet") > 0));
}

#[test]
fn an_item_lies_on_the_marker_of_its_kind_and_all_else_keeps_off() {
    let rows = ["###+###", "#.....#", "+.#.K.+", "#...x.#", "###+###"];
    let mut spec = alone(20, vec![json!({"name": "shrine", "rows": rows, "legend": {"K": "key"}})]);
    (spec.progression.keys, spec.content.props.rocks) = (2, 3);
    for dungeon in floors(&spec, 10) {
        for room in dungeon.rooms() {
            if let Some((_, item)) = room.items().next() {
                assert_eq!(item.at, Some(room.markers()[0].at));
            }
            let props = room.props().iter().map(|prop| prop.at);
            for at in props.chain(room.spawn_points(4, 6.0)) {
                let is_off = |marker: &dg_gen::Marker| (marker.at - at).abs().max_element() >= 16.0;
                assert!(room.outline().contains(at) && room.markers().iter().all(is_off));
            }
        }
    }
}

#[test]
fn what_cannot_work_is_refused_by_name_and_place() {
    let broken = |rows: &[&str]| with(json!({"name": "broken", "rows": rows}));
    let cases = [
        (broken(&["#+###", "#.#.#", "#####"]), "cut off from the rest in row 2, column 4"),
        (broken(&["+####", "#...#", "#####"]), "leads nowhere in row 1, column 1"),
        (broken(&["#+##", "#.##", "##.#", "####"]), "by a corner alone in row 2, column 2"),
        (broken(&["###"]), "no floor"),
        (with(json!({"name": "broken", "rows": CELL, "use_for": ["bos"]})), "such as \"boss\""),
        (with(json!({"name": "broken", "rows": CELL, "min": 21})), "at most 20"),
    ];
    for (spec, words) in cases {
        let message = generate(&spec, 0).unwrap_err().to_string();
        assert!(message.contains("\"broken\"") && message.contains(words), "{message}");
    }
}

#[test]
fn a_room_that_no_template_has_doors_for_is_named() {
    let mut spec = with(json!({"name": "closet", "rows": CLOSET, "use_for": ["boss"]}));
    let message = spec.check().unwrap_err().to_string();
    assert!(message.contains("at most 1 door in the boss's room"), "{message}");

    spec = alone(20, vec![json!({"name": "cell", "rows": CELL})]);
    spec.topology.min_hub_degree = 5;
    let message = spec.check().unwrap_err().to_string();
    assert!(message.contains("at most 4 doors in the hub"), "{message}");
}
