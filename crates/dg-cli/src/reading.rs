//! Bytes and text from a file or from standard input, whole or not at all.

use std::io;
use std::path::Path;

use dg_core::text::printable;
use dg_kit::disk::whole;
pub(crate) use dg_kit::disk::{
    MOST_MAP_MIB, MOST_SPEC_MIB, bytes, decoded, has_graphviz_name, syntax_of,
};

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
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
