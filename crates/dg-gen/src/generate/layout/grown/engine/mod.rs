//! Lays out any planar graph as rooms and corridors on a lattice of squares.
//!
//! ```text
//! graph ─ sketch ─▶ cells ─ inflate ─▶ a loose scale plan ─ compact ─▶ a tight one ─▶ pixels
//! ```
//!
//! Each stage makes a valid drawing out of any valid one, so none can fail and none searches for
//! long. Pieces that only tunnels join are laid out apart.

mod compact;
mod end;
mod inflate;
mod kind;
mod pixels;
mod scale_plan;
mod sketch;
mod springs;
mod squeeze;
mod tunnels;

use dg_core::Stream;
use dg_core::watch::Cancelled;
use dg_geom::Bounds;
use dg_graph::{EdgeId, Graph, VertexId, components};

use super::extent::Extent;
use super::form::Sizes;
use super::frame::Frame;
use super::manner::{Manners, ZoneId};
use super::side::Side;
use crate::error::Stop;
use crate::spec::{DrawnLinkKind, RoomSize};
use crate::table::{Id, Table};
use crate::{Requirement, Shape};
use end::End;
use kind::Kind;
use pixels::{InPixels, Turn};
pub(super) use pixels::{PlacedNode, PlacedPath};
use scale_plan::ScalePlan;

/// A floor that misses its size or its entrance is placed anew, until that many rooms are placed.
const MOST_TRIES: usize = 8;
const ROOMS_FOR_ALL_TRIES: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum NodeWish {
    Junction,
    Room { shape: Option<Shape>, size: Option<RoomSize> },
}

/// A connected graph that is planar without its tunnels, and what its nodes and links are to be.
pub(super) struct Blueprint<'a> {
    pub(super) graph: &'a Graph,
    pub(super) nodes: &'a [NodeWish],
    pub(super) zones: &'a [ZoneId],
    pub(super) links: &'a [DrawnLinkKind],
    /// The start and the exit.
    pub(super) ends: [VertexId; 2],
    pub(super) manners: &'a Manners,
    pub(super) sizes: &'a Sizes<'a>,
    pub(super) extent: &'a Extent,
}

/// Numbered as in the blueprint, and in pixels.
pub(super) struct Placed {
    pub(super) bounds: Bounds,
    pub(super) nodes: Vec<PlacedNode>,
    pub(super) links: Vec<PlacedPath>,
}

/// Nodes that hang together without tunnels, under numbers of their own.
struct Piece {
    graph: Graph,
    nodes: Vec<VertexId>,
    links: Vec<EdgeId>,
}

/// It falls short only of a size, an entrance, or links that must be doorways.
pub(super) fn place(
    blueprint: &Blueprint<'_>,
    stream: &mut Stream,
    go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
) -> Result<Placed, Stop> {
    let (pieces, growth) = (pieces(blueprint), blueprint.sizes.growth);
    let entrance = growth.entrance.map(Side::from);
    let mut lacking = Requirement::Space;
    for _ in 0..(ROOMS_FOR_ALL_TRIES / blueprint.nodes.len()).clamp(1, MOST_TRIES) {
        let plans = pieces.iter().map(|piece| plan(piece, blueprint, stream, go_on));
        let plans: Vec<ScalePlan<'_>> = plans.collect::<Result<_, _>>()?;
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
        let find = |entrance| Turn::find(covers, ends, entrance, blueprint.extent, growth.square);
        let Some((turn, bounds)) = find(entrance) else {
            if find(None).is_some() {
                lacking = Requirement::Entrance;
            }
            continue;
        };
        let placed = plans.iter().zip(shifts).map(|(plan, shift)| InPixels { plan, shift, turn });
        return in_pixels(blueprint, pieces.iter().zip(placed), bounds, stream);
    }
    Err(lacking
        .missed(if lacking == Requirement::Space { blueprint.nodes.len() } else { 1 }, 0)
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
    for (piece, placed) in pieces {
        for room in piece.graph.vertices() {
            nodes.push((piece.nodes[room.index()], placed.node(room, stream)));
        }
        for edge in piece.graph.edges() {
            links[piece.links[edge.index()].index()] = placed.path(edge);
        }
    }
    nodes.sort_by_key(|&(node, _)| node);
    let nodes: Vec<PlacedNode> = nodes.into_iter().map(|(_, node)| node).collect();
    let growth = blueprint.sizes.growth;
    let width = growth.square * f64::from(growth.passage);
    add_tunnels(blueprint, &nodes, &mut links, growth.square, width);

    let musts =
        links.iter().zip(blueprint.links).filter(|(_, kind)| **kind == DrawnLinkKind::Doorway);
    Requirement::Doorways
        .demand(musts.clone().count(), musts.filter(|(link, _)| link.doorway).count())?;
    Ok(Placed { bounds, nodes, links })
}

fn plan<'a>(
    piece: &'a Piece,
    blueprint: &Blueprint<'_>,
    stream: &mut Stream,
    go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
) -> Result<ScalePlan<'a>, Cancelled> {
    let graph = &piece.graph;
    let kinds = kinds(piece, blueprint, stream);
    let links: Table<EdgeId, _> =
        piece.links.iter().map(|link| blueprint.links[link.index()]).collect();
    let zone = |edge| blueprint.zones[piece.nodes[End::both(edge)[1].room(graph).index()].index()];
    let zones = graph.edges().map(zone).collect();

    let doors_a_side: Vec<usize> = kinds.iter().map(|kind| kind.doors_a_side).collect();
    let is_doorway = |edge| links[edge] == DrawnLinkKind::Doorway;
    let start = piece.nodes.binary_search(&blueprint.ends[0]).ok().map(VertexId::at);
    let entrance = start.filter(|_| blueprint.sizes.growth.entrance.is_some());
    let sketch = sketch::draw(graph, entrance, &doors_a_side, &is_doorway, stream, go_on)?;
    let mut plan = inflate::inflate(graph, sketch, &kinds, blueprint.sizes.widths, stream);
    compact::compact(&mut plan, &links, (&zones, blueprint.manners), stream, go_on)?;
    Ok(plan)
}

/// Two dead ends off one room are twins as often as their zone's symmetry says.
fn kinds(piece: &Piece, blueprint: &Blueprint<'_>, stream: &mut Stream) -> Vec<Kind> {
    let graph = &piece.graph;
    let wish = |room: VertexId| {
        let node = piece.nodes[room.index()].index();
        (blueprint.nodes[node], blueprint.zones[node])
    };
    let mut kinds: Vec<Kind> = Vec::with_capacity(graph.vertex_count());
    let mut lone_dead_end: Table<VertexId, Option<VertexId>> =
        Table::filled(graph.vertex_count(), None);
    for room in graph.vertices() {
        let (NodeWish::Room { shape, size }, zone) = wish(room) else {
            kinds.push(Kind::junction(blueprint.sizes.widths));
            continue;
        };
        let manner = &blueprint.manners[zone];
        let mut twin = None;
        if let [step] = graph.steps(room) {
            twin = lone_dead_end[step.to].take().filter(|&other| wish(other) == wish(room));
            lone_dead_end[step.to] = twin.is_none().then_some(room);
        }
        let kind = match twin.filter(|_| stream.chance(manner.symmetry)) {
            Some(twin) => kinds[twin.index()],
            None => Kind::draw((shape, size), graph.degree(room), manner, blueprint.sizes, stream),
        };
        let links = blueprint.graph.degree(piece.nodes[room.index()]);
        kinds.push(kind.with_tunnels(links - graph.degree(room), links, blueprint.sizes.widths));
    }
    kinds
}

fn pieces(Blueprint { graph, links, .. }: &Blueprint<'_>) -> Vec<Piece> {
    let is_laid = |edge: EdgeId| links[edge.index()] != DrawnLinkKind::Tunnel;
    let parts = components(graph, |_, step| is_laid(step.edge));
    let part = |node: VertexId| parts.labels()[node.index()] as usize;
    let mut members = vec![(Vec::new(), Vec::new()); parts.count()];
    let mut numbers: Table<VertexId, VertexId> = Table::with_capacity(graph.vertex_count());
    for node in graph.vertices() {
        let (nodes, _) = &mut members[part(node)];
        numbers.push(VertexId::at(nodes.len()));
        nodes.push(node);
    }
    for edge in graph.edges().filter(|&edge| is_laid(edge)) {
        members[part(End::both(edge)[0].room(graph))].1.push(edge);
    }
    let piece = |(nodes, links): (Vec<VertexId>, Vec<EdgeId>)| {
        let ends = links
            .iter()
            .filter_map(|&edge| graph.ends(edge))
            .map(|(a, b)| (numbers[a], numbers[b]));
        Piece { graph: Graph::new(nodes.len(), ends).expect("a piece is a graph"), nodes, links }
    };
    members.into_iter().map(piece).collect()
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
        let Some((_, outline)) =
            node.room.as_ref().filter(|_| End::all_at(room, graph).any(|it| is_tunnel(&it)))
        else {
            continue;
        };
        let (tunnels, doors): (Vec<_>, Vec<_>) = End::all_at(room, graph).partition(is_tunnel);
        let door = |end: &End| {
            let path = &links[end.edge().index()].path;
            path[if end.is_first() { 0 } else { path.len() - 1 }]
        };
        let taken = [node.center].into_iter().chain(doors.iter().map(door)).collect();
        for (end, at) in
            tunnels.iter().zip(tunnels::places(tunnels.len(), outline, taken, square, width))
        {
            let path = &mut links[end.edge().index()].path;
            path.resize(2, at);
            path[usize::from(!end.is_first())] = at;
        }
    }
}
