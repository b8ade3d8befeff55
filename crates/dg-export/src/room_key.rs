//! What a game master needs to know of each numbered room, and its form in Markdown.

use dg_geom::DVec2;

use crate::words::printable;
use crate::{Scale, checksum};

/// A way out that leads to more rooms names only the nearest.
pub(crate) const MOST_NAMED: usize = 12;
/// How many an export gives for each room.
pub(crate) const SPAWN_POINTS: usize = 8;

/// Its texts are the user's own in part, and lack their full stops.
pub(crate) struct Entry {
    pub(crate) number: usize,
    pub(crate) heading: String,
    pub(crate) facts: Vec<String>,
    pub(crate) note: Option<String>,
    pub(crate) ways: Vec<String>,
}

impl Entry {
    pub(crate) fn sentences(&self) -> String {
        let sentences = self.facts.iter().map(|fact| format!("{}.", fact.trim_end_matches('.')));
        sentences.collect::<Vec<_>>().join(" ")
    }

    /// Less the empty ones.
    pub(crate) fn note_lines(&self) -> Vec<&str> {
        self.note.iter().flat_map(|note| note.lines()).filter(|it| !it.trim().is_empty()).collect()
    }
}

/// To a tenth of a square.
fn rounded(squares: f64) -> f64 {
    (squares * 10.0).round() / 10.0
}

pub(crate) fn length(squares: f64, scale: Option<&Scale>) -> String {
    let squares = rounded(squares);
    scale.map_or_else(|| format!("{squares} squares"), |scale| scale.length(squares))
}

/// West to east, by north to south.
pub(crate) fn size(squares: DVec2, scale: Option<&Scale>) -> String {
    let across = rounded(squares.x);
    let across = scale.map_or_else(|| across.to_string(), |scale| scale.number(across));
    format!("{across} × {}", length(squares.y, scale))
}

/// Each floor has a title and its entries.
pub(crate) fn markdown(floors: &[(String, Vec<Entry>)], scale: Option<&Scale>) -> String {
    let mut blocks = Vec::new();
    for (title, entries) in floors {
        blocks.extend((!title.is_empty()).then(|| format!("# {}", literal(title))));
        let scale = scale.map(|scale| format!(" A square is {}.", literal(&scale.to_string())));
        let scale = scale.unwrap_or_default();
        blocks.push(format!("North is up, and sizes are from west to east first.{scale}"));
        for entry in entries {
            blocks.push(format!("## {} {}", entry.number, literal(&entry.heading)));
            blocks.push(literal(&entry.sentences()));
            let note: Vec<_> = entry.note_lines().into_iter().map(literal).collect();
            blocks.extend((!note.is_empty()).then(|| format!("Note: {}", note.join("<br>"))));
            let ways: Vec<_> =
                entry.ways.iter().map(|way| format!("- {}.", literal(way))).collect();
            blocks.extend((!ways.is_empty()).then(|| ways.join("\n")));
        }
    }
    checksum::MARKDOWN.signed(&(blocks.join("\n\n") + "\n\n"))
}

/// On one line, with nothing that Markdown would take for markup inside a line.
fn literal(text: &str) -> String {
    let line = printable(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    let chars: Vec<char> = [' '].into_iter().chain(line.chars()).chain([' ']).collect();
    let mut escaped = String::new();
    for &[before, c, after] in chars.array_windows() {
        let is_markup = match c {
            '\\' | '`' | '*' | '<' | '#' | '~' | '$' => true,
            '_' => !(before.is_alphanumeric() && after.is_alphanumeric()),
            '&' => after != ' ',
            '(' => before == ']',
            '[' => after == '[',
            _ => false,
        };
        escaped.extend(is_markup.then_some('\\').into_iter().chain([c]));
    }
    escaped
}

#[test]
fn markup_in_a_name_stays_text() {
    assert_eq!(literal("red key [A] & boss_spawn"), "red key [A] & boss_spawn");
    assert_eq!(
        literal("<b>*x*</b>\r\n## 9 [a](b) _c_ &amp;"),
        r"\<b>\*x\*\</b> \#\# 9 [a]\(b) \_c\_ \&amp;"
    );
}
