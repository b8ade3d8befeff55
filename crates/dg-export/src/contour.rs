//! The walls of a grid as rings, measured in tiles, with the floor to their right.
//!
//! A soft wall is one point for each side of a tile. The point may only slide between the middles
//! of the floor tile and the wall tile that the side parts, so softening joins and parts no tiles.

use dg_core::Seed;
use dg_geom::DVec2;
use dg_tiles::{Grid, Tile};

use crate::rings::Ring;

/// East, south, west and north: each is a right turn from the last.
const WAYS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
/// How far a soft point slides toward the line between its neighbours, and how far at random.
const EASE: f64 = 0.13;
const ROUGHNESS: f64 = 0.07;

/// A side of a floor tile, with wall to the left of the way along it.
#[derive(Clone, Copy, PartialEq)]
struct Side {
    tile: Tile,
    way: usize,
}

impl Side {
    fn beside(self, way: usize) -> Tile {
        let (dx, dy) = WAYS[way % 4];
        Tile::new(self.tile.x.wrapping_add_signed(dx), self.tile.y.wrapping_add_signed(dy))
    }

    /// Right turns come first, so floor that touches by a corner alone stays apart.
    fn next(self, grid: &Grid) -> Side {
        let ahead = Side { tile: self.beside(self.way), ..self };
        let round = Side { tile: ahead.beside(self.way + 3), way: (self.way + 3) % 4 };
        match [ahead, round].map(|side| grid.is_floor(side.tile.x, side.tile.y)) {
            [false, _] => Side { way: (self.way + 1) % 4, ..self },
            [true, false] => ahead,
            [true, true] => round,
        }
    }

    fn along(self) -> DVec2 {
        DVec2::new(WAYS[self.way].0 as f64, WAYS[self.way].1 as f64)
    }

    fn middle(self) -> DVec2 {
        DVec2::new(self.tile.x as f64, self.tile.y as f64) + 0.5 - self.along().perp() / 2.0
    }
}

fn sides(grid: &Grid) -> impl Iterator<Item = Side> {
    let all = grid.floor().flat_map(|tile| (0..4).map(move |way| Side { tile, way }));
    all.filter(|side| {
        let outside = side.beside(side.way + 3);
        !grid.is_floor(outside.x, outside.y)
    })
}

/// The length of all walls, in tiles.
pub(crate) fn length(grid: &Grid) -> usize {
    sides(grid).count()
}

/// Walls that follow the tiles' sides exactly.
pub(crate) fn crisp_rings(grid: &Grid) -> Vec<Ring> {
    rings(grid, |_| false, &0.into())
}

/// The walls of tiles for which `is_soft` holds are rounded and roughened.
pub(crate) fn rings(grid: &Grid, is_soft: impl Fn(Tile) -> bool, seed: &Seed) -> Vec<Ring> {
    // Every ring has a side that runs east. These are the tiles whose own is still to be traced.
    let mut waiting = grid.clone();
    let mut random = seed.stream("walls");
    let mut rings = Vec::new();
    for first in sides(grid).filter(|side| side.way == 0) {
        if !waiting.is_floor(first.tile.x, first.tile.y) {
            continue;
        }
        let next = |side: &Side| Some(side.next(grid)).filter(|&next| next != first);
        let ring: Vec<Side> = std::iter::successors(Some(first), next).collect();
        let mut points = Vec::new();
        for [before, side, after] in threes(&ring) {
            if side.way == 0 {
                waiting.set(side.tile.x, side.tile.y, false);
            }
            let (was_soft, soft) = (is_soft(before.tile), is_soft(side.tile));
            if was_soft != soft || (!soft && before.way != side.way) {
                points.push((side.middle() - side.along() / 2.0, false));
            }
            if soft {
                let (middle, inward) = (side.middle(), side.along().perp());
                let pull = (before.middle().midpoint(after.middle()) - middle).dot(inward) / 2.0;
                // A lone tile keeps its size.
                let pull = if ring.len() == 4 { -pull } else { pull };
                let slide = pull.clamp(-EASE, EASE) + random.between(-ROUGHNESS, ROUGHNESS);
                points.push((middle + inward * slide, true));
            }
        }
        rings.push(rounded(&points));
    }
    rings
}

/// Cuts off each soft corner.
fn rounded(points: &[(DVec2, bool)]) -> Ring {
    let cut = |[(before, _), (at, soft), (after, _)]: [(DVec2, bool); 3]| {
        let (from, to) = (at.lerp(before, 0.35), at.lerp(after, 0.35));
        [
            soft.then_some(from),
            Some(if soft { at.midpoint(from.midpoint(to)) } else { at }),
            soft.then_some(to),
        ]
    };
    threes(points).flat_map(cut).flatten().collect()
}

/// Each member of a ring between its neighbours.
fn threes<T: Copy>(ring: &[T]) -> impl Iterator<Item = [T; 3]> {
    (0..ring.len()).map(|at| [at + ring.len() - 1, at, at + 1].map(|at| ring[at % ring.len()]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rings::{area, sides, spans};

    #[test]
    fn a_room_with_a_pillar_is_two_squares() {
        let grid = Grid::from_rows(["...", ".#.", "..."]).unwrap();
        let rings = rings(&grid, |_| false, &0.into());
        let shapes: Vec<_> = rings.iter().map(|ring| (ring.len(), area(ring))).collect();
        assert_eq!((shapes, length(&grid)), (vec![(4, 9.0), (4, -1.0)], 16));
    }

    #[test]
    fn soft_walls_keep_every_tile_on_its_side_and_never_cross() {
        for seed in (0..60).map(Seed::from) {
            let mut grid = Grid::new(13, 11).unwrap();
            dg_tiles::steps::noise(&mut grid, 0.45, &mut seed.stream("test"));
            let rings = rings(&grid, |_| true, &seed);
            let walls: Vec<_> = rings.iter().flat_map(|ring| sides(ring)).collect();

            let mut inside = Grid::new(13, 11).unwrap();
            for (y, span) in spans(walls.iter().map(|&(a, b)| (a - 0.5, b - 0.5))) {
                (span.start.ceil() as usize..span.end.ceil() as usize)
                    .for_each(|x| inside.set(x, y as usize, true));
            }
            assert_eq!(inside, grid);
            assert_eq!(
                rings.iter().filter(|ring| area(ring) > 0.0).count(),
                grid.regions().count()
            );
            let parts = |(a, b): (DVec2, DVec2), (c, d): (DVec2, DVec2)| {
                (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < -1e-12
            };
            assert!(walls.iter().all(|&p| walls.iter().all(|&q| !(parts(p, q) && parts(q, p)))));
        }
    }
}
