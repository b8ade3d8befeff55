//! The plane geometry of rooms and corridors. Lengths are pixels, x runs right and y runs down.
//!
//! A [`Figure`] is placed as an [`Outline`], whose walls offer [`Port`]s for [`Door`]s. A [`Route`]
//! joins two doors, and [`sweep`] widens it into [`Piece`]s. A [`Gauge`] holds the measures that all
//! of them obey.
//!
//! ```
//! use dg_geom::{DVec2, Dir, Figure, Gauge, Route, sweep};
//!
//! let gauge = Gauge::default();
//! let hall = Figure::Rect { size: DVec2::new(192.0, 128.0) }.place(DVec2::ZERO, Dir::EAST);
//! let tower = Figure::Disc { radius: 80.0 }.place(DVec2::new(320.0, 320.0), Dir::EAST);
//!
//! let door = |room: &dg_geom::Outline, dir| {
//!     let port = room.ports(&gauge).find(|port| port.dir() == dir).unwrap();
//!     port.door_near(port.middle(), &gauge)
//! };
//! let route = Route::one_bend(door(&hall, Dir::EAST), door(&tower, Dir::NORTH), &gauge).unwrap();
//!
//! assert_eq!(route.points()[1], DVec2::new(320.0, 0.0));
//! let last_piece = sweep(route.points(), gauge.width).last().unwrap();
//! assert_eq!(hall.gap_to_piece(&last_piece), 208.0);
//! ```

mod bounds;
mod buckets;
mod capacity;
mod detour;
mod dir;
mod distance;
mod extent;
mod figure;
mod float;
mod gauge;
mod index;
mod outline;
mod piece;
mod port;
mod route;

pub use bounds::Bounds;
#[doc(hidden)]
pub use buckets::Buckets;
pub use dir::{Alphabet, Dir};
pub use extent::Extent;
pub use figure::Figure;
pub use float::rounded;
pub use gauge::Gauge;
pub use glam::{self, DVec2};
pub use index::SpatialIndex;
pub use outline::Outline;
pub use piece::{Piece, sweep};
pub use port::{Door, Port};
pub use route::Route;

/// Lengths that differ by no more than this many pixels count as equal.
pub const TOLERANCE: f64 = 0.005;
