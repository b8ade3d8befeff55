use crate::graph::NONE;
use crate::{EdgeId, Graph, Step, VertexId};

/// The single edges and vertices that hold a graph together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cuts {
    /// The edges whose removal splits a component, in ascending order.
    pub bridges: Vec<EdgeId>,
    /// The vertices whose removal splits a component, in ascending order.
    pub articulations: Vec<VertexId>,
}

/// A vertex whose steps the depth-first search has not finished trying.
#[derive(Clone, Copy)]
struct Visit {
    entry: Step,
    tried: u32,
    /// The least depth that this vertex or a descendant touches by an edge outside the search tree.
    low: u32,
}

/// Finds all bridges and articulations in one depth-first pass: O(V + E) time, and a sort of the
/// answer.
///
/// ```
/// use dg_graph::{EdgeId, Graph, VertexId, cuts};
///
/// // Neither of two parallel edges is a bridge.
/// let found = cuts(&Graph::from_pairs(3, [(0, 1), (0, 1), (1, 2)])?);
/// assert_eq!(found.bridges, [EdgeId(2)]);
/// assert_eq!(found.articulations, [VertexId(1)]);
/// # Ok::<(), dg_graph::GraphError>(())
/// ```
pub fn cuts(graph: &Graph) -> Cuts {
    let mut found = Cuts::default();
    let mut depths = vec![NONE; graph.vertex_count()];
    let mut ancestors = Vec::with_capacity(graph.vertex_count());
    for root in graph.vertices() {
        if depths[root.index()] == NONE {
            search(graph, root, &mut depths, &mut ancestors, &mut found);
        }
    }
    found.bridges.sort_unstable();
    found.articulations.sort_unstable();
    found.articulations.dedup();
    found
}

fn search(
    graph: &Graph,
    root: VertexId,
    depths: &mut [u32],
    ancestors: &mut Vec<Visit>,
    found: &mut Cuts,
) {
    let mut visit = Visit { entry: Step::NOWHERE.back_to(root), tried: 0, low: NONE };
    let mut root_has_child = false;
    depths[root.index()] = 0;
    'descend: loop {
        for &step in &graph.steps(visit.entry.to)[visit.tried as usize..] {
            visit.tried += 1;
            let depth = &mut depths[step.to.index()];
            if *depth == NONE {
                ancestors.push(visit);
                *depth = ancestors.len() as u32;
                visit = Visit { entry: step, tried: 0, low: NONE };
                continue 'descend;
            }
            if step.edge != visit.entry.edge {
                visit.low = visit.low.min(*depth);
            }
        }
        let Some(parent) = ancestors.pop() else { return };
        let parent_depth = ancestors.len() as u32;
        if visit.low > parent_depth {
            found.bridges.push(visit.entry.edge);
        }
        // The root has nothing above it to be parted from, so it needs a second child.
        if visit.low >= parent_depth && (parent_depth > 0 || root_has_child) {
            found.articulations.push(parent.entry.to);
        }
        root_has_child |= parent_depth == 0;
        visit = Visit { low: parent.low.min(visit.low), ..parent };
    }
}
