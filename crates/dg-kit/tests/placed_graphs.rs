//! Drawn graphs as the lab saves and opens them.
#![cfg(feature = "graphviz")]

use dg_gen::spec::{DrawnItem, DrawnLink, DrawnRoom, RoomSize};
use dg_gen::{ItemKind, Role};
use dg_kit::PlacedGraph;

fn with_names(name: &str) -> PlacedGraph {
    let mut placed = PlacedGraph::default();
    let graph = &mut placed.graph;
    graph.rooms = ["gate", name, "out"].map(DrawnRoom::new).into();
    graph.rooms[0].role = Some(Role::Start);
    graph.rooms[2].role = Some(Role::Exit);
    let room = &mut graph.rooms[1];
    (room.tags, room.note) = (vec![name.into(), "b".into()], Some(name.into()));
    (room.size, room.chance, room.template) = (Some(RoomSize::Large), 0.25, Some(name.into()));
    let links = [("gate", name), (name, "gate"), ("out", name)];
    graph.links = links.map(|(from, to)| DrawnLink::new(from, to)).into();
    let link = &mut graph.links[2];
    (link.requires, link.one_way, link.max_rooms) = (vec![name.into()], true, Some(0));
    graph.items = vec![DrawnItem::new(name, "gate"), DrawnItem::new("idol", "gate")];
    (graph.items[0].needs, graph.items[1].kind) = (vec!["idol".into()], ItemKind::Objective);
    placed.places.insert(name.into(), [-1.5, 20.0]);
    placed
}

#[test]
fn a_saved_graph_opens_the_same_whatever_its_names() {
    for name in ["hall", "node", "yes", "12", " a, \"b\" ", "\\n\\", "&#44;\n&amp;", "&1", "<é>"] {
        let placed = with_names(name);
        let dot = placed.to_dot().unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(PlacedGraph::read("a.dot", &dot).unwrap(), placed, "{dot}");
    }
}

#[test]
fn a_graph_that_would_lose_a_part_is_not_saved() {
    let mut placed = with_names("hall");
    placed.graph.items[1].room = "nowhere".into();
    assert!(placed.to_dot().is_err());
    assert!(with_names("gate").to_dot().is_err());
}

#[test]
fn places_are_read_as_graphviz_writes_them() {
    let dot = r#"graph { a [pos="1,2!"] b [pos="3, 4, 5"] c [pos=north] a -- b -- c }"#;
    let places = PlacedGraph::read("a.dot", dot).unwrap().places;
    assert_eq!(Vec::from_iter(places), [("a".into(), [1.0, -2.0]), ("b".into(), [3.0, -4.0])]);
}
