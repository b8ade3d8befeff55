use super::{DungeonSpec, Layout};

/// A column's radius, as a share of the width of a passage.
const RADIUS: f64 = 0.3;

/// The measures of a floor's columns. Each stands in the middle of a square.
#[derive(Clone, Copy)]
pub(crate) struct Colonnade {
    /// In pixels.
    pub(crate) radius: f64,
    /// The squares between a wall and a column, which keep doors clear.
    pub(crate) aisle: u32,
    /// The squares from one column to the next. It is even, so that a row can be centred.
    pub(crate) step: u32,
}

impl DungeonSpec {
    /// `None` if the floor has no columns.
    pub(crate) fn colonnade(&self) -> Option<Colonnade> {
        let (growth, spacing) = (&self.growth, self.content.props.spacing);
        if self.layout != Layout::Grown || growth.columns == 0.0 {
            return None;
        }
        let passage = f64::from(growth.passage) * growth.square;
        let radius = RADIUS * passage;
        let squares = |pixels: f64| (pixels / growth.square).ceil() as u32;
        Some(Colonnade {
            radius,
            aisle: squares(radius + spacing.max(passage) - growth.square / 2.0),
            step: squares(2.0 * radius + spacing.max(passage)).next_multiple_of(2),
        })
    }
}

impl Colonnade {
    /// The width of the narrowest hall: two aisles, two rows, and a nave that is wider than the
    /// gaps in a row.
    pub(crate) fn least_side(self) -> u32 {
        2 * self.aisle + 2 * self.step + 1
    }
}
