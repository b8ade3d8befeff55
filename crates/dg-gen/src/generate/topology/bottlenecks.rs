//! T7: where on the main path the bottlenecks go.

use std::ops::Range;

use dg_core::Stream;

use super::requirements::Requirements;
use crate::Requirement;
use crate::error::Shortfall;
use crate::spec::{Bottleneck, BottleneckKind, TopologySpec};

/// A place on the main path. A room's position is its hops from the start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PathPlace {
    Room(usize),
    CorridorAfter(usize),
}

impl PathPlace {
    /// The last room that lies at it or before it.
    pub(crate) fn room_before(self) -> usize {
        match self {
            PathPlace::Room(room) | PathPlace::CorridorAfter(room) => room,
        }
    }

    /// The first room that lies at it or after it.
    pub(crate) fn room_after(self) -> usize {
        match self {
            PathPlace::Room(room) => room,
            PathPlace::CorridorAfter(room) => room + 1,
        }
    }

    pub(crate) fn is_before(self, room: usize) -> bool {
        self.room_before() < room
    }

    pub(crate) fn is_after(self, room: usize) -> bool {
        self.room_after() > room
    }
}

/// The rooms that could be the bottleneck, or after which it could be.
fn window(bottleneck: &Bottleneck, hops: usize) -> Range<usize> {
    let (first, last) = bottleneck.rooms(hops);
    match bottleneck.kind {
        BottleneckKind::Bridge => first..last,
        BottleneckKind::Room => first.max(1)..hops.min(last + 1),
    }
}

/// The fewest hops, from `least` up, at which every bottleneck has a place among that many `rooms`.
pub(crate) fn hops_to_fit(
    topology: &TopologySpec,
    least: usize,
    rooms: usize,
) -> Result<usize, Shortfall> {
    let placed = |hops: usize| {
        let single = if topology.min_routes > 1 { topology.fork(hops) } else { hops };
        let has_place = |bottleneck: &&Bottleneck| {
            let first = window(bottleneck, hops).next();
            first.is_some_and(|first| bottleneck.kind == BottleneckKind::Room || first < single)
        };
        topology.bottlenecks.iter().filter(has_place).count()
    };
    let wanted = topology.bottlenecks.len();
    let fitting = (least..=least.max(rooms)).find(|&hops| placed(hops) == wanted);
    fitting.ok_or_else(|| Requirement::Bottlenecks.missed(wanted, placed(least)))
}

/// The rooms after the fork in which all routes must meet, in order, and as few as will do.
pub(crate) fn meeting_rooms(topology: &TopologySpec, hops: usize) -> Vec<usize> {
    let rooms = topology.bottlenecks.iter().filter(|it| it.kind == BottleneckKind::Room);
    let mut windows: Vec<_> = rooms.map(|room| window(room, hops)).collect();
    windows.retain(|window| window.start > topology.fork(hops));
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

/// Gives each bottleneck one of the places that `is_narrow`, a place of its own where it can, and
/// adds the bridges for small-key doors. They are returned in walking order.
pub(crate) fn place(
    &Requirements { topology, bridges, .. }: &Requirements<'_>,
    hops: usize,
    is_narrow: impl Fn(PathPlace) -> bool,
    stream: &mut Stream,
) -> Result<Vec<PathPlace>, Shortfall> {
    let mut chosen = Vec::new();
    for bottleneck in &topology.bottlenecks {
        let place_at = match bottleneck.kind {
            BottleneckKind::Bridge => PathPlace::CorridorAfter,
            BottleneckKind::Room => PathPlace::Room,
        };
        let places = window(bottleneck, hops).map(place_at).filter(|&place| is_narrow(place));
        let (fresh, shared): (Vec<_>, Vec<_>) = places.partition(|place| !chosen.contains(place));
        chosen.extend(stream.pick(&fresh).or(shared.first()));
    }
    Requirement::Bottlenecks.demand(topology.bottlenecks.len(), chosen.len())?;
    // Near the ends they leave the longest stretch for a ring and detours. The first hop and the
    // last are poor places for a lock, and come last.
    let mut corridors: Vec<usize> = (0..hops).collect();
    corridors.sort_by_key(|&room| room.min(hops - 1 - room).checked_sub(1).unwrap_or(hops));
    let places = corridors.into_iter().map(PathPlace::CorridorAfter);
    chosen.extend(places.filter(|&place| is_narrow(place)).take(bridges));
    chosen.sort_by_key(|place| (place.room_before(), place.room_after()));
    Ok(chosen)
}
