//! Embeddings against Euler's formula, refusals against forbidden minors, and blocks against cuts.

use std::collections::{BTreeMap, BTreeSet};

use dg_graph::{
    EdgeId, Embedding, Graph, VertexId, blocks, components, edges_that_must_cross, planar_embedding,
};
use proptest::prelude::*;

type Pairs = Vec<(u32, u32)>;

/// Checks that the embedding has the graph's steps, and as many faces as a drawing in the plane.
fn assert_plane(graph: &Graph, embedding: &Embedding) {
    let mut ends = vec![Vec::new(); graph.edge_count()];
    for vertex in graph.vertices() {
        let around = embedding.around(vertex);
        let mut sorted = around.to_vec();
        sorted.sort();
        assert_eq!(sorted, graph.steps(vertex));
        let neighbours: BTreeSet<_> = around.iter().map(|step| step.to).collect();
        assert_eq!(around.chunk_by(|a, b| a.to == b.to).count(), neighbours.len());
        for (place, step) in around.iter().enumerate() {
            ends[step.edge.index()].push((vertex, place));
        }
    }
    let mut untraced: BTreeSet<_> = ends.iter().flatten().copied().collect();
    let mut faces = graph.vertices().filter(|&vertex| graph.degree(vertex) == 0).count();
    while let Some(&(mut end)) = untraced.first() {
        faces += 1;
        while untraced.remove(&end) {
            let both = &ends[embedding.around(end.0)[end.1].edge.index()];
            let (vertex, place) = both[usize::from(both[0] == end)];
            end = (vertex, (place + 1) % graph.degree(vertex));
        }
    }
    let parts = components(graph, |_, _| true).count();
    assert_eq!(graph.vertex_count() + faces, graph.edge_count() + 2 * parts);
}

/// Whether contractions lead to a graph that holds K5 or K3,3 (Wagner's theorem).
fn has_forbidden_minor(pairs: &[(u32, u32)], known: &mut BTreeMap<Pairs, bool>) -> bool {
    let simple = pairs.iter().filter(|(a, b)| a != b).map(|&(a, b)| (a.min(b), a.max(b)));
    let edges: Pairs = simple.collect::<BTreeSet<_>>().into_iter().collect();
    if edges.len() < 9 {
        return false;
    }
    if let Some(&answer) = known.get(&edges) {
        return answer;
    }
    let mut neighbours = [0u32; 9];
    for &(a, b) in &edges {
        neighbours[a as usize] |= 1 << b;
        neighbours[b as usize] |= 1 << a;
    }
    let members = |set: u32| (0..9).filter(move |v| set >> v & 1 == 1);
    let is_forbidden = |set: u32| match set.count_ones() {
        3 => members(set).fold(!0, |shared, v| shared & neighbours[v]).count_ones() >= 3,
        5 => members(set).all(|v| (neighbours[v] & set).count_ones() == 4),
        _ => false,
    };
    let answer = (0..512).any(is_forbidden)
        || edges.iter().any(|&(kept, gone)| {
            let merge = |v| if v == gone { kept } else { v };
            let merged: Pairs = edges.iter().map(|&(a, b)| (merge(a), merge(b))).collect();
            has_forbidden_minor(&merged, known)
        });
    known.insert(edges, answer);
    answer
}

/// A lattice with a diagonal in each square.
fn lattice(side: u32) -> Pairs {
    let mut pairs = Vec::new();
    for v in 0..side * side {
        let (right, down) = (v % side + 1 < side, v / side + 1 < side);
        pairs.extend(right.then_some((v, v + 1)));
        pairs.extend(down.then_some((v, v + side)));
        pairs.extend((right && down).then_some((v, v + side + 1)));
    }
    pairs
}

fn is_planar_without(count: usize, pairs: &Pairs, is_gone: impl Fn(EdgeId) -> bool) -> bool {
    let kept = (0..).zip(pairs).filter(|&(id, _)| !is_gone(EdgeId(id))).map(|(_, &pair)| pair);
    planar_embedding(&Graph::from_pairs(count, kept).unwrap()).is_some()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(17),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_small_graph_is_drawn_or_has_a_forbidden_minor(
        pairs in prop::collection::vec((0..9u32, 0..9u32), 0..32),
    ) {
        let graph = Graph::from_pairs(9, pairs.clone()).unwrap();
        match planar_embedding(&graph) {
            Some(embedding) => assert_plane(&graph, &embedding),
            None => assert!(has_forbidden_minor(&pairs, &mut BTreeMap::new())),
        }
    }

    #[test]
    fn any_part_of_a_lattice_is_drawn(
        pairs in Just(lattice(7)).prop_shuffle(),
        names in Just((0..49).collect::<Vec<u32>>()).prop_shuffle(),
        kept in 40..130usize,
    ) {
        let renamed = pairs.iter().map(|&(a, b)| (names[a as usize], names[b as usize]));
        let graph = Graph::from_pairs(49, renamed.cycle().take(kept)).unwrap();
        assert_plane(&graph, &planar_embedding(&graph).unwrap());
    }

    #[test]
    fn no_edge_that_must_cross_can_be_put_back(
        pairs in prop::collection::vec((0..14u32, 0..14u32), 15..40),
    ) {
        let found = edges_that_must_cross(&Graph::from_pairs(14, pairs.clone()).unwrap());
        assert!(is_planar_without(14, &pairs, |edge| found.contains(&edge)));
        for &back in &found {
            assert!(!is_planar_without(14, &pairs, |edge| edge != back && found.contains(&edge)));
        }
        let one_is_enough = |only| is_planar_without(14, &pairs, |edge| edge.0 == only);
        assert_eq!(found.len() <= 1, (0..40).any(one_is_enough));
    }

    #[test]
    fn edges_share_a_block_if_no_vertex_parts_them(
        pairs in prop::collection::vec((0..8u32, 0..8u32), 0..13),
    ) {
        // With a vertex in the middle of each edge, edges can be asked what vertices can.
        let halves = (8..).zip(&pairs).flat_map(|(middle, &(a, b))| [(a, middle), (middle, b)]);
        let split = Graph::from_pairs(8 + pairs.len(), halves).unwrap();
        let without: Vec<_> =
            (0..8).map(|cut| components(&split, |_, step| step.to != VertexId(cut))).collect();
        let graph = Graph::from_pairs(8, pairs).unwrap();
        let found = blocks(&graph);
        for (a, b) in graph.edges().flat_map(|a| graph.edges().map(move |b| (a, b))) {
            let together =
                without.iter().all(|parts| parts.of(VertexId(8 + a.0)) == parts.of(VertexId(8 + b.0)));
            assert_eq!(found.of(a) == found.of(b), together);
        }
        let labels: BTreeSet<_> = graph.edges().map(|edge| found.of(edge).unwrap()).collect();
        assert!(labels.into_iter().eq(0..found.count() as u32));
    }
}

#[test]
fn a_deep_search_needs_no_deep_stack() {
    let ring = Graph::from_pairs(100_000, (0..100_000).map(|v| (v, (v + 1) % 100_000))).unwrap();
    assert_eq!(planar_embedding(&ring).unwrap().around(VertexId(99_999)).len(), 2);
    assert_eq!(blocks(&ring).count(), 1);
}

#[test]
fn unknown_ids_have_no_steps_and_no_block() {
    let empty = Graph::from_pairs(0, []).unwrap();
    let embedding = planar_embedding(&empty).unwrap();
    assert_eq!(embedding.around(VertexId(0)), []);
    assert_eq!(embedding.around(VertexId(u32::MAX)), []);
    assert_eq!(blocks(&empty).of(EdgeId(0)), None);
}

#[test]
fn leaps_across_a_lattice_are_blamed_though_they_come_first() {
    let pairs = [(13, 130), (22, 121), (40, 100)].into_iter().chain(lattice(12));
    let found = edges_that_must_cross(&Graph::from_pairs(144, pairs).unwrap());
    assert_eq!(found, [0, 1, 2].map(EdgeId));
}

#[test]
fn a_large_tangle_is_made_planar() {
    let scattered = |n: u32| n.wrapping_mul(n).wrapping_mul(2_654_435_761) >> 8;
    let tree = (1..5000).map(|v| (v, v - 1 - scattered(v) % v.min(3)));
    let leaps = (1..1002).map(|n| (scattered(n) % 5000, scattered(n + 7000) % 5000));
    let pairs: Pairs = tree.chain(leaps).collect();
    let found = edges_that_must_cross(&Graph::from_pairs(5000, pairs.clone()).unwrap());
    assert!(found.len() < 1000);
    assert!(is_planar_without(5000, &pairs, |edge| found.binary_search(&edge).is_ok()));
}
