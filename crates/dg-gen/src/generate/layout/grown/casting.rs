//! The roles and tags that templates are for. Those must be given before the rooms are built, while
//! all others are given afterwards.

use super::picker::Picker;
use crate::Role;
use crate::generate::layout::Part;
use crate::spec::Place;

/// With pacing, one room in this many is built as a prize, beside those for vaults and secrets.
const ROOMS_A_PRIZE: usize = 6;
/// The rest lies no sooner than this share of the way.
const BEFORE_THE_REST: f64 = 0.33;

/// A part for which a room is to be found.
#[derive(Clone, Copy)]
pub(super) struct Call {
    pub(super) part: Part,
    pub(super) place: Place,
    /// The least and the greatest depth, as shares of the floor's.
    pub(super) depths: (f64, f64),
    /// Whether the floor is no good without it.
    pub(super) is_needed: bool,
}

/// What the floor is like.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub(super) rooms: usize,
    pub(super) has_boss: bool,
    /// The dead ends behind a lock or a secret door.
    pub(super) closed: usize,
}

/// The needed ones come first. `drawn` counts the rooms that have a role already.
pub(super) fn calls(
    Picker { spec, library }: Picker<'_>,
    setting: Setting,
    drawn: impl Fn(Role) -> usize,
) -> Vec<Call> {
    let mut calls = Vec::new();
    if library.named.is_empty() {
        return calls;
    }
    let mut call = |role: Role, place, count: usize| {
        let most =
            library.named.get(role.name()).and_then(|pool| pool.most_uses).unwrap_or(u64::MAX);
        let so_far =
            calls.iter().filter(|it: &&Call| it.part.role == Some(role)).count() + drawn(role);
        let count = count.min((most as usize).saturating_sub(so_far)).min(setting.rooms);
        let (is_needed, part) = (role == Role::Rest, Part { role: Some(role), tag: None });
        let depths = (if is_needed { BEFORE_THE_REST } else { 0.0 }, 1.0);
        calls.extend(vec![
            Call { part, place, depths, is_needed };
            if library.reserves(role) { count } else { 0 }
        ]);
    };
    let is_paced = setting.has_boss && spec.content.pacing;
    call(Role::Rest, Place::MainPath, usize::from(is_paced && drawn(Role::Rest) == 0));
    let prizes = if is_paced { setting.rooms / ROOMS_A_PRIZE } else { 0 };
    call(Role::Prize, Place::DeadEnd, setting.closed + prizes.saturating_sub(drawn(Role::Prize)));
    let ambushes = (spec.content.ambushes as usize).saturating_sub(drawn(Role::Ambush));
    call(Role::Ambush, Place::MainPath, ambushes.min(1));
    call(Role::Ambush, Place::Anywhere, ambushes.saturating_sub(1));

    for (position, tag) in
        spec.content.tags.iter().enumerate().filter(|(_, tag)| library.names(&tag.name))
    {
        let part = Part { role: None, tag: Some(position) };
        let call = Call { part, place: tag.place, depths: (tag.from, tag.to), is_needed: true };
        calls.extend(vec![call; tag.count as usize]);
    }
    calls.sort_by_key(|call| (!call.is_needed, call.place != Place::BeforeBoss));
    calls
}

impl Call {
    /// How far a room of that `depth` lies outside the depths that are called for.
    pub(super) fn miss(&self, depth: usize, greatest: usize) -> f64 {
        let share = depth as f64 / greatest.max(1) as f64;
        (share - share.clamp(self.depths.0, self.depths.1)).abs()
    }
}

impl Part {
    /// The two together, unless both have a role or both a tag.
    pub(super) fn and(self, other: Part) -> Option<Part> {
        let clash = (self.role.is_some() && other.role.is_some())
            || (self.tag.is_some() && other.tag.is_some());
        (!clash).then_some(Part { role: self.role.or(other.role), tag: self.tag.or(other.tag) })
    }
}
