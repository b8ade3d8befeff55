use crate::graph::NONE;
use crate::{Graph, Step, VertexId};

/// The connected parts of a graph, labelled from 0 in the order of their lowest vertices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Components {
    count: usize,
    labels: Vec<u32>,
}

impl Components {
    /// How many components there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The component of a vertex, or `None` for an unknown vertex.
    pub fn of(&self, vertex: VertexId) -> Option<u32> {
        self.labels.get(vertex.index()).copied()
    }

    /// The component of each vertex, by [`VertexId::index`].
    pub fn labels(&self) -> &[u32] {
        &self.labels
    }
}

/// Splits a graph into its connected parts, in O(V + E) time.
///
/// An edge joins its ends only if it is passable both ways, so a blocked vertex is a component of
/// its own.
///
/// ```
/// use dg_graph::{Graph, VertexId, components};
///
/// let graph = Graph::from_pairs(3, [(0, 1), (1, 2)])?;
/// assert_eq!(components(&graph, |_, _| true).count(), 1);
/// assert_eq!(components(&graph, |_, step| step.to != VertexId(1)).count(), 3);
/// # Ok::<(), dg_graph::GraphError>(())
/// ```
pub fn components(graph: &Graph, passable: impl Fn(VertexId, Step) -> bool) -> Components {
    let mut labels = vec![NONE; graph.vertex_count()];
    let mut pending = Vec::with_capacity(graph.vertex_count());
    let mut count = 0;
    for root in graph.vertices() {
        if labels[root.index()] != NONE {
            continue;
        }
        labels[root.index()] = count;
        pending.push(root);
        while let Some(from) = pending.pop() {
            for &step in graph.steps(from) {
                let label = &mut labels[step.to.index()];
                if *label == NONE && passable(from, step) && passable(step.to, step.back_to(from)) {
                    *label = count;
                    pending.push(step.to);
                }
            }
        }
        count += 1;
    }
    Components { count: count as usize, labels }
}

/// Counts independent cycles, `edges - vertices + components`, in O(V + E) time.
///
/// ```
/// use dg_graph::{Graph, loops};
///
/// assert_eq!(loops(&Graph::from_pairs(3, [(0, 1), (1, 2)])?), 0);
/// assert_eq!(loops(&Graph::from_pairs(3, [(0, 1), (1, 2), (2, 0)])?), 1);
/// # Ok::<(), dg_graph::GraphError>(())
/// ```
pub fn loops(graph: &Graph) -> usize {
    graph.edge_count() + components(graph, |_, _| true).count() - graph.vertex_count()
}
