//! Joins the floors of a campaign by stairs and lifts.

mod lifts;
mod stack;
mod stairs;

pub(super) use lifts::add_lifts;
pub(super) use stack::stack;
pub(super) use stairs::stairs;
