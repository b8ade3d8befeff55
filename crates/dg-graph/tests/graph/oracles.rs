//! Random graphs, and slow answers that are plainly right.

use dg_graph::{EdgeId, Graph, Path, Step, VertexId};
use petgraph::unionfind::UnionFind;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Multigraphs from empty to dense, self-loops included.
pub(crate) fn graphs(most_vertices: u32, edges_each: usize) -> impl Strategy<Value = Graph> {
    (2..=most_vertices).prop_flat_map(move |n| {
        vec((0..n, 0..n), 0..=edges_each * n as usize)
            .prop_map(move |pairs| Graph::from_pairs(n as usize, pairs).unwrap())
    })
}

/// Stringy trees with up to `most_extra` more edges, so with long paths and long cycles.
pub(crate) fn connected(most_vertices: u32, most_extra: usize) -> impl Strategy<Value = Graph> {
    (2..=most_vertices, 1..20u32).prop_flat_map(move |(n, reach)| {
        let parts = (vec(1..=reach, n as usize - 1), vec((0..n, 0..n), 0..=most_extra));
        parts.prop_map(move |(backs, extra)| {
            let tree = (1..n).zip(backs).map(|(v, back)| (v, v.saturating_sub(back)));
            Graph::from_pairs(n as usize, tree.chain(extra)).unwrap()
        })
    })
}

pub(crate) fn grid(width: u32, height: u32) -> Graph {
    let count = width * height;
    let across = (0..count).filter(|v| v % width > 0).map(|v| (v - 1, v));
    Graph::from_pairs(count as usize, across.chain((width..count).map(|v| (v - width, v)))).unwrap()
}

pub(crate) fn ring(count: u32) -> Graph {
    Graph::from_pairs(count as usize, (0..count).map(|v| (v, (v + 1) % count))).unwrap()
}

pub(crate) fn wheel(rim: u32) -> Graph {
    let edges = (0..rim).flat_map(|v| [(v, (v + 1) % rim), (v, rim)]);
    Graph::from_pairs(rim as usize + 1, edges).unwrap()
}

pub(crate) fn has(set: u64, vertex: VertexId) -> bool {
    set >> (vertex.0 % 64) & 1 == 1
}

/// A filter that shuts about a quarter of all steps, each direction on its own.
pub(crate) fn filter([a, b]: [u64; 2]) -> impl Fn(VertexId, Step) -> bool + Copy {
    move |from, step| (a | b) >> ((2 * step.edge.0 + u32::from(from < step.to)) % 64) & 1 == 1
}

pub(crate) fn arcs(graph: &Graph) -> impl Iterator<Item = (VertexId, Step)> {
    graph.edges().flat_map(|edge| {
        let (a, b) = graph.ends(edge).unwrap();
        [(a, Step { edge, to: b }), (b, Step { edge, to: a })]
    })
}

/// Relaxes every step until nothing changes. A shut step costs infinity.
pub(crate) fn relax(
    graph: &Graph,
    sources: &[VertexId],
    cost: impl Fn(VertexId, Step) -> f64,
) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; graph.vertex_count()];
    sources.iter().for_each(|source| best[source.index()] = 0.0);
    loop {
        let before = best.clone();
        for (from, step) in arcs(graph) {
            best[step.to.index()] =
                best[step.to.index()].min(best[from.index()] + cost(from, step));
        }
        if best == before {
            return best;
        }
    }
}

pub(crate) fn cost_if(open: bool, cost: f64) -> f64 {
    if open { cost } else { f64::INFINITY }
}

pub(crate) fn partition(
    graph: &Graph,
    keep: impl Fn(EdgeId, VertexId, VertexId) -> bool,
) -> Vec<u32> {
    let mut sets = UnionFind::new(graph.vertex_count());
    for (from, step) in arcs(graph).filter(|&(from, step)| keep(step.edge, from, step.to)) {
        sets.union(from.0, step.to.0);
    }
    sets.into_labeling()
}

pub(crate) fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> usize {
    items.into_iter().collect::<std::collections::BTreeSet<_>>().len()
}

/// The steps of a path, each checked to be one that the graph has.
pub(crate) fn walk(graph: &Graph, path: &Path) -> Vec<(VertexId, Step)> {
    assert_eq!(path.vertices.len(), path.edges.len() + 1);
    let pairs = path.vertices.windows(2).zip(&path.edges);
    pairs
        .map(|(ends, &edge)| (ends[0], Step { edge, to: ends[1] }))
        .inspect(|(from, step)| assert!(graph.steps(*from).contains(step)))
        .collect()
}
