//! Builds the main path from the start on, stretch by stretch, and backs up where it is stuck.

use dg_core::Stream;
use dg_core::watch::Cancelled;
use dg_geom::glam::IVec2;
use dg_graph::VertexId;

use super::super::extent::Extent;
use super::super::sizes::Stature;
use super::circuit::{self, Lane, Site};
use super::itinerary::Itinerary;
use super::plot::{Mark, Plot};
use super::pose::Pose;
use super::socket::{AHEAD, BEHIND};
use super::start;
use super::step::{Step, Way};
use super::style::{Door, Style};
use super::wish::Wish;
use crate::generate::topology::bottlenecks::PathPlace;
use crate::spec::Side;

const MOST_STARTS: usize = 12;
/// From each start, the tries at one stretch before the one before is given up.
const TRIES_A_STRETCH: usize = 5;
/// For each of those, the corridors' pitches by which a circuit's rooms stand further apart.
const SLACKS: [i32; TRIES_A_STRETCH] = [0, 1, 0, 2, 1];
/// From each start, the tries in all.
const TRIES: usize = 30;
const TRIES_A_HOP: usize = 8;
/// How often the path turns where nothing is symmetric.
const TURNS: f64 = 0.7;
const MOST_TURNS: f64 = 0.8;
/// The rooms in a line beyond which a turn gets no likelier.
const LONG_RUN: usize = 6;
/// A longer path never heads back, as it would wall itself in.
const MOST_HOPS_TO_CURL: usize = 16;
/// A heading is this much likelier if it leads to where the exit must be.
const PULL_OF_THE_STAIRS: f64 = 6.0;
/// How often a long corridor leads up to the boss.
const CHANCE_OF_AN_APPROACH: f64 = 0.45;
/// With this share of doorways or more, the exit lies behind one.
const DOORWAYS_FOR_A_NICHE: f64 = 0.25;
/// How often a corridor of the main path is a gallery, and the most junctions of one.
const CHANCE_OF_A_GALLERY: f64 = 0.25;
const MOST_JUNCTIONS: usize = 3;
/// Galleries on the main path take at most one in this many of the spare rooms.
const SPARE_ROOMS_A_CELL: usize = 3;

/// What the main path is built by.
#[derive(Clone, Copy)]
pub(super) struct Brief<'a> {
    pub(super) itinerary: &'a Itinerary,
    /// For each position.
    pub(super) wishes: &'a [Wish],
    pub(super) extent: &'a Extent,
    pub(super) entrance: Option<Side>,
    /// The rooms that nothing requires.
    pub(super) spare_rooms: usize,
}

pub(super) struct MainPath {
    /// For each position.
    pub(super) rooms: Vec<VertexId>,
    pub(super) stretches: Vec<Stretch>,
}

pub(super) struct Stretch {
    /// Its first position.
    pub(super) from: usize,
    pub(super) built: Built,
    before: Mark,
    /// The rooms off galleries, on it and before it.
    cells: usize,
}

pub(super) enum Built {
    /// From that door, as the room before sees it.
    Step(Pose, Step),
    Circuit(Vec<Lane>),
}

/// The path, or else the furthest position that was reached.
pub(super) fn build(
    plot: &mut Plot,
    style: &Style<'_>,
    brief: Brief<'_>,
    stream: &mut Stream,
    go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
) -> Result<Result<MainPath, usize>, Cancelled> {
    let (empty, mut furthest) = (plot.mark(), 0);
    for _ in 0..MOST_STARTS {
        go_on()?;
        plot.undo(empty);
        let start =
            start::place(plot, style, brief.wishes[0], brief.extent, brief.entrance, stream);
        let Some(start) = start else { continue };
        let mut path = MainPath { rooms: vec![start], stretches: Vec::new() };
        // For each stretch and the next, its tries so far.
        let mut tries = vec![0];
        for _ in 0..TRIES + TRIES_A_HOP * brief.itinerary.hops {
            let Some(tried) = tries.last_mut() else { break };
            *tried += 1;
            if *tried > TRIES_A_STRETCH {
                tries.pop();
                path.back_up(plot);
            } else if path.go_on(plot, style, brief, *tried - 1, stream) {
                tries.push(0);
                furthest = furthest.max(path.rooms.len() - 1);
            }
            if path.rooms.len() > brief.itinerary.hops {
                return Ok(Ok(path));
            }
        }
    }
    Ok(Err(furthest))
}

impl MainPath {
    fn back_up(&mut self, plot: &mut Plot) {
        if let Some(stretch) = self.stretches.pop() {
            plot.undo(stretch.before);
            self.rooms.truncate(stretch.from + 1);
        }
    }

    /// Tries to add a stretch, after that many `misses` at it.
    fn go_on(
        &mut self,
        plot: &mut Plot,
        style: &Style<'_>,
        brief: Brief<'_>,
        misses: usize,
        stream: &mut Stream,
    ) -> bool {
        let Brief { itinerary, wishes, .. } = brief;
        let (from, before) = (self.rooms.len() - 1, plot.mark());
        let mut cells = self.stretches.last().map_or(0, |stretch| stretch.cells);
        let built = match itinerary.circuit_after(from) {
            Some(circuit) => {
                let slack = plot.widths.pitch() * SLACKS[misses];
                let (fork, is_any_shape) =
                    (self.rooms[from], misses > 1 && brief.extent.has_a_limit());
                let site = Site { itinerary, circuit, wishes, fork, slack, is_any_shape };
                circuit::build(plot, style, site, stream).map(|(lanes, join)| {
                    self.rooms.extend(&lanes[0].rooms);
                    (Built::Circuit(lanes), join)
                })
            }
            None => self.door(plot, style, brief, misses, stream).and_then(|own| {
                let spare = (brief.spare_rooms / SPARE_ROOMS_A_CELL).saturating_sub(cells);
                let most_cells = if misses == 0 { spare } else { 0 };
                let (host, door) = (self.rooms[from], plot.rooms[self.rooms[from]].pose.then(own));
                let step = step(plot, style, brief, (from, (host, door)), most_cells, stream)?;
                cells += step.rooms() - 1;
                step.build(plot, host, door).map(|room| (Built::Step(own, step), room))
            }),
        };
        let exit = brief.extent.exit;
        let is_in_place = |room: VertexId| {
            let middle =
                plot.rooms[room].pose.exact_point(2.0 * plot.form_of(room).off_centre()) / 2.0;
            self.rooms.len() < itinerary.hops || middle.clamp(exit.min, exit.max) == middle
        };
        let Some((built, room)) = built.filter(|&(_, room)| is_in_place(room)) else {
            plot.undo(before);
            self.rooms.truncate(from + 1);
            return false;
        };
        self.rooms.push(room);
        self.stretches.push(Stretch { from, built, before, cells });
        true
    }

    /// By which the path leaves its latest room.
    fn door(
        &self,
        plot: &Plot,
        style: &Style<'_>,
        brief: Brief<'_>,
        misses: usize,
        stream: &mut Stream,
    ) -> Option<Pose> {
        let (position, hops) = (self.rooms.len() - 1, brief.itinerary.hops);
        let (room, wish) = (&plot.rooms[self.rooms[position]], brief.wishes[position]);
        let is_grand = |wish: &Wish| matches!(wish.stature, Stature::Hall | Stature::Large);
        let goes_straight = position == 0 || is_grand(&wish) || wish.doors > 2;
        let liked =
            if goes_straight { 0.0 } else { TURNS * (1.0 - style.manners[wish.zone].symmetry) };
        // A path that has run straight for long is the readier to turn.
        let is_in_line = |&&other: &&VertexId| plot.rooms[other].pose.ahead == room.pose.ahead;
        let run = self.rooms.iter().rev().take(LONG_RUN).take_while(is_in_line).count();
        let liked = (liked * (1 + run) as f64 / 3.0).min(MOST_TURNS);
        let turns = liked.max(misses.saturating_sub(1) as f64 / TRIES_A_STRETCH as f64);
        let back = -plot.rooms[self.rooms[0]].pose.ahead;
        let may_curl = hops <= MOST_HOPS_TO_CURL || brief.extent.is_bounded == [true; 2];

        let middle = room.pose.at.as_dvec2() / 2.0;
        let to_the_stairs = middle.clamp(brief.extent.exit.min, brief.extent.exit.max) - middle;
        let weight = |side: Side| {
            let heading: IVec2 = room.pose.vector(side.outward());
            let facing = Side::facing(heading);
            let space = (plot.limits.wall(facing) - room.frame.wall(facing)).abs();
            let is_open = (may_curl || heading != back)
                && space > 2 * plot.wall()
                && plot.has_a_socket(room.form, side);
            let is_pulled = 2 * position >= hops && heading.as_dvec2().dot(to_the_stairs) > 0.0;
            let liking = match is_pulled {
                _ if !is_open => 0.0,
                _ if side == BEHIND => f64::EPSILON * f64::EPSILON,
                true => PULL_OF_THE_STAIRS,
                false if side == AHEAD => 1.0 - turns,
                false => turns / 2.0 + f64::EPSILON,
            };
            // Within a size, the path makes for the open.
            let openness = f64::from(space) / f64::from(plot.limits.size().max_element());
            if brief.extent.is_bounded == [true; 2] { liking * openness * openness } else { liking }
        };
        let side = Side::CLOCKWISE[stream.weighted(Side::CLOCKWISE.into_iter().map(weight))?];
        let socket = plot.socket(room.form, side, false, stream)?;
        let is_centred = wish.is_centred && misses < TRIES_A_STRETCH - 1;
        Some(if is_centred { socket.middle } else { socket.any_door(stream) })
    }
}

/// The step from that position and door to the next, with at most that many rooms off a gallery.
fn step(
    plot: &mut Plot,
    style: &Style<'_>,
    Brief { itinerary, wishes, .. }: Brief<'_>,
    (from, door): (usize, Door),
    most_cells: usize,
    stream: &mut Stream,
) -> Option<Step> {
    let wish = wishes[from + 1];
    let mut form = style.form_at(plot, wish, door, stream)?;
    if wish.stature == Stature::Large && plot.forms[form].template.is_none() {
        // A round room of a large size may still be no hall.
        let other = style.form_at(plot, wish, door, stream)?;
        form = if plot.forms[other].area() > plot.forms[form].area() { other } else { form };
    }
    let doorways = style.manners[wish.zone].doorways;
    let has_corridors = doorways < 1.0 && !style.is_cramped();
    // The exit is a mere niche behind the boss.
    let is_a_niche = wishes[from].stature == Stature::Large && doorways >= DOORWAYS_FOR_A_NICHE;
    let way = if wish.stature == Stature::Large
        && has_corridors
        && stream.chance(CHANCE_OF_AN_APPROACH)
    {
        Way::Approach
    } else if is_a_niche || style.wants_a_doorway(plot, wish.zone, stream) {
        Way::Doorway
    } else {
        // A loop from a gallery's room would lead round the room before the gallery.
        let may_be_a_gallery =
            from + 1 < itinerary.hops && !itinerary.narrows.contains(&PathPlace::Room(from));
        let junctions = (2 + stream.below(MOST_JUNCTIONS - 1)).min(most_cells / 2);
        if may_be_a_gallery
            && junctions > 1
            && style.builds_a_gallery(plot, wishes[from].zone, CHANCE_OF_A_GALLERY, stream)
        {
            return Step::gallery(plot, style, junctions, door, (form, wish), stream);
        }
        Way::Corridor { may_bend: !wish.is_centred }
    };
    Some(Step::room(plot, style, (form, wish), way, stream))
}
