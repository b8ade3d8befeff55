//! Tells a watcher how a long loop is getting on, too seldom to slow it.

use dg_core::Progress;
use dg_core::watch::{Cancelled, Watch};

/// The rounds of a loop between two reports.
const ROUNDS_A_REPORT: u32 = 1 << 14;

pub(crate) struct Meter<'a, 'b> {
    watch: &'a mut Watch<'b>,
    unit: &'static str,
    most: u64,
    rounds_left: u32,
}

impl<'a, 'b> Meter<'a, 'b> {
    pub(crate) fn new(watch: &'a mut Watch<'b>, unit: &'static str, most: u64) -> Self {
        Meter { watch, unit, most, rounds_left: ROUNDS_A_REPORT }
    }

    /// To be called in each round.
    #[inline]
    pub(crate) fn reach(&mut self, done: u64) -> Result<(), Cancelled> {
        self.rounds_left -= 1;
        if self.rounds_left == 0 { self.report(done) } else { Ok(()) }
    }

    #[cold]
    fn report(&mut self, done: u64) -> Result<(), Cancelled> {
        self.rounds_left = ROUNDS_A_REPORT;
        self.watch.report(Progress::new(self.unit, done.min(self.most), self.most))
    }
}
