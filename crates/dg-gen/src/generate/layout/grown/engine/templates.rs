//! Chooses a room's template once it is sketched, so that its sockets can face its links.

use std::cmp::Ordering;

use dg_core::Stream;

use super::berths;
use super::end::End;
use super::kind::Elastic;
use crate::generate::layout::grown::form::{TURNS, turned};
use crate::generate::layout::grown::picker::{Picked, Picker, REPEATED, Request, Uses};
use crate::spec::Side;
use crate::spec::templates::{Pool, TemplateId};

/// The fault of each link for which a side has no socket.
const SIDE_LACKING: u32 = 2;

/// The templates that a room may have.
#[derive(Clone, Copy)]
pub(in super::super) enum Allowed<'a> {
    /// It is a junction, or has a drawn shape.
    None,
    Drawn(TemplateId),
    /// Those for its role, tag or zone, or else the common ones.
    Any(Option<&'a Pool>),
}

/// A sketched room.
pub(super) struct Sketched<'a> {
    pub(super) allowed: Allowed<'a>,
    pub(super) made_weight: f64,
    pub(super) size: Ordering,
    /// Clockwise.
    pub(super) ends: &'a [(End, Side)],
    /// A link from a node that is nearer the start.
    pub(super) entry: Option<End>,
    pub(super) is_the_start: bool,
    /// Those of the linked rooms.
    pub(super) neighbours: &'a [TemplateId],
    pub(super) rooms_left: usize,
}

/// `None` if nothing that the room may be has sockets enough.
pub(super) fn choose(
    picker: Picker<'_>,
    room: &Sketched<'_>,
    uses: &Uses,
    stream: &mut Stream,
) -> Option<Picked<Elastic>> {
    let fit = |id, stream: &mut Stream| {
        best_turn(picker, id, room, stream).map(|(faults, turn)| (faults, (id, turn)))
    };
    let (id, turn) = match room.allowed {
        Allowed::None => return Some(Picked::Made),
        Allowed::Drawn(id) => fit(id, stream)?.1,
        Allowed::Any(named) => {
            let Sketched { made_weight, size, rooms_left, .. } = *room;
            match picker.pick(
                Request { named, made_weight, size, rooms_left },
                uses,
                stream,
                fit,
            )? {
                Picked::Made => return Some(Picked::Made),
                Picked::Template(found) => found,
            }
        }
    };
    let (form, (_, stencil)) = (picker.form(id, turn), picker.get(id));
    let entry = room.entry.filter(|_| stencil.has_an_entrance);
    let berths =
        berths::assign((&form, stencil), room.ends, entry, picker.spec.growth.passage as i32)?;
    Some(Picked::Template(Elastic {
        most: form.size,
        form,
        is_junction: false,
        is_centred: false,
        berths,
    }))
}

fn best_turn(
    picker: Picker<'_>,
    id: TemplateId,
    room: &Sketched<'_>,
    stream: &mut Stream,
) -> Option<(u32, usize)> {
    let (_, stencil) = picker.get(id);
    let entry = room.entry.filter(|_| stencil.has_an_entrance);
    let is_never_entered = stencil.has_an_entrance && entry.is_none() && !room.is_the_start;
    if is_never_entered || stencil.plain_doors + usize::from(entry.is_some()) < room.ends.len() {
        return None;
    }
    // For plain doors and for entrances, how many each side has, and how many it needs.
    let (mut doors, mut links) = ([[0_u32; 4]; 2], [[0_u32; 4]; 2]);
    for socket in stencil.slots.iter().map(|&(socket, _)| stencil.sockets[socket]) {
        doors[usize::from(socket.is_entrance)][socket.side.index()] += 1;
    }
    for &(end, side) in room.ends {
        links[usize::from(Some(end) == entry)][side.index()] += 1;
    }
    let lacking = |turn: usize| -> u32 {
        let on_side = |own: Side| {
            let side = Side::facing(turned(TURNS[turn], own.outward())).index();
            [0, 1].map(|kind| links[kind][side].saturating_sub(doors[kind][own.index()]))
        };
        Side::CLOCKWISE.into_iter().flat_map(on_side).sum()
    };
    let (lacking, turn) = picker
        .turns(id, TURNS[0], stream)
        .map(|turn| (lacking(turn), turn))
        .min_by_key(|it| it.0)?;
    Some((SIDE_LACKING * lacking + if room.neighbours.contains(&id) { REPEATED } else { 0 }, turn))
}
