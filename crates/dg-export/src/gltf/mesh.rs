//! Triangles in metres, with y up. The map's x is x, and its y is z.

use dg_geom::DVec2;

use crate::rings::sides;

/// Each list of attributes has an entry for each vertex. A texture repeats every metre.
#[derive(Default)]
pub(super) struct Mesh {
    pub(super) positions: Vec<[f32; 3]>,
    pub(super) normals: Vec<[f32; 3]>,
    pub(super) uvs: Vec<[f32; 2]>,
    pub(super) indices: Vec<u32>,
}

pub(super) fn raised(at: DVec2, height: f64) -> [f32; 3] {
    [at.x as f32, height as f32, at.y as f32]
}

impl Mesh {
    /// A prism that stands on a convex foot, whose corners run clockwise on the screen.
    pub(super) fn prism(foot: &[DVec2], height: f64) -> Mesh {
        let mut mesh = Mesh::default();
        sides(foot).for_each(|(a, b)| mesh.add_wall([b, a], height));
        mesh.add_level(foot, height);
        mesh
    }

    /// A convex face that looks up. Its corners run clockwise on the screen.
    pub(super) fn add_level(&mut self, corners: &[DVec2], height: f64) {
        self.add_face(corners.iter().rev().map(|&at| (raised(at, height), at)), [0.0, 1.0, 0.0]);
    }

    /// A face that looks to the right of the way from `a` to `b`.
    pub(super) fn add_wall(&mut self, [a, b]: [DVec2; 2], height: f64) {
        let Some(along) = (b - a).try_normalize() else { return };
        let corners = [(a, 0.0), (b, 0.0), (b, height), (a, height)];
        let corners = corners.map(|(at, up)| (raised(at, up), DVec2::new(at.dot(along), -up)));
        self.add_face(corners.into_iter(), raised(along.perp(), 0.0));
    }

    fn add_face(&mut self, corners: impl Iterator<Item = ([f32; 3], DVec2)>, normal: [f32; 3]) {
        let first = self.positions.len() as u32;
        for (position, uv) in corners {
            self.positions.push(position);
            self.normals.push(normal);
            self.uvs.push(uv.as_vec2().to_array());
        }
        let fan = first + 2..self.positions.len() as u32;
        self.indices.extend(fan.flat_map(|last| [first, last - 1, last]));
    }
}
