//! The tiles of a spec, by name.

use std::collections::BTreeMap;

use dg_core::FieldError;

use super::patterns::MOST_PATTERNS;
use crate::TileKind;

/// A message lists no more names than this.
const MOST_NAMES: usize = 12;

#[derive(Default)]
pub(crate) struct Palette {
    pub(crate) tiles: Vec<TileKind>,
    numbers: BTreeMap<String, u16>,
}

impl Palette {
    /// A name that is a colour may be written in capitals.
    pub(crate) fn get(&self, name: &str) -> Option<u16> {
        let as_colour =
            || self.numbers.get(&name.to_ascii_lowercase()).filter(|_| color("", name).is_ok());
        self.numbers.get(name).or_else(as_colour).copied()
    }

    /// The number of the tile that the field at `path` names.
    pub(crate) fn find(&self, path: &str, name: &str) -> Result<u16, FieldError> {
        self.get(name).ok_or_else(|| {
            let mut names: Vec<&str> = self.tiles.iter().map(|tile| tile.name.as_str()).collect();
            let shared =
                |other: &str| other.chars().zip(name.chars()).take_while(|(a, b)| a == b).count();
            names.sort_by_key(|other| std::cmp::Reverse(shared(other)));
            let more = if names.len() > MOST_NAMES { " and others" } else { "" };
            names.truncate(MOST_NAMES);
            FieldError::new(
                path,
                format_args!("{name:?}"),
                format_args!("the name of a tile: {names:?}{more}"),
            )
        })
    }

    /// Adds the tile that the field at `path` gives.
    pub(super) fn add(&mut self, path: &str, tile: TileKind) -> Result<u16, FieldError> {
        let number = self.tiles.len();
        if number == MOST_PATTERNS {
            return Err(FieldError::new(
                path,
                "one tile too many",
                format_args!("within {MOST_PATTERNS} tiles"),
            ));
        }
        if self.numbers.insert(tile.name.clone(), number as u16).is_some() {
            return Err(FieldError::new(
                path,
                format_args!("{:?}", tile.name),
                "a name that no other tile has",
            ));
        }
        self.tiles.push(tile);
        Ok(number as u16)
    }
}

/// Reads `#rrggbb`.
pub(super) fn color(path: &str, text: &str) -> Result<[u8; 3], FieldError> {
    let digits = text
        .strip_prefix('#')
        .filter(|digits| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit()));
    let value = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    let [_, color @ ..] = value
        .ok_or_else(|| {
            FieldError::new(path, format_args!("{text:?}"), "a colour such as \"#3a7d44\"")
        })?
        .to_be_bytes();
    Ok(color)
}
