//! T7: where on the main path the bottlenecks go.

use std::ops::Range;

use dg_core::Stream;

use super::Brief;
use crate::Requirement;
use crate::error::Shortfall;
use crate::spec::{Bottleneck, BottleneckKind, TopologySpec};

/// A place on the main path that nothing may lead round, counted in half hops: room `k` is `2k`,
/// and the corridor after it `2k + 1`.
pub(super) type Barrier = usize;

/// The rooms that could be the bottleneck, or after which it could be.
fn window(neck: &Bottleneck, hops: usize) -> Range<usize> {
    let (first, last) = neck.rooms(hops);
    match neck.kind {
        BottleneckKind::Bridge => first..last,
        BottleneckKind::Room => first.max(1)..hops.min(last + 1),
    }
}

/// The fewest hops, from `least` up, at which every bottleneck has a place.
pub(super) fn hops_to_fit(brief: &Brief<'_>, least: usize) -> Result<usize, Shortfall> {
    let wants = brief.wants;
    let placed = |hops: usize| {
        let single = if wants.min_routes > 1 { wants.fork(hops) } else { hops };
        let has_place = |neck: &&Bottleneck| {
            window(neck, hops)
                .next()
                .is_some_and(|first| neck.kind == BottleneckKind::Room || first < single)
        };
        wants.bottlenecks.iter().filter(has_place).count()
    };
    let wanted = wants.bottlenecks.len();
    let mut lengths = least..=least.max(brief.graph.vertex_count());
    lengths
        .find(|&hops| placed(hops) == wanted)
        .ok_or_else(|| Requirement::Bottlenecks.missed(wanted, placed(least)))
}

/// The rooms after the fork in which all routes must meet, in order, and as few as will do.
pub(super) fn waists(wants: &TopologySpec, hops: usize) -> Vec<usize> {
    let rooms = wants.bottlenecks.iter().filter(|neck| neck.kind == BottleneckKind::Room);
    let mut windows: Vec<_> =
        rooms.map(|neck| window(neck, hops)).filter(|w| w.start > wants.fork(hops)).collect();
    windows.sort_by_key(|window| window.start);
    let mut shared: Vec<Range<usize>> = Vec::new();
    for window in windows {
        match shared.last_mut() {
            Some(last) if window.start < last.end => *last = window.start..last.end.min(window.end),
            _ => shared.push(window),
        }
    }
    shared.into_iter().map(|window| window.start.midpoint(window.end - 1)).collect()
}

/// Gives each bottleneck one of the places that `is_narrow`, a place of its own where it can.
pub(super) fn place(
    wants: &TopologySpec,
    hops: usize,
    is_narrow: impl Fn(Barrier) -> bool,
    stream: &mut Stream,
) -> Result<Vec<Barrier>, Shortfall> {
    let mut barriers = Vec::new();
    for neck in &wants.bottlenecks {
        let offset = usize::from(neck.kind == BottleneckKind::Bridge);
        let places =
            window(neck, hops).map(|room| 2 * room + offset).filter(|&place| is_narrow(place));
        let (fresh, shared): (Vec<_>, Vec<_>) = places.partition(|place| !barriers.contains(place));
        barriers.extend(stream.pick(&fresh).or(shared.first()));
    }
    Requirement::Bottlenecks.demand(wants.bottlenecks.len(), barriers.len())?;
    barriers.sort();
    Ok(barriers)
}
