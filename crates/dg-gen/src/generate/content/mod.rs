//! What is in the rooms: roles and tags floor by floor, and then locks, items and props over all
//! floors. It sees only a [`FloorLayout`], and so serves every layout.
//!
//! A layout keeps places free for locks, and no loop crosses a gate's cut. Every key lies in a
//! region that opens before its gate, and two-way links connect each region, so the player can
//! always go back for it.

mod free_floor;
mod furnished;
mod gates;
mod items;
mod locks;
mod names;
mod props;
mod roles;
mod tags;
mod whereabouts;

pub(super) use furnished::Furnished;
pub(super) use locks::lock;
pub(super) use props::scatter_props;

use super::attempt::{Attempt, Stage};
use super::layout::FloorLayout;
use crate::error::Stop;
use crate::spec::ContentSpec;
use whereabouts::Whereabouts;

/// Gives one floor its roles and tags, its vault doors and its shortcuts.
pub(super) fn furnish(
    layout: FloorLayout,
    spec: &ContentSpec,
    attempt: &mut Attempt<'_>,
) -> Result<Furnished, Stop> {
    let stream = &mut attempt.begin(Stage::Roles)?;
    let (mut floor, graph) = Furnished::new(layout, attempt.number + 1);
    let whereabouts = Whereabouts::new(&floor.parts, &graph, stream);
    roles::assign(&mut floor.parts, &whereabouts, &floor.vaults, spec, stream);
    tags::assign(&mut floor.parts, &whereabouts, &spec.tags, &mut attempt.begin(Stage::Tags)?)?;
    Ok(floor)
}
