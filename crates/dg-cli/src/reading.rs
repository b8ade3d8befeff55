//! Bytes and text from a file or from standard input, whole or not at all.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use dg_core::text::printable;
use dg_kit::{Format, Syntax};

pub(crate) const MOST_SPEC_MIB: u64 = 16;
pub(crate) const MOST_MAP_MIB: u64 = 1024;

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

pub(crate) fn has_graphviz_name(path: &Path) -> bool {
    let is_named = |ours| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ours));
    Format::Graphviz.extensions().iter().any(is_named)
}

/// What messages call it.
pub(crate) fn name(path: &Path) -> String {
    if is_standard_input(path) {
        "standard input".into()
    } else {
        printable(&path.to_string_lossy())
    }
}

/// UTF-8, or UTF-16 after a byte order mark.
pub(crate) fn text(path: &Path, most_mib: u64) -> io::Result<String> {
    let bytes = if is_standard_input(path) {
        whole(io::stdin().lock(), most_mib)?
    } else {
        bytes(path, most_mib)?
    };
    decoded(&bytes)
}

pub(crate) fn decoded(bytes: &[u8]) -> io::Result<String> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (_, encoding, true) => {
            Err(io::Error::other(format!("it is not {} text: save it as UTF-8", encoding.name())))
        }
    }
}

/// For a spec or a stored map that has no extension to go by.
pub(crate) fn syntax_of(text: &str) -> Syntax {
    if text.trim_start().starts_with('{') { Syntax::Json } else { Syntax::Ron }
}

pub(crate) fn bytes(path: &Path, most_mib: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > most_mib << 20 {
        return Err(too_large(most_mib));
    }
    whole(file, most_mib)
}

/// A pipe has no size to ask for, so it is read one byte past the limit.
fn whole(input: impl Read, most_mib: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let most = most_mib << 20;
    if input.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(too_large(most_mib));
    }
    Ok(bytes)
}

fn too_large(most_mib: u64) -> io::Error {
    io::Error::other(format!("it is larger than the limit of {most_mib} MiB"))
}
