//! Draws a connected planar graph on a coarse grid, with a cell for a room and no crossing.
//!
//! It cannot fail. The links round each room keep the order of a planar embedding, so the two ends
//! of a loop always lie in one face, and the [canvas] can make space anywhere.

mod board;
mod branch;
mod canvas;
mod ear;
mod faces;
mod route;
mod strokes;
mod structure;

use dg_core::Stream;
use dg_core::watch::Cancelled;
use dg_graph::{EdgeId, Graph, VertexId};

use super::end::End;
use super::side::Side;
use crate::table::Table;
use board::Board;
pub(super) use canvas::{Area, LANE, Line};
use faces::Faces;
use route::Trail;
use strokes::Stroke;
use structure::Structure;

/// The best of several sketches is taken. A large graph gets fewer, as luck evens out over it.
const MOST_SKETCHES: usize = 6;
const LINKS_FOR_ALL_SKETCHES: usize = 4000;
/// What a sketch costs, beside 1 for each lane that a link passes: for a bend, for either in a link
/// that is to be a doorway, and for each lane of its box's width and height.
const BEND: i32 = 1;
const IN_A_DOORWAY: i32 = 8;
const EXTENT: i32 = 1;

pub(super) struct Sketch {
    pub(super) areas: Table<VertexId, Area>,
    pub(super) lines: Table<EdgeId, Line>,
    pub(super) sides: Table<End, Side>,
    pub(super) used: Area,
}

/// A sketch in which no room has more than its `doors_a_side`.
pub(super) fn draw(
    graph: &Graph,
    doors_a_side: &[usize],
    is_doorway: &dyn Fn(EdgeId) -> bool,
    stream: &mut Stream,
    go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
) -> Result<Sketch, Cancelled> {
    let structure = Structure::new(graph);
    let count = (LINKS_FOR_ALL_SKETCHES / (1 + graph.edge_count())).clamp(1, MOST_SKETCHES);
    let trail = &mut Trail::default();
    let mut sketches = Vec::with_capacity(count);
    for _ in 0..count {
        let faces = Faces::choose(&structure, stream);
        let mut board = Board::new(graph, &faces, doors_a_side);
        board.place(structure.root, board.canvas.used.low);
        for stroke in strokes::order(&structure, &faces) {
            match stroke {
                Stroke::Branch(end) => {
                    let weight = structure.weights[end.other().room(graph)];
                    branch::add(&mut board, end, weight, stream);
                }
                Stroke::Ear(ear) => {
                    go_on()?;
                    ear::add(&mut board, &ear, is_doorway, trail, stream);
                }
            }
        }
        let sides = graph.edges().flat_map(End::both).map(|end| board.side(end)).collect();
        let canvas = board.canvas;
        sketches.push(Sketch {
            areas: canvas.areas,
            lines: canvas.lines,
            sides,
            used: canvas.used,
        });
    }
    Ok(sketches
        .into_iter()
        .min_by_key(|sketch| sketch.cost(is_doorway))
        .expect("there is a sketch"))
}

impl Sketch {
    fn cost(&self, is_doorway: &dyn Fn(EdgeId) -> bool) -> i32 {
        let of_link = |(edge, line): (EdgeId, &Line)| {
            let length: u32 = line.windows(2).map(|ends| ends[0].manhattan_distance(ends[1])).sum();
            let cost = length as i32 / LANE - 1 + BEND * (line.len() as i32 - 2);
            if is_doorway(edge) { IN_A_DOORWAY * cost } else { cost }
        };
        let extent = (self.used.high - self.used.low).element_sum() / LANE;
        self.lines.entries().map(of_link).sum::<i32>() + EXTENT * extent
    }
}
