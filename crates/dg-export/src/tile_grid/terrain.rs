//! The tiles of dungeons and of grids of floor and wall.

/// In the order of the generated tile set, on which users' own tile sets rely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terrain {
    Floor,
    Wall,
    /// Wall that touches no floor.
    Rock,
    Corridor,
    Door,
    Lock,
}
