use crate::graph::NONE;
use crate::{EdgeId, Graph, Step, VertexId, blocks, breadth_first, planar_embedding};

/// How many chains may be tested, in all, in looking for a single one to remove.
const MOST_WORK_FOR_ONE: usize = 300_000;
/// A second order is tried if the first took about this many tested chains at most.
const MOST_WORK_TO_RETRY: usize = 1_000_000;

/// A path of a block whose inner vertices meet nothing else of it. It crosses as one edge does.
#[derive(Clone, Copy)]
struct Chain {
    ends: (VertexId, VertexId),
    /// The last of its edges, which stands for it.
    edge: EdgeId,
}

/// A block as its forks, numbered anew, and the chains between them.
#[derive(Default)]
struct Core {
    forks: usize,
    chains: Vec<Chain>,
}

/// Finds edges without which a graph is planar, in ascending order, and none if it is planar.
///
/// None of them can be put back. They are few, but not always the fewest, which is NP-hard. It takes
/// O(V + E) time for a planar graph, and that much for each loop of any other.
///
/// ```
/// use dg_graph::{EdgeId, Graph, edges_that_must_cross};
///
/// // Three houses and three wells.
/// let graph = Graph::from_pairs(6, (0..3).flat_map(|house| (3..6).map(move |well| (house, well))))?;
/// assert_eq!(edges_that_must_cross(&graph), [EdgeId(8)]);
/// # Ok::<(), dg_graph::GraphError>(())
/// ```
pub fn edges_that_must_cross(graph: &Graph) -> Vec<EdgeId> {
    if planar_embedding(graph).is_some() {
        return Vec::new();
    }
    let mut found: Vec<_> = cores(graph).into_iter().flat_map(Core::fewest_to_remove).collect();
    found.sort_unstable();
    found
}

/// The core of each block that is large enough to need a crossing.
fn cores(graph: &Graph) -> Vec<Core> {
    let labels = blocks(graph);
    let mut members = vec![Vec::new(); labels.count()];
    for edge in graph.edges() {
        members[labels.of(edge).unwrap_or(0) as usize].push(edge);
    }
    let core = |edges: &Vec<EdgeId>| {
        let ends = || edges.iter().filter_map(|&edge| graph.ends(edge));
        let mut vertices: Vec<_> = ends().flat_map(|(a, b)| [a, b]).collect();
        vertices.sort_unstable();
        vertices.dedup();
        let number = |vertex| VertexId(vertices.partition_point(|&other| other < vertex) as u32);
        let ends = ends().map(|(a, b)| (number(a), number(b))).collect();
        Core::of(&Graph::from_valid_ends(vertices.len(), ends), edges)
    };
    members.iter().filter(|edges| edges.len() >= 9).map(core).collect()
}

impl Core {
    /// `names` has each edge's id in the whole graph, in ascending order.
    fn of(block: &Graph, names: &[EdgeId]) -> Core {
        let mut core = Core::default();
        let mut numbers = vec![VertexId(NONE); block.vertex_count()];
        let forks = block.vertices().filter(|&vertex| block.degree(vertex) > 2);
        for fork in forks.clone() {
            numbers[fork.index()] = VertexId(core.forks as u32);
            core.forks += 1;
        }
        for from in forks {
            for &first in block.steps(from) {
                let (mut step, mut last) = (first, first.edge);
                while let &[a, b] = block.steps(step.to) {
                    step = if a.edge == step.edge { b } else { a };
                    last = last.max(step.edge);
                }
                if from < step.to {
                    let ends = (numbers[from.index()], numbers[step.to.index()]);
                    core.chains.push(Chain { ends, edge: names[last.index()] });
                }
            }
        }
        core.chains.sort_by_key(|chain| chain.edge);
        core
    }

    fn graph<'a>(&self, chains: impl IntoIterator<Item = &'a Chain>) -> Graph {
        Graph::from_valid_ends(self.forks, chains.into_iter().map(|chain| chain.ends).collect())
    }

    fn is_planar<'a>(&self, chains: impl IntoIterator<Item = &'a Chain>) -> bool {
        planar_embedding(&self.graph(chains)).is_some()
    }

    fn fewest_to_remove(self) -> Vec<EdgeId> {
        // What was drawn last is the likeliest to be an afterthought.
        let mut best = self.left_out(&self.chains);
        if best.len() > 1
            && let Some(edge) = self.single_culprit()
        {
            return vec![edge];
        }
        if best.len() > 1 && best.len() * self.chains.len() <= MOST_WORK_TO_RETRY {
            let other = self.left_out(&self.by_shortest_cycle());
            if other.len() < best.len() {
                best = other;
            }
        }
        best
    }

    /// Adds chains in order, and returns those that would cross.
    fn left_out(&self, order: &[Chain]) -> Vec<EdgeId> {
        let (mut kept, closing) = self.spanning_tree(order);
        let (mut rest, mut batch, mut found) = (&closing[..], 1, Vec::new());
        // Batches grow while they fit, so a graph that is nearly planar takes few tests.
        while !rest.is_empty() {
            let (tried, later) = rest.split_at(batch.min(rest.len()));
            if self.is_planar(kept.iter().chain(tried)) {
                kept.extend(tried);
                (rest, batch) = (later, 2 * batch);
            } else if let [only] = tried {
                found.push(only.edge);
                (rest, batch) = (later, 1);
            } else {
                batch = 1;
            }
        }
        found
    }

    /// Parts the chains that close no cycle with earlier ones, and so need no test, from the rest.
    fn spanning_tree(&self, order: &[Chain]) -> (Vec<Chain>, Vec<Chain>) {
        let mut leaders: Vec<usize> = (0..self.forks).collect();
        order.iter().partition(|chain| {
            let [a, b] = [chain.ends.0, chain.ends.1].map(|end| {
                let mut at = end.index();
                while leaders[at] != at {
                    leaders[at] = leaders[leaders[at]];
                    at = leaders[at];
                }
                at
            });
            leaders[a] = b;
            a != b
        })
    }

    /// A chain that leaps across the graph lies on no short cycle, and so comes last.
    fn by_shortest_cycle(&self) -> Vec<Chain> {
        let graph = self.graph(&self.chains);
        let mut order: Vec<_> = graph.edges().zip(self.chains.iter().copied()).collect();
        order.sort_by_cached_key(|&(edge, Chain { ends: (a, b), .. })| {
            breadth_first(&graph, [a], |_, step: Step| step.edge != edge).distance(b)
        });
        order.into_iter().map(|(_, chain)| chain).collect()
    }

    /// One chain without which the rest is planar. A range can hold one only if the rest is planar
    /// without all of the range.
    fn single_culprit(&self) -> Option<EdgeId> {
        let mut ranges = vec![(0, self.chains.len())];
        for _ in 0..MOST_WORK_FOR_ONE / self.chains.len() {
            let (start, end) = ranges.pop()?;
            if self.is_planar(self.chains[..start].iter().chain(&self.chains[end..])) {
                if end - start == 1 {
                    return Some(self.chains[start].edge);
                }
                let middle = start.midpoint(end);
                ranges.extend([(start, middle), (middle, end)]);
            }
        }
        None
    }
}
