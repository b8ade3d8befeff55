//! Results go to standard output, and messages to standard error.

use std::fmt::{self, Display};
use std::io::{self, Write};

use dg_core::text::printable;
use serde_json::Value;

use crate::error::{Error, Result, Status};

/// The width of a drawing that goes to a pipe or a file.
const PIPED_COLUMNS: usize = 100;

/// Writes a result. A closed pipe is no error: the reader has what it wanted, and the exit status
/// still tells how the work went.
pub(crate) fn print(result: impl AsRef<[u8]>) -> Result<()> {
    let mut out = io::stdout().lock();
    printed(out.write_all(result.as_ref()).and_then(|()| out.flush()))
}

/// Like [`print()`], for lines that people read, which may be too many to hold. Every control
/// character but the line break is written as an escape.
pub(crate) fn print_lines(result: impl Display) -> Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    printed(write!(out, "{}", Escaped(result)).and_then(|()| out.flush()))
}

struct Escaped<T>(T);

impl<T: Display> Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::write(&mut Escaped(f), format_args!("{}", self.0))
    }
}

impl fmt::Write for Escaped<&mut fmt::Formatter<'_>> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let lines: Vec<String> = text.split('\n').map(printable).collect();
        self.0.write_str(&lines.join("\n"))
    }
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
    // JSON lets the control characters from DEL up stand in a string, where a terminal obeys them.
    let mut text = String::new();
    for c in format!("{result:#}\n").chars() {
        match c {
            '\u{7f}'..='\u{9f}' => text += &format!("\\u{:04x}", u32::from(c)),
            _ => text.push(c),
        }
    }
    print(text)
}

/// One line, in which every control character is written as an escape.
pub(crate) fn note(message: impl Display) {
    tell(&printable(&message.to_string()));
}

/// Tells the user, and gives the status that the error calls for.
pub(crate) fn report(error: &Error) -> Status {
    let label = console::style("error:").for_stderr().red().bold();
    match error {
        // It alone has several lines, and has escaped the user's line breaks itself.
        Error::Input(error) => tell(&format!("{label} {}", Escaped(error))),
        _ => tell(&format!("{label} {}", printable(&error.to_string()))),
    }
    error.status()
}

fn tell(message: &str) {
    // There is nowhere left to report a failure to report.
    let _ = writeln!(io::stderr(), "{message}");
}

pub(crate) fn columns() -> usize {
    console::Term::stdout().size_checked().map_or(PIPED_COLUMNS, |(_, columns)| columns.into())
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
