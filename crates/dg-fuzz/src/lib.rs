//! Feeds an input to one of dg's readers, and what it reads to all that can follow: generating,
//! validating, solving, measuring and exporting. Each function panics if dg does, or if a promise is
//! broken. `docs/testing.md` says how to run them under cargo-fuzz.
//!
//! ```
//! assert!(dg_fuzz::makes_a_map("maze(cols: 4, rows: 3)"));
//! assert!(!dg_fuzz::makes_a_map("maze(cols: NaN)"));
//! ```

mod changed_map;
mod changed_spec;
mod drawn_graph;
mod exercise;
mod room_file;
mod shrink;

use dg_kit::{Draft, Map, Source, Syntax};

pub use changed_map::ChangedMap;
pub use changed_spec::ChangedSpec;
pub use drawn_graph::{ChangedDot, DrawnGraph};
use exercise::shown;
pub use room_file::{ChangedRoom, makes_rooms};

/// Reads a spec, and generates from it.
pub fn spec(text: &str) {
    makes_a_map(text);
}

/// Does as [`spec`], and tells whether that gave a map.
pub fn makes_a_map(text: &str) -> bool {
    shown(Draft::read(source(text)).and_then(Draft::finish))
        .is_some_and(|spec| exercise::spec(spec, luck(text)))
}

/// Reads a graph from Graphviz, and generates from it.
pub fn dot(text: &str) {
    lays_out(text);
}

/// Does as [`dot`], and tells whether that gave a map.
pub fn lays_out(text: &str) -> bool {
    shown(Draft::read_graphviz("input", text).and_then(Draft::finish))
        .is_some_and(|spec| exercise::spec(spec, luck(text)))
}

/// Reads a stored map.
pub fn map(text: &str) {
    opens(text);
}

/// Does as [`map`], and tells whether the map could be read.
pub fn opens(text: &str) -> bool {
    shown(Map::read(source(text))).inspect(|map| exercise::map(map, luck(text))).is_some()
}

/// Reads a typed map: with the usual walls, and with its first two characters for walls.
pub fn typed(text: &str) {
    let named: String = text.chars().take(2).collect();
    for walls in [None, Some(&*named)] {
        let floors = shown(Map::read_typed_floors("input", text, walls)).unwrap_or_default();
        floors.iter().take(2).for_each(|map| exercise::map(map, luck(text)));
    }
}

/// Reads a PNG file as a sample, and generates from it.
pub fn sample(file: &[u8]) {
    let spec = source(r#"wfc(width: 8, height: 8, sample: (image: "input.png", n: 2))"#);
    let mut draft = Draft::read(spec).expect("the spec is sound");
    let read = draft.read_image(|_| Ok(file.to_vec())).and_then(|()| draft.finish());
    if let Some(spec) = shown(read) {
        exercise::spec(spec, luck(&String::from_utf8_lossy(file)));
    }
}

fn luck(input: &str) -> usize {
    dg_kit::Seed::from(input).value() as u16 as usize
}

fn source(text: &str) -> Source {
    let is_json = text.trim_start().starts_with('{');
    Source::new("input", if is_json { Syntax::Json } else { Syntax::Ron }, text)
}
