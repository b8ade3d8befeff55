//! A map's floor as polygons.

use dg_tiles::Grid;

use super::WfcCells;
use crate::ExportError;
use crate::geometry::{self, Contents, Geometry};

impl WfcCells<'_> {
    pub(crate) fn geometry(&self) -> Result<Geometry, ExportError> {
        let (floor, detail) = self.floor_for(geometry::FORMAT)?;
        Geometry::of_grid(&floor, detail, Contents::default())
    }

    /// The [`floor`](Self::floor), for a format that cannot do without one.
    pub(super) fn floor_for(&self, format: &'static str) -> Result<(Grid, usize), ExportError> {
        if !self.has_floor() {
            let needs = "floor and walls: mark the tiles that are floor as `walkable` in its spec";
            return Err(ExportError::Unsuited { format, needs });
        }
        Ok(self.floor())
    }
}
