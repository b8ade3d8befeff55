//! The `dg-tiles` document.

use std::borrow::Cow;

use dg_core::{FieldError, Seed};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Grid, Room, Tile, TileMap, TileMapSpec};

#[derive(Serialize, Deserialize)]
#[serde(rename = "TileMap")]
struct Document<'a> {
    #[serde(deserialize_with = "our_format")]
    format: String,
    #[serde(deserialize_with = "known_version")]
    version: u32,
    #[serde(default)]
    generator: Cow<'a, str>,
    seed: Cow<'a, Seed>,
    spec: Cow<'a, TileMapSpec>,
    #[serde(default = "one")]
    attempts: u32,
    width: usize,
    height: usize,
    rows: Cow<'a, Grid>,
    start: Tile,
    exit: Tile,
    #[serde(default)]
    rooms: Cow<'a, [Room]>,
}

fn one() -> u32 {
    1
}

fn our_format<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    dg_core::file::format(input, TileMap::FORMAT)
}

fn known_version<'de, D: Deserializer<'de>>(input: D) -> Result<u32, D::Error> {
    dg_core::file::version(input, TileMap::VERSION)
}

/// As its [rows](Grid::rows).
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_seq(self.rows())
    }
}

/// From rows of `#` and `.` alone: other characters are kept for later kinds of tile.
impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Grid, D::Error> {
        let rows = Vec::<String>::deserialize(input)?;
        for (y, row) in rows.iter().enumerate() {
            if let Some(other) = row.chars().find(|tile| !matches!(tile, '#' | '.')) {
                let found = format_args!("a row with {other:?}");
                return Err(D::Error::custom(FieldError::new(
                    format!("rows[{y}]"),
                    found,
                    "of # and .",
                )));
            }
        }
        Grid::from_rows(rows).map_err(D::Error::custom)
    }
}

impl Serialize for TileMap {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let document = Document {
            format: TileMap::FORMAT.into(),
            version: TileMap::VERSION,
            generator: Cow::Borrowed(&self.generator),
            seed: Cow::Borrowed(&self.seed),
            spec: Cow::Borrowed(&self.spec),
            attempts: self.attempts,
            width: self.grid.width(),
            height: self.grid.height(),
            rows: Cow::Borrowed(&self.grid),
            start: self.start,
            exit: self.exit,
            rooms: Cow::Borrowed(&self.rooms),
        };
        dg_core::file::write_part(&document, &self.game_fields, output)
    }
}

impl<'de> Deserialize<'de> for TileMap {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<TileMap, D::Error> {
        let (document, game_fields): (Document<'_>, _) = dg_core::file::document(input)?;
        check(&document).map_err(D::Error::custom)?;
        Ok(TileMap {
            generator: document.generator.into_owned(),
            seed: document.seed.into_owned(),
            spec: document.spec.into_owned(),
            attempts: document.attempts,
            grid: document.rows.into_owned(),
            start: document.start,
            exit: document.exit,
            rooms: document.rooms.into_owned(),
            game_fields,
        })
    }
}

fn check(document: &Document<'_>) -> Result<(), FieldError> {
    dg_core::file::refuse_unknown("rooms", document.rooms.iter().map(|room| &room.game_fields))?;
    let (spec, grid) = (&document.spec, &document.rows);
    spec.check_limits().map_err(|error| error.within(spec.kind()).within("spec"))?;
    for (path, stated, actual) in
        [("width", document.width, grid.width()), ("height", document.height, grid.height())]
    {
        if stated != actual {
            return Err(FieldError::new(path, stated, format_args!("{actual}, as in rows")));
        }
    }
    let on_grid = || format!("on the grid of {}x{}", grid.width(), grid.height());
    for (path, tile) in [("start", document.start), ("exit", document.exit)] {
        if !grid.bounds().contains(tile) {
            return Err(FieldError::new(path, tile, on_grid()));
        }
    }
    for (position, room) in document.rooms.iter().enumerate() {
        let rect = room.rect();
        if rect.width.min(rect.height) == 0
            || rect.columns().end > grid.width()
            || rect.rows().end > grid.height()
        {
            let found = format_args!("{}x{} at ({}, {})", room.width, room.height, room.x, room.y);
            return Err(FieldError::new(format!("rooms[{position}]"), found, on_grid()));
        }
    }
    Ok(())
}
