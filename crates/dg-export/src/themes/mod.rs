//! What the pictures of floors and walls share, whatever their kind of map.

pub(crate) mod hatching;
pub(crate) mod ink;
pub(crate) mod plan;
