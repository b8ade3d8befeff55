//! Reads the art of Tiled rooms again, for an export.

use std::collections::BTreeMap;

use dg_export::RoomArt;
use dg_gen::DungeonSpec;

use super::files::{TemplateFiles, is_tiled};
use super::meanings::Meanings;
use super::tiled;
use crate::{InputError, Map};

/// What [`Map::room_art`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ArtReading {
    /// For [`ExportOptions::room_art`](crate::ExportOptions::room_art).
    pub art: RoomArt,
    /// The files whose tiles or objects have changed since the map's spec was read, but whose walls,
    /// floor and sockets have not.
    pub changed: Vec<String>,
}

impl Map {
    /// Reads the files of its Tiled rooms, whose art Tiled exports can then stamp. It is the same for
    /// all maps of a spec, and `None` if that has no such room.
    ///
    /// A file that is gone, or no longer gives its template's rows, is an error.
    pub fn room_art(
        &self,
        files: &mut dyn TemplateFiles,
    ) -> Result<Option<ArtReading>, InputError> {
        let floors: &[DungeonSpec] = match self {
            Map::Dungeon(dungeon) => dungeon.floor_specs(),
            #[allow(unreachable_patterns, reason = "dungeons may be the only kind")]
            _ => &[],
        };
        let (mut rooms, mut changed) = (BTreeMap::new(), Vec::new());
        for template in floors.iter().flat_map(|floor| floor.templates.iter()) {
            let Some(source) = template.source.as_ref().filter(|it| is_tiled(&it.file)) else {
                continue;
            };
            let (file, name) = (&source.file, &template.name);
            let refused = |what: &str| {
                InputError::new(format!("{file}, which has the art of the room {name:?}, {what}"))
            };
            let (room, drawing) =
                tiled::read(file, files, &mut Meanings::new(template.layers.as_ref()))
                    .map_err(|it| refused(&format!("is gone or cannot be read: {}", it.why)))?;
            if drawing.rows != template.rows {
                let error =
                    refused("has changed since the map was stored, in its walls, floor or doors");
                return Err(error.help("generate the map again from the spec that names the file"));
            }
            if source.checksum.as_ref().is_some_and(|sum| *sum != room.checksum())
                && !changed.contains(file)
            {
                changed.push(file.clone());
            }
            rooms.entry(file.clone()).or_insert(room);
        }
        Ok((!rooms.is_empty()).then(|| ArtReading { art: RoomArt::new(rooms), changed }))
    }
}
