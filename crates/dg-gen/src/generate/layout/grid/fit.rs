//! Gives a shape its size and place inside a block.

use dg_core::Stream;
use dg_geom::{Alphabet, Bounds, DVec2, Dir, Figure};

use super::room::GridRoom;
use crate::Shape;
use crate::spec::RoomSizes;

const LONGEST_SIDE_RATIO: f64 = 2.5;
/// An eight-pointed star needs this reach for each pixel of a point's flat, or it looks like a cog.
const EIGHT_POINT_REACH: f64 = 2.0 * RoomSizes::STAR_REACH;

/// The least and the most of a block's width and height that a room takes.
#[derive(Clone, Copy)]
pub(super) struct Share(f64, f64);

impl Share {
    pub(super) const LEAF: Share = Share(0.3, 0.55);
    /// Long walls, for a room that needs doors.
    pub(super) const BROAD: Share = Share(0.86, 0.94);

    /// Halls fill their blocks, so that they stand out among rooms of very mixed size. A share
    /// above 1 makes rooms that fill their cell common.
    pub(super) fn of_cells(cells: usize) -> Share {
        match cells {
            1 => Share(0.46, 1.08),
            2 => Share(0.72, 1.0),
            _ => Share(0.68, 0.92),
        }
    }

    fn draw(self, stream: &mut Stream) -> f64 {
        stream.between(self.0, self.1)
    }
}

/// Fits a shape that `block` [holds](RoomSizes::holds).
pub(super) fn fit(
    shape: Shape,
    block: Bounds,
    share: Share,
    rotate: bool,
    sizes: &RoomSizes,
    stream: &mut Stream,
) -> GridRoom {
    let area = block.grown(-sizes.margin);
    let diagonal = rotate && sizes.gauge.alphabet == Alphabet::Eight && stream.chance(0.5);
    let straight_or_diagonal = Dir::EAST.turned(diagonal.into());
    let (figure, at, facing) = match shape {
        Shape::Rect => {
            let size = draw_size(shape, area, share, sizes, stream);
            let upright = Upright {
                figure: Figure::Rect { size },
                facing: Dir::EAST,
                thinnest: size.min_element(),
            };
            upright.place(area, diagonal, sizes, stream)
        }
        Shape::Ell => {
            // Its notch takes away from its floor, so it is drawn from the larger sizes.
            let share = Share(share.0.midpoint(share.1), share.1);
            let size = draw_size(shape, area, share, sizes, stream);
            ell(size, sizes, stream).place(area, diagonal, sizes, stream)
        }
        Shape::Disc => {
            let (at, radius) = fit_round(shape, area, share, sizes, stream);
            (Figure::Disc { radius }, at, straight_or_diagonal)
        }
        Shape::Octagon => {
            let (at, reach) = fit_round(shape, area, share, sizes, stream);
            (Figure::Octagon { reach }, at, straight_or_diagonal)
        }
        Shape::Star => {
            let (at, reach) = fit_round(shape, area, share, sizes, stream);
            (star(reach, sizes, stream), at, straight_or_diagonal)
        }
        Shape::Cross | Shape::Cave | Shape::Template => {
            unreachable!("the grid weighs a {shape} at 0")
        }
    };
    let heart = figure.heart();
    // From a door right at an inner corner, a corridor would run along the room's next wall.
    let has_inner_corners = shape.has_square_corners() && !shape.is_convex();
    let gauge = if has_inner_corners { sizes.walled_gauge() } else { sizes.gauge };
    GridRoom::new(shape, figure.place(at, facing), at + facing.point(heart.x, heart.y), &gauge)
}

/// The width and height of a shape with square corners.
fn draw_size(
    shape: Shape,
    area: Bounds,
    share: Share,
    sizes: &RoomSizes,
    stream: &mut Stream,
) -> DVec2 {
    let least = DVec2::splat(sizes.least_span(shape));
    // Sides drawn apart would give nearly every room the same area.
    let across = share.draw(stream);
    let shares = DVec2::new(across, if stream.chance(0.5) { across } else { share.draw(stream) });
    let size =
        (area.size() * shares).map(|side| sizes.snap_nearest(side)).min(area.size()).max(least);
    size.min(DVec2::splat(sizes.snap_down(size.min_element() * LONGEST_SIDE_RATIO)))
}

fn ell(size: DVec2, sizes: &RoomSizes, stream: &mut Stream) -> Upright {
    let facing = Dir::EAST.turned(2 * stream.below(4) as i32);
    let size = facing.point(size.x, size.y).abs();
    let notch = size.map(|side| {
        let wish = sizes.snap_nearest(side * stream.between(0.35, 0.55));
        wish.max(sizes.notch).min(side - sizes.side)
    });
    Upright { figure: Figure::Ell { size, notch }, facing, thinnest: (size - notch).min_element() }
}

/// A figure with square corners, whose walls run along the axes.
struct Upright {
    figure: Figure,
    facing: Dir,
    /// The least distance between two walls that face each other.
    thinnest: f64,
}

impl Upright {
    /// Its figure, middle and facing somewhere in `area`. It stands `diagonal` only if it is still
    /// wide enough for a door once it has shrunk to fit.
    fn place(
        self,
        area: Bounds,
        diagonal: bool,
        sizes: &RoomSizes,
        stream: &mut Stream,
    ) -> (Figure, DVec2, Dir) {
        let Upright { figure, facing, thinnest } = self;
        if diagonal {
            let facing = facing.turned(1);
            let turned = figure.fitted(area.size(), facing);
            let span = turned.span(facing);
            if thinnest * span.x / figure.span(facing).x >= sizes.side {
                let shift = (area.size() - span).map(|spare| stream.between(0.0, spare));
                return (turned, area.min + shift + span / 2.0, facing);
            }
        }
        let span = figure.span(facing);
        let shift =
            (area.size() - span).map(|spare| sizes.snap_nearest(stream.between(0.0, spare)));
        (figure, area.min + shift + span / 2.0, facing)
    }
}

/// The middle and the reach of a shape whose doors lie in line with its middle.
fn fit_round(
    shape: Shape,
    area: Bounds,
    share: Share,
    sizes: &RoomSizes,
    stream: &mut Stream,
) -> (DVec2, f64) {
    let half_width = sizes.gauge.width / 2.0;
    let on_lattice = |at: DVec2| at.map(|at| sizes.snap_nearest(at - half_width) + half_width);
    let reach_at = |at: DVec2| (at - area.min).min(area.max - at).min_element();

    let middle = on_lattice(area.center());
    let least = sizes.least_reach(shape);
    // Round rooms look smaller than square ones of the same width.
    let wish = reach_at(middle) * share.draw(stream).sqrt();
    let aligned = sizes.snap_nearest(wish + half_width) - half_width;
    let reach = aligned.max(least).min(reach_at(middle));
    let shift = (area.size() / 2.0 - reach).map(|spare| stream.between(-spare, spare));
    let at = on_lattice(area.center() + shift);
    (if reach_at(at) >= reach { at } else { middle }, reach)
}

fn star(reach: f64, sizes: &RoomSizes, stream: &mut Stream) -> Figure {
    let door_wall = 2.0 * sizes.gauge.inset();
    let eight_points = reach >= EIGHT_POINT_REACH * door_wall && stream.chance(0.5);
    let (tip, valley) = if eight_points {
        (0.2, stream.between(0.66, 0.74))
    } else {
        (0.36, stream.between(0.54, 0.64))
    };
    Figure::Star { eight_points, reach, tip: door_wall.max(tip * reach), valley: valley * reach }
}
