use crate::{Graph, Step, Tree, VertexId};

/// Finds the fewest hops from any of the sources to each vertex, in O(V + E) time.
///
/// A hop is an arrival at a vertex that `counts`. Passing any other vertex is free.
///
/// ```
/// use dg_graph::{Graph, VertexId, hops};
///
/// let graph = Graph::from_pairs(3, [(0, 1), (1, 2)])?;
/// let junction = VertexId(1);
/// let tree = hops(&graph, [VertexId(0)], |vertex| vertex != junction, |_, _| true);
/// assert_eq!(tree.distance(VertexId(2)), Some(1));
/// # Ok::<(), dg_graph::GraphError>(())
/// ```
pub fn hops(
    graph: &Graph,
    sources: impl IntoIterator<Item = VertexId>,
    counts: impl Fn(VertexId) -> bool,
    passable: impl Fn(VertexId, Step) -> bool,
) -> Tree {
    let mut tree = Tree::new(graph);
    tree.restart(sources);
    grow_by_hops(&mut tree, graph, counts, passable);
    tree
}

/// Completes a tree that holds only its sources.
pub(crate) fn grow_by_hops(
    tree: &mut Tree,
    graph: &Graph,
    counts: impl Fn(VertexId) -> bool,
    passable: impl Fn(VertexId, Step) -> bool,
) {
    // Every way into a vertex costs the same, so the first arrival is the best.
    let mut next_level = Vec::with_capacity(graph.vertex_count().min(64));
    let mut done = 0;
    while let Some((from, distance)) = tree.visited(done) {
        for &step in graph.steps(from) {
            if !tree.is_new(step.to) || !passable(from, step) {
                continue;
            }
            if counts(step.to) {
                tree.reach(step.to, distance + 1, step.back_to(from));
                next_level.push(step.to);
            } else {
                tree.visit(step.to, distance, step.back_to(from));
            }
        }
        done += 1;
        if done == tree.order.len() {
            tree.order.append(&mut next_level);
        }
    }
}
