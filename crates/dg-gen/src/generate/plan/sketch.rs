//! The part of the graph that a plan has taken so far, and searches through the rest.

use std::ops::Range;

use dg_core::Stream;
use dg_graph::{EdgeId, Graph, Path, Step, VertexId};

/// The most vertices that the search for a way round one edge looks at.
const BYPASS_BUDGET: usize = 24;

pub(super) struct Sketch<'a> {
    graph: &'a Graph,
    vertex_taken: Vec<bool>,
    edge_taken: Vec<bool>,
    /// Scratch space for searches: a step, the entry that it came from, and its depth.
    trail: Vec<(Step, usize, usize)>,
    seen: Vec<bool>,
}

impl<'a> Sketch<'a> {
    pub(super) fn new(graph: &'a Graph) -> Sketch<'a> {
        Sketch {
            graph,
            vertex_taken: vec![false; graph.vertex_count()],
            edge_taken: vec![false; graph.edge_count()],
            trail: Vec::new(),
            seen: vec![false; graph.vertex_count()],
        }
    }

    pub(super) fn is_free(&self, vertex: VertexId) -> bool {
        !self.vertex_taken[vertex.index()]
    }

    pub(super) fn has(&self, edge: EdgeId) -> bool {
        self.edge_taken[edge.index()]
    }

    pub(super) fn degree(&self, vertex: VertexId) -> usize {
        self.graph.steps(vertex).iter().filter(|step| self.has(step.edge)).count()
    }

    pub(super) fn edges(&self) -> impl Iterator<Item = EdgeId> + '_ {
        self.graph.edges().filter(|edge| self.edge_taken[edge.index()])
    }

    pub(super) fn take(&mut self, path: &Path) {
        path.vertices.iter().for_each(|vertex| self.vertex_taken[vertex.index()] = true);
        path.edges.iter().for_each(|edge| self.edge_taken[edge.index()] = true);
    }

    /// Frees the edges of a path, and its vertices at those positions.
    pub(super) fn give_back(&mut self, path: &Path, vertices: Range<usize>) {
        path.vertices[vertices].iter().for_each(|vertex| self.vertex_taken[vertex.index()] = false);
        path.edges.iter().for_each(|edge| self.edge_taken[edge.index()] = false);
    }

    /// Gives back the front of a taken path, until at most `length` edges are left.
    pub(super) fn shorten_front(&mut self, path: &mut Path, length: usize) {
        let surplus = path.edges.len().saturating_sub(length);
        let (vertices, edges) =
            (path.vertices.drain(..surplus).collect(), path.edges.drain(..surplus).collect());
        self.give_back(&Path { vertices, edges }, 0..surplus);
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
            // Keeping to the edge of the free ground leaves that in one piece.
            let appeal = |step: &Step| match self.free_neighbours(step.to) {
                _ if !self.is_free(step.to) => 0.0,
                0 if path.edges.len() + 1 < length => 1e-6,
                ways => 1.0 / (1 + ways * ways * ways) as f64,
            };
            let Some(step) = stream.weighted(steps.iter().map(appeal)).map(|k| steps[k]) else {
                break;
            };
            (self.vertex_taken[step.to.index()], self.edge_taken[step.edge.index()]) = (true, true);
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
        self.trail.push((Step { edge: EdgeId(0), to: from }, 0, 0));
        self.seen[from.index()] = true;
        let (mut done, mut found) = (0, false);
        while !found && done < self.trail.len().min(budget) {
            let (Step { to: at, .. }, _, depth) = self.trail[done];
            for &step in self.graph.steps(at) {
                if self.edge_taken[step.edge.index()] || self.seen[step.to.index()] {
                    continue;
                }
                found = is_goal(step.to, depth + 1);
                if found || !self.vertex_taken[step.to.index()] {
                    self.seen[step.to.index()] = true;
                    self.trail.push((step, done, depth + 1));
                }
                if found {
                    break;
                }
            }
            done += 1;
        }
        let path = found.then(|| self.retrace());
        self.trail.drain(..).for_each(|(step, ..)| self.seen[step.to.index()] = false);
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
                if reached < length
                    && let Some(bypass) = self.search(from, BYPASS_BUDGET, is_end)
                {
                    self.take(&bypass);
                    self.edge_taken[path.edges[position].index()] = false;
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
        let entries = std::iter::successors(self.trail.last(), |&&(_, parent, depth)| {
            (depth > 0).then(|| &self.trail[parent])
        });
        let (mut vertices, mut edges): (Vec<_>, Vec<_>) =
            entries.map(|(step, ..)| (step.to, step.edge)).unzip();
        edges.pop();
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
