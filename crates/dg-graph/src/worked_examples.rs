//! Small graphs whose answers can be checked by eye.

use crate::ascii::{Drawing, DrawingError};
use crate::*;

fn draw(text: &str) -> Drawing {
    Drawing::parse(text).unwrap()
}

fn ends(drawing: &Drawing) -> (VertexId, VertexId) {
    (drawing.vertex('s').unwrap(), drawing.vertex('t').unwrap())
}

fn routes(drawing: &Drawing) -> Routes {
    let (s, t) = ends(drawing);
    edge_disjoint_paths(&drawing.graph, s, t, usize::MAX, |_, _| true)
}

fn spell(drawing: &Drawing, paths: &[Path]) -> Vec<String> {
    paths.iter().map(|path| drawing.spell(&path.vertices)).collect()
}

#[test]
fn a_t_of_three_rooms_has_no_loop() {
    let tee = draw(
        r"
        a-j-b
          |
          c",
    );
    assert_eq!(loops(&tee.graph), 0);
    assert_eq!(girth(&tee.graph), None);
    assert_eq!(diameter(&tee.graph, |vertex| Some(vertex) != tee.vertex('j')), 1);
    assert_eq!(cuts(&tee.graph).bridges.len(), 3);
    assert_eq!(tee.spell(&cuts(&tee.graph).articulations), "j");
}

#[test]
fn a_ring_beside_the_way_is_a_loop_but_not_a_route() {
    let ring = draw(
        r"
        b---c
         \ /
        s-a-t",
    );
    assert_eq!(loops(&ring.graph), 1);
    assert_eq!(girth(&ring.graph), Some(3));
    assert_eq!(spell(&ring, &routes(&ring).paths), ["sat"]);
    assert_eq!(routes(&ring).cut, Some(vec![ring.edge('s', 'a').unwrap()]));
}

#[test]
fn two_ways_round_are_two_routes() {
    let square = draw(
        r"
        s-a
        | |
        b-t",
    );
    assert_eq!(loops(&square.graph), 1);
    assert_eq!(spell(&square, &routes(&square).paths), ["sat", "sbt"]);
    assert_eq!(cuts(&square.graph), Cuts::default());
}

#[test]
fn a_shortest_path_that_blocks_both_routes_is_undone() {
    let trap = draw(
        r"
        s-a-c-d
        | |   |
        e |   g
        | |   |
        f-b---t",
    );
    let (s, t) = ends(&trap);
    assert_eq!(spell(&trap, &routes(&trap).paths), ["sefbt", "sacdgt"]);
    assert_eq!(vertex_disjoint_paths(&trap.graph, s, t, 9, |_, _| true), routes(&trap).paths);
    let one = edge_disjoint_paths(&trap.graph, s, t, 1, |_, _| true);
    assert_eq!((spell(&trap, &one.paths), one.cut), (vec!["sabt".into()], None));
}

#[test]
fn doubled_edges_are_two_routes_through_one_room() {
    let doubled = draw("s=a==t");
    let (s, t) = ends(&doubled);
    assert_eq!(girth(&doubled.graph), Some(2));
    assert_eq!(routes(&doubled).paths.len(), 2);
    assert_eq!(vertex_disjoint_paths(&doubled.graph, s, t, 9, |_, _| true).len(), 1);
}

#[test]
fn side_parts_are_told_apart_by_their_ties() {
    let map = draw(
        r"
        b-c d-e  z
        |   | |
        s---a-t",
    );
    let parts = side_parts(&map.graph, &routes(&map).paths[0].vertices);
    let found: Vec<_> =
        parts.iter().map(|p| (map.spell(&p.vertices), p.is_branch(), p.is_detour())).collect();
    let expected = [("bc", true, false), ("de", false, true), ("z", false, false)];
    assert_eq!(found, expected.map(|(names, branch, detour)| (names.into(), branch, detour)));
}

#[test]
fn a_slip_in_a_drawing_is_an_error() {
    let error = |text| Drawing::parse(text).unwrap_err();
    assert_eq!(error("a-b-a"), DrawingError::Repeated('a'));
    assert_eq!(error("a-b\n |\nc"), DrawingError::Stray { mark: '|', line: 2, column: 2 });
    assert_eq!(error("a-=b"), DrawingError::Stray { mark: '-', line: 1, column: 2 });
    assert_eq!(error(" a\n/"), DrawingError::Stray { mark: '/', line: 2, column: 1 });
}
