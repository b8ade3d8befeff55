//! The placed rooms, and what they leave free for corridors.

use std::ops::Index;

use dg_geom::{Bounds, Buckets, DVec2, Gauge, Route, SpatialIndex, TOLERANCE};
use dg_graph::VertexId;

use super::room::{GridRoom, MeasuredPiece, SLACK};
use crate::table::{Id, Pair, Table};

/// With more cells than this for each room, a bucket for each would be a waste.
const MOST_CELLS_A_ROOM: usize = 4;
/// So few rooms are all at hand in the processor, in whatever order they are visited.
const ROOMS_IN_THE_CACHE: usize = 256;

pub(super) struct Rooms {
    all: Table<VertexId, GridRoom>,
    /// What corridors are routed by.
    pub(super) gauge: Gauge,
    pub(super) bounds: Bounds,
    /// The longer side of a cell: how far apart rooms can be and still count as neighbours.
    pub(super) cell: f64,
    /// The area of an index, and its number of buckets.
    buckets: (Bounds, usize),
    index: SpatialIndex,
}

impl Index<VertexId> for Rooms {
    type Output = GridRoom;

    #[inline]
    fn index(&self, room: VertexId) -> &GridRoom {
        &self.all[room]
    }
}

impl Rooms {
    /// `bounds` holds that many `cells`.
    pub(super) fn new(
        all: Table<VertexId, GridRoom>,
        bounds: Bounds,
        cells: usize,
        cell: f64,
        gauge: Gauge,
    ) -> Rooms {
        // Where the buckets are the cells, most rooms lie in only one.
        let buckets = if cells <= MOST_CELLS_A_ROOM * all.len() {
            (bounds, cells)
        } else {
            (Bounds::of(all.iter().map(|room| room.center)), all.len())
        };
        Rooms { index: index_of(&all, buckets), all, gauge, bounds, cell, buckets }
    }

    pub(super) fn len(&self) -> usize {
        self.all.len()
    }

    /// Whether it pays to sort pairs and links by their rooms, so that later stages work their way
    /// down the floor and do not jump about in memory.
    pub(super) fn need_order(&self) -> bool {
        self.len() > ROOMS_IN_THE_CACHE
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = VertexId> + Clone + use<> {
        self.all.ids()
    }

    /// The number that the next room will get.
    pub(super) fn next_id(&self) -> VertexId {
        self.all.next_id()
    }

    pub(super) fn into_all(self) -> Table<VertexId, GridRoom> {
        self.all
    }

    pub(super) fn add(&mut self, room: GridRoom) {
        self.index.insert(room.extent.bounds());
        self.all.push(room);
    }

    /// Lets `change` put new rooms in the place of old ones.
    pub(super) fn replace(&mut self, change: impl FnOnce(&mut Table<VertexId, GridRoom>)) {
        change(&mut self.all);
        self.index = index_of(&self.all, self.buckets);
    }

    /// For each room, the root of its area as a share of the largest room's.
    pub(super) fn sizes(&self) -> Table<VertexId, f64> {
        let areas: Vec<f64> = self.all.iter().map(|room| room.area).collect();
        let largest = areas.iter().copied().fold(0.0, f64::max);
        areas.into_iter().map(|area| (area / largest).sqrt()).collect()
    }

    pub(super) fn nearest(&self, point: DVec2) -> VertexId {
        let distance = |&room: &VertexId| self[room].center.distance_squared(point);
        let nearest = self.ids().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.expect("a floor has rooms")
    }

    /// Visits the rooms whose boxes meet `area`.
    pub(super) fn for_each_near(&self, area: Bounds, mut visit: impl FnMut(VertexId)) {
        self.index.for_each(area, |position| visit(VertexId::at(position)));
    }

    /// Buckets to suit the area that the rooms cover.
    pub(super) fn empty_buckets(&self) -> Buckets<()> {
        Buckets::new(self.buckets.0, self.buckets.1)
    }

    /// Whether a piece stays inside the floor and clear of every room but `own`, those at which it
    /// ends. A port never leads back to its room.
    #[inline(always)]
    pub(super) fn admit(&self, piece: &MeasuredPiece, own: [Option<VertexId>; 2]) -> bool {
        let clearance = self.gauge.clearance;
        let bounds = piece.extent.bounds();
        let is_in_the_way = |position| {
            let room = VertexId::at(position);
            own[0] != Some(room)
                && own[1] != Some(room)
                && !self[room].is_clear_of(piece, clearance)
        };
        self.bounds.holds(bounds.grown(TOLERANCE - SLACK))
            && self.index.find(bounds.grown(clearance - SLACK), is_in_the_way).is_none()
    }

    /// Whether the rooms leave a way for `route` from room `from` to room `to`, and `is_free`
    /// accepts each of its pieces. It stops at the first piece that is blocked.
    #[inline]
    pub(super) fn admit_route(
        &self,
        route: &Route,
        (from, to): Pair,
        mut is_free: impl FnMut(&MeasuredPiece) -> bool,
    ) -> bool {
        let last = route.bends();
        (0..last + 1).all(|position| {
            let piece = MeasuredPiece::from(route.piece(position, self.gauge.width));
            let own = [(position == 0).then_some(from), (position == last).then_some(to)];
            is_free(&piece) && self.admit(&piece, own)
        })
    }
}

fn index_of(rooms: &[GridRoom], (area, buckets): (Bounds, usize)) -> SpatialIndex {
    let mut index = SpatialIndex::new(area, buckets);
    for room in rooms {
        index.insert(room.extent.bounds());
    }
    index
}
