use crate::{Graph, Path, Step, VertexId, edge_disjoint_paths};

/// Finds as many paths that share only their ends as there are, up to `limit`, shortest first, in
/// O(V + E) time for each.
///
/// Each edge straight from `from` to `to` is a path of its own. A vertex has no paths to itself.
///
/// ```
/// use dg_graph::{Graph, VertexId, vertex_disjoint_paths};
///
/// // Every edge is doubled, but all ways lead through vertex 1.
/// let graph = Graph::from_pairs(3, [(0, 1), (0, 1), (1, 2), (1, 2)])?;
/// let paths = vertex_disjoint_paths(&graph, VertexId(0), VertexId(2), usize::MAX, |_, _| true);
/// assert_eq!(paths.len(), 1);
/// # Ok::<(), dg_graph::GraphError>(())
/// ```
pub fn vertex_disjoint_paths(
    graph: &Graph,
    from: VertexId,
    to: VertexId,
    limit: usize,
    passable: impl Fn(VertexId, Step) -> bool,
) -> Vec<Path> {
    if from == to || !graph.contains(from.max(to)) {
        return Vec::new();
    }
    // Each vertex becomes a one-way edge from its entrance to its exit, which one path can use.
    let entrance = |vertex: VertexId| VertexId(2 * vertex.0);
    let exit = |vertex: VertexId| VertexId(2 * vertex.0 + 1);
    let mut arcs = Vec::with_capacity(graph.vertex_count() + 2 * graph.edge_count());
    let mut originals = Vec::with_capacity(2 * graph.edge_count());
    for vertex in graph.vertices() {
        for &step in graph.steps(vertex).iter().filter(|&&step| passable(vertex, step)) {
            arcs.push((exit(vertex), entrance(step.to)));
            originals.push(step);
        }
    }
    arcs.extend(graph.vertices().map(|vertex| (entrance(vertex), exit(vertex))));
    let split = Graph::from_valid_ends(2 * graph.vertex_count(), arcs);

    let forwards = |tail, step: Step| split.ends(step.edge) == Some((tail, step.to));
    let mut paths = edge_disjoint_paths(&split, exit(from), entrance(to), limit, forwards).paths;
    for path in &mut paths {
        let arcs = std::mem::take(&mut path.edges);
        path.edges.reserve(arcs.len().div_ceil(2));
        path.restart(from);
        path.extend(arcs.iter().filter_map(|arc| originals.get(arc.index()).copied()));
    }
    paths
}
