//! A floor as one polygon: the union of its rooms and corridors.

use std::f64::consts::{PI, TAU};

use dg_gen::Link;
use dg_geom::{DVec2, Outline};
use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;

use super::ShownFloor;
use super::mouths::End;
use crate::rings::{Polygon, Ring, arrays, without_noise};

// These are shares of the corridor width.
/// How far the sides that stand for a disc may stray from it.
const ROUNDNESS: f64 = 1.0 / 200.0;
/// How far a corridor reaches into what it ends at, so that rounding leaves no seam.
const OVERLAP: f64 = 1.0 / 32.0;
/// Corners that stick out less than this come from rounding.
const NOISE: f64 = 1.0 / 2000.0;

impl ShownFloor<'_> {
    /// The walkable floor. A valid one is a single polygon, with a hole for each loop and block.
    pub(super) fn polygons(&self) -> Vec<Polygon> {
        let width = self.corridor_width;
        let rooms = self.rooms.iter().flat_map(|room| self.room_rings(room.outline()));
        let pieces = self.corridors.iter().flat_map(|(_, link)| self.corridor_rings(link, width));
        self.united(rooms.chain(pieces))
    }

    /// All that lies in any of the rings.
    pub(super) fn united(&self, rings: impl Iterator<Item = Ring>) -> Vec<Polygon> {
        let width = self.corridor_width;
        let parts: Vec<_> = rings.map(|ring| arrays(&ring, DVec2::ZERO)).collect();
        let polygon = |shape: Vec<Vec<[f64; 2]>>| {
            let mut rings = shape.iter().map(|ring| without_noise(ring, NOISE * width));
            Some(Polygon { outline: rings.next()??, holes: rings.flatten().collect() })
        };
        parts.simplify_shape(FillRule::NonZero).into_iter().filter_map(polygon).collect()
    }

    /// A room's outer ring, and then those round its blocks.
    pub(super) fn room_rings(&self, outline: &Outline) -> Vec<Ring> {
        std::iter::once(self.room_ring(outline)).chain(self.block_rings(outline)).collect()
    }

    /// Anticlockwise, so that they too have the floor on their right.
    pub(super) fn block_rings(&self, outline: &Outline) -> impl Iterator<Item = Ring> {
        outline.holes().iter().map(|block| self.room_ring(block).into_iter().rev().collect())
    }

    /// The corners of a room's outer wall, clockwise on the screen.
    pub(super) fn room_ring(&self, outline: &Outline) -> Ring {
        match outline {
            &Outline::Disc { center, radius } => {
                // A side strays by about r·θ²/8. A multiple of 8 puts corners on the alphabet.
                let needed = PI * (radius / (2.0 * ROUNDNESS * self.corridor_width)).sqrt();
                let count = (needed.clamp(16.0, 512.0) as usize).next_multiple_of(8);
                let corner = |position: usize| {
                    let (sin, cos) = libm::sincos(TAU * position as f64 / count as f64);
                    center + DVec2::new(cos, sin) * radius
                };
                (0..count).map(corner).collect()
            }
            _ if outline.is_clockwise() => outline.corners().to_vec(),
            _ => outline.corners().iter().rev().copied().collect(),
        }
    }

    /// A corridor's mitred pieces, lengthened until its doorways are open to their full width.
    pub(super) fn corridor_rings(&self, link: &Link, width: f64) -> impl Iterator<Item = Ring> {
        let [at_start, at_end] = [link.from, link.to].map(|end| {
            let curve = match self.dungeon.room(end).map(|room| room.outline()) {
                Some(&Outline::Disc { radius, .. }) => {
                    radius - (radius * radius - width * width / 4.0).max(0.0).sqrt()
                }
                _ => 0.0,
            };
            curve + OVERLAP * self.corridor_width
        });
        let last = link.path.len() - 2;
        let corners = End::BOTH.map(|end| self.outer_corner(link, end, width));
        let pieces = dg_geom::sweep(&link.path, width).enumerate().map(move |(position, piece)| {
            let before = if position == 0 { at_start } else { 0.0 };
            let after = if position == last { at_end } else { 0.0 };
            piece.lengthened(before, after).corners().to_vec()
        });
        pieces.chain(corners.into_iter().flatten())
    }
}

#[cfg(test)]
mod tests;
