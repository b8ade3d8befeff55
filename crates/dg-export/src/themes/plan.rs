//! The colours of `plan`.

use crate::picture::mark::{Color, Pen};
use crate::picture::page::Stationery;

pub(crate) const INK: Color = Color(0x1f2a37);
pub(crate) const WHITE: Color = Color(0xffffff);
pub(crate) const FLOOR: Color = Color(0xe9eef4);
pub(crate) const WALL: Pen = Pen::sharp(Color(0x8494a7), 2.5);
pub(crate) const MAIN_PATH: Pen = Pen::round(Color(0xffc94d), 20.0);
pub(crate) const START: Color = Color(0xb5e6c0);
pub(crate) const EXIT: Color = Color(0xb4d7f7);
pub(crate) const BOSS: Color = Color(0xf5b3ad);
pub(crate) const STATIONERY: Stationery =
    Stationery { paper: WHITE, ink: INK, faint_ink: Color(0x64748b) };
