//! Decides what each room of a piece is: before it is sketched, and then for good.

use std::cmp::Ordering;

use dg_core::Stream;
use dg_graph::VertexId;
use smallvec::SmallVec;

use super::blueprint::{Blueprint, NodeWish, Piece};
use super::end::End;
use super::inflate::Doors;
use super::kind::{Elastic, Kind};
use super::templates::{self, Allowed, Sketched};
use crate::generate::layout::grown::picker::{Picked, Uses};
use crate::spec::templates::TemplateId;
use crate::spec::{RoomSize, Side};
use crate::table::Table;

/// Two dead ends off one room are twins as often as their zone's symmetry says.
pub(super) fn kinds(piece: &Piece, blueprint: &Blueprint<'_>, stream: &mut Stream) -> Vec<Kind> {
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
        let mut kind = match twin.filter(|_| stream.chance(manner.symmetry)) {
            Some(twin) => kinds[twin.index()],
            None => Kind::draw((shape, size), graph.degree(room), manner, blueprint.sizes, stream),
        };
        // A template seldom has more sockets on a side than it must.
        let node = piece.nodes[room.index()].index();
        if blueprint.templates.get(node).is_some_and(|allowed| !matches!(allowed, Allowed::None)) {
            kind.doors_a_side = kind.doors_a_side.min(graph.degree(room).div_ceil(4).max(1));
        }
        let links = blueprint.graph.degree(piece.nodes[room.index()]);
        kinds.push(kind.with_tunnels(links - graph.degree(room), links, blueprint.sizes.widths));
    }
    kinds
}

/// The forms of the sketched rooms, whose `doors` are known. Templates are counted in `uses`.
/// `None` if some room finds no template.
pub(super) fn forms(
    piece: &Piece,
    blueprint: &Blueprint<'_>,
    (kinds, doors): (&[Kind], &Table<VertexId, Doors>),
    uses: &mut Uses,
    stream: &mut Stream,
) -> Option<Table<VertexId, Elastic>> {
    let (graph, widths) = (&piece.graph, blueprint.sizes.widths);
    let made = |room: VertexId, stream: &mut Stream| {
        kinds[room.index()].form(
            doors[room].each_ref().map(|ends| ends.len() as i32),
            widths,
            stream,
        )
    };
    if blueprint.picker.library.is_empty() {
        return Some(graph.vertices().map(|room| made(room, stream)).collect());
    }
    // Rooms with many doors have the least choice, and must not find a template used up.
    let mut order: Vec<VertexId> = graph.vertices().collect();
    stream.shuffle(&mut order);
    order.sort_by_key(|&room| std::cmp::Reverse(graph.degree(room).saturating_sub(2)));
    let mut forms: Table<VertexId, Option<Elastic>> = graph.vertices().map(|_| None).collect();
    for (done, &room) in order.iter().enumerate() {
        let node = piece.nodes[room.index()];
        let on_side = |side: Side| {
            let mut ends: SmallVec<[(End, Side); 4]> =
                doors[room][side.index()].iter().map(|&end| (end, side)).collect();
            if !side.grows_clockwise() {
                ends.reverse();
            }
            ends
        };
        let ends: SmallVec<[(End, Side); 8]> =
            Side::CLOCKWISE.into_iter().flat_map(on_side).collect();
        let is_nearer = |other: VertexId| {
            blueprint.depths[piece.nodes[other.index()].index()] < blueprint.depths[node.index()]
        };
        let template = |other: VertexId| Some(forms[other].as_ref()?.form.template?.id);
        let neighbours: SmallVec<[TemplateId; 4]> =
            graph.steps(room).iter().filter_map(|step| template(step.to)).collect();
        let allowed = blueprint.templates[node.index()];
        let sketched = Sketched {
            allowed,
            made_weight: blueprint.manners[blueprint.zones[node.index()]].weight(ends.len()),
            size: match blueprint.nodes[node.index()] {
                NodeWish::Room { size: Some(RoomSize::Large), .. } => Ordering::Greater,
                NodeWish::Room { size: Some(RoomSize::Small), .. } => Ordering::Less,
                _ => Ordering::Equal,
            },
            ends: &ends,
            entry: ends.iter().map(|it| it.0).find(|end| is_nearer(end.other().room(graph))),
            is_the_start: node == blueprint.ends[0],
            neighbours: &neighbours,
            rooms_left: order.len() - done,
        };
        forms[room] = Some(match templates::choose(blueprint.picker, &sketched, uses, stream)? {
            Picked::Made => made(room, stream),
            Picked::Template(elastic) => elastic,
        });
        if let (Allowed::Any(_), Some(template)) = (allowed, forms[room].as_ref()?.form.template) {
            uses[template.id] += 1;
        }
    }
    forms.into_iter().collect()
}
