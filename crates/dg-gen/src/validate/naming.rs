//! Puts a designer's names into messages.

use std::fmt::Write;

use super::{Fault, Rule};
use crate::Dungeon;

/// The fault's message, with a name after the number of each node and item of a drawn graph. Every
/// message has such a number after the word for its kind, or as the second of `nodes 1 and 2`.
pub(super) fn message(dungeon: &Dungeon, fault: &Fault) -> String {
    let plain = fault.to_string();
    // These quote names themselves, and a name may look like anything.
    if fault.rule() == Rule::G4 {
        return plain;
    }
    let words: Vec<_> = plain.split(' ').collect();
    let mut named = String::new();
    for (position, word) in words.iter().enumerate() {
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = &word[..word.len() - rest.len()];
        let kind = match words[..position] {
            [.., kind @ ("nodes" | "items"), _, "and"] | [.., kind] => kind,
            [] => "",
        };
        named.extend([if position > 0 { " " } else { "" }, number]);
        if let Some(name) = number.parse().ok().and_then(|at| name_of(dungeon, kind, at)) {
            write!(named, " {name:?}").expect("a String takes any text");
        }
        named.push_str(rest);
    }
    named
}

fn name_of<'a>(dungeon: &'a Dungeon, kind: &str, number: usize) -> Option<&'a str> {
    match kind {
        "node" | "nodes" | "junction" => dungeon.nodes.get(number)?.name.as_deref(),
        "item" | "items" => {
            let item = dungeon.items.get(number)?;
            dungeon.nodes[item.node.index()].name.as_ref().map(|_| item.name.as_str())
        }
        _ => None,
    }
}
