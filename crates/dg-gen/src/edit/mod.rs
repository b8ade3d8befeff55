//! Changes that a program makes to a finished dungeon. An edit refuses only what the file could not
//! hold or a game could not build, and then changes nothing. Whether the result can be played is
//! for `validate` to say, since a series of edits may pass through unsound dungeons.

mod error;
mod items;
mod links;
mod main_path;
mod rooms;

pub use error::EditError;
