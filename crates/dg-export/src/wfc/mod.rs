//! Exports of a map made by Wave Function Collapse.

mod dots;
mod looks;
mod picture;
#[cfg(feature = "tile-grid")]
mod stage;
mod terminal;
mod text;

use dg_wfc::WfcMap;

/// A `&WfcMap` to export.
///
/// ```
/// use dg_export::{Mosaic, Theme};
/// use dg_wfc::spec::{Adjacency, TileSpec, WfcSpec};
///
/// let mut spec = WfcSpec::default();
/// spec.tiles = ["black", "white"].map(TileSpec::new).into();
/// spec.adjacent.push(Adjacency::new("black", "white"));
/// let board = dg_wfc::generate(&spec, 7)?;
/// let svg = Mosaic::from(&board).picture(Theme::Ink).to_svg();
/// assert!(svg.contains("<title>WFC 7</title>"));
/// # Ok::<(), dg_wfc::GenerateError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Mosaic<'a> {
    map: &'a WfcMap,
}

impl<'a> From<&'a WfcMap> for Mosaic<'a> {
    fn from(map: &'a WfcMap) -> Mosaic<'a> {
        Mosaic { map }
    }
}

impl Mosaic<'_> {
    /// The positions of the tiles that occur, in the spec's order.
    fn used(&self) -> Vec<usize> {
        let mut occurs = vec![false; self.map.tiles().len()];
        self.map.rows().flatten().for_each(|&tile| occurs[usize::from(tile)] = true);
        (0..occurs.len()).filter(|&tile| occurs[tile]).collect()
    }
}
