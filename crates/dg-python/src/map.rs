//! Maps: reading, judging, measuring and exporting.

use std::path::PathBuf;

use dg_kit::dg_gen::Dungeon;
use dg_kit::{Error, ErrorKind, ExportRequest, Format, Source, disk, plain};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::error::{Result, in_argument};
use crate::parts;
use crate::tile_grid::Tiles;

/// A map of any kind. It never changes, so threads may share it.
#[pyclass(frozen, eq, module = "dg._native")]
#[derive(PartialEq)]
pub(crate) struct Map(pub(crate) dg_kit::Map);

impl Map {
    fn dungeon(&self) -> Result<&Dungeon> {
        match &self.0 {
            dg_kit::Map::Dungeon(dungeon) => Ok(dungeon),
            _ => {
                Err(Error::new(ErrorKind::Input, "the map is a grid, but must be a dungeon").into())
            }
        }
    }
}

#[pymethods]
impl Map {
    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf) -> Result<Map> {
        py.detach(|| Ok(Map(disk::open_map(&path).map_err(in_argument("path"))?)))
    }

    /// RON or JSON, by its look.
    #[staticmethod]
    fn parse(py: Python<'_>, text: String) -> Result<Map> {
        py.detach(|| Ok(Map(dg_kit::Map::read(Source::new("map", disk::syntax_of(&text), text))?)))
    }

    fn kind(&self) -> &'static str {
        match self.0 {
            dg_kit::Map::Dungeon(_) => "dungeon",
            dg_kit::Map::Wfc(_) => "wfc",
            _ => "tiles",
        }
    }

    fn seed(&self) -> String {
        self.0.seed().map(ToString::to_string).unwrap_or_default()
    }

    fn attempts(&self) -> u32 {
        self.0.attempts()
    }

    fn floor_count(&self) -> usize {
        self.0.floor_count()
    }

    /// The stored map, without the layout that its file has.
    fn to_json(&self, py: Python<'_>) -> Result<String> {
        py.detach(|| Ok(serde_json::to_string(&self.0)?))
    }

    fn validate(&self, py: Python<'_>) -> Result<String> {
        py.detach(|| Ok(serde_json::to_string(&self.0.validate())?))
    }

    fn stats(&self, py: Python<'_>, names: Option<Vec<String>>) -> Result<String> {
        py.detach(|| {
            Ok(plain::stats(&self.0, names.as_deref()).map_err(in_argument("metrics"))?.to_string())
        })
    }

    #[allow(clippy::type_complexity, reason = "the fields of `Solution`, in a form for Python")]
    fn solve(
        &self,
        py: Python<'_>,
    ) -> Result<(Vec<usize>, Vec<usize>, Vec<usize>, Vec<(usize, usize)>, String)> {
        let way = py.detach(|| self.0.solve())?;
        Ok((way.links, way.nodes, way.items, way.tiles, way.text))
    }

    fn floors<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        parts::floors(py, self.dungeon()?)
    }

    fn nodes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        parts::nodes(py, self.dungeon()?)
    }

    fn links<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        parts::links(py, self.dungeon()?)
    }

    fn items<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        parts::items(py, self.dungeon()?)
    }

    fn doors<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        parts::doors(py, self.dungeon()?)
    }

    fn spawn_points(&self, py: Python<'_>, request: &str) -> Result<Vec<(f64, f64)>> {
        let points = py.detach(|| plain::spawn_points(&self.0, request))?;
        Ok(points.into_iter().map(Into::into).collect())
    }

    fn export(&self, py: Python<'_>, format: &str, options: &str) -> Result<Vec<u8>> {
        let format = Format::named(format).map_err(in_argument("format"))?;
        py.detach(|| Ok(ExportRequest::from_json(options)?.export(&self.0, format)?))
    }

    /// Of a dungeon or a tile map. Of the options it takes `tileSize`.
    fn tiles(&self, py: Python<'_>, floor: usize, options: &str) -> Result<Tiles> {
        py.detach(|| {
            let tile_size = ExportRequest::from_json(options)?.tile_size;
            match &self.0 {
                dg_kit::Map::Tiles(map) => Tiles::of_grid(map, tile_size),
                _ => Tiles::of_floor(self.dungeon()?, floor, tile_size),
            }
        })
    }

    fn tile_image(&self, py: Python<'_>, options: &str) -> Result<Vec<u8>> {
        py.detach(|| Ok(ExportRequest::from_json(options)?.tile_set_png(&self.0)?))
    }
}
