//! The Delaunay triangulation of the rooms' centres.
//!
//! Each new centre clears the triangles whose circles hold it, and is joined to the rim of that
//! hole. Centres are rounded to whole numbers, so every test is exact and no tie can mislead it.

use dg_geom::glam::I64Vec2;
use dg_geom::{Bounds, DVec2};
use dg_graph::VertexId;

use crate::table::{Id, Pair, Table};

/// The most that two rounded centres differ by, at which the circle test still fits its integers.
const SPAN: f64 = (1 << 29) as f64;
/// The third corner of a triangle that lies outside the hull, on one of its edges.
const BEYOND: VertexId = VertexId(u32::MAX);

/// One more than a triangle needs, which spares a division at every step.
const PLACES: usize = 4;
const UNUSED: Side = Side { from: BEYOND, twin: 0 };

/// An edge, and the third corner of the triangle on each side of it that has one.
pub(super) struct Edge {
    pub(super) ends: Pair,
    pub(super) apexes: [Option<VertexId>; 2],
}

/// An edge as one of its triangles has it, with that triangle on the left.
#[derive(Clone, Copy)]
struct Side {
    from: VertexId,
    /// The same edge in the other triangle.
    twin: u32,
}

struct Mesh {
    points: Table<VertexId, I64Vec2>,
    /// Each triangle has [`PLACES`] in a row, and its sides are the first three.
    sides: Vec<Side>,
    /// Scratch space: the sides still to be tried, those round the hole, and the cleared triangles.
    untried: Vec<usize>,
    rim: Vec<(usize, VertexId)>,
    cleared: Vec<usize>,
}

/// Visits each edge once. The centres must be distinct, and are quickest row by row.
pub(super) fn for_each_edge(centers: &[DVec2], mut visit: impl FnMut(Edge)) {
    let points = rounded(centers);
    let is_off_the_line =
        |&room: &VertexId| turn(points[VertexId(0)], points[VertexId(1)], points[room]) != 0;
    let Some(third) = points.ids_from(2).find(is_off_the_line) else {
        let mut line: Vec<VertexId> = points.ids().collect();
        line.sort_by_key(|&room| points[room].to_array());
        return line
            .windows(2)
            .for_each(|it| visit(Edge { ends: (it[0], it[1]), apexes: [None; 2] }));
    };
    let mut mesh = Mesh::of_first_edge(points);
    let mut latest = mesh.insert(third, 0);
    for room in coarse_to_fine(centers.len()).filter(|&room| room.index() > 1 && room != third) {
        latest = mesh.insert(room, latest);
    }
    let apex = |side| Some(mesh.sides[previous(side)].from).filter(|&it| it != BEYOND);
    for (side, &Side { from, twin }) in mesh.sides.iter().enumerate() {
        let to = mesh.sides[twin as usize].from;
        if from < to && to != BEYOND {
            visit(Edge { ends: (from, to), apexes: [apex(side), apex(twin as usize)] });
        }
    }
}

/// Scaled by a power of two, which keeps centres on a lattice exactly in line.
fn rounded(centers: &[DVec2]) -> Table<VertexId, I64Vec2> {
    let bounds = Bounds::of(centers.iter().copied());
    let scale = SPAN / (bounds.size().max_element() as u64 + 1).next_power_of_two() as f64;
    centers.iter().map(|&center| ((center - bounds.min) * scale).as_i64vec2()).collect()
}

/// A thin scattering goes first: row by row, each room would undo ever longer slivers along the hull.
fn coarse_to_fine(count: usize) -> impl Iterator<Item = VertexId> {
    (0..=count.ilog2() / 2).rev().flat_map(move |level| {
        let step = 1 << (2 * level);
        let new = (1..=(count - 1) / step).filter(|multiple| multiple % 4 != 0);
        new.map(move |multiple| VertexId::at(multiple * step))
    })
}

impl Mesh {
    /// The first two points, with a triangle outside on either hand.
    fn of_first_edge(points: Table<VertexId, I64Vec2>) -> Mesh {
        let (a, b) = (VertexId(0), VertexId(1));
        let mut sides = Vec::with_capacity(2 * PLACES * points.len());
        let side = |from, twin| Side { from, twin };
        sides.extend([side(a, 4), side(b, 6), side(BEYOND, 5), UNUSED]);
        sides.extend([side(b, 0), side(a, 2), side(BEYOND, 1), UNUSED]);
        Mesh {
            points,
            sides,
            untried: Vec::with_capacity(16),
            rim: Vec::with_capacity(16),
            cleared: Vec::with_capacity(16),
        }
    }

    /// Adds a room, looking for its place from the side `near`. Returns a side beside it.
    fn insert(&mut self, room: VertexId, near: usize) -> usize {
        let point = self.points[room];
        let found = self.locate(point, near);
        self.cleared.clear();
        self.cleared.push(found - found % PLACES);
        self.rim.clear();
        for side in [found, next(found), previous(found)] {
            self.clear_beyond(side, point);
        }

        let Mesh { sides, rim, cleared, .. } = self;
        cleared.extend_from_slice(&[sides.len(), sides.len() + PLACES]);
        sides.extend_from_slice(&[UNUSED; 2 * PLACES]);
        let mut before = cleared[cleared.len() - 1];
        for (&(outer, from), &first) in rim.iter().zip(cleared.iter()) {
            sides[first] = Side { from, twin: outer as u32 };
            sides[outer].twin = first as u32;
            sides[first + 2] = Side { from: room, twin: before as u32 + 1 };
            sides[before + 1] = Side { from, twin: first as u32 + 2 };
            before = first;
        }
        before
    }

    /// Widens the hole through one of its sides, as far as circles hold the point. It has no corner
    /// inside it, so going depth first meets its rim in order.
    #[inline]
    fn clear_beyond(&mut self, mut inner: usize, point: I64Vec2) {
        loop {
            let Side { from, twin } = self.sides[inner];
            let outer = twin as usize;
            let third = previous(outer);
            if self.encircles([self.sides[outer].from, from, self.sides[third].from], point) {
                self.cleared.push(outer - outer % PLACES);
                self.untried.push(third);
                inner = next(outer);
            } else {
                self.rim.push((outer, from));
                let Some(untried) = self.untried.pop() else { return };
                inner = untried;
            }
        }
    }

    /// Walks to a side of a triangle whose circle holds the point.
    fn locate(&self, point: I64Vec2, mut side: usize) -> usize {
        loop {
            let first = side - side % PLACES;
            let sides = &self.sides[first..first + 3];
            let corners = [sides[0].from, sides[1].from, sides[2].from];
            let way_on = if let Some(beyond) = corners.iter().position(|&it| it == BEYOND) {
                (!self.encircles(corners, point)).then_some(next(beyond))
            } else {
                let (a, b, c) =
                    (self.points[corners[0]], self.points[corners[1]], self.points[corners[2]]);
                [(a, b), (b, c), (c, a)].iter().position(|&(from, to)| turn(from, to, point) < 0)
            };
            let Some(way_on) = way_on else { return side };
            side = sides[way_on].twin as usize;
        }
    }

    /// Whether the point is strictly inside a triangle's circle. That of a triangle outside the
    /// hull is all that lies beyond its edge, and the edge itself.
    #[inline(always)]
    fn encircles(&self, corners: [VertexId; 3], point: I64Vec2) -> bool {
        let offset = |corner: VertexId| self.points[corner] - point;
        match corners {
            [BEYOND, a, b] | [b, BEYOND, a] | [a, b, BEYOND] => {
                let (a, b) = (offset(a), offset(b));
                a.perp_dot(b) > 0 || (a.perp_dot(b) == 0 && a.dot(b) < 0)
            }
            [a, b, c] => {
                let (a, b, c) = (offset(a), offset(b), offset(c));
                let term =
                    |p: I64Vec2, q: I64Vec2, r| i128::from(p.dot(p)) * i128::from(q.perp_dot(r));
                term(a, b, c) + term(b, c, a) + term(c, a, b) > 0
            }
        }
    }
}

/// Above 0 if `c` is on the left of the line from `a` to `b`.
fn turn(a: I64Vec2, b: I64Vec2, c: I64Vec2) -> i64 {
    (a - c).perp_dot(b - c)
}

fn next(side: usize) -> usize {
    if side % PLACES == 2 { side - 2 } else { side + 1 }
}

fn previous(side: usize) -> usize {
    if side.is_multiple_of(PLACES) { side + 2 } else { side - 1 }
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;

    use super::*;

    /// Few places make many points share a line or a circle.
    #[test]
    fn every_point_is_in_a_full_triangulation_whose_circles_are_empty() {
        for seed in 0..600 {
            let mut stream = Seed::from(seed).stream("test");
            let (cols, rows) = (1 + stream.below(9), 2 + stream.below(8));
            let place = |at: usize| DVec2::new((at % cols) as f64, (at / cols) as f64);
            let mut centers: Vec<DVec2> = (0..cols * rows).map(place).collect();
            stream.shuffle(&mut centers);
            centers.truncate(2 + stream.below(cols * rows));

            let at = |room: VertexId| centers[room.index()];
            let (mut edges, mut bare_sides) = (0, 0);
            for_each_edge(&centers, |Edge { ends: (a, b), apexes }| {
                edges += 1;
                let side = |point: DVec2| (at(a) - point).perp_dot(at(b) - point);
                for (apex, sense) in apexes.into_iter().zip([1.0, -1.0]) {
                    let Some(apex) = apex else {
                        bare_sides += 1;
                        assert!(centers.iter().all(|&it| sense * side(it) <= 0.0), "seed {seed}");
                        continue;
                    };
                    assert!(sense * side(at(apex)) > 0.0, "seed {seed}");
                    for &point in &centers {
                        let [p, q, r] =
                            [a, b, apex].map(|it| at(it) - point).map(|it| it.extend(it.dot(it)));
                        assert!(sense * p.dot(q.cross(r)) <= 0.0, "seed {seed}");
                    }
                }
            });
            assert_eq!(edges + bare_sides, 3 * centers.len() - 3, "seed {seed}");
        }
    }
}
