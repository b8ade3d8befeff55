//! Where the main path turns, builds its mirror image on the other side, as a wing.

use dg_core::Stream;
use dg_geom::glam::IVec2;
use dg_graph::VertexId;

use super::super::form::FormSocket;
use super::super::sizes::Stature;
use super::main_path::{Built, MainPath};
use super::plot::Plot;
use super::pose::Pose;
use super::style::Style;
use super::wish::Wish;
use crate::generate::layout::Part;

/// The door of the room's mirror image, if its form has one there. It is for a side wall.
pub(super) fn other_door(plot: &Plot, room: VertexId, door: Pose) -> Option<Pose> {
    let other = Pose::facing(IVec2::ZERO, IVec2::Y).mirrored().then(door);
    let form = plot.rooms[room].form;
    let has_it = |socket: FormSocket| {
        socket.side.outward() == other.ahead && plot.seen(form, socket).has(other.at)
    };
    (door.ahead.y == 0 && plot.sockets(form, false).any(has_it)).then_some(other)
}

/// Adds up to that many rooms.
pub(super) fn add(
    plot: &mut Plot,
    style: &Style<'_>,
    path: &MainPath,
    wishes: &[Wish],
    most: usize,
    stream: &mut Stream,
) {
    let most = plot.rooms.len() + most;
    let mut latest: Option<VertexId> = None;
    for stretch in &path.stretches {
        let (host, wish) = (path.rooms[stretch.from], wishes[stretch.from + 1]);
        let twin_of_host = latest.take();
        let Built::Step(door, step) = &stretch.built else { continue };
        let is_unique = matches!(wish.stature, Stature::Large | Stature::Hall)
            || wish.doors != 2
            || wish.part != Part::default();
        // A twin's zone must be its host's, or the zone would be in two pieces.
        if is_unique
            || wish.zone != wishes[stretch.from].zone
            || plot.rooms.len() + step.rooms() > most
            || !style.manners[wish.zone].is_orderly(stream)
        {
            continue;
        }
        let from = match twin_of_host {
            Some(twin) => Some((twin, *door)),
            None if wishes[stretch.from].stature == Stature::Large => None,
            None => other_door(plot, host, *door).map(|door| (host, door)),
        };
        latest =
            from.and_then(|(host, door)| step.build(plot, host, plot.rooms[host].pose.then(door)));
    }
}
