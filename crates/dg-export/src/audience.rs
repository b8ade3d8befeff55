//! Whom a file is for.
//!
//! No format asks this. Each kind of map has one view through which all formats see it, and that
//! view does not tell what its audience may not know.

use dg_core::Seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    /// Whoever made the map, and the game that runs it.
    Makers,
    Players,
}

impl Audience {
    /// The secret, if they may know it.
    pub(crate) fn told<T>(self, secret: T) -> Option<T> {
        (self == Audience::Makers).then_some(secret)
    }
}

/// What ornament is drawn from. Even that must not depend on a seed which is kept secret.
pub(crate) fn ornament_seed(known: Option<&Seed>) -> Seed {
    known.cloned().unwrap_or(0.into())
}
