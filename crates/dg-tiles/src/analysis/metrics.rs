//! The named measurements of a grid.

use std::cell::OnceCell;

use crate::{Grid, Regions, Tile};

dg_core::metrics! {
    /// A measurement of a grid.
    pub enum Metric {
        FloorTiles = "floor_tiles": "The number of floor tiles.",
        Regions = "regions": "The number of parts into which the floor falls.",
        LargestRegion = "largest_region": "The tiles in the largest of them.",
        Connectivity = "connectivity": "The share of the floor that can be reached from the start, or without one from the largest region.",
        PathLength = "path_length": "The steps from the start to the exit.",
        Loops = "loops": "Adjacent pairs of floor tiles, less floor tiles, plus regions.",
        DeadEnds = "dead_ends": "Floor tiles with one floor neighbour.",
        Diameter = "diameter": "The longest shortest path, exactly.",
    }
}

impl Metric {
    /// Whether it can take more than linear time.
    pub fn is_costly(self) -> bool {
        self == Metric::Diameter
    }
}

/// The metrics of a grid, each computed when it is asked for.
#[derive(Debug)]
pub struct Metrics<'a> {
    grid: &'a Grid,
    start: Option<Tile>,
    exit: Option<Tile>,
    regions: OnceCell<Regions>,
}

impl<'a> Metrics<'a> {
    /// The metrics of any grid, which may have a start and an exit.
    pub fn new(grid: &'a Grid, start: Option<Tile>, exit: Option<Tile>) -> Metrics<'a> {
        Metrics { grid, start, exit, regions: OnceCell::new() }
    }

    /// The value of a metric. `None` where there is none: the path to an exit that is missing or
    /// cut off, or the connectivity of a grid without floor.
    pub fn get(&self, metric: Metric) -> Option<f64> {
        let grid = self.grid;
        let regions = || self.regions.get_or_init(|| grid.regions());
        let count = match metric {
            Metric::FloorTiles => grid.floor_tiles(),
            Metric::Regions => regions().count(),
            Metric::LargestRegion => regions().largest().map_or(0, |region| regions().size(region)),
            Metric::Connectivity => {
                let region =
                    self.start.map_or_else(|| regions().largest(), |start| regions().at(start))?;
                return Some(regions().size(region) as f64 / grid.floor_tiles() as f64);
            }
            Metric::PathLength => grid.path_length(self.start?, self.exit?)?,
            Metric::Loops => grid.loops_given(regions().count()),
            Metric::DeadEnds => grid.dead_ends(),
            Metric::Diameter => grid.diameter()?,
        };
        Some(count as f64)
    }
}
