//! Adds the loops that the rooms offer by standing near each other, and last the ways back.

use std::collections::BTreeMap;

use dg_core::Stream;
use dg_geom::glam::IVec2;
use dg_graph::{EdgeId, Graph, VertexId};

use super::entrances::Entrances;
use super::plot::Plot;
use super::route::{Search, connect};
use super::style::Style;
use crate::generate::topology::ways_back::{self, Standard, WayBack};
use crate::generate::topology::{Guard, LockCounts, Loop};
use crate::table::{Id, Pair};

/// How far apart two rooms may be, in corridors' pitches: for a loop, and for a way back that
/// finds no nearer place.
const NEAR: i32 = 5;
const FAR: i32 = 9;
/// On a floor of so few rooms, the last resort is a way back between any two.
const FEW_ROOMS: usize = 40;
const ANYWHERE: i32 = 40;
/// What counts against a loop beside its length, in corridors' pitches: a bend, that it only leads
/// round one room, chance at the most, and for a doorway that none are wanted.
const BEND: f64 = 4.0;
const TRIANGLE: f64 = 3.0;
const LUCK: f64 = 2.0;
const DOORWAY: f64 = 4.0;
/// For joining two rooms of one template.
const REPEAT: f64 = 12.0;
/// Ways back outrank the other loops. Where they lack room, those are built anew with ever fewer
/// quarters of their number.
const TRIES: [(usize, i32); 5] = [(4, NEAR), (4, FAR), (2, FAR), (1, FAR), (0, FAR)];

#[derive(Default)]
pub(super) struct Loops {
    /// In ascending order.
    pub(super) ways_back: Vec<(EdgeId, WayBack)>,
    pub(super) spare: Vec<EdgeId>,
}

/// Up to `count` loops, of which the `wanted` ways back, or as many as it can, come on top if need be.
pub(super) fn add(
    plot: &mut Plot,
    style: &Style<'_>,
    (by_hops, guard): (&Graph, Guard),
    count: usize,
    wanted: LockCounts,
    stream: &mut Stream,
) -> Loops {
    let others = count.saturating_sub(wanted.ways_back());
    let near = pairs(plot, by_hops, NEAR);
    let offers = offers(plot, style, by_hops, &near, &guard, stream);
    let entrances = Entrances::new(plot, by_hops);
    if wanted.ways_back() == 0 {
        let spare = take(plot, style, &offers, others, (&mut { guard }, entrances));
        return Loops { spare, ways_back: Vec::new() };
    }
    let mut within = BTreeMap::from([(NEAR, near)]);
    let mut tries =
        TRIES.map(|(quarters, reach)| (others * quarters / 4, reach, Standard::Good)).to_vec();
    tries.dedup();
    let farthest = if plot.rooms.len() <= FEW_ROOMS { ANYWHERE } else { FAR };
    tries.extend((farthest > FAR).then_some((0, farthest, Standard::Good)));
    tries.extend((wanted.shortcuts > 0).then_some((0, farthest, Standard::Any)));
    let (before, mut loops) = (plot.mark(), Loops::default());
    for (others, reach, standard) in tries {
        plot.undo(before);
        let mut guard = guard.clone();
        loops.spare = take(plot, style, &offers, others, (&mut guard, entrances.clone()));
        let pairs = within.entry(reach).or_insert_with(|| pairs(plot, by_hops, reach));
        let search = if reach == NEAR { Search::Quick } else { Search::Thorough };
        let first = plot.links.len();
        let build = |position: usize| connect(plot, pairs[position], None, search).is_some();
        let built = ways_back::choose(guard, pairs, wanted, standard, stream, build);
        loops.ways_back = plot.links.ids_from(first).zip(built).collect();
        if loops.ways_back.len() == wanted.ways_back() {
            break;
        }
    }
    loops
}

/// The rooms that are within that many pitches, and more than a hop apart. Twins come in the same order.
fn pairs(plot: &Plot, by_hops: &Graph, pitches: i32) -> Vec<Pair> {
    let reach = 2 * pitches * plot.widths.pitch();
    let mut pairs = Vec::with_capacity(3 * plot.rooms.len());
    for (a, room) in plot.rooms.entries() {
        let first = pairs.len();
        plot.for_rooms_in(room.frame.grown(IVec2::splat(reach + 1)), |b| {
            let other = &plot.rooms[b];
            if (room.form, a) < (other.form, b)
                && room.frame.gaps(other.frame).max(IVec2::ZERO).element_sum() <= reach
                && !pairs[first..].contains(&(a, b))
                && by_hops.steps(a).iter().all(|step| step.to != b)
            {
                pairs.push((a, b));
            }
        });
    }
    pairs
}

/// A pair of rooms that a loop may join. Those that mirror each other have the same `rank`.
struct Offer {
    rank: (i32, u64),
    ends: Pair,
}

/// Best first.
fn offers(
    plot: &Plot,
    style: &Style<'_>,
    by_hops: &Graph,
    pairs: &[Pair],
    guard: &Guard,
    stream: &mut Stream,
) -> Vec<Offer> {
    let lots: Vec<u64> = plot.forms.iter().map(|_| stream.bits()).collect();
    let pitch = 2 * plot.widths.pitch();
    let offer = |&(a, b): &Pair| {
        let (first, second) = (&plot.rooms[a], &plot.rooms[b]);
        let gaps = first.frame.gaps(second.frame);
        let is_straight = gaps.min_element() <= -(plot.wall() + pitch);
        let is_doorway = is_straight && gaps.max_element() == plot.wall();
        let doorways = style.manners[second.zone].doorways;
        if !guard.may_allow(Loop::direct((a, b))) || (is_doorway && doorways == 0.0) {
            return None;
        }
        let is_beside_b = |room: VertexId| by_hops.steps(room).iter().any(|step| step.to == b);
        let is_a_triangle = by_hops.steps(a).iter().any(|step| is_beside_b(step.to));
        let lot = lots[first.form.index()] ^ lots[second.form.index()].rotate_left(1);
        let repeats =
            plot.template_of(a).is_some_and(|template| plot.template_of(b) == Some(template));
        let against = f64::from(u8::from(repeats)) * REPEAT
            + f64::from(u8::from(!is_straight)) * BEND
            + f64::from(u8::from(is_a_triangle)) * TRIANGLE
            + f64::from(u8::from(is_doorway)) * DOORWAY * (0.75 - doorways)
            + f64::from(lot as u8) / 255.0 * LUCK;
        let cost = gaps.max(IVec2::ZERO).element_sum() + (against * f64::from(pitch)) as i32;
        Some(Offer { rank: (cost, lot), ends: (a, b) })
    };
    let mut offers: Vec<Offer> = pairs.iter().filter_map(offer).collect();
    offers.sort_by_key(|offer| offer.rank);
    offers
}

/// Builds about that many. Where symmetry is strong, a loop's mirror image is built even beyond that.
fn take(
    plot: &mut Plot,
    style: &Style<'_>,
    offers: &[Offer],
    count: usize,
    (guard, mut entrances): (&mut Guard, Entrances),
) -> Vec<EdgeId> {
    let first = plot.links.len();
    for twins in offers.chunk_by(|a, b| a.rank == b.rank) {
        let is_strict = style.manners[plot.rooms[twins[0].ends.0].zone].symmetry > 0.5;
        if plot.links.len() - first >= count {
            break;
        }
        for &Offer { ends, .. } in twins {
            if is_strict || plot.links.len() - first < count {
                let build = || connect(plot, ends, None, Search::Quick).is_some();
                guard.try_add(Loop::direct(ends), || entrances.try_join(ends, build));
            }
        }
    }
    plot.links.ids_from(first).collect()
}
