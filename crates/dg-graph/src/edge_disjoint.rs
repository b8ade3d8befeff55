use crate::two_way_search::TwoWaySearch;
use crate::{EdgeId, Graph, Path, Step, VertexId};

/// Paths that share no edge, and the proof that there are no more.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Routes {
    /// The paths, shortest first. None visits a vertex twice.
    pub paths: Vec<Path>,
    /// A smallest set of edges that parts the ends, in ascending order: one from each path.
    /// It is `None` if the limit was reached, or the ends are not two vertices of the graph.
    pub cut: Option<Vec<EdgeId>>,
}

/// Finds as many paths that share no edge as there are, up to `limit`, in O(V + E) time for each.
///
/// It grows a flow by shortest augmenting paths, so the paths tend to be short, though their total
/// length need not be the least. A vertex has no paths to itself.
///
/// ```
/// use dg_graph::{Graph, VertexId, edge_disjoint_paths};
///
/// let ring = Graph::from_pairs(4, [(0, 1), (1, 2), (2, 3), (3, 0)])?;
/// let routes = edge_disjoint_paths(&ring, VertexId(0), VertexId(1), usize::MAX, |_, _| true);
/// assert_eq!(routes.paths[0].vertices, [0, 1].map(VertexId));
/// assert_eq!(routes.paths[1].vertices, [0, 3, 2, 1].map(VertexId));
/// assert_eq!(routes.cut.map(|cut| cut.len()), Some(2));
/// # Ok::<(), dg_graph::GraphError>(())
/// ```
pub fn edge_disjoint_paths(
    graph: &Graph,
    from: VertexId,
    to: VertexId,
    limit: usize,
    passable: impl Fn(VertexId, Step) -> bool,
) -> Routes {
    if from == to || !graph.contains(from.max(to)) {
        return Routes::default();
    }
    let mut search = TwoWaySearch::new(graph);
    let mut path = Path::with_capacity(graph.vertex_count());
    // The way that each edge carries flow, as `direction` gives it, or 0.
    let mut flow = vec![0; graph.edge_count()];
    let mut count = 0;
    let mut cut = None;
    while count < limit {
        let has_room = |from, step: Step| match flow[step.edge.index()] {
            0 => passable(from, step),
            // Undoing flow is not walking, so it needs no leave from the filter.
            carried => carried != direction(from, step.to),
        };
        if let Err(side) = search.find((from, to), &mut path, has_room) {
            let border = search.border(side).map(|step| step.edge);
            let mut edges: Vec<_> = border.filter(|edge| flow[edge.index()] != 0).collect();
            edges.sort_unstable();
            cut = Some(edges);
            break;
        }
        add_flow(&mut flow, &path, 1);
        count += 1;
    }

    // The flow may hold cycles. Taking shortest paths out of it leaves them behind.
    let mut paths = Vec::with_capacity(count);
    while paths.len() < count {
        let carries = |from, step: Step| flow[step.edge.index()] == direction(from, step.to);
        if search.find((from, to), &mut path, carries).is_err() {
            break;
        }
        add_flow(&mut flow, &path, -1);
        paths.push(path.clone());
    }
    Routes { paths, cut }
}

/// Tells the two ways along an edge apart, as 1 and -1.
#[inline]
fn direction(from: VertexId, to: VertexId) -> i8 {
    if from < to { 1 } else { -1 }
}

fn add_flow(flow: &mut [i8], path: &Path, amount: i8) {
    for (edge, ends) in path.edges.iter().zip(path.vertices.windows(2)) {
        flow[edge.index()] += amount * direction(ends[0], ends[1]);
    }
}
