use serde::de::DeserializeOwned;

use crate::input::Path;
use crate::{InputError, Map, Source, Spec};

impl Map {
    /// Reads a stored map of any kind. Its indices and numbers are checked; whether it keeps the
    /// rules is for [`validate`](Map::validate) to say.
    pub fn read(source: Source) -> Result<Map, InputError> {
        let source = &source;
        let Some(format) = source.entry(&Path::of("format")) else { return Err(not_a_map(source)) };
        let name = source.token(&format).trim_matches('"');
        if ["dg-geometry", "dg-tile-grid"].contains(&name) {
            let message = format!("`{name}` is an export for games, which dg does not read back");
            let error = InputError::new(message).help("store the map itself as .json or .ron");
            return Err(error.at(source, format.value));
        }
        let Some(document) = Map::DOCUMENTS.iter().find(|document| document.format == name) else {
            let known: Vec<&str> = Map::DOCUMENTS.iter().map(|document| document.format).collect();
            return Err(InputError::unknown("format", name, &known).at(source, format.value));
        };
        // Wherever `version` stands, it is judged before any field that a later release added.
        if let Some(entry) = source.entry(&Path::of("version"))
            && let Ok(version) = source.token(&entry).parse::<u64>()
            && version > document.version.into()
        {
            let newest = document.version;
            let message =
                format!("version {version} is newer than this release reads (up to {newest})");
            let error = InputError::new(message).in_field("version").help("upgrade dg");
            return Err(error.at(source, entry.value));
        }
        (document.read)(source)
    }
}

fn not_a_map(source: &Source) -> InputError {
    let is_spec =
        Spec::defaults().iter().any(|spec| source.entry(&Path::of(spec.kind())).is_some());
    let error = match source.parse::<serde::de::IgnoredAny>() {
        _ if is_spec => InputError::new("this is a spec, where a stored map is needed")
            .help("generate a map from it first"),
        Err(stop) if source.entries().next().is_some() => return source.syntax_error(stop),
        _ => InputError::new("this is not a stored map: it has no `format` field"),
    };
    error.within(&source.name)
}

/// Parses one kind's document.
pub(crate) fn parse<T: DeserializeOwned>(source: &Source) -> Result<T, InputError> {
    source.parse().map_err(|mut stop| {
        // Indices are checked once all is read, by errors that begin with the field's path.
        let named = stop.reason.split_once(" is ").and_then(|(path, _)| Path::parse(path));
        if let Some(path) = named
            && let Some(entry) = source.entry(&path)
        {
            return InputError::new(stop.reason).in_field(path).at(source, entry.value);
        }
        let Some(Path(steps)) = source.entry_at(&stop).map(|entry| entry.path) else {
            return source.syntax_error(stop);
        };
        if !steps.is_empty() {
            stop.reason = format!("{}, near {}", stop.reason, Path(steps));
        }
        source.syntax_error(stop)
    })
}
