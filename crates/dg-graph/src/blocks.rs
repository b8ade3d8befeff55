use crate::graph::NONE;
use crate::{EdgeId, Graph, Step};

/// The biconnected parts of a graph, labelled from 0. Two edges share a block if some cycle that
/// repeats no vertex takes both, so a bridge or a self-loop is a block of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocks {
    count: usize,
    labels: Vec<u32>,
}

impl Blocks {
    /// How many blocks there are. A vertex without edges is in none.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The block of an edge, or `None` for an unknown edge.
    pub fn of(&self, edge: EdgeId) -> Option<u32> {
        self.labels.get(edge.index()).copied()
    }

    fn add(&mut self, edges: impl IntoIterator<Item = EdgeId>) {
        for edge in edges {
            self.labels[edge.index()] = self.count as u32;
        }
        self.count += 1;
    }
}

/// A vertex whose steps the depth-first search has not finished trying.
struct Visit<'a> {
    entry: EdgeId,
    /// How many edges were waiting for a block before `entry` was taken.
    waiting_before: usize,
    untried: std::slice::Iter<'a, Step>,
    /// The least depth that this vertex or a descendant touches by an edge outside the search tree.
    low: u32,
}

/// Splits the edges into blocks in one depth-first pass, in O(V + E) time.
///
/// ```
/// use dg_graph::{EdgeId, Graph, blocks};
///
/// // A triangle with a tail.
/// let found = blocks(&Graph::from_pairs(4, [(0, 1), (1, 2), (2, 0), (2, 3)])?);
/// assert_eq!(found.count(), 2);
/// assert_eq!(found.of(EdgeId(0)), found.of(EdgeId(2)));
/// assert_ne!(found.of(EdgeId(0)), found.of(EdgeId(3)));
/// # Ok::<(), dg_graph::GraphError>(())
/// ```
pub fn blocks(graph: &Graph) -> Blocks {
    let mut found = Blocks { count: 0, labels: vec![NONE; graph.edge_count()] };
    let mut depths = vec![NONE; graph.vertex_count()];
    let mut ancestors = Vec::with_capacity(graph.vertex_count());
    let mut waiting = Vec::with_capacity(graph.edge_count());
    let enter = |entry: Step, waiting_before| Visit {
        entry: entry.edge,
        waiting_before,
        untried: graph.steps(entry.to).iter(),
        low: NONE,
    };
    for root in graph.vertices() {
        if depths[root.index()] != NONE {
            continue;
        }
        depths[root.index()] = 0;
        let mut visit = enter(Step::NOWHERE.back_to(root), 0);
        loop {
            while let Some(&step) = visit.untried.next() {
                let depth = depths[step.to.index()];
                let own_depth = ancestors.len() as u32;
                if depth == NONE {
                    depths[step.to.index()] = own_depth + 1;
                    ancestors.push(visit);
                    visit = enter(step, waiting.len());
                    waiting.push(step.edge);
                } else if depth < own_depth && step.edge != visit.entry {
                    visit.low = visit.low.min(depth);
                    waiting.push(step.edge);
                } else if depth == own_depth && found.labels[step.edge.index()] == NONE {
                    found.add([step.edge]); // A self-loop.
                }
            }
            let Some(parent) = ancestors.pop() else { break };
            if visit.low >= ancestors.len() as u32 {
                found.add(waiting.drain(visit.waiting_before..));
            }
            visit = Visit { low: parent.low.min(visit.low), ..parent };
        }
    }
    found
}
