//! One run through the stages: its random streams, and its reports to the watcher.

use dg_core::watch::{Cancelled, Watch};
use dg_core::{Progress, Seed, Stream};

/// A step of the pipeline. Each has a random stream of its own, so changing props moves no wall.
#[derive(Clone, Copy)]
pub(crate) enum Stage {
    Graph,
    Blocks,
    Rooms,
    Pairs,
    Routes,
    Plan,
    Tree,
    Leaves,
    Loops,
    Roles,
    Tags,
    Lifts,
    Columns,
    Locks,
    Props,
    Validation,
}

impl Stage {
    /// It names the stream too, so changing one changes the map of every seed.
    fn name(self) -> &'static str {
        match self {
            Stage::Graph => "graph",
            Stage::Blocks => "blocks",
            Stage::Rooms => "rooms",
            Stage::Pairs => "pairs",
            Stage::Routes => "routes",
            Stage::Plan => "plan",
            Stage::Tree => "tree",
            Stage::Leaves => "leaves",
            Stage::Loops => "loops",
            Stage::Roles => "roles",
            Stage::Tags => "tags",
            Stage::Lifts => "lifts",
            Stage::Columns => "columns",
            Stage::Locks => "locks",
            Stage::Props => "props",
            Stage::Validation => "validation",
        }
    }
}

pub(crate) struct Attempt<'a> {
    pub(super) seed: Seed,
    /// The attempts before this one.
    pub(super) number: u32,
    pub(super) may_have_a_finale: bool,
    pub(super) watch: Watch<'a>,
    progress: Progress,
}

impl<'a> Attempt<'a> {
    /// Attempt `number` of `most`, on a seed derived from `seed`.
    pub(super) fn new(seed: &Seed, number: u32, most: u32, watch: Watch<'a>) -> Attempt<'a> {
        let progress = Progress::new("attempts", number.into(), most.into());
        let seed = seed.derive("attempt", number.into());
        Attempt { seed, number, may_have_a_finale: true, watch, progress }
    }

    /// Begins a stage, and gives it its stream.
    pub(super) fn begin(&mut self, stage: Stage) -> Result<Stream, Cancelled> {
        self.progress.stage = Some(stage.name());
        self.go_on()?;
        Ok(self.seed.stream(stage.name()))
    }

    /// Lets the watcher cancel a long stage.
    pub(super) fn go_on(&mut self) -> Result<(), Cancelled> {
        self.watch.report(self.progress)
    }

    /// Tells the watcher that this attempt made an invalid dungeon.
    pub(super) fn report_invalid(&mut self) -> Result<(), Cancelled> {
        let mut progress = self.progress;
        progress.invalid = true;
        self.watch.report(progress)
    }
}
