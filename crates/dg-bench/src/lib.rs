//! Races between dg and other libraries, on the same work in one process.
//!
//! `cargo run --release -p dg-bench --example tables` prints the tables of ratios, and `cargo bench -p dg-bench`
//! measures the same races with criterion.
//!
//! ```
//! let race = &dg_bench::groups()?[0].races[0];
//! assert!((race.ours)(7) && (race.theirs)(7));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The classic WFC rule tables are other people's data. Their races run if `DG_WFC_TABLES` names a
//! folder of them: `.txt` files that hold the count of tiles and then, for each tile, a line with its
//! weight and four with the tiles allowed to its west, south, east and north.

mod collapse;
mod graphs;
mod growth;
mod race;
mod tiles;

pub use growth::{Growth, growths};
pub use race::{Group, Race, Runner};

/// All races.
pub fn groups() -> Result<Vec<Group>, Box<dyn std::error::Error>> {
    let mut collapse = collapse::group();
    if let Some(folder) = std::env::var_os("DG_WFC_TABLES") {
        collapse.races.extend(collapse::classic_races(folder.as_ref())?);
    }
    Ok(vec![graphs::group(), tiles::group(), collapse])
}
