//! The last line of a DOT file: a checksum, which tells dg's own export from an edited one.

const SIGN: &str = "// dg replaces this file only while it has the checksum ";

pub(crate) fn signed(text: &str) -> String {
    format!("{text}{SIGN}{:08x}.\n", crc32fast::hash(text.as_bytes()))
}

/// Whether the text is just as dg wrote it.
pub fn is_unedited(text: &str) -> bool {
    text.rsplit_once(SIGN).is_some_and(|(graph, _)| signed(graph) == text)
}
