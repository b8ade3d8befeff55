use super::super::manner::ZoneId;
use super::super::sizes::Stature;
use super::socket::BEHIND;
use crate::generate::layout::Part;
use crate::spec::Side;

/// What a room is to be.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Wish {
    pub(super) stature: Stature,
    pub(super) zone: ZoneId,
    pub(super) part: Part,
    /// Whether it lies on an axis, with its doors in the middle of its walls.
    pub(super) is_centred: bool,
    /// Whether it is one of a row, along a gallery or a hall.
    pub(super) is_a_cell: bool,
    /// Whether it is to be as small as can be.
    pub(super) is_least: bool,
    /// The doors that it is sure to get, and those for which it should have sockets.
    pub(super) doors: usize,
    pub(super) liked_doors: usize,
    /// The squares of each side wall that its doors need, if more than one door does.
    pub(super) side_wall: i32,
    pub(super) entry: Entry,
    /// For each side, whether it should have a socket besides.
    pub(super) sides: [bool; 4],
}

/// Where a room is entered.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Entry {
    /// It is the start.
    Nowhere,
    /// It must be on that side.
    By(Side),
    /// A corridor could also go round to another.
    BestBy(Side),
}

impl Wish {
    pub(super) fn new(stature: Stature, zone: ZoneId, is_centred: bool) -> Wish {
        Wish {
            stature,
            zone,
            part: Part::default(),
            is_centred,
            is_a_cell: false,
            is_least: false,
            doors: 1,
            liked_doors: 1,
            side_wall: 0,
            entry: Entry::By(BEHIND),
            sides: [false; 4],
        }
    }

    pub(super) fn cell(zone: ZoneId) -> Wish {
        Wish { is_a_cell: true, ..Wish::new(Stature::Small, zone, true) }
    }

    pub(super) fn least(zone: ZoneId) -> Wish {
        Wish { is_least: true, ..Wish::new(Stature::Small, zone, true) }
    }
}
