//! The order in which links are sketched. Each block grows outward face by face, small faces first,
//! and all loops at a room come before the bridges that lead on from it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use dg_graph::VertexId;

use super::super::end::End;
use super::faces::{FaceId, Faces};
use super::structure::Structure;
use crate::table::Table;

pub(super) enum Stroke {
    /// One link, to a new room.
    Branch(End),
    /// A walk through new rooms between two old ones, which closes a face on its left.
    Ear(Vec<End>),
}

struct Order<'a> {
    structure: &'a Structure<'a>,
    faces: &'a Faces,
    strokes: Vec<Stroke>,
    is_placed: Table<VertexId, bool>,
    is_drawn: Table<End, bool>,
    /// For each face, its links that are not yet drawn.
    missing: Table<FaceId, usize>,
    /// The inner faces that touch what is drawn, by their missing links and then by age.
    waiting: BinaryHeap<Reverse<(usize, usize, FaceId)>>,
    /// The rooms whose bridges are to follow.
    on_loops: Vec<VertexId>,
}

pub(super) fn order(structure: &Structure<'_>, faces: &Faces) -> Vec<Stroke> {
    let graph = structure.graph;
    let mut order = Order {
        structure,
        faces,
        strokes: Vec::with_capacity(graph.vertex_count()),
        is_placed: Table::filled(graph.vertex_count(), false),
        is_drawn: Table::filled(2 * graph.edge_count(), false),
        missing: faces.walks.iter().map(Vec::len).collect(),
        waiting: BinaryHeap::new(),
        on_loops: Vec::new(),
    };
    order.is_placed[structure.root] = true;
    // Heavy parts go first, while there is space.
    let mut entries = BinaryHeap::from([(0, structure.root)]);
    while let Some((_, entry)) = entries.pop() {
        order.on_loops.push(entry);
        let mut bridges = Vec::new();
        while let Some(room) = order.on_loops.pop() {
            order.draw_blocks_at(room);
            bridges.extend(faces.around[room].iter().filter(|&&end| !order.is_drawn[end]));
        }
        let beyond = |end: End| end.other().room(graph);
        bridges.sort_by_key(|&end| Reverse(structure.weights[beyond(end)]));
        for end in bridges {
            order.mark(end);
            order.strokes.push(Stroke::Branch(end));
            entries.push((structure.weights[beyond(end)], beyond(end)));
        }
    }
    order.strokes
}

impl Order<'_> {
    fn draw_blocks_at(&mut self, room: VertexId) {
        let faces = self.faces;
        loop {
            let open = faces.around[room].iter().filter(|&&end| !self.is_drawn[end]);
            let inner = open
                .filter_map(|&end| Some((faces.left_of[end]?, end)))
                .filter(|it| !faces.is_outer[it.0]);
            let Some((_, first)) = inner.min_by_key(|&(face, _)| self.missing[face]) else {
                return;
            };
            self.draw(first);
            self.strokes.push(Stroke::Branch(first));
            // The face on its left goes first, since only an ear can tell left from right.
            self.close(faces.left_of[first].expect("it has a face"));
            while let Some(Reverse((.., face))) = self.waiting.pop() {
                self.close(face);
            }
        }
    }

    fn close(&mut self, face: FaceId) {
        if self.missing[face] == 0 {
            return;
        }
        let graph = self.structure.graph;
        let walk = &self.faces.walks[face];
        let first = walk.iter().position(|&end| self.is_drawn[end]).unwrap_or(0);
        let mut ear = Vec::new();
        for &end in walk[first..].iter().chain(&walk[..first]) {
            if self.is_drawn[end] {
                continue;
            }
            let is_last = self.is_placed[end.other().room(graph)];
            self.draw(end);
            ear.push(end);
            if is_last {
                self.strokes.push(Stroke::Ear(std::mem::take(&mut ear)));
            }
        }
    }

    /// For a link on a loop.
    fn draw(&mut self, end: End) {
        let room = end.other().room(self.structure.graph);
        if !self.is_placed[room] {
            self.on_loops.push(room);
        }
        self.mark(end);
        for face in [end, end.other()].into_iter().filter_map(|it| self.faces.left_of[it]) {
            self.missing[face] -= 1;
            if !self.faces.is_outer[face] && self.missing[face] > 0 {
                self.waiting.push(Reverse((self.missing[face], self.strokes.len(), face)));
            }
        }
    }

    fn mark(&mut self, end: End) {
        self.is_drawn[end] = true;
        self.is_drawn[end.other()] = true;
        self.is_placed[end.other().room(self.structure.graph)] = true;
    }
}
