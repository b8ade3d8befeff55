//! Improves an embedding, so that as much as can be lies on the outer faces and not inside a loop.
//!
//! Where the outer face and an inner one meet in two rooms, the part between them can be turned over.
//! The two faces then swap the walks that they have along it.

use dg_graph::VertexId;

use super::super::end::End;
use super::faces::{FaceId, Faces};
use super::structure::Structure;
use crate::table::Table;

/// A part to turn over, by the ends at its two rooms that lie first and last in it, clockwise.
struct Turn {
    gain: f64,
    wedges: [[End; 2]; 2],
}

/// Turns over, in each block, the part that brings the most to the outside. Returns an end on the
/// outer face of each block that it has changed.
pub(super) fn turn_outward(faces: &mut Faces, structure: &Structure<'_>) -> Vec<End> {
    let outer = faces.walks.ids().filter(|&face| faces.is_outer[face]);
    let turns: Vec<Turn> = outer.filter_map(|face| best_turn(face, faces, structure)).collect();
    for turn in &turns {
        turn_over(turn, faces, structure);
    }
    turns.iter().map(|turn| turn.wedges[0][1]).collect()
}

fn best_turn(outer: FaceId, faces: &Faces, structure: &Structure<'_>) -> Option<Turn> {
    let (graph, outer_walk) = (structure.graph, &faces.walks[outer]);
    let block = structure.block(outer_walk[0].edge());
    let outer_loads = loads(outer_walk, structure, block);
    // Each inner face at each room of the outer one, with the places of that room in the two walks.
    let mut meetings = Vec::new();
    for (place, end) in outer_walk.iter().enumerate() {
        for &end in
            faces.around[end.room(graph)].iter().filter(|it| structure.block(it.edge()) == block)
        {
            let inner = faces.left_of[end].filter(|&face| face != outer);
            meetings.extend(inner.map(|face| (face, place, faces.place_in_walk[end])));
        }
    }
    meetings.sort_unstable();

    let mut best: Option<Turn> = None;
    for shared in meetings.chunk_by(|a, b| a.0 == b.0).filter(|shared| shared.len() > 1) {
        let inner_walk = &faces.walks[shared[0].0];
        let inner_loads = loads(inner_walk, structure, block);
        for (&(_, from, inner_from), &(_, to, inner_to)) in
            shared.iter().zip(shared.iter().cycle().skip(1))
        {
            // The inner face runs along the part the other way.
            let gain =
                between(&inner_loads, inner_to, inner_from) - between(&outer_loads, from, to);
            let arriving =
                |walk: &[End], place: usize| walk[(place + walk.len() - 1) % walk.len()].other();
            let wedges = [
                [outer_walk[from], arriving(inner_walk, inner_from)],
                [inner_walk[inner_to], arriving(outer_walk, to)],
            ];
            if gain > best.as_ref().map_or(0.01, |turn| turn.gain) {
                best = Some(Turn { gain, wedges });
            }
        }
    }
    best
}

/// The load of the rooms before each place of a walk, and last that of all.
fn loads(walk: &[End], structure: &Structure<'_>, block: usize) -> Vec<f64> {
    let mut sums = Vec::with_capacity(walk.len() + 1);
    sums.push(0.0);
    for end in walk {
        sums.push(sums[sums.len() - 1] + structure.load(end.room(structure.graph), block));
    }
    sums
}

/// The load strictly between two places.
fn between(loads: &[f64], from: usize, to: usize) -> f64 {
    loads[to] - loads[from + 1] + if to <= from { loads[loads.len() - 1] } else { 0.0 }
}

fn turn_over(turn: &Turn, faces: &mut Faces, structure: &Structure<'_>) {
    let (graph, block) = (structure.graph, structure.block(turn.wedges[0][0].edge()));
    let of_the_block = |ends: &[End]| {
        let before = |end: &End| structure.block(end.edge()) < block;
        ends.partition_point(before)
            ..ends.partition_point(|end| structure.block(end.edge()) <= block)
    };
    let mut is_done: Table<VertexId, bool> = Table::filled(graph.vertex_count(), false);
    let mut inside = Vec::new();
    for [first, last] in turn.wedges {
        let room = first.room(graph);
        let range = of_the_block(&faces.around[room]);
        let ends = &mut faces.around[room][range];
        let start = ends.iter().position(|&end| end == first).unwrap_or(0);
        ends.rotate_left(start);
        let wedge = ..=ends.iter().position(|&end| end == last).unwrap_or(0);
        ends[wedge].reverse();
        inside.extend_from_slice(&ends[wedge]);
        is_done[room] = true;
    }
    while let Some(end) = inside.pop() {
        let room = end.other().room(graph);
        if !std::mem::replace(&mut is_done[room], true) {
            let range = of_the_block(&faces.around[room]);
            let ends = &mut faces.around[room][range];
            ends.reverse();
            inside.extend_from_slice(ends);
        }
    }
}
