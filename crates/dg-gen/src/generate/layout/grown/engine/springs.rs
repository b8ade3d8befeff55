//! Places points on a line so that springs between them are strained the least.
//!
//! This is the dual of a least-cost flow, solved by successive shortest paths: the flow through a
//! spring is its force. A point that is pushed forward moves, with all that it runs into, until it
//! meets one that is pushed back. Each move is local, so a plan that is nearly settled is cheap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::table::{Table, ids};

ids! {
    pub(super) struct Point;
    struct SpringId;
}

/// The strength of a spring that never gives.
pub(super) const RIGID: i32 = i32::MAX;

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
    /// For a search: how far the source moves before this point does, and by which spring.
    reached: Option<(i32, Option<SpringId>)>,
}

#[derive(Default)]
pub(super) struct Springs {
    points: Table<Point, PointData>,
    springs: Table<SpringId, Spring>,
    queue: BinaryHeap<Reverse<(i32, usize)>>,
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
        for point in self.points.ids() {
            while self.points[point].push > 0 {
                let sink = self.move_from(point);
                self.pass_on(point, sink);
                for point in self.reached.drain(..) {
                    self.points[point].reached = None;
                }
            }
        }
    }

    /// Moves a point forward until a chain of springs leads from it to one that is pushed back, which
    /// it returns.
    fn move_from(&mut self, source: Point) -> Point {
        let Springs { points, springs, queue, reached } = self;
        queue.clear();
        points[source].reached = Some((0, None));
        reached.push(source);
        queue.push(Reverse((0, 0)));
        let (sink, distance) = 'search: loop {
            let Reverse((distance, number)) = queue.pop().expect("all forces cancel out");
            let here = reached[number];
            if points[here].push < 0 {
                break (here, distance);
            }
            if points[here].reached.is_some_and(|(least, _)| least < distance) {
                continue;
            }
            let mut next = points[here].first_spring;
            while let Some(id) = next {
                let spring = &springs[id];
                let is_pushed = spring.before == here;
                next = spring.next[usize::from(!is_pushed)];
                if spring.force == if is_pushed { spring.strength } else { 0 } {
                    continue;
                }
                let strain = points[spring.before].at + spring.length - points[spring.after].at;
                let (other, play) =
                    if is_pushed { (spring.after, -strain) } else { (spring.before, strain) };
                if points[other].reached.is_none_or(|(least, _)| distance + play < least) {
                    points[other].reached = Some((distance + play, Some(id)));
                    reached.push(other);
                    if play == 0 && points[other].push < 0 {
                        break 'search (other, distance);
                    }
                    queue.push(Reverse((distance + play, reached.len() - 1)));
                }
            }
        };
        for &point in reached.iter() {
            let PointData { at, reached: Some((waited, _)), .. } = &mut points[point] else {
                continue;
            };
            *at += (distance - *waited).max(0);
            // A point may be listed twice, and must move once.
            *waited = distance;
        }
        sink
    }

    /// Passes as much force as it can along the chain by which the search came to the sink.
    fn pass_on(&mut self, source: Point, sink: Point) {
        let Springs { points, springs, .. } = self;
        let back = |point: Point, springs: &Table<SpringId, Spring>| {
            let id = points[point].reached?.1?;
            let is_pushed = springs[id].after == point;
            Some((id, is_pushed, if is_pushed { springs[id].before } else { springs[id].after }))
        };
        let mut force = points[source].push.min(-points[sink].push);
        let mut here = sink;
        while let Some((id, is_pushed, previous)) = back(here, springs) {
            let spring = &springs[id];
            force =
                force.min(if is_pushed { spring.strength - spring.force } else { spring.force });
            here = previous;
        }
        here = sink;
        while let Some((id, is_pushed, previous)) = back(here, springs) {
            springs[id].force += if is_pushed { force } else { -force };
            here = previous;
        }
        points[source].push -= force;
        points[sink].push += force;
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
