//! The placed rooms, and what they leave free for corridors.

use dg_geom::{Bounds, DVec2, Dir, Extent, Gauge, Outline, Piece, Port, SpatialIndex, sweep};
use dg_graph::VertexId;
use smallvec::SmallVec;

use crate::{DungeonSpec, Shape};

/// What rounding may take off a clearance: far less than the validator forgives.
pub(super) const SLACK: f64 = dg_geom::TOLERANCE / 100.0;

/// A room while the floor is being built.
pub(super) struct Chamber {
    pub(super) shape: Shape,
    pub(super) outline: Outline,
    pub(super) center: DVec2,
    pub(super) extent: Extent,
    pub(super) ports: Vec<Port>,
    pub(super) leaf: bool,
}

impl Chamber {
    pub(super) fn new(shape: Shape, outline: Outline, center: DVec2, gauge: &Gauge) -> Chamber {
        let mut ports = Vec::with_capacity(8);
        ports.extend(outline.ports(gauge));
        Chamber { shape, center, extent: Extent::from(&outline), ports, outline, leaf: false }
    }

    pub(super) fn ports_facing(&self, dir: Dir) -> impl Iterator<Item = &Port> {
        self.ports.iter().filter(move |port| port.dir() == dir)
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

/// The floor of a corridor that may be built.
pub(super) type Runs = SmallVec<[Run; 3]>;

pub(super) fn runs(path: &[DVec2], gauge: &Gauge) -> Runs {
    sweep(path, gauge.width).map(|piece| Run { piece, extent: Extent::from(&piece) }).collect()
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
        Site { index: room_index(&rooms), rooms, gauge: spec.gauge(), bounds, cell }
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

    /// Whether a corridor stays inside the floor and clear of every room. Its first and last run
    /// are not tested against their own rooms, which a port never leads back to.
    pub(super) fn admits(&self, runs: &[Run], from: usize, to: usize) -> bool {
        let clearance = self.gauge.clearance;
        runs.iter().enumerate().all(|(position, run)| {
            let is_own =
                |room| (position, room) == (0, from) || (position + 1, room) == (runs.len(), to);
            let blocks = |room| !is_own(room) && !self.rooms[room].is_clear_of(run, clearance);
            let bounds = run.extent.bounds();
            self.bounds.holds(bounds.grown(dg_geom::TOLERANCE - SLACK))
                && self.index.find(bounds.grown(clearance - SLACK), blocks).is_none()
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
