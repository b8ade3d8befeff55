//! The depth-first search that directs each edge and finds how far back it leads.

use std::ops::Range;

use crate::graph::NONE;
use crate::{Graph, VertexId};

/// An edge as the search took it, numbered like the edge. Of parallel edges only the first is
/// taken, and no self-loop is: the others have `from == NONE`.
#[derive(Clone, Copy)]
pub(super) struct Arc {
    pub from: u32,
    pub to: u32,
    /// The least depth that the arc or the subtree beyond it returns to; at most that of `from`.
    pub low: u32,
    /// The second least.
    second_low: u32,
    /// The next edge between the same two vertices.
    pub next_parallel: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub depth: u32,
    /// The tree arc that leads here; `NONE` at a root.
    pub entry: u32,
    /// The arcs from this vertex are `outgoing[first..end]`.
    first: u32,
    end: u32,
}

pub(super) struct SearchTree {
    pub nodes: Vec<Node>,
    pub arcs: Vec<Arc>,
    /// Each vertex's arcs, from the one whose cycles lie outermost to the innermost.
    pub outgoing: Vec<u32>,
}

/// What a walk over the tree meets.
pub(super) enum Event {
    /// The walk goes down a tree arc.
    Descend(u32),
    /// The walk has finished all that lies beyond a tree arc.
    Ascend(u32),
    /// The walk passes a back arc.
    Back(u32),
}

impl SearchTree {
    pub(super) fn new(graph: &Graph) -> Self {
        let arc = Arc { from: NONE, to: NONE, low: 0, second_low: 0, next_parallel: NONE };
        let node = Node { depth: NONE, entry: NONE, first: 0, end: 0 };
        let mut tree = Self {
            nodes: vec![node; graph.vertex_count()],
            arcs: vec![arc; graph.edge_count()],
            outgoing: Vec::with_capacity(graph.edge_count()),
        };
        let repeats = tree.chain_parallel_edges(graph);
        tree.search(graph, &repeats);
        tree.sort_outgoing(graph);
        tree
    }

    /// Returns, for each edge, whether an earlier one has the same ends.
    fn chain_parallel_edges(&mut self, graph: &Graph) -> Vec<bool> {
        let mut repeats = vec![false; graph.edge_count()];
        let mut last_arrival = vec![(NONE, NONE); graph.vertex_count()];
        for from in graph.vertices() {
            for step in graph.steps(from).iter().filter(|step| step.to > from) {
                let (last_from, last_edge) = last_arrival[step.to.index()];
                if last_from == from.0 {
                    self.arcs[last_edge as usize].next_parallel = step.edge.0;
                    repeats[step.edge.index()] = true;
                }
                last_arrival[step.to.index()] = (from.0, step.edge.0);
            }
        }
        repeats
    }

    fn search(&mut self, graph: &Graph, repeats: &[bool]) {
        let mut path = Vec::with_capacity(graph.vertex_count());
        for root in graph.vertices() {
            if self.nodes[root.index()].depth != NONE {
                continue;
            }
            self.nodes[root.index()].depth = 0;
            path.push((root, graph.steps(root).iter()));
            while let Some((from, untried)) = path.last_mut() {
                let from = *from;
                let Node { depth, entry, .. } = self.nodes[from.index()];
                let Some(step) = untried.next() else {
                    path.pop();
                    if entry != NONE {
                        self.pass_up_lows(entry);
                    }
                    continue;
                };
                let arc = &mut self.arcs[step.edge.index()];
                if arc.from != NONE || repeats[step.edge.index()] || step.to == from {
                    continue;
                }
                *arc = Arc { from: from.0, to: step.to.0, low: depth, second_low: depth, ..*arc };
                let target = &mut self.nodes[step.to.index()];
                if target.depth == NONE {
                    target.depth = depth + 1;
                    target.entry = step.edge.0;
                    path.push((step.to, graph.steps(step.to).iter()));
                } else {
                    arc.low = target.depth;
                    self.pass_up_lows(step.edge.0);
                }
            }
        }
    }

    /// Tells the tree arc before a finished arc how far back that one returns.
    fn pass_up_lows(&mut self, finished: u32) {
        let arc = self.arc(finished);
        let entry = self.node(arc.from).entry;
        let Some(parent) = self.arcs.get_mut(entry as usize) else { return };
        if arc.low < parent.low {
            parent.second_low = parent.low.min(arc.second_low);
            parent.low = arc.low;
        } else if arc.low > parent.low {
            parent.second_low = parent.second_low.min(arc.low);
        } else {
            parent.second_low = parent.second_low.min(arc.second_low);
        }
    }

    fn sort_outgoing(&mut self, graph: &Graph) {
        for (vertex, node) in graph.vertices().zip(&mut self.nodes) {
            node.first = self.outgoing.len() as u32;
            for step in graph.steps(vertex) {
                if self.arcs[step.edge.index()].from == vertex.0 {
                    self.outgoing.push(step.edge.0);
                }
            }
            node.end = self.outgoing.len() as u32;
            // Of two arcs that return equally far, one that also returns nearer must lie inside.
            self.outgoing[node.first as usize..].sort_by_key(|&id| {
                let arc = &self.arcs[id as usize];
                (arc.low, arc.second_low < node.depth)
            });
        }
    }

    pub(super) fn arc(&self, id: u32) -> Arc {
        self.arcs[id as usize]
    }

    pub(super) fn node(&self, vertex: u32) -> Node {
        self.nodes[vertex as usize]
    }

    /// Where a vertex's arcs lie in `outgoing`.
    pub(super) fn span(&self, vertex: VertexId) -> Range<usize> {
        let node = self.node(vertex.0);
        node.first as usize..node.end as usize
    }

    /// Walks every tree in the order of `outgoing`, until `meet` returns `None`.
    pub(super) fn walk(&self, mut meet: impl FnMut(Event) -> Option<()>) -> Option<()> {
        let arcs_from = |vertex| self.outgoing[self.span(VertexId(vertex))].iter();
        let mut path = Vec::with_capacity(self.nodes.len());
        for (root, _) in (0..).zip(&self.nodes).filter(|(_, node)| node.entry == NONE) {
            let mut untried = arcs_from(root);
            loop {
                while let Some(&id) = untried.next() {
                    let to = self.arc(id).to;
                    if self.node(to).entry == id {
                        meet(Event::Descend(id))?;
                        path.push((id, untried));
                        untried = arcs_from(to);
                    } else {
                        meet(Event::Back(id))?;
                    }
                }
                let Some((id, rest)) = path.pop() else { break };
                meet(Event::Ascend(id))?;
                untried = rest;
            }
        }
        Some(())
    }
}
