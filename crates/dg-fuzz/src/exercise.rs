//! All that a user can do with a spec or a map. `luck` picks the seed and the format, so that one
//! input stays quick.

use dg_kit::{ExportOptions, Format, GenerateError, Map, Source, Spec, Syntax, Theme};

use crate::shrink::shrink;

/// Exporting takes far longer than generating, and so gets one turn in this many.
const TURNS_FOR_AN_EXPORT: usize = 3;
/// Of those turns, formats that hold pixels take one in this many.
const TURNS_FOR_PIXELS: usize = 64;

/// Whether the spec gave a map.
pub(crate) fn spec(mut spec: Spec, luck: usize) -> bool {
    let printed = Source::new("printed", Syntax::Ron, spec.to_commented_ron());
    assert_eq!(Spec::read(printed).as_ref(), Ok(&spec), "a printed spec reads back the same");

    shrink(&mut spec);
    let made = spec.generate(luck as u64);
    if let Err(GenerateError::Unmet { cause, message, .. }) = &made {
        assert_ne!(*cause, "validation", "{message}");
    }
    let Some(made) = shown(made) else { return false };
    assert_eq!(made.validate(), []);
    assert!(matches!(made, Map::Wfc(_)) || made.solve().is_ok(), "a generated map can be won");
    map(&made, luck);
    true
}

pub(crate) fn map(map: &Map, luck: usize) {
    map.validate();
    shown(map.solve());
    map.measure(&map.metrics());
    if luck.is_multiple_of(TURNS_FOR_AN_EXPORT) {
        export(map, luck / TURNS_FOR_AN_EXPORT);
    }
}

fn export(map: &Map, luck: usize) {
    let mut options = ExportOptions::default();
    let format = Format::ALL[luck % Format::ALL.len()];
    let turn = luck / Format::ALL.len();
    if let Some(syntax) = Syntax::from_extension(format.name()) {
        shown(map.to_terminal(1 + turn % 100, true));
        return stored(map, format, syntax);
    }
    options.theme = Some([Theme::Ink, Theme::Plan, Theme::Player][turn % 3]);
    options.floor = (!map.is_grid()).then(|| turn % map.floor_count());
    if !matches!(format, Format::Png | Format::Vtt) || turn.is_multiple_of(TURNS_FOR_PIXELS) {
        shown(map.export(format, &options));
    }
}

fn stored(map: &Map, format: Format, syntax: Syntax) {
    let Some(bytes) = shown(map.export(format, &ExportOptions::default())) else { return };
    let text = String::from_utf8(bytes).expect("a stored map is text");
    assert_eq!(Map::read(Source::new("stored", syntax, text)).as_ref(), Ok(map));
}

/// The value, if there is one. An error must have something to say.
pub(crate) fn shown<T>(result: Result<T, impl ToString>) -> Option<T> {
    result.map_err(|error| assert!(!error.to_string().trim().is_empty())).ok()
}
