//! What the engine is asked to place, and the pieces that it falls into without its tunnels.

use dg_graph::{EdgeId, Graph, VertexId, components};

use super::end::End;
use super::templates::Allowed;
use crate::Shape;
use crate::generate::layout::grown::extent::Extent;
use crate::generate::layout::grown::manner::{Manners, ZoneId};
use crate::generate::layout::grown::picker::Picker;
use crate::generate::layout::grown::sizes::Sizes;
use crate::spec::{DrawnLinkKind, RoomSize};
use crate::table::{Id, Table};

#[derive(Clone, Copy, PartialEq)]
pub(in super::super) enum NodeWish {
    Junction,
    Room { shape: Option<Shape>, size: Option<RoomSize> },
}

/// A connected graph that is planar without its tunnels, and what its nodes and links are to be.
pub(in super::super) struct Blueprint<'a> {
    pub(in super::super) graph: &'a Graph,
    pub(in super::super) nodes: &'a [NodeWish],
    pub(in super::super) zones: &'a [ZoneId],
    pub(in super::super) links: &'a [DrawnLinkKind],
    /// The start and the exit.
    pub(in super::super) ends: [VertexId; 2],
    pub(in super::super) manners: &'a Manners,
    pub(in super::super) sizes: &'a Sizes<'a>,
    pub(in super::super) extent: &'a Extent,
    pub(in super::super) picker: Picker<'a>,
    /// On a floor with templates: those that each node may have, and its hops from the start.
    pub(in super::super) templates: &'a [Allowed<'a>],
    pub(in super::super) depths: &'a [u32],
}

/// Nodes that hang together without tunnels, under numbers of their own.
pub(super) struct Piece {
    pub(super) graph: Graph,
    pub(super) nodes: Vec<VertexId>,
    pub(super) links: Vec<EdgeId>,
}

pub(super) fn pieces(Blueprint { graph, links, .. }: &Blueprint<'_>) -> Vec<Piece> {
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
