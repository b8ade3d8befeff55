//! Places a floor's rooms and links. Each layout is a folder here, which [`lay_out`] calls.
//!
//! A layout gets the spec and the [`Needs`], asks [`topology`](super::topology) what the network
//! must be like, and returns a [`FloorLayout`]. Nothing outside this folder knows which one ran.

mod drawn;
mod floor_layout;
mod grid;
mod grown;
mod joined;
mod needs;

pub(super) use drawn::{Drawn, DrawnDoor, NamedNode};
pub(super) use floor_layout::{FloorLayout, Part, PlacedLink, PlacedRoom};
pub(super) use needs::{Needs, Stairs};

use super::attempt::Attempt;
use crate::DungeonSpec;
use crate::error::Stop;
use crate::spec::Layout;
use crate::spec::drawing::Drawing;

/// The `drawing` is that of the spec's graph, if it has one.
pub(super) fn lay_out(
    spec: &DungeonSpec,
    drawing: Option<&Drawing<'_>>,
    needs: &Needs,
    attempt: &mut Attempt<'_>,
) -> Result<FloorLayout, Stop> {
    match spec.layout {
        Layout::Grid => grid::lay_out(spec, needs, attempt),
        Layout::Grown => grown::lay_out(spec, drawing, needs, attempt),
    }
}
