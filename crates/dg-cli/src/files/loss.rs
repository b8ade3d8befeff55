//! What would be lost if an output took an old file's place. dg's own earlier output is no loss.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use dg_kit::dg_export::tile_set_sign;
use dg_kit::{Draft, Format, Map, Source, Spec};

use super::likeness;
use super::seal::{self, Seal};
use super::stored::{self, Keeps};
use crate::reading::{self, MOST_MAP_MIB, MOST_SPEC_MIB};

/// The formats that are made from a stored map, though they have a `format` field like it.
const EXPORTS: [&str; 2] = ["dg-geometry", "dg-tile-grid"];

#[derive(Debug, thiserror::Error)]
pub(crate) enum Loss {
    #[error("it holds a spec")]
    Spec,
    #[error("it holds a graph that dg did not write, or that has been edited since")]
    Graph,
    #[error("it holds a stored map, and {0} is an export that dg does not read back")]
    StoredMap(&'static str),
    #[error("its map has a game's field `{0}`, which the new map would lose")]
    GameField(String),
    #[error("it has been changed since dg wrote it")]
    Changed,
    #[error("its map is not the one that its spec and seed give, so it may have been edited")]
    Edited,
    #[error("it is a map's tile set")]
    TileSet,
    #[error("it holds something that dg does not know for its own output")]
    Foreign,
}

/// If `map`, as `new`, replaced the file.
pub(super) fn by_map(
    path: &Path,
    map: &Map,
    format: Format,
    new: &[u8],
) -> io::Result<Option<Loss>> {
    let Some((seal, head)) = examine(path)? else { return Ok(None) };
    let declared = likeness::declared_format(&head);
    let is_export = declared.as_deref().is_some_and(|name| EXPORTS.contains(&name));
    let is_stored = declared.is_some() && !is_export;
    if is_stored && !matches!(format, Format::Json | Format::Ron) {
        return Ok(Some(Loss::StoredMap(format.name())));
    }
    if matches!(seal, Seal::Whole) && !is_stored {
        return Ok(tile_set_sign::is_signed(&head).then_some(Loss::TileSet));
    }
    let old = reading::bytes(path, MOST_MAP_MIB)?;
    Ok(match seal {
        _ if old == new => None,
        Seal::Whole if !may_have_game_fields(&old) => None,
        Seal::Broken if !is_stored => Some(Loss::Changed),
        _ if is_stored => of_stored(&old, seal, map),
        _ if is_export || likeness::is_export(&old, map, format, new) => None,
        _ if is_spec(&old) => Some(Loss::Spec),
        _ if reading::decoded(&old).is_ok_and(|it| Draft::is_graphviz(&it)) => Some(Loss::Graph),
        _ => Some(Loss::Foreign),
    })
}

/// If a picture of no map replaced the file.
pub(super) fn by_picture(path: &Path, format: Format) -> io::Result<Option<Loss>> {
    let Some((seal, head)) = examine(path)? else { return Ok(None) };
    if tile_set_sign::is_signed(&head) {
        return Ok(Some(Loss::TileSet));
    }
    if matches!(seal, Seal::Broken) {
        return Ok(Some(Loss::Changed));
    }
    let old = reading::bytes(path, MOST_MAP_MIB)?;
    let is_ours = if format == Format::Svg { likeness::is_svg } else { likeness::is_picture };
    Ok((!is_ours(&old)).then_some(Loss::Foreign))
}

/// If a sweep's table or report replaced the file.
pub(super) fn by_sweep(path: &Path) -> io::Result<Option<Loss>> {
    Ok(examine(path)?.and_then(|(seal, head)| match seal {
        Seal::Broken => Some(Loss::Changed),
        _ => (!likeness::is_sweep(&head)).then_some(Loss::Foreign),
    }))
}

/// The seal and the start of a regular file that holds something.
fn examine(path: &Path) -> io::Result<Option<(Seal, Vec<u8>)>> {
    if !fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0) {
        return Ok(None);
    }
    let file = File::open(path)?;
    let mut head = Vec::new();
    (&file).take(likeness::HEAD as u64).read_to_end(&mut head)?;
    Ok(Some((seal::of(&file)?, head)))
}

fn source(bytes: &[u8]) -> Option<Source> {
    let text = reading::decoded(bytes).ok()?;
    Some(Source::new("", reading::syntax_of(&text), text))
}

fn is_spec(old: &[u8]) -> bool {
    old.len() as u64 <= MOST_SPEC_MIB << 20 && source(old).is_some_and(|s| Spec::read(s).is_ok())
}

/// Spares a large map a second reading.
fn may_have_game_fields(old: &[u8]) -> bool {
    old.array_windows()
        .any(|&[before, x, line]| [x, line] == *b"x_" && !before.is_ascii_alphabetic())
}

/// If one stored map replaced another.
fn of_stored(old: &[u8], seal: Seal, new: &Map) -> Option<Loss> {
    let Some(map) = source(old).and_then(|source| Map::read(source).ok()) else {
        return Some(Loss::Foreign);
    };
    let keeps: Keeps = match seal {
        // Its values came from another map, so they are not the only copy.
        Seal::Whole => |_, new| new.is_some(),
        _ => |old, new| new == Some(old),
    };
    if may_have_game_fields(old)
        && let Some(name) = stored::lost_field(&stored::tree(&map), &stored::tree(new), keeps)
    {
        return Some(Loss::GameField(name));
    }
    match seal {
        Seal::Whole => None,
        Seal::Broken => Some(Loss::Changed),
        Seal::Missing if stored::has_comment(old, &map) => Some(Loss::Changed),
        Seal::Missing => stored::loses_edit(&map, new).then_some(Loss::Edited),
    }
}
