//! Connected regions, by union-find over the runs of floor in each row.

use std::ops::Range;

use super::runs::connected_runs;
use crate::grid::{WORD, ones};
use crate::{Grid, Tile};

/// The parts into which a grid's floor falls, numbered in reading order of their first tiles.
#[derive(Clone, Debug)]
pub struct Regions {
    /// The first column of each run, and the one after its last.
    runs: Vec<[u16; 2]>,
    labels: Vec<u32>,
    /// Where each row's runs begin, and lastly their number.
    rows: Vec<u32>,
    sizes: Vec<u32>,
}

impl Grid {
    /// Its regions, in time linear in the runs of floor.
    pub fn regions(&self) -> Regions {
        let (mut edges, mut rows) = (Vec::<u16>::new(), vec![0]);
        for y in 0..self.height() {
            let mut carry = 0;
            for (position, &word) in self.row(y).iter().enumerate() {
                for bit in ones(word ^ (word << 1 | carry)) {
                    edges.push((position * WORD + bit) as u16);
                }
                carry = word >> (WORD - 1);
            }
            edges.extend((carry == 1).then_some(self.width() as u16));
            rows.push((edges.len() / 2) as u32);
        }
        let runs = edges.as_chunks().0.to_vec();
        drop(edges);

        let (labels, count) = connected_runs(self).into_labels();
        let mut sizes = vec![0; count];
        for (&[start, end], &label) in runs.iter().zip(&labels) {
            sizes[label as usize] += u32::from(end - start);
        }
        Regions { runs, labels, rows, sizes }
    }

    /// How many regions it has, without the work of finding where they lie.
    pub(crate) fn region_count(&self) -> usize {
        connected_runs(self).count()
    }
}

impl Regions {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// The tiles in a region, or 0 if there is no such region.
    pub fn size(&self, region: usize) -> usize {
        self.sizes.get(region).map_or(0, |&size| size as usize)
    }

    /// The region with most tiles, the first of them if several tie.
    pub fn largest(&self) -> Option<usize> {
        (0..self.count()).rev().max_by_key(|&region| self.sizes[region])
    }

    /// The region of a tile. `None` for a wall.
    pub fn at(&self, tile: Tile) -> Option<usize> {
        let row = self.row_range(tile.y)?;
        let position =
            row.start + self.runs[row.clone()].partition_point(|run| usize::from(run[1]) <= tile.x);
        (position < row.end && usize::from(self.runs[position][0]) <= tile.x)
            .then(|| self.labels[position] as usize)
    }

    /// The first tile of a region in reading order.
    pub fn first_tile(&self, region: usize) -> Option<Tile> {
        let position = self.labels.iter().position(|&label| label as usize == region)?;
        let y = self.rows.partition_point(|&first| first as usize <= position) - 1;
        Some(Tile::new(self.runs[position][0].into(), y))
    }

    /// The columns and the region of each run in a row.
    pub(crate) fn runs(
        &self,
        y: usize,
    ) -> impl Iterator<Item = (Range<usize>, usize)> + Clone + '_ {
        let row = self.row_range(y).unwrap_or_default();
        let runs = self.runs[row.clone()].iter().map(|&[start, end]| start.into()..end.into());
        runs.zip(self.labels[row].iter().map(|&label| label as usize))
    }

    fn row_range(&self, y: usize) -> Option<Range<usize>> {
        Some(*self.rows.get(y)? as usize..*self.rows.get(y + 1)? as usize)
    }
}
