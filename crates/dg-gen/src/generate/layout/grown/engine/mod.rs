//! Lays out any planar graph as rooms and corridors on a lattice of squares.
//!
//! ```text
//! graph ─ sketch ─▶ cells ─ inflate ─▶ a loose scale plan ─ compact ─▶ a tight one ─▶ pixels
//! ```
//!
//! Each stage makes a valid drawing out of any valid one, so none can fail and none searches for
//! long. Pieces that only tunnels join are laid out apart.

mod berths;
mod blueprint;
mod collar;
mod compact;
mod end;
mod forms;
mod inflate;
mod kind;
mod pixels;
mod scale_plan;
mod sketch;
mod springs;
mod squeeze;
mod templates;
mod tunnels;

use dg_core::Stream;
use dg_core::watch::Cancelled;
use dg_geom::Bounds;
use dg_graph::{EdgeId, VertexId};

use super::frame::Frame;
use super::picker::Uses;
use super::placing::Placer;
use crate::Requirement;
use crate::error::Stop;
use crate::spec::DrawnLinkKind;
use crate::table::{Id, Table};
pub(super) use blueprint::{Blueprint, NodeWish};
use blueprint::{Piece, pieces};
use end::End;
use pixels::{InPixels, Turn};
pub(super) use pixels::{PlacedNode, PlacedPath};
use scale_plan::ScalePlan;
pub(super) use templates::Allowed;

/// A floor that misses its size, its entrance or a template is placed anew, until that many rooms are placed.
const MOST_TRIES: usize = 8;
const ROOMS_FOR_ALL_TRIES: usize = 1000;

/// Numbered as in the blueprint, and in pixels.
pub(super) struct Placed {
    pub(super) bounds: Bounds,
    pub(super) nodes: Vec<PlacedNode>,
    pub(super) links: Vec<PlacedPath>,
}

/// It falls short only of a size, an entrance, templates, or links that must be doorways.
pub(super) fn place(
    blueprint: &Blueprint<'_>,
    stream: &mut Stream,
    go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
) -> Result<Placed, Stop> {
    let (pieces, growth) = (pieces(blueprint), blueprint.sizes.growth);
    let entrance = growth.entrance;
    let mut lacking = Requirement::Space;
    for _ in 0..(ROOMS_FOR_ALL_TRIES / blueprint.nodes.len()).clamp(1, MOST_TRIES) {
        let mut uses = blueprint.picker.no_uses();
        for allowed in blueprint.templates {
            if let &Allowed::Drawn(id) = allowed {
                uses[id] += 1;
            }
        }
        let plans = pieces.iter().map(|piece| plan(piece, blueprint, &mut uses, stream, go_on));
        let plans: Option<Vec<ScalePlan<'_>>> = plans.collect::<Result<_, _>>()?;
        let Some(plans) = plans.filter(|_| blueprint.picker.demand_uses(&uses).is_ok()) else {
            lacking = Requirement::Templates;
            continue;
        };
        let frames: Vec<Frame> = plans.iter().map(ScalePlan::frame).collect();
        let shifts = pixels::pack(&frames, growth.wall as i32);
        let shifted = |piece: usize, it: Frame| {
            Frame::between(it.low + shifts[piece], it.high + shifts[piece])
        };
        let covers =
            (0..pieces.len()).map(|piece| shifted(piece, frames[piece])).reduce(Frame::union);
        let covers = covers.expect("there is a piece");
        let ends = blueprint.ends.map(|end| {
            let frame = |(number, piece): (usize, &Piece)| {
                let room = VertexId::at(piece.nodes.binary_search(&end).ok()?);
                Some(shifted(number, plans[number].frames[room]))
            };
            pieces.iter().enumerate().find_map(frame).expect("a node is in a piece")
        });
        let find =
            |entrance| Turn::find(covers, ends, entrance, blueprint.extent, blueprint.picker);
        let Some((turn, bounds)) = find(entrance) else {
            lacking = if find(None).is_some() { Requirement::Entrance } else { Requirement::Space };
            continue;
        };
        let placed = plans.iter().zip(shifts).map(|(plan, shift)| InPixels { plan, shift, turn });
        return in_pixels(blueprint, pieces.iter().zip(placed), bounds, stream);
    }
    Err(lacking
        .missed(if lacking == Requirement::Entrance { 1 } else { blueprint.nodes.len() }, 0)
        .into())
}

fn in_pixels<'a>(
    blueprint: &Blueprint<'_>,
    pieces: impl Iterator<Item = (&'a Piece, InPixels<'a>)>,
    bounds: Bounds,
    stream: &mut Stream,
) -> Result<Placed, Stop> {
    let mut nodes = Vec::with_capacity(blueprint.nodes.len());
    let no_path = || PlacedPath { path: Vec::new(), doorway: false };
    let mut links: Vec<PlacedPath> = blueprint.links.iter().map(|_| no_path()).collect();
    let growth = blueprint.sizes.growth;
    let placer = Placer {
        library: blueprint.picker.library,
        widths: blueprint.sizes.widths,
        square: growth.square,
    };
    for (piece, placed) in pieces {
        for room in piece.graph.vertices() {
            nodes.push((piece.nodes[room.index()], placed.node(room, placer, stream)));
        }
        for edge in piece.graph.edges() {
            links[piece.links[edge.index()].index()] = placed.path(edge);
        }
    }
    nodes.sort_by_key(|&(node, _)| node);
    let nodes: Vec<PlacedNode> = nodes.into_iter().map(|(_, node)| node).collect();
    let width = growth.square * f64::from(growth.passage);
    add_tunnels(blueprint, &nodes, &mut links, growth.square, width);

    let musts =
        links.iter().zip(blueprint.links).filter(|(_, kind)| **kind == DrawnLinkKind::Doorway);
    Requirement::Doorways
        .demand(musts.clone().count(), musts.filter(|(link, _)| link.doorway).count())?;
    Ok(Placed { bounds, nodes, links })
}

/// `None` if its templates do not fit the sketch.
fn plan<'a>(
    piece: &'a Piece,
    blueprint: &Blueprint<'_>,
    uses: &mut Uses,
    stream: &mut Stream,
    go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
) -> Result<Option<ScalePlan<'a>>, Cancelled> {
    let graph = &piece.graph;
    let kinds = forms::kinds(piece, blueprint, stream);
    let links: Table<EdgeId, _> =
        piece.links.iter().map(|link| blueprint.links[link.index()]).collect();
    let zone = |edge| blueprint.zones[piece.nodes[End::both(edge)[1].room(graph).index()].index()];
    let zones = graph.edges().map(zone).collect();

    let doors_a_side: Vec<usize> = kinds.iter().map(|kind| kind.doors_a_side).collect();
    let is_doorway = |edge| links[edge] == DrawnLinkKind::Doorway;
    let start = piece.nodes.binary_search(&blueprint.ends[0]).ok().map(VertexId::at);
    let entrance = start.filter(|_| blueprint.sizes.growth.entrance.is_some());
    let sketch = sketch::draw(graph, entrance, &doors_a_side, &is_doorway, stream, go_on)?;
    let doors = graph.vertices().map(|room| inflate::doors_of(room, graph, &sketch)).collect();
    let forms = forms::forms(piece, blueprint, (&kinds, &doors), uses, stream);
    let plan = forms
        .and_then(|forms| inflate::inflate(graph, sketch, (forms, &doors), blueprint.sizes.widths));
    let Some(mut plan) = plan else { return Ok(None) };
    compact::compact(&mut plan, &links, (&zones, blueprint.manners), stream, go_on)?;
    Ok(Some(plan))
}

fn add_tunnels(
    blueprint: &Blueprint<'_>,
    nodes: &[PlacedNode],
    links: &mut [PlacedPath],
    square: f64,
    width: f64,
) {
    let graph = blueprint.graph;
    for (room, node) in graph.vertices().zip(nodes) {
        let is_tunnel = |end: &End| blueprint.links[end.edge().index()] == DrawnLinkKind::Tunnel;
        let Some(placed) =
            node.room.as_ref().filter(|_| End::all_at(room, graph).any(|it| is_tunnel(&it)))
        else {
            continue;
        };
        let (tunnels, doors): (Vec<_>, Vec<_>) = End::all_at(room, graph).partition(is_tunnel);
        let door = |end: &End| {
            let path = &links[end.edge().index()].path;
            path[if end.is_first() { 0 } else { path.len() - 1 }]
        };
        let markers = placed.stamp.iter().flat_map(|stamp| &stamp.markers).map(|marker| marker.at);
        let taken =
            [node.center].into_iter().chain(doors.iter().map(door)).chain(markers).collect();
        for (end, at) in tunnels.iter().zip(tunnels::places(
            tunnels.len(),
            &placed.outline,
            taken,
            square,
            width,
        )) {
            let path = &mut links[end.edge().index()].path;
            path.resize(2, at);
            path[usize::from(!end.is_first())] = at;
        }
    }
}
