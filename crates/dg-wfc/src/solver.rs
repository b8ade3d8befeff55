//! A search in progress: setting it up, stepping it, and reading it.

use std::fmt;
use std::ops::ControlFlow;

use dg_core::watch::{Watch, unwatched};
use dg_core::{FieldError, Seed};

use crate::demands::{Demand, contradiction, margin, own_demands, unfillable};
use crate::frame::Frame;
use crate::search::{self, Search, Watcher};
use crate::{GenerateError, Neighbour, Rules, TileKind, WfcMap};

/// How many further cells a chunk solves beyond an edge that has no neighbour yet.
const LOOK_AHEAD: usize = 6;

/// Whether there is more to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// Some cells are undecided.
    Solving,
    /// Every cell has its tile.
    Solved,
}

/// A search that can be stepped and watched. Stepping gives the same map as solving at once.
///
/// ```
/// use dg_wfc::spec::{Adjacency, TileSpec, WfcSpec};
/// use dg_wfc::{Neighbour, Progress, Rules, Solver};
///
/// let mut spec = WfcSpec::default();
/// (spec.width, spec.height) = (9, 8);
/// spec.tiles = ["black", "white"].map(TileSpec::new).into();
/// spec.adjacent.push(Adjacency::new("black", "white"));
/// let rules = Rules::new(&spec)?;
///
/// let mut solver = Solver::for_chunk(&rules, 1, &[])?;
/// assert_eq!(solver.choices_at(0, 0).len(), 2);
/// while solver.step()? == Progress::Solving {}
/// let west = solver.finish()?;
///
/// let east = Solver::for_chunk(&rules, 2, &[Neighbour::new(-1, 0, &west)])?.finish()?;
/// assert_ne!(west.tile_at(8, 0), east.tile_at(0, 0));
/// # Ok::<(), dg_wfc::GenerateError>(())
/// ```
pub struct Solver<'a> {
    rules: &'a Rules,
    seed: Seed,
    frame: Frame,
    search: Box<dyn Search + Send + 'a>,
    failure: Option<GenerateError>,
}

impl<'a> Solver<'a> {
    /// A search for a whole map. Rules, border and pins that contradict each other are refused here.
    pub fn new(rules: &'a Rules, seed: impl Into<Seed>) -> Result<Solver<'a>, GenerateError> {
        unobserved(|watcher| {
            Solver::with_margins(rules, seed.into(), [0; 4], own_demands(rules), watcher)
        })
    }

    /// A whole search, from setting it up to its map.
    fn solve(rules: &Rules, seed: Seed, watch: Watch<'_>) -> Result<WfcMap, GenerateError> {
        let watcher = &mut Watcher::new(watch);
        let made = Solver::with_margins(rules, seed, [0; 4], own_demands(rules), watcher)
            .and_then(|solver| solver.finish_watched(watcher));
        if watcher.is_cancelled { Err(GenerateError::Cancelled) } else { made }
    }

    /// A search for a map that meets its finished neighbours without a seam.
    ///
    /// It also solves a few cells beyond each free edge and drops them, so that the next chunk can
    /// follow: make the first chunk this way too. Some rules still allow edges that nothing follows,
    /// and filling the world row by row meets the fewest.
    ///
    /// With a sample, give the diagonal neighbours too, as windows reach across corners. Pins,
    /// `border` and `connected` hold for the chunk alone. With `sample.ground`, chunks lie in one row.
    pub fn for_chunk(
        rules: &'a Rules,
        seed: impl Into<Seed>,
        neighbours: &[Neighbour<'_>],
    ) -> Result<Solver<'a>, GenerateError> {
        if rules.spec.wrap {
            return Err(FieldError::new("wrap", true, "false for a chunk").into());
        }
        let depth = (rules.patterns.n - 1).max(1);
        let margins = [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|step| {
            let is_taken = neighbours.iter().any(|neighbour| (neighbour.dx, neighbour.dy) == step);
            if step.1 != 0 && rules.patterns.has_ground() {
                0
            } else if is_taken {
                depth
            } else {
                depth + LOOK_AHEAD
            }
        });
        let mut demands = own_demands(rules);
        for (position, neighbour) in neighbours.iter().enumerate() {
            demands.push(margin(rules, neighbour, margins, format!("neighbours[{position}]"))?);
        }
        unobserved(|watcher| Solver::with_margins(rules, seed.into(), margins, demands, watcher))
    }

    fn with_margins(
        rules: &'a Rules,
        seed: Seed,
        margins: [usize; 4],
        demands: Vec<Demand>,
        watcher: &mut Watcher<'_>,
    ) -> Result<Solver<'a>, GenerateError> {
        let spec = &rules.spec;
        let frame = Frame::new(
            spec.width as usize,
            spec.height as usize,
            rules.patterns.n,
            spec.wrap,
            margins,
        );
        let mut search = search::new(rules, frame, seed.stream("wfc"));
        if !search.begin(watcher) {
            return Err(unfillable(rules).into());
        }
        if let Some(failed) = demands.iter().position(|demand| !search.fix(&demand.cells, watcher))
        {
            return Err(contradiction(
                search.as_mut(),
                &demands[..failed],
                &demands[failed],
                watcher,
            )
            .into());
        }
        Ok(Solver { rules, seed, frame, search, failure: None })
    }

    /// Decides one cell, with all that follows from it, and goes back if that is a contradiction.
    pub fn step(&mut self) -> Result<Progress, GenerateError> {
        unobserved(|watcher| self.run(1, watcher))
    }

    /// The tiles that a cell may still hold: one once it is decided, and none outside the map.
    pub fn choices_at(&self, x: usize, y: usize) -> Vec<&'a TileKind> {
        if x >= self.frame.width || y >= self.frame.height {
            return Vec::new();
        }
        let (place, offset) = self.frame.locate(x as isize, y as isize);
        let patterns = self.search.choices(place).into_iter();
        let mut tiles: Vec<u16> =
            patterns.map(|pattern| self.rules.patterns.tiles_of(pattern)[offset]).collect();
        tiles.sort();
        tiles.dedup();
        tiles.into_iter().map(|tile| &self.rules.tiles[usize::from(tile)]).collect()
    }

    /// Solves what is left, and returns the map once it has passed [`validate`](crate::validate()).
    pub fn finish(self) -> Result<WfcMap, GenerateError> {
        unobserved(|watcher| self.finish_watched(watcher))
    }

    fn finish_watched(mut self, watcher: &mut Watcher<'_>) -> Result<WfcMap, GenerateError> {
        while self.run(usize::MAX, watcher)? == Progress::Solving {}
        let Solver { rules, seed, frame, .. } = &self;
        let patterns = self.search.patterns();
        let mut cells = Vec::with_capacity(frame.width * frame.height);
        let first_tiles: Vec<u16> = (0..rules.patterns.count())
            .map(|pattern| rules.patterns.tiles_of(pattern)[0])
            .collect();
        for y in 0..frame.height as isize {
            // Most cells have a place of their own, and read its first tile.
            let (first, offset) = frame.locate(0, y);
            let own =
                if offset == 0 { frame.width.min(frame.cols - first % frame.cols) } else { 0 };
            let own_patterns = patterns[first..][..own].iter();
            cells.extend(own_patterns.map(|&pattern| first_tiles[usize::from(pattern)]));
            for x in own..frame.width {
                let (place, offset) = frame.locate(x as isize, y);
                cells.push(rules.patterns.tiles_of(patterns[place].into())[offset]);
            }
        }
        let map = WfcMap {
            generator: env!("CARGO_PKG_VERSION").to_owned(),
            seed: seed.clone(),
            spec: rules.spec.clone(),
            tiles: rules.tiles.clone(),
            width: frame.width,
            cells,
            game_fields: Default::default(),
        };
        match crate::validate::against(&map, rules).into_iter().next() {
            Some(violation) => Err(GenerateError::Invalid(violation)),
            None => Ok(map),
        }
    }

    fn run(
        &mut self,
        decisions: usize,
        watcher: &mut Watcher<'_>,
    ) -> Result<Progress, GenerateError> {
        self.failure.clone().map_or(Ok(()), Err)?;
        let solved = self
            .search
            .run(decisions, watcher)
            .inspect_err(|error| self.failure = Some(error.clone()))?;
        Ok(if solved { Progress::Solved } else { Progress::Solving })
    }
}

impl Rules {
    /// Makes a map.
    pub fn generate(&self, seed: impl Into<Seed>) -> Result<WfcMap, GenerateError> {
        Solver::new(self, seed)?.finish()
    }

    /// Makes the same map, as [`generate_watched`](crate::generate_watched()) does.
    pub fn generate_watched(
        &self,
        seed: impl Into<Seed>,
        mut watch: impl FnMut(dg_core::Progress) -> ControlFlow<()>,
    ) -> Result<WfcMap, GenerateError> {
        Solver::solve(self, seed.into(), Watch(&mut watch))
    }
}

fn unobserved<T>(work: impl FnOnce(&mut Watcher<'_>) -> T) -> T {
    work(&mut Watcher::new(Watch(&mut unwatched)))
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("seed", &self.seed).finish_non_exhaustive()
    }
}
