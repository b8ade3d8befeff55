//! How tightly a floor is packed.

use dg_geom::{DVec2, Outline, sweep};

use crate::LinkKind;
use crate::floor_graph::FloorGraph;

/// A circle counts as this many points, which leave out under 0.7% of its area.
const POINTS_OF_A_CIRCLE: usize = 32;

/// The area of the rooms and corridors, as a share of that of their convex hull.
pub(super) fn fill(floor: &FloorGraph<'_>) -> Option<f64> {
    let width = floor.spec.measures().corridor_width;
    let (mut area, mut points) = (0.0, Vec::new());
    for (_, room) in floor.rooms() {
        area += room.outline.area();
        points.extend(room.outline.corners());
        if let Outline::Disc { center, radius } = room.outline {
            let (sin, cos) = libm::sincos(std::f64::consts::TAU / POINTS_OF_A_CIRCLE as f64);
            let turned = |spoke: &DVec2| Some(DVec2::new(cos, sin).rotate(*spoke));
            let spokes = std::iter::successors(Some(DVec2::X * radius), turned);
            points.extend(spokes.take(POINTS_OF_A_CIRCLE).map(|spoke| center + spoke));
        }
    }
    let links = floor.graph.edges().map(|edge| floor.link(edge));
    for link in links.filter(|link| link.kind == LinkKind::Corridor) {
        area += link.length() * width;
        points.extend(sweep(&link.path, width).flat_map(|piece| piece.corners()));
    }
    // Two arms cover a junction, and each further one covers half of it again.
    for junction in floor.junctions() {
        area -= floor.graph.degree(junction).saturating_sub(2) as f64 * width * width / 2.0;
    }
    Some(area / Outline::Polygon(convex_hull(points)).area()).filter(|fill| fill.is_finite())
}

/// Andrew's monotone chain.
fn convex_hull(mut points: Vec<DVec2>) -> Vec<DVec2> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let chain = |points: &mut dyn Iterator<Item = &DVec2>| {
        let mut chain: Vec<DVec2> = Vec::new();
        for &point in points {
            while chain.last_chunk().is_some_and(|&[a, b]| (b - a).perp_dot(point - b) <= 0.0) {
                chain.pop();
            }
            chain.push(point);
        }
        chain.pop();
        chain
    };
    [chain(&mut points.iter()), chain(&mut points.iter().rev())].concat()
}
