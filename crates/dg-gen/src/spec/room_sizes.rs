//! How much space rooms need on the grid, which the checks of a spec and the layout must agree on.

use dg_geom::{Bounds, Figure, Gauge, rounded};

use crate::{DungeonSpec, Shape};

/// The least measures of each shape, and the margin that rooms keep inside their blocks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RoomSizes {
    pub(crate) gauge: Gauge,
    /// The shortest wall that has a door on the lattice.
    pub(crate) side: f64,
    /// The least width and height of an ell's notch.
    pub(crate) notch: f64,
    pub(crate) margin: f64,
    /// The size of a cell that holds a room of a shape that never runs out.
    safe_cell: f64,
}

/// The rock that is left between any two things, as a share of the width of a corridor, even where
/// the spec asks for less.
const THINNEST_WALL: f64 = 1.0 / 8.0;

impl RoomSizes {
    /// A four-pointed star reaches this many times the flat of a point from its middle, at least.
    pub(crate) const STAR_REACH: f64 = 1.4;

    pub(crate) fn new(spec: &DungeonSpec) -> RoomSizes {
        let mut sizes = RoomSizes::with_least_margin(spec);
        let cell = sizes.snap_down(spec.grid.cell_width.min(spec.grid.cell_height));
        let fitting = || {
            let spans = single_cell_shapes(spec).map(|shape| (shape, sizes.least_span(shape)));
            spans.filter(|&(_, span)| span + 2.0 * sizes.margin <= cell)
        };
        let unlimited = fitting().filter(|&(shape, _)| spec.rooms.max.of(shape).is_none());
        let span = unlimited.map(|(_, span)| span).reduce(f64::min);
        let span = span.unwrap_or_else(|| fitting().map(|(_, span)| span).fold(0.0, f64::max));

        // Neighbours that stand closer than a corridor is long could not be joined.
        let shortest_corridor =
            sizes.gauge.shortest_corridor().max(spec.corridors.min_room_distance);
        let roomy =
            sizes.snap_up(shortest_corridor / 2.0).min(sizes.snap_down((cell - span) / 2.0));
        sizes.margin = sizes.margin.max(roomy);
        sizes.safe_cell = sizes.snap_up(span + 2.0 * sizes.margin);
        sizes
    }

    /// The smallest of the shapes that a single cell may get, and the cell that it needs.
    pub(crate) fn least_cell(spec: &DungeonSpec) -> Option<(Shape, f64)> {
        let sizes = RoomSizes::with_least_margin(spec);
        let cell = |shape| sizes.snap_up(sizes.least_span(shape) + 2.0 * sizes.margin);
        single_cell_shapes(spec)
            .map(|shape| (shape, cell(shape)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn with_least_margin(spec: &DungeonSpec) -> RoomSizes {
        let gauge = spec.gauge();
        let mut sizes = RoomSizes { gauge, side: 0.0, notch: 0.0, margin: 0.0, safe_cell: 0.0 };
        let wall = sizes.snap_up(gauge.clearance) + gauge.width + gauge.clearance;
        sizes.side = sizes.snap_up(wall.max(2.0 * gauge.width));
        sizes.notch = sizes.snap_up(gauge.pitch());
        sizes.margin = sizes.snap_up(spec.grid.gap.max(THINNEST_WALL * gauge.width / 2.0));
        sizes
    }

    /// The gauge, with a clearance that leaves a wall.
    pub(crate) fn walled_gauge(&self) -> Gauge {
        let mut gauge = self.gauge;
        gauge.clearance = gauge.clearance.max(THINNEST_WALL * gauge.width);
        gauge
    }

    /// The least distance from the middle to a wall.
    #[inline]
    pub(crate) fn least_reach(&self, shape: Shape) -> f64 {
        let wall = 2.0 * self.gauge.inset();
        match shape {
            Shape::Octagon => wall / Figure::OCTAGON_WALL,
            Shape::Star => wall * RoomSizes::STAR_REACH,
            Shape::Disc => self.side * 0.55,
            Shape::Rect | Shape::Ell | Shape::Cross | Shape::Cave | Shape::Template => {
                self.least_span(shape) / 2.0
            }
        }
    }

    /// The side of the smallest square that is sure to hold the shape with usable doors.
    #[inline]
    pub(crate) fn least_span(&self, shape: Shape) -> f64 {
        match shape {
            Shape::Rect | Shape::Cave | Shape::Template => self.side,
            Shape::Ell => self.side + self.notch,
            Shape::Cross => self.side + 2.0 * self.notch,
            // Their doors lie in line with their middle, so that must move onto the lattice.
            Shape::Disc | Shape::Octagon | Shape::Star => {
                2.0 * self.least_reach(shape) + self.gauge.snap
            }
        }
    }

    /// How far a line between cells of that size can move, so that both still hold a room.
    pub(crate) fn most_sway(&self, cell: f64) -> f64 {
        self.snap_down((self.snap_down(cell) - self.safe_cell).max(0.0) / 2.0)
    }

    /// Whether a block that covers `area` holds the shape, with its margin.
    #[inline]
    pub(crate) fn holds(&self, area: Bounds, shape: Shape) -> bool {
        self.least_span(shape) + 2.0 * self.margin <= area.size().min_element() + 1e-6
    }

    pub(crate) fn snap_down(&self, length: f64) -> f64 {
        let snap = self.gauge.snap;
        if snap > 0.0 {
            // `floor` is a library call on plain x86-64.
            let steps = length / snap + 1e-9;
            let nearest = rounded(steps);
            (if nearest > steps { nearest - 1.0 } else { nearest }) * snap
        } else {
            length
        }
    }

    pub(crate) fn snap_nearest(&self, length: f64) -> f64 {
        self.snap_down(length + self.gauge.snap / 2.0)
    }

    pub(crate) fn snap_up(&self, length: f64) -> f64 {
        // Not a plain minus, which would turn 0 into -0, and files would show that.
        0.0 - self.snap_down(-length)
    }
}

fn single_cell_shapes(spec: &DungeonSpec) -> impl Iterator<Item = Shape> + '_ {
    Shape::ON_GRID.iter().copied().filter(|&shape| {
        spec.rooms.weights.of(shape) > 0.0 && (shape != Shape::Star || spec.rooms.star_cells == 1)
    })
}
