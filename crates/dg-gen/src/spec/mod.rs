//! What to generate. Every field has a default; lengths are pixels.

pub(crate) mod advice;
mod campaign;
mod check;
mod content;
mod corridors;
mod dungeon;
mod grid;
mod idle;
pub(crate) mod measures;
pub(crate) mod metric;
mod network;
mod progression;
mod room_sizes;
mod rooms;
pub(crate) mod shape;
mod topology;

pub use campaign::CampaignSpec;
pub use content::{ContentSpec, LeafRoles, LeafShapes, Place, PropSpec, Tag};
pub use corridors::{CorridorSpec, RouteCosts, RouteWeights};
pub use dungeon::DungeonSpec;
pub use grid::GridSpec;
pub use network::{ExitSpec, NetworkSpec, Proximity, SearchSpec, Target};
pub use progression::ProgressionSpec;
pub(crate) use room_sizes::RoomSizes;
pub use rooms::{RoomSpec, ShapeQuotas, ShapeWeights};
pub(crate) use shape::PerShape;
pub use topology::{Bottleneck, BottleneckKind, TopologySpec};
