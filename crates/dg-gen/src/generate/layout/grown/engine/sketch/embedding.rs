//! Chooses one of the ways in which a graph can lie in the plane.

use dg_core::Stream;
use dg_graph::{Graph, planar_embedding};
use smallvec::SmallVec;

use super::super::end::End;
use super::faces::{Around, FaceId, Faces};
use super::structure::Structure;
use super::turn_outward::turn_outward;
use crate::table::Table;

/// How much chance has a say in which face of a block is the outer one.
const CHANCE_OF_THE_OUTER_FACE: f64 = 0.3;
/// Each round of turning parts outward traces all faces again.
const MOST_ROUNDS: usize = 40;

/// A random one, with as much as can be on the outside. At each room, its bridges and other blocks
/// lie in each block's widest face.
pub(super) fn choose(structure: &Structure<'_>, stream: &mut Stream) -> Faces {
    let mut faces = Faces::trace(embed(structure, stream), structure);
    let mut outside = outer_ends(&faces, structure, stream);
    for round in 0..=MOST_ROUNDS {
        for face in outside.iter().flatten().filter_map(|&end| faces.left_of[end]) {
            faces.is_outer[face] = true;
        }
        let changed =
            if round < MOST_ROUNDS { turn_outward(&mut faces, structure) } else { Vec::new() };
        if changed.is_empty() {
            break;
        }
        for end in changed {
            outside[structure.block(end.edge())] = Some(end);
        }
        faces = Faces::trace(faces.around, structure);
    }
    open_toward_the_widest(&mut faces, structure, stream);
    faces
}

/// For each block with loops, an end on the face that has the greatest load.
fn outer_ends(faces: &Faces, structure: &Structure<'_>, stream: &mut Stream) -> Vec<Option<End>> {
    let mut best: Vec<Option<(f64, FaceId)>> = vec![None; structure.blocks.count()];
    for (face, walk) in faces.walks.entries() {
        let block = structure.block(walk[0].edge());
        let load: f64 =
            walk.iter().map(|end| structure.load(end.room(structure.graph), block)).sum();
        let score = load * (1.0 + stream.between(0.0, CHANCE_OF_THE_OUTER_FACE));
        if best[block].is_none_or(|(most, _)| score > most) {
            best[block] = Some((score, face));
        }
    }
    best.into_iter().map(|it| it.map(|(_, face)| faces.walks[face][0])).collect()
}

/// Blocks that follow each other round a room share the corner before the first end of each.
fn open_toward_the_widest(faces: &mut Faces, structure: &Structure<'_>, stream: &mut Stream) {
    let Faces { walks, is_outer, left_of, around, .. } = faces;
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

/// The ends of the loops' links round each room, block by block, in a random embedding.
fn embed(structure: &Structure<'_>, stream: &mut Stream) -> Around {
    let graph = structure.graph;
    let mut around: Around = Table::filled(graph.vertex_count(), SmallVec::new());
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
                .map(|step| End::of(edges[step.edge.index()], room, graph)),
        );
        if is_mirrored {
            ends.reverse();
        }
        ends.sort_by_key(|end| structure.block(end.edge()));
    }
    around
}
