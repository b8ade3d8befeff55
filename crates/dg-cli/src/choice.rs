//! An argument that is one of a few names.

use clap::builder::{PossibleValuesParser, TypedValueParser};

pub(crate) fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |text| {
        all.iter().copied().find(|&one| name(one).eq_ignore_ascii_case(&text)).ok_or("unknown")
    })
}
