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
    let drawn = layout.drawn.take();
    let boss_can_have_a_hall = drawn.as_ref().map(|drawn| drawn.boss_can_have_a_hall);
    let (mut floor, graph) = Furnished::new(layout, attempt.number + 1);
    let given = drawn.map(|drawn| drawn::apply(&mut floor, &graph, drawn));
    let whereabouts = Whereabouts::new(&floor, &graph, content.pacing, given, stream);
    secrets::hide(&mut floor, &graph, places, secrets, &content.leaf_roles, stream);
    roles::assign(&mut floor, &whereabouts, content, stream);
    tags::assign(
        &mut floor,
        &graph,
        &whereabouts,
        &content.tags,
        &mut attempt.begin(Stage::Tags)?,
    )?;
    floor.flaw = match boss_can_have_a_hall {
        None => floor.flaw.max(ending::flaw(&floor.parts, &graph, &whereabouts, spec)),
        // A drawing dictates every other flaw.
        Some(can) if can && content.pacing => ending::small_boss(&floor.parts, &whereabouts.bosses),
        Some(_) => None,
    };
    Ok(floor)
}
