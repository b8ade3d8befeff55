//! Watching long work, and cancelling it.

use std::fmt;
use std::ops::ControlFlow;

/// How far a generator has come. It counts steps and not time, so `done` may start again from 0,
/// and a map may be ready well before `most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is counted, such as `attempts` or `cells`.
    pub unit: &'static str,
    /// How many are done.
    pub done: u64,
    /// How many there can be.
    pub most: u64,
    /// The floor of a campaign that is being made.
    pub floor: Option<usize>,
    /// The stage that is at work, for a generator that has stages.
    pub stage: Option<&'static str>,
    /// True in the one report which tells that a map has just failed its own validation, and is
    /// thrown away for another attempt. That is a fault in dg.
    pub invalid: bool,
}

impl Progress {
    /// `done` of at most `most`, on no particular floor.
    #[doc(hidden)]
    pub fn new(unit: &'static str, done: u64, most: u64) -> Progress {
        Progress { unit, done, most, floor: None, stage: None, invalid: false }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(floor) = self.floor {
            write!(f, "floor {floor}: ")?;
        }
        write!(f, "{} of {} {}", self.done, self.most, self.unit)?;
        self.stage.map_or(Ok(()), |stage| write!(f, ", {stage}"))
    }
}

/// The watcher asked to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Cancelled;

/// A caller's watcher, as the generators pass it round.
#[doc(hidden)]
pub struct Watch<'a>(pub &'a mut dyn FnMut(Progress) -> ControlFlow<()>);

impl Watch<'_> {
    /// Tells the watcher, who may cancel the work.
    pub fn report(&mut self, progress: Progress) -> Result<(), Cancelled> {
        match (self.0)(progress) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Cancelled),
        }
    }
}

/// The watcher of a caller who has none.
#[doc(hidden)]
pub fn unwatched(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
