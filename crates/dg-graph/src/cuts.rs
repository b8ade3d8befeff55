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
struct Visit<'a> {
    entry: Step,
    untried: std::slice::Iter<'a, Step>,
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

fn search<'a>(
    graph: &'a Graph,
    root: VertexId,
    depths: &mut [u32],
    ancestors: &mut Vec<Visit<'a>>,
    found: &mut Cuts,
) {
    let enter = |entry: Step| Visit { entry, untried: graph.steps(entry.to).iter(), low: NONE };
    let mut visit = enter(Step::NOWHERE.back_to(root));
    let mut root_has_child = false;
    depths[root.index()] = 0;
    loop {
        while let Some(&step) = visit.untried.next() {
            let depth = &mut depths[step.to.index()];
            if *depth == NONE {
                ancestors.push(visit);
                *depth = ancestors.len() as u32;
                visit = enter(step);
            } else if step.edge != visit.entry.edge {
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
