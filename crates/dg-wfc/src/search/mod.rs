//! The search. Its sets of patterns are arrays, so it is compiled for each of a few sizes.

mod agenda;
mod approach;
mod backtracker;
mod connection;
mod givens;
mod least_floor;
mod restarts;
mod set;
mod sizes;
mod support;
mod walkability;
mod watcher;
mod wave;

use crate::GenerateError;
pub(crate) use sizes::new;
pub(crate) use watcher::Watcher;

/// A cell of the map or its margin, and its tile.
pub(crate) type Fixed = (isize, isize, u16);

/// A search, whatever the size of its sets.
pub(crate) trait Search {
    /// Forgets everything, and draws what follows from the rules alone.
    /// Returns whether any map is left.
    fn begin(&mut self, watcher: &mut Watcher<'_>) -> bool;

    /// Fixes cells to tiles for good, and draws what follows.
    /// Returns whether any map is left.
    fn fix(&mut self, cells: &[Fixed], watcher: &mut Watcher<'_>) -> bool;

    /// Makes up to `decisions` decisions, and returns whether the map is finished.
    fn run(&mut self, decisions: usize, watcher: &mut Watcher<'_>) -> Result<bool, GenerateError>;

    /// The patterns that a place may still hold.
    fn choices(&self, place: usize) -> Vec<usize>;

    /// The first choice of each place.
    fn patterns(&self) -> Vec<u16>;
}
