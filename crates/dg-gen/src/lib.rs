//! Generates dungeons of shaped rooms and corridors from a spec and a seed, and proves them sound.

mod error;
mod floor_graph;
mod generate;
mod metrics;
mod model;
mod spaces;
pub mod spec;
mod validate;

pub use dg_core::{FieldError, Seed};
pub use dg_geom as geom;
pub use dg_graph as graph;
pub use error::{GenerateError, Requirement, Unmet};
pub use generate::generate;
pub use metrics::{Metric, Metrics};
pub use model::{
    Door, Dungeon, Floor, Item, ItemId, ItemKind, Link, LinkId, LinkKind, Node, NodeId, Prop,
    PropKind, Role, Room, RoomId, Shape,
};
pub use spaces::{Coupling, Space, SpaceId, Spaces};
pub use spec::DungeonSpec;
pub use validate::{Fault, Rule, Violation, validate};
