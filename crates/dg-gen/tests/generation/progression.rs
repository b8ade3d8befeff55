//! Locks, props and campaigns. The validator has proved each dungeon, so these judge the design.

use std::collections::BTreeSet;

use dg_gen::{
    Dungeon, GenerateError, ItemKind, LinkKind, NodeId, Requirement, Role, generate_campaign,
};
use serde_json::json;

use crate::{campaigns, floors, mean, share, spec, wide};

fn main_path(dungeon: &Dungeon) -> BTreeSet<NodeId> {
    let links = dungeon.floors().iter().flat_map(|floor| &floor.main_path);
    links.filter_map(|&link| dungeon.link(link)).flat_map(|link| [link.from, link.to]).collect()
}

fn doors_a_gate(dungeon: &Dungeon) -> f64 {
    dungeon.links().map(|(_, link)| link.requires.len()).sum::<usize>() as f64
        / dungeon.items().len() as f64
}

#[test]
fn a_gate_has_one_door_for_each_required_route_however_dense_the_floor() {
    for routes in 1..=3 {
        let fields = json!({"progression": {"keys": 3}, "topology": {"min_routes": routes}, "network": {"loop_density": 1}});
        assert_eq!(mean(&wide(fields), doors_a_gate), f64::from(routes));
    }
}

#[test]
fn keys_and_objectives_lie_off_the_main_path_and_outside_vaults() {
    let progression = json!({"keys": 3, "switches": 2, "objectives": 4, "vaults": 4});
    for dungeon in floors(&wide(json!({"progression": progression})), 30) {
        let main_path = main_path(&dungeon);
        for (_, item) in dungeon.items() {
            let mut doors = dungeon.doors(item.node).filter_map(|door| dungeon.link(door.link));
            assert!(item.kind == ItemKind::SmallKey || !main_path.contains(&item.node.into()));
            assert!(!doors.all(|link| link.small_key));
        }
    }
}

#[test]
fn some_objectives_need_earlier_ones() {
    let chained = |dungeon: &Dungeon| {
        share(dungeon.items(), |(id, item)| item.needs.iter().any(|&need| need < id))
    };
    assert!((0.2..0.6).contains(&mean(&spec(json!({"progression": {"objectives": 5}})), chained)));
}

#[test]
fn many_gates_share_the_cuts_of_a_short_path() {
    for dungeon in floors(&spec(json!({"progression": {"keys": 100, "switches": 50}})), 5) {
        let names: BTreeSet<_> = dungeon.items().map(|(_, item)| &item.name).collect();
        assert_eq!((names.len(), doors_a_gate(&dungeon)), (150, 1.0));
    }
}

#[test]
fn vaults_are_prizes_and_shortcuts_are_built_without_any_density() {
    let fields =
        json!({"progression": {"vaults": 5, "shortcuts": 4}, "network": {"loop_density": 0}});
    for dungeon in floors(&wide(fields), 20) {
        let is_locked = |door: dg_gen::Door| dungeon.link(door.link).unwrap().small_key;
        let vaults: Vec<_> = dungeon.rooms().filter(|room| room.doors().all(is_locked)).collect();
        assert_eq!(vaults.iter().map(|vault| vault.role()).collect::<Vec<_>>(), [Role::Prize; 5]);
        assert_eq!(dg_gen::graph::loops(dungeon.graph()), 4);
    }
}

#[test]
fn props_move_nothing_and_leave_items_and_spawn_points_free() {
    let with = |props| spec(json!({"progression": {"keys": 3}, "content": {"props": props}}));
    for (bare, furnished) in
        floors(&with(json!({})), 10).zip(floors(&with(json!({"rocks": 30, "crystals": 9})), 10))
    {
        assert!(bare.links().eq(furnished.links()) && bare.items().eq(furnished.items()));
        assert!(share(furnished.rooms(), |room| !room.props().is_empty()) > 0.8);
        for room in furnished.rooms() {
            let kept_free =
                room.items().filter_map(|(_, item)| item.at).chain(room.spawn_points(5, 8.0));
            for at in kept_free.chain([room.center()]) {
                assert!(room.props().iter().all(|prop| prop.at.distance(at) >= prop.radius + 8.0));
            }
        }
    }
}

#[test]
fn floors_lie_over_each_other_and_share_their_locks() {
    let floors = json!([{}, {"topology": {"min_routes": 2}, "grid": {"snap": 10}}, {"grid": {"cols": 8, "rows": 4}}]);
    let progression =
        json!({"keys": 4, "switches": 2, "objectives": 2, "vaults": 3, "shortcuts": 2});
    let made = campaigns(json!({"floors": floors, "lifts": 4, "progression": progression}), 30);
    assert!(
        share(&made, |dungeon| dungeon.floors().iter().all(|floor| floor.attempts == 1)) >= 0.8
    );

    let floor_of = |dungeon: &Dungeon, node: NodeId| dungeon.node(node).unwrap().floor;
    let has_far_key = |dungeon: &Dungeon| {
        dungeon.links().filter(|(_, link)| link.kind == LinkKind::Corridor).any(|(_, link)| {
            let mut keys = link.requires.iter().filter_map(|&key| dungeon.item(key));
            keys.any(|key| floor_of(dungeon, key.node.into()) != floor_of(dungeon, link.from))
        })
    };
    assert!(share(&made, has_far_key) > 0.1);
}

#[test]
fn locks_go_to_the_floors_that_have_room() {
    let tiny = json!({"grid": {"cols": 2, "rows": 1}});
    let progression = json!({"keys": 3, "vaults": 3, "shortcuts": 2});
    for floors in [json!([tiny, {}]), json!([{}, tiny])] {
        assert_eq!(
            campaigns(json!({"floors": floors, "progression": progression}), 5)[4].items().len(),
            6
        );
    }
}

#[test]
fn sixty_four_floors_are_one_dungeon() {
    let made = campaigns(
        json!({"floors": vec![json!({}); 64], "lifts": 63, "progression": {"keys": 64}}),
        1,
    );
    assert_eq!(made[0].floors().len(), 64);
}

#[test]
fn a_campaign_names_the_floor_that_is_at_fault() {
    let error =
        |fields| generate_campaign(&serde_json::from_value(fields).unwrap(), 0).unwrap_err();
    let message = error(json!({"floors": [{}, {"progression": {"keys": 1}}]})).to_string();
    assert!(
        message.starts_with("floors[1].progression") && message.contains("campaign's own"),
        "{message}"
    );
    assert!(
        error(json!({"floors": [{}, {"grid": {"cols": 0}}]}))
            .to_string()
            .starts_with("floors[1].grid.cols")
    );

    let unmet = error(
        json!({"floors": [{}, {"topology": {"min_hub_degree": 25}, "search": {"attempts": 1}}]}),
    );
    assert!(unmet.to_string().starts_with("floors[1].topology.min_hub_degree"), "{unmet}");
    let tiny = json!({"grid": {"cols": 2, "rows": 1}});
    for (fields, path) in [
        (json!({"lifts": 29}), "lifts"),
        (json!({"floors": [{}, tiny, {}], "lifts": 1}), "lifts"),
        (json!({"floors": [tiny, tiny], "progression": {"keys": 1}}), "progression.keys"),
    ] {
        assert!(matches!(error(fields), GenerateError::Field(error) if error.path == path));
    }
    let GenerateError::Unmet(unmet) = error(json!({"lifts": 28})) else { panic!("28 lifts") };
    assert_eq!((unmet.requirement, unmet.floor), (Requirement::Lifts, None));
}

#[test]
fn keys_share_a_room_only_when_the_earlier_side_rooms_are_used() {
    for dungeon in floors(&wide(json!({"progression": {"keys": 12}})), 20) {
        let main_path = main_path(&dungeon);
        for crowded in dungeon.rooms().filter(|room| room.items().count() > 1) {
            let earlier = dungeon.rooms().filter(|room| room.region() <= crowded.region());
            let mut aside = earlier.filter(|room| !main_path.contains(&room.id().into()));
            assert!(aside.all(|room| room.items().count() > 0));
        }
    }
}

#[test]
fn each_item_in_a_crowded_room_has_its_own_place() {
    let spec = spec(json!({"grid": {"cols": 3, "rows": 1}, "progression": {"keys": 300}}));
    for dungeon in floors(&spec, 3) {
        let places = dungeon.items().map(|(_, item)| item.at.unwrap().to_array().map(f64::to_bits));
        assert_eq!(places.collect::<BTreeSet<_>>().len(), 300);
    }
}

#[test]
fn no_vault_is_an_ambush() {
    let spec = spec(json!({"progression": {"vaults": 4}, "content": {"ambushes": 99}}));
    for dungeon in floors(&spec, 10) {
        let is_locked = |door: dg_gen::Door| dungeon.link(door.link).unwrap().small_key;
        let mut vaults = dungeon.rooms().filter(|room| room.doors().all(is_locked));
        assert!(vaults.all(|vault| vault.role() == Role::Prize));
    }
}

#[test]
fn dead_ends_are_built_when_the_tree_has_too_few_for_the_vaults() {
    let spec = spec(json!({"grid": {"cols": 10, "rows": 8}, "progression": {"vaults": 30}}));
    assert!(mean(&spec, |dungeon| dungeon.floors()[0].attempts.into()) < 4.0);
}

#[test]
fn shortcuts_outrank_the_other_loops_of_a_full_floor() {
    let spec = spec(json!({"progression": {"shortcuts": 6}, "network": {"loop_density": 1}}));
    assert!(mean(&spec, |dungeon| dungeon.floors()[0].attempts.into()) < 1.5);
}

#[test]
fn dead_ends_are_planned_for_tags_as_for_vaults() {
    let mut spec =
        spec(json!({"content": {"tags": [{"name": "a", "count": 40, "place": "dead_end"}]}}));
    let sized = dg_gen::DungeonSpec::with_rooms(100);
    (spec.grid, spec.rooms) = (sized.grid, sized.rooms);
    assert!(floors(&spec, 8).all(|dungeon| dungeon.floors()[0].attempts < 8));
}

#[test]
fn dead_ends_are_not_planned_when_another_tag_fell_short() {
    let tags = json!([
        {"name": "chest", "count": 3, "place": "dead_end"},
        {"name": "foe", "count": 15, "place": "side"},
    ]);
    assert_eq!(
        floors(&spec(json!({"rooms": {"count": 22}, "content": {"tags": tags}})), 20).count(),
        20
    );
}

#[test]
fn shortcuts_count_toward_the_reference() {
    let spec = spec(json!({"topology": {"min_girth": 5}, "progression": {"shortcuts": 3}}));
    for dungeon in floors(&spec, 100) {
        assert!(crate::metric(&dungeon, dg_gen::Metric::LoopDensity) <= 1.0);
    }
}
