dg_core::settings! {
    /// The grid. A block is one cell or a few merged ones, and holds one room.
    pub struct GridSpec {
        /// Cells across.
        cols: u32 = 6, in 1..=1000;
        /// Cells down.
        rows: u32 = 5, in 1..=1000;
        /// The width of a cell.
        cell_width: f64 = 352.0, in 1..=10_000;
        /// The height of a cell.
        cell_height: f64 = 352.0, in 1..=10_000;
        /// The margin inside each block, so rooms are at least twice this far apart. Where the
        /// cell has room it is raised to half the shortest corridor, which is the greater of
        /// `corridors.min_room_distance` and twice `corridors.exit_length`.
        gap: f64 = 48.0, in 0..=5000;
        /// Blocks merged from 2x1, 1x2 or 2x2 cells: as many as fit, while as many blocks
        /// remain as the requirements need.
        big_blocks: u32 = 3, in 0..=1_000_000;
        /// The share of cells left empty, in clumps. The remaining blocks stay connected. It
        /// gives way where the requirements need the rooms.
        drop: f64 = 0.15, in 0..=1;
        /// How far the inner grid lines move. 1 is a quarter of a cell, or less where a block would
        /// no longer hold a room.
        jitter: f64 = 0.5, in 0..=1;
        /// The lattice on which axis-parallel corridors and the walls of rects and ells lie. 0
        /// turns it off; otherwise it is at least 0.25.
        snap: f64 = 16.0, in 0..=5000;
    }
}
