//! Rooms that were drawn in Tiled: reading them, and stamping them on a floor.
//!
//! The `tiled` crate is not used, since it reads no `.tmj`, puts no limit on what it decompresses,
//! and drops parts of a tile set that a map must write again.

mod art;
mod canvas;
mod cells;
mod files;
mod gids;
mod object;
mod objects;
mod placed;
mod read;
mod room;
mod shapes;
mod stamp;

pub use art::RoomArt;
pub use object::{Purpose, TiledObject};
pub use room::{LayerContent, MOST_ROOM_SIDE, TiledLayer, TiledRoom};
