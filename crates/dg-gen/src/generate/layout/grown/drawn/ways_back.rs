//! Turns drawn links into shortcuts and bolts. Plain links still join the ends of each, so the
//! mission stays sound.

use std::collections::VecDeque;

use dg_core::Stream;
use dg_core::watch::Cancelled;
use dg_graph::{EdgeId, Step, cuts};

use super::seed_graph::SeedGraph;
use crate::generate::topology::LockCounts;
use crate::generate::topology::ways_back::{FAR_ENOUGH, Kind, WayBack};
use crate::table::Table;

/// Each way back is the best of at most this many good links. Judging one searches the floor, so
/// there are fewer where all together would look at more links than `MOST_LOOKS`.
const MOST_CHOICES: usize = 32;
const MOST_LOOKS: usize = 400_000;
/// A link can win though it climbs up to this many hops less, so that seeds differ.
const LUCK: usize = 2;
/// A good way back spares a walk of this many hops or more.
const LONG_WAY_ROUND: u32 = 3;

/// A link as it would be as a way back.
struct Trial {
    link: EdgeId,
    way: WayBack,
    climb: u32,
    /// From the start to its near end.
    approach: Vec<EdgeId>,
}

/// As many of the `wanted` ones as the graph allows, in the order of their links. None is one that
/// `is_kept`.
pub(super) fn choose(
    floor: &mut SeedGraph<'_>,
    is_kept: &mut Table<EdgeId, bool>,
    wanted: LockCounts,
    stream: &mut Stream,
    go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
) -> Result<Vec<(EdgeId, WayBack)>, Cancelled> {
    let mut taken = Vec::new();
    if wanted.ways_back() == 0 {
        return Ok(taken);
    }
    let choices = (MOST_LOOKS / (floor.links.len() * wanted.ways_back())).clamp(1, MOST_CHOICES);
    let (mut open, mut poor) = (candidates(floor, stream), Vec::new());
    while taken.len() < wanted.ways_back() && !open.is_empty() {
        let mut good = Vec::new();
        while good.len() < choices
            && let Some(link) = open.pop_front()
        {
            go_on()?;
            match trial(floor, is_kept, link) {
                Some(trial) if trial.way.is_good => good.push(trial),
                Some(_) => poor.push(link),
                None => {}
            }
        }
        good.sort_by_cached_key(|it| it.climb.min(FAR_ENOUGH) as usize + stream.below(LUCK + 1));
        if let Some(best) = good.pop() {
            let kind = if taken.len() < wanted.bolts { Kind::Bolt } else { Kind::Shortcut };
            taken.push(take(floor, is_kept, best, kind));
        }
        open.extend(good.iter().map(|trial| trial.link));
    }

    // A bolt must save a walk, but any loop will do for a shortcut.
    let most = taken.len().min(wanted.bolts) + wanted.shortcuts;
    while taken.len() < most
        && let Some(link) = poor.pop()
    {
        go_on()?;
        if let Some(trial) = trial(floor, is_kept, link) {
            taken.push(take(floor, is_kept, trial, Kind::Shortcut));
        }
    }
    taken.sort_by_key(|&(link, _)| link);
    Ok(taken)
}

/// The links on loops, in a random order. Those at the exit stay, as its bosses were chosen by them.
fn candidates(floor: &SeedGraph<'_>, stream: &mut Stream) -> VecDeque<EdgeId> {
    let bridges = cuts(&floor.graph).bridges;
    let may_turn = |&link: &EdgeId| {
        let (a, b) = floor.links[link].ends;
        floor.is_between_rooms(link)
            && ![a, b].contains(&floor.exit)
            && bridges.binary_search(&link).is_err()
    };
    let mut links: Vec<EdgeId> = floor.links.ids().filter(may_turn).collect();
    stream.shuffle(&mut links);
    links.into()
}

/// `None` if the link has to stay as it is.
fn trial(floor: &SeedGraph<'_>, is_kept: &Table<EdgeId, bool>, link: EdgeId) -> Option<Trial> {
    if is_kept[link] {
        return None;
    }
    let (a, b) = floor.links[link].ends;
    let is_plain = |_, step: Step| step.edge != link && floor.links[step.edge].is_plain();
    let way_round = floor.hops(a, is_plain).distance(b)?;
    let without =
        floor.hops(floor.start, |from, step| step.edge != link && floor.leads(from, step));
    let (deep, near) = if without.distance(a) < without.distance(b) { (b, a) } else { (a, b) };
    let climb = without.distance(deep)? - without.distance(near)?;
    let is_good = climb > 0 && way_round >= LONG_WAY_ROUND;
    let way = WayBack { kind: Kind::Shortcut, deep, near, is_good };
    Some(Trial { link, way, climb, approach: without.path_to(near)?.edges })
}

fn take(
    floor: &mut SeedGraph<'_>,
    is_kept: &mut Table<EdgeId, bool>,
    Trial { link, way, approach, .. }: Trial,
    kind: Kind,
) -> (EdgeId, WayBack) {
    // Were the approach cut later, this would no longer lead toward the start.
    for step in approach {
        is_kept[step] = true;
    }
    let stretch = &mut floor.links[link];
    stretch.leads = [stretch.ends.0 == way.deep, stretch.ends.1 == way.deep];
    (link, WayBack { kind, ..way })
}
