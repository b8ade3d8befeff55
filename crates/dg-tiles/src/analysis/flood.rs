//! Breadth-first search, a wave at a time, on blocks of 8x8 tiles.
//!
//! A block is one word, with its top row in the lowest byte. Waves run diagonally, so they meet many
//! tiles of such a square at once, but only one or two of a row.

use crate::grid::ones;
use crate::{Grid, Tile};

const SIDE: usize = 8;
const WEST_EDGE: u64 = 0x0101_0101_0101_0101;
const EAST_EDGE: u64 = WEST_EDGE << 7;

pub(crate) struct Flood {
    /// With a row of wall above and below and a block of wall after every row, so that every block
    /// with floor has four neighbours.
    blocks: Vec<Block>,
    /// Blocks in a row.
    stride: usize,
    wave: Vec<Front>,
    /// The wave before, kept for its memory.
    spare: Vec<Front>,
    distance: usize,
}

#[derive(Clone, Copy, Default)]
struct Block {
    /// The floor not yet reached. While the wave is in the block, its [`Front`] holds that instead.
    dry: u64,
    /// The tiles that the flood has run up to from outside the block.
    touched: u64,
}

/// The part of a wave that lies in one block.
#[derive(Clone, Copy, Default)]
struct Front {
    block: usize,
    tiles: u64,
    dry: u64,
}

impl Flood {
    /// A flood whose first wave is those of `sources` that are floor.
    pub(crate) fn new(grid: &Grid, sources: impl IntoIterator<Item = Tile>) -> Flood {
        let stride = grid.width().div_ceil(SIDE) + 1;
        let blocks = blocks_of(grid, stride);
        let mut flood = Flood { blocks, stride, wave: Vec::new(), spare: Vec::new(), distance: 0 };
        let mut entered = Vec::new();
        for source in sources.into_iter().filter(|source| grid.is_floor(source.x, source.y)) {
            let (block, tile) = flood.locate(source);
            touch(&mut flood.blocks, block, tile, &mut entered);
        }
        flood.flow(entered);
        flood
    }

    /// The steps from the nearest source to each tile of the current wave.
    pub(crate) fn distance(&self) -> usize {
        self.distance
    }

    /// The tiles of the current wave, in no useful order.
    pub(crate) fn wave(&self) -> impl Iterator<Item = Tile> + '_ {
        self.wave.iter().flat_map(|front| {
            let left = front.block % self.stride * SIDE;
            let top = (front.block / self.stride - 1) * SIDE;
            ones(front.tiles).map(move |bit| Tile::new(left + bit % SIDE, top + bit / SIDE))
        })
    }

    /// The first tile of the current wave in reading order, among those that are wanted.
    pub(crate) fn first(&self, is_wanted: impl Fn(Tile) -> bool) -> Option<Tile> {
        self.wave().filter(|&tile| is_wanted(tile)).min_by_key(|tile| (tile.y, tile.x))
    }

    /// Whether a tile of the grid is in the current wave.
    pub(crate) fn is_at(&self, tile: Tile) -> bool {
        let (block, tile) = self.locate(tile);
        self.wave.iter().any(|front| front.block == block && front.tiles & tile != 0)
    }

    /// Moves on to the next wave. If there is none, it keeps the last and returns false.
    pub(crate) fn advance(&mut self) -> bool {
        let mut entered = std::mem::take(&mut self.spare);
        entered.clear();
        let (blocks, stride) = (self.blocks.as_mut_slice(), self.stride);
        for &Front { block, tiles, .. } in &self.wave {
            touch(blocks, block - stride, tiles << 56, &mut entered);
            touch(blocks, block + 1, (tiles & EAST_EDGE) >> 7, &mut entered);
            touch(blocks, block + stride, tiles >> 56, &mut entered);
            touch(blocks, block - 1, (tiles & WEST_EDGE) << 7, &mut entered);
        }
        let has_moved = self.flow(entered);
        self.distance += usize::from(has_moved);
        has_moved
    }

    /// Takes a step within the blocks of the wave and those just entered. Returns whether that
    /// reached a tile.
    #[inline]
    fn flow(&mut self, mut fronts: Vec<Front>) -> bool {
        fronts.extend_from_slice(&self.wave);
        let (blocks, mut count) = (self.blocks.as_mut_slice(), 0);
        for position in 0..fronts.len() {
            let Front { block, tiles, dry } = fronts[position];
            let tiles = (beside(tiles) | blocks[block].touched) & dry;
            blocks[block].dry = if tiles == 0 { dry } else { 0 };
            // Written always and counted only if it goes on, since a branch here is seldom predicted.
            fronts[count] = Front { block, tiles, dry: dry ^ tiles };
            count += usize::from(tiles != 0);
        }
        fronts.truncate(count);
        if count > 0 {
            self.spare = std::mem::replace(&mut self.wave, fronts);
        }
        count > 0
    }

    /// A tile's block, and its bit there.
    fn locate(&self, Tile { x, y }: Tile) -> (usize, u64) {
        ((y / SIDE + 1) * self.stride + x / SIDE, 1 << (y % SIDE * SIDE + x % SIDE))
    }
}

/// Runs up to some tiles of a block, and lists the block if the wave enters it by that.
#[inline]
fn touch(blocks: &mut [Block], block: usize, tiles: u64, entered: &mut Vec<Front>) {
    let Block { dry, touched } = &mut blocks[block];
    *touched |= tiles;
    if *dry & tiles != 0 {
        entered.push(Front { block, tiles: 0, dry: std::mem::take(dry) });
    }
}

/// The tiles of a block that are one step from these.
#[inline]
fn beside(tiles: u64) -> u64 {
    tiles >> SIDE | (tiles & !EAST_EDGE) << 1 | tiles << SIDE | (tiles & !WEST_EDGE) >> 1
}

fn blocks_of(grid: &Grid, stride: usize) -> Vec<Block> {
    let bands = grid.height().div_ceil(SIDE);
    let mut blocks = vec![Block::default(); stride * (bands + 2)];
    for (band, blocks) in blocks.chunks_mut(stride).skip(1).take(bands).enumerate() {
        let rows: [&[u64]; SIDE] = std::array::from_fn(|y| grid.row(band * SIDE + y));
        for (position, blocks) in blocks[..stride - 1].chunks_mut(SIDE).enumerate() {
            let bytes = rows.map(|row| row[position].to_le_bytes());
            for (block, column) in blocks.iter_mut().zip(0..SIDE) {
                block.dry = u64::from_le_bytes(bytes.map(|row| row[column]));
            }
        }
    }
    blocks
}
