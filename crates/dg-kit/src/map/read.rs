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
    let kinds = Spec::defaults();
    let is_spec = source.outer_entry(|name| kinds.iter().any(|spec| spec.kind() == name)).is_some();
    let error = match source.parse::<serde::de::IgnoredAny>() {
        _ if is_spec => InputError::new("this is a spec, where a stored map is needed")
            .help("generate a map from it first"),
        Err(stop) if !source.is_blank() => return InputError::of_syntax(source, &stop),
        _ => InputError::new("this is not a stored map: it has no `format` field"),
    };
    error.within(&source.name)
}
