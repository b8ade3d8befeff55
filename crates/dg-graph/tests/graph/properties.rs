use std::fmt::Debug;

use dg_graph::*;
use proptest::prelude::*;

use crate::oracles::*;

const S: VertexId = VertexId(0);
const T: VertexId = VertexId(1);

fn check_tree<D: Copy + Default + Debug + Into<f64>>(
    graph: &Graph,
    tree: &Tree<D>,
    cost: impl Fn(VertexId, Step) -> f64,
) {
    let expected = relax(graph, &[S, T], &cost);
    for vertex in graph.vertices() {
        let distance = Some(expected[vertex.index()]).filter(|d| d.is_finite());
        assert_eq!(tree.distance(vertex).map(Into::into), distance);
        let path = tree.path_to(vertex).inspect(|path| {
            assert!(path.vertices[0] <= T && path.vertices.last() == Some(&vertex));
            let place = |v| tree.order().iter().position(|other| other == v).unwrap();
            assert!(path.vertices.iter().map(place).is_sorted());
        });
        let total = path.map(|path| walk(graph, &path).iter().map(|&(v, s)| cost(v, s)).sum());
        assert_eq!(total, distance);
    }
    assert_eq!(tree.order().len(), expected.iter().filter(|d| d.is_finite()).count());
    assert!(tree.order().iter().map(|v| expected[v.index()]).is_sorted());
}

fn check_disjoint(graph: &Graph, paths: &[Path], open: impl Fn(VertexId, Step) -> bool) {
    for path in paths {
        assert_eq!((path.vertices[0], path.vertices.last()), (S, Some(&T)));
        assert_eq!(distinct(&path.vertices), path.vertices.len());
        assert!(walk(graph, path).iter().all(|&(from, step)| open(from, step)));
    }
    let edges = paths.iter().flat_map(|path| &path.edges);
    assert_eq!(distinct(edges.clone()), edges.count());
    assert!(paths.is_sorted_by_key(|path| path.edges.len()));
}

fn is_parted(graph: &Graph, open: impl Fn(VertexId, Step) -> bool) -> bool {
    relax(graph, &[S], |from, step| cost_if(open(from, step), 0.0))[T.index()].is_infinite()
}

fn any_graph() -> impl Strategy<Value = Graph> {
    prop_oneof![graphs(10, 4), graphs(30, 2), connected(40, 8)]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn steps_are_the_edges_in_order(graph in any_graph()) {
        for vertex in graph.vertices() {
            let steps: Vec<_> = arcs(&graph).filter(|arc| arc.0 == vertex).map(|arc| arc.1).collect();
            assert_eq!(graph.steps(vertex), steps);
        }
    }

    #[test]
    fn searches_match_relaxation(graph in any_graph(), shut: [u64; 2], rooms: u64) {
        let open = filter(shut);
        let tree = breadth_first(&graph, [S, T, S], open);
        check_tree(&graph, &tree, |v, step| cost_if(open(v, step), 1.0));

        let tree = hops(&graph, [S, T, S], |v| has(rooms, v), open);
        check_tree(&graph, &tree, |v, step| cost_if(open(v, step), has(rooms, step.to).into()));

        let length = |edge: EdgeId| (rooms.rotate_left(3 * edge.0) % 8) as f64 / 4.0;
        let tree = distances(&graph, [S, T, S], length, open).unwrap();
        check_tree(&graph, &tree, |v, step| cost_if(open(v, step), length(step.edge)));
    }

    #[test]
    fn components_match_union_find(graph in any_graph(), shut: [u64; 2]) {
        let open = filter(shut);
        let found = components(&graph, open);
        let sets = partition(&graph, |edge, a, b| {
            open(a, Step { edge, to: b }) && open(b, Step { edge, to: a })
        });
        assert_eq!(found.count(), distinct(&sets));
        assert_eq!(found.count(), distinct(found.labels()));
        assert_eq!(found.count(), distinct(found.labels().iter().zip(&sets)));
    }

    #[test]
    fn cuts_match_removal(graph in any_graph()) {
        let whole = distinct(partition(&graph, |_, _, _| true));
        let bridges = graph.edges().filter(|&gone| {
            distinct(partition(&graph, |edge, _, _| edge != gone)) > whole
        });
        let articulations = graph.vertices().filter(|&gone| {
            distinct(partition(&graph, |_, a, b| a != gone && b != gone)) > whole + 1
        });
        let found = cuts(&graph);
        assert_eq!(found.bridges, bridges.collect::<Vec<_>>());
        assert_eq!(found.articulations, articulations.collect::<Vec<_>>());
    }

    #[test]
    fn diameter_matches_all_pairs(graph in any_graph(), sets: [u64; 2]) {
        let counts = |vertex| has(sets[0] | sets[1], vertex);
        let farthest = graph.vertices().filter(|&v| counts(v)).flat_map(|source| {
            let all = relax(&graph, &[source], |_, step| counts(step.to).into());
            all.into_iter().filter(|distance| distance.is_finite())
        });
        assert_eq!(f64::from(diameter(&graph, counts)), farthest.fold(0.0, f64::max));
    }

    #[test]
    fn girth_matches_the_way_round_each_edge(graph in any_graph(), bound in 0..9u32) {
        let round = |(from, gone): (VertexId, Step)| {
            relax(&graph, &[from], |_, step| cost_if(step.edge != gone.edge, 1.0))[gone.to.index()]
        };
        let lengths = arcs(&graph).step_by(2).map(round).filter(|d| d.is_finite());
        let expected = lengths.map(|d| d as u32 + 1).min();
        assert_eq!(girth(&graph), expected);
        assert_eq!(loops(&graph) == 0, expected.is_none());

        let length = cycle_shorter_than(&graph, bound).map(|cycle| {
            let length = walk(&graph, &cycle).len();
            assert_eq!(cycle.vertices.first(), cycle.vertices.last());
            assert_eq!((distinct(&cycle.vertices), distinct(&cycle.edges)), (length, length));
            length as u32
        });
        assert_eq!(length, expected.filter(|&girth| girth < bound));
    }

    #[test]
    fn side_parts_match_union_find(graph in any_graph(), set: u64) {
        let path: Vec<_> = graph.vertices().filter(|&v| has(set, v)).collect();
        let sets = partition(&graph, |_, a, b| !has(set, a) && !has(set, b));
        let parts = side_parts(&graph, &path);
        assert_eq!(parts.len() + path.len(), distinct(&sets));
        for part in parts {
            let inside = |v: &VertexId| sets[v.index()] == sets[part.vertices[0].index()];
            assert_eq!(part.vertices, graph.vertices().filter(inside).collect::<Vec<_>>());
            assert_eq!(part.ties, arcs(&graph).filter(|(v, s)| inside(v) && !inside(&s.to)).count());
        }
    }

    /// Disjoint paths and a cut of the same size prove each other the best.
    #[test]
    fn routes_and_their_cut_agree(graph in any_graph(), shut: [u64; 2], limit in 0..4usize) {
        let open = filter(shut);
        let all = edge_disjoint_paths(&graph, S, T, usize::MAX, open);
        check_disjoint(&graph, &all.paths, open);
        let cut = all.cut.unwrap();
        assert_eq!(cut.len(), all.paths.len());
        assert!(is_parted(&graph, |v, step| open(v, step) && !cut.contains(&step.edge)));

        let some = edge_disjoint_paths(&graph, S, T, limit, open);
        check_disjoint(&graph, &some.paths, open);
        assert_eq!(some.paths.len(), limit.min(cut.len()));
        assert_eq!(some.cut.is_some(), cut.len() < limit);

        let one = edge_disjoint_paths(&graph, S, T, 1, open).paths.pop();
        let fewest = breadth_first(&graph, [S], open).distance(T);
        assert_eq!(one.map(|path| path.edges.len() as u32), fewest);
    }

    #[test]
    fn vertex_disjoint_paths_match_the_least_separator(graph in graphs(9, 4), shut: [u64; 2]) {
        let open = filter(shut);
        let paths = vertex_disjoint_paths(&graph, S, T, usize::MAX, open);
        check_disjoint(&graph, &paths, open);
        let inner = paths.iter().flat_map(|path| &path.vertices).filter(|&&v| v > T);
        assert_eq!(distinct(inner.clone()), inner.count());

        let direct = |from, step: Step| (from, step.to) == (S, T);
        let separators = (0..1u64 << graph.vertex_count()).step_by(4).filter(|&gone| {
            is_parted(&graph, |v, step| open(v, step) && !direct(v, step) && !has(gone, step.to))
        });
        let least = separators.map(u64::count_ones).min().unwrap() as usize;
        let direct = arcs(&graph).filter(|&(v, step)| open(v, step) && direct(v, step)).count();
        assert_eq!(paths.len(), least + direct);
        assert_eq!(vertex_disjoint_paths(&graph, S, T, 2, open).len(), paths.len().min(2));
    }
}
