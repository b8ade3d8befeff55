//! Finds the way in which a template best meets a wish.

use dg_core::Stream;

use super::super::form::{TURNS, turned};
use super::super::picker::{Picker, REPEATED};
use super::pose::Pose;
use super::wish::{Entry, Wish};
use crate::spec::Side;
use crate::spec::templates::TemplateId;

/// The fault of a template that a corridor has to go round, and of each side that lacks a socket.
const ENTERED_ELSEWHERE: u32 = 4;
const SIDE_LACKING: u32 = 2;
/// A dead end where the floor must grow on is worse than a template that a linked room has too.
const DEAD_END: u32 = REPEATED + 1;

/// What a new room comes after.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    /// The way that its form will face on the floor.
    pub(super) facing: Pose,
    /// That of the room before it.
    pub(super) template: Option<TemplateId>,
}

/// Its faults, and its position in [`TURNS`]. `None` if it cannot be that room.
pub(super) fn best_turn(
    picker: Picker<'_>,
    id: TemplateId,
    wish: &Wish,
    approach: Approach,
    stream: &mut Stream,
) -> Option<(u32, usize)> {
    let (_, stencil) = picker.get(id);
    let doors =
        if wish.entry == Entry::Nowhere { stencil.plain_doors } else { stencil.most_doors() };
    if doors < wish.doors {
        return None;
    }
    let of_its_doors = match wish.liked_doors.saturating_sub(doors) {
        1.. if doors == 1 => DEAD_END,
        lacking => lacking as u32,
    };
    let of_any_turn = of_its_doors + if approach.template == Some(id) { REPEATED } else { 0 };
    let rated = |turn: usize| {
        let (mut plain, mut ways_in) = ([false; 4], [false; 4]);
        for socket in &stencil.sockets {
            let side = Side::facing(turned(TURNS[turn], socket.side.outward())).index();
            plain[side] |= !socket.is_entrance;
            ways_in[side] |= socket.is_entrance == stencil.has_an_entrance;
        }
        let of_the_entry = match wish.entry {
            Entry::By(side) if !ways_in[side.index()] => return None,
            Entry::BestBy(side) if !ways_in[side.index()] => ENTERED_ELSEWHERE,
            _ => 0,
        };
        let lacking = wish.sides.iter().zip(plain).filter(|&(&is_wanted, has)| is_wanted && !has);
        Some((of_any_turn + of_the_entry + SIDE_LACKING * lacking.count() as u32, turn))
    };
    let mut best = None;
    for (faults, turn) in
        picker.turns(id, [approach.facing.right, approach.facing.ahead], stream).filter_map(rated)
    {
        if faults == of_any_turn {
            return Some((faults, turn));
        }
        best = best.into_iter().chain([(faults, turn)]).min_by_key(|&(faults, _)| faults);
    }
    best
}
