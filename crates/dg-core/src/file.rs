//! The two fields with which every stored map begins. They are checked as they are read, before
//! the other fields of a foreign or newer file can give a more puzzling error.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::FieldError;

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
