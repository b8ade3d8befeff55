//! Maps that are typed as text.

use dg_tiles::{TypedMap, TypedMapError};

use crate::{InputError, Map};

impl Map {
    /// Reads a grid typed as text, which errors will call `name`: `#` is wall and anything else
    /// floor, and `<` and `>` mark the start and the exit. It also reads a maze in the hex format,
    /// and a MovingAI map.
    pub fn read_typed(name: &str, text: &str) -> Result<Map, InputError> {
        text.parse().map(Map::Typed).map_err(|error| explained(&error).within(name))
    }

    /// Like [`read_typed`](Map::read_typed), with a map for each of the floors that empty lines
    /// part. `walls` names the characters that are wall, where those are not the usual ones.
    pub fn read_typed_floors(
        name: &str,
        text: &str,
        walls: Option<&str>,
    ) -> Result<Vec<Map>, InputError> {
        let floors =
            TypedMap::floors(text, walls).map_err(|error| explained(&error).within(name))?;
        Ok(floors.into_iter().map(Map::Typed).collect())
    }
}

fn explained(error: &TypedMapError) -> InputError {
    let told = InputError::new(error);
    match error {
        TypedMapError::NoWall { .. } => told.help(
            "name the characters that are wall, as in --walls '+-|', or none with --walls ''",
        ),
        TypedMapError::UnclearWall { found, .. } => told.help(format_args!(
            "name all characters that are wall with --walls, with {found:?} among them or not"
        )),
        _ => told,
    }
}
