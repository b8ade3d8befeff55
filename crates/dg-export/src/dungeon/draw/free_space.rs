//! Shares out the floor of a room among the symbols that stand in it.

use dg_gen::{PropKind, Room};
use dg_geom::DVec2;

use super::rough::MOST_STRAY;
use super::view::View;

/// Places are tried on a lattice of this many steps each way.
const STEPS: u32 = 12;
/// Beyond this many symbols in a room, earlier ones are no longer kept clear of.
const MOST_AVOIDED: usize = 200;

pub(super) struct FreeSpace<'a> {
    view: &'a View<'a>,
    room: Room<'a>,
    /// The middle and radius of each symbol so far.
    taken: Vec<(DVec2, f64)>,
}

impl<'a> FreeSpace<'a> {
    pub(super) fn new(view: &'a View<'a>, room: Room<'a>) -> FreeSpace<'a> {
        FreeSpace { view, room, taken: Vec::new() }
    }

    /// Whether symbols or props stand in the room.
    pub(super) fn is_shared(&self) -> bool {
        !(self.taken.is_empty() && self.room.props().is_empty())
    }

    pub(super) fn reserve(&mut self, at: DVec2, radius: f64) {
        self.taken.push((at, radius));
    }

    /// Takes the place nearest to `wanted` that holds a circle, or else the one that best does.
    pub(super) fn take(&mut self, wanted: DVec2, radius: f64) -> DVec2 {
        let merit =
            |at: DVec2| self.free_at(at, 0.3 * radius).min(radius) - 0.1 * at.distance(wanted);
        let at = self.best(2 * STEPS, wanted, merit);
        self.reserve(at, radius);
        at
    }

    /// Where the room's label goes, and the free radius there. That is its centre, unless another
    /// place has clearly more space, as in an ell with one broad arm.
    pub(super) fn for_label(&self) -> (DVec2, f64) {
        let center = self.view.at(self.room.center());
        let at = self.best(STEPS, center, |at| self.free_at(at, 0.0) - 0.05 * at.distance(center));
        (at, self.free_at(at, 0.0))
    }

    /// The radius of the largest circle there, which may reach `overlap` into rocks and crystals.
    fn free_at(&self, at: DVec2, overlap: f64) -> f64 {
        let floor = &self.view.floor;
        let stray = floor.square.filter(|_| floor.is_cave(self.room.id())).unwrap_or(0.0);
        let depth = self.room.outline().depth(self.view.point_at(at)) - stray * MOST_STRAY / 2.0;
        let walls = depth * self.view.scale;
        let props = self.room.props().iter().take(MOST_AVOIDED);
        let props = props.map(|prop| {
            let overlap = if prop.kind == PropKind::Column { 0.0 } else { overlap };
            (self.view.at(prop.at), prop.radius * self.view.scale - overlap)
        });
        let others = self.taken.iter().copied().rev().take(MOST_AVOIDED);
        others
            .chain(props)
            .map(|(middle, radius)| at.distance(middle) - radius)
            .fold(walls, f64::min)
    }

    fn best(&self, steps: u32, favourite: DVec2, merit: impl Fn(DVec2) -> f64) -> DVec2 {
        let bounds = self.room.outline().bounds();
        let shares =
            (1..steps).flat_map(|y| (1..steps).map(move |x| DVec2::new(x.into(), y.into())));
        let places =
            shares.map(|share| self.view.at(bounds.min + bounds.size() * share / f64::from(steps)));
        (places.chain([favourite]).map(|at| (at, merit(at))))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(favourite, |(at, _)| at)
    }
}
