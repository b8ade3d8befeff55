use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{EdgeId, Graph, GraphError, Step, Tree, VertexId};

/// Finds the least total length from any of the sources to each vertex, by Dijkstra's method in
/// O(V + E log E) time.
///
/// # Errors
/// If the search tries an edge whose length is negative, infinite or not a number.
///
/// ```
/// use dg_graph::{Graph, VertexId, distances};
///
/// let graph = Graph::from_pairs(3, [(0, 2), (0, 1), (1, 2)])?;
/// let lengths = [9.0, 1.5, 2.0];
/// let tree = distances(&graph, [VertexId(0)], |edge| lengths[edge.index()], |_, _| true)?;
/// assert_eq!(tree.distance(VertexId(2)), Some(3.5));
/// # Ok::<(), dg_graph::GraphError>(())
/// ```
pub fn distances(
    graph: &Graph,
    sources: impl IntoIterator<Item = VertexId>,
    length: impl Fn(EdgeId) -> f64,
    passable: impl Fn(VertexId, Step) -> bool,
) -> Result<Tree<f64>, GraphError> {
    let mut tree = Tree::new(graph);
    tree.restart(sources);
    // Floats that are not negative sort as their bits do.
    let mut queue: BinaryHeap<_> = tree.order.drain(..).map(|v| Reverse((0, v))).collect();
    while let Some(Reverse((bits, from))) = queue.pop() {
        let distance = f64::from_bits(bits);
        if tree.distance(from) != Some(distance) {
            continue;
        }
        tree.order.push(from);
        for &step in graph.steps(from).iter().filter(|&&step| passable(from, step)) {
            let length = length(step.edge);
            if !(0.0..f64::INFINITY).contains(&length) {
                return Err(GraphError::BadLength { edge: step.edge, length });
            }
            let total = distance + length;
            if tree.distance(step.to).is_none_or(|known| total < known) {
                tree.reach(step.to, total, step.back_to(from));
                queue.push(Reverse((total.to_bits(), step.to)));
            }
        }
    }
    Ok(tree)
}
