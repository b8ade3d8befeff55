use std::f64::consts::PI;

use dg_graph::{Graph, algebraic_connectivity};
use nalgebra::DMatrix;
use proptest::prelude::*;

use crate::oracles::*;

#[track_caller]
fn check(graph: &Graph, expected: f64) {
    let found = algebraic_connectivity(graph);
    assert!((found - expected).abs() <= 1e-6 * expected, "found {found}, expected {expected}");
}

/// `4 sin²(π / 2n)`, the value for a path of `n` vertices.
fn of_path(count: u32) -> f64 {
    let chord = 2.0 * libm::sin(PI / f64::from(2 * count));
    chord * chord
}

fn spider(legs: impl Iterator<Item = u32>) -> Graph {
    let mut edges = Vec::new();
    for length in legs {
        let first = edges.len() as u32 + 1;
        edges.push((0, first));
        edges.extend((first + 1..first + length).map(|v| (v - 1, v)));
    }
    Graph::from_pairs(edges.len() + 1, edges).unwrap()
}

#[test]
fn tiny_values_keep_their_relative_accuracy() {
    for count in [2, 3, 5_000, 200_000] {
        check(&grid(count, 1), of_path(count));
    }
    check(&ring(5_000), of_path(2_500));
    check(&grid(2_000, 5), of_path(2_000));
}

#[test]
fn close_and_equal_values_are_told_apart() {
    check(&grid(70, 70), of_path(70));
    check(&grid(70, 71), of_path(71));
    // The two longest legs swing against each other as one path, and the hub stays still.
    check(&spider((70..=120).chain([120])), of_path(241));
    check(&spider([1; 5_000].into_iter()), 1.0);
}

#[test]
fn a_dense_cluster_of_values_is_resolved() {
    check(&wheel(2_000), 1.0 + of_path(1_000));
}

#[test]
fn a_graph_far_from_planar_is_no_obstacle() {
    let edges = (0..1 << 11).flat_map(|v| (0..11).map(move |bit| (v, v ^ 1 << bit)));
    check(&Graph::from_pairs(1 << 11, edges.filter(|(a, b)| a < b)).unwrap(), 2.0);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn matches_a_dense_solver(graph in prop_oneof![graphs(12, 5), connected(50, 4), connected(40, 150)]) {
        let mut laplacian = DMatrix::<f64>::zeros(graph.vertex_count(), graph.vertex_count());
        for (from, step) in arcs(&graph) {
            laplacian[(from.index(), from.index())] += 1.0;
            laplacian[(from.index(), step.to.index())] -= 1.0;
        }
        let mut values = laplacian.symmetric_eigenvalues().as_slice().to_vec();
        values.sort_by(f64::total_cmp);
        check(&graph, if values[1] < 1e-9 { 0.0 } else { values[1] });
    }
}
