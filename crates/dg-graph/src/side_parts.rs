use crate::{Graph, VertexId, components};

/// A component of what is left when a path's vertices are taken out of a graph.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SidePart {
    /// Its vertices, in ascending order.
    pub vertices: Vec<VertexId>,
    /// How many edges join it to the path: 0 if the path cannot be reached from it.
    pub ties: usize,
}

impl SidePart {
    /// Whether the only way out is the way in.
    pub fn is_branch(&self) -> bool {
        self.ties == 1
    }

    /// Whether it can be entered by one edge and left by another.
    pub fn is_detour(&self) -> bool {
        self.ties >= 2
    }
}

/// Lists the parts that lie off a path, in the order of their lowest vertices, in O(V + E) time.
///
/// ```
/// use dg_graph::{Graph, VertexId, side_parts};
///
/// let graph = Graph::from_pairs(4, [(0, 1), (0, 2), (0, 3), (3, 1)])?;
/// let parts = side_parts(&graph, &[VertexId(0), VertexId(1)]);
/// assert!(parts[0].is_branch() && parts[1].is_detour());
/// # Ok::<(), dg_graph::GraphError>(())
/// ```
pub fn side_parts(graph: &Graph, path: &[VertexId]) -> Vec<SidePart> {
    let mut on_path = vec![false; graph.vertex_count()];
    for vertex in path.iter().filter(|&&vertex| graph.contains(vertex)) {
        on_path[vertex.index()] = true;
    }
    let split = components(graph, |_, step| !on_path[step.to.index()]);
    let mut parts = vec![SidePart::default(); split.count()];
    for vertex in graph.vertices().filter(|vertex| !on_path[vertex.index()]) {
        let part = &mut parts[split.labels()[vertex.index()] as usize];
        part.vertices.push(vertex);
        part.ties += graph.steps(vertex).iter().filter(|step| on_path[step.to.index()]).count();
    }
    parts.retain(|part| !part.vertices.is_empty());
    parts
}
