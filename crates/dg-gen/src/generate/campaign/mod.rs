//! Joins the floors of a campaign by stairs and lifts.

mod lifts;
mod stack;

pub(super) use lifts::add_lifts;
pub(super) use stack::{exit_share, stack};
