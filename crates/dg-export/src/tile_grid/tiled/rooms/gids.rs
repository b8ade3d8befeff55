//! The upper bits of a gid, by which Tiled flips a tile: first diagonally, then across, then down.

use dg_gen::Pose;

pub(super) const ACROSS: u32 = 1 << 31;
const DOWN: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;
/// The bit below those is for hexagons.
pub(super) const MOST: u32 = (1 << 28) - 1;

pub(super) fn unflipped(gid: u32) -> u32 {
    gid & MOST
}

/// Another tile, flipped as `gid` is.
pub(super) fn with_flips_of(gid: u32, other: u32) -> u32 {
    other | (gid & (ACROSS | DOWN | DIAGONAL))
}

pub(super) fn posed(gid: u32, pose: Pose) -> u32 {
    let turned = |gid: u32, _| {
        let bit = |from, to| if gid & from == 0 { 0 } else { to };
        let swapped = bit(ACROSS, DOWN) | bit(DOWN, ACROSS) | (gid & !(ACROSS | DOWN));
        swapped ^ DIAGONAL ^ ACROSS
    };
    (0..pose.turns % 4).fold(if pose.mirror { gid ^ ACROSS } else { gid }, turned)
}
