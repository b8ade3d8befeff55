//! Chooses how the loops lie in the plane: the order of the links round each room, and the faces.

use dg_core::Stream;
use dg_graph::{Graph, VertexId, planar_embedding};
use smallvec::SmallVec;

use super::super::end::End;
use super::structure::Structure;
use crate::table::{Id, Table, ids};

/// How much chance has a say in which face of a block is the outer one.
const CHANCE_OF_THE_OUTER_FACE: f64 = 0.3;

ids! {
    pub(super) struct FaceId;
}

/// The faces of each block, as if it were alone.
pub(super) struct Faces {
    /// Each is a closed walk with the face on its left.
    pub(super) walks: Table<FaceId, Vec<End>>,
    pub(super) is_outer: Table<FaceId, bool>,
    /// `None` for a bridge.
    pub(super) left_of: Table<End, Option<FaceId>>,
    /// The ends at each room, clockwise. Its bridges and other blocks lie in each block's widest face.
    pub(super) around: Table<VertexId, SmallVec<[End; 4]>>,
}

impl Faces {
    pub(super) fn choose(structure: &Structure<'_>, stream: &mut Stream) -> Faces {
        let graph = structure.graph;
        let mut faces = Faces {
            walks: Table::default(),
            is_outer: Table::default(),
            left_of: Table::filled(2 * graph.edge_count(), None),
            around: embed(structure, stream),
        };
        faces.trace(structure);
        faces.choose_the_outer_ones(structure, stream);
        faces.open_toward_the_widest(structure, stream);
        faces
    }

    fn trace(&mut self, structure: &Structure<'_>) {
        let mut clockwise: Table<End, End> = self.left_of.ids().collect();
        for block in self.around.iter().flat_map(|ends| structure.by_block(ends)) {
            for (position, &end) in block.iter().enumerate() {
                clockwise[end] = block[(position + 1) % block.len()];
            }
        }
        for first in structure.loop_edges.iter().flat_map(|&edge| End::both(edge)) {
            let (mut walk, mut end) = (Vec::new(), first);
            while self.left_of[end].is_none() {
                self.left_of[end] = Some(self.walks.next_id());
                walk.push(end);
                end = clockwise[end.other()];
            }
            if !walk.is_empty() {
                self.walks.push(walk);
            }
        }
    }

    /// A long one on which much hangs, and which the way into the block leads to.
    fn choose_the_outer_ones(&mut self, structure: &Structure<'_>, stream: &mut Stream) {
        let graph = structure.graph;
        let mut best: Vec<Option<(f64, FaceId)>> = vec![None; structure.blocks.count()];
        for (face, walk) in self.walks.entries() {
            let block = structure.block(walk[0].edge());
            let rooms = walk.iter().map(|end| end.room(graph));
            let entry = structure.entries[block];
            if entry != structure.root && !rooms.clone().any(|room| room == entry) {
                continue;
            }
            let load: f64 = rooms.map(|room| 1.0 + structure.hanging_on(room, block).sqrt()).sum();
            let score = load * (1.0 + stream.between(0.0, CHANCE_OF_THE_OUTER_FACE));
            if best[block].is_none_or(|(most, _)| score > most) {
                best[block] = Some((score, face));
            }
        }
        self.is_outer = Table::filled(self.walks.len(), false);
        for (_, face) in best.into_iter().flatten() {
            self.is_outer[face] = true;
        }
    }

    /// Blocks that follow each other round a room share the corner before the first end of each.
    fn open_toward_the_widest(&mut self, structure: &Structure<'_>, stream: &mut Stream) {
        let Faces { walks, is_outer, left_of, around } = self;
        let width = |&end: &End| left_of[end].map(|face| (is_outer[face], walks[face].len()));
        for room in structure.graph.vertices() {
            let mut groups = SmallVec::<[SmallVec<[End; 4]>; 4]>::new();
            for block in structure.by_block(&around[room]) {
                let widest = (0..block.len()).max_by_key(|&position| width(&block[position]));
                let (before, after) = block.split_at(widest.unwrap_or(0));
                groups.push(after.iter().chain(before).copied().collect());
            }
            let bridges = End::all_at(room, structure.graph).filter(|end| left_of[*end].is_none());
            groups.extend(bridges.map(|end| SmallVec::from_slice(&[end])));
            stream.shuffle(&mut groups);
            around[room] = groups.into_iter().flatten().collect();
        }
    }
}

/// The ends of the loops' links round each room, block by block, in a random embedding.
fn embed(structure: &Structure<'_>, stream: &mut Stream) -> Table<VertexId, SmallVec<[End; 4]>> {
    let graph = structure.graph;
    let mut around: Table<VertexId, SmallVec<[End; 4]>> =
        Table::filled(graph.vertex_count(), SmallVec::new());
    let mut edges = structure.loop_edges.clone();
    if edges.is_empty() {
        return around;
    }
    stream.shuffle(&mut edges);
    let loops = Graph::new(graph.vertex_count(), edges.iter().filter_map(|&edge| graph.ends(edge)));
    let embedding = loops.ok().and_then(|loops| planar_embedding(&loops));
    let embedding = embedding.expect("the spec's check refuses a graph that is not planar");
    let is_mirrored = stream.chance(0.5);
    for room in graph.vertices() {
        let ends = &mut around[room];
        ends.extend(
            embedding
                .around(room)
                .iter()
                .map(|step| End::of(edges[Id::index(step.edge)], room, graph)),
        );
        if is_mirrored {
            ends.reverse();
        }
        ends.sort_by_key(|end| structure.block(end.edge()));
    }
    around
}
