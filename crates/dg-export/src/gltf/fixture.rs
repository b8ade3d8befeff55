//! The things that stand many times in a scene, and share one mesh.

use dg_geom::DVec2;

use super::mesh::Mesh;
use super::metres::{CORRIDOR, WALL_HEIGHT};
use crate::geometry::Prop;

/// The colour of walls, in linear RGB.
pub(super) const STONE: [f32; 3] = [0.25, 0.23, 0.21];

// In metres.
pub(super) const DOOR_THICKNESS: f64 = 0.15;
const PROP_HEIGHT: f64 = 1.0;

#[derive(Clone, Copy)]
pub(super) enum Fixture {
    Door,
    Lock,
    Secret,
    Prop,
    Column,
}

impl Fixture {
    pub(super) const COUNT: usize = 5;

    /// Of its mesh and its material.
    pub(super) fn name(self) -> &'static str {
        match self {
            Fixture::Door => "door",
            Fixture::Lock => "lock",
            Fixture::Secret => "secret",
            Fixture::Prop => "prop",
            Fixture::Column => "column",
        }
    }

    /// In linear RGB.
    pub(super) fn color(self) -> [f32; 3] {
        match self {
            Fixture::Door => [0.4, 0.2, 0.07],
            Fixture::Lock => [0.5, 0.03, 0.02],
            Fixture::Secret | Fixture::Column => STONE,
            Fixture::Prop => [0.16, 0.18, 0.2],
        }
    }

    /// A door is a corridor wide, along x. A prop or a column has a radius of 1.
    pub(super) fn mesh(self) -> Mesh {
        match self {
            Fixture::Door | Fixture::Lock | Fixture::Secret => {
                let half = DVec2::new(CORRIDOR, DOOR_THICKNESS) / 2.0;
                let corners = [[-1., -1.], [1., -1.], [1., 1.], [-1., 1.]];
                Mesh::prism(&corners.map(|corner| DVec2::from(corner) * half), WALL_HEIGHT)
            }
            Fixture::Prop => Mesh::prism(&Prop::rim(8), PROP_HEIGHT),
            Fixture::Column => Mesh::prism(&Prop::rim(16), WALL_HEIGHT),
        }
    }
}
