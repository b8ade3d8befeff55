//! The grown layout: rooms stand door to door on a lattice of squares.
//!
//! A graph that is [`drawn`] is handed to the [`engine`], which can place any planar one. A graph
//! that is [`made`] grows together with its rooms, and takes the loops that they offer.

mod cave;
pub(super) mod drawn;
mod engine;
mod extent;
mod form;
mod frame;
pub(super) mod made;
mod manner;
mod side;
