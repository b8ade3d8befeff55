//! The user's own tile set.

use std::path::Path;

use dg_kit::{Format, TileSet};

use crate::error::{Error, Result};
use crate::reading;

const MOST_MIB: u64 = 64;

/// With what its file holds, for a Tiled map to embed. Godot's scenes only refer to theirs.
pub(crate) fn read(tile_set: TileSet, file: &Path, format: Format) -> Result<TileSet> {
    if format == Format::Tscn {
        return Ok(tile_set);
    }
    let text = reading::text(file, MOST_MIB).map_err(|error| Error::Read(file.into(), error))?;
    Ok(tile_set.with_content(text.as_bytes())?)
}
