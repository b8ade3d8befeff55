//! The way in which each zone of a floor is built, and how zones share the main path.

use dg_core::Stream;

use super::form::PLAIN_DOORS;
use crate::Shape;
use crate::spec::{GrowthSpec, PerShape, most_doors};
use crate::table::{Table, ids};

/// A weight times this is drawn only where no other shape may be.
const LAST_RESORT: f64 = 1e-30;
/// The weight of an ell is multiplied by no more than this, or a strict floor's few rooms off the axes
/// would all be ells.
const MOST_FAVOUR_FOR_AN_ELL: f64 = 5.0;

ids! {
    /// A position in `growth.zones`. A floor without zones is one zone.
    pub(super) struct ZoneId;
}

pub(super) struct Manner {
    /// 0 for a shape that is forbidden, or that `max_size` cannot hold.
    pub(super) shapes: PerShape<f64>,
    pub(super) doorways: f64,
    pub(super) symmetry: f64,
    /// Of the floor's rooms. All add up to 1.
    pub(super) share: f64,
}

impl Manner {
    /// For a room of that many doors.
    pub(super) fn shape(&self, doors: usize, stream: &mut Stream) -> Shape {
        self.draw_shape(doors, 1.0, stream)
    }

    /// The same, where a room that `is_centred` stands on an axis. No ell does, so the other rooms
    /// make up for that.
    pub(super) fn shape_by_axis(
        &self,
        doors: usize,
        is_centred: bool,
        stream: &mut Stream,
    ) -> Shape {
        let favour = (1.0 - self.orderliness()).max(1.0 / MOST_FAVOUR_FOR_AN_ELL).recip();
        self.draw_shape(doors, if is_centred { LAST_RESORT } else { favour }, stream)
    }

    fn draw_shape(&self, doors: usize, favour_for_an_ell: f64, stream: &mut Stream) -> Shape {
        // Only a rectangle has wall for a door wherever a neighbour lies.
        if doors > PLAIN_DOORS && self.shapes.of(Shape::Rect) > 0.0 {
            return Shape::Rect;
        }
        let mut weights = self.shapes;
        if doors > PLAIN_DOORS {
            *weights.of_mut(Shape::Disc) *= LAST_RESORT;
        }
        *weights.of_mut(Shape::Ell) *= favour_for_an_ell;
        weights.draw(stream).unwrap_or(Shape::Rect)
    }

    /// That of all the shapes that can have so many doors.
    pub(super) fn weight(&self, doors: usize) -> f64 {
        Shape::ALL
            .iter()
            .filter(|&&shape| doors <= most_doors(shape))
            .map(|&shape| self.shapes.of(shape))
            .sum()
    }

    /// Whether the next door is to be centred.
    pub(super) fn is_orderly(&self, stream: &mut Stream) -> bool {
        stream.chance(self.orderliness())
    }

    /// The share of doors that are centred: three in four at a symmetry of one half.
    fn orderliness(&self) -> f64 {
        self.symmetry * (2.0 - self.symmetry)
    }
}

pub(super) type Manners = Table<ZoneId, Manner>;

pub(super) fn manners(growth: &GrowthSpec) -> Manners {
    let shares: f64 = growth.zones.iter().map(|zone| zone.share).sum();
    let manner = |position: usize| {
        let (zone, shapes) = (growth.zones.get(position), growth.shapes_in(Some(position)));
        let weight = |shape: Shape| growth.least_side(shape).map_or(0.0, |_| shapes.of(shape));
        Manner {
            shapes: PerShape::new(weight),
            doorways: zone.and_then(|zone| zone.doorways).unwrap_or(growth.doorways),
            symmetry: zone.and_then(|zone| zone.symmetry).unwrap_or(growth.symmetry),
            share: zone.map_or(1.0, |zone| zone.share / shares),
        }
    };
    (0..growth.zones.len().max(1)).map(manner).collect()
}

/// The zone of each of the main path's `rooms`, which are no fewer than the zones. The last
/// `sealed` rooms take no side rooms, so if it can be helped, no zone has only those.
pub(super) fn zones_along(manners: &Manners, rooms: usize, sealed: usize) -> Vec<ZoneId> {
    let open = rooms.saturating_sub(sealed).max(manners.len());
    let (mut zones, mut share) = (Vec::with_capacity(rooms), 0.0);
    for (later, (zone, manner)) in (0..manners.len()).rev().zip(manners.entries()) {
        share += manner.share;
        let end = ((share * open as f64).round() as usize).clamp(zones.len() + 1, open - later);
        zones.resize(if later == 0 { rooms } else { end }, zone);
    }
    zones
}
