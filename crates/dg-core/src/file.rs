//! What the readers of all stored maps share. `format` and `version` are checked as they are read,
//! before the other fields of a foreign or newer file can give a more puzzling error.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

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

/// Reads a document and the game's fields on it. Any other unknown field is refused.
pub fn document<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    input: D,
) -> Result<(T, GameFields), D::Error> {
    let (document, fields) = read_part(input)?;
    fields.refuse_unknown().map_err(D::Error::custom)?;
    Ok((document, fields))
}

/// Refuses an unknown field on any of the parts in the list of that name.
pub fn refuse_unknown<'a>(
    list: &str,
    parts: impl Iterator<Item = &'a GameFields>,
) -> Result<(), FieldError> {
    parts.enumerate().try_for_each(|(position, fields)| {
        fields.refuse_unknown().map_err(|error| error.within(&format!("{list}[{position}]")))
    })
}
