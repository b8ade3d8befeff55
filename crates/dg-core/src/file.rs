//! What the readers of all stored maps share. `format` and `version` are checked as they are read,
//! before the other fields of a foreign or newer file can give a more puzzling error.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_ignored::Path;

pub use crate::game::{read_part, write_part};
use crate::{FieldError, GameFields};

/// Reads a `format` that must be `ours`.
pub fn format<'de, D: Deserializer<'de>>(input: D, ours: &str) -> Result<String, D::Error> {
    match String::deserialize(input)? {
        format if format == ours => Ok(format),
        other => Err(D::Error::custom(FieldError::new("format", other, ours))),
    }
}

/// Reads a `version` from 1 to `newest`.
pub fn version<'de, D: Deserializer<'de>>(input: D, newest: u32) -> Result<u32, D::Error> {
    match u32::deserialize(input)? {
        0 => Err(D::Error::custom(FieldError::new("version", 0, "at least 1"))),
        version if version <= newest => Ok(version),
        version => Err(D::Error::custom(format_args!(
            "version {version} is newer than this release reads (up to {newest}): upgrade dg"
        ))),
    }
}

/// Reads a document and the game's fields on it. Any other unknown field is refused, at any depth:
/// it is a slip, or would clash with a later version's.
pub fn document<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    input: D,
) -> Result<(T, GameFields), D::Error> {
    let mut unknown = None;
    let mut note = |path: Path<'_>| {
        unknown.get_or_insert_with(|| spelled(&path));
    };
    let document = read_part(serde_ignored::Deserializer::new(input, &mut note))?;
    let allowed = "a field of the format, or a game's own that begins with x_";
    unknown.map_or(Ok(document), |path| {
        Err(D::Error::custom(FieldError::new(path.trim_start_matches('.'), "unknown", allowed)))
    })
}

fn spelled(path: &Path<'_>) -> String {
    match path {
        Path::Root => String::new(),
        Path::Seq { parent, index } => format!("{}[{index}]", spelled(parent)),
        Path::Map { parent, key } => format!("{}.{key}", spelled(parent)),
        Path::Some { parent }
        | Path::NewtypeStruct { parent }
        | Path::NewtypeVariant { parent } => spelled(parent),
    }
}
