//! Files of hand-made rooms.

use std::collections::BTreeMap;

use arbitrary::{Arbitrary, Result, Unstructured};
use dg_kit::{Draft, ExportOptions, Format, Source, Syntax};

use crate::exercise::shown;

const TMX: &str = include_str!("../rooms/cell.tmx");
const TMJ: &str = include_str!("../rooms/cell.tmj");
const LDTK: &str = include_str!("../rooms/cell.ldtk");
const NUMBERS: &[&str] =
    &["0", "1", "2", "7", "16", "-1", "0.5", "300", "4294967295", "1e300", "null"];

/// One of the rooms in `rooms/`, with some of its numbers changed.
#[derive(Debug)]
pub struct ChangedRoom(pub String);

impl Arbitrary<'_> for ChangedRoom {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<ChangedRoom> {
        let text = bytes.choose(&[TMX, TMJ, LDTK])?.as_bytes();
        let mut runs: Vec<&[u8]> =
            text.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).collect();
        for _ in 0..bytes.int_in_range(1..=3)? {
            // A file begins with a bracket, so every second run is a number.
            let number = 2 * bytes.choose_index(runs.len() / 2)? + 1;
            runs[number] = bytes.choose(NUMBERS)?.as_bytes();
        }
        Ok(ChangedRoom(String::from_utf8_lossy(&runs.concat()).into()))
    }
}

/// Reads a text as a room of each format, generates from it, and stamps its art. Tells whether that
/// gave a map.
pub fn makes_rooms(text: &str) -> bool {
    ["room.txt", "room.tmx", "room.ldtk"].map(|file| floor_of(file, text).is_some()).contains(&true)
}

fn floor_of(file: &str, text: &str) -> Option<()> {
    let spec = format!(
        "dungeon(layout: grown, rooms: (count: 5), search: (attempts: 2), templates: [(file: {file:?}, min: 1)])"
    );
    let mut draft =
        Draft::read(Source::new("input", Syntax::Ron, spec)).expect("the spec is sound");
    let mut files = BTreeMap::from([(file.to_owned(), text.to_owned())]);
    let spec = shown(draft.read_template_files(&mut files).and_then(|()| draft.finish()))?;
    let map = shown(spec.generate(text.len() as u64))?;
    assert_eq!(map.validate(), []);
    if let Some(reading) = map.room_art(&mut files).expect("the file is as it was") {
        assert!(reading.changed.is_empty());
        let mut options = ExportOptions::default();
        options.room_art = Some(reading.art);
        shown(map.export([Format::Tmx, Format::Tmj][text.len() % 2], &options));
    }
    Some(())
}
