//! The choices of the formats that are made of tiles, and the tile set to which each file refers.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use dg_kit::{ExportOptions, Format, Map, TileId, TileSet};

use crate::error::{Error, Result};
use crate::terminal;
use crate::tile_image::{self, TileImage};

/// How Godot names a file of the project, wherever that lies.
const GODOT_ROOT: &str = "res://";

#[derive(Clone, clap::Args)]
pub(crate) struct TilingArgs {
    /// How many of the map's pixels one tile covers, in tiles, tmx, tmj, tscn and ldtk [default: the
    /// spec's growth.square or grid.snap, or 16 for a tile map]
    #[arg(long, value_name = "PX", allow_negative_numbers = true)]
    tile_size: Option<f64>,
    /// The side of a tile in the tile set, for Tiled and Godot [default: the tile size]
    #[arg(long, value_name = "PX")]
    tile_pixels: Option<u32>,
    /// Your own tile set: .tsx or .tsj for Tiled, .tres or .res for Godot [default: a PNG that is
    /// written beside the map]
    #[arg(long, value_name = "FILE")]
    tile_set: Option<PathBuf>,
    /// Where tiles lie in your tile set: floor=0,wall=7 for Tiled, floor=0:0,wall=3:1 for Godot
    /// (write a comma in a name as \,) [default: as in the generated one]
    #[arg(long, value_name = "NAME=ID", requires = "tile_set", value_parser = named_ids)]
    tile_id: Vec<NamedIds>,
}

/// One value of `--tile-id`.
#[derive(Clone)]
struct NamedIds(Vec<(String, TileId)>);

fn named_ids(text: &str) -> std::result::Result<NamedIds, String> {
    let mut before = ' ';
    let entries = text.split(|c| std::mem::replace(&mut before, c) != '\\' && c == ',');
    let named = |entry: &str| {
        let (name, id) = entry.rsplit_once('=').ok_or_else(|| {
            format!("`{entry}` is not NAME=ID, such as wall=7; write a comma in a name as \\,")
        })?;
        Ok((name.replace("\\,", ","), id.parse().map_err(|error| format!("{error}"))?))
    };
    entries.map(named).collect::<std::result::Result<_, _>>().map(NamedIds)
}

fn has_tile_set(format: Format) -> bool {
    matches!(format, Format::Tmx | Format::Tmj | Format::Tscn)
}

impl TilingArgs {
    /// The user's tile set, if it is a file that dg can find.
    pub(crate) fn input(&self) -> Option<&Path> {
        self.tile_set.as_deref().filter(|file| !file.to_string_lossy().starts_with(GODOT_ROOT))
    }

    /// Each target is a file, or `None` for standard output, with its format.
    pub(crate) fn check(&self, targets: &[(Option<&Path>, Format)]) -> Result<()> {
        let mut formats = targets.iter().map(|&(_, format)| format);
        let any_tile_set = formats.clone().any(has_tile_set);
        if self.tile_size.is_some()
            && !any_tile_set
            && !formats.any(|format| matches!(format, Format::Tiles | Format::Ldtk))
        {
            terminal::note(
                "warning: --tile-size is for tiles, tmx, tmj, tscn and ldtk, and no output is one",
            );
        }
        if (self.tile_set.is_some() || self.tile_pixels.is_some()) && !any_tile_set {
            terminal::note("warning: a tile set is for tmx, tmj and tscn, and no output is one");
        }
        if let Some(file) = self.input() {
            fs::metadata(file).map_err(|error| Error::Read(file.into(), error))?;
        }
        let is_stream =
            |file: &Path| fs::metadata(file).is_ok_and(|old| !old.is_file() && !old.is_dir());
        let homeless = targets.iter().find(|&&(file, format)| {
            has_tile_set(format) && self.tile_set.is_none() && file.is_none_or(is_stream)
        });
        homeless.map_or(Ok(()), |(_, format)| {
            Err(Error::Usage(format!(
                "{} has its tile set in a file beside it, so it cannot go to a pipe or a terminal: \
                 name a file with -o, or your own tile set with --tile-set",
                format.name()
            )))
        })
    }

    /// Fills in the options of one file. Returns the generated tile set, if that goes beside it.
    pub(crate) fn prepare(
        &self,
        map: &Map,
        (file, format): (Option<&Path>, Format),
        options: &mut ExportOptions,
    ) -> Result<Option<TileImage>> {
        options.tile_size = self.tile_size;
        if !has_tile_set(format) {
            return Ok(None);
        }
        let file = file.unwrap_or(Path::new("-"));
        let image = file.with_extension(tile_image::EXTENSION);
        let ids = self.tile_id.iter().flat_map(|ids| ids.0.clone()).collect();
        options.tile_set = match (self.input(), &self.tile_set) {
            (Some(own), _) => {
                crate::own_tile_set::read(TileSet::own(seen_from(file, own)?, ids), own, format)?
            }
            (None, Some(own)) => TileSet::own(own.to_string_lossy(), ids),
            (None, None) => TileSet::generated(seen_from(file, &image)?),
        };
        options.tile_set.pixels = self.tile_pixels;
        Ok(match self.tile_set {
            Some(_) => None,
            None => Some(TileImage {
                file: image,
                image: map.tile_set_png(options)?,
                options: options.clone(),
            }),
        })
    }
}

/// The way from a file's folder to another file. Like Tiled and Godot, it goes by names alone, so
/// the folder need not exist yet.
pub(crate) fn seen_from(file: &Path, other: &Path) -> Result<String> {
    let failed = |error| Error::Write(file.into(), error);
    let (from, to) = (plain(file).map_err(failed)?, plain(other).map_err(failed)?);
    let way = pathdiff::diff_paths(&to, from.parent().unwrap_or(&from)).unwrap_or(to);
    let not_text = || failed(io::Error::other("the name of its tile set is not UTF-8"));
    Ok(way.to_str().ok_or_else(not_text)?.replace(std::path::MAIN_SEPARATOR, "/"))
}

/// Absolute, and without `..`.
pub(crate) fn plain(path: &Path) -> io::Result<PathBuf> {
    let mut plain = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        match part {
            Component::ParentDir => _ = plain.pop(),
            _ => plain.push(part),
        }
    }
    Ok(plain)
}
