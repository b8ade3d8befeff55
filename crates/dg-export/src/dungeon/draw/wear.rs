//! Ornament on the floors of rooms. It is flat and faint, so that none is taken for an obstacle.

use std::collections::BTreeMap;

use dg_core::Stream;
use dg_gen::{Door, Room, Shape};
use dg_geom::{DVec2, Outline};

use super::view::View;
use crate::picture::path::Path;
use crate::rings::sides;
use crate::themes::hatching::{pebble, turned};

/// The share of a room's squares that are stained.
const STAINED: f64 = 0.07;
const MOST_STAINS: f64 = 200.0;
/// Units of wall for each crack or scatter of grit.
const WALL_A_BLEMISH: f64 = 230.0;

#[derive(Default)]
pub(super) struct Wear {
    /// Whole squares of the grid, by zone.
    pub(super) stains: BTreeMap<Option<usize>, Path>,
    pub(super) inlays: Path,
    pub(super) cracks: Path,
    pub(super) grit: Path,
}

/// `square` is the side of a grid square in pixels.
pub(super) fn wear(view: &View, square: f64) -> Wear {
    let mut wear = Wear::default();
    let mut random = view.floor.ornament_seed().stream("wear");
    for &room in &view.floor.rooms {
        if room.shape() == Shape::Cave {
            wear.grit = rubble(wear.grit, view, room, &mut random);
            continue;
        }
        let stained = wear.stains.entry(view.ground().rooms[&room.id()].zone).or_default();
        *stained = stains(std::mem::take(stained), view, room.outline(), square, &mut random);
        wear.inlays = inlay(wear.inlays, view, room);
        wear = blemishes(wear, view, room, &mut random);
    }
    wear
}

fn stains(mut path: Path, view: &View, room: &Outline, square: f64, random: &mut Stream) -> Path {
    let bounds = room.bounds();
    let count = (STAINED * bounds.size().element_product() / (square * square)).min(MOST_STAINS);
    for _ in 0..count as usize {
        let share = DVec2::new(random.between(0.0, 1.0), random.between(0.0, 1.0));
        let corner = ((bounds.min + share * bounds.size()) / square).floor() * square;
        if room.depth(corner + square / 2.0) > 0.71 * square {
            path = path.rect(view.at(corner), view.at(corner + square));
        }
    }
    path
}

/// Drifts of small stones along the walls of a cave, which has no paving to crack or stain.
fn rubble(mut path: Path, view: &View, room: Room, random: &mut Stream) -> Path {
    let ring = view.ring(view.room_ring(room).to_vec());
    let floor = Outline::Polygon(ring.clone());
    let mut drift = 0;
    for (a, b) in sides(&ring) {
        drift = if drift > 0 {
            drift - 1
        } else if random.chance(0.14) {
            4
        } else {
            0
        };
        let is_at_door = |door: Door| view.at(door.at).distance(a) < 1.2 * view.corridor_width();
        if drift == 0 || view.floor.doors_of(room).any(is_at_door) {
            continue;
        }
        let inward = (b - a).normalize_or_zero().perp();
        for (depths, radii) in [((6.0, 13.0), (2.2, 5.2)), ((14.0, 28.0), (0.7, 2.0))] {
            let foot = a.lerp(b, random.between(0.0, 1.0));
            let at = foot + inward * random.between(depths.0, depths.1);
            let radius = random.between(radii.0, radii.1);
            if floor.depth(at) > radius + 1.0 {
                path = path.polygon(pebble(at, radius, random));
            }
        }
    }
    path
}

/// A double line that repeats the walls of a roomy disc, octagon or star.
fn inlay(path: Path, view: &View, room: Room) -> Path {
    let (center, space) = (view.at(room.center()), view.space_in(room));
    if !matches!(room.shape(), Shape::Disc | Shape::Octagon | Shape::Star) || space < 100.0 {
        return path;
    }
    [22.0, 28.0].into_iter().fold(path, |path, inset| match room.outline() {
        Outline::Disc { .. } => path.circle(center, space - inset),
        other => path.polygon(
            other.corners().iter().map(|&corner| view.at(corner).lerp(center, inset / space)),
        ),
    })
}

/// Cracks that run out from the walls, and grit at their foot, both clear of the doors.
fn blemishes(mut wear: Wear, view: &View, room: Room, random: &mut Stream) -> Wear {
    let on_floor =
        |at: DVec2, margin| room.outline().depth(view.point_at(at)) * view.scale > margin;
    let ring: Vec<_> =
        view.floor.room_ring(room.outline()).into_iter().map(|at| view.at(at)).collect();
    for (a, b) in sides(&ring) {
        let inward = (b - a).normalize_or_zero().perp();
        for _ in 0..(a.distance(b) / WALL_A_BLEMISH + random.between(0.0, 1.0)) as usize {
            let foot = a.lerp(b, random.between(0.0, 1.0));
            if (view.floor.doors_of(room))
                .any(|door| view.at(door.at).distance(foot) < 1.4 * view.corridor_width())
            {
                continue;
            }
            if random.chance(0.45) {
                let trunk = crack(foot, inward, 5, random);
                let fork = turned(if random.chance(0.5) { 0.9 } else { -0.9 }).rotate(inward);
                let branch = crack(trunk[2], fork, 2, random);
                if trunk[1..].iter().chain(&branch).all(|&at| on_floor(at, 2.0)) {
                    wear.cracks = wear.cracks.line(trunk).line(branch);
                }
            } else {
                for (along, radius) in [(0.0, 4.6), (9.0, 2.8), (-9.0, 2.2), (16.0, 1.6)] {
                    let at = foot + inward.rotate(DVec2::new(random.between(6.0, 15.0), along));
                    if on_floor(at, radius) {
                        wear.grit = wear.grit.polygon(pebble(at, radius, random));
                    }
                }
            }
        }
    }
    wear
}

fn crack(from: DVec2, heading: DVec2, steps: usize, random: &mut Stream) -> Vec<DVec2> {
    let heading = turned(random.between(-0.5, 0.5)).rotate(heading);
    let mut points = vec![from];
    for step in 0..steps {
        let swerve = random.between(0.1, 0.8) * if step % 2 == 0 { 1.0 } else { -1.0 };
        points.push(
            (points[step] + turned(swerve).rotate(heading) * random.between(5.0, 11.0)).round(),
        );
    }
    points
}
