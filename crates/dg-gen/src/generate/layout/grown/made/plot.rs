//! The floor as far as it is built. It takes only what keeps a wall from all that is there.

use dg_core::Stream;
use dg_geom::glam::IVec2;
use dg_graph::{EdgeId, VertexId};
use smallvec::SmallVec;

use super::super::form::allows;
use super::super::form::{Form, FormSocket, Widths};
use super::super::frame::Frame;
use super::super::manner::ZoneId;
use super::super::picker::Uses;
use super::occupancy::Occupancy;
use super::pose::Pose;
use super::socket::Socket;
use crate::spec::Side;
use crate::spec::templates::TemplateId;
use crate::table::{Table, ids};

ids! {
    /// Rooms that share one are twins.
    pub(super) struct FormId;
    pub(super) struct JunctionId;
}

/// A corridor's middle line.
pub(super) type Points = SmallVec<[IVec2; 4]>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Node {
    Room(VertexId),
    Junction(JunctionId),
}

pub(super) struct Room {
    /// In its middle, facing away from its entry.
    pub(super) pose: Pose,
    pub(super) frame: Frame,
    pub(super) form: FormId,
    pub(super) zone: ZoneId,
    /// The first link to it. The start has none.
    pub(super) entry: Option<EdgeId>,
    /// The room from which it is entered, which is nearer the start.
    pub(super) before: Option<VertexId>,
}

pub(super) struct Junction {
    pub(super) at: IVec2,
    /// The room from which its gallery leads.
    pub(super) host: VertexId,
    pub(super) entry: EdgeId,
}

pub(super) struct Link {
    pub(super) from: Node,
    pub(super) to: Node,
    pub(super) path: Points,
    pub(super) is_doorway: bool,
    zone: ZoneId,
}

#[derive(Clone, Copy)]
enum Owner {
    Room(VertexId),
    Link(EdgeId),
    Nobody,
}

/// The connections of a zone, and those of them that are doorways.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) connections: i32,
    pub(super) doorways: i32,
}

/// A moment to which building can be undone.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    forms: usize,
    pub(super) rooms: usize,
    junctions: usize,
    links: usize,
    occupied: usize,
}

/// Its lengths are half squares, so that the middle of a room or a corridor is a whole number. A
/// room reaches its size in squares from its middle, and a corridor its `passage`.
pub(super) struct Plot {
    pub(super) widths: Widths,
    /// Nothing may lie outside.
    pub(super) limits: Frame,
    pub(super) forms: Table<FormId, Form>,
    pub(super) rooms: Table<VertexId, Room>,
    pub(super) junctions: Table<JunctionId, Junction>,
    pub(super) links: Table<EdgeId, Link>,
    pub(super) tallies: Table<ZoneId, Tally>,
    pub(super) uses: Uses,
    occupancy: Occupancy<Owner>,
}

impl Plot {
    /// For that many `rooms` in that many `zones`, whose sides are about `side` squares.
    pub(super) fn new(
        widths: Widths,
        limits: Frame,
        rooms: usize,
        (zones, uses): (usize, Uses),
        side: i32,
    ) -> Plot {
        Plot {
            widths,
            limits,
            forms: Table::with_capacity(rooms),
            rooms: Table::with_capacity(rooms + 1),
            junctions: Table::default(),
            links: Table::with_capacity(rooms * 3 / 2),
            tallies: Table::filled(zones, Tally::default()),
            uses,
            occupancy: Occupancy::new(3 * rooms, 2 * side),
        }
    }

    pub(super) fn wall(&self) -> i32 {
        2 * self.widths.wall
    }

    /// The least length from a room's wall to a bend.
    pub(super) fn to_a_bend(&self) -> i32 {
        self.wall() + self.widths.passage
    }

    pub(super) fn form_of(&self, room: VertexId) -> &Form {
        &self.forms[self.rooms[room].form]
    }

    pub(super) fn template_of(&self, room: VertexId) -> Option<TemplateId> {
        Some(self.form_of(room).template?.id)
    }

    /// Those for the way in if it `is_entered`, and else those for any other door.
    pub(super) fn sockets(
        &self,
        form: FormId,
        is_entered: bool,
    ) -> impl Iterator<Item = FormSocket> + Clone {
        let sockets = &self.forms[form].sockets;
        let by_an_entrance = is_entered && sockets.iter().any(|socket| socket.is_entrance);
        sockets.iter().copied().filter(move |socket| socket.is_entrance == by_an_entrance)
    }

    pub(super) fn seen(&self, form: FormId, socket: FormSocket) -> Socket {
        Socket::of(&self.forms[form], socket, self.widths)
    }

    pub(super) fn has_a_socket(&self, form: FormId, side: Side) -> bool {
        self.sockets(form, false).any(|socket| socket.side == side)
    }

    /// One on that side, for the way in if it `is_entered`.
    pub(super) fn socket(
        &self,
        form: FormId,
        side: Side,
        is_entered: bool,
        stream: &mut Stream,
    ) -> Option<Socket> {
        let mut sockets = self.sockets(form, is_entered).filter(|socket| socket.side == side);
        let drawn = match sockets.clone().count() {
            0 | 1 => 0,
            count => stream.below(count),
        };
        Some(self.seen(form, sockets.nth(drawn)?))
    }

    /// Counts a use of the form's template, if it has one, or takes one back.
    pub(super) fn count_use(&mut self, form: FormId, change: i32) {
        if let Some(template) = self.forms[form].template {
            self.uses[template.id] = self.uses[template.id].saturating_add_signed(change);
        }
    }

    /// The room itself, or that from which the junction's gallery leads.
    pub(super) fn host_of(&self, node: Node) -> VertexId {
        match node {
            Node::Room(room) => room,
            Node::Junction(junction) => self.junctions[junction].host,
        }
    }

    pub(super) fn mark(&self) -> Mark {
        Mark {
            forms: self.forms.len(),
            rooms: self.rooms.len(),
            junctions: self.junctions.len(),
            links: self.links.len(),
            occupied: self.occupancy.len(),
        }
    }

    pub(super) fn undo(&mut self, mark: Mark) {
        while self.links.len() > mark.links
            && let Some(link) = self.links.pop()
        {
            self.count(&link, -1);
        }
        while self.rooms.len() > mark.rooms
            && let Some(room) = self.rooms.pop()
        {
            self.count_use(room.form, -1);
        }
        self.forms.truncate(mark.forms);
        self.junctions.truncate(mark.junctions);
        self.occupancy.truncate(mark.occupied);
    }

    /// Keeps all that `build` builds, or nothing.
    pub(super) fn all_or_nothing<T>(
        &mut self,
        build: impl FnOnce(&mut Plot) -> Option<T>,
    ) -> Option<T> {
        let mark = self.mark();
        let built = build(self);
        if built.is_none() {
            self.undo(mark);
        }
        built
    }

    /// The same pose, or one half a square off, in which that form lies on the lattice.
    pub(super) fn on_lattice(&self, pose: Pose, form: FormId) -> Pose {
        Pose { at: pose.at + ((pose.at + pose.vector(self.forms[form].size)) & 1), ..pose }
    }

    pub(super) fn add_room(&mut self, pose: Pose, form: FormId, zone: ZoneId) -> Option<VertexId> {
        let frame = pose.frame(self.forms[form].size);
        let is_allowed = self.forms[form].template.is_none_or(|template| {
            self.uses[template.id] < template.most_uses
                && allows(template.may, template.axes.map(|axis| pose.vector(axis)))
        });
        if !is_allowed || !self.is_free(frame, |_| false) {
            return None;
        }
        self.count_use(form, 1);
        let room = self.rooms.push(Room { pose, frame, form, zone, entry: None, before: None });
        self.occupancy.insert(frame, Owner::Room(room));
        Some(room)
    }

    /// A junction at the end of a new corridor.
    pub(super) fn add_junction(
        &mut self,
        from: Node,
        path: Points,
        zone: ZoneId,
    ) -> Option<JunctionId> {
        let (at, host) = (*path.last()?, self.host_of(from));
        let entry = self.add_link(from, Node::Junction(self.junctions.next_id()), path, zone)?;
        Some(self.junctions.push(Junction { at, host, entry }))
    }

    /// The `path` must leave its rooms squarely, and keep a wall from itself where it turns back.
    pub(super) fn add_link(
        &mut self,
        from: Node,
        to: Node,
        path: Points,
        zone: ZoneId,
    ) -> Option<EdgeId> {
        let mut pieces = SmallVec::<[Frame; 4]>::new();
        for (position, ends) in path.windows(2).enumerate() {
            let nodes =
                [(position == 0).then_some(from), (position + 2 == path.len()).then_some(to)];
            let piece = self.piece([ends[0], ends[1]], nodes);
            let is_met = |node| nodes.contains(&Some(node));
            let is_its_own = |owner| match owner {
                Owner::Room(room) => is_met(Node::Room(room)),
                Owner::Link(link) => [self.links[link].from, self.links[link].to]
                    .into_iter()
                    .any(|end| matches!(end, Node::Junction(_)) && is_met(end)),
                Owner::Nobody => false,
            };
            if !self.is_free(piece, is_its_own) {
                return None;
            }
            pieces.push(piece);
        }
        let is_doorway = matches!((from, to), (Node::Room(_), Node::Room(_)))
            && matches!(path[..], [a, b] if a.manhattan_distance(b) as i32 == self.wall());
        let link = Link { from, to, path, is_doorway, zone };
        self.count(&link, 1);
        let id = self.links.push(link);
        for piece in pieces {
            self.occupancy.insert(piece, Owner::Link(id));
        }
        if let Node::Room(room) = to
            && room.index() > 0
            && self.rooms[room].entry.is_none()
        {
            (self.rooms[room].entry, self.rooms[room].before) =
                (Some(id), Some(self.host_of(from)));
        }
        Some(id)
    }

    /// Whether a corridor could run that far from a door, which is far cheaper than planning what
    /// it would lead to.
    pub(super) fn is_open_before(&self, door: Pose, length: i32) -> bool {
        let half = IVec2::X * self.widths.passage;
        let [near, far] = [0, length].map(|ahead| IVec2::Y * (self.wall() + ahead));
        self.is_free(Frame::between(door.point(near - half), door.point(far + half)), |_| false)
    }

    /// Keeps all that follows out of that box.
    pub(super) fn reserve(&mut self, frame: Frame) {
        self.occupancy.insert(frame, Owner::Nobody);
    }

    /// Each room whose box overlaps the `frame`, once or more.
    pub(super) fn for_rooms_in(&self, frame: Frame, mut visit: impl FnMut(VertexId)) {
        self.occupancy.any(frame, |owner| {
            if let Owner::Room(room) = owner {
                visit(room);
            }
            false
        });
    }

    /// The floor of one segment, which covers the bend or the junction at each end.
    fn piece(&self, [a, b]: [IVec2; 2], nodes: [Option<Node>; 2]) -> Frame {
        let half = self.widths.passage;
        let along = (b - a).signum();
        let [before, after] =
            nodes.map(|it| if matches!(it, Some(Node::Room(_))) { 0 } else { half });
        Frame::between(a - along * before, b + along * after).grown(along.perp().abs() * half)
    }

    fn is_free(&self, frame: Frame, may_touch: impl Fn(Owner) -> bool) -> bool {
        self.limits.holds(frame)
            && !self
                .occupancy
                .any(frame.grown(IVec2::splat(self.wall())), |owner| !may_touch(owner))
    }

    fn count(&mut self, link: &Link, change: i32) {
        let tally = &mut self.tallies[link.zone];
        tally.connections += change * i32::from(matches!(link.to, Node::Room(_)));
        tally.doorways += change * i32::from(link.is_doorway);
    }
}
