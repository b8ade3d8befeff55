//! A grid of floor and wall as geometry.

use dg_geom::DVec2;
use dg_tiles::{Grid, Tile};

use super::{Contents, Floor, Geometry, too_large};
use crate::rings::{Polygon, area};
use crate::{ExportError, contour};

/// With the words for it. A mesh of 8,000,000 takes up to 4 GB to make, which is all that 32 bits can
/// address.
const MOST_WALL: (usize, &str) = match usize::BITS {
    ..64 => (1_000_000, "1,000,000 tile sides of wall"),
    _ => (8_000_000, "8,000,000 tile sides of wall"),
};

impl Geometry {
    /// With walls that follow the tiles' sides exactly, and `detail` tiles to each unit.
    pub(crate) fn of_grid(
        grid: &Grid,
        detail: usize,
        contents: Contents,
    ) -> Result<Geometry, ExportError> {
        if contour::length(grid) > MOST_WALL.0 {
            return Err(too_large(MOST_WALL.1));
        }
        let regions = grid.regions();
        let region_at = |at: DVec2| regions.at(Tile::new(at.x as usize, at.y as usize));
        let mut polygons = vec![Polygon::default(); regions.count()];
        for ring in contour::crisp_rings(grid) {
            let along = (ring[1] - ring[0]).normalize();
            let region = region_at(ring[0] + (along + along.perp()) / 2.0);
            let polygon = &mut polygons[region.expect("floor lies to the right of a ring")];
            let ring: Vec<_> = ring.into_iter().map(|corner| corner / detail as f64).collect();
            if area(&ring) > 0.0 {
                polygon.outline = ring;
            } else {
                polygon.holes.push(ring);
            }
        }
        let main = contents.start.and_then(|start| region_at(start * detail as f64));
        if let Some(main) = main.or_else(|| regions.largest()) {
            polygons[..=main].rotate_right(1);
        }
        let corridor_width = 1.0 / detail as f64;
        let floors = vec![Floor::new(0, corridor_width, corridor_width, polygons, contents)?];
        Ok(Geometry { corridor_width, floors })
    }
}
