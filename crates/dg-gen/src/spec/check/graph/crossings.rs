//! The graph is planar, tunnels aside.

use dg_core::FieldError;
use dg_graph::{EdgeId, edges_that_must_cross};

use super::fault::GraphFault;
use crate::spec::drawing::{Drawing, graph_of};

/// A message names no more links than this.
const MOST_NAMED: usize = 12;

pub(super) fn check(drawing: &Drawing<'_>) -> Result<(), GraphFault> {
    let on_the_floor = drawing.links.ids().filter(|&id| !drawing.links[id].is_tunnel());
    let mut links: Vec<EdgeId> = on_the_floor.collect();
    let graph = |links: &[EdgeId]| {
        graph_of(drawing.rooms.len(), links.iter().map(|&id| &drawing.links[id]))
    };
    // Late edges are the first to be named, so those that cannot be tunnels go early.
    let has_a_junction = |id: EdgeId| {
        let (from, to) = drawing.links[id].ends;
        drawing.rooms[from].junction || drawing.rooms[to].junction
    };
    links.sort_by_key(|&id| !has_a_junction(id));
    let mut crossing: Vec<EdgeId> =
        edges_that_must_cross(&graph(&links)).iter().map(|edge| links[edge.index()]).collect();
    crossing.sort();
    let Some(&first) = crossing.first() else { return Ok(()) };

    let named = crossing.iter().take(MOST_NAMED).map(|&id| drawing.ends_in_words(id));
    let mut named = named.collect::<Vec<_>>().join(", ");
    if crossing.len() > MOST_NAMED {
        named += &format!(", and {} more", crossing.len() - MOST_NAMED);
    }
    let plural = if crossing.len() == 1 { "" } else { "s" };
    let mut allowed = format!(
        "a tunnel, as the graph is not planar: set `kind: tunnel` on the link{plural} {named}"
    );
    if crossing.iter().any(|&id| has_a_junction(id)) {
        allowed += ", and make each junction at an end a room";
    }
    let path = format!("links[{}]", first.index());
    let error = FieldError::new(path, "a link that must cross another", allowed);
    Err(GraphFault { crossing: crossing.iter().map(|id| id.index()).collect(), ..error.into() })
}
