//! Drawing in half blocks: a character is two square dots, one above the other.

use unicode_width::UnicodeWidthStr;

const RESET: &str = "\x1b[0m";

/// A colour of the 256 that terminals share. These show on both light and dark ones.
pub(crate) type Shade = u8;
pub(crate) const CORRIDOR: Shade = 242;
pub(crate) const MAIN_PATH: Shade = 179;
pub(crate) const PLAIN: Shade = 249;
pub(crate) const START: Shade = 114;
pub(crate) const EXIT: Shade = 75;
pub(crate) const BOSS: Shade = 167;
const LETTERS: Shade = 16;

/// The colours of a character and of its background.
pub(crate) type Style = (Option<Shade>, Option<Shade>);

pub(crate) fn cell(
    upper: Option<Shade>,
    lower: Option<Shade>,
    letter: Option<(char, Shade)>,
    color: bool,
) -> (char, Style) {
    let (symbol, style) = match (letter, upper, lower) {
        (Some((letter, shade)), ..) => (letter, (Some(LETTERS), Some(shade))),
        (_, None, None) => (' ', (None, None)),
        (_, Some(_), None) => ('▀', (upper, None)),
        (_, None, Some(_)) => ('▄', (lower, None)),
        _ if color && upper != lower => ('▀', (upper, lower)),
        // The background fills the gap that some terminals leave between lines.
        _ => ('█', (upper, upper)),
    };
    (symbol, if color { style } else { (None, None) })
}

fn styled(text: &str, style: Style) -> String {
    match style {
        (Some(front), Some(back)) => format!("\x1b[38;5;{front};48;5;{back}m{text}{RESET}"),
        (Some(front), None) => format!("\x1b[38;5;{front}m{text}{RESET}"),
        (None, _) => text.to_owned(),
    }
}

pub(crate) fn line(cells: impl Iterator<Item = (char, Style)>) -> String {
    let mut line = String::new();
    for run in cells.collect::<Vec<_>>().chunk_by(|a, b| a.1 == b.1) {
        line += &styled(&run.iter().map(|cell| cell.0).collect::<String>(), run[0].1);
    }
    line.trim_end().to_owned() + "\n"
}

/// As many of the entries as fit on that many lines. One that is too long for any line is cut short.
pub(crate) fn legend(
    entries: &[((char, Style), impl AsRef<str>)],
    columns: usize,
    most_lines: usize,
) -> String {
    let (mut lines, mut used) = (Vec::<String>::new(), columns);
    for ((symbol, style), meaning) in entries {
        let Some(meaning) = shortened(meaning.as_ref(), columns.saturating_sub(2)) else {
            continue;
        };
        let entry = format!("{} {meaning}", styled(&symbol.to_string(), *style));
        let width = 2 + meaning.width();
        match lines.last_mut() {
            Some(line) if used + 2 + width <= columns => {
                *line += &format!("  {entry}");
                used += 2 + width;
            }
            _ => {
                lines.push(entry);
                used = width;
            }
        }
    }
    lines.into_iter().take(most_lines).map(|line| line + "\n").collect()
}

/// `None` if not one character of it fits.
fn shortened(text: &str, columns: usize) -> Option<String> {
    if text.width() <= columns {
        return Some(text.into());
    }
    let starts = text.char_indices().map(|(end, _)| &text[..end]).skip(1);
    starts.take_while(|start| start.width() < columns).last().map(|start| format!("{start}…"))
}
