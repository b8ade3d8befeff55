//! Draws new rooms where no route crosses from one part of the floor to another.
//!
//! Under a strict spec some pair of rooms somewhere has no route. Without this, the chance that an
//! attempt succeeds would fall with the size of the floor.

use dg_core::Stream;
use dg_graph::{Graph, VertexId, components};

use super::fit::Share;
use super::room::GridRoom;
use super::room_maker::RoomMaker;
use super::rooms::Rooms;
use super::route_choices::RouteChoices;
use super::routing::Effort;
use crate::table::{Pair, Table};

const MOST_ROUNDS: usize = 16;

/// Returns the [graph](RouteChoices::graph) of the routes as they then are.
pub(super) fn join_parts(
    rooms: &mut Rooms,
    routes: &mut RouteChoices<'_>,
    pairs: &[Pair],
    maker: &mut RoomMaker<'_>,
    stream: &mut Stream,
) -> Graph {
    for _ in 0..MOST_ROUNDS {
        let graph = routes.graph(rooms);
        let parts = components(&graph, |_, _| true);
        if parts.count() == 1 {
            return graph;
        }
        let part = |room: VertexId| parts.labels()[room.index()] as usize;
        let mut gaps: Vec<Pair> =
            pairs.iter().copied().filter(|&(a, b)| part(a) != part(b)).collect();
        if gaps.is_empty() {
            return graph;
        }
        stream.shuffle(&mut gaps);
        // One gap for each part is enough to try, and changes the fewest rooms.
        let mut is_tried = vec![false; parts.count()];
        let mut is_new: Table<VertexId, bool> = Table::filled(rooms.len(), false);
        rooms.replace(|rooms| {
            for (a, b) in gaps {
                if is_tried[part(a)] && is_tried[part(b)] {
                    continue;
                }
                is_tried[part(a)] = true;
                is_tried[part(b)] = true;
                let (room, other) = if stream.chance(0.5) { (a, b) } else { (b, a) };
                is_new[room] |= redraw((room, other), rooms, maker, stream);
            }
        });
        let is_stale = |(a, b): Pair| is_new[a] || is_new[b];
        routes.retain(|pair| !is_stale(pair));
        let stale: Vec<Pair> = pairs.iter().copied().filter(|&pair| is_stale(pair)).collect();
        routes.add(&stale, rooms, Effort::Usual);
    }
    routes.graph(rooms)
}

/// Draws `room` again, with long walls and a shape that may be joined to `other`, if there is one.
fn redraw(
    (room, other): Pair,
    rooms: &mut Table<VertexId, GridRoom>,
    maker: &mut RoomMaker<'_>,
    stream: &mut Stream,
) -> bool {
    let spec = maker.rules.spec;
    let across = rooms[other].shape;
    maker.quotas.give_back(rooms[room].shape);
    let weight = |shape| spec.weights.of(shape) * spec.mix_of(shape, across);
    let new = maker.draw(maker.rules.blocks.all[room], weight, Share::BROAD, stream);
    let is_new = new.is_some();
    if let Some(new) = new {
        rooms[room] = new;
    }
    maker.quotas.take(rooms[room].shape);
    is_new
}
