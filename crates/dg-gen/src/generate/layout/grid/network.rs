//! The corridors built so far, and the conflict test against them.

use dg_geom::{Buckets, DVec2, Extent, Piece, Route};
use dg_graph::{EdgeId, Graph, VertexId};
use smallvec::SmallVec;

use super::room::{GridRoom, MeasuredPiece, SLACK};
use super::rooms::Rooms;
use crate::table::{Id, Pair, Table, ids};

ids! {
    /// A junction that has been built.
    pub(super) struct JunctionId;
    /// The floor of one segment or arm.
    struct PieceId;
}

/// A direct corridor between two rooms. It stays whole here even when a junction splits it.
#[derive(Clone)]
pub(super) struct Corridor {
    pub(super) ends: Pair,
    pub(super) route: Route,
    pub(super) junction: Option<JunctionId>,
    first_piece: PieceId,
}

/// A straight way from a door to a junction.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Arm {
    pub(super) room: VertexId,
    pub(super) door: DVec2,
}

/// A T or an X. A corridor hosts one at most, and an arm none, so junctions never form knots.
#[derive(Clone, Copy)]
pub(super) struct Junction {
    pub(super) host: EdgeId,
    pub(super) segment: usize,
    pub(super) at: DVec2,
    pub(super) first_arm: Arm,
    pub(super) second_arm: Option<Arm>,
}

impl Junction {
    pub(super) fn arms(&self) -> impl Iterator<Item = Arm> + Clone + use<> {
        [self.first_arm].into_iter().chain(self.second_arm)
    }

    fn piece_of(&self, arm: &Arm, rooms: &Rooms) -> Piece {
        Piece::between(arm.door, self.at, rooms.gauge.width)
    }
}

/// Why a route was not built.
pub(super) enum Refusal {
    Blocked,
    Unwanted,
}

#[derive(Clone)]
pub(super) struct Network {
    pub(super) corridors: Table<EdgeId, Corridor>,
    pub(super) junctions: Table<JunctionId, Junction>,
    /// For each junction, the piece of its first arm.
    arm_pieces: Table<JunctionId, PieceId>,
    extents: Table<PieceId, Extent>,
    /// Bare numbers: a piece lies in several, and on a large floor space is time.
    buckets: Buckets<()>,
}

impl Network {
    pub(super) fn new(rooms: &Rooms) -> Network {
        Network {
            corridors: Table::with_capacity(2 * rooms.len()),
            junctions: Table::with_capacity(rooms.len() / 2),
            arm_pieces: Table::with_capacity(rooms.len() / 2),
            extents: Table::with_capacity(4 * rooms.len()),
            buckets: rooms.empty_buckets(),
        }
    }

    /// The arms that building `junction` would add: all of them on a free host, the second one
    /// where it turns a T into an X, and none if the host has another junction.
    pub(super) fn new_arms(&self, junction: &Junction) -> SmallVec<[Arm; 2]> {
        let first = junction.first_arm;
        let only = |arm| SmallVec::from_buf_and_len([arm; 2], 1);
        let Some(built) = self.junction_on(junction.host) else {
            return junction.second_arm.map_or(only(first), |second| [first, second].into());
        };
        match (built.second_arm, junction.second_arm) {
            (None, Some(second)) if built.first_arm == first => only(second),
            (None, Some(second)) if built.first_arm == second => only(first),
            _ => SmallVec::new(),
        }
    }

    pub(super) fn junction_on(&self, host: EdgeId) -> Option<&Junction> {
        self.corridors[host].junction.map(|junction| &self.junctions[junction])
    }

    /// Whether nothing but a junction's own corridors stands in the way of its new arms.
    pub(super) fn admits_arms(&self, rooms: &Rooms, junction: &Junction, arms: &[Arm]) -> bool {
        let host = &self.corridors[junction.host];
        let host_piece = PieceId::at(host.first_piece.index() + junction.segment);
        let own = [host_piece, host.junction.map_or(host_piece, |built| self.arm_pieces[built])];
        arms.iter().all(|arm| {
            let piece = MeasuredPiece::from(junction.piece_of(arm, rooms));
            self.is_clear(rooms, &piece.extent, &own) && rooms.admit(&piece, [Some(arm.room), None])
        })
    }

    /// Whether a new room would keep its clearance from every corridor.
    pub(super) fn has_room_for(&self, rooms: &Rooms, room: &GridRoom) -> bool {
        self.is_clear(rooms, &room.extent, &[])
    }

    /// Builds a route between those rooms, if nothing stands in its way and it then `is_wanted`.
    pub(super) fn try_build(
        &mut self,
        rooms: &Rooms,
        route: &Route,
        ends: Pair,
        is_wanted: impl FnOnce() -> bool,
    ) -> Result<EdgeId, Refusal> {
        let first_piece = self.extents.next_id();
        let fits = self.push_extents(rooms, route, ends);
        if !(fits && is_wanted()) {
            self.extents.truncate(first_piece.index());
            return Err(if fits { Refusal::Unwanted } else { Refusal::Blocked });
        }
        Ok(self.push_corridor(route, ends, first_piece))
    }

    /// Appends the extents of a route's pieces as far as they fit, and tells whether all do. They are
    /// in no bucket yet.
    fn push_extents(&mut self, rooms: &Rooms, route: &Route, ends: Pair) -> bool {
        rooms.admit_route(route, ends, |piece| {
            self.extents.push(piece.extent);
            self.is_clear(rooms, &piece.extent, &[])
        })
    }

    fn push_corridor(&mut self, route: &Route, ends: Pair, first_piece: PieceId) -> EdgeId {
        for (position, extent) in self.extents.iter().enumerate().skip(first_piece.index()) {
            self.buckets.insert(position, extent.bounds(), ());
        }
        self.corridors.push(Corridor { ends, route: route.clone(), junction: None, first_piece })
    }

    /// Builds a corridor of another network that is known to fit.
    pub(super) fn copy(
        &mut self,
        rooms: &Rooms,
        Corridor { route, ends, .. }: &Corridor,
    ) -> EdgeId {
        let first_piece = self.extents.next_id();
        self.extents.extend(route.pieces(rooms.gauge.width).map(|piece| Extent::from(&piece)));
        self.push_corridor(route, *ends, first_piece)
    }

    pub(super) fn build_junction(&mut self, rooms: &Rooms, junction: Junction, new_arms: &[Arm]) {
        let host = &mut self.corridors[junction.host];
        if let Some(built) = host.junction {
            self.junctions[built] = junction;
        } else {
            host.junction = Some(self.junctions.push(junction));
            self.arm_pieces.push(self.extents.next_id());
        }
        for arm in new_arms {
            let extent = Extent::from(&junction.piece_of(arm, rooms));
            self.buckets.insert(self.extents.len(), extent.bounds(), ());
            self.extents.push(extent);
        }
    }

    /// Lets `build` add to a network that has no junction yet, and takes it all away again.
    pub(super) fn try_out<T>(&mut self, build: impl FnOnce(&mut Network) -> T) -> T {
        debug_assert!(self.junctions.is_empty());
        let (corridors, pieces) = (self.corridors.len(), self.extents.len());
        let outcome = build(self);
        for junction in self.junctions.iter() {
            self.corridors[junction.host].junction = None;
        }
        self.corridors.truncate(corridors);
        self.junctions.truncate(0);
        self.arm_pieces.truncate(0);
        self.extents.truncate(pieces);
        self.buckets.truncate(pieces);
        outcome
    }

    /// The rooms and the direct corridors, under their own numbers.
    pub(super) fn graph(&self, rooms: &Rooms) -> Graph {
        let ends = self.corridors.iter().map(|corridor| corridor.ends);
        Graph::new(rooms.len(), ends).expect("corridors end at rooms")
    }

    #[inline(always)]
    fn is_clear(&self, rooms: &Rooms, extent: &Extent, except: &[PieceId]) -> bool {
        let needed = rooms.gauge.clearance - SLACK;
        let extents: &[Extent] = &self.extents;
        let conflicts = |position: usize, _: &()| {
            extents[position].gap(extent) < needed && !except.contains(&PieceId::at(position))
        };
        self.buckets.find(extent.bounds().grown(needed), conflicts).is_none()
    }
}
