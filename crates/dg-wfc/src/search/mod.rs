//! The search. Its sets of patterns are arrays, so it is compiled for each of a few sizes.

mod agenda;
mod approach;
mod backtracker;
mod connection;
mod givens;
mod ground;
mod quota;
mod restarts;
mod set;
mod support;
mod watcher;
mod wave;

use dg_core::Stream;

use crate::frame::Frame;
use crate::{GenerateError, Rules};
use restarts::Restarts;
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

pub(crate) fn new<'a>(
    rules: &'a Rules,
    frame: Frame,
    stream: Stream,
) -> Box<dyn Search + Send + 'a> {
    match rules.patterns.words() {
        1 => Box::new(Restarts::<1>::new(rules, frame, stream)),
        2 => Box::new(Restarts::<2>::new(rules, frame, stream)),
        3..=4 => Box::new(Restarts::<4>::new(rules, frame, stream)),
        5..=8 => Box::new(Restarts::<8>::new(rules, frame, stream)),
        9..=16 => Box::new(Restarts::<16>::new(rules, frame, stream)),
        17..=32 => Box::new(Restarts::<32>::new(rules, frame, stream)),
        _ => Box::new(Restarts::<64>::new(rules, frame, stream)),
    }
}
