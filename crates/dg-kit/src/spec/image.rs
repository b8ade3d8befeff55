//! Turns a sample's PNG into the text that a spec holds.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::Cursor;

use png::{Decoder, Transformations};

const MOST_PIXELS: u64 = 1 << 18;

/// For each row its colours as `#rrggbb`, with spaces between. What is transparent lies on white.
pub(super) fn pixels(file: &[u8]) -> Result<Vec<String>, Box<dyn Error>> {
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let (width, height) = decoder.read_header_info().map_err(not_png)?.size();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(
            format!("it is {width}x{height}, but may have {MOST_PIXELS} pixels at most").into()
        );
    }
    let mut reader = decoder.read_info().map_err(not_png)?;
    let mut bytes = vec![0; 4 * width as usize * height as usize];
    let frame = reader.next_frame(&mut bytes).map_err(not_png)?;

    let mut origins = BTreeMap::new();
    let mut name = |pixel: &[u8]| {
        let rgba @ [.., alpha] = match *pixel {
            [.., 0] => [0; 4],
            [grey, alpha] => [grey, grey, grey, alpha],
            _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
        };
        let on_white = |n: usize| 255 - u32::from(255 - rgba[n]) * u32::from(alpha) / 255;
        let name = format!("#{:02x}{:02x}{:02x}", on_white(0), on_white(1), on_white(2));
        if *origins.entry(name.clone()).or_insert(rgba) != rgba {
            return Err(format!("on white two of its colours are both {name}; save it opaque"));
        }
        Ok(name)
    };
    let row = |line: &[u8]| {
        let names = line.chunks(frame.color_type.samples()).map(&mut name);
        Ok(names.collect::<Result<Vec<_>, _>>()?.join(" "))
    };
    bytes[..frame.buffer_size()].chunks(frame.line_size).map(row).collect()
}

fn not_png(error: png::DecodingError) -> String {
    format!("it is not a whole PNG file ({error})")
}

#[cfg(test)]
mod tests {
    use png::{BitDepth, ColorType, Encoder};

    use super::*;

    fn two_pixels(color: ColorType, depth: BitDepth, data: &[u8]) -> Result<String, String> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, 2, 1);
        encoder.set_color(color);
        encoder.set_depth(depth);
        if color == ColorType::Indexed {
            encoder.set_palette(&[0, 0, 0, 255, 255, 255]);
        }
        encoder.write_header().unwrap().write_image_data(data).unwrap();
        pixels(&file).map(|rows| rows.concat()).map_err(|error| error.to_string())
    }

    #[test]
    fn every_way_of_saving_gives_the_same_colours() {
        use {BitDepth::*, ColorType::*};
        let ways: [(_, _, &[u8]); 8] = [
            (Grayscale, One, &[0b0100_0000]),
            (Grayscale, Sixteen, &[0, 0, 255, 255]),
            (GrayscaleAlpha, Eight, &[0, 255, 9, 0]),
            (Indexed, Four, &[0x01]),
            (Rgb, Eight, &[0, 0, 0, 255, 255, 255]),
            (Rgb, Sixteen, &[0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255]),
            (Rgba, Eight, &[0, 0, 0, 255, 255, 255, 255, 255]),
            (Rgba, Eight, &[0, 0, 0, 255, 1, 2, 3, 0]),
        ];
        for (color, depth, data) in ways {
            assert_eq!(two_pixels(color, depth, data).unwrap(), "#000000 #ffffff", "{color:?}");
        }
    }

    #[test]
    fn white_beside_transparent_is_refused() {
        let error = two_pixels(ColorType::GrayscaleAlpha, BitDepth::Eight, &[255, 255, 0, 0]);
        assert!(error.unwrap_err().contains("both #ffffff"));
    }
}
