//! The placed rooms, and what they leave free for corridors.

use dg_geom::{
    Bounds, DVec2, Dir, Door, Extent, Gauge, Outline, Piece, Port, Route, SpatialIndex, TOLERANCE,
    sweep,
};
use dg_graph::VertexId;

use crate::{DungeonSpec, Shape};

/// What rounding may take off a clearance: far less than the validator forgives.
pub(super) const SLACK: f64 = TOLERANCE / 100.0;

/// A room while the floor is being built.
pub(super) struct Chamber {
    pub(super) shape: Shape,
    pub(super) outline: Outline,
    pub(super) center: DVec2,
    pub(super) extent: Extent,
    pub(super) walls: Vec<Wall>,
    pub(super) leaf: bool,
}

/// A port, with the door that most routes use.
pub(super) struct Wall {
    pub(super) port: Port,
    pub(super) middle: Door,
    /// Whether part of the room stands further out, as beside an ell's notch.
    pub(super) is_recessed: bool,
}

impl Chamber {
    pub(super) fn new(shape: Shape, outline: Outline, center: DVec2, gauge: &Gauge) -> Chamber {
        let (extent, mut walls) = (Extent::from(&outline), Vec::with_capacity(8));
        for port in outline.ports(gauge) {
            let middle = port.door_near(port.middle(), gauge);
            let is_recessed = middle.dir.along(middle.at) < extent.reach(middle.dir) - TOLERANCE;
            walls.push(Wall { port, middle, is_recessed });
        }
        Chamber { shape, center, extent, walls, outline, leaf: false }
    }

    pub(super) fn walls_facing(&self, dir: Dir) -> impl Iterator<Item = &Wall> {
        self.walls.iter().filter(move |wall| wall.middle.dir == dir)
    }

    pub(super) fn is_clear_of(&self, run: &Run, clearance: f64) -> bool {
        let needed = clearance - SLACK;
        self.extent.gap(&run.extent) >= needed
            || (!matches!(self.shape, Shape::Rect | Shape::Octagon)
                && self.outline.gap_to_piece(&run.piece) >= needed)
    }
}

/// One segment's floor, ready for the fast separation test.
#[derive(Clone, Copy)]
pub(super) struct Run {
    piece: Piece,
    pub(super) extent: Extent,
}

impl From<Piece> for Run {
    #[inline]
    fn from(piece: Piece) -> Run {
        Run { piece, extent: Extent::from(&piece) }
    }
}

pub(super) struct Site {
    pub(super) rooms: Vec<Chamber>,
    pub(super) gauge: Gauge,
    pub(super) bounds: Bounds,
    /// The longer side of a cell: how far apart rooms can be and still count as neighbours.
    pub(super) cell: f64,
    index: SpatialIndex,
}

impl Site {
    pub(super) fn new(rooms: Vec<Chamber>, bounds: Bounds, spec: &DungeonSpec) -> Site {
        let cell = spec.grid.cell_width.max(spec.grid.cell_height);
        let mut gauge = spec.gauge();
        gauge.clearance = gauge.clearance.max(spec.thinnest_wall());
        Site { index: room_index(&rooms), rooms, gauge, bounds, cell }
    }

    /// To be called after rooms have been replaced.
    pub(super) fn reindex(&mut self) {
        self.index = room_index(&self.rooms);
    }

    pub(super) fn add(&mut self, room: Chamber) -> usize {
        self.index.insert(room.extent.bounds());
        self.rooms.push(room);
        self.rooms.len() - 1
    }

    /// How well a room would suit a boss: 1 for a hall, about half that for an ordinary room.
    pub(super) fn grandeur(&self, room: VertexId) -> f64 {
        (self.rooms[room.index()].extent.bounds().size().element_product().sqrt() / self.cell)
            .min(1.0)
    }

    pub(super) fn room_nearest(&self, point: DVec2) -> VertexId {
        let distance = |room: &usize| self.rooms[*room].center.distance_squared(point);
        let nearest = (0..self.rooms.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        VertexId(nearest.unwrap_or(0) as u32)
    }

    /// Visits the rooms whose boxes meet `area`.
    pub(super) fn rooms_near(&self, area: Bounds, visit: impl FnMut(usize)) {
        self.index.for_each(area, visit);
    }

    /// Whether a run stays inside the floor and clear of every room but `own`, those at which it
    /// ends. A port never leads back to its room.
    pub(super) fn admits(&self, run: &Run, own: [Option<usize>; 2]) -> bool {
        let (clearance, bounds) = (self.gauge.clearance, run.extent.bounds());
        let blocks =
            |room| !own.contains(&Some(room)) && !self.rooms[room].is_clear_of(run, clearance);
        self.bounds.holds(bounds.grown(TOLERANCE - SLACK))
            && self.index.find(bounds.grown(clearance - SLACK), blocks).is_none()
    }

    /// Whether the rooms leave a way for `route` from room `from` to room `to`, and `is_free`
    /// accepts each of its runs. It stops at the first run that is blocked.
    #[inline]
    pub(super) fn admits_route(
        &self,
        route: &Route,
        (from, to): (usize, usize),
        mut is_free: impl FnMut(&Run) -> bool,
    ) -> bool {
        let last = route.bends();
        sweep(route.points(), self.gauge.width).map(Run::from).enumerate().all(|(position, run)| {
            let own = [(position == 0).then_some(from), (position == last).then_some(to)];
            is_free(&run) && self.admits(&run, own)
        })
    }
}

/// An index with buckets to suit the ground that the rooms cover.
pub(super) fn empty_index(rooms: &[Chamber]) -> SpatialIndex {
    SpatialIndex::new(Bounds::of(rooms.iter().map(|room| room.center)), rooms.len())
}

fn room_index(rooms: &[Chamber]) -> SpatialIndex {
    let mut index = empty_index(rooms);
    for room in rooms {
        index.insert(room.extent.bounds());
    }
    index
}
