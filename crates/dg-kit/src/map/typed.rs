//! Maps that are typed as text.

use crate::{InputError, Map};

impl Map {
    /// Reads a grid typed as text, which errors will call `name`: `#` is wall and anything else
    /// floor, and `<` and `>` mark the start and the exit.
    pub fn read_typed(name: &str, text: &str) -> Result<Map, InputError> {
        text.parse().map(Map::Typed).map_err(|error| InputError::new(error).within(name))
    }
}
