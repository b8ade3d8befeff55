use std::collections::BTreeMap;
use std::fmt;

use super::GameValue;
use crate::FieldError;

/// How deep [`GameFields::set`] lets lists and objects nest. Both `serde_json` and `ron` read that
/// much, on any part of a map, with their default limits.
const DEEPEST: usize = 48;

/// A game's own fields on a map or on one of its parts, in the order of their adding. Their names
/// begin with `x_`. dg stores them with the map, and gives them no meaning.
///
/// ```
/// use dg_core::{GameFields, GameValue};
///
/// let mut fields = GameFields::default();
/// fields.set("x_monster", "orc")?;
/// fields.set("x_loot", GameValue::object([("gold", 12), ("gems", 1)]))?;
///
/// assert_eq!(fields.get("x_monster").and_then(GameValue::as_str), Some("orc"));
/// assert_eq!(fields.get("x_loot").and_then(|loot| loot.get("gold")?.as_i64()), Some(12));
/// assert!(fields.set("monster", "orc").is_err());
/// # Ok::<(), dg_core::FieldError>(())
/// ```
#[derive(Clone, Default)]
pub struct GameFields(Option<Box<Extra>>);

/// What a part holds beyond dg's fields. Most hold nothing, and then pay for one pointer.
#[derive(Clone, Default)]
pub(super) struct Extra {
    pub(super) entries: Vec<(String, GameValue)>,
    /// The first name in a file that is neither dg's nor a game's. Only the whole map knows its path.
    pub(super) unknown: Option<String>,
}

impl GameFields {
    /// Whether a field of that name is a game's. So is `$schema`, which editors add.
    #[doc(hidden)]
    pub fn takes(name: &str) -> bool {
        name.starts_with("x_") || name == "$schema"
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.entries().is_empty()
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &GameValue)> + Clone {
        self.entries().iter().map(|(name, value)| (name.as_str(), value))
    }

    /// The value of that field.
    pub fn get(&self, name: &str) -> Option<&GameValue> {
        Some(&self.entries()[self.position(name)?].1)
    }

    /// Adds a field, or changes its value. It refuses what would not read back from a file: a name
    /// that does not begin with `x_`, a number that is not finite, and nesting more than 48 deep.
    pub fn set(&mut self, name: &str, value: impl Into<GameValue>) -> Result<(), FieldError> {
        if !GameFields::takes(name) {
            return Err(FieldError::new(name, "no game's field", "named with x_ at its start"));
        }
        let value = value.into();
        value.check(DEEPEST).map_err(|error| error.within(name))?;
        match (self.position(name), &mut self.0.get_or_insert_default().entries) {
            (Some(position), entries) => entries[position].1 = value,
            (None, entries) => entries.push((name.to_owned(), value)),
        }
        Ok(())
    }

    /// Takes a field away, and returns its value.
    pub fn remove(&mut self, name: &str) -> Option<GameValue> {
        let position = self.position(name)?;
        Some(self.0.as_mut()?.entries.remove(position).1)
    }

    /// Refuses a field that was read beside them, but is neither dg's nor a game's: that is a slip,
    /// or would clash with a later version's.
    #[doc(hidden)]
    pub fn refuse_unknown(&self) -> Result<(), FieldError> {
        let Some(name) = self.0.as_ref().and_then(|extra| extra.unknown.as_ref()) else {
            return Ok(());
        };
        let allowed = "a field of the format, or a game's own that begins with x_";
        Err(FieldError::new(name, "unknown", allowed))
    }

    /// The fields that a file gives. Of two with one name the later counts, as in JavaScript.
    pub(super) fn from_file(Extra { entries: given, unknown }: Extra) -> GameFields {
        if given.is_empty() && unknown.is_none() {
            return GameFields(None);
        }
        let mut positions = BTreeMap::new();
        let mut entries: Vec<(String, GameValue)> = Vec::new();
        for (name, value) in given {
            let position = *positions.entry(name.clone()).or_insert(entries.len());
            match entries.get_mut(position) {
                Some(earlier) => earlier.1 = value,
                None => entries.push((name, value)),
            }
        }
        GameFields(Some(Box::new(Extra { entries, unknown })))
    }

    fn entries(&self) -> &[(String, GameValue)] {
        self.0.as_deref().map_or(&[], |extra| &extra.entries)
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.entries().iter().position(|(known, _)| known == name)
    }
}

impl PartialEq for GameFields {
    fn eq(&self, other: &GameFields) -> bool {
        self.entries() == other.entries()
    }
}

impl Eq for GameFields {}

impl fmt::Debug for GameFields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
