use crate::float::{greater, lesser, nearest_multiple};
use crate::{Alphabet, Dir, TOLERANCE};

/// The measures that doors and corridors obey.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gauge {
    /// Where doors may face and corridors may run.
    pub alphabet: Alphabet,
    /// The width of a corridor and of its doors.
    pub width: f64,
    /// The least rock between a corridor and anything else.
    pub clearance: f64,
    /// The straight run after a door.
    pub exit_length: f64,
    /// The shortest segment.
    pub min_segment: f64,
    /// The lattice on which the upper or left edge of an axis-parallel corridor lies; 0 for none.
    pub snap: f64,
    /// The spacing of door positions on a wall where the lattice does not fix them.
    pub port_step: f64,
    /// The number of equally spaced door positions on a disc, the first facing east.
    pub disc_ports: u32,
}

impl Default for Gauge {
    fn default() -> Self {
        Gauge {
            alphabet: Alphabet::Eight,
            width: 32.0,
            clearance: 24.0,
            exit_length: 48.0,
            min_segment: 32.0,
            snap: 16.0,
            port_step: 16.0,
            disc_ports: 8,
        }
    }
}

impl Gauge {
    /// The least distance from the middle of a door to either end of its wall.
    #[inline]
    pub fn inset(&self) -> f64 {
        self.width / 2.0 + self.clearance
    }

    /// The least distance between the middle lines of two corridors side by side.
    #[inline]
    pub fn pitch(&self) -> f64 {
        self.width + self.clearance
    }

    /// The least distance from a door to a bend or junction, beyond which floor must clear the room.
    #[inline]
    pub fn lead(&self) -> f64 {
        greater(greater(self.exit_length, self.min_segment), self.inset())
    }

    /// The least length of a straight corridor: two exit lengths, a segment, and the clearance that
    /// each end keeps from the other room.
    #[inline]
    pub fn shortest_corridor(&self) -> f64 {
        greater(greater(2.0 * self.exit_length, self.min_segment), self.clearance)
    }

    /// Where a corridor that runs in `dir` may lie, as a value of [`Dir::across`]: the place from
    /// `low` to `high` that is on the lattice and nearest to `wish`.
    #[inline]
    #[doc(hidden)]
    pub fn lane(&self, dir: Dir, wish: f64, low: f64, high: f64) -> Option<f64> {
        let mut lane = lesser(greater(wish, low), high);
        if self.is_snapped(dir) {
            let phase = dir.across(crate::DVec2::splat(self.width / 2.0));
            lane = nearest_multiple(lane - phase, self.snap) + phase;
            if lane < low - SLACK {
                lane += self.snap;
            } else if lane > high + SLACK {
                lane -= self.snap;
            }
        }
        (low - SLACK <= lane && lane <= high + SLACK).then_some(lane)
    }

    /// The first and the last [lane](Self::lane) from `low` to `high`.
    #[inline]
    pub(crate) fn outer_lanes(&self, dir: Dir, low: f64, high: f64) -> Option<(f64, f64)> {
        if !self.is_snapped(dir) {
            return (low - SLACK <= high).then_some((lesser(low, high), high));
        }
        let phase = dir.across(crate::DVec2::splat(self.width / 2.0));
        let nearest = |to: f64| nearest_multiple(to - phase, self.snap) + phase;
        let (mut first, mut last) = (nearest(low), nearest(high));
        if first < low - SLACK {
            first += self.snap;
        }
        if last > high + SLACK {
            last -= self.snap;
        }
        (first <= last + SLACK).then_some((first, last))
    }

    #[inline]
    pub(crate) fn is_snapped(&self, dir: Dir) -> bool {
        self.snap > 0.0 && !dir.is_diagonal()
    }
}

/// What construction forgives: enough for rounding, and so far within the tolerance that errors
/// cannot add up to it.
pub(crate) const SLACK: f64 = TOLERANCE / 1000.0;
