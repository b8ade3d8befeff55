use std::sync::Arc;

use dg_core::{GameFields, Seed};
use dg_tiles::Grid;

use crate::WfcSpec;

/// A tile as the rules have expanded it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TileKind {
    /// Its name: with `@90` and so on for a rotation, and a character or `#rrggbb` from a sample.
    pub name: String,
    /// Its red, green and blue, if the spec gives them.
    pub color: Option<[u8; 3]>,
    /// Whether it counts for `connected`.
    pub walkable: bool,
    /// Its sockets after rotation, north first.
    pub sockets: Option<[String; 4]>,
}

/// A finished map. It serialises as a `dg-wfc` document, and deserialising checks its spec and
/// that every cell holds one of its tiles; [`validate`](crate::validate()) checks the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct WfcMap {
    pub(crate) generator: String,
    pub(crate) seed: Seed,
    pub(crate) spec: Arc<WfcSpec>,
    pub(crate) tiles: Arc<[TileKind]>,
    pub(crate) width: usize,
    pub(crate) cells: Vec<u16>,
    pub(crate) game_fields: GameFields,
}

impl WfcMap {
    /// The `format` field of its file.
    pub const FORMAT: &str = "dg-wfc";
    /// The newest `version` of the file that this release reads, and the one that it writes.
    pub const VERSION: u32 = 2;

    /// The seed that it was made from.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The spec that it was made to.
    pub fn spec(&self) -> &WfcSpec {
        &self.spec
    }

    /// The game's own fields on it.
    pub fn game_fields(&self) -> &GameFields {
        &self.game_fields
    }

    /// The game's own fields on it, to change.
    pub fn game_fields_mut(&mut self) -> &mut GameFields {
        &mut self.game_fields
    }

    /// Cells across.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Cells down.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The tiles that its cells refer to by position.
    pub fn tiles(&self) -> &[TileKind] {
        &self.tiles
    }

    /// Its rows of cells, each cell a position in [`tiles`](Self::tiles).
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u16]> + Clone {
        self.cells.chunks(self.width)
    }

    /// The tile in a cell. `None` outside the map.
    pub fn tile_at(&self, x: usize, y: usize) -> Option<&TileKind> {
        Some(&self.tiles[usize::from(*self.cells.chunks(self.width).nth(y)?.get(x)?)])
    }

    /// Its walkable cells as floor. [`passages`](Self::passages) also has the walls between them.
    pub fn walkable(&self) -> Grid {
        let mut grid =
            Grid::new(self.width, self.height()).expect("a map is within a grid's limits");
        for (y, row) in self.rows().enumerate() {
            row.iter()
                .enumerate()
                .for_each(|(x, &tile)| grid.set(x, y, self.tiles[usize::from(tile)].walkable));
        }
        grid
    }
}
