//! What is in the rooms: roles and tags floor by floor, and then locks, items and props over all
//! floors. It sees only a [`FloorLayout`], and so serves every layout.
//!
//! A layout keeps places free for locks, and only a way back crosses a cut. Every key lies in a
//! region that opens before its door, and two-way links connect each region, so the player can
//! always go back for it. That holds for the key of each vault too, so a player who opens every vault
//! in reach still has a small key for the way on.

mod columns;
mod drawn;
mod ending;
mod free_floor;
mod furnished;
mod gates;
mod item_rooms;
mod items;
mod locks;
mod names;
mod props;
mod roles;
mod secrets;
mod tags;
mod whereabouts;

pub(super) use columns::add_columns;
pub(super) use furnished::{Furnished, Lever};
pub(super) use locks::{lock, lock_alone};
pub(super) use props::scatter_props;

use super::attempt::{Attempt, Stage};
use super::flaw::Flaw;
use super::layout::FloorLayout;
use crate::DungeonSpec;
use crate::error::Stop;
use whereabouts::Whereabouts;

/// Gives one floor its roles and tags, its small-key doors and ways back, and up to that many
/// `secrets`.
pub(super) fn furnish(
    mut layout: FloorLayout,
    spec: &DungeonSpec,
    secrets: usize,
    attempt: &mut Attempt<'_>,
) -> Result<Furnished, Stop> {
    let content = &spec.content;
    let stream = &mut attempt.begin(Stage::Roles)?;
    let places = secrets::Places::take_from(&mut layout);
    let (drawn, cast) = (layout.drawn.take(), std::mem::take(&mut layout.cast));
    let library = spec.library().map_err(|error| Stop::Final(error.into()))?;
    let boss_can_have_a_hall = drawn.as_ref().map(|drawn| drawn.boss_can_have_a_hall);
    let (mut floor, graph) = Furnished::new(layout, attempt.number + 1);
    let given = drawn.map(|drawn| drawn::apply(&mut floor, &graph, drawn));
    let mut whereabouts = Whereabouts::new(&floor, &graph, content.pacing, given, stream);
    roles::give_cast(&mut floor, &mut whereabouts, &cast);
    secrets::hide(&mut floor, &graph, places, secrets, &content.leaf_roles, stream);
    roles::assign(&mut floor, &whereabouts, content, stream);
    roles::take_back_reserved(&mut floor, &whereabouts, &library);
    let may_carry = |room, tag: usize| {
        !library.names(&content.tags[tag].name)
            || cast.iter().any(|&(it, part)| it == room && part.tag == Some(tag))
    };
    tags::assign(
        &mut floor,
        &graph,
        &whereabouts,
        (&content.tags, may_carry),
        &mut attempt.begin(Stage::Tags)?,
    )?;
    floor.flaw = match boss_can_have_a_hall {
        None => floor.flaw.max(ending::flaw(&floor.parts, &graph, &whereabouts, spec)),
        // A drawing dictates every other flaw.
        Some(can) if can && content.pacing => ending::small_boss(&floor.parts, &whereabouts.bosses),
        Some(_) => None,
    };
    // Templates have the sizes that their designer gave them.
    floor.flaw = floor.flaw.filter(|&flaw| flaw != Flaw::SmallBoss || library.is_empty());
    Ok(floor)
}
