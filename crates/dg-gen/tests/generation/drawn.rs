//! A drawn graph is built as drawn, and the rest of the spec works on it.

use std::collections::BTreeSet;

use dg_gen::spec::{DrawnLink, DrawnRoom, GraphSpec};
use dg_gen::{
    Dungeon, DungeonSpec, GenerateError, ItemKind, Link, LinkKind, Metric, NodeId, Requirement,
    Role, Room, Shape, Unmet, generate,
};
use serde_json::{Value, json};

use crate::{campaigns, floors, metric, neck, share, spec};

/// Links such as `s-a a>b b~t`: open, one-way and secret. The start is `s` and the exit `t`.
pub(crate) fn graph(text: &str) -> GraphSpec {
    let mut graph = GraphSpec::default();
    for word in text.split_whitespace() {
        let names: Vec<&str> = word.split(['-', '>', '~']).collect();
        for (ends, mark) in names.windows(2).zip(word.matches(['-', '>', '~'])) {
            let mut link = DrawnLink::new(ends[0], ends[1]);
            (link.one_way, link.secret) = (mark == ">", mark == "~");
            graph.links.push(link);
        }
        for name in names {
            if graph.rooms.iter().all(|room| room.name != name) {
                let mut room = DrawnRoom::new(name);
                room.role = [("s", Role::Start), ("t", Role::Exit)]
                    .into_iter()
                    .find_map(|(end, role)| (end == name).then_some(role));
                graph.rooms.push(room);
            }
        }
    }
    graph
}

/// The spec of a graph with those other `fields`.
pub(crate) fn drawn(graph: impl serde::Serialize, mut fields: Value) -> DungeonSpec {
    fields["layout"] = json!("grown");
    fields["graph"] = json!(graph);
    spec(fields)
}

pub(crate) fn mission() -> Value {
    json!({
        "rooms": [
            {"name": "gate", "role": "start"}, {"name": "hall", "size": "large"}, {"name": "cellar"},
            {"name": "crossing", "junction": true}, {"name": "chapel", "shape": "disc"},
            {"name": "armoury", "tags": ["miniboss"]}, {"name": "hoard", "chance": 0.5},
            {"name": "tower"}, {"name": "foyer", "role": "rest"}, {"name": "lair", "role": "boss"},
            {"name": "out", "role": "exit"},
        ],
        "links": [
            {"from": "gate", "to": "hall", "min_rooms": 1, "max_rooms": 3},
            {"from": "hall", "to": "crossing"},
            {"from": "crossing", "to": "cellar"},
            {"from": "crossing", "to": "chapel"},
            {"from": "hall", "to": "armoury", "small_key": true},
            {"from": "armoury", "to": "hoard", "secret": true},
            {"from": "chapel", "to": "tower", "requires": ["hook"], "min_rooms": 2},
            {"from": "tower", "to": "gate", "one_way": true},
            {"from": "armoury", "to": "foyer", "kind": "corridor"},
            {"from": "foyer", "to": "gate", "requires": ["winch"]},
            {"from": "foyer", "to": "lair", "requires": ["big key"], "kind": "doorway"},
            {"from": "lair", "to": "out"},
        ],
        "items": [
            {"name": "small key", "room": "cellar", "kind": "small_key"},
            {"name": "hook", "room": "armoury"},
            {"name": "big key", "room": "tower"},
            {"name": "winch", "room": "foyer", "kind": "lever"},
        ],
    })
}

fn named<'a>(dungeon: &'a Dungeon, name: &str) -> Option<Room<'a>> {
    dungeon.rooms().find(|room| room.name() == Some(name))
}

fn name(dungeon: &Dungeon, node: impl Into<NodeId>) -> &str {
    dungeon.node(node.into()).unwrap().name.as_deref().unwrap_or("")
}

/// The links for which a test holds, as `from-to`.
fn links(dungeon: &Dungeon, holds: impl Fn(&Link) -> bool) -> Vec<String> {
    let found = dungeon.links().map(|(_, link)| link).filter(|link| holds(link));
    found.map(|link| format!("{}-{}", name(dungeon, link.from), name(dungeon, link.to))).collect()
}

fn with_role(dungeon: &Dungeon, role: Role) -> BTreeSet<&str> {
    dungeon.rooms().filter(|room| room.role() == role).map(|it| it.name().unwrap_or("")).collect()
}

#[track_caller]
fn unmet(text: &str, fields: Value) -> Unmet {
    match generate(&drawn(graph(text), fields), 0) {
        Err(GenerateError::Unmet(unmet)) => unmet,
        other => panic!("{:?}", other.map(|_| "a dungeon")),
    }
}

#[test]
fn a_mission_is_built_as_drawn() {
    let made: Vec<Dungeon> = floors(&drawn(mission(), json!({})), 40).collect();
    for dungeon in &made {
        let items: Vec<_> =
            dungeon.items().map(|(_, it)| (&*it.name, name(dungeon, it.node))).collect();
        assert_eq!(
            items,
            [
                ("small key", "cellar"),
                ("hook", "armoury"),
                ("big key", "tower"),
                ("winch", "foyer")
            ]
        );
        assert!(dungeon.items().all(|(_, item)| item.at.is_some()));
        let locked = links(dungeon, |link| link.lock_at.is_some());
        assert_eq!(locked, ["hall-armoury", "-tower", "foyer-gate", "foyer-lair"]);
        assert_eq!(named(dungeon, "chapel").unwrap().shape(), Shape::Disc);
        assert_eq!(named(dungeon, "armoury").unwrap().tags(), ["miniboss"]);
        assert_eq!(with_role(dungeon, Role::Boss), ["lair"].into());
        assert_eq!(with_role(dungeon, Role::Rest), ["foyer"].into());
        assert!(named(dungeon, "hoard").is_none_or(|room| room.role() == Role::Prize));
    }
    assert!((0.3..0.7).contains(&share(&made, |it| named(it, "hoard").is_some())));
    let unnamed = |it: &Dungeon| it.rooms().filter(|room| room.name().is_none()).count();
    assert_eq!(made.iter().map(unnamed).collect::<BTreeSet<_>>(), [3, 4, 5].into());
}

#[test]
fn a_count_is_met_exactly_and_adds_no_loop_and_nothing_behind_the_boss() {
    for count in [13, 14, 15, 40] {
        for dungeon in floors(&drawn(mission(), json!({"rooms": {"count": count}})), 8) {
            assert_eq!((dungeon.rooms().count(), metric(&dungeon, Metric::Loops)), (count, 2.0));
            let doors = |name| dungeon.graph().degree(named(&dungeon, name).unwrap().id().into());
            assert_eq!(["lair", "out", "cellar"].map(doors), [2, 1, 1]);
        }
    }
    let discs = json!({"rect": 0, "octagon": 0, "ell": 0, "cross": 0});
    let fields = json!({"rooms": {"count": 30}, "growth": {"shapes": discs}});
    assert!(floors(&drawn(graph("s-t"), fields), 4).all(|it| it.rooms().count() == 30));
}

#[test]
fn each_way_to_the_exit_ends_in_a_boss_with_a_large_room() {
    for dungeon in floors(&drawn(graph("s-a-b-c-t b-d-e-t t-behind"), json!({})), 5) {
        assert_eq!(with_role(&dungeon, Role::Boss), ["c", "e"].into());
    }
    let spec = drawn(graph("s-a-b-c-t"), json!({"rooms": {"count": 25}}));
    let has_a_hall = |dungeon: Dungeon| {
        let area = named(&dungeon, "c").unwrap().outline().area();
        dungeon.rooms().filter(|room| room.outline().area() > area + 1.0).count() < 3
    };
    assert!(share(floors(&spec, 20), has_a_hall) >= 0.9);
}

#[test]
fn a_drawn_role_is_kept_and_counts_toward_the_spec() {
    let mut graph = graph("s-a-b-c-d-t a-e-f");
    graph.rooms[1].role = Some(Role::Ambush);
    graph.rooms[7].role = Some(Role::Empty);
    for dungeon in floors(&drawn(graph, json!({"content": {"ambushes": 1}})), 10) {
        assert_eq!(with_role(&dungeon, Role::Ambush), ["a"].into());
        assert_eq!(with_role(&dungeon, Role::Boss), ["d"].into());
        assert_eq!(with_role(&dungeon, Role::Rest).len(), 1);
        assert_eq!(named(&dungeon, "f").unwrap().role(), Role::Empty);
    }
}

#[test]
fn tags_and_props_are_added() {
    let tags =
        json!([{"name": "miniboss", "count": 2}, {"name": "shrine", "place": "before_boss"}]);
    let content = json!({"tags": tags, "props": {"rocks": 3}});
    for dungeon in floors(&drawn(mission(), json!({"content": content})), 10) {
        let tagged = |tag: &str| {
            let rooms = dungeon.rooms().filter(|room| room.tags().iter().any(|it| it == tag));
            rooms.map(|room| room.name().unwrap_or("")).collect::<Vec<_>>()
        };
        assert_eq!((tagged("miniboss").len(), tagged("shrine")), (3, vec!["foyer"]));
        assert!(dungeon.rooms().any(|room| !room.props().is_empty()));
    }
}

#[test]
fn locks_take_the_places_that_the_graph_has() {
    let graph = graph("s-a-b-c-d-e-t a-k-l c-v b-x-y-z-w-s");
    let locks = json!({"keys": 1, "small_keys": 1, "vaults": 1, "bolts": 1, "secrets": 1});
    for dungeon in floors(&drawn(graph, json!({"progression": locks})), 20) {
        let requires = |kind| {
            let is_of_the_kind = |&item: &_| dungeon.item(item).unwrap().kind == kind;
            links(&dungeon, |link| link.requires.iter().any(is_of_the_kind))
        };
        assert_eq!(requires(ItemKind::Key), ["d-e"]);
        let [bolt] = &requires(ItemKind::Lever)[..] else { panic!() };
        assert!(["w-s", "z-w", "x-b", "y-x"].contains(&&**bolt), "{bolt}");
        assert_eq!(with_role(&dungeon, Role::Prize), ["l", "v"].into());
        assert_eq!(dungeon.links().count(), 14);
    }
}

#[test]
fn no_key_is_left_behind_a_drawn_drop() {
    let graph = graph("s-a-x-y a>b-c-d-e-t b-k");
    for dungeon in floors(&drawn(graph, json!({"progression": {"keys": 1, "objectives": 1}})), 10) {
        assert!(dungeon.items().all(|(_, item)| name(&dungeon, item.node) == "k"));
    }
}

#[test]
fn what_the_graph_lacks_is_named_before_any_room_is_placed() {
    let lacking = [
        (json!({"exit": {"min_hops": 4}, "rooms": {"count": 9}}), Requirement::Hops),
        (json!({"topology": {"min_routes": 2}}), Requirement::Routes),
        (json!({"topology": {"min_hub_degree": 5}}), Requirement::Hub),
        (json!({"topology": {"min_ring": 5}}), Requirement::Ring),
        (json!({"topology": {"min_girth": 5}}), Requirement::Girth),
        (json!({"topology": {"min_branches": 2}}), Requirement::Branches),
        (json!({"topology": {"min_detours": 2}}), Requirement::Detours),
        (
            json!({"topology": {"bottlenecks": [neck("bridge", 0.4, 0.6)]}}),
            Requirement::Bottlenecks,
        ),
        (json!({"progression": {"vaults": 2}}), Requirement::Vaults),
        (json!({"progression": {"shortcuts": 2}}), Requirement::Shortcuts),
        (json!({"progression": {"small_keys": 3}}), Requirement::SmallKeys),
        (json!({"progression": {"secrets": 3}}), Requirement::Secrets),
    ];
    for (fields, requirement) in lacking {
        let spec = drawn(graph("s-a-b-t a-c-d-b a-e"), fields);
        let made = dg_gen::generate_watched(&spec, 0, |progress| {
            assert_ne!(progress.stage, Some("rooms"));
            std::ops::ControlFlow::Continue(())
        });
        let Err(GenerateError::Unmet(unmet)) = made else { panic!("{requirement:?}: {made:?}") };
        assert_eq!(unmet.requirement, requirement);
        assert!(unmet.changes.iter().all(|change| !change.contains("grid")), "{unmet}");
    }
    assert_eq!(
        unmet("s-a-t a-b", json!({"exit": {"min_hops": 3}})).to_string(),
        "exit.min_hops was not met in 1 attempt: the best reached 2 of 3 hops; leave more rooms for \
         the main path: lower exit.min_hops, or draw more rooms along the way in graph"
    );
}

#[test]
fn requirements_that_the_graph_meets_survive_its_ways_back() {
    let topology = json!({
        "min_routes": 2, "routes_from": 0.4, "min_ring": 8, "min_girth": 4, "min_hub_degree": 3,
        "min_detours": 1, "bottlenecks": [neck("bridge", 0.0, 0.3), neck("room", 0.0, 0.5)],
    });
    let fields = json!({"topology": topology, "progression": {"shortcuts": 1}});
    for dungeon in floors(&drawn(graph("s-a-b-t a-c-d-t c-x-y-z-a z-p-q-r-y"), fields), 10) {
        assert!(dungeon.floors()[0].ring.len() >= 8);
        assert_eq!(metric(&dungeon, Metric::Routes), 1.0);
        assert_eq!(links(&dungeon, |link| link.one_way).len(), 1);
    }
}

#[test]
fn links_stretch_to_meet_the_hops() {
    let mut graph = graph("s-a-b-c-t");
    graph.links.iter_mut().for_each(|link| link.max_rooms = Some(5));
    let spec = drawn(graph, json!({"exit": {"min_hops": 24}}));
    assert!(floors(&spec, 3).all(|dungeon| metric(&dungeon, Metric::Hops) == 24.0));
}

#[test]
fn a_drawing_with_no_room_for_a_boss_takes_one_attempt() {
    let spec = drawn(graph("s-a-t a-b-c-d-e-f-g t-h"), json!({}));
    assert!(floors(&spec, 5).all(|dungeon| dungeon.floors()[0].attempts == 1));
}

#[test]
fn a_campaign_mixes_layouts_and_keeps_each_floors_items() {
    let floor = json!({"layout": "grown", "graph": mission(), "rooms": {"count": 24}});
    for dungeon in campaigns(json!({"floors": [floor, {}, floor], "lifts": 2}), 10) {
        let floor_of = |node: NodeId| dungeon.node(node).unwrap().floor;
        assert_eq!(dungeon.items().count(), 10);
        for (_, link) in dungeon.links().filter(|(_, link)| link.kind == LinkKind::Corridor) {
            let lies = |&item: &_| floor_of(dungeon.item(item).unwrap().node.into());
            assert!(link.requires.iter().all(|item| lies(item) == floor_of(link.from)));
        }
    }
    let drop = json!({"layout": "grown", "graph": graph("s>a-b-c-d-t a-k b-v")});
    let locks = json!({"keys": 4, "small_keys": 2, "vaults": 2, "objectives": 2});
    for dungeon in campaigns(json!({"floors": [{}, drop, {}], "progression": locks}), 20) {
        assert_eq!(dungeon.items().count(), 10);
    }
}

#[test]
fn a_file_holds_only_the_fields_of_its_layout() {
    let grown = drawn(graph("s-t"), json!({}));
    let written = json!(grown);
    let sorted = |value: &Value| {
        let mut names: Vec<String> = value.as_object().unwrap().keys().cloned().collect();
        names.sort();
        names.join(" ")
    };
    assert_eq!(
        sorted(&written),
        "content exit graph growth layout progression rooms search templates topology"
    );
    assert_eq!(sorted(&written["rooms"]), "count");
    assert_eq!(sorted(&written["content"]), "ambushes pacing props tags");
    assert_eq!(spec(written), grown);
    assert_eq!(
        sorted(&json!(DungeonSpec::default())),
        "content corridors exit grid network progression rooms search topology"
    );
    let refused = drawn(graph("s-t"), json!({"rooms": {"rotate": true}}));
    assert_eq!(spec(json!(refused)), refused);
}

#[test]
fn idle_fields_are_those_of_a_grown_floor() {
    let idle = |graph: GraphSpec, fields| {
        drawn(graph, fields).idle_fields().into_iter().map(|it| it.path).collect::<Vec<_>>()
    };
    assert_eq!(
        idle(graph("s-a-t"), json!({"content": {"ambushes": 1, "props": {"rocks": 1}}})),
        [""; 0]
    );
    assert_eq!(idle(graph("s-t"), json!({"content": {"ambushes": 1}})), ["content.ambushes"]);
    let growth = json!({"passage": 3, "min_size": 4, "max_size": 7, "shapes": {"octagon": 5}});
    assert_eq!(
        idle(graph("s-t"), json!({"growth": growth})),
        ["growth.min_size", "growth.shapes.octagon"]
    );
}
