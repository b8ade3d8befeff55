//! The generated tile set.

use super::sign::signed;
use super::{Art, Palette, Terrain, TileSet};
use crate::ExportError;

const LONGEST_SIDE: u32 = 8192;

impl Palette {
    /// The image of the generated tile set, at `tile_set`'s pixels.
    pub(crate) fn to_png(&self, tile_set: &TileSet) -> Result<Vec<u8>, ExportError> {
        let pixels = self.pixels(tile_set)?;
        let (columns, rows) = self.atlas_size();
        let (width, height) = (columns * pixels, rows * pixels);
        if width > LONGEST_SIDE {
            return Err(ExportError::TilePixels(format!(
                "{} tiles of {pixels} pixels make an image wider than {LONGEST_SIDE}; {} pixels work",
                self.kinds.len(),
                LONGEST_SIDE / columns
            )));
        }
        let color = |x: u32, y: u32| {
            let kind = self.kinds.get((y / pixels * columns + x / pixels) as usize);
            kind.map_or(0, |kind| paint(kind.art, x % pixels, y % pixels, pixels) << 8 | 0xff)
        };
        let colors = (0..height).flat_map(|y| (0..width).map(move |x| color(x, y)));
        let rgba: Vec<u8> = colors.flat_map(u32::to_be_bytes).collect();

        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgba);
        (encoder.write_header())
            .and_then(|mut writer| writer.write_image_data(&rgba).and_then(|()| writer.finish()))
            .map_err(|error| ExportError::Png(error.to_string()))?;
        Ok(signed(&file))
    }

    /// Columns and rows: up to 16 across, until that would be taller than wide.
    pub(super) fn atlas_size(&self) -> (u32, u32) {
        let count = self.kinds.len() as u32;
        let columns = count.min(16).max((count - 1).isqrt() + 1);
        (columns, count.div_ceil(columns))
    }
}

fn paint(art: Art, x: u32, y: u32, pixels: u32) -> u32 {
    let part = |at: u32, parts: u32| (2 * at + 1) * parts / (2 * pixels);
    match art {
        Art::Dots(dots) => dots[(part(y, 3) * 3 + part(x, 3)) as usize].0,
        Art::Terrain(terrain) => terrain_color(terrain, part(x, 16), part(y, 16)),
    }
}

/// On a square of 16.
fn terrain_color(terrain: Terrain, x: u32, y: u32) -> u32 {
    let is_seam = x == 15 || y == 15;
    let is_mortar = y % 8 == 7 || x == if y < 8 { 15 } else { 7 };
    let is_keyhole = matches!((x, y), (6..=9, 4..=7) | (7..=8, 8..=11));
    match terrain {
        Terrain::Floor if is_seam => 0xd6caab,
        Terrain::Floor => 0xe9dfc6,
        Terrain::Corridor if is_seam => 0xbcae8e,
        Terrain::Corridor => 0xcfc2a2,
        Terrain::Wall if is_mortar => 0x453f3b,
        Terrain::Wall => 0x6b635c,
        Terrain::Rock => 0x2b2724,
        Terrain::Door if x % 4 == 3 => 0x70451f,
        Terrain::Door => 0x9a6532,
        Terrain::Lock if is_keyhole => 0xf2c14e,
        Terrain::Lock if is_seam => 0x7a231d,
        Terrain::Lock => 0xa83229,
    }
}
