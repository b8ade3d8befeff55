//! The part of the graph that a plan has taken so far, and searches through the rest.

use std::ops::Range;

use dg_core::Stream;
use dg_graph::{EdgeId, Graph, Path, Step, VertexId};

use crate::generate::topology::finale::Finale;
use crate::table::Table;

/// The most vertices that the search for a way round one edge looks at.
const BYPASS_BUDGET: usize = 24;

pub(super) struct Taken<'a> {
    pub(super) graph: &'a Graph,
    /// Its rooms take no corridor but those of the routes, and no way round replaces those to its exit.
    pub(super) finale: Option<Finale>,
    vertex_taken: Table<VertexId, bool>,
    edge_taken: Table<EdgeId, bool>,
    /// Scratch space for searches.
    trail: Vec<Visit>,
    seen: Table<VertexId, bool>,
}

/// A vertex that a search has reached.
#[derive(Clone, Copy)]
struct Visit {
    at: VertexId,
    /// The edge by which, and the position in the trail from which. The first visit has none.
    came_by: Option<(EdgeId, usize)>,
    depth: usize,
}

impl<'a> Taken<'a> {
    /// At first, only the rooms of the `finale` are taken.
    pub(super) fn new(graph: &'a Graph, finale: Option<Finale>) -> Taken<'a> {
        let mut taken = Taken {
            graph,
            finale,
            vertex_taken: Table::filled(graph.vertex_count(), false),
            edge_taken: Table::filled(graph.edge_count(), false),
            trail: Vec::new(),
            seen: Table::filled(graph.vertex_count(), false),
        };
        if let Some(Finale { exit, bosses }) = &taken.finale {
            for &room in bosses.iter().chain([exit]) {
                taken.vertex_taken[room] = true;
            }
        }
        taken
    }

    pub(super) fn is_in_finale(&self, vertex: VertexId) -> bool {
        self.finale.as_ref().is_some_and(|finale| finale.holds(vertex))
    }

    /// Whether the last leg of a route may take that step.
    pub(super) fn leads_to_the_exit(&self, from: VertexId, to: VertexId) -> bool {
        match &self.finale {
            Some(finale) => finale.allows(from, to) && (finale.holds(to) || self.is_free(to)),
            None => self.is_free(to),
        }
    }

    pub(super) fn is_free(&self, vertex: VertexId) -> bool {
        !self.vertex_taken[vertex]
    }

    pub(super) fn has(&self, edge: EdgeId) -> bool {
        self.edge_taken[edge]
    }

    pub(super) fn degree(&self, vertex: VertexId) -> usize {
        self.graph.steps(vertex).iter().filter(|step| self.has(step.edge)).count()
    }

    pub(super) fn edges(&self) -> impl Iterator<Item = EdgeId> + '_ {
        self.graph.edges().filter(|&edge| self.has(edge))
    }

    pub(super) fn take(&mut self, path: &Path) {
        self.mark(&path.vertices, &path.edges, true);
    }

    /// Frees the edges of a path, and its vertices at those positions.
    pub(super) fn give_back(&mut self, path: &Path, vertices: Range<usize>) {
        self.mark(&path.vertices[vertices], &path.edges, false);
    }

    fn mark(&mut self, vertices: &[VertexId], edges: &[EdgeId], is_taken: bool) {
        for &vertex in vertices {
            self.vertex_taken[vertex] = is_taken;
        }
        for &edge in edges {
            self.edge_taken[edge] = is_taken;
        }
    }

    /// Gives back the front of a taken path, until at most `length` edges are left.
    pub(super) fn shorten_front(&mut self, path: &mut Path, length: usize) {
        let surplus = path.edges.len().saturating_sub(length);
        self.mark(&path.vertices[..surplus], &path.edges[..surplus], false);
        path.vertices.drain(..surplus);
        path.edges.drain(..surplus);
    }

    /// Like [`lengthen`](Self::lengthen), but first walks on from the path's front.
    pub(super) fn lengthen_anywhere(
        &mut self,
        path: &mut Path,
        length: usize,
        stream: &mut Stream,
    ) {
        path.vertices.reverse();
        path.edges.reverse();
        while path.edges.len() < length {
            let steps = self.graph.steps(path.vertices[path.edges.len()]);
            // Keeping to the edge of the free rooms leaves them in one part.
            let appeal = |step: &Step| match self.free_neighbours(step.to) {
                _ if !self.is_free(step.to) => 0.0,
                0 if path.edges.len() + 1 < length => 1e-6,
                ways => 1.0 / (1 + ways * ways * ways) as f64,
            };
            let Some(step) = stream.weighted(steps.iter().map(appeal)).map(|k| steps[k]) else {
                break;
            };
            self.mark(&[step.to], &[step.edge], true);
            path.vertices.push(step.to);
            path.edges.push(step.edge);
        }
        path.vertices.reverse();
        path.edges.reverse();
        self.lengthen(path, length, stream);
    }

    pub(super) fn free_neighbours(&self, vertex: VertexId) -> usize {
        self.graph.steps(vertex).iter().filter(|step| self.is_free(step.to)).count()
    }

    /// The shortest way from `from` over free edges and through free vertices to a vertex that
    /// `is_goal` accepts, given the way's length. It gives up after `budget` vertices.
    pub(super) fn search(
        &mut self,
        from: VertexId,
        budget: usize,
        mut is_goal: impl FnMut(VertexId, usize) -> bool,
    ) -> Option<Path> {
        self.trail.push(Visit { at: from, came_by: None, depth: 0 });
        self.seen[from] = true;
        let mut done = 0;
        let mut found = false;
        while !found && done < self.trail.len().min(budget) {
            let Visit { at, depth, .. } = self.trail[done];
            for &step in self.graph.steps(at) {
                if self.edge_taken[step.edge] || self.seen[step.to] {
                    continue;
                }
                found = is_goal(step.to, depth + 1);
                if found || !self.vertex_taken[step.to] {
                    self.seen[step.to] = true;
                    let came_by = Some((step.edge, done));
                    self.trail.push(Visit { at: step.to, came_by, depth: depth + 1 });
                }
                if found {
                    break;
                }
            }
            done += 1;
        }
        let path = found.then(|| self.retrace());
        for visit in self.trail.drain(..) {
            self.seen[visit.at] = false;
        }
        path
    }

    /// Replaces edges of a taken path by longer ways round, until it has `length` edges or no way
    /// is left. Returns whether it got there.
    pub(super) fn lengthen(&mut self, path: &mut Path, length: usize, stream: &mut Stream) -> bool {
        while path.edges.len() < length {
            let mut order: Vec<usize> = (0..path.edges.len()).collect();
            stream.shuffle(&mut order);
            let mut bypasses = vec![None; order.len()];
            let mut reached = path.edges.len();
            for position in order {
                let (from, to) = (path.vertices[position], path.vertices[position + 1]);
                let is_end = |vertex, length| vertex == to && length > 1;
                let is_the_last_hop = self.is_in_finale(from) && self.is_in_finale(to);
                if reached < length
                    && !is_the_last_hop
                    && let Some(bypass) = self.search(from, BYPASS_BUDGET, is_end)
                {
                    self.take(&bypass);
                    self.edge_taken[path.edges[position]] = false;
                    reached += bypass.edges.len() - 1;
                    bypasses[position] = Some(bypass);
                }
            }
            if reached == path.edges.len() {
                return false;
            }
            *path = spliced(path, bypasses);
        }
        true
    }

    /// The way to the latest entry of the trail.
    fn retrace(&self) -> Path {
        let mut visit = self.trail[self.trail.len() - 1];
        let mut vertices = Vec::with_capacity(visit.depth + 1);
        let mut edges = Vec::with_capacity(visit.depth);
        vertices.push(visit.at);
        while let Some((edge, before)) = visit.came_by {
            visit = self.trail[before];
            edges.push(edge);
            vertices.push(visit.at);
        }
        vertices.reverse();
        edges.reverse();
        Path { vertices, edges }
    }
}

fn spliced(path: &Path, bypasses: Vec<Option<Path>>) -> Path {
    let mut longer = Path { vertices: vec![path.vertices[0]], edges: Vec::new() };
    for (position, bypass) in bypasses.into_iter().enumerate() {
        let (source, stretch) = match &bypass {
            Some(bypass) => (bypass, 0..bypass.edges.len()),
            None => (path, position..position + 1),
        };
        longer.vertices.extend(&source.vertices[stretch.start + 1..=stretch.end]);
        longer.edges.extend(&source.edges[stretch]);
    }
    longer
}
