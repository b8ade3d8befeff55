//! Free places on a room's floor.

use dg_core::Stream;
use dg_geom::{Bounds, DVec2, Outline, Piece, SpatialIndex};
use smallvec::SmallVec;

use super::doors::Door;
use super::records::Prop;
use super::stamp::Marker;
use crate::Measures;

/// Darts in a row that may miss before the room counts as full.
const PATIENCE: usize = 64;
/// The same where a distance from the doors may leave only a corner free.
const PATIENCE_IN_CORNERS: usize = 1024;

/// A room's floor, and what must stay free on it.
pub(crate) struct FreeFloor<'a> {
    outline: &'a Outline,
    props: &'a [Prop],
    /// The floor just inside each door, and the square of each marker.
    kept_free: SmallVec<[Piece; 6]>,
    /// Points round which a corridor's width stays free.
    landmarks: Vec<DVec2>,
    corridor_width: f64,
    /// The openings from which `door_distance` stays free.
    doorways: Vec<Piece>,
    door_distance: f64,
}

impl<'a> FreeFloor<'a> {
    pub(crate) fn new(
        outline: &'a Outline,
        props: &'a [Prop],
        doors: impl Iterator<Item = Door>,
        landmarks: Vec<DVec2>,
        &Measures { corridor_width, exit_length, .. }: &Measures,
    ) -> FreeFloor<'a> {
        let strip = |door: Door| {
            Piece::between(door.at, door.at - door.outward * exit_length, corridor_width)
        };
        FreeFloor {
            outline,
            props,
            kept_free: doors.map(strip).collect(),
            landmarks,
            corridor_width,
            doorways: Vec::new(),
            door_distance: 0.0,
        }
    }

    /// Also keeps the squares of those markers free.
    pub(crate) fn off(mut self, markers: &[Marker], measures: &Measures) -> Self {
        let side = measures.lattice.unwrap_or(0.0);
        let half = DVec2::X * side / 2.0;
        self.kept_free
            .extend(markers.iter().map(|it| Piece::between(it.at - half, it.at + half, side)));
        self
    }

    /// Also keeps that much floor free round those doors.
    pub(crate) fn away_from(self, doors: impl Iterator<Item = Door>, distance: f64) -> Self {
        let doorway = |door: Door| {
            let half = door.outward.perp() * door.width / 2.0;
            Piece::between(door.at - half, door.at + half, 0.0)
        };
        FreeFloor { doorways: doors.map(doorway).collect(), door_distance: distance, ..self }
    }

    /// Up to `count` places for discs that keep `spacing` from the walls, the props and each other.
    pub(crate) fn scatter(
        &self,
        count: usize,
        radius: f64,
        spacing: f64,
        stream: &mut Stream,
    ) -> Vec<DVec2> {
        let area = self.outline.bounds().grown(-radius - spacing);
        let apart = 2.0 * radius + spacing;
        let from_landmarks = radius + self.corridor_width / 2.0;
        let mut taken = SpatialIndex::new(area, count / 4);
        let mut points: Vec<DVec2> = Vec::new();
        let from_doors = radius + self.door_distance;
        let patience = if self.door_distance > 0.0 { PATIENCE_IN_CORNERS } else { PATIENCE };
        let mut misses = 0;
        while points.len() < count && misses < patience {
            let at = DVec2::new(
                stream.between(area.min.x, area.max.x),
                stream.between(area.min.y, area.max.y),
            );
            let near = Bounds::of([at]).grown(apart);
            let is_free = taken.find(near, |other| points[other].distance(at) < apart).is_none()
                && self.outline.depth(at) >= radius + spacing
                && self.landmarks.iter().all(|landmark| landmark.distance(at) >= from_landmarks)
                && self.kept_free.iter().all(|piece| piece.gap_to_point(at) >= radius)
                && self.doorways.iter().all(|doorway| doorway.gap_to_point(at) >= from_doors)
                && self.props.iter().all(|p| p.at.distance(at) >= p.radius + radius + spacing);
            misses += 1;
            if is_free {
                taken.insert(Bounds::of([at]));
                points.push(at);
                misses = 0;
            }
        }
        points
    }
}
