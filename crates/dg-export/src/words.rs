//! Text for people, in any format.

pub(crate) use dg_core::text::printable;

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
