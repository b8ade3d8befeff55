//! The exporters, through the public interface.

mod dungeon;
mod grown;
mod manners;
mod secrets;
mod shapes;
mod templates;
mod tile_floor;
