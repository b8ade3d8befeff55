//! Leaves, roles and tags.

use dg_gen::{Dungeon, Metric, Role, Room, Shape};
use serde_json::json;

use crate::{floors, mean, metric, spec, wide};

fn with_role(dungeon: &Dungeon, role: Role) -> Vec<Room<'_>> {
    dungeon.rooms().filter(|room| room.role() == role).collect()
}

#[test]
fn roles_move_no_wall() {
    let content = json!({"ambushes": 9, "leaf_roles": {"trap": 50}});
    let (plain, changed) = (wide(json!({})), wide(json!({"content": content})));
    for (a, b) in floors(&plain, 10).zip(floors(&changed, 10)) {
        assert!(a.links().eq(b.links()));
        assert!(a.rooms().map(Room::outline).eq(b.rooms().map(Room::outline)));
        assert!(a.rooms().map(Room::role).ne(b.rooms().map(Room::role)));
    }
}

#[test]
fn leaves_have_their_own_shapes_and_roles() {
    let content =
        json!({"leaves": 6, "leaf_shapes": {"rect": 0}, "leaf_roles": {"prize": 0, "empty": 0}});
    let spec = wide(json!({"content": content}));
    assert!(mean(&spec, |dungeon| metric(dungeon, Metric::Leaves)) > 5.5);
    for dungeon in floors(&spec, 10) {
        let mut leaves = dungeon.rooms().filter(|room| room.is_leaf());
        assert!(leaves.all(|leaf| (leaf.shape(), leaf.role()) == (Shape::Disc, Role::Trap)));
    }
}

#[test]
fn there_are_as_many_ambushes_as_there_are_rooms_for() {
    for dungeon in floors(&wide(json!({"content": {"ambushes": 20}})), 10) {
        assert_eq!(with_role(&dungeon, Role::Ambush).len(), 20);
    }
    for dungeon in floors(&spec(json!({"content": {"ambushes": 500, "leaves": 0}})), 10) {
        assert!(with_role(&dungeon, Role::Empty).is_empty());
    }
}

#[test]
fn without_pacing_there_is_no_boss_and_no_rest() {
    for dungeon in floors(&wide(json!({"content": {"pacing": false}})), 10) {
        assert!(dungeon.rooms().all(|room| !matches!(room.role(), Role::Boss | Role::Rest)));
    }
}

#[test]
fn prizes_lie_in_dead_ends() {
    for dungeon in floors(&wide(json!({})), 20) {
        let prizes = with_role(&dungeon, Role::Prize);
        assert!(!prizes.is_empty() && prizes.iter().all(|room| room.doors().count() == 1));
    }
}

#[test]
fn tags_take_separate_rooms_while_they_can() {
    let tag = |name, place| json!({"name": name, "count": 2, "place": place});
    let tags =
        [tag("a", "main_path"), tag("b", "dead_end"), tag("c", "side"), tag("d", "anywhere")];
    for dungeon in floors(&wide(json!({"content": {"tags": tags}})), 20) {
        assert_eq!(dungeon.rooms().filter(|room| room.tags().len() == 1).count(), 8);
    }
}
