//! The `dg-wfc` document.

use std::borrow::Cow;
use std::sync::Arc;

use dg_core::{FieldError, GameFields, Seed};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::Source;
use crate::{WfcMap, WfcSpec};

const LONGEST_SIDE: usize = 4096;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredSpec<'a> {
    Wfc(Cow<'a, WfcSpec>),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "WfcMap")]
struct Document<'a> {
    #[serde(deserialize_with = "our_format")]
    format: String,
    #[serde(deserialize_with = "known_version")]
    version: u32,
    #[serde(default)]
    generator: Cow<'a, str>,
    seed: Cow<'a, Seed>,
    spec: StoredSpec<'a>,
    width: usize,
    height: usize,
    tiles: Vec<Cow<'a, str>>,
    cells: Vec<Cow<'a, [u16]>>,
}

fn our_format<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    dg_core::file::format(input, WfcMap::FORMAT)
}

fn known_version<'de, D: Deserializer<'de>>(input: D) -> Result<u32, D::Error> {
    dg_core::file::version(input, WfcMap::VERSION)
}

impl Serialize for WfcMap {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let document = Document {
            format: WfcMap::FORMAT.into(),
            version: WfcMap::VERSION,
            generator: Cow::Borrowed(&self.generator),
            seed: Cow::Borrowed(&self.seed),
            spec: StoredSpec::Wfc(Cow::Borrowed(&self.spec)),
            width: self.width,
            height: self.height(),
            tiles: self.tiles.iter().map(|tile| tile.name.as_str().into()).collect(),
            cells: self.rows().map(Cow::Borrowed).collect(),
        };
        dg_core::file::write_part(&document, &self.game_fields, output)
    }
}

impl<'de> Deserialize<'de> for WfcMap {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<WfcMap, D::Error> {
        let (document, game_fields) = dg_core::file::document(input)?;
        checked(document, game_fields).map_err(D::Error::custom)
    }
}

/// The map, with its cells renumbered to the order of the spec's tiles.
fn checked(document: Document<'_>, game_fields: GameFields) -> Result<WfcMap, FieldError> {
    let StoredSpec::Wfc(spec) = document.spec;
    let source = Source::new(&spec).map_err(|error| error.within("spec.wfc"))?;
    let known = |(position, name): (usize, &Cow<'_, str>)| {
        source.palette.find(&format!("tiles[{position}]"), name)
    };
    let numbers = document.tiles.iter().enumerate().map(known).collect::<Result<Vec<u16>, _>>()?;

    let (width, height) = (document.width, document.height);
    for (path, side) in [("width", width), ("height", height)] {
        if !(1..=LONGEST_SIDE).contains(&side) {
            return Err(FieldError::new(path, side, format_args!("from 1 to {LONGEST_SIDE}")));
        }
    }
    if document.cells.len() != height {
        return Err(FieldError::new(
            "height",
            height,
            format_args!("{}, as in cells", document.cells.len()),
        ));
    }
    let mut cells = Vec::new();
    for (y, row) in document.cells.iter().enumerate() {
        if row.len() != width {
            return Err(FieldError::new(
                format!("cells[{y}]"),
                format_args!("{} long", row.len()),
                format_args!("{width} long"),
            ));
        }
        for (x, &cell) in row.iter().enumerate() {
            cells.push(*numbers.get(usize::from(cell)).ok_or_else(|| {
                FieldError::new(
                    format!("cells[{y}][{x}]"),
                    cell,
                    format_args!("below {}, the count of tiles", numbers.len()),
                )
            })?);
        }
    }
    let (generator, seed) = (document.generator.into_owned(), document.seed.into_owned());
    Ok(WfcMap {
        generator,
        seed,
        spec: Arc::new(spec.into_owned()),
        tiles: source.palette.tiles.into(),
        width,
        cells,
        game_fields,
    })
}
