//! Cuts a polygon into triangles, by one sweep: O(n log n) in its corners, however many holes it has.

use dg_geom::{Bounds, DVec2};
use i_overlay::i_float::int::point::IntPoint;
use i_triangle::int::triangulator::IntTriangulator;

use crate::rings::{Polygon, Ring, area};

/// The sweep works on whole numbers of this many bits, the sign included. The union of a dungeon's
/// rooms has no more, so its corners stay where they are.
const BITS: i32 = 30;

/// They turn as the outline does. Rings may touch or even cross. Corners are rounded to `unit` over
/// a power of two, which keeps those of a grid in line.
pub(super) fn triangles(polygon: &Polygon, unit: f64) -> Vec<[DVec2; 3]> {
    let rings = || std::iter::once(&polygon.outline).chain(&polygon.holes);
    let Bounds { min, max } = Bounds::of(rings().flatten().copied());
    let (_, bits) = libm::frexp((max - min).max_element() / unit);
    let scale = libm::scalbn(unit.recip(), BITS - bits);
    let origin = min + f64::from(1 << (BITS - 1)) / scale;
    let rounded = |&corner: &DVec2| {
        let at = ((corner - origin) * scale).round();
        IntPoint::new(at.x as i32, at.y as i32)
    };
    let shape = rings().map(|ring: &Ring| ring.iter().map(rounded).collect()).collect();
    let mesh = IntTriangulator::<i32, u32>::default().triangulate_shape(&shape);

    // Triangles share their corners with the walls to the last bit. Only crossing sides make new ones.
    let mut corners: Vec<_> = rings().flatten().map(|corner| (rounded(corner), corner)).collect();
    corners.sort_by_key(|&(point, _)| point);
    let exact = |point: &IntPoint<i32>| match corners
        .get(corners.partition_point(|(other, _)| other < point))
    {
        Some(&(other, &corner)) if other == *point => corner,
        _ => origin + DVec2::new(point.x.into(), point.y.into()) / scale,
    };
    let points: Vec<DVec2> = mesh.points.iter().map(exact).collect();
    let placed = mesh.indices.as_chunks().0.iter().map(|ids| ids.map(|id| points[id as usize]));
    placed.map(|[a, b, c]| if area(&[a, b, c]) < 0.0 { [a, c, b] } else { [a, b, c] }).collect()
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;

    use super::*;
    use crate::rings::sides;

    fn winding(ring: &[DVec2], at: DVec2) -> i32 {
        let crossing = |(a, b): (DVec2, DVec2)| match (a.y <= at.y, b.y <= at.y) {
            (true, false) => i32::from((b - a).perp_dot(at - a) > 0.0),
            (false, true) => -i32::from((b - a).perp_dot(at - a) < 0.0),
            _ => 0,
        };
        sides(ring).map(crossing).sum()
    }

    /// On so small a lattice, rings touch, cross, overlap, turn back and repeat their corners.
    #[test]
    fn tangled_rings_are_covered_once() {
        for seed in 0..2000 {
            let mut stream = Seed::from(seed).stream("test");
            let mut ring = || -> Ring {
                let corners = 1 + stream.below(8);
                let mut place = || stream.below(5) as f64;
                (0..corners).map(|_| DVec2::new(place(), place())).collect()
            };
            let polygon = Polygon { outline: ring(), holes: vec![ring(); seed as usize % 2] };
            let triangles = triangles(&polygon, 1.0);
            assert!(triangles.iter().all(|triangle| area(triangle) >= 0.0));
            for _ in 0..20 {
                let at = DVec2::new(stream.between(0.0, 4.0), stream.between(0.0, 4.0));
                let turns: i32 = polygon.clone().into_rings().map(|ring| winding(&ring, at)).sum();
                let covers: i32 = triangles.iter().map(|triangle| winding(triangle, at)).sum();
                assert_eq!(covers, i32::from(turns != 0), "seed {seed}");
            }
        }
    }

    #[test]
    fn triangles_have_the_very_corners_of_the_rings() {
        let ring = |corners: [(f64, f64); 4]| corners.map(|at| DVec2::from(at) / 3.0).to_vec();
        let polygon = Polygon {
            outline: ring([(1.0, 1.0), (8.0, 1.0), (8.0, 8.0), (1.0, 8.0)]),
            holes: vec![ring([(2.0, 2.0), (2.0, 4.0), (4.0, 4.0), (4.0, 2.0)])],
        };
        let triangles = triangles(&polygon, 1.0 / 3.0);
        let corners: Ring = polygon.into_rings().flatten().collect();
        assert_eq!(triangles.len(), 8);
        assert!(triangles.iter().flatten().all(|corner| corners.contains(corner)));
        assert!(triangles.iter().all(|triangle| area(triangle) > 0.05));
    }
}
