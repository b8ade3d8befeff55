use dg_core::Seed;
use dg_graph::ascii::Drawing;
use serde_json::{Value, json};

use super::plan;
use crate::Requirement;
use crate::error::Stop;
use crate::generate::topology::{Buildable, Plan, Requirements, Section};
use crate::table::Table;

const GRID: &str = "
    a-b-c-d-e
    | | | | |
    f-g-h-i-j
    | | | | |
    k-l-m-n-o
    | | | | |
    p-q-r-s-t";

fn try_plan(
    drawing: &Drawing,
    min_hops: usize,
    topology: &Value,
    seed: u64,
) -> Result<(Vec<dg_graph::EdgeId>, Plan), Stop> {
    let spec = json!({"topology": topology, "exit": {"min_hops": min_hops}});
    let spec = serde_json::from_value(spec).unwrap();
    let graph = &drawing.graph;
    let buildable = Buildable { graph, sizes: &Table::filled(graph.vertex_count(), 0.5) };
    let stream = &mut Seed::from(seed).stream("test");
    plan(buildable, &Requirements::of(&spec), stream, &mut || Ok(()))
}

/// Checks the plans of 20 seeds, each given with the graph of its edges.
fn for_each_plan(
    text: &str,
    min_hops: usize,
    topology: Value,
    check: impl Fn(&Drawing, &Plan, &dg_graph::Graph),
) {
    let drawing = Drawing::parse(text).unwrap();
    for seed in 0..20 {
        let (edges, plan) = try_plan(&drawing, min_hops, &topology, seed).unwrap();
        let edges = edges.iter().filter_map(|&edge| drawing.graph.ends(edge));
        assert!(plan.main_path.edges.len() >= min_hops);
        check(&drawing, &plan, &dg_graph::Graph::new(drawing.graph.vertex_count(), edges).unwrap());
    }
}

fn letters(drawing: &Drawing, rooms: &[dg_graph::VertexId]) -> String {
    let mut letters: Vec<char> = drawing.spell(rooms).chars().collect();
    letters.sort();
    letters.dedup();
    letters.into_iter().collect()
}

#[test]
fn a_long_main_path_winds() {
    for_each_plan(GRID, 15, json!({}), |_, plan, graph| {
        assert_eq!(graph.edge_count(), plan.main_path.edges.len())
    });
}

#[test]
fn the_exit_never_shuts_rooms_off() {
    for_each_plan("a-b-c-d-e", 2, json!({}), |drawing, plan, _| {
        assert!(drawing.spell(&plan.main_path.vertices).ends_with(['a', 'e']));
    });
}

#[test]
fn three_routes_join_the_only_two_rooms_that_have_them() {
    let text = "
          a-b
         /   \\
        s-c-d-t
         \\   /
          e-f";
    for_each_plan(text, 1, json!({"min_routes": 3}), |drawing, plan, graph| {
        assert_eq!(
            letters(drawing, &[plan.main_path.vertices[0], plan.main_path.vertices[3]]),
            "st"
        );
        assert_eq!(graph.edge_count(), 9);
    });
}

#[test]
fn two_routes_meet_in_the_room_that_must_be_a_bottleneck() {
    let text = "
          a   c
         / \\ / \\
        s   w   t
         \\ / \\ /
          b   d";
    let topology =
        json!({"min_routes": 2, "bottlenecks": [{"kind": "room", "from": 0.5, "to": 0.5}]});
    for_each_plan(text, 4, topology, |drawing, plan, _| {
        let section = |name| plan.section(drawing.vertex(name).unwrap());
        assert_eq!(drawing.spell(&plan.main_path.vertices[2..3]), "w");
        assert!(
            section('a') == section('b')
                && section('c') == section('d')
                && section('a') != section('c')
        );
    });
}

#[test]
fn a_ring_takes_the_long_way_round() {
    let text = "
        a-b-c-d
        |   | |
        e-f-g-h-x";
    for_each_plan(text, 1, json!({"min_ring": 8}), |drawing, plan, _| {
        assert_eq!(letters(drawing, &plan.ring.as_ref().unwrap().vertices), "abcdefgh");
    });
}

#[test]
fn the_hub_is_the_room_that_can_be_one() {
    let text = "
        a-b-c-d
         \\|/  |
        e-h-f-g
          |   |
          i-j-k";
    for_each_plan(text, 1, json!({"min_hub_degree": 6}), |drawing, _, graph| {
        assert_eq!(graph.degree(drawing.vertex('h').unwrap()), 6);
    });
}

#[test]
fn branches_are_sealed_and_detours_kept_apart() {
    let topology = json!({"min_branches": 2, "min_branch_depth": 2, "min_detours": 2});
    for_each_plan(GRID, 5, topology, |_, plan, graph| {
        let parts = dg_graph::side_parts(graph, &plan.main_path.vertices);
        let sections = |ties: usize| {
            let parts = parts.iter().filter(move |part| part.ties == ties);
            parts.map(|part| plan.section(part.vertices[0]).unwrap()).collect::<Vec<_>>()
        };
        assert_eq!(sections(1), [Section::Sealed; 2]);
        assert!(
            matches!(sections(2)[..], [a, b] if a != b && a != Section::FIRST && b != Section::FIRST)
        );
    });
}

#[test]
fn a_path_for_hundreds_of_branches_or_detours_is_found_at_the_first_try() {
    const SIDE: u32 = 60;
    let cells = (0..SIDE - 1).flat_map(|y| (0..SIDE - 1).map(move |x| y * SIDE + x));
    let pairs = cells.flat_map(|at| [1, SIDE, SIDE + 1].map(|step| (at, at + step)));
    let graph = &dg_graph::Graph::from_pairs((SIDE * SIDE) as usize, pairs).unwrap();
    let sizes = &Table::filled(graph.vertex_count(), 0.5);
    for (field, seed) in ["min_detours", "min_branches"].into_iter().cycle().zip(0..10) {
        let spec = serde_json::from_value(json!({"topology": {field: 300}})).unwrap();
        let (stream, mut tries) = (&mut Seed::from(seed).stream("test"), 0);
        let count = &mut || {
            tries += 1;
            Ok(())
        };
        plan(Buildable { graph, sizes }, &Requirements::of(&spec), stream, count).unwrap();
        assert_eq!(tries, 1, "{field}, seed {seed}");
    }
}

#[test]
fn girth_lengthens_detours() {
    for_each_plan(GRID, 3, json!({"min_detours": 1, "min_girth": 10}), |_, _, graph| {
        assert!(dg_graph::girth(graph) >= Some(10));
    });
}

#[test]
fn a_failure_names_the_requirement_and_the_best_reached() {
    let grid = Drawing::parse(GRID).unwrap();
    let missed = |topology| try_plan(&grid, 1, &topology, 0).err();
    assert_eq!(missed(json!({"min_hub_degree": 5})), Some(Requirement::Hub.missed(5, 4).into()));
    let line = Drawing::parse("a-b-c-d").unwrap();
    let missed = |topology| try_plan(&line, 1, &topology, 0).err();
    assert_eq!(missed(json!({"min_routes": 2})), Some(Requirement::Routes.missed(2, 1).into()));
    assert_eq!(missed(json!({"min_ring": 3})), Some(Requirement::Ring.missed(3, 0).into()));
}
