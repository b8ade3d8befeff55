//! Reads a drawn graph from, and writes it in, Graphviz's DOT language.
//!
//! ```text
//! text ─ tokens ─ statements ─▶ Drawing ─ graph ─▶ GraphSpec
//! ```
//!
//! The parser is dg's own because errors must name a line, and because the crates that were tried
//! refuse everyday DOT, such as `a -> {b c}` and names that are not ASCII.

mod attributes;
mod ends;
mod graph;
mod mistake;
mod placed;
mod statements;
mod tokens;
mod values;

use std::collections::BTreeMap;

use dg_gen::spec::GraphSpec;

use crate::InputError;
use crate::input::Path;
use mistake::{Mistake, Span};
pub use placed::PlacedGraph;

/// A DOT file, and where in it each part of its graph was drawn.
#[derive(Clone, Debug)]
pub(crate) struct DotFile {
    name: String,
    text: String,
    /// By paths below the graph, such as `links[2]` and `links[2].requires`.
    places: BTreeMap<String, Span>,
}

impl DotFile {
    pub(crate) fn read(name: &str, text: &str) -> Result<(GraphSpec, DotFile), InputError> {
        let text = tokens::without_mark(text);
        let (graph, places) = statements::parse(text)
            .and_then(graph::of)
            .map_err(|Mistake { error, span }| error.at_text(name, text, span))?;
        Ok((graph, DotFile { name: name.into(), text: text.into(), places }))
    }

    /// Shows an error at what drew the field at `path`, or else the nearest group round it.
    pub(crate) fn locate(&self, error: InputError, path: &Path) -> InputError {
        let place = |depth| self.places.get(&Path(path.0[..depth].to_vec()).to_string());
        match (1..=path.0.len()).rev().find_map(place) {
            Some(span) => error.at_text(&self.name, &self.text, span.clone()),
            None => error.within(&self.name),
        }
    }
}

/// Whether a text begins as only DOT does.
pub(crate) fn is_dot(text: &str) -> bool {
    let mut tokens = tokens::Tokens::new(tokens::without_mark(text));
    let mut next = || tokens.next().ok().map(|token| token.kind);
    matches!(next(), Some(tokens::Kind::Keyword("strict" | "graph" | "digraph")))
        && next().is_some_and(|kind| kind != tokens::Kind::Sign(":"))
}
