//! Routes of up to two bends between two doors.

use std::f64::consts::SQRT_2;

use smallvec::SmallVec;

use crate::float::{greater, halfway, lesser};
use crate::gauge::SLACK;
use crate::{DVec2, Dir, Door, Gauge, Piece};

/// Those of a W route with both corners cut.
const MOST_SEGMENTS: usize = 7;
/// How far a piece of width 1 runs on past a turn of 0, 1, ±2 or -1 steps.
const MITRES: [f64; 4] = [0.0, (SQRT_2 - 1.0) / 2.0, 0.5, (SQRT_2 - 1.0) / 2.0];

/// The middle line of a corridor between two doors.
///
/// It obeys its gauge: segments on the alphabet and the lattice and long enough, bends of 45° or
/// 90°, and clearance from itself. Whether it hits anything else is for the caller to ask.
#[derive(Debug, PartialEq)]
pub struct Route {
    points: SmallVec<[DVec2; 4]>,
    /// That of each segment, and then the last one over again.
    dirs: [Dir; MOST_SEGMENTS],
    length: f64,
}

impl Clone for Route {
    /// A derived one would copy the points one by one.
    #[inline]
    fn clone(&self) -> Route {
        Route { points: SmallVec::from_slice(&self.points), ..*self }
    }
}

impl Route {
    /// The I route, if the doors face each other on one line, far enough apart.
    #[inline]
    pub fn straight(from: Door, to: Door, gauge: &Gauge) -> Option<Route> {
        let offset = to.at - from.at;
        let shortest = gauge.shortest_corridor();
        let fits = to.dir == from.dir.opposite()
            && from.dir.across(offset).abs() <= 2.0 * SLACK
            && from.dir.along(offset) >= shortest - SLACK;
        fits.then(|| Route::through([from.at, to.at], [from.dir; 3], from.dir.along(offset)))
    }

    /// The L route, if the doors' rays meet at a bend of 45° or 90°, far enough from both.
    #[inline(always)]
    pub fn one_bend(from: Door, to: Door, gauge: &Gauge) -> Option<Route> {
        let arrival = to.dir.opposite();
        if !is_bend(from.dir, arrival) {
            return None;
        }
        let (out, back) = split(to.at - from.at, from.dir, arrival);
        (lesser(out, back) >= gauge.lead() - SLACK).then(|| {
            let bend = from.at + from.dir.unit() * out;
            Route::through([from.at, bend, to.at], [from.dir, arrival, arrival], out + back)
        })
    }

    /// The Z or U route whose second segment runs in `middle`. That segment lies halfway between
    /// its limits, or as near the doors as it can where it has only one.
    #[inline(always)]
    pub fn two_bends(from: Door, middle: Dir, to: Door, gauge: &Gauge) -> Option<Route> {
        let arrival = to.dir.opposite();
        if !is_bend(from.dir, middle) || !is_bend(middle, arrival) {
            return None;
        }
        // Each length is linear in the first one, so each minimum bounds that from one side.
        let (second, third) = split(to.at - from.at, middle, arrival);
        let (second_loss, third_loss) =
            if from.dir == arrival { (0.0, 1.0) } else { split(from.dir.unit(), middle, arrival) };
        let (mut shortest, mut longest) = (gauge.lead(), f64::INFINITY);
        for (spare, loss) in
            [(second - gauge.min_segment, second_loss), (third - gauge.lead(), third_loss)]
        {
            match loss {
                _ if loss > SLACK => longest = lesser(longest, spare / loss),
                _ if loss < -SLACK => shortest = greater(shortest, spare / loss),
                _ if spare < -SLACK => return None,
                _ => {}
            }
        }
        if shortest > longest + SLACK || !gauge.alphabet.contains(middle) {
            return None;
        }
        let wish = if longest.is_finite() { halfway(shortest, longest) } else { shortest };
        let first = run_to_lane(from, middle, wish, (shortest, longest), gauge)?;
        let (second, third) = (second - first * second_loss, third - first * third_loss);
        let points =
            [from.at, from.at + from.dir.unit() * first, to.at + to.dir.unit() * third, to.at];
        let route = || Route::through(points, [from.dir, middle, arrival], first + second + third);
        if from.dir.steps_to(arrival).abs() <= 2 {
            return Some(route());
        }
        Some(route()).filter(|route| route.clears_itself(gauge))
    }

    /// Its doors and bends, in order.
    #[inline]
    pub fn points(&self) -> &[DVec2] {
        &self.points
    }

    /// The number of bends.
    #[inline]
    pub fn bends(&self) -> usize {
        self.points.len() - 2
    }

    /// The length of the middle line.
    #[inline]
    pub fn length(&self) -> f64 {
        self.length
    }

    /// The number of its bends that are of 45°.
    #[inline]
    #[doc(hidden)]
    pub fn half_bends(&self) -> usize {
        self.dirs.array_windows().filter(|[a, b]| a.is_diagonal() != b.is_diagonal()).count()
    }

    /// Whether its first and its last segment run the same way.
    #[inline]
    #[doc(hidden)]
    pub fn ends_as_it_begins(&self) -> bool {
        self.dirs[0] == self.dirs[MOST_SEGMENTS - 1]
    }

    /// The direction of each segment.
    #[inline]
    pub fn dirs(&self) -> impl Iterator<Item = Dir> + '_ {
        self.dirs[..self.bends() + 1].iter().copied()
    }

    /// The floor of one segment, as [`sweep`](crate::sweep) gives it.
    ///
    /// # Panics
    /// If there is no such segment.
    #[inline(always)]
    #[doc(hidden)]
    pub fn piece(&self, segment: usize, width: f64) -> Piece {
        let (from, to, dir) = (self.points[segment], self.points[segment + 1], self.dirs[segment]);
        let mitre = |other: Option<&Dir>| {
            other.map_or(0.0, |&other| width * MITRES[other.index().wrapping_sub(dir.index()) % 4])
        };
        let before = mitre(self.dirs.get(segment.wrapping_sub(1)));
        let length = before + dir.along(to - from) + mitre(self.dirs.get(segment + 1));
        Piece::along(from - dir.unit() * before, dir.unit(), length, width)
    }

    /// The floor of each segment.
    #[inline]
    #[doc(hidden)]
    pub fn pieces(&self, width: f64) -> impl Iterator<Item = Piece> + '_ {
        (0..self.bends() + 1).map(move |segment| self.piece(segment, width))
    }

    #[inline]
    fn through<const N: usize>(
        points: [DVec2; N],
        [first, second, last]: [Dir; 3],
        length: f64,
    ) -> Route {
        let padded = [points[0], points[1], points[2.min(N - 1)], points[N - 1]];
        let dirs = [first, second, last, last, last, last, last];
        Route { points: SmallVec::from_buf_and_len(padded, N), dirs, length }
    }

    /// A route that has yet to be checked against a gauge.
    pub(crate) fn unchecked(points: SmallVec<[DVec2; 4]>) -> Route {
        let dirs = std::array::from_fn(|segment| {
            let segment = segment.min(points.len() - 2);
            Dir::nearest(points[segment + 1] - points[segment])
        });
        let length = points.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
        Route { points, dirs, length }
    }

    /// Whether pieces between which it turns by more than 90° keep their clearance.
    #[inline(never)]
    pub(crate) fn clears_itself(&self, gauge: &Gauge) -> bool {
        let pieces: SmallVec<[(Piece, Dir); MOST_SEGMENTS]> =
            self.pieces(gauge.width).zip(self.dirs()).collect();
        pieces.iter().enumerate().all(|(position, (piece, _))| {
            let (mut turned, mut leftmost, mut rightmost) = (0, 0, 0);
            pieces[position..].windows(2).all(|pair| {
                turned += pair[0].1.steps_to(pair[1].1);
                (leftmost, rightmost) = (turned.min(leftmost), turned.max(rightmost));
                rightmost - leftmost <= 2
                    || piece.gap_to_piece(&pair[1].0) >= gauge.clearance - SLACK
            })
        })
    }
}

#[inline]
pub(crate) fn is_bend(before: Dir, after: Dir) -> bool {
    matches!(after.index().wrapping_sub(before.index()) % 8, 1 | 2 | 6 | 7)
}

/// The lengths in two directions, which must not be parallel, that add up to `offset`.
#[inline]
pub(crate) fn split(offset: DVec2, first: Dir, second: Dir) -> (f64, f64) {
    let sine = first.across(second.unit());
    (-second.across(offset) / sine, first.across(offset) / sine)
}

/// How far to run from a door, near `wish` and within `limits`, to turn into `dir` on the lattice.
#[inline]
pub(crate) fn run_to_lane(
    door: Door,
    dir: Dir,
    wish: f64,
    limits: (f64, f64),
    gauge: &Gauge,
) -> Option<f64> {
    let (origin, rate) = (dir.across(door.at), dir.across(door.dir.unit()));
    let (near, far) = (origin + rate * limits.0, origin + rate * limits.1);
    let lane = gauge.lane(dir, origin + rate * wish, lesser(near, far), greater(near, far))?;
    Some((lane - origin) / rate)
}
