use crate::{EdgeId, GraphError, VertexId, ids};

/// One way out of a vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    /// The edge taken.
    pub edge: EdgeId,
    /// The vertex arrived at.
    pub to: VertexId,
}

/// No vertex, edge, label or distance has this number, so dense tables can use it for "none".
pub(crate) const NONE: u32 = u32::MAX;

impl Step {
    /// The way back from a search's source.
    pub(crate) const NOWHERE: Self = Self { edge: EdgeId(NONE), to: VertexId(NONE) };

    /// The step that undoes this one, which was taken from `from`.
    #[inline]
    pub(crate) fn back_to(self, from: VertexId) -> Self {
        Self { edge: self.edge, to: from }
    }
}

/// An immutable undirected graph that may have parallel edges and self-loops.
///
/// All steps lie in one array, grouped by vertex, so building takes O(V + E) time and three blocks
/// of memory.
///
/// ```
/// use dg_graph::{EdgeId, Graph, Step, VertexId};
///
/// let (hall, vault) = (VertexId(0), VertexId(1));
/// let graph = Graph::new(2, [(hall, vault), (vault, hall)])?;
/// assert_eq!(graph.degree(hall), 2);
/// assert_eq!(graph.steps(hall)[1], Step { edge: EdgeId(1), to: vault });
/// # Ok::<(), dg_graph::GraphError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// The steps of vertex `v` are `steps[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    steps: Vec<Step>,
    ends: Vec<(VertexId, VertexId)>,
}

impl Graph {
    /// The most vertices, and the most edges, that a graph may have.
    pub const MAX_SIZE: usize = ids::MAX_SIZE;

    /// Builds a graph from the two ends of each edge.
    ///
    /// # Errors
    /// If an edge ends outside the graph, or the graph exceeds [`Self::MAX_SIZE`].
    pub fn new(
        vertex_count: usize,
        edges: impl IntoIterator<Item = (VertexId, VertexId)>,
    ) -> Result<Self, GraphError> {
        let ends: Vec<_> = edges.into_iter().take(Self::MAX_SIZE + 1).collect();
        if vertex_count.max(ends.len()) > Self::MAX_SIZE {
            return Err(GraphError::TooLarge);
        }
        for (edge, &(a, b)) in (0..).map(EdgeId).zip(&ends) {
            let vertex = a.max(b);
            if vertex.index() >= vertex_count {
                return Err(GraphError::UnknownVertex { edge, vertex, vertex_count });
            }
        }
        Ok(Self::from_valid_ends(vertex_count, ends))
    }

    /// Like [`Self::new`], from plain numbers.
    pub fn from_pairs(
        vertex_count: usize,
        edges: impl IntoIterator<Item = (u32, u32)>,
    ) -> Result<Self, GraphError> {
        Self::new(vertex_count, edges.into_iter().map(|(a, b)| (VertexId(a), VertexId(b))))
    }

    pub(crate) fn from_valid_ends(vertex_count: usize, ends: Vec<(VertexId, VertexId)>) -> Self {
        let mut starts = vec![0; vertex_count + 1];
        for &(a, b) in &ends {
            starts[a.index()] += 1;
            starts[b.index()] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Each entry now marks the end of its group. Filling backwards moves it to the start.
        let mut steps = vec![Step::NOWHERE; 2 * ends.len()];
        for (edge, &(a, b)) in ends.iter().enumerate().rev() {
            for (from, to) in [(a, b), (b, a)] {
                starts[from.index()] -= 1;
                steps[starts[from.index()] as usize] = Step { edge: EdgeId(edge as u32), to };
            }
        }
        Self { starts, steps, ends }
    }

    /// How many vertices there are.
    #[inline]
    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many edges there are. Parallel edges count apart.
    #[inline]
    pub fn edge_count(&self) -> usize {
        self.ends.len()
    }

    /// Every vertex, in ascending order.
    pub fn vertices(
        &self,
    ) -> impl DoubleEndedIterator<Item = VertexId> + ExactSizeIterator + Clone + use<> {
        (0..self.vertex_count() as u32).map(VertexId)
    }

    /// Every edge, in ascending order.
    pub fn edges(
        &self,
    ) -> impl DoubleEndedIterator<Item = EdgeId> + ExactSizeIterator + Clone + use<> {
        (0..self.edge_count() as u32).map(EdgeId)
    }

    /// The ends of an edge as they were given, or `None` for an unknown edge.
    #[inline]
    pub fn ends(&self, edge: EdgeId) -> Option<(VertexId, VertexId)> {
        self.ends.get(edge.index()).copied()
    }

    /// The ways out of a vertex, in edge order. A self-loop appears twice, and an unknown vertex
    /// has none.
    #[inline]
    pub fn steps(&self, vertex: VertexId) -> &[Step] {
        if !self.contains(vertex) {
            return &[];
        }
        &self.steps[self.starts[vertex.index()] as usize..self.starts[vertex.index() + 1] as usize]
    }

    /// How many edge ends meet at a vertex. A self-loop counts twice.
    #[inline]
    pub fn degree(&self, vertex: VertexId) -> usize {
        self.steps(vertex).len()
    }

    #[inline]
    pub(crate) fn contains(&self, vertex: VertexId) -> bool {
        vertex.index() < self.vertex_count()
    }
}
