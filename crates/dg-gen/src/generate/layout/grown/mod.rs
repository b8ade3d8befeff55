//! The grown layout: rooms stand door to door on a lattice of squares.
//!
//! A graph that is [`drawn`] is handed to the [`engine`], which can place any planar one. A graph
//! that is [`made`] grows together with its rooms, and takes the loops that they offer.

mod casting;
mod cave;
mod drawn;
mod engine;
mod extent;
mod form;
mod frame;
mod made;
mod manner;
mod picker;
mod placing;
mod sizes;

use super::{FloorLayout, Needs};
use crate::DungeonSpec;
use crate::error::Stop;
use crate::generate::attempt::Attempt;
use crate::spec::drawing::Drawing;
use picker::Picker;

pub(super) fn lay_out(
    spec: &DungeonSpec,
    drawing: Option<&Drawing<'_>>,
    needs: &Needs,
    attempt: &mut Attempt<'_>,
) -> Result<FloorLayout, Stop> {
    let library = &*spec.library().map_err(|error| Stop::Final(error.into()))?;
    let picker = Picker { spec, library };
    match drawing {
        Some(drawing) => drawn::lay_out(picker, drawing, needs, attempt),
        None => made::lay_out(picker, needs, attempt),
    }
}
