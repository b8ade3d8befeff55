//! The colours of generated tiles.

use super::{Art, Terrain};

impl Art {
    /// `0xRRGGBB`, on a tile of that many pixels a side.
    pub(super) fn color_at(self, x: u32, y: u32, pixels: u32) -> u32 {
        let part = |at: u32, parts: u32| (2 * at + 1) * parts / (2 * pixels);
        match self {
            Art::Dots(dots) => dots[(part(y, 3) * 3 + part(x, 3)) as usize].0,
            Art::Terrain(terrain) => terrain_color(terrain, part(x, 16), part(y, 16)),
        }
    }
}

/// On a square of 16.
fn terrain_color(terrain: Terrain, x: u32, y: u32) -> u32 {
    let is_seam = x == 15 || y == 15;
    let is_mortar = y % 8 == 7 || x == if y < 8 { 15 } else { 7 };
    let is_keyhole = matches!((x, y), (6..=9, 4..=7) | (7..=8, 8..=11));
    match terrain {
        Terrain::Floor if is_seam => 0xd6caab,
        Terrain::Floor => 0xe9dfc6,
        Terrain::Corridor if is_seam => 0xbcae8e,
        Terrain::Corridor => 0xcfc2a2,
        Terrain::Wall if is_mortar => 0x453f3b,
        Terrain::Wall => 0x6b635c,
        Terrain::Rock => 0x2b2724,
        Terrain::Door if x % 4 == 3 => 0x70451f,
        Terrain::Door => 0x9a6532,
        Terrain::Lock if is_keyhole => 0xf2c14e,
        Terrain::Lock if is_seam => 0x7a231d,
        Terrain::Lock => 0xa83229,
    }
}
