//! What every dg generator shares: a [`Seed`], the named random [`Stream`]s that come from it, and
//! the [`FieldError`] for a value that a spec may not hold.
//!
//! ```
//! use dg_core::Seed;
//!
//! let seed = Seed::from("a damp crypt");
//! let roll = seed.stream("loot").below(6);
//!
//! // Other streams do not disturb this one.
//! seed.stream("monsters").below(100);
//! assert_eq!(seed.stream("loot").below(6), roll);
//! ```

mod error;
#[doc(hidden)]
pub mod file;
mod game;
mod idle;
mod macros;
mod seed;
#[doc(hidden)]
pub mod setting;
mod stream;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod watch;

pub use error::FieldError;
pub use game::{GameFields, GameValue};
pub use idle::IdleField;
pub use seed::Seed;
pub use stream::Stream;
pub use watch::Progress;
