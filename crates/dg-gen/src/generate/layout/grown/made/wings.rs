//! Grows the rest of the rooms off those that stand. Twins grow alike, so wings mirror each other.
//!
//! Each room waits a random time for its next turn, and a large room less long than a small one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use dg_core::Stream;
use dg_core::watch::Cancelled;
use dg_geom::DVec2;
use dg_graph::VertexId;
use smallvec::SmallVec;

use super::super::extent::Extent;
use super::super::frame::Frame;
use super::super::manner::ZoneId;
use super::super::sizes::Stature;
use super::mirror::other_door;
use super::plot::{Plot, Room};
use super::side_rooms::{row, squeeze_in, step};
use super::socket::{AHEAD, BEHIND};
use super::step::Step;
use super::style::{Door, Style};
use super::wish::Wish;
use crate::spec::Side;
use crate::table::{Id, Table, ids};

ids! {
    struct SproutId;
}

/// How often a new room is small, medium and roomy: off the main path, and further out.
const SIZES_NEAR: [f64; 3] = [1.5, 4.0, 1.8];
const SIZES_FAR: [f64; 3] = [3.0, 4.0, 1.0];
/// How often a wing leaves by a side wall, ahead, and behind. A wall that has a door is less likely.
const TO_THE_SIDE: f64 = 1.0;
const TO_THE_FRONT: f64 = 1.2;
const TO_THE_BACK: f64 = 0.1;
const USED_WALL: f64 = 0.15;
/// Twins that have missed this often grow no more. After half as many they try smaller rooms.
const MOST_MISSES: u8 = 6;
/// How often twins branch to both sides, against a room on its own.
const PAIRS_OF_TWINS: f64 = 0.4;
const FEW_SPROUTS: usize = 4;
const MOST_TWINS: usize = 4;
const CHANCE_OF_A_GALLERY: f64 = 0.4;
const MOST_JUNCTIONS: usize = 3;
const ROOMS_AHEAD_FOR_A_GALLERY: i32 = 5;
const MOST_ROOMS_A_SIDE: usize = 3;
/// A floor's length over its width, and how many times as fast a wing grows that brings it nearer.
const PROPORTIONS: (f64, f64) = (1.0, 1.6);
const MOST_PULL: f64 = 6.0;
/// The watcher is asked once in this many turns.
const TURNS_A_REPORT: usize = 4096;

/// Rooms of one form, each of which is the mirror image of another.
type Twins = SmallVec<[VertexId; 4]>;

/// What the floor's outline should tend to.
#[derive(Clone, Copy)]
enum Outline {
    /// This width and height, in proportion.
    Like(DVec2),
    /// The floor's own size.
    Filling(Frame),
}

/// Twins that may grow more rooms.
struct Sprout {
    rooms: Twins,
    /// The hops from what was planned.
    depth: u32,
    misses: u8,
    is_used: [bool; 4],
}

impl Sprout {
    fn new(rooms: Twins, depth: u32) -> Sprout {
        Sprout { rooms, depth, misses: 0, is_used: Side::CLOCKWISE.map(|side| side == BEHIND) }
    }
}

#[derive(Clone)]
struct Zone {
    /// Its sprouts, by the time of their next turn.
    waiting: BinaryHeap<Reverse<(u32, SproutId)>>,
    rooms: usize,
    /// Whether it still keeps to its symmetry. It gives that up once nothing more fits.
    is_strict: bool,
}

pub(super) struct Wings<'a> {
    style: &'a Style<'a>,
    /// The rooms that the floor is to have.
    count: usize,
    /// So many of the next rooms stay dead ends.
    dead_ends: usize,
    outline: Outline,
    /// Round all rooms.
    covered: Frame,
    sprouts: Table<SproutId, Sprout>,
    zones: Table<ZoneId, Zone>,
}

impl<'a> Wings<'a> {
    pub(super) fn new(
        plot: &Plot,
        style: &'a Style<'a>,
        extent: &Extent,
        (count, dead_ends): (usize, usize),
        stream: &mut Stream,
    ) -> Wings<'a> {
        let frames = plot.rooms.iter().map(|room| room.frame);
        let covered = frames.reduce(Frame::union).expect("there is a start");
        let mut like = DVec2::ONE;
        like[covered.size().max_position()] = stream.between(PROPORTIONS.0, PROPORTIONS.1);
        let has_a_size = extent.is_bounded == [true; 2];
        let outline = if has_a_size { Outline::Filling(plot.limits) } else { Outline::Like(like) };
        let zone = Zone { waiting: BinaryHeap::new(), rooms: 0, is_strict: true };
        let zones = Table::filled(style.manners.len(), zone);
        let sprouts = Table::with_capacity(count);
        Wings { style, count, dead_ends, outline, covered, sprouts, zones }
    }

    /// How much the floor's outline wants a wing that leaves the room by that side. It is 1 where
    /// that makes no difference.
    fn pull(&self, room: &Room, side: Side) -> f64 {
        let side = Side::facing(room.pose.vector(side.outward()));
        let lack = match self.outline {
            Outline::Like(like) => {
                let filled = self.covered.size().as_dvec2() / like;
                filled[side.across()] / filled[side.axis()]
            }
            Outline::Filling(limits) => {
                let space = (limits.wall(side) - self.covered.wall(side)).abs();
                1.0 + 3.0 * f64::from(space) / f64::from(limits.size().min_element())
            }
        };
        let from_the_edge = (self.covered.wall(side) - room.frame.wall(side)).abs();
        let is_at_the_edge = from_the_edge <= room.frame.size()[side.axis()];
        if is_at_the_edge { (lack * lack * lack).clamp(1.0 / MOST_PULL, MOST_PULL) } else { 1.0 }
    }

    /// The strongest pull on a wall of theirs that has no door, or 1.
    fn most_pull(&self, plot: &Plot, id: SproutId) -> f64 {
        let Sprout { rooms, is_used, .. } = &self.sprouts[id];
        let free = Side::CLOCKWISE.into_iter().filter(|side| !is_used[side.index()]);
        free.map(|side| self.pull(&plot.rooms[rooms[0]], side)).fold(1.0, f64::max)
    }

    pub(super) fn rooms_left(&self, plot: &Plot) -> usize {
        self.count - plot.rooms.len()
    }

    /// Lines a great hall with small rooms.
    pub(super) fn line(&self, plot: &mut Plot, hall: VertexId, stream: &mut Stream) {
        let a_side = MOST_ROOMS_A_SIDE.min(self.rooms_left(plot) / 6);
        let zone = plot.rooms[hall].zone;
        if a_side > 1
            && self.style.manners[zone].is_orderly(stream)
            && self.style.builds_a_gallery(plot, zone, 1.0, stream)
        {
            row(plot, self.style, hall, a_side, 2 * a_side, stream);
        }
    }

    /// Lets those twins grow, which lie that many hops from what was planned.
    pub(super) fn sow(
        &mut self,
        plot: &Plot,
        rooms: Twins,
        depth: u32,
        now: u32,
        stream: &mut Stream,
    ) {
        let id = self.sprouts.push(Sprout::new(rooms, depth));
        self.wait(plot, id, now, 1.0, stream);
    }

    /// Until the floor has its rooms, or no room fits.
    pub(super) fn grow(
        mut self,
        plot: &mut Plot,
        stream: &mut Stream,
        go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
    ) -> Result<(), Cancelled> {
        for room in plot.rooms.iter() {
            self.zones[room.zone].rooms += 1;
        }
        let mut turns = 0;
        while plot.rooms.len() < self.count
            && let Some(zone) = self.neediest()
        {
            turns += 1;
            if turns % TURNS_A_REPORT == 0 {
                go_on()?;
            }
            match self.zones[zone].waiting.pop() {
                Some(Reverse((now, id))) => self.take_turn(plot, id, now, stream),
                None => self.relax(plot, zone, stream),
            }
        }
        if plot.rooms.len() == self.count {
            return Ok(());
        }
        let mut hosts: Vec<VertexId> =
            self.sprouts.iter().flat_map(|it| it.rooms.clone()).collect();
        while plot.rooms.len() < self.count
            && let Some(host) = hosts.pop()
        {
            go_on()?;
            let liked_doors = self.rooms_left(plot).min(3);
            let wish = Wish { liked_doors, ..Wish::least(plot.rooms[host].zone) };
            if let Some(room) = squeeze_in(plot, self.style, host, wish, stream) {
                hosts.extend([host, room]);
            }
        }
        Ok(())
    }

    fn wait(&mut self, plot: &Plot, id: SproutId, now: u32, patience: f64, stream: &mut Stream) {
        let room = self.sprouts[id].rooms[0];
        let least = f64::from(plot.widths.passage + plot.wall());
        let size = plot.form_of(room).area().sqrt() / least;
        let patience = patience / self.most_pull(plot, id);
        let time = now + (1000.0 * patience * (0.3 + stream.exponential()) / (size * size)) as u32;
        self.zones[plot.rooms[room].zone].waiting.push(Reverse((time, id)));
    }

    /// The zone that lacks the most rooms, of those that can still grow.
    fn neediest(&self) -> Option<ZoneId> {
        let filled = |zone: ZoneId| self.zones[zone].rooms as f64 / self.style.manners[zone].share;
        let is_open =
            |&zone: &ZoneId| self.zones[zone].is_strict || !self.zones[zone].waiting.is_empty();
        self.zones.ids().filter(is_open).min_by(|&a, &b| filled(a).total_cmp(&filled(b)))
    }

    /// Gives all sprouts of a zone that is stuck more turns, at small rooms in any place.
    fn relax(&mut self, plot: &Plot, zone: ZoneId, stream: &mut Stream) {
        self.zones[zone].is_strict = false;
        for id in self.sprouts.ids() {
            if plot.rooms[self.sprouts[id].rooms[0]].zone == zone {
                self.sprouts[id].misses = MOST_MISSES / 2;
                self.wait(plot, id, 0, 1.0, stream);
            }
        }
    }

    fn take_turn(&mut self, plot: &mut Plot, id: SproutId, now: u32, stream: &mut Stream) {
        let before = plot.rooms.len();
        let grown = plot.all_or_nothing(|plot| self.try_to_grow(plot, id, stream));
        let sprout = &mut self.sprouts[id];
        let Some((side, ends)) = grown else {
            sprout.misses += 1;
            if sprout.misses < MOST_MISSES {
                self.wait(plot, id, now, 0.15, stream);
            }
            return;
        };
        sprout.is_used[side.index()] = true;
        let depth = sprout.depth + 1;
        self.covered =
            ends.iter().fold(self.covered, |all, &room| all.union(plot.rooms[room].frame));
        self.zones[plot.rooms[ends[0]].zone].rooms += plot.rooms.len() - before;
        self.wait(plot, id, now, 1.5, stream);
        if self.dead_ends == 0 {
            return self.sow(plot, ends, depth, now, stream);
        }
        // They get a turn only once all others are stuck.
        self.dead_ends = self.dead_ends.saturating_sub(ends.len());
        self.sprouts.push(Sprout::new(ends, depth));
    }

    /// The wall that it built from, and the rooms at the ends of what it built.
    fn try_to_grow(
        &self,
        plot: &mut Plot,
        id: SproutId,
        stream: &mut Stream,
    ) -> Option<(Side, Twins)> {
        let (sprout, style) = (&self.sprouts[id], self.style);
        let first = sprout.rooms[0];
        let (zone, left) = (plot.rooms[first].zone, self.count - plot.rooms.len());
        let manner = &style.manners[zone];
        let is_orderly = self.zones[zone].is_strict && manner.is_orderly(stream);

        let weight = |side: Side| {
            let weight = match side {
                _ if !plot.has_a_socket(plot.rooms[first].form, side) => return 0.0,
                AHEAD => TO_THE_FRONT,
                BEHIND => TO_THE_BACK / USED_WALL,
                _ => TO_THE_SIDE,
            };
            let weight = weight * self.pull(&plot.rooms[first], side);
            if sprout.is_used[side.index()] { weight * USED_WALL } else { weight }
        };
        let side = Side::CLOCKWISE[stream.weighted(Side::CLOCKWISE.into_iter().map(weight))?];
        let socket = plot.socket(plot.rooms[first].form, side, false, stream)?;
        let is_lone = sprout.rooms.len() == 1;
        // A door off the middle of a side wall can still be mirrored, and any that twins have.
        let may_stray =
            (sprout.is_used[side.index()] || sprout.misses > 2) && (side.axis() == 0 || !is_lone);
        let door = if is_orderly && !may_stray { socket.middle } else { socket.any_door(stream) };

        let hosts = if is_orderly {
            &sprout.rooms[..]
        } else {
            std::slice::from_ref(stream.pick(&sprout.rooms)?)
        };
        let pairs = is_orderly
            && (is_lone || (2 * hosts.len() <= MOST_TWINS && stream.chance(PAIRS_OF_TWINS)));
        let other = other_door(plot, first, door).filter(|_| pairs);
        let mut doors = SmallVec::<[Door; 4]>::new();
        for door in [Some(door), other].into_iter().flatten() {
            doors.extend(hosts.iter().map(|&host| (host, plot.rooms[host].pose.then(door))));
        }
        let is_whole_or_nothing =
            is_orderly && style.turns_freely() && stream.chance(manner.symmetry);
        let (planned, least) = (doors.len(), 2 * plot.widths.pitch() + plot.wall());
        doors.retain(|&mut (_, door)| plot.is_open_before(door, least));
        doors.truncate(left);
        if doors.is_empty() || (doors.len() < planned && is_whole_or_nothing) {
            return None;
        }

        let is_in_the_open = plot.is_open_before(doors[0].1, ROOMS_AHEAD_FOR_A_GALLERY * least);
        let rooms = if is_in_the_open { left / doors.len() } else { 1 };
        let step = self.step(plot, (sprout, doors[0]), rooms, doors.len(), stream)?;
        let mut ends = Twins::new();
        for (host, door) in doors {
            match step.build(plot, host, door) {
                Some(room) => ends.push(room),
                None if is_whole_or_nothing => return None,
                None => {}
            }
        }
        (!ends.is_empty()).then_some((side, ends))
    }

    /// A step of at most that many `rooms`, of which there will be that many `copies`.
    fn step(
        &self,
        plot: &mut Plot,
        (sprout, door): (&Sprout, Door),
        rooms: usize,
        copies: usize,
        stream: &mut Stream,
    ) -> Option<Step> {
        let (style, zone) = (self.style, plot.rooms[door.0].zone);
        let stature = match sprout.depth {
            _ if sprout.misses >= MOST_MISSES / 2 => Stature::Small,
            0 => Stature::draw(SIZES_NEAR, stream),
            _ => Stature::draw(SIZES_FAR, stream),
        };
        // A gallery must leave rooms for the doorways that make up for it.
        let corridors = (1.0 - style.manners[zone].doorways) * (rooms * copies) as f64
            - style.lack_of_doorways(plot, zone);
        let most = (corridors.max(0.0) as usize / copies).min(rooms).saturating_sub(1) / 2;
        let junctions = most.min(2 + stream.below(MOST_JUNCTIONS - 1));
        if junctions > 1
            && self.dead_ends == 0
            && style.builds_a_gallery(plot, zone, CHANCE_OF_A_GALLERY, stream)
        {
            let wish = Wish::new(stature, zone, true);
            let end = (style.form_at(plot, wish, door, stream)?, wish);
            return Step::gallery(plot, style, junctions, door, end, stream);
        }
        // Templates that are dead ends must not use up the last sockets.
        let is_short = style.wants_sockets || self.zones[zone].waiting.len() < FEW_SPROUTS;
        let liked_doors = if is_short && self.rooms_left(plot) > FEW_SPROUTS { 2 } else { 1 };
        step(plot, style, door, (stature, liked_doors), stream)
    }
}

/// The rooms that are free to grow, each with the next of its form if there is one.
pub(super) fn twins(plot: &Plot, is_free: impl Fn(VertexId) -> bool) -> Vec<Twins> {
    let mut by_form: Vec<Twins> = vec![Twins::new(); plot.forms.len()];
    let mut all = Vec::new();
    for room in plot.rooms.ids().filter(|&room| is_free(room)) {
        let twins = &mut by_form[plot.rooms[room].form.index()];
        twins.push(room);
        if twins.len() == 2 {
            all.push(std::mem::take(twins));
        }
    }
    all.extend(by_form.into_iter().filter(|twins| !twins.is_empty()));
    all
}
