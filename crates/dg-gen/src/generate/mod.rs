//! The pipeline.

mod sizes;

pub(crate) use sizes::RoomSizes;
