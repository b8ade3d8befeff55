//! Grows the rest of the rooms off those that stand. Twins grow alike, so wings mirror each other.
//!
//! Each room waits a random time for its next turn, and a large room less long than a small one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use dg_core::Stream;
use dg_core::watch::Cancelled;
use dg_graph::VertexId;
use smallvec::SmallVec;

use super::super::form::Stature;
use super::super::manner::ZoneId;
use super::super::side::Side;
use super::mirror::other_door;
use super::plot::Plot;
use super::pose::Pose;
use super::side_rooms::{row, squeeze_in, step};
use super::socket::{AHEAD, BEHIND};
use super::step::Step;
use super::style::{Style, Wish};
use crate::table::{Id, Table, ids};

ids! {
    struct SproutId;
}

/// How often a new room is small, medium and roomy: off the main path, and further out.
const SIZES_NEAR: [f64; 3] = [2.5, 4.0, 1.0];
const SIZES_FAR: [f64; 3] = [4.0, 3.5, 0.6];
/// How often a wing leaves by a side wall, ahead, and behind. A wall that has a door is less likely.
const TO_THE_SIDE: f64 = 1.0;
const TO_THE_FRONT: f64 = 1.2;
const TO_THE_BACK: f64 = 0.1;
const USED_WALL: f64 = 0.15;
/// Twins that have missed this often grow no more. After half as many they try smaller rooms.
const MOST_MISSES: u8 = 8;
/// How often twins branch to both sides, against a room on its own.
const PAIRS_OF_TWINS: f64 = 0.4;
const MOST_TWINS: usize = 4;
const CHANCE_OF_A_GALLERY: f64 = 0.25;
const MOST_JUNCTIONS: usize = 3;
const MOST_ROOMS_A_SIDE: usize = 3;
/// The watcher is asked once in this many turns.
const TURNS_A_REPORT: usize = 4096;

/// Rooms of one form, each of which is the mirror image of another.
type Twins = SmallVec<[VertexId; 4]>;

/// Twins that may grow more rooms.
struct Sprout {
    rooms: Twins,
    /// The hops from what was planned.
    depth: u32,
    misses: u8,
    is_used: [bool; 4],
}

pub(super) struct Wings<'a> {
    style: &'a Style<'a>,
    /// The rooms that the floor is to have.
    count: usize,
    /// So many of the next rooms stay dead ends.
    dead_ends: usize,
    sprouts: Table<SproutId, Sprout>,
    /// For each zone, its sprouts by the time of their next turn, and its rooms.
    waiting: Table<ZoneId, BinaryHeap<Reverse<(u32, SproutId)>>>,
    rooms: Table<ZoneId, usize>,
}

impl<'a> Wings<'a> {
    pub(super) fn new(style: &'a Style<'a>, count: usize, dead_ends: usize) -> Wings<'a> {
        let zones = style.manners.len();
        let (waiting, rooms) = (Table::filled(zones, BinaryHeap::new()), Table::filled(zones, 0));
        Wings { style, count, dead_ends, sprouts: Table::with_capacity(count), waiting, rooms }
    }

    pub(super) fn rooms_left(&self, plot: &Plot) -> usize {
        self.count - plot.rooms.len()
    }

    /// Lines a great hall with small rooms.
    pub(super) fn line(&self, plot: &mut Plot, hall: VertexId, stream: &mut Stream) {
        let a_side = MOST_ROOMS_A_SIDE.min(self.rooms_left(plot) / 4);
        if a_side > 1 && self.style.manners[plot.rooms[hall].zone].is_orderly(stream) {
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
        let mut is_used = [false; 4];
        is_used[BEHIND.index()] = true;
        let id = self.sprouts.push(Sprout { rooms, depth, misses: 0, is_used });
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
            self.rooms[room.zone] += 1;
        }
        for is_strict in [true, false] {
            let mut turns = 0;
            while plot.rooms.len() < self.count
                && let Some((now, id)) = self.next()
            {
                turns += 1;
                if turns % TURNS_A_REPORT == 0 {
                    go_on()?;
                }
                self.take_turn(plot, id, now, is_strict, stream);
            }
            if plot.rooms.len() == self.count {
                return Ok(());
            }
            for id in self.sprouts.ids() {
                self.sprouts[id].misses = MOST_MISSES / 2;
                self.wait(plot, id, 0, 1.0, stream);
            }
        }
        let mut hosts: Vec<VertexId> =
            self.sprouts.iter().flat_map(|it| it.rooms.clone()).collect();
        while plot.rooms.len() < self.count
            && let Some(host) = hosts.pop()
        {
            go_on()?;
            if let Some(room) = squeeze_in(plot, self.style, host, stream) {
                hosts.extend([host, room]);
            }
        }
        Ok(())
    }

    fn wait(&mut self, plot: &Plot, id: SproutId, now: u32, patience: f64, stream: &mut Stream) {
        let room = self.sprouts[id].rooms[0];
        let least = f64::from(plot.widths.passage + plot.wall());
        let size = plot.form_of(room).area().sqrt() / least;
        let time = now + (1000.0 * patience * (0.3 + stream.exponential()) / (size * size)) as u32;
        self.waiting[plot.rooms[room].zone].push(Reverse((time, id)));
    }

    /// The first to wait in the zone that lacks the most rooms.
    fn next(&mut self) -> Option<(u32, SproutId)> {
        let filled = |zone: ZoneId| self.rooms[zone] as f64 / self.style.manners[zone].share;
        let open = self.waiting.ids().filter(|&zone| !self.waiting[zone].is_empty());
        let zone = open.min_by(|&a, &b| filled(a).total_cmp(&filled(b)))?;
        self.waiting[zone].pop().map(|Reverse(turn)| turn)
    }

    fn take_turn(
        &mut self,
        plot: &mut Plot,
        id: SproutId,
        now: u32,
        is_strict: bool,
        stream: &mut Stream,
    ) {
        let before = plot.rooms.len();
        let grown = plot.all_or_nothing(|plot| self.try_to_grow(plot, id, is_strict, stream));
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
        self.rooms[plot.rooms[ends[0]].zone] += plot.rooms.len() - before;
        self.wait(plot, id, now, 1.5, stream);
        match self.dead_ends {
            0 => self.sow(plot, ends, depth, now, stream),
            _ => self.dead_ends = self.dead_ends.saturating_sub(ends.len()),
        }
    }

    /// The wall that it built from, and the rooms at the ends of what it built.
    fn try_to_grow(
        &self,
        plot: &mut Plot,
        id: SproutId,
        is_strict: bool,
        stream: &mut Stream,
    ) -> Option<(Side, Twins)> {
        let (sprout, style) = (&self.sprouts[id], self.style);
        let first = sprout.rooms[0];
        let (zone, left) = (plot.rooms[first].zone, self.count - plot.rooms.len());
        let manner = &style.manners[zone];
        let is_orderly = is_strict && manner.is_orderly(stream);

        let weight = |side: Side| {
            let weight = match side {
                AHEAD => TO_THE_FRONT,
                BEHIND => TO_THE_BACK / USED_WALL,
                _ => TO_THE_SIDE,
            };
            if sprout.is_used[side.index()] { weight * USED_WALL } else { weight }
        };
        let side = Side::ALL[stream.weighted(Side::ALL.into_iter().map(weight))?];
        let socket = plot.socket(plot.rooms[first].form, side);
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
        let mut doors = SmallVec::<[(VertexId, Pose); 4]>::new();
        for door in [Some(door), other].into_iter().flatten() {
            doors.extend(hosts.iter().map(|&host| (host, plot.rooms[host].pose.then(door))));
        }
        let is_whole_or_nothing = is_orderly && stream.chance(manner.symmetry);
        if doors.len() > left && is_whole_or_nothing {
            return None;
        }
        doors.truncate(left);

        let step = self.step(plot, sprout, left / doors.len(), doors.len(), stream);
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
        sprout: &Sprout,
        rooms: usize,
        copies: usize,
        stream: &mut Stream,
    ) -> Step {
        let (style, host) = (self.style, sprout.rooms[0]);
        let zone = plot.rooms[host].zone;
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
            && style.builds_a_gallery(zone, CHANCE_OF_A_GALLERY, stream)
        {
            let wish = Wish::new(stature, zone, true);
            let end = (style.form(plot, wish, stream), wish);
            return Step::gallery(plot, style, junctions, zone, end, stream);
        }
        step(plot, style, host, stature, stream)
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
