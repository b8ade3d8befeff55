//! Where a body can walk, as meshes of one square a tile. Godot joins polygons only by whole sides.

use std::collections::{BTreeMap, BTreeSet};

use dg_geom::DVec2;
use dg_tiles::Tile;

use crate::ExportError;
use crate::tile_grid::{Class, MOST_TILES, Object, TileGrid, corner};

pub(super) struct Mesh {
    /// In tiles.
    pub(super) vertices: Vec<DVec2>,
    /// Positions among the vertices.
    pub(super) squares: Vec<[usize; 4]>,
}

impl Mesh {
    fn of(tiles: impl Iterator<Item = Tile>) -> Mesh {
        let (mut vertices, mut positions) = (Vec::new(), BTreeMap::new());
        let mut vertex = |(x, y)| {
            *positions.entry((y, x)).or_insert_with(|| {
                vertices.push(corner(Tile::new(x, y)));
                vertices.len() - 1
            })
        };
        let square =
            |Tile { x, y }| [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)].map(&mut vertex);
        let squares = tiles.map(square).collect();
        Mesh { vertices, squares }
    }
}

/// All tiles that are not solid, less the walls in them.
pub(super) fn open_floor(tile_grid: &TileGrid) -> Result<Mesh, ExportError> {
    if let Some(plan) = &tile_grid.floor_plan {
        if plan.width() * plan.height() > MOST_TILES {
            let most = "16,777,216 squares, at 9 for each cell";
            return Err(ExportError::TooLarge { format: "Godot's navigation", most });
        }
        let squares_a_tile = (plan.width() / tile_grid.grid.width()) as f64;
        let mut mesh = Mesh::of(plan.floor());
        for vertex in &mut mesh.vertices {
            *vertex /= squares_a_tile;
        }
        return Ok(mesh);
    }
    let is_open = |&tile: &Tile| {
        !tile_grid.palette.kinds[usize::from(tile_grid.cells[tile_grid.cell(tile)])].solid
    };
    Ok(Mesh::of(tile_grid.tiles().filter(is_open)))
}

/// Each locked door, with the gap that it leaves in the open floor. Meshes must not overlap, so a
/// tile of two locks goes to the first.
pub(super) fn locks(tile_grid: &TileGrid) -> Vec<(&Object, Mesh)> {
    let mut seen = BTreeSet::new();
    let doors = tile_grid.objects_of(Class::Door);
    let locked = doors.filter(|door| door.property("locked").is_some_and(|locked| locked == true));
    let with_gap = |door| {
        let tiles = Object::property(door, "tiles").cloned().unwrap_or_default();
        let tiles: Vec<(usize, usize)> = serde_json::from_value(tiles).unwrap_or_default();
        (door, Mesh::of(tiles.into_iter().filter(|&tile| seen.insert(tile)).map(Tile::from)))
    };
    locked.map(with_gap).collect()
}
