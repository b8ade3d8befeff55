//! The named measurements of a map.

use crate::WfcMap;

dg_core::metrics! {
    /// A measurement of a map.
    pub enum Metric {
        TilesUsed = "tiles_used": "How many of the tiles occur.",
        CommonestShare = "commonest_share": "The share of the cells that hold the commonest tile.",
        WalkableCells = "walkable_cells": "The number of walkable cells.",
        WalkableRegions = "walkable_regions": "The number of parts into which they fall, with the walls of sockets between them.",
    }
}

impl Metric {
    /// Whether it can take more than linear time.
    pub fn is_costly(self) -> bool {
        false
    }
}

/// The metrics of a map, each computed when it is asked for.
#[derive(Debug)]
pub struct Metrics<'a> {
    map: &'a WfcMap,
}

impl WfcMap {
    /// Its metrics.
    pub fn metrics(&self) -> Metrics<'_> {
        Metrics { map: self }
    }
}

impl Metrics<'_> {
    /// The value of a metric. `None` is for one that a map does not have, as in the other crates.
    pub fn get(&self, metric: Metric) -> Option<f64> {
        let map = self.map;
        let counts = || {
            let mut counts = vec![0u32; map.tiles.len()];
            map.cells.iter().for_each(|&tile| counts[usize::from(tile)] += 1);
            counts.into_iter()
        };
        Some(match metric {
            Metric::TilesUsed => counts().filter(|&count| count > 0).count() as f64,
            Metric::CommonestShare => f64::from(counts().max()?) / map.cells.len() as f64,
            Metric::WalkableCells => map.walkable().floor_tiles() as f64,
            Metric::WalkableRegions => map.ways().0.regions().count() as f64,
        })
    }
}
