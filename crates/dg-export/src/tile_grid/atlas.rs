//! The generated tile set.

use super::sign::signed;
use super::{Palette, TileSet};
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
            kind.map_or(0, |kind| kind.art.color_at(x % pixels, y % pixels, pixels) << 8 | 0xff)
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
