//! Finished maps at several sizes, to show that time grows in step with the area.

use std::hint::black_box;

use dg_tiles::spec::{BspSpec, CaveSpec, MazeSpec, WalkSpec};

use crate::Runner;
use crate::collapse::Table;
use crate::tiles::finished;

/// One kind of map at any size.
pub struct Growth {
    /// What is made.
    pub work: &'static str,
    /// The work for a square of that side.
    pub at_side: fn(u32) -> Runner,
}

fn collapse(table: &Table, side: u32, connected: bool) -> Runner {
    let mut spec = table.spec(side);
    spec.connected = connected;
    Box::new(move |seed| black_box(dg_wfc::generate(&spec, seed)).is_ok())
}

macro_rules! sized {
    ($spec:ty, $across:ident, $down:ident, $side:expr) => {{
        let mut spec = <$spec>::default();
        (spec.$across, spec.$down) = ($side, $side);
        finished(spec)
    }};
}

/// All kinds.
pub fn growths() -> Vec<Growth> {
    let growth = |work, at_side| Growth { work, at_side };
    vec![
        growth("cave", |side| sized!(CaveSpec, width, height, side)),
        growth("walk", |side| sized!(WalkSpec, width, height, side)),
        growth("bsp", |side| sized!(BspSpec, width, height, side)),
        growth("maze", |side| sized!(MazeSpec, cols, rows, side / 2)),
        growth("WFC, grass, sand and water", |side| collapse(&Table::shore(), side, false)),
        growth("WFC, the same, connected", |side| collapse(&Table::shore(), side, true)),
        growth("WFC, 16 pipes", |side| collapse(&Table::pipes(), side, false)),
    ]
}
