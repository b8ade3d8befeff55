//! Results go to standard output, and messages to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;

use crate::error::{Error, Result};

/// The width of a drawing that goes to a pipe or a file.
const PIPED_COLUMNS: usize = 100;

/// Writes a result. A closed pipe is no error: the reader has what it wanted, and the exit status
/// still tells how the work went.
pub(crate) fn print(result: impl AsRef<[u8]>) -> Result<()> {
    let mut out = io::stdout().lock();
    printed(out.write_all(result.as_ref()).and_then(|()| out.flush()))
}

/// Like [`print()`], for a result that may be too long to hold.
pub(crate) fn stream(result: impl Display) -> Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    printed(write!(out, "{result}").and_then(|()| out.flush()))
}

fn printed(outcome: io::Result<()>) -> Result<()> {
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::Write("standard output".into(), error))
        }
        _ => Ok(()),
    }
}

pub(crate) fn print_json(result: &Value) -> Result<()> {
    print(format!("{result:#}\n"))
}

pub(crate) fn note(message: impl Display) {
    // There is nowhere left to report a failure to report.
    let _ = writeln!(io::stderr(), "{message}");
}

pub(crate) fn columns() -> usize {
    console::Term::stdout().size_checked().map_or(PIPED_COLUMNS, |(_, columns)| columns.into())
}

/// A bar on standard error, if that is a terminal. It vanishes when it is dropped.
pub(crate) fn progress(seeds: &dg_kit::Seeds) -> ProgressBar {
    let template = "{wide_bar} {human_pos}/{human_len} seeds, {eta} left";
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    ProgressBar::new(seeds.range.end - seeds.range.start).with_style(style)
}

/// Lines up cells in columns: the first and last as text, the ones between as numbers.
pub(crate) fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, cell)| match width(column).unwrap_or(0) {
            width if column == 0 || column + 1 == row.len() => format!("{cell:<width$}"),
            width => format!("{cell:>width$}"),
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// A metric's value for programs: in full, and a whole number without a fraction.
pub(crate) fn json_number(value: Option<f64>) -> Value {
    match value {
        Some(value) if value as i64 as f64 == value => (value as i64).into(),
        other => other.into(),
    }
}
