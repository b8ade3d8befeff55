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
mod form;
mod inflate;
mod pixels;
mod scale_plan;
mod side;
mod sketch;
mod springs;
mod squeeze;
mod tunnels;

use dg_core::Stream;
use dg_core::watch::Cancelled;
use dg_geom::{Bounds, DVec2};
use dg_graph::{EdgeId, Graph, VertexId, components};

use crate::error::Stop;
use crate::spec::{DrawnLinkKind, GrowthSpec, RoomSize};
use crate::table::{Id, Table};
use crate::{Requirement, Shape};
use end::End;
use form::{Kind, Widths};
use pixels::InPixels;
pub(super) use pixels::{PlacedNode, PlacedPath};
use scale_plan::ScalePlan;

#[derive(Clone, Copy)]
pub(super) enum NodeWish {
    Junction,
    Room { shape: Option<Shape>, size: Option<RoomSize> },
}

/// A connected graph that is planar without its tunnels, and what its nodes and links are to be.
pub(super) struct Blueprint<'a> {
    pub(super) graph: &'a Graph,
    pub(super) nodes: &'a [NodeWish],
    pub(super) links: &'a [DrawnLinkKind],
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

/// It falls short only where links that must be doorways are not.
pub(super) fn place(
    blueprint: &Blueprint<'_>,
    growth: &GrowthSpec,
    stream: &mut Stream,
    go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
) -> Result<Placed, Stop> {
    let pieces = pieces(blueprint);
    let mut plans = Vec::with_capacity(pieces.len());
    for piece in &pieces {
        plans.push(plan(piece, blueprint, growth, stream, go_on)?);
    }
    let frames: Vec<_> = plans.iter().map(ScalePlan::frame).collect();
    let (shifts, size) = pixels::pack(&frames, growth.wall as i32);

    let square = f64::from(growth.square);
    let mut nodes = Vec::with_capacity(blueprint.nodes.len());
    let no_path = || PlacedPath { path: Vec::new(), doorway: false };
    let mut links: Vec<PlacedPath> = blueprint.links.iter().map(|_| no_path()).collect();
    for ((piece, plan), shift) in pieces.iter().zip(&plans).zip(shifts) {
        let placed = InPixels { plan, shift, square };
        nodes.extend(
            piece.graph.vertices().map(|room| (piece.nodes[room.index()], placed.node(room))),
        );
        for edge in piece.graph.edges() {
            links[piece.links[edge.index()].index()] = placed.path(edge);
        }
    }
    nodes.sort_by_key(|&(node, _)| node);
    let nodes: Vec<PlacedNode> = nodes.into_iter().map(|(_, node)| node).collect();
    add_tunnels(blueprint, &nodes, &mut links, square, square * f64::from(growth.passage));

    let musts =
        links.iter().zip(blueprint.links).filter(|(_, kind)| **kind == DrawnLinkKind::Doorway);
    Requirement::Doorways
        .demand(musts.clone().count(), musts.filter(|(link, _)| link.doorway).count())?;
    Ok(Placed { bounds: Bounds { min: DVec2::ZERO, max: size.as_dvec2() * square }, nodes, links })
}

fn plan<'a>(
    piece: &'a Piece,
    blueprint: &Blueprint<'_>,
    growth: &GrowthSpec,
    stream: &mut Stream,
    go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
) -> Result<ScalePlan<'a>, Cancelled> {
    let graph = &piece.graph;
    let widths = Widths { passage: growth.passage as i32, wall: growth.wall as i32 };
    let kind = |room: VertexId| match blueprint.nodes[piece.nodes[room.index()].index()] {
        NodeWish::Junction => Kind::junction(widths),
        NodeWish::Room { shape, size } => {
            Kind::draw(shape, size, graph.degree(room), growth, stream)
        }
    };
    let kinds: Vec<Kind> = graph.vertices().map(kind).collect();
    let links: Table<EdgeId, _> =
        piece.links.iter().map(|link| blueprint.links[link.index()]).collect();

    let doors_a_side: Vec<usize> = kinds.iter().map(|kind| kind.doors_a_side).collect();
    let is_doorway = |edge| links[edge] == DrawnLinkKind::Doorway;
    let sketch = sketch::draw(graph, &doors_a_side, &is_doorway, stream, go_on)?;
    let mut plan = inflate::inflate(graph, sketch, &kinds, widths, stream);
    compact::compact(&mut plan, &links, growth.doorways, stream, go_on)?;
    Ok(plan)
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
