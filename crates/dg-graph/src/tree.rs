use std::iter::successors;

use crate::{Graph, Path, Step, VertexId};

/// What a search found: a shortest way to each vertex that it reached, measured in `D`.
#[derive(Clone, Debug)]
pub struct Tree<D = u32> {
    arrivals: Vec<Option<Arrival<D>>>,
    pub(crate) order: Vec<VertexId>,
}

#[derive(Clone, Copy, Debug)]
struct Arrival<D> {
    distance: D,
    back: Step,
}

impl<D: Copy + Default> Tree<D> {
    /// The distance from the nearest source, or `None` if the vertex was not reached.
    #[inline]
    pub fn distance(&self, vertex: VertexId) -> Option<D> {
        Some(self.arrival(vertex)?.distance)
    }

    /// A shortest path from a source to the vertex, or `None` if it was not reached.
    pub fn path_to(&self, vertex: VertexId) -> Option<Path> {
        self.arrival(vertex)?;
        let steps = successors(self.step_back(vertex), |step| self.step_back(step.to));
        let mut path = Path::with_capacity(steps.clone().count());
        path.restart(vertex);
        path.extend(steps);
        path.reverse();
        Some(path)
    }

    /// The vertices reached, nearest first. Each comes after all others on its path.
    pub fn order(&self) -> &[VertexId] {
        &self.order
    }

    /// The step from a vertex towards its source, or `None` at a source or an unreached vertex.
    #[inline]
    pub fn step_back(&self, vertex: VertexId) -> Option<Step> {
        Some(self.arrival(vertex)?.back).filter(|&back| back != Step::NOWHERE)
    }

    pub(crate) fn new(graph: &Graph) -> Self {
        let count = graph.vertex_count();
        Self { arrivals: vec![None; count], order: Vec::with_capacity(count) }
    }

    /// Starts again from these sources, in time proportional to the last search.
    pub(crate) fn restart(&mut self, sources: impl IntoIterator<Item = VertexId>) {
        for vertex in self.order.drain(..) {
            self.arrivals[vertex.index()] = None;
        }
        for source in sources {
            if self.is_new(source) {
                self.visit(source, D::default(), Step::NOWHERE);
            }
        }
    }

    /// Whether the vertex is in the graph and has not been reached.
    #[inline]
    pub(crate) fn is_new(&self, vertex: VertexId) -> bool {
        matches!(self.arrivals.get(vertex.index()), Some(None))
    }

    /// Records the way to a vertex. The caller must add it to `order` before it finishes.
    #[inline]
    pub(crate) fn reach(&mut self, vertex: VertexId, distance: D, back: Step) {
        self.arrivals[vertex.index()] = Some(Arrival { distance, back });
    }

    #[inline]
    pub(crate) fn visit(&mut self, vertex: VertexId, distance: D, back: Step) {
        self.reach(vertex, distance, back);
        self.order.push(vertex);
    }

    /// The vertex at this place in the order, with its distance.
    #[inline]
    pub(crate) fn visited(&self, place: usize) -> Option<(VertexId, D)> {
        let vertex = *self.order.get(place)?;
        Some((vertex, self.distance(vertex)?))
    }

    #[inline]
    fn arrival(&self, vertex: VertexId) -> Option<Arrival<D>> {
        *self.arrivals.get(vertex.index())?
    }
}
