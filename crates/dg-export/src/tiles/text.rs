//! A character for each tile.

use dg_tiles::Tile;

use super::Tiles;
use crate::ExportError;

impl Tiles<'_> {
    pub(crate) fn text(&self) -> Result<String, ExportError> {
        let mut text = self.grid.to_string();
        for (landmark, Tile { x, y }) in self.landmarks() {
            let at = y * (self.grid.width() + 1) + x;
            if self.grid.is_floor(x, y) {
                text.replace_range(at..=at, landmark.letter().encode_utf8(&mut [0; 4]));
            }
        }
        Ok(text)
    }
}
