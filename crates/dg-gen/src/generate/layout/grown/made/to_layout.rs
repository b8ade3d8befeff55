//! Turns the plot into a [`FloorLayout`], in pixels.

use dg_core::Stream;
use dg_geom::glam::IVec2;
use dg_geom::{Bounds, DVec2};
use dg_graph::{EdgeId, VertexId};

use super::super::cave::Mouth;
use super::super::extent::Extent;
use super::super::frame::Frame;
use super::super::picker::Picker;
use super::super::placing::Placer;
use super::itinerary::Itinerary;
use super::loops::Loops;
use super::main_path::{Built, MainPath};
use super::plot::{Link, Node, Plot, Room};
use super::pose::Pose;
use crate::generate::layout::{FloorLayout, Part, PlacedLink, PlacedRoom};
use crate::generate::topology::LockPlaces;
use crate::spec::Side;
use crate::table::{Id, Table};
use crate::{LinkId, LinkKind, NodeId, RoomId, Shape};

/// All that is decided of a floor beside its plot.
pub(super) struct Decided<'a> {
    pub(super) itinerary: &'a Itinerary,
    pub(super) path: &'a MainPath,
    pub(super) loops: Loops,
    pub(super) loop_target: usize,
    pub(super) lock_places: LockPlaces,
    pub(super) cast: Vec<(VertexId, Part)>,
}

pub(super) fn floor_layout(
    plot: &Plot,
    Decided { itinerary, path, loops, loop_target, lock_places, cast }: Decided<'_>,
    picker: Picker<'_>,
    extent: &Extent,
    stream: &mut Stream,
) -> FloorLayout {
    let [start, exit] = [path.rooms[0], path.rooms[itinerary.hops]];
    let (growth, covered) = (&picker.spec.growth, covered(plot));
    // A floor that has a size was built where it may lie, and may have no play.
    let shift = extent
        .shift(covered, middle(plot, start) / 2.0, middle(plot, exit) / 2.0)
        .unwrap_or_else(|| {
            DVec2::from_array(
                [0, 1].map(|axis| if extent.is_bounded[axis] { 0.0 } else { -covered.min[axis] }),
            )
        });
    let pixels = |halves: DVec2| (halves / 2.0 + shift) * growth.square;

    let mut mouths = mouths_of_caves(plot);
    let placer = Placer { library: picker.library, widths: plot.widths, square: growth.square };
    let room = |(id, room): (VertexId, &Room)| {
        let form = &plot.forms[room.form];
        let to = |squares: DVec2| pixels(room.pose.exact_point(2.0 * squares));
        let zone = growth.zones.get(room.zone.index()).map(|zone| zone.name.clone());
        PlacedRoom {
            zone,
            ..placer.room((form, form.size), || std::mem::take(&mut mouths[id]), to, stream)
        }
    };
    let node = |node: Node| match node {
        Node::Room(room) => NodeId::from(room),
        Node::Junction(junction) => NodeId::at(plot.rooms.len() + junction.index()),
    };
    let link = |link: &Link| {
        let (mut path, last) = (link.path.clone(), link.path.len() - 1);
        for (node, door, next) in [(link.from, 0, 1), (link.to, last, last - 1)] {
            let outward = (link.path[next] - link.path[door]).signum();
            path[door] -= 2 * outward * recess(plot, node, Pose::facing(link.path[door], outward));
        }
        PlacedLink {
            kind: LinkKind::Corridor,
            from: node(link.from),
            to: node(link.to),
            doorway: link.is_doorway && path == link.path,
            path: path.iter().map(|point| pixels(point.as_dvec2())).collect(),
        }
    };
    FloorLayout {
        bounds: extent.bounds(Bounds { min: covered.min + shift, max: covered.max + shift }),
        rooms: plot.rooms.entries().map(room).collect(),
        junctions: plot.junctions.iter().map(|junction| pixels(junction.at.as_dvec2())).collect(),
        links: plot.links.iter().map(link).collect(),
        start: RoomId::of(start),
        exit: RoomId::of(exit),
        main_path: way_to(plot, exit),
        ring: ring(itinerary, path),
        loop_reference: plot.links.len() + 1 - plot.rooms.len() - plot.junctions.len(),
        loop_target,
        lock_places,
        ways_back: loops.ways_back.into_iter().map(|(link, way)| (link.into(), way)).collect(),
        spare_loops: loops.spare.into_iter().map(LinkId::from).collect(),
        drawn: None,
        cast: cast.into_iter().map(|(room, part)| (RoomId::of(room), part)).collect(),
    }
}

/// The squares from a door on a template's box to its wall.
fn recess(plot: &Plot, node: Node, door: Pose) -> i32 {
    let Node::Room(room) = node else { return 0 };
    let Room { pose, form, .. } = plot.rooms[room];
    let recessed = plot.forms[form].sockets.iter().filter(|socket| socket.recess > 0);
    let mut met = recessed.filter(|&&socket| {
        let seen = pose.sees(door);
        socket.side.outward() == seen.ahead && plot.seen(form, socket).has(seen.at)
    });
    met.next().map_or(0, |socket| socket.recess)
}

fn middle(plot: &Plot, room: VertexId) -> DVec2 {
    plot.rooms[room].pose.exact_point(2.0 * plot.form_of(room).off_centre())
}

/// In squares.
fn covered(plot: &Plot) -> Bounds {
    let mut all =
        plot.rooms.iter().map(|room| room.frame).reduce(Frame::union).unwrap_or(plot.limits);
    for &bend in plot.links.iter().flat_map(|link| &link.path[1..link.path.len() - 1]) {
        all = all.union(Frame::between(bend, bend).grown(IVec2::splat(plot.widths.passage)));
    }
    Bounds { min: all.low.as_dvec2() / 2.0, max: all.high.as_dvec2() / 2.0 }
}

fn mouths_of_caves(plot: &Plot) -> Table<VertexId, Vec<Mouth>> {
    let mut mouths: Table<VertexId, Vec<Mouth>> = Table::filled(plot.rooms.len(), Vec::new());
    for Link { from, to, path, .. } in plot.links.iter() {
        let last = path.len() - 1;
        for (node, door, next) in [(from, path[0], path[1]), (to, path[last], path[last - 1])] {
            let &Node::Room(room) = node else { continue };
            let form = plot.form_of(room);
            if form.shape == Shape::Cave {
                let seen = plot.rooms[room].pose.sees(Pose::facing(door, (next - door).signum()));
                let side = Side::facing(seen.ahead);
                mouths[room]
                    .push((side, (seen.at + form.size - plot.widths.passage)[side.across()] / 2));
            }
        }
    }
    mouths
}

/// The links by which that room was built, from the start on.
fn way_to(plot: &Plot, room: VertexId) -> Vec<LinkId> {
    let before = |&link: &EdgeId| match plot.links[link].from {
        Node::Room(room) => plot.rooms[room].entry,
        Node::Junction(junction) => Some(plot.junctions[junction].entry),
    };
    let mut links: Vec<LinkId> =
        std::iter::successors(plot.rooms[room].entry, before).map(LinkId::from).collect();
    links.reverse();
    links
}

fn ring(itinerary: &Itinerary, path: &MainPath) -> Vec<LinkId> {
    let of_stretch = |stretch: &super::main_path::Stretch| {
        let Built::Circuit(lanes) = &stretch.built else { return None };
        let [out, home] =
            itinerary.circuit_after(stretch.from)?.ring?.map(|lane| &lanes[lane].links);
        Some(out.iter().chain(home.iter().rev()).map(|&link| link.into()).collect())
    };
    path.stretches.iter().find_map(of_stretch).unwrap_or_default()
}
