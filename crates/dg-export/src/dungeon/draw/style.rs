//! What a theme consists of.

use super::view::{Detail, View};
use crate::picture::legend::Key;
use crate::picture::mark::Mark;
use crate::picture::page::Stationery;

type Layer = fn(&View) -> Vec<Mark>;

pub(super) struct Style {
    pub(super) stationery: Stationery,
    /// From the bottom up, each with the least detail at which it is drawn.
    pub(super) layers: &'static [(Detail, Layer)],
    pub(super) legend: fn(&[View]) -> Vec<Key>,
}

impl Style {
    pub(super) fn draw(&self, view: &View) -> Vec<Mark> {
        let layers = self.layers.iter().filter(|(least, _)| view.detail >= *least);
        layers.flat_map(|(_, layer)| layer(view)).collect()
    }
}
