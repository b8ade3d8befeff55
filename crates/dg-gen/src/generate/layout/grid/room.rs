//! A room while the floor is being built.

use dg_geom::{DVec2, Dir, Door, Extent, Gauge, Outline, Piece, Port, TOLERANCE};
use smallvec::SmallVec;

use crate::Shape;

/// What rounding may take off a clearance: far less than the validator forgives.
pub(super) const SLACK: f64 = TOLERANCE / 100.0;

pub(super) struct GridRoom {
    pub(super) shape: Shape,
    pub(super) outline: Outline,
    pub(super) center: DVec2,
    pub(super) area: f64,
    pub(super) extent: Extent,
    pub(super) walls: SmallVec<[Wall; 8]>,
    pub(super) leaf: bool,
}

/// A port, with the door that most routes use.
pub(super) struct Wall {
    pub(super) port: Port,
    pub(super) middle: Door,
    /// Whether part of the room stands further out, as beside an ell's notch.
    pub(super) is_recessed: bool,
}

impl GridRoom {
    pub(super) fn new(shape: Shape, outline: Outline, center: DVec2, gauge: &Gauge) -> GridRoom {
        let extent = Extent::from(&outline);
        let mut walls = SmallVec::new();
        outline.for_each_port(
            &extent,
            gauge,
            #[inline(always)]
            |port| {
                let middle = port.middle_door(gauge);
                let is_recessed =
                    middle.dir.along(middle.at) < extent.reach(middle.dir) - TOLERANCE;
                walls.push(Wall { port, middle, is_recessed });
            },
        );
        GridRoom { shape, center, area: outline.area(), extent, walls, outline, leaf: false }
    }

    pub(super) fn walls_facing(&self, dir: Dir) -> impl Iterator<Item = &Wall> {
        self.walls.iter().filter(move |wall| wall.middle.dir == dir)
    }

    pub(super) fn is_clear_of(&self, piece: &MeasuredPiece, clearance: f64) -> bool {
        let needed = clearance - SLACK;
        let fills_its_extent = matches!(self.shape, Shape::Rect | Shape::Octagon);
        self.extent.gap(&piece.extent) >= needed
            || (!fills_its_extent
                && self.outline.gap_to_piece_below(&piece.piece, needed) >= needed)
    }
}

/// A piece of corridor with its extent, for the fast test of separation.
#[derive(Clone, Copy)]
pub(super) struct MeasuredPiece {
    piece: Piece,
    pub(super) extent: Extent,
}

impl From<Piece> for MeasuredPiece {
    #[inline]
    fn from(piece: Piece) -> MeasuredPiece {
        MeasuredPiece { piece, extent: Extent::from(&piece) }
    }
}
