//! What the page keeps of a sweep's rows.

use super::bins::Bins;
use crate::{Metric, Row, Sweep};

/// The maps on the contact sheet.
const MOST_PICTURES: usize = 24;

/// Gathers the rows of a sweep for one HTML page: failures by cause, a contact sheet, a plot of two
/// metrics and a histogram of each. The page has no script and loads nothing. Neither it nor the
/// memory taken grows with the number of seeds.
///
/// ```
/// use dg_kit::{FieldError, HtmlReport, Preset, Seeds, Sweep};
///
/// let spec = Preset::named("dungeon")?.spec();
/// let sweep = Sweep::new(&spec, Seeds::new(0..10), &spec.metrics(), &[]);
/// let mut html = HtmlReport::new(&sweep, None);
/// let report = sweep.run(|| (), |row| Ok::<_, FieldError>(html.add(row)))?;
/// assert!(html.page("Crypt", &report).contains("<h1>Crypt</h1>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct HtmlReport<'a> {
    pub(super) sweep: &'a Sweep<'a>,
    pub(super) histograms: Vec<Bins<1>>,
    /// The columns of the plotted metrics, across and up.
    pub(super) plotted: Option<[usize; 2]>,
    pub(super) plot: Bins<2>,
    pub(super) pictured: Vec<Row>,
}

impl<'a> HtmlReport<'a> {
    /// `plot` is two of the sweep's metrics, across and up. Without it, its first two are plotted.
    pub fn new(sweep: &'a Sweep<'a>, plot: Option<[Metric; 2]>) -> Self {
        let plot = plot.or(sweep.metrics.first_chunk().copied());
        HtmlReport {
            sweep,
            histograms: vec![Bins::default(); sweep.metrics.len()],
            plotted: plot.and_then(|[x, y]| Some([sweep.column(x)?, sweep.column(y)?])),
            plot: Bins::default(),
            pictured: Vec::new(),
        }
    }

    /// Counts one of the sweep's rows.
    pub fn add(&mut self, row: &Row) {
        for floor in &row.floors {
            let value = |column: usize| floor.get(column).copied()?.filter(|v| v.is_finite());
            for (column, histogram) in self.histograms.iter_mut().enumerate() {
                if let Some(value) = value(column) {
                    histogram.add([value], row.seed, row.matches);
                }
            }
            if let Some([Some(x), Some(y)]) = self.plotted.map(|columns| columns.map(value)) {
                self.plot.add([x, y], row.seed, row.matches);
            }
        }
        if row.matches && self.pictured.len() < MOST_PICTURES {
            self.pictured.push(row.clone());
        }
    }
}
