//! Draws a connected planar graph on a coarse grid, with a cell for a room and no crossing.
//!
//! It cannot fail. The links round each room keep the order of a planar embedding, so the two ends
//! of a loop always lie in one face, and the [canvas] can make space anywhere.

mod board;
mod branch;
mod canvas;
mod ear;
mod embedding;
mod faces;
mod route;
mod strokes;
mod structure;
mod turn_outward;

use dg_core::Stream;
use dg_core::watch::Cancelled;
use dg_graph::{EdgeId, Graph, VertexId};

use super::end::End;
use crate::spec::Side;
use crate::table::Table;
use board::Board;
pub(super) use canvas::{Area, LANE, Line};
use route::Trail;
use strokes::Stroke;
use structure::Structure;

/// The best of several sketches is taken, as long as they do not cover more cells than this together.
const MOST_SKETCHES: usize = 6;
const CELLS_FOR_ALL_SKETCHES: i32 = 40_000;
/// A sketch is good enough if it costs 1 for this many links, with each sketch that has been made.
const LINKS_A_COST: usize = 16;
/// What a sketch costs, beside 1 for each lane that a link passes: for a bend, and for either in a
/// link that is to be a doorway.
const BEND: usize = 1;
const IN_A_DOORWAY: usize = 30;
/// A link that costs this much counts double, as one long corridor is worse than several short ones.
const LONG: usize = 6;
/// For an entrance that other rooms lie beyond on every side.
const SHUT_IN: usize = 1 << 20;

pub(super) struct Sketch {
    pub(super) areas: Table<VertexId, Area>,
    pub(super) lines: Table<EdgeId, Line>,
    pub(super) sides: Table<End, Side>,
    pub(super) used: Area,
}

/// A sketch in which no room has more than its `doors_a_side`, and if it can be had, one with the
/// `entrance` at its edge.
pub(super) fn draw(
    graph: &Graph,
    entrance: Option<VertexId>,
    doors_a_side: &[usize],
    is_doorway: &dyn Fn(EdgeId) -> bool,
    stream: &mut Stream,
    go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
) -> Result<Sketch, Cancelled> {
    let structure = Structure::new(graph, entrance);
    let mut cells_left = CELLS_FOR_ALL_SKETCHES;
    let trail = &mut Trail::default();
    let mut best: Option<(usize, Sketch)> = None;
    for made in 0..MOST_SKETCHES {
        let will_do = |cost: usize| cost * LINKS_A_COST <= made * graph.edge_count();
        if cells_left <= 0 || best.as_ref().is_some_and(|&(cost, _)| will_do(cost)) {
            break;
        }
        let faces = embedding::choose(&structure, stream);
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
        let sketch = Sketch { areas: canvas.areas, lines: canvas.lines, sides, used: canvas.used };
        cells_left -= (sketch.used.high - sketch.used.low).element_product();
        let is_shut_in = entrance.is_some_and(|room| !sketch.is_at_the_edge(room));
        let rated = (sketch.cost(is_doorway) + if is_shut_in { SHUT_IN } else { 0 }, sketch);
        best = best.into_iter().chain([rated]).min_by_key(|(cost, _)| *cost);
    }
    Ok(best.expect("there is a sketch").1)
}

impl Sketch {
    fn is_at_the_edge(&self, room: VertexId) -> bool {
        let Area { low, high } = self.areas[room];
        low.cmpeq(self.used.low).any() || high.cmpeq(self.used.high).any()
    }

    fn cost(&self, is_doorway: &dyn Fn(EdgeId) -> bool) -> usize {
        let of_link = |(edge, line): (EdgeId, &Line)| {
            let length: u32 = line.windows(2).map(|ends| ends[0].manhattan_distance(ends[1])).sum();
            let cost = (length as i32 / LANE - 1) as usize + BEND * (line.len() - 2);
            if is_doorway(edge) { IN_A_DOORWAY * cost } else { cost + cost * cost / LONG }
        };
        self.lines.entries().map(of_link).sum()
    }
}
