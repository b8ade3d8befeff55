//! How the loops lie in the plane: the order of the links round each room, and the faces.

use dg_graph::VertexId;
use smallvec::SmallVec;

use super::super::end::End;
use super::structure::Structure;
use crate::table::{Table, ids};

ids! {
    pub(super) struct FaceId;
}

/// The ends at each room, clockwise.
pub(super) type Around = Table<VertexId, SmallVec<[End; 4]>>;

/// The faces of each block, as if it were alone.
pub(super) struct Faces {
    pub(super) around: Around,
    /// Each is a closed walk with the face on its left.
    pub(super) walks: Table<FaceId, Vec<End>>,
    pub(super) is_outer: Table<FaceId, bool>,
    /// `None` for a bridge.
    pub(super) left_of: Table<End, Option<FaceId>>,
    pub(super) place_in_walk: Table<End, usize>,
}

impl Faces {
    /// `around` has the ends of the loops' links, block by block. No face is outer yet.
    pub(super) fn trace(around: Around, structure: &Structure<'_>) -> Faces {
        let ends = 2 * structure.graph.edge_count();
        let mut left_of: Table<End, Option<FaceId>> = Table::filled(ends, None);
        let mut place_in_walk: Table<End, usize> = Table::filled(ends, 0);
        let mut clockwise: Table<End, End> = left_of.ids().collect();
        for block in around.iter().flat_map(|ends| structure.by_block(ends)) {
            for (position, &end) in block.iter().enumerate() {
                clockwise[end] = *block.get(position + 1).unwrap_or(&block[0]);
            }
        }
        let mut walks = Table::default();
        for first in structure.loop_edges.iter().flat_map(|&edge| End::both(edge)) {
            let (mut walk, mut end) = (Vec::new(), first);
            while left_of[end].is_none() {
                left_of[end] = Some(walks.next_id());
                place_in_walk[end] = walk.len();
                walk.push(end);
                end = clockwise[end.other()];
            }
            if !walk.is_empty() {
                walks.push(walk);
            }
        }
        Faces { around, is_outer: Table::filled(walks.len(), false), walks, left_of, place_in_walk }
    }
}
