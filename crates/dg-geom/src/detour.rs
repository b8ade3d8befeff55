//! W routes: the way round an obstacle.

use smallvec::{SmallVec, smallvec};

use crate::gauge::SLACK;
use crate::route::{is_bend, run_to_lane};
use crate::{DVec2, Dir, Door, Extent, Gauge, Route};

impl Route {
    /// A route that passes `obstacle` on the given `side`, with at most `max_bends` bends.
    ///
    /// A door that faces that side runs straight out to the passing lane, and one that faces along
    /// the lane takes a further bend. Spare bends go to cutting the lane's two corners.
    pub fn detour(
        from: Door,
        to: Door,
        obstacle: &Extent,
        side: Dir,
        max_bends: usize,
        gauge: &Gauge,
    ) -> Option<Route> {
        // The lane runs with `side` on its right, so `side.along` is the lane's `across`.
        let least_offset = |door: Door| {
            let run = if door.dir == side { gauge.lead() } else { gauge.min_segment };
            side.along(door.at) + run
        };
        let low =
            (obstacle.reach(side) + gauge.inset()).max(least_offset(from)).max(least_offset(to));
        let lane = gauge.lane(side.turned(-2), low, low, f64::INFINITY)?;

        let mut points = approach(from, side, lane, gauge)?;
        let mut corner = points.len() - 1;
        points.extend(approach(to, side, lane, gauge)?.into_iter().rev());
        let mut route = Route::unchecked(points);
        if route.bends() > max_bends || !route.is_sound(gauge) {
            return None;
        }
        // A cut between two diagonals would run along an axis, off the lattice.
        let cuts = if side.is_diagonal() { 0 } else { (max_bends - route.bends()).min(2) };
        for _ in 0..cuts {
            corner += 1;
            if let Some(cut) = route.with_corner_cut(corner - 1, obstacle, gauge) {
                (route, corner) = (cut, corner + 1);
            }
        }
        Some(route)
    }

    fn with_corner_cut(&self, corner: usize, obstacle: &Extent, gauge: &Gauge) -> Option<Route> {
        let [before, at, after] = [corner - 1, corner, corner + 1].map(|k| self.points()[k]);
        let setback = |toward: DVec2| at + Dir::nearest(toward - at).unit() * gauge.min_segment;
        let mut points = SmallVec::from_slice(self.points());
        points[corner] = setback(before);
        points.insert(corner + 1, setback(after));
        let cut = Route::unchecked(points);
        let piece = cut.piece(corner, gauge.width);
        let clear = Extent::from(&piece).gap(obstacle) >= gauge.clearance;
        (clear && cut.is_sound(gauge)).then_some(cut)
    }

    fn is_sound(&self, gauge: &Gauge) -> bool {
        let mut previous = None;
        let segments_fit = self.points().windows(2).enumerate().all(|(position, ends)| {
            let (offset, at_door) = (ends[1] - ends[0], position == 0 || position == self.bends());
            let shortest = if at_door { gauge.lead() } else { gauge.min_segment };
            Dir::of(offset).is_some_and(|dir| {
                gauge.alphabet.contains(dir)
                    && dir.along(offset) >= shortest - SLACK
                    && previous.replace(dir).is_none_or(|before| is_bend(before, dir))
            })
        });
        segments_fit && self.clears_itself(gauge)
    }
}

/// The points from a door to the passing lane.
fn approach(door: Door, side: Dir, lane: f64, gauge: &Gauge) -> Option<SmallVec<[DVec2; 4]>> {
    let mut points: SmallVec<[DVec2; 4]> = smallvec![door.at];
    let mut last = door.at;
    if door.dir != side {
        if !is_bend(door.dir, side) {
            return None;
        }
        let run = run_to_lane(door, side, gauge.lead(), (gauge.lead(), f64::INFINITY), gauge)?;
        last += door.dir.unit() * run;
        points.push(last);
    }
    points.push(side.point(lane, side.across(last)));
    Some(points)
}
