//! Writes a picture as PNG, a band of rows at a time, so that it never holds all pixels.

use std::io::{self, Write};

use dg_geom::DVec2;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use png::{ColorType, EncodingError, PixelDimensions, Unit, chunk};

use super::Picture;
use super::raster::Band;
use crate::ExportError;

const MOST_PIXELS: f64 = 4096.0 * 4096.0;
const LONGEST_SIDE: f64 = 8000.0;
/// Where the user says how many pixels a square has.
const LONGEST_SIDE_ASKED: f64 = 16_384.0;
const PIXELS_A_BAND: u32 = 1 << 21;
const BYTES_A_CHUNK: usize = 1 << 20;

impl Picture {
    /// The picture as a PNG file. Unless its squares were given a number of pixels, it has a pixel
    /// a unit, or is scaled down to 8,000 pixels a side and 4096² in all.
    pub fn to_png(&self) -> Result<Vec<u8>, ExportError> {
        self.options.check_lettering()?;
        let by_area = (MOST_PIXELS / self.size.element_product()).sqrt();
        self.png_at(match self.options.square_pixels {
            Some(pixels) => allowed(pixels, self.size / self.square)? / self.square,
            None => by_area.min(LONGEST_SIDE / self.size.max_element()).min(1.0),
        })
    }

    /// At that many pixels a unit. The caller keeps the size within reason.
    pub(crate) fn png_at(&self, scale: f64) -> Result<Vec<u8>, ExportError> {
        self.encode(scale).map_err(|error| ExportError::Png(error.to_string()))
    }

    fn encode(&self, scale: f64) -> Result<Vec<u8>, EncodingError> {
        let [width, height] = (self.size * scale).max(DVec2::ONE).as_uvec2().to_array();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(ColorType::Rgb);
        encoder.set_pixel_dims(self.unit_mm().map(|mm| {
            let a_metre = (1000.0 * scale / mm).round() as u32;
            PixelDimensions { xppu: a_metre, yppu: a_metre, unit: Unit::Meter }
        }));
        let mut writer = encoder.write_header()?;
        for part in self.compressed_rows(width, height, scale)?.chunks(BYTES_A_CHUNK) {
            writer.write_chunk(chunk::IDAT, part)?;
        }
        writer.finish()?;
        Ok(file)
    }

    /// Flat colours pack best with no filter. The next level of compression makes the file a quarter
    /// smaller, but the whole export over half as slow again.
    fn compressed_rows(&self, width: u32, height: u32, scale: f64) -> io::Result<Vec<u8>> {
        let rows_a_band = (PIXELS_A_BAND / width).clamp(1, height);
        let mut band = Band::new(width, rows_a_band);
        // Each row begins with the number of its filter, which stays 0.
        let row_length = 1 + 3 * width as usize;
        let mut bytes = vec![0; row_length * rows_a_band as usize];
        let mut stream = ZlibEncoder::new(Vec::new(), Compression::fast());
        for top in (0..height).step_by(rows_a_band as usize) {
            band.draw(self.paper, &self.marks, DVec2::NEG_Y * f64::from(top), scale);
            for (row, pixels) in bytes.chunks_mut(row_length).zip(band.rows()) {
                for (rgb, &[red, green, blue, _]) in
                    row[1..].as_chunks_mut().0.iter_mut().zip(pixels)
                {
                    *rgb = [red, green, blue];
                }
            }
            stream.write_all(&bytes[..row_length * rows_a_band.min(height - top) as usize])?;
        }
        stream.finish()
    }
}

/// The pixels a square, if an image of that many `squares` may have them.
pub(crate) fn allowed(pixels: u32, squares: DVec2) -> Result<f64, ExportError> {
    let (pixels, most) = (f64::from(pixels), (LONGEST_SIDE_ASKED / squares.max_element()).floor());
    if pixels <= most {
        return Ok(pixels);
    }
    let side = (pixels * squares.max_element()).floor();
    let advice = if most < 1.0 { "leave the choice to dg".into() } else { format!("{most} works") };
    Err(ExportError::SquarePixels(format!(
        "{pixels} makes a side of {side} pixels, and the most is {LONGEST_SIDE_ASKED}; {advice}"
    )))
}
