//! What can be built from a door: a room at the end of a link, or a gallery with rooms along it.
//! Each is planned as seen from the door, so the same step can be built from several.

use dg_core::Stream;
use dg_geom::glam::IVec2;
use dg_graph::VertexId;
use smallvec::{SmallVec, smallvec};

use super::super::manner::ZoneId;
use super::plot::{FormId, Node, Plot, Points};
use super::pose::Pose;
use super::socket::{BEHIND, Socket};
use super::style::{Door, Style};
use super::wish::Wish;
use crate::Shape;

/// The longest plain corridor, in corridors' pitches.
const LONGEST_CORRIDOR: f64 = 1.8;
const LONGEST_APPROACH: f64 = 2.5;
/// The share of corridors that bend, where one may.
const BENDS: f64 = 0.25;
/// The most times that a cave's passage swerves.
const MOST_SWERVES: usize = 3;
/// How often a gallery that is not orderly has a door on a given side of a junction.
const CHANCE_OF_A_CELL: f64 = 0.6;

/// A room or a junction, with the link that leads to it.
#[derive(Clone)]
struct Part {
    /// Whether that leads from the latest junction, and not from the door.
    is_off_a_junction: bool,
    path: Points,
    /// `None` for a junction.
    room: Option<(Pose, FormId)>,
    zone: ZoneId,
}

/// Its last room is the one at its end.
#[derive(Clone)]
pub(super) struct Step(SmallVec<[Part; 1]>);

/// How a room is come to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    Doorway,
    Corridor {
        may_bend: bool,
    },
    /// A long straight corridor, which tells that something lies at its end.
    Approach,
}

impl Step {
    /// A room of that form, by a straight link of that `length` to the middle of its entry.
    pub(super) fn straight(
        plot: &Plot,
        length: i32,
        form: FormId,
        zone: ZoneId,
        stream: &mut Stream,
    ) -> Step {
        let path = smallvec![IVec2::ZERO, IVec2::Y * length];
        Step(smallvec![Part::room(path, form, entry(plot, form, stream).middle, zone)])
    }

    pub(super) fn room(
        plot: &Plot,
        style: &Style<'_>,
        (form, wish): (FormId, Wish),
        way: Way,
        stream: &mut Stream,
    ) -> Step {
        let socket = entry(plot, form, stream);
        let entry = if wish.is_centred { socket.middle } else { socket.any_door(stream) };
        let length = |pitches, stream: &mut Stream| {
            plot.wall() + style.length(pitches, stream) + style.length(0.9, stream)
        };
        let straight = |length| smallvec![IVec2::ZERO, IVec2::Y * length];
        let path = match way {
            Way::Doorway => straight(plot.wall()),
            _ if plot.forms[form].shape == Shape::Cave => wandering(plot, style, stream),
            Way::Approach => straight(length(LONGEST_APPROACH, stream)),
            Way::Corridor { may_bend: true } if style.turns_freely() && stream.chance(BENDS) => {
                let clear = (plot.forms[form].size.x - plot.widths.passage + 1) & !1;
                let bend = IVec2::Y * (plot.to_a_bend() + clear + style.length(1.0, stream) - 2);
                let aside = plot.widths.passage + length(1.0, stream) - 4;
                let side = if stream.chance(0.5) { IVec2::X } else { IVec2::NEG_X };
                smallvec![IVec2::ZERO, bend, bend + side * aside]
            }
            Way::Corridor { .. } => straight(length(LONGEST_CORRIDOR, stream)),
        };
        Step(smallvec![Part::room(path, form, entry, wish.zone)])
    }

    /// A straight corridor with that many junctions, small rooms off each, and a
    /// room of that form at its `end`.
    pub(super) fn gallery(
        plot: &mut Plot,
        style: &Style<'_>,
        junctions: usize,
        door: Door,
        end: (FormId, Wish),
        stream: &mut Stream,
    ) -> Option<Step> {
        let zone = plot.rooms[door.0].zone;
        let is_orderly = style.manners[zone].is_orderly(stream);
        let cell = Wish::cell(zone);
        let mut form = style.form_at(plot, cell, door, stream)?;
        let (mut parts, widths) = (SmallVec::with_capacity(3 * junctions + 1), plot.widths);
        // The latest junction, and the far wall of its rooms.
        let (mut at, mut reached) = (IVec2::ZERO, 0);
        for number in 0..junctions {
            let mut cells = SmallVec::<[(IVec2, FormId, Pose); 2]>::new();
            let sure_side = if stream.chance(0.5) { IVec2::X } else { IVec2::NEG_X };
            for side in [sure_side, -sure_side] {
                if is_orderly || side == sure_side || stream.chance(CHANCE_OF_A_CELL) {
                    form =
                        if is_orderly { form } else { style.form_at(plot, cell, door, stream)? };
                    cells.push((side, form, entry(plot, form, stream).middle));
                }
            }
            let widest = cells
                .iter()
                .map(|&(_, form, entry)| plot.forms[form].size.x + entry.at.x.abs())
                .max();
            let reach = widths.centred(widest.unwrap_or(0));
            let next = IVec2::Y * (reached + plot.wall() + reach);
            let path = smallvec![at, next];
            parts.push(Part { is_off_a_junction: number > 0, path, room: None, zone });
            (at, reached) = (next, next.y + reach);
            for (side, form, entry) in cells {
                let mut part =
                    Part::room(smallvec![at, at + side * plot.to_a_bend()], form, entry, zone);
                if let Some((pose, _)) = &mut part.room
                    && side == IVec2::X
                    && entry.at.x == 0
                {
                    *pose = pose.mirrored();
                }
                parts.push(Part { is_off_a_junction: true, ..part });
            }
        }
        let (path, (form, wish)) = (smallvec![at, IVec2::Y * (reached + plot.wall())], end);
        let last = Part::room(path, form, entry(plot, form, stream).middle, wish.zone);
        parts.push(Part { is_off_a_junction: true, ..last });
        Some(Step(parts))
    }

    pub(super) fn rooms(&self) -> usize {
        self.0.iter().filter(|part| part.room.is_some()).count()
    }

    /// Builds it from that `door` of the `host`, and returns the room at its end.
    pub(super) fn build(&self, plot: &mut Plot, host: VertexId, door: Pose) -> Option<VertexId> {
        plot.all_or_nothing(|plot| {
            let (mut junction, mut last) = (Node::Room(host), None);
            for part in &self.0 {
                let from = if part.is_off_a_junction { junction } else { Node::Room(host) };
                let path = || part.path.iter().map(|&point| door.point(point)).collect();
                match part.room {
                    Some((pose, form)) => {
                        let room = plot.add_room(door.then(pose), form, part.zone)?;
                        plot.add_link(from, Node::Room(room), path(), part.zone)?;
                        last = Some(room);
                    }
                    None => {
                        junction = Node::Junction(plot.add_junction(from, path(), part.zone)?)
                    }
                }
            }
            last
        })
    }
}

impl Part {
    /// A room whose `entry` is at the end of the `path`.
    fn room(path: Points, form: FormId, entry: Pose, zone: ZoneId) -> Part {
        let (before, end) = (path[path.len() - 2], path[path.len() - 1]);
        let arrival = Pose::facing(end, (end - before).signum());
        let pose = Pose { at: arrival.point(-entry.at), ..arrival };
        Part { is_off_a_junction: false, path, room: Some((pose, form)), zone }
    }
}

fn entry(plot: &Plot, form: FormId, stream: &mut Stream) -> Socket {
    plot.socket(form, BEHIND, true, stream).expect("the form was drawn to be entered from behind")
}

/// A passage that swerves to either side. Two swerves keep a wall between them.
fn wandering(plot: &Plot, style: &Style<'_>, stream: &mut Stream) -> Points {
    let mut path: Points = smallvec![IVec2::ZERO];
    let mut at = IVec2::Y * plot.to_a_bend();
    let mut side = if stream.chance(0.5) { IVec2::X } else { IVec2::NEG_X };
    for swerve in 0..=stream.below(MOST_SWERVES) {
        if swerve > 0 {
            let turns_back = stream.chance(0.4);
            at.y += if turns_back { 2 * plot.widths.pitch() } else { style.length(1.0, stream) };
            side *= if turns_back { -1 } else { 1 };
        }
        path.push(at);
        at += side * style.length(1.0, stream);
        path.push(at);
    }
    path.push(at + IVec2::Y * plot.to_a_bend());
    path
}
