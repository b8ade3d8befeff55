//! The files that a sweep writes.

use std::io::Write;
use std::path::Path;

use dg_core::text::printable;
use dg_kit::{HtmlReport, Metric, Report, Row, Sweep};

use crate::error::{Error, Result};
use crate::files::Pending;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Csv,
    Html,
}

impl Format {
    pub(super) fn of(path: &Path) -> Result<Format> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("csv") => Ok(Format::Csv),
            Some("html" | "htm") => Ok(Format::Html),
            _ => Err(Error::Usage(format!(
                "-o {}: a sweep writes .csv and .html files, and --json prints JSON",
                path.display()
            ))),
        }
    }
}

pub(super) enum Output<'a> {
    Csv(Box<csv::Writer<Pending>>, &'a Sweep<'a>),
    Html(Pending, Box<HtmlReport<'a>>),
}

impl<'a> Output<'a> {
    pub(super) fn open(
        format: Format,
        file: Pending,
        sweep: &'a Sweep<'a>,
        plot: Option<[Metric; 2]>,
    ) -> Result<Self> {
        Ok(match format {
            Format::Html => Output::Html(file, Box::new(HtmlReport::new(sweep, plot))),
            Format::Csv => {
                let mut csv = csv::Writer::from_writer(file);
                csv.write_record(columns(sweep)).map_err(|error| csv.get_ref().error(error))?;
                Output::Csv(Box::new(csv), sweep)
            }
        })
    }

    pub(super) fn add(&mut self, row: &Row) -> Result<()> {
        match self {
            Output::Html(_, html) => html.add(row),
            Output::Csv(csv, sweep) => {
                csv.write_record(cells(sweep, row)).map_err(|error| csv.get_ref().error(error))?
            }
        }
        Ok(())
    }

    pub(super) fn finish(self, title: &str, report: &Report) -> Result<()> {
        match self {
            Output::Html(mut file, html) => {
                let page = html.page(title, report);
                file.write_all(page.as_bytes()).map_err(|error| file.error(error))?;
                file.finish()
            }
            Output::Csv(mut csv, _) => {
                csv.flush().map_err(|error| csv.get_ref().error(error))?;
                csv.into_inner().expect("it has just been flushed").finish()
            }
        }
    }
}

/// They depend on no seed, so the files of separate ranges can be joined.
fn columns(sweep: &Sweep) -> Vec<&'static str> {
    let mut columns = vec!["seed", "valid"];
    if !sweep.conditions().is_empty() {
        columns.push("match");
    }
    columns.extend(sweep.metrics().iter().map(|metric| metric.name));
    columns.extend(["cause", "error"]);
    columns
}

fn cells(sweep: &Sweep, row: &Row) -> Vec<String> {
    let flag = |is_set: bool| u8::from(is_set).to_string();
    let values = |column: usize| {
        let values = row.floors.iter().map(|floor| floor[column]);
        if values.clone().all(|value| value.is_none()) {
            return String::new();
        }
        // Not `-`, with which a spreadsheet would begin a formula.
        let slots = values.map(|value| value.map_or("none".into(), |value| value.to_string()));
        slots.collect::<Vec<_>>().join(" ")
    };
    let mut cells = vec![row.seed.to_string(), flag(row.failure.is_none())];
    cells.extend((!sweep.conditions().is_empty()).then(|| flag(row.matches)));
    cells.extend((0..sweep.metrics().len()).map(values));
    let failure =
        row.failure.as_ref().map(|failure| [failure.cause.into(), printable(&failure.error)]);
    cells.extend(failure.unwrap_or_default());
    cells
}
