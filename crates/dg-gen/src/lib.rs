//! Generates dungeons of shaped rooms and corridors from a spec and a seed, and proves them sound.
//!
//! [`generate`] returns a [`Dungeon`] that has passed [`validate`], or an error that names what
//! could not be built. It does no I/O, reads no clock and starts no thread.
//!
//! ```
//! use dg_gen::{DungeonSpec, Role};
//!
//! let mut spec = DungeonSpec::with_rooms(30);
//! spec.exit.min_hops = 8;
//! let dungeon = dg_gen::generate(&spec, 42)?;
//!
//! for room in dungeon.rooms().filter(|room| room.role() == Role::Ambush) {
//!     for at in room.spawn_points(3, 12.0) {
//!         assert_eq!(dungeon.room_at(0, at).map(|found| found.id()), Some(room.id()));
//!     }
//! }
//! let exit = dungeon.room(dungeon.floors()[0].exit).unwrap();
//! assert!(exit.depth() >= Some(8));
//! assert_eq!(exit.doors().count(), 1);
//! # Ok::<(), dg_gen::GenerateError>(())
//! ```

mod edit;
mod error;
mod floor_graph;
mod generate;
mod metrics;
mod model;
mod spaces;
pub mod spec;
mod table;
mod validate;
mod walkthrough;

pub use dg_core::{FieldError, GameFields, GameValue, IdleField, Progress, Seed};
pub use dg_geom as geom;
pub use dg_graph as graph;
pub use dg_progress as progress;
pub use edit::EditError;
pub use error::{GenerateError, Requirement, Unmet};
pub use generate::{generate, generate_campaign, generate_campaign_watched, generate_watched};
pub use metrics::Metrics;
pub use model::{
    Door, DoorId, Dungeon, Floor, Item, ItemId, ItemKind, Link, LinkId, LinkKind, Marker, Node,
    NodeId, Part, Pose, Prop, PropKind, Role, Room, RoomId, Spawner,
};
pub use spaces::{Coupling, Space, SpaceId, Spaces};
pub use spec::measures::Measures;
pub use spec::metric::Metric;
pub use spec::shape::Shape;
pub use spec::{CampaignSpec, DungeonSpec};
pub use validate::{Fault, Rule, Violation, validate};
pub use walkthrough::{SolveError, Step, Walkthrough};
