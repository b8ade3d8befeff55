use crate::{Graph, Step, Tree, VertexId};

/// Finds the fewest edges from any of the sources to each vertex, in O(V + E) time.
///
/// ```
/// use dg_graph::{Graph, VertexId, breadth_first};
///
/// let ring = Graph::from_pairs(4, [(0, 1), (1, 2), (2, 3), (3, 0)])?;
/// let one_way = breadth_first(&ring, [VertexId(0)], |from, step| step.edge.0 == from.0);
/// assert_eq!(one_way.distance(VertexId(3)), Some(3));
/// # Ok::<(), dg_graph::GraphError>(())
/// ```
pub fn breadth_first(
    graph: &Graph,
    sources: impl IntoIterator<Item = VertexId>,
    passable: impl Fn(VertexId, Step) -> bool,
) -> Tree {
    let mut tree = Tree::new(graph);
    tree.restart(sources);
    let mut done = 0;
    while let Some((from, distance)) = tree.visited(done) {
        done += 1;
        for &step in graph.steps(from) {
            if tree.is_new(step.to) && passable(from, step) {
                tree.visit(step.to, distance + 1, step.back_to(from));
            }
        }
    }
    tree
}
