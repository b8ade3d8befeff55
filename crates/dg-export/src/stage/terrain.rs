//! The tiles of dungeons and of grids of floor and wall.

use dg_tiles::Tile;

use super::{Art, Layer, Palette, Stage, TileKind};
use crate::ExportError;
use crate::masks::wall_mask;

/// In the order of the generated tile set, on which users' own tile sets rely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terrain {
    Floor,
    Wall,
    /// Wall that touches no floor.
    Rock,
    Corridor,
    Door,
    Lock,
}

impl Terrain {
    const ALL: [Terrain; 6] = {
        use Terrain::*;
        [Floor, Wall, Rock, Corridor, Door, Lock]
    };

    pub(crate) fn palette(tile_size: Option<f64>) -> Result<Palette, ExportError> {
        Palette::new(Terrain::ALL.map(Terrain::kind).into(), tile_size)
    }

    fn kind(self) -> TileKind {
        let (name, layer, solid, like) = match self {
            Terrain::Floor => ("floor", Layer::Floor, false, None),
            Terrain::Wall => ("wall", Layer::Walls, true, None),
            Terrain::Rock => ("rock", Layer::Walls, true, Some(Terrain::Wall)),
            Terrain::Corridor => ("corridor", Layer::Floor, false, Some(Terrain::Floor)),
            Terrain::Door => ("door", Layer::Doors, false, Some(Terrain::Corridor)),
            // Only a wall is sure to stop a body.
            Terrain::Lock => ("lock", Layer::Doors, true, Some(Terrain::Wall)),
        };
        TileKind {
            name: name.into(),
            layer,
            solid,
            over: (layer == Layer::Doors).then_some(Terrain::Corridor as usize),
            like: like.map(|like| like as usize),
            art: Art::Terrain(self),
        }
    }
}

impl Stage {
    /// Lays the grid's walls, and what `ground` says on its floor.
    pub(crate) fn lay_terrain(&mut self, ground: impl Fn(Tile) -> Terrain) {
        let terrain = |tile: Tile| match self.grid.is_floor(tile.x, tile.y) {
            true => ground(tile),
            false if wall_mask(&self.grid, tile) == u8::MAX => Terrain::Rock,
            false => Terrain::Wall,
        };
        self.cells = self.tiles().map(|tile| terrain(tile) as u16).collect();
    }
}
