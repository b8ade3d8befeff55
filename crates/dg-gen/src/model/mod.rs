//! A finished dungeon, and what a game can ask it. Nothing here knows how it was made.

mod doors;
mod dungeon;
mod file;
mod floor_split;
mod game_fields;
mod ids;
mod parts;
mod records;
mod room;
mod scatter;
mod spawn;
mod stamp;

pub use doors::Door;
pub(crate) use doors::{doors_of, shafts_of};
pub use dungeon::Dungeon;
pub(crate) use dungeon::StoredSpec;
pub(crate) use floor_split::FloorMembers;
pub use game_fields::Part;
pub use ids::{DoorId, ItemId, LinkId, NodeId, RoomId};
pub(crate) use parts::Parts;
pub(crate) use records::RoomData;
pub use records::{Floor, Item, ItemKind, Link, LinkKind, Node, Prop, PropKind, Role};
pub use room::Room;
pub(crate) use scatter::FreeFloor;
pub use spawn::Spawner;
pub(crate) use stamp::Stamp;
pub use stamp::{Marker, Pose};
