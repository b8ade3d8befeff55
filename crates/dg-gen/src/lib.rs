//! Generates dungeons of shaped rooms and corridors from a spec and a seed, and proves them sound.

mod error;
mod generate;
mod model;
pub mod spec;

pub use dg_core::{FieldError, Seed};
pub use dg_geom as geom;
pub use dg_graph as graph;
pub use error::{GenerateError, Requirement, Unmet};
pub use model::{
    Door, Dungeon, Floor, Item, ItemId, ItemKind, Link, LinkId, LinkKind, Node, NodeId, Prop,
    PropKind, Role, Room, RoomId, Shape,
};
pub use spec::DungeonSpec;
