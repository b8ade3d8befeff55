//! Graphs on which recursion would overflow the stack, and quadratic work would not finish.

use dg_graph::*;

use crate::oracles::{grid, ring, wheel};

const COUNT: u32 = 200_000;

#[test]
fn a_long_path() {
    let graph = grid(COUNT, 1);
    let (first, last) = (VertexId(0), VertexId(COUNT - 1));
    let path = breadth_first(&graph, [first], |_, _| true).path_to(last).unwrap();
    assert!(path.edges.iter().copied().eq(graph.edges()));
    assert_eq!(hops(&graph, [first], |_| false, |_, _| true).distance(last), Some(0));
    let lengths = distances(&graph, [first], |_| 2.0, |_, _| true).unwrap();
    assert_eq!(lengths.distance(last), Some(f64::from(2 * (COUNT - 1))));
    assert_eq!((loops(&graph), girth(&graph), diameter(&graph, |_| true)), (0, None, COUNT - 1));
    assert_eq!(cuts(&graph).bridges, path.edges);
    assert_eq!(cuts(&graph).articulations, path.vertices[1..last.index()]);
    assert!(side_parts(&graph, &[first])[0].is_branch());
    let paths = [path];
    assert_eq!(edge_disjoint_paths(&graph, first, last, 2, |_, _| true).paths, paths);
    assert_eq!(vertex_disjoint_paths(&graph, first, last, 2, |_, _| true), paths);
}

#[test]
fn a_long_ring() {
    assert_eq!(girth(&ring(COUNT)), Some(COUNT));
    assert_eq!(cuts(&ring(COUNT)), Cuts::default());
}

#[test]
fn a_wide_grid() {
    let graph = grid(400, 250);
    assert_eq!((girth(&graph), diameter(&graph, |_| true)), (Some(4), 399 + 249));
}

#[test]
fn a_great_hub() {
    assert_eq!((girth(&wheel(COUNT)), diameter(&wheel(COUNT), |_| true)), (Some(3), 2));
}

#[test]
fn many_components() {
    let graph = Graph::from_pairs(COUNT as usize, (0..COUNT).step_by(2).map(|v| (v, v + 1)));
    assert_eq!(diameter(&graph.unwrap(), |_| true), 1);
}
