//! A solution as numbered steps for people.

#[cfg(feature = "dungeon")]
pub use crate::dungeon::walkthrough::of_dungeon;
#[cfg(feature = "tiles")]
pub use crate::tiles::walkthrough::of_path;
