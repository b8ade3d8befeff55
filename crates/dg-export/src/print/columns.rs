//! Sets a room key in columns.

use dg_geom::{Bounds, DVec2};

use super::paper::INK;
use super::typeface::Typeface;
use crate::picture::font;
use crate::picture::mark::Label;
use crate::room_key::Entry;

pub(super) const GUTTER: f64 = 12.0;
/// These are shares of the type's size.
const LEADING: f64 = 1.17;
const BETWEEN_ENTRIES: f64 = 0.45;
const HANGING: f64 = 0.9;

/// Pieces of text, each with its distance from the column's left edge.
type Line = Vec<(f64, Typeface, String)>;

/// A key that has been broken into lines.
pub(super) struct Galley {
    size: f64,
    entries: Vec<Vec<Line>>,
}

/// How far a galley has been poured.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    entry: usize,
    line: usize,
}

impl Galley {
    pub(super) fn set(entries: &[Entry], size: f64, width: f64) -> Galley {
        let digits = entries.last().map_or(0, |entry| entry.number.to_string().len());
        let indent = (0.6 * digits as f64 + 0.5) * size;
        let set = |entry: &Entry| {
            let paragraph = |parts: &[(Typeface, &str)], hanging| {
                lines(parts, size, [indent, indent + hanging * size], width)
            };
            let (heading, facts) = (format!("{}.", entry.heading), entry.sentences());
            let mut lines =
                paragraph(&[(Typeface::Labels, &heading), (Typeface::Prose, &facts)], 0.0);
            lines[0].insert(0, (0.0, Typeface::Labels, format!("{} ", entry.number)));
            for (position, note) in entry.note_lines().into_iter().enumerate() {
                let lead = if position == 0 { "Note:" } else { "" };
                lines.extend(paragraph(&[(Typeface::Labels, lead), (Typeface::Prose, note)], 0.0));
            }
            for way in &entry.ways {
                lines.extend(paragraph(&[(Typeface::Prose, &format!("{way}."))], HANGING));
            }
            lines
        };
        Galley { size, entries: entries.iter().map(set).collect() }
    }

    /// That of one column that holds it all.
    pub(super) fn height(&self) -> f64 {
        let lines: usize = self.entries.iter().map(Vec::len).sum();
        (lines as f64 * LEADING + self.entries.len() as f64 * BETWEEN_ENTRIES) * self.size
    }

    pub(super) fn is_done(&self, progress: Progress) -> bool {
        progress.entry == self.entries.len()
    }

    pub(super) fn fits(&self, columns: &[Bounds]) -> bool {
        let mut progress = Progress::default();
        self.pour(columns, &mut progress, |_, _| {});
        self.is_done(progress)
    }

    /// As much more as the columns hold.
    pub(super) fn runs(
        &self,
        columns: &[Bounds],
        progress: &mut Progress,
    ) -> Vec<(Typeface, Label)> {
        let mut runs = Vec::new();
        self.pour(columns, progress, |line, start| {
            runs.extend(line.iter().map(|(x, typeface, text)| {
                let at = start + DVec2::X * x;
                (*typeface, Label { text: text.clone(), at, size: self.size, color: INK })
            }));
        });
        runs
    }

    /// An entry is parted only if no column could hold it.
    fn pour(
        &self,
        columns: &[Bounds],
        progress: &mut Progress,
        mut place: impl FnMut(&Line, DVec2),
    ) {
        let leading = LEADING * self.size;
        for column in columns {
            let mut y = column.min.y;
            while let Some(entry) = self.entries.get(progress.entry) {
                let rest = &entry[progress.line..];
                let room = ((column.max.y - y) / leading) as usize;
                if rest.len() > room && rest.len() as f64 * leading <= column.size().y {
                    break;
                }
                for line in rest.iter().take(room) {
                    place(line, DVec2::new(column.min.x, y + 0.85 * self.size));
                    y += leading;
                }
                if rest.len() > room {
                    progress.line += room;
                    break;
                }
                *progress = Progress { entry: progress.entry + 1, line: 0 };
                y += BETWEEN_ENTRIES * self.size;
            }
        }
    }
}

/// The width of each of that many columns.
pub(super) fn width(whole: f64, count: usize) -> f64 {
    (whole + GUTTER) / count as f64 - GUTTER
}

pub(super) fn across(area: Bounds, count: usize) -> Vec<Bounds> {
    let size = area.size().with_x(width(area.size().x, count));
    let corner = |column: usize| area.min + DVec2::X * column as f64 * (size.x + GUTTER);
    (0..count).map(|column| Bounds::of([corner(column), corner(column) + size])).collect()
}

/// Breaks between words, and within one that is longer than a line. There is at least one line.
/// `indents` are those of the first and of the others.
fn lines(parts: &[(Typeface, &str)], size: f64, indents: [f64; 2], width: f64) -> Vec<Line> {
    let (mut lines, mut line, mut x) = (Vec::new(), Line::new(), indents[0]);
    for &(typeface, text) in parts {
        let advance = |c| typeface.advance(c) * size;
        for word in text.split_whitespace().map(font::lettered) {
            let mut needed: f64 = word.chars().map(advance).sum();
            for c in word.chars().chain([' ']) {
                needed = needed.max(if c == ' ' { 0.0 } else { advance(c) });
                if needed > 0.0 && x + needed > width && !line.is_empty() {
                    lines.push(std::mem::take(&mut line));
                    x = indents[1];
                }
                match line.last_mut() {
                    Some((_, last, run)) if *last == typeface => run.push(c),
                    _ => line.push((x, typeface, c.into())),
                }
                x += advance(c);
                needed = 0.0;
            }
        }
    }
    lines.push(line);
    lines
}

#[test]
fn no_line_is_wider_than_its_column_and_no_letter_is_lost() {
    let text = format!("a few words, then {} and more", "w".repeat(90));
    let lines = lines(&[(Typeface::Prose, &text)], 10.0, [5.0, 15.0], 100.0);
    let runs = || lines.iter().flatten();
    for (x, typeface, run) in runs() {
        assert!(
            x + run.trim_end().chars().map(|c| typeface.advance(c) * 10.0).sum::<f64>() <= 100.0
        );
    }
    assert_eq!(runs().map(|run| run.2.as_str()).collect::<String>().trim_end(), text);
}
