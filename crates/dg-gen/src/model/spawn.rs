//! Free places on a room's floor.

use dg_core::Stream;
use dg_geom::{Bounds, DVec2, Piece, SpatialIndex};
use smallvec::SmallVec;

use super::Room;

/// Darts in a row that may miss before the room counts as full.
const PATIENCE: usize = 64;
const MOST_POINTS: usize = 100_000;

impl Room<'_> {
    /// Up to `count` places for bodies of that radius: inside the walls, clear of the props, items,
    /// stairs and lifts, of the strip just inside each door, and of each other.
    ///
    /// They follow from the dungeon's seed, and asking for more only adds to the list. There are
    /// fewer when the room is full, and never more than 100,000.
    pub fn spawn_points(self, count: usize, radius: f64) -> Vec<DVec2> {
        let mut stream = self.dungeon.seed.derive("room", self.id().index() as u64).stream("spawn");
        let landmarks: Vec<_> =
            self.shafts().chain(self.items().filter_map(|(_, item)| item.at)).collect();
        self.scatter(count.min(MOST_POINTS), radius.max(0.0), 0.0, &landmarks, &mut stream)
    }

    /// Places for discs that keep `spacing` from the walls, the props and each other, and leave a
    /// corridor's width free round each landmark.
    pub(crate) fn scatter(
        self,
        count: usize,
        radius: f64,
        spacing: f64,
        landmarks: &[DVec2],
        stream: &mut Stream,
    ) -> Vec<DVec2> {
        let doorways: SmallVec<[Piece; 6]> = self.inner_strips().collect();
        let area = self.outline().bounds().grown(-radius - spacing);
        let apart = 2.0 * radius + spacing;
        let from_landmarks = radius + self.spec().corridors.width / 2.0;
        let mut taken = SpatialIndex::new(area, count / 4);
        let mut points: Vec<DVec2> = Vec::new();
        let mut misses = 0;
        while points.len() < count && misses < PATIENCE {
            let at = DVec2::new(
                stream.between(area.min.x, area.max.x),
                stream.between(area.min.y, area.max.y),
            );
            let near = Bounds::of([at]).grown(apart);
            let is_free = taken.find(near, |other| points[other].distance(at) < apart).is_none()
                && self.outline().depth(at) >= radius + spacing
                && landmarks.iter().all(|landmark| landmark.distance(at) >= from_landmarks)
                && doorways.iter().all(|strip| strip.gap_to_point(at) >= radius)
                && self.props().iter().all(|p| p.at.distance(at) >= p.radius + radius + spacing);
            misses += 1;
            if is_free {
                taken.insert(Bounds::of([at]));
                points.push(at);
                misses = 0;
            }
        }
        points
    }

    /// The floor just inside each door, which must stay free.
    pub(crate) fn inner_strips(self) -> impl Iterator<Item = Piece> {
        let corridors = &self.spec().corridors;
        self.doors().map(|door| {
            Piece::between(door.at, door.at - door.outward * corridors.exit_length, corridors.width)
        })
    }
}
