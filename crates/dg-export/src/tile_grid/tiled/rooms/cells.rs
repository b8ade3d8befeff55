//! Decodes the tiles of a layer.

use std::io::Read;

use base64::Engine;
use dg_geom::glam::IVec2;
use serde_json::Value;

use super::super::xml::members;

/// In all layers of a file, with the empty ones.
const MOST_CELLS: usize = 1 << 23;
const FARTHEST: i64 = 1 << 20;
const LARGEST_ZSTD_WINDOW: u64 = 1 << 27;

/// A layer of a finite map, or a part of one of an infinite map.
pub(super) struct Chunk {
    at: IVec2,
    width: i32,
    gids: Vec<u32>,
}

impl Chunk {
    /// Those that are not empty.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (IVec2, u32)> {
        let place = |cell: i32| self.at + IVec2::new(cell % self.width, cell / self.width);
        (0..).zip(&self.gids).filter(|(_, gid)| **gid != 0).map(move |(n, &gid)| (place(n), gid))
    }
}

/// `cells` counts all that have been read of the file.
pub(super) fn chunks(layer: &Value, cells: &mut usize) -> Result<Vec<Chunk>, String> {
    // XML has an element for what JSON says of the layer itself.
    let holder = if layer["data"].is_object() { &layer["data"] } else { layer };
    let mut chunk = |frame: &Value, part: &Value| {
        let whole = |name: &str| match frame[name].as_i64().unwrap_or(0) {
            number @ ..=FARTHEST if number >= -FARTHEST => Ok(number as i32),
            number => Err(format!("its {name} is {number}, which is beyond {FARTHEST}")),
        };
        let (width, height) = (whole("width")?.max(0), whole("height")?.max(0));
        let count = (width as usize).saturating_mul(height as usize);
        *cells = cells.saturating_add(count);
        if *cells > MOST_CELLS {
            return Err(format!("with it the layers have more than {MOST_CELLS} tiles"));
        }
        let gids = gids(holder, part, count)?;
        if gids.len() != count {
            return Err(format!("its data is not that of {width}x{height} tiles"));
        }
        Ok(Chunk { at: IVec2::new(whole("x")?, whole("y")?), width, gids })
    };
    match holder.get("chunks") {
        Some(chunks) => members(chunks).iter().map(|part| chunk(part, part)).collect(),
        None if is_blank(holder) => Ok(Vec::new()),
        None => Ok(vec![chunk(layer, holder)?]),
    }
}

/// As an empty layer of an infinite map is.
fn is_blank(holder: &Value) -> bool {
    holder.get("data").is_none() && holder.get("tiles").is_none()
}

fn gids(holder: &Value, part: &Value, count: usize) -> Result<Vec<u32>, String> {
    let not_a_tile =
        |found: &dyn std::fmt::Display| format!("`{found:.20}` is not a tile's number");
    let number = |gid: &Value| match gid {
        Value::Null => Ok(0),
        _ => gid
            .as_u64()
            .and_then(|it| it.try_into().ok())
            .ok_or_else(|| not_a_tile(&gid.to_string())),
    };
    match (&part["data"], holder["encoding"].as_str().unwrap_or("csv")) {
        (Value::Array(gids), _) => gids.iter().map(number).collect(),
        (Value::String(text), "csv") => (text.trim().split_terminator(',').map(str::trim))
            .map(|gid| gid.parse().map_err(|_| not_a_tile(&gid)))
            .collect(),
        (Value::String(text), "base64") => {
            let compression = holder["compression"].as_str().unwrap_or_default();
            let bytes = unpacked(text, compression, 4 * count as u64 + 4)
                .map_err(|why| format!("its data cannot be unpacked: {why}"))?;
            Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
        }
        (Value::String(_), other) => Err(format!("its encoding is {other:?}, not csv or base64")),
        _ => members(&part["tiles"]).iter().map(|tile| number(&tile["gid"])).collect(),
    }
}

/// The first `most` bytes.
fn unpacked(
    text: &str,
    compression: &str,
    most: u64,
) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let text: String = text.split_whitespace().collect();
    let packed = &base64::engine::general_purpose::STANDARD.decode(text)?[..];
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(packed)),
        "gzip" => Box::new(flate2::read::GzDecoder::new(packed)),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new_with_max_window_size(
            packed,
            LARGEST_ZSTD_WINDOW,
        )?),
        other => return Err(format!("{other:?} is not zlib, gzip or zstd").into()),
    };
    let mut bytes = Vec::new();
    reader.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
