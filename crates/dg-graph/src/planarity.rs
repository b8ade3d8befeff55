//! The left-right planarity test of de Fraysseix and Rosenstiehl, after Brandes's account of it.
//!
//! A depth-first search leaves tree arcs, and back arcs that return to an ancestor. The graph is
//! planar just if each back arc can return on the left or on the right of the tree without crossing
//! another. `search_tree` makes the search, `sides` chooses, and `embedding` reads off the drawing.

mod embedding;
mod search_tree;
mod sides;

pub use embedding::Embedding;

use crate::Graph;
use search_tree::SearchTree;

/// Finds a way to draw a graph in the plane without crossings, or `None` if there is none.
///
/// It takes O(V + E) time, and a sort of each vertex's edges.
///
/// ```
/// use dg_graph::{Graph, VertexId, planar_embedding};
///
/// let all_linked = |n| Graph::from_pairs(n as usize, (0..n).flat_map(|a| (0..a).map(move |b| (a, b))));
/// let embedding = planar_embedding(&all_linked(4)?).unwrap();
/// assert_eq!(embedding.around(VertexId(0)).len(), 3);
/// assert_eq!(planar_embedding(&all_linked(5)?), None);
/// # Ok::<(), dg_graph::GraphError>(())
/// ```
pub fn planar_embedding(graph: &Graph) -> Option<Embedding> {
    let mut tree = SearchTree::new(graph);
    let on_left = sides::choose(&tree)?;
    Some(Embedding::new(graph, &mut tree, &on_left))
}
