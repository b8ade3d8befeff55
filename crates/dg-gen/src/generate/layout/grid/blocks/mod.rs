//! The grid of blocks on which rooms stand: jittered lines, empty cells and merged ones.

mod erosion;

use dg_core::Stream;
use dg_geom::{Bounds, DVec2};
use dg_graph::VertexId;
use smallvec::SmallVec;

use crate::generate::layout::needs::Needs;
use crate::spec::{GridSpec, RoomSizes};
use crate::table::Table;
use erosion::Erosion;

/// How often a big block tries to be 2x2 first.
const SQUARE_CHANCE: f64 = 0.4;

/// A rectangle of cells that holds one room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Block {
    col: usize,
    row: usize,
    cols: usize,
    rows: usize,
}

impl Block {
    fn single(cell: usize, grid_cols: usize) -> Block {
        Block { col: cell % grid_cols, row: cell / grid_cols, cols: 1, rows: 1 }
    }

    pub(super) fn cells(self) -> usize {
        self.cols * self.rows
    }

    fn positions(self, grid_cols: usize) -> impl Iterator<Item = usize> {
        (0..self.cells())
            .map(move |k| (self.row + k / self.cols) * grid_cols + self.col + k % self.cols)
    }
}

pub(super) struct Blocks {
    xs: Vec<f64>,
    ys: Vec<f64>,
    /// Under the numbers of their rooms.
    pub(super) all: Table<VertexId, Block>,
    /// The block of each cell, row by row.
    owners: Vec<Option<VertexId>>,
    pub(super) bounds: Bounds,
    /// The longer side of a cell.
    pub(super) cell: f64,
}

/// How many blocks there must be.
#[derive(Clone, Copy)]
pub(super) enum Count {
    /// Dropping and merging stop short of this.
    AtLeast(usize),
    /// With that many cells left empty for leaves.
    Exactly { blocks: usize, leaves: usize },
}

impl Count {
    pub(super) fn new(is_exact: bool, needs: &Needs) -> Count {
        if is_exact {
            Count::Exactly { blocks: needs.rooms, leaves: needs.leaves }
        } else {
            Count::AtLeast(needs.rooms)
        }
    }
}

pub(super) fn lay(grid: &GridSpec, count: Count, sizes: &RoomSizes, stream: &mut Stream) -> Blocks {
    let (cols, rows) = (grid.cols as usize, grid.rows as usize);
    let xs = lines(cols, grid.cell_width, grid.jitter, sizes, stream);
    let ys = lines(rows, grid.cell_height, grid.jitter, sizes, stream);

    let mut erosion = Erosion::new(cols, rows);
    let big_blocks = grid.big_blocks as usize;
    let big = match count {
        Count::Exactly { blocks, leaves } => {
            fill_exactly(&mut erosion, big_blocks, blocks, leaves, stream)
        }
        Count::AtLeast(blocks) => {
            let spare = (cols * rows).saturating_sub(blocks);
            let dropped = erosion
                .erode(spare.min((grid.drop * (cols * rows) as f64).round() as usize), stream);
            merge(&mut erosion, big_blocks, spare - dropped, stream)
        }
    };

    // Numbered row by row, so that neighbours are near each other in memory and on a printed map.
    let mut corner_of = vec![None; cols * rows];
    for block in big {
        corner_of[block.row * cols + block.col] = Some(block);
    }
    let mut all = Table::with_capacity(cols * rows);
    let mut owners = vec![None; cols * rows];
    for cell in (0..cols * rows).filter(|&cell| erosion.is_solid(cell)) {
        if owners[cell].is_none() {
            let block = corner_of[cell].unwrap_or(Block::single(cell, cols));
            let room = all.push(block);
            for cell in block.positions(cols) {
                owners[cell] = Some(room);
            }
        }
    }
    let max = DVec2::new(cols as f64 * grid.cell_width, rows as f64 * grid.cell_height);
    let bounds = Bounds { min: DVec2::ZERO, max };
    Blocks { xs, ys, all, owners, bounds, cell: grid.cell_width.max(grid.cell_height) }
}

fn lines(cells: usize, size: f64, jitter: f64, sizes: &RoomSizes, stream: &mut Stream) -> Vec<f64> {
    let sway = (jitter * size / 4.0).min(sizes.most_sway(size));
    let line = |position: usize| {
        let is_inner = position > 0 && position < cells;
        let shift = if is_inner { sizes.snap_nearest(stream.between(-sway, sway)) } else { 0.0 };
        sizes.snap_down(position as f64 * size) + shift
    };
    (0..=cells).map(line).collect()
}

/// Merges up to `count` big blocks, which swallow at most `spare` cells besides their first.
fn merge(erosion: &mut Erosion, count: usize, mut spare: usize, stream: &mut Stream) -> Vec<Block> {
    let (grid_cols, grid_rows) = erosion.size();
    let mut corners = Vec::with_capacity(grid_cols * grid_rows);
    corners.extend((0..grid_cols * grid_rows).filter(|&cell| erosion.is_loose(cell)));
    let mut big = Vec::new();
    while big.len() < count && spare > 0 && !corners.is_empty() {
        let corner = corners.swap_remove(stream.below(corners.len()));
        let (col, row) = (corner % grid_cols, corner / grid_cols);
        let pairs = if stream.chance(0.5) { [(2, 1), (1, 2)] } else { [(1, 2), (2, 1)] };
        let square = stream.chance(SQUARE_CHANCE).then_some((2, 2));
        let mut options =
            square.into_iter().chain(pairs).map(|(cols, rows)| Block { col, row, cols, rows });
        let fits = |block: &Block| {
            block.cells() - 1 <= spare
                && col + block.cols <= grid_cols
                && row + block.rows <= grid_rows
                && block.positions(grid_cols).all(|cell| erosion.is_loose(cell))
        };
        if let Some(block) = options.find(fits) {
            for cell in block.positions(grid_cols) {
                erosion.set_fixed(cell, true);
            }
            spare -= block.cells() - 1;
            big.push(block);
        }
    }
    big
}

fn fill_exactly(
    erosion: &mut Erosion,
    big: usize,
    blocks: usize,
    leaves: usize,
    stream: &mut Stream,
) -> Vec<Block> {
    let cells = erosion.solid_count();
    let count = big.min(blocks);
    let spare = (2 * count).min(cells - blocks - leaves);
    erosion.erode(cells - blocks - spare, stream);
    let mut big = merge(erosion, count, spare, stream);
    let mut surplus = spare - big.iter().map(|block| block.cells() - 1).sum::<usize>();
    loop {
        surplus -= erosion.erode(surplus, stream);
        if surplus == 0 {
            return big;
        }
        // The single cells that are left hold the big blocks together, so some of those must go.
        for block in big.split_off(big.len() / 2) {
            for cell in block.positions(erosion.size().0) {
                erosion.set_fixed(cell, false);
            }
            surplus += block.cells() - 1;
        }
    }
}

impl Blocks {
    /// How many cells the grid has, empty ones too.
    pub(super) fn cells(&self) -> usize {
        self.owners.len()
    }

    /// The area that a block covers.
    pub(super) fn area(&self, block: Block) -> Bounds {
        Bounds {
            min: DVec2::new(self.xs[block.col], self.ys[block.row]),
            max: DVec2::new(self.xs[block.col + block.cols], self.ys[block.row + block.rows]),
        }
    }

    /// The rooms whose blocks share a side with `block`.
    pub(super) fn neighbours(&self, block: Block) -> SmallVec<[VertexId; 8]> {
        let Block { col, row, cols, rows } = block;
        let level = (col..col + cols).flat_map(|x| [(x, row.wrapping_sub(1)), (x, row + rows)]);
        let upright = (row..row + rows).flat_map(|y| [(col.wrapping_sub(1), y), (col + cols, y)]);
        let mut found = SmallVec::new();
        for owner in level.chain(upright).filter_map(|(x, y)| self.owner(x, y)) {
            if !found.contains(&owner) {
                found.push(owner);
            }
        }
        found
    }

    /// The empty cells, each as a block.
    pub(super) fn empty_cells(&self) -> impl Iterator<Item = Block> + '_ {
        let grid_cols = self.xs.len() - 1;
        let empty = (0..self.owners.len()).filter(|&cell| self.owners[cell].is_none());
        empty.map(move |cell| Block::single(cell, grid_cols))
    }

    fn owner(&self, col: usize, row: usize) -> Option<VertexId> {
        let (cols, rows) = (self.xs.len() - 1, self.ys.len() - 1);
        if col < cols && row < rows { self.owners[row * cols + col] } else { None }
    }
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;
    use dg_graph::{Graph, components};

    use super::*;
    use crate::DungeonSpec;

    fn blocks_of(spec: &DungeonSpec, count: Count, seed: u64) -> Blocks {
        let made =
            lay(&spec.grid, count, &RoomSizes::new(spec), &mut Seed::from(seed).stream("test"));
        let sides = made
            .all
            .entries()
            .flat_map(|(a, &block)| made.neighbours(block).into_iter().map(move |b| (a, b)));
        let graph = Graph::new(made.all.len(), sides).unwrap();
        assert_eq!(components(&graph, |_, _| true).count(), 1, "seed {seed}");
        made
    }

    #[test]
    fn any_share_of_cells_is_dropped_and_the_rest_stays_connected() {
        let mut spec = DungeonSpec::default();
        (spec.grid.cols, spec.grid.rows) = (10, 10);
        for percent in 0..=100u32 {
            spec.grid.drop = f64::from(percent) / 100.0;
            let made = blocks_of(&spec, Count::AtLeast(2), percent.into());
            assert_eq!(made.empty_cells().count(), percent.min(98) as usize);
            assert!(made.all.len() >= 2);
        }
    }

    #[test]
    fn an_exact_count_is_met_whatever_the_big_blocks() {
        let mut spec = DungeonSpec::default();
        for (blocks, big) in (2..=28).flat_map(|blocks| [0, 3, 30].map(|big| (blocks, big))) {
            spec.grid.big_blocks = big;
            let made = blocks_of(&spec, Count::Exactly { blocks, leaves: 2 }, blocks as u64);
            assert_eq!(made.all.len(), blocks);
            assert!(made.empty_cells().count() >= 2);
        }
    }

    #[test]
    fn jitter_moves_inner_lines_by_a_quarter_cell_at_most() {
        let mut spec = DungeonSpec::default();
        (spec.grid.cols, spec.grid.jitter) = (200, 1.0);
        let xs = blocks_of(&spec, Count::AtLeast(2), 1).xs;
        let shifts = || xs.iter().enumerate().map(|(k, x)| (x - k as f64 * 352.0).abs());
        // 88 would leave a cell of 176, too small for a room of 96 and two gaps of 48.
        assert_eq!(shifts().fold(0.0, f64::max), 80.0);
        assert_eq!((xs[0], xs[200]), (0.0, 200.0 * 352.0));
    }
}
