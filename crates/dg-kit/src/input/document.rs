//! The document of one kind of stored map.

use serde::de::DeserializeOwned;

use super::{InputError, Path, Source, Stop};

pub(crate) fn parse<T: DeserializeOwned>(source: &Source) -> Result<T, InputError> {
    source.parse().map_err(|stop| explained(source, stop))
}

fn explained(source: &Source, mut stop: Stop) -> InputError {
    // Indices are checked once all is read, by errors that begin with the field's path.
    let named = stop.reason.split_once(" is ").and_then(|(path, _)| Path::parse(path));
    if let Some(path) = named
        && let Some(entry) = source.entry(&path)
    {
        return InputError::new(stop.reason).in_field(path).at(source, entry.value);
    }
    let near = source.path_at(&stop);
    if !near.0.is_empty() && !stop.is_past_the_end() {
        stop.reason = format!("{}, near {near}", stop.reason);
    }
    InputError::of_syntax(source, &stop)
}
