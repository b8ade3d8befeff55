//! Tells a caller's watcher how far the search has come.

use dg_core::Progress;
use dg_core::watch::Watch;

/// A few milliseconds of work.
const STEPS_A_REPORT: u64 = 1 << 15;

/// Once it is cancelled, every propagation ends in a clash that means nothing.
pub(crate) struct Watcher<'a> {
    watch: Watch<'a>,
    /// The step from which the next report is due.
    pub(super) due: u64,
    pub(crate) is_cancelled: bool,
}

impl<'a> Watcher<'a> {
    pub(crate) fn new(watch: Watch<'a>) -> Watcher<'a> {
        Watcher { watch, due: 0, is_cancelled: false }
    }

    /// Returns whether to go on.
    #[cold]
    pub(super) fn report(&mut self, steps: u64, decided: usize, places: usize) -> bool {
        let progress = Progress::new("cells", decided as u64, places as u64);
        self.is_cancelled = self.is_cancelled || self.watch.report(progress).is_err();
        if !self.is_cancelled {
            self.due = steps + STEPS_A_REPORT;
        }
        !self.is_cancelled
    }
}
