//! How a floor plays: its ending, its ways back, its small keys, secrets and tags.

use std::collections::BTreeMap;

use dg_gen::graph::{Step, Tree, VertexId, hops};
use dg_gen::{Dungeon, DungeonSpec, Link, LinkId, LinkKind, Metric, NodeId, Role, Room};
use serde_json::json;

use crate::{campaigns, floors, mean, metric, share, spec, wide};

/// The end from which a shortcut, a bolt or a lift opens.
fn opens_from(dungeon: &Dungeon, id: LinkId) -> Option<NodeId> {
    let link = dungeon.link(id).unwrap();
    link.one_way.then_some(link.from).or(dungeon.lever_end(id).map(NodeId::from))
}

/// The hops from a node on a first walk, over the links that are `open`.
fn walk(dungeon: &Dungeon, from: impl Into<NodeId>, open: impl Fn(LinkId, &Link) -> bool) -> Tree {
    let is_room = |node: VertexId| dungeon.node(node).unwrap().is_room();
    let leads = |at: VertexId, step: Step| {
        let id = step.edge.into();
        open(id, dungeon.link(id).unwrap())
            && opens_from(dungeon, id).is_none_or(|end| end == at.into())
    };
    hops(dungeon.graph(), [from.into().into()], is_room, leads)
}

fn from_start(dungeon: &Dungeon, open: impl Fn(LinkId, &Link) -> bool) -> Tree {
    walk(dungeon, dungeon.floors()[0].start, open)
}

fn reaches_the_exit(dungeon: &Dungeon, open: impl Fn(LinkId, &Link) -> bool) -> bool {
    from_start(dungeon, open).distance(dungeon.floors().last().unwrap().exit.into()).is_some()
}

fn bosses(dungeon: &Dungeon) -> Vec<Room<'_>> {
    dungeon.rooms().filter(|room| room.role() == Role::Boss).collect()
}

fn touches(link: &Link, rooms: &[Room<'_>]) -> bool {
    rooms.iter().any(|room| [link.from, link.to].contains(&room.id().into()))
}

/// The rooms that cannot be reached without a fight, the bosses aside.
fn behind_the_bosses(dungeon: &Dungeon) -> Vec<Role> {
    let before = from_start(dungeon, |_, link| !touches(link, &bosses(dungeon)));
    let behind = dungeon.rooms().filter(|room| before.distance(room.id().into()).is_none());
    behind.map(Room::role).filter(|&role| role != Role::Boss).collect()
}

#[test]
fn the_boss_has_a_hall_the_last_gate_and_only_the_exit_behind_it() {
    for fields in [
        json!({"network": {"loop_density": 1}}),
        json!({"exit": {"min_hops": 13}, "content": {"leaves": 9}}),
        json!({"topology": {"min_hub_degree": 7, "min_branches": 2}}),
        json!({"topology": {"min_ring": 12, "min_detours": 2}}),
    ] {
        let mut spec = spec(fields);
        (spec.grid.cols, spec.grid.rows, spec.progression.keys) = (8, 6, 2);
        for dungeon in floors(&spec, 30) {
            let [boss] = bosses(&dungeon)[..] else { panic!("not one boss") };
            assert_eq!(behind_the_bosses(&dungeon), [Role::Exit]);
            let is_larger = |room: &Room<'_>| room.outline().area() > 1.001 * boss.outline().area();
            assert!(dungeon.rooms().filter(is_larger).count() < 3);
            let mut doors: Vec<_> =
                boss.doors().map(|door| dungeon.link(door.link).unwrap()).collect();
            doors.sort_by_key(|link| link.requires.len());
            assert_eq!(doors.iter().map(|link| link.requires.len()).collect::<Vec<_>>(), [0, 1]);
            assert!([doors[0].from, doors[0].to].contains(&dungeon.floors()[0].exit.into()));
        }
    }
}

#[test]
fn each_route_ends_in_a_boss_of_its_own() {
    for (routes, from) in [(2, 0.0), (3, 0.0), (2, 0.6)] {
        let topology = json!({"min_routes": routes, "routes_from": from});
        for dungeon in floors(&wide(json!({"topology": topology, "progression": {"keys": 2}})), 15)
        {
            assert_eq!(bosses(&dungeon).len(), routes);
            assert_eq!(behind_the_bosses(&dungeon), [Role::Exit]);
            assert_eq!(metric(&dungeon, Metric::BossUnavoidable), 1.0);
            assert!(bosses(&dungeon).iter().all(|boss| boss.items().count() == 0));
        }
    }
}

#[test]
fn a_further_door_of_the_exit_has_a_boss_too() {
    let spec = wide(json!({"exit": {"max_doors": 3}, "network": {"loop_density": 1}}));
    assert!(floors(&spec, 20).all(|dungeon| metric(&dungeon, Metric::BossUnavoidable) == 1.0));
}

#[test]
fn eight_rooms_have_a_boss_unless_the_requirements_leave_no_room() {
    let three_routes = spec(json!({"topology": {"min_routes": 3}}));
    let mut two_routes = DungeonSpec::with_rooms(8);
    two_routes.topology.min_routes = 2;
    for spec in [DungeonSpec::with_rooms(8), two_routes, three_routes] {
        assert!(floors(&spec, 100).all(|dungeon| !bosses(&dungeon).is_empty()));
    }
    let mut crowded = DungeonSpec::with_rooms(8);
    (crowded.topology.min_branches, crowded.topology.min_branch_depth) = (2, 2);
    assert!(floors(&crowded, 3).all(|dungeon| bosses(&dungeon).is_empty()));
}

#[test]
fn a_way_back_leads_nearer_the_start_and_saves_two_hops() {
    for density in [0.0, 0.3, 1.0] {
        let locks = json!({"keys": 3, "shortcuts": 3, "bolts": 2});
        let made: Vec<_> =
            floors(&wide(json!({"progression": locks, "network": {"loop_density": density}})), 20)
                .collect();
        for dungeon in &made {
            let is_two_way = |id, _: &Link| opens_from(dungeon, id).is_none();
            let depths = from_start(dungeon, is_two_way);
            for (id, link) in dungeon.links().filter(|&(id, link)| !is_two_way(id, link)) {
                assert_eq!(opens_from(dungeon, id), Some(link.from));
                assert!(depths.distance(link.to.into()) < depths.distance(link.from.into()));
                assert!(walk(dungeon, link.from, is_two_way).distance(link.to.into()) >= Some(3));
            }
        }
        let crosses_a_gate = |dungeon: &Dungeon| {
            let region = |node| dungeon.room(node).unwrap().region();
            dungeon.links().any(|(_, link)| link.one_way && region(link.to) < region(link.from))
        };
        assert!(share(&made, crosses_a_gate) > 0.3);
    }
}

#[test]
fn a_floor_too_small_for_good_shortcuts_still_gets_its_number() {
    let fields = json!({"grid": {"cols": 3, "rows": 3, "drop": 0, "big_blocks": 0}, "progression": {"shortcuts": 3}});
    assert_eq!(floors(&spec(fields), 10).count(), 10);
}

#[test]
fn a_lift_is_called_from_below_and_skips_no_boss() {
    for dungeon in campaigns(json!({"lifts": 4, "progression": {"keys": 3, "secrets": 3}}), 20) {
        for (id, lift) in dungeon.links().filter(|(_, link)| link.kind == LinkKind::Lift) {
            assert_eq!(
                (dungeon.lever_end(id).map(NodeId::from), lift.requires.len()),
                (Some(lift.to), 1)
            );
            assert!(!touches(lift, &bosses(&dungeon)));
        }
        for boss in bosses(&dungeon) {
            assert!(!reaches_the_exit(&dungeon, |_, link| !touches(link, &[boss])));
        }
    }
}

#[test]
fn keys_are_a_walk_from_their_locks() {
    let is_far = |dungeon: &Dungeon| {
        share(dungeon.items(), |(id, key)| {
            let from_key = walk(dungeon, key.node, |_, _| true);
            let doors = dungeon.links().filter(|(_, link)| link.requires.contains(&id));
            doors
                .flat_map(|(_, it)| [it.from, it.to])
                .all(|end| from_key.distance(end.into()) > Some(1))
        })
    };
    assert!(mean(&spec(json!({"progression": {"keys": 3}})), is_far) > 0.95);
}

#[test]
fn deep_dead_ends_pay_and_the_beats_vary() {
    let mut beats: BTreeMap<Vec<Role>, u32> = BTreeMap::new();
    for dungeon in floors(&wide(json!({"content": {"leaf_roles": {"trap": 0}}})), 40) {
        let path = dungeon.floors()[0].main_path.iter().map(|&id| dungeon.link(id).unwrap());
        let mut along: Vec<_> =
            path.flat_map(|it| [it.from, it.to]).filter_map(|id| dungeon.room(id)).collect();
        along.sort_by_key(|room| room.depth());
        along.dedup_by_key(|room| room.id());
        let is_near = |room: Room<'_>| {
            along.iter().any(|it| {
                it.id() == room.id() || it.neighbours().iter().any(|it| it.id() == room.id())
            })
        };
        let mut deep_dead_ends =
            dungeon.rooms().filter(|&room| room.doors().count() == 1 && !is_near(room));
        assert!(deep_dead_ends.all(|room| room.role() == Role::Prize));
        let roles = along.iter().map(|room| room.role()).filter(|&role| role != Role::Empty);
        *beats.entry(roles.collect()).or_default() += 1;
    }
    assert!(beats.values().all(|&count| count <= 20), "{beats:?}");
}

#[test]
fn small_key_doors_cannot_be_walked_round_whatever_the_topology() {
    for topology in [
        json!({}),
        json!({"min_ring": 20, "min_detours": 3}),
        json!({"min_routes": 2, "routes_from": 0.4}),
    ] {
        let locks = json!({"keys": 2, "small_keys": 5, "vaults": 3, "shortcuts": 1, "bolts": 1});
        for dungeon in floors(&wide(json!({"topology": topology, "progression": locks})), 10) {
            let doors = dungeon.links().filter(|(_, link)| link.small_key);
            assert_eq!(
                doors.filter(|&(door, _)| !reaches_the_exit(&dungeon, |id, _| id != door)).count(),
                5
            );
        }
    }
}

#[test]
fn secrets_hide_prizes_and_loops_and_nothing_that_is_needed() {
    for (density, hidden_rooms) in [(0.4, 4), (0.0, 6)] {
        let locks = json!({"keys": 3, "objectives": 2, "vaults": 1, "secrets": 6});
        for dungeon in
            floors(&wide(json!({"progression": locks, "network": {"loop_density": density}})), 15)
        {
            let seen = from_start(&dungeon, |_, link| !link.secret);
            let hidden: Vec<_> =
                dungeon.rooms().filter(|it| seen.distance(it.id().into()).is_none()).collect();
            assert_eq!(hidden.len(), hidden_rooms);
            assert!(
                hidden.iter().all(|room| room.role() == Role::Prize && room.items().count() == 0)
            );
        }
    }
}

#[test]
fn tags_keep_to_their_depths_and_off_traps() {
    let tags = json!([
        {"name": "shop", "count": 3, "from": 0.25, "to": 0.5},
        {"name": "chest", "count": 2, "place": "dead_end"},
        {"name": "foyer", "place": "before_boss"},
    ]);
    let content = json!({"tags": tags, "leaves": 4, "leaf_roles": {"trap": 9}});
    for dungeon in floors(&wide(json!({"content": content, "progression": {"bolts": 2}})), 20) {
        let greatest = dungeon.rooms().filter_map(Room::depth).max().unwrap();
        for room in dungeon.rooms().filter(|room| !room.tags().is_empty()) {
            let depth = room.depth().unwrap();
            assert!(!matches!(room.role(), Role::Trap | Role::Boss));
            assert!(room.tags()[0] != "foyer" || room.role() != Role::Ambush);
            match room.tags()[0].as_str() {
                "shop" => assert!((greatest..=2 * greatest).contains(&(4 * depth))),
                "foyer" => assert_eq!(Some(depth + 1), bosses(&dungeon)[0].depth()),
                _ => assert_eq!(room.doors().count(), 1),
            }
        }
    }
}

#[test]
fn a_target_chooses_how_much_backtracking_a_floor_has() {
    let floor = |value: f64| json!({"search": {"candidates": 8, "targets": [{"metric": "backtracking", "value": value}]}});
    let aimed_at = |value: f64| {
        let made = campaigns(json!({"floors": [floor(value)], "progression": {"keys": 2}}), 8);
        made.iter().map(|dungeon| metric(dungeon, Metric::Backtracking)).sum::<f64>() / 8.0
    };
    assert!(aimed_at(0.0) + 0.05 < aimed_at(1.0), "{} {}", aimed_at(0.0), aimed_at(1.0));
}

#[test]
fn the_walkthrough_makes_no_trip_for_a_small_key_that_it_never_spends() {
    let locks = json!({"keys": 2, "small_keys": 1, "vaults": 2, "shortcuts": 1, "bolts": 1});
    for dungeon in floors(&wide(json!({"progression": locks})), 60) {
        let (walkthrough, mut found) = (dungeon.walkthrough().unwrap(), 0);
        for steps in walkthrough.steps().windows(2) {
            let kinds: Vec<_> =
                steps[0].gained.iter().map(|&id| dungeon.item(id).unwrap().kind).collect();
            let turns_back = steps[0].link == steps[1].link;
            assert!(!(found > 0 && turns_back && kinds == [dg_gen::ItemKind::SmallKey]));
            found += kinds.iter().filter(|&&kind| kind == dg_gen::ItemKind::SmallKey).count();
        }
    }
}
