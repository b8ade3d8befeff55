//! One floor, scaled to the units of a drawing.

use std::cell::OnceCell;

use dg_gen::{Link, Room};
use dg_geom::{Bounds, DVec2, Outline};

use super::ground::Ground;
use super::rough::roughened;
use crate::dungeon::ShownFloor;
use crate::picture::page::{Demands, Squares};
use crate::picture::path::Path;
use crate::picture::{THUMBNAIL_MARGIN, THUMBNAIL_SIDE};
use crate::rings::Ring;
use crate::themes::walls::path_of;

/// Pens and symbols are sized for a corridor of this many units.
const CORRIDOR: f64 = 32.0;
/// A grown floor is scaled so that its rooms are about this broad,
const GROWN_ROOM: f64 = 230.0;
/// unless a doorway would then be too narrow for its marks, or a square too large.
const LEAST_DOORWAY: f64 = 36.0;
const MOST_SQUARE: f64 = 52.0;
const SMALLEST_SQUARE: f64 = 12.0;
const MARGIN: f64 = 104.0;
/// Units of wall, of which a default room and its corridor have about 1,250.
const MOST_WALL_IN_FULL: f64 = 400_000.0;
const MOST_WALL_IN_PLAIN: f64 = 3_000_000.0;
const SKETCH_SIDE: f64 = 8000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Detail {
    /// Rooms and corridors in one colour, the main path and its landmarks.
    Sketch,
    /// Walls, doors, symbols and labels.
    Plain,
    /// Hatching, shadows and the grid too.
    Full,
}

pub(super) struct View<'a> {
    pub(super) floor: ShownFloor<'a>,
    pub(super) detail: Detail,
    /// Units a pixel.
    pub(super) scale: f64,
    pub(super) size: DVec2,
    /// Whether a theme may rule squares on the floor.
    pub(super) has_grid: bool,
    pub(super) demands: Demands,
    offset: DVec2,
    square: OnceCell<f64>,
    ground: OnceCell<Ground>,
    walls: OnceCell<Vec<Ring>>,
}

impl<'a> View<'a> {
    /// The floors of one page, which has one detail for them all.
    pub(super) fn for_page(floors: Vec<ShownFloor<'a>>) -> Vec<View<'a>> {
        let wall: f64 = floors.iter().map(|floor| wall_length(floor) * page_scale(floor)).sum();
        let view = |floor: ShownFloor<'a>| {
            let scale = page_scale(&floor);
            if wall > MOST_WALL_IN_PLAIN {
                let scale = scale.min(SKETCH_SIDE / floor.bounds.size().max_element());
                return View::new(floor, Detail::Sketch, scale, 3.0 * MARGIN);
            }
            let detail = if wall > MOST_WALL_IN_FULL { Detail::Plain } else { Detail::Full };
            View::new(floor, detail, scale, MARGIN)
        };
        floors.into_iter().map(view).collect()
    }

    pub(super) fn for_thumbnail(floor: ShownFloor<'a>) -> View<'a> {
        // By the floor's bounds, so that all seeds of a spec share one scale.
        let bounds = floor.known_bounds(floor.index, floor.bounds);
        let side = floor.bounds.union(bounds).size().max_element().max(1.0);
        let scale = THUMBNAIL_SIDE / side;
        View::new(floor, Detail::Sketch, scale, THUMBNAIL_MARGIN)
    }

    fn new(floor: ShownFloor<'a>, detail: Detail, scale: f64, margin: f64) -> View<'a> {
        let size = (floor.bounds.size() * scale + 2.0 * margin).round();
        let offset = (margin - floor.bounds.min * scale).round();
        let (demands, square, ground, walls) = Default::default();
        View { floor, detail, scale, size, has_grid: true, demands, offset, square, ground, walls }
    }

    pub(super) fn at(&self, point: DVec2) -> DVec2 {
        point * self.scale + self.offset
    }

    /// The inverse of [`at`](Self::at).
    pub(super) fn point_at(&self, at: DVec2) -> DVec2 {
        (at - self.offset) / self.scale
    }

    pub(super) fn corridor_width(&self) -> f64 {
        self.floor.corridor_width * self.scale
    }

    /// The size of type that prints as that many points, if it is to be printed.
    pub(super) fn printed(&self, points: f64) -> Option<f64> {
        let (paper, turned) = (self.demands.paper?, DVec2::new(self.size.y, self.size.x));
        Some(points / (paper / self.size).min_element().max((paper / turned).min_element()))
    }

    /// See [`ruled_square`].
    pub(super) fn square(&self) -> f64 {
        *self.square.get_or_init(|| ruled_square(&self.floor))
    }

    pub(super) fn squares(&self) -> Squares {
        let floor = &self.floor;
        let corridors = floor.corridors.iter();
        let pieces =
            corridors.flat_map(|(_, link)| dg_geom::sweep(&link.path, floor.corridor_width));
        let ground = (floor.rooms.iter().map(|room| room.outline().bounds()))
            .chain(pieces.map(|piece| piece.bounds()))
            .map(|bounds| Bounds::of([self.at(bounds.min), self.at(bounds.max)]));
        let side = self.square() * self.scale;
        Squares { origin: self.at(DVec2::ZERO), side, ground: ground.collect() }
    }

    /// The rings round all floor, which lies to their right.
    pub(super) fn walls(&self) -> &[Ring] {
        self.walls.get_or_init(|| self.walls_of(self.ground(), &self.floor))
    }

    pub(super) fn walls_of(&self, ground: &Ground, floor: &ShownFloor) -> Vec<Ring> {
        ground.walls(floor).into_iter().map(|ring| self.ring(ring)).collect()
    }

    pub(super) fn ground(&self) -> &Ground {
        self.ground.get_or_init(|| Ground::of(&self.floor))
    }

    /// A room's outer walls as they are drawn, with its doors shut, in pixels.
    pub(super) fn room_ring(&self, room: Room) -> &[DVec2] {
        &self.ground().rooms[&room.id()].rings[0]
    }

    pub(super) fn ring(&self, ring: Ring) -> Ring {
        ring.into_iter().map(|corner| self.at(corner)).collect()
    }

    pub(super) fn floor_path(&self) -> Path {
        path_of(self.walls())
    }

    /// The free radius round a room's centre.
    pub(super) fn space_in(&self, room: Room) -> f64 {
        room.outline().depth(room.center()) * self.scale
    }

    /// A link's middle line, drawn on to the centres of the nodes at its ends.
    pub(super) fn edge(&self, link: &Link) -> Vec<DVec2> {
        let center = |node| self.floor.dungeon.node(node).map(|node| node.center);
        let points = center(link.from).into_iter().chain(link.path.iter().copied());
        points.chain(center(link.to)).map(|point| self.at(point)).collect()
    }

    /// Adds a room's outline to a path, with its points on multiples of `grain`.
    pub(super) fn trace_room(&self, path: Path, room: Room, grain: f64) -> Path {
        let at = |point| (self.at(point) / grain).round() * grain;
        let cave_square = self.floor.square.filter(|_| self.floor.is_cave(room.id()));
        match (room.outline(), cave_square) {
            (outline, Some(square)) if self.detail == Detail::Sketch => {
                let ring = roughened(&self.floor.room_ring(outline), square, &[]);
                let mut corners: Vec<_> = ring.into_iter().step_by(3).map(at).collect();
                corners.dedup();
                path.polygon(corners)
            }
            (_, Some(_)) => path.polygon(self.room_ring(room).iter().copied().map(at)),
            (Outline::Disc { center, radius }, _) => {
                path.circle(at(*center), (radius * self.scale / grain).round() * grain)
            }
            (holed @ Outline::Holed { .. }, _) => {
                let rings = self.floor.room_rings(holed).into_iter();
                rings.fold(path, |path, ring| path.polygon(ring.into_iter().map(at)))
            }
            (other, _) => path.polygon(other.corners().iter().copied().map(at)),
        }
    }
}

/// The side of a square of the picture, in pixels. On the grid it is a multiple of `snap` where there
/// is one, so that walls fit it.
pub(in crate::dungeon) fn ruled_square(floor: &ShownFloor) -> f64 {
    floor.square.unwrap_or_else(|| {
        // Hidden rooms do not count, so that the players' map has the same squares.
        let known = floor.without_hidden_parts().filter(|known| !known.rooms.is_empty());
        let scale = page_scale(known.as_ref().unwrap_or(floor));
        let unit = if floor.snap * scale >= 1.0 { floor.snap } else { floor.corridor_width };
        unit * (SMALLEST_SQUARE / (unit * scale)).ceil()
    })
}

/// On the grid corridors set it, unless that would make symbols absurd for the rooms.
fn page_scale(floor: &ShownFloor) -> f64 {
    let sides = floor.rooms.iter().map(|room| room.outline().bounds().size().min_element());
    let room = sides.sum::<f64>() / floor.rooms.len().max(1) as f64;
    if let Some(square) = floor.square {
        return (GROWN_ROOM / room)
            .min(MOST_SQUARE / square)
            .max(LEAST_DOORWAY / floor.corridor_width);
    }
    CORRIDOR / floor.corridor_width.clamp(room / 12.0, room / 4.0).max(0.25)
}

fn wall_length(floor: &ShownFloor) -> f64 {
    let corridors: f64 = floor.corridors.iter().map(|(_, link)| link.length()).sum();
    let rooms: f64 = floor.rooms.iter().map(|room| perimeter(room.outline())).sum();
    rooms + 2.0 * corridors
}

fn perimeter(outline: &Outline) -> f64 {
    match outline {
        Outline::Disc { radius, .. } => std::f64::consts::TAU * radius,
        _ => {
            let outer = outline.walls().map(|(a, b)| a.distance(b));
            outer.chain(outline.holes().iter().map(perimeter)).sum()
        }
    }
}
