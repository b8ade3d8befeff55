//! Where a floor may lie: within its `width` and `height`, and with its stairs in line.

use dg_geom::glam::IVec2;
use dg_geom::{Bounds, DVec2};

use super::frame::Frame;
use crate::generate::layout::Needs;
use crate::spec::GrowthSpec;

/// No floor reaches further from its start, in pixels, so that a file can hold 64 in a row.
const FARTHEST: f64 = 5e6;
/// Rooms and their walls can be counted on to cover this share of a floor's size.
const COVER: f64 = 0.5;
/// The usual room's side, as a share of the way from `min_size` to `max_size`.
const USUAL_SIDE: f64 = 0.3;
/// No room takes more than this share of a width or a height, unless it must.
const MOST_OF_A_SIDE: f64 = 0.75;
/// Each attempt that lacked space takes this from the scale of the rooms.
const SHRINKING: f64 = 0.08;
const MOST_SPREAD: f64 = 2.0;

/// In squares.
pub(super) struct Extent {
    /// What the rooms and corridors may cover.
    pub(super) inside: Frame,
    pub(super) is_bounded: [bool; 2],
    /// Along each axis, where the middle of the start must be, if anywhere.
    pub(super) stairs: [Option<f64>; 2],
    /// Where the middle of the exit must be.
    pub(super) exit: Bounds,
    wall: i32,
    square: f64,
}

impl Extent {
    pub(super) fn new(growth: &GrowthSpec, needs: &Needs) -> Extent {
        let (wall, square) = (growth.wall as i32, growth.square);
        let far = IVec2::splat((FARTHEST / square) as i32);
        let mut inside = Frame { low: -far, high: far };
        for (axis, size) in growth.size().into_iter().enumerate() {
            if let Some(size) = size {
                (inside.low[axis], inside.high[axis]) = (wall, size as i32 - wall);
            }
        }
        Extent {
            inside,
            is_bounded: growth.size().map(|size| size.is_some()),
            stairs: needs.stairs.start.map(|at| Some(at? / square)),
            exit: Bounds {
                min: needs.stairs.exit.min / square,
                max: needs.stairs.exit.max / square,
            },
            wall,
            square,
        }
    }

    pub(super) fn has_a_limit(&self) -> bool {
        self.is_bounded.contains(&true)
    }

    /// How large that many rooms can be, from 0 for the least size to 1, after that many `misses`.
    pub(super) fn scale(&self, growth: &GrowthSpec, rooms: usize, misses: usize) -> f64 {
        if !self.has_a_limit() {
            return 1.0;
        }
        let least = f64::from(growth.min_size.max(growth.passage + 2 * growth.wall));
        let range = (f64::from(growth.max_size) - least).max(1.0);
        let size = self.inside.size().as_dvec2();
        let usual = (COVER * size.element_product() / rooms as f64).sqrt() - f64::from(growth.wall);
        let by_area = (usual - least) / (USUAL_SIDE * range);
        let by_side = (MOST_OF_A_SIDE * size.min_element() - least) / range;
        (by_area.min(by_side).min(1.0) - SHRINKING * misses as f64).max(0.0)
    }

    /// How many times as long as usual corridors should be, for that many rooms to spread over a
    /// width and a height.
    pub(super) fn spread(&self, growth: &GrowthSpec, rooms: usize) -> f64 {
        let usual = f64::from(growth.min_size + growth.wall)
            + USUAL_SIDE * f64::from(growth.max_size - growth.min_size);
        let cover = rooms as f64 * usual * usual / self.inside.size().as_dvec2().element_product();
        if self.is_bounded == [true; 2] { (COVER / cover).clamp(1.0, MOST_SPREAD) } else { 1.0 }
    }

    /// The floor's bounds in pixels, if its rooms and corridors cover that frame.
    pub(super) fn bounds(&self, mut covered: Bounds) -> Bounds {
        for axis in (0..2).filter(|&axis| self.is_bounded[axis]) {
            covered.min[axis] = f64::from(self.inside.low[axis]);
            covered.max[axis] = f64::from(self.inside.high[axis]);
        }
        let walled = covered.grown(f64::from(self.wall));
        Bounds { min: walled.min * self.square, max: walled.max * self.square }
    }

    /// How far to move a floor that covers those bounds, with its start and exit there, so that it
    /// lies as it must, and else in the middle. `None` if no move will do.
    pub(super) fn shift(&self, covered: Bounds, start: DVec2, exit: DVec2) -> Option<DVec2> {
        let mut shift = f64::from(self.wall) - covered.min;
        for axis in (0..2).filter(|&axis| self.is_bounded[axis]) {
            let least = f64::from(self.inside.low[axis]) - covered.min[axis];
            let most = f64::from(self.inside.high[axis]) - covered.max[axis];
            let middle = least.midpoint(most).floor();
            let mut least = least.max((self.exit.min[axis] - exit[axis]).ceil());
            let mut most = most.min((self.exit.max[axis] - exit[axis]).floor());
            if let Some(stairs) = self.stairs[axis] {
                least = least.max((stairs - start[axis] - 0.5).ceil());
                most = most.min((stairs - start[axis] + 0.5).floor());
            }
            shift[axis] = (least <= most).then(|| middle.clamp(least, most))?;
        }
        Some(shift)
    }
}
