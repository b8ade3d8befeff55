//! Places a floor's rooms and links. Each layout is a folder here, which [`lay_out`] calls.
//!
//! A layout gets the spec and the [`Needs`], asks [`topology`](super::topology) what the network
//! must be like, and returns a [`FloorLayout`]. Nothing outside this folder knows which one ran.

mod floor_layout;
mod grid;
mod needs;

pub(super) use floor_layout::{FloorLayout, PlacedLink, PlacedRoom};
pub(super) use needs::Needs;

use super::attempt::Attempt;
use crate::DungeonSpec;
use crate::error::Stop;

pub(super) fn lay_out(
    spec: &DungeonSpec,
    needs: &Needs,
    attempt: &mut Attempt<'_>,
) -> Result<FloorLayout, Stop> {
    grid::lay_out(spec, needs, attempt)
}
