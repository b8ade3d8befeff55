//! Places points on a line so that springs between them are strained the least.
//!
//! This is the dual of a least-cost flow, solved by successive shortest paths: the flow through a
//! spring is its force. A point that is pushed forward moves, with all that it runs into, until it
//! meets one that is pushed back, and the other way round. Every move lowers the cost and breaks no
//! rigid spring, so the work can stop at any time. Small moves come first, and the work is bounded.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::table::{Table, ids};

ids! {
    pub(super) struct Point;
    struct SpringId;
}

/// The strength of a spring that never gives.
pub(super) const RIGID: i32 = i32::MAX;

/// The most points that a move may take along, in each sweep.
const REACHES: [usize; 5] = [24, 128, 1024, 8192, usize::MAX];
/// The points that all searches together may visit: this many, and so many more for each point.
const VISITS: usize = 20_000;
const VISITS_A_POINT: usize = 60;

/// A place at some distance from a point, which moves with it.
#[derive(Clone, Copy)]
pub(super) struct Place {
    point: Point,
    offset: i32,
}

impl std::ops::Add<i32> for Place {
    type Output = Place;

    fn add(self, more: i32) -> Place {
        Place { offset: self.offset + more, ..self }
    }
}

/// It keeps `after` at least `length` beyond `before`, or costs `strength` for each unit less.
struct Spring {
    before: Point,
    after: Point,
    length: i32,
    strength: i32,
    force: i32,
    /// The next spring of `before`, and of `after`.
    next: [Option<SpringId>; 2],
}

struct PointData {
    at: i32,
    /// The sum of the forces on it, forward.
    push: i32,
    first_spring: Option<SpringId>,
    /// Whether a search has reached it, and by which spring.
    reached: Option<Option<SpringId>>,
}

#[derive(Default)]
pub(super) struct Springs {
    points: Table<Point, PointData>,
    springs: Table<SpringId, Spring>,
    /// For a search: after which distance a spring takes which point along, and those that move.
    later: BinaryHeap<Reverse<(i32, SpringId, Point)>>,
    reached: Vec<Point>,
}

impl Springs {
    pub(super) fn clear(&mut self) {
        self.points.truncate(0);
        self.springs.truncate(0);
    }

    pub(super) fn add_point(&mut self, at: i32) -> Place {
        let point = self.points.push(PointData { at, push: 0, first_spring: None, reached: None });
        Place { point, offset: 0 }
    }

    pub(super) fn at(&self, place: Place) -> i32 {
        self.points[place.point].at + place.offset
    }

    /// Keeps `before` from passing `after`. A rigid spring must hold already.
    pub(super) fn keep_order(&mut self, before: Place, after: Place, strength: i32) {
        let is_strained = self.at(before) > self.at(after);
        debug_assert!(!is_strained || strength != RIGID, "a rigid spring is strained");
        let (length, before, after) = (before.offset - after.offset, before.point, after.point);
        if before == after {
            return;
        }
        let force = if is_strained { strength } else { 0 };
        let id = self.springs.next_id();
        let next = [before, after].map(|point| self.points[point].first_spring.replace(id));
        self.points[before].push -= force;
        self.points[after].push += force;
        self.springs.push(Spring { before, after, length, strength, force, next });
    }

    pub(super) fn settle(&mut self) {
        let mut visits_left = VISITS + VISITS_A_POINT * self.points.len();
        for reach in REACHES {
            for point in self.points.ids() {
                while self.points[point].push != 0 && visits_left > 0 {
                    let direction = self.points[point].push.signum();
                    let sink = self.move_from(point, direction, reach);
                    if let Some(sink) = sink {
                        self.pass_on(point, sink, direction);
                    }
                    visits_left = visits_left.saturating_sub(self.reached.len());
                    for point in self.reached.drain(..) {
                        self.points[point].reached = None;
                    }
                    if sink.is_none() {
                        break;
                    }
                }
            }
        }
    }

    /// Moves a point in that direction until a chain of springs leads from it to one that is pushed
    /// the other way, which it returns, or until it takes `reach` points along.
    fn move_from(&mut self, source: Point, direction: i32, reach: usize) -> Option<Point> {
        let Springs { points, springs, later, reached } = self;
        later.clear();
        points[source].reached = Some(None);
        reached.push(source);
        // Until the move ends, a point that is reached lies as far behind as the move had gone.
        let (mut distance, mut done) = (0, 0);
        let sink = 'search: loop {
            let Some(&here) = reached.get(done) else {
                let Reverse((further, id, other)) = later.pop().expect("all forces cancel out");
                if points[other].reached.is_none() {
                    distance = further;
                    points[other].at -= direction * distance;
                    points[other].reached = Some(Some(id));
                    reached.push(other);
                    if points[other].push * direction < 0 {
                        break Some(other);
                    }
                }
                continue;
            };
            done += 1;
            if done > reach {
                break None;
            }
            let mut next = points[here].first_spring;
            while let Some(id) = next {
                let spring = &springs[id];
                let is_before = spring.before == here;
                next = spring.next[usize::from(!is_before)];
                let other = if is_before { spring.after } else { spring.before };
                let tightens = is_before == (direction > 0);
                if points[other].reached.is_some() || spring.spare_force(tightens) == 0 {
                    continue;
                }
                let length = if is_before { spring.length } else { -spring.length };
                let meets_at = (points[other].at - points[here].at - length) * direction;
                if meets_at > distance {
                    later.push(Reverse((meets_at, id, other)));
                    continue;
                }
                points[other].at -= direction * distance;
                points[other].reached = Some(Some(id));
                reached.push(other);
                if points[other].push * direction < 0 {
                    break 'search Some(other);
                }
            }
        };
        for &point in reached.iter() {
            points[point].at += direction * distance;
        }
        sink
    }

    /// Passes as much force as it can along the chain by which the search came to the sink.
    fn pass_on(&mut self, source: Point, sink: Point, direction: i32) {
        let Springs { points, springs, .. } = self;
        // The spring by which a point was reached, whether that tightens it, and its other point.
        let back = |point: Point, springs: &Table<SpringId, Spring>| {
            let id = points[point].reached??;
            let Spring { before, after, .. } = springs[id];
            Some((
                id,
                (after == point) == (direction > 0),
                if after == point { before } else { after },
            ))
        };
        let mut force = points[source].push.abs().min(points[sink].push.abs());
        let mut here = sink;
        while let Some((id, tightens, previous)) = back(here, springs) {
            force = force.min(springs[id].spare_force(tightens));
            here = previous;
        }
        here = sink;
        while let Some((id, tightens, previous)) = back(here, springs) {
            springs[id].force += if tightens { force } else { -force };
            here = previous;
        }
        points[source].push -= direction * force;
        points[sink].push += direction * force;
    }
}

impl Spring {
    /// How much more force it can take, or give up.
    fn spare_force(&self, tightens: bool) -> i32 {
        if tightens { self.strength - self.force } else { self.force }
    }
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;

    use super::*;

    #[test]
    fn settling_finds_the_least_cost_that_brute_force_does() {
        const POINTS: usize = 4;
        for seed in 0..200 {
            let stream = &mut Seed::from(seed).stream("test");
            let start: Vec<i32> = (0..POINTS).map(|_| stream.below(5) as i32).collect();
            let spring = |_| {
                let (a, b, length) =
                    (stream.below(POINTS), stream.below(POINTS), stream.below(5) as i32 - 2);
                let may_be_rigid = start[a] + length <= start[b] && stream.chance(0.5);
                (a, b, length, if may_be_rigid { RIGID } else { 1 + stream.below(5) as i32 })
            };
            let all: Vec<_> = (0..8).map(spring).collect();
            let cost = |at: &[i32]| -> i64 {
                all.iter()
                    .map(|&(a, b, length, strength)| {
                        i64::from(strength) * i64::from((at[a] + length - at[b]).max(0))
                    })
                    .sum()
            };

            let mut springs = Springs::default();
            let places: Vec<Place> = start.iter().map(|&at| springs.add_point(at)).collect();
            for &(a, b, length, strength) in &all {
                springs.keep_order(places[a] + length, places[b], strength);
            }
            springs.settle();
            let settled: Vec<i32> = places.iter().map(|&place| springs.at(place)).collect();
            let least =
                (0..13 * 13 * 13).map(|it| cost(&[6, it % 13, it / 13 % 13, it / 169])).min();
            assert_eq!(Some(cost(&settled)), least, "seed {seed}");
        }
    }
}
