use crate::hops::grow_by_hops;
use crate::{Graph, Tree, VertexId};

/// A counted vertex that may yet be an end of a longer pair, with bounds on how far its partner is.
struct Candidate {
    vertex: VertexId,
    at_least: u32,
    at_most: u32,
}

/// The most [`hops`](crate::hops()) between two connected vertices that both count, or 0 if there is
/// no such pair.
///
/// The answer is exact. Each search, of O(V + E) time, bounds how far every other vertex can be
/// from anything, and those that cannot beat the record drop out. A few searches settle a map-like
/// graph. The worst case is one for each vertex, approached where all are alike, as on a ring.
///
/// ```
/// use dg_graph::{Graph, VertexId, diameter};
///
/// let graph = Graph::from_pairs(4, [(0, 1), (1, 2), (2, 3)])?;
/// assert_eq!(diameter(&graph, |_| true), 3);
/// assert_eq!(diameter(&graph, |vertex| vertex != VertexId(1)), 2);
/// # Ok::<(), dg_graph::GraphError>(())
/// ```
pub fn diameter(graph: &Graph, counts: impl Fn(VertexId) -> bool) -> u32 {
    let search = |tree: &mut Tree, source| {
        tree.restart([source]);
        grow_by_hops(tree, graph, &counts, |_, _| true);
    };
    let mut tree = Tree::new(graph);
    let mut seen = vec![false; graph.vertex_count()];
    let mut candidates = Vec::new();
    let mut record = 0;
    for root in graph.vertices().filter(|&vertex| counts(vertex)) {
        if seen[root.index()] {
            continue;
        }
        search(&mut tree, root);
        for &vertex in tree.order().iter().filter(|&&vertex| counts(vertex)) {
            seen[vertex.index()] = true;
            candidates.push(Candidate { vertex, at_least: 0, at_most: u32::MAX });
        }
        // Searches from the rim raise the record, and those from the centre lower the bounds.
        for from_rim in [true, false].into_iter().cycle() {
            record = narrow(&mut candidates, &tree, record);
            let next = if from_rim {
                candidates.iter().max_by_key(|candidate| candidate.at_most)
            } else {
                candidates.iter().min_by_key(|candidate| candidate.at_least)
            };
            let Some(next) = next else { break };
            search(&mut tree, next.vertex);
        }
    }
    record
}

/// Drops the candidates that a search rules out, its source among them, and returns the new record.
fn narrow(candidates: &mut Vec<Candidate>, tree: &Tree, record: u32) -> u32 {
    let distance = |candidate: &Candidate| tree.distance(candidate.vertex).unwrap_or(0);
    // Both ends of a longer pair must still be candidates, so no other vertex matters.
    let farthest = candidates.iter().map(distance).max().unwrap_or(0);
    let record = record.max(farthest);
    candidates.retain_mut(|candidate| {
        let distance = distance(candidate);
        candidate.at_least = candidate.at_least.max(distance).max(farthest - distance);
        candidate.at_most = candidate.at_most.min(farthest + distance);
        candidate.at_most > record
    });
    record
}
