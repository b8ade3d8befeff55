//! Shows on a terminal that long work is going on. Short work shows nothing.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const QUIET_FOR: Duration = Duration::from_secs(1);
const REDRAWN_AFTER: Duration = Duration::from_millis(100);

/// A line on standard error, which vanishes when it is dropped.
pub(crate) struct ProgressLine {
    bar: ProgressBar,
    /// The thread that draws it, which ends with the channel.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl ProgressLine {
    pub(crate) fn of_seeds(seeds: &dg_kit::Seeds) -> ProgressLine {
        let template = "{wide_bar} {human_pos}/{human_len} seeds in {elapsed}, {eta} left";
        ProgressLine::start(template, Some(seeds.range.end - seeds.range.start))
    }

    /// For one piece of work, such as `measuring`.
    pub(crate) fn of(work: &'static str) -> ProgressLine {
        let line = ProgressLine::start("{spinner} {elapsed} {wide_msg}", None);
        line.turn_to(work);
        line
    }

    fn start(template: &str, length: Option<u64>) -> ProgressLine {
        let style = ProgressStyle::with_template(template).expect("the template is well formed");
        let bar =
            ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden()).with_style(style);
        let painter = if io::stderr().is_terminal() { paint(bar.clone()) } else { None };
        ProgressLine { bar, painter }
    }

    pub(crate) fn turn_to(&self, work: &'static str) {
        self.bar.set_message(work);
    }

    /// A generator's watcher.
    pub(crate) fn watch(&self, progress: dg_core::Progress) -> ControlFlow<()> {
        if self.painter.is_some() {
            self.bar.set_message(format!("generating: {progress}"));
        }
        ControlFlow::Continue(())
    }

    pub(crate) fn count_seed(&self) {
        self.bar.inc(1);
    }

    /// Takes the line away while something is printed.
    pub(crate) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

fn paint(bar: ProgressBar) -> Option<(Sender<()>, JoinHandle<()>)> {
    let (sender, end) = mpsc::channel();
    let painter = thread::Builder::new().spawn(move || {
        let goes_on = |time| end.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
        if goes_on(QUIET_FOR) {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.tick();
            while goes_on(REDRAWN_AFTER) {
                bar.tick();
            }
        }
    });
    Some((sender, painter.ok()?))
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if let Some((sender, painter)) = self.painter.take() {
            drop(sender);
            let _ = painter.join();
        }
        self.bar.finish_and_clear();
    }
}

/// Does `work` with a line that names it.
pub(crate) fn during<T>(name: &'static str, work: impl FnOnce() -> T) -> T {
    let _line = ProgressLine::of(name);
    work()
}
