use dg_graph::*;

use crate::oracles::grid;

#[test]
fn a_bad_graph_is_refused_with_its_cause() {
    let error = Graph::from_pairs(2, [(0, 1), (2, 1)]).unwrap_err();
    assert_eq!(error.to_string(), "edge 1 ends at vertex 2, in a graph of 2 vertices");
    assert_eq!(Graph::new(usize::MAX, []), Err(GraphError::TooLarge));
    assert_eq!(Graph::from_pairs(1, std::iter::repeat((0, 0))), Err(GraphError::TooLarge));
}

#[test]
fn a_bad_length_is_refused() {
    for length in [-1.0, f64::NAN, f64::INFINITY] {
        let result = distances(&grid(2, 1), [VertexId(0)], |_| length, |_, _| true);
        assert!(matches!(result, Err(GraphError::BadLength { edge: EdgeId(0), .. })));
    }
}

#[test]
fn unknown_ids_lead_nowhere() {
    let graph = grid(2, 2);
    assert_eq!(graph.ends(EdgeId(4)), None);
    for unknown in [VertexId(4), VertexId(u32::MAX)] {
        assert_eq!(graph.steps(unknown), []);
        let tree = breadth_first(&graph, [unknown], |_, _| true);
        assert_eq!((tree.order(), tree.path_to(unknown)), (&[][..], None));
        assert_eq!(components(&graph, |_, _| true).of(unknown), None);
        assert_eq!(side_parts(&graph, &[unknown])[0].ties, 0);
        for (from, to) in
            [(unknown, VertexId(0)), (VertexId(0), unknown), (VertexId(0), VertexId(0))]
        {
            assert_eq!(edge_disjoint_paths(&graph, from, to, 9, |_, _| true), Routes::default());
            assert_eq!(vertex_disjoint_paths(&graph, from, to, 9, |_, _| true), []);
        }
    }
}

#[test]
fn graphs_without_edges_measure_nothing() {
    for count in 0..3 {
        let graph = Graph::new(count, []).unwrap();
        assert_eq!(components(&graph, |_, _| true).count(), count);
        assert_eq!((loops(&graph), girth(&graph), diameter(&graph, |_| true)), (0, None, 0));
        assert_eq!(cuts(&graph), Cuts::default());
        assert_eq!(algebraic_connectivity(&graph), 0.0);
    }
}
