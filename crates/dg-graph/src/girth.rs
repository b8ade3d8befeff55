use std::cmp::Reverse;

use crate::{Graph, Path, Step, Tree, VertexId};

/// The number of edges in a shortest cycle: 1 for a self-loop, 2 for parallel edges, and `None`
/// for a forest. It costs what [`cycle_shorter_than`] does.
///
/// ```
/// use dg_graph::{Graph, girth};
///
/// assert_eq!(girth(&Graph::from_pairs(3, [(0, 1), (1, 2), (2, 0)])?), Some(3));
/// assert_eq!(girth(&Graph::from_pairs(3, [(0, 1), (1, 2)])?), None);
/// # Ok::<(), dg_graph::GraphError>(())
/// ```
pub fn girth(graph: &Graph) -> Option<u32> {
    cycle_shorter_than(graph, u32::MAX).map(|cycle| cycle.edges.len() as u32)
}

/// A shortest cycle, if it has fewer than `bound` edges. Its first vertex is also its last.
///
/// The search around each vertex goes only half as far as the bound or the best cycle so far, so
/// the time is near O(V + E) when either is small, and O(V · E) at worst.
///
/// ```
/// use dg_graph::{Graph, cycle_shorter_than};
///
/// let square = Graph::from_pairs(4, [(0, 1), (1, 2), (2, 3), (3, 0)])?;
/// assert_eq!(cycle_shorter_than(&square, 4), None);
/// assert_eq!(cycle_shorter_than(&square, 5).map(|cycle| cycle.edges.len()), Some(4));
/// # Ok::<(), dg_graph::GraphError>(())
/// ```
pub fn cycle_shorter_than(graph: &Graph, mut bound: u32) -> Option<Path> {
    let mut core = Core::new(graph);
    // Hubs go first, or the search from each of their neighbours would pay for all their edges.
    let mut roots: Vec<_> = graph.vertices().filter(|&vertex| core.contains(vertex)).collect();
    roots.sort_by_key(|&root| Reverse(graph.degree(root)));

    let mut tree: Tree = Tree::new(graph);
    let mut shortest = None;
    for root in roots {
        if !core.contains(root) {
            continue;
        }
        tree.restart([root]);
        let mut done = 0;
        while let Some((from, depth)) = tree.visited(done).filter(|&(_, d)| 2 * d + 1 < bound) {
            done += 1;
            let back = tree.step_back(from);
            for &step in graph.steps(from) {
                if Some(step) == back || !core.contains(step.to) {
                    continue;
                }
                match tree.distance(step.to) {
                    None => tree.visit(step.to, depth + 1, step.back_to(from)),
                    Some(other) if depth + other + 1 < bound => {
                        let cycle = close_cycle(&tree, from, step)?;
                        bound = cycle.edges.len() as u32;
                        shortest = Some(cycle);
                    }
                    Some(_) => {}
                }
            }
        }
        // No shorter cycle passes through the root.
        core.remove(root);
    }
    shortest
}

/// The cycle that a step between two vertices of a tree closes.
fn close_cycle(tree: &Tree, from: VertexId, step: Step) -> Option<Path> {
    let (mut out, home) = (tree.path_to(from)?, tree.path_to(step.to)?);
    let stem = out.edges.iter().zip(&home.edges).take_while(|(a, b)| a == b).count();
    out.vertices.drain(..stem);
    out.vertices.extend(home.vertices[stem..].iter().rev());
    out.edges.drain(..stem);
    out.edges.push(step.edge);
    out.edges.extend(home.edges[stem..].iter().rev());
    Some(out)
}

/// The vertices that may still lie on a cycle: what is left when dead ends are pared away.
struct Core<'a> {
    graph: &'a Graph,
    /// Degrees within the core. A vertex with less than 2 is outside it.
    degrees: Vec<u32>,
    leaving: Vec<VertexId>,
}

impl<'a> Core<'a> {
    fn new(graph: &'a Graph) -> Self {
        let degrees = graph.vertices().map(|vertex| graph.degree(vertex) as u32).collect();
        let leaving = graph.vertices().filter(|&vertex| graph.degree(vertex) == 1).collect();
        let mut core = Self { graph, degrees, leaving };
        core.pare();
        core
    }

    fn contains(&self, vertex: VertexId) -> bool {
        self.degrees[vertex.index()] >= 2
    }

    fn remove(&mut self, vertex: VertexId) {
        self.degrees[vertex.index()] = 0;
        self.leaving.push(vertex);
        self.pare();
    }

    fn pare(&mut self) {
        while let Some(vertex) = self.leaving.pop() {
            for step in self.graph.steps(vertex) {
                let degree = &mut self.degrees[step.to.index()];
                if *degree == 2 {
                    self.leaving.push(step.to);
                }
                *degree = degree.saturating_sub(1);
            }
        }
    }
}
