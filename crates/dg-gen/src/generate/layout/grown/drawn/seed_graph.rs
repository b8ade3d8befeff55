//! The graph that one seed makes of a drawing.

use dg_core::Stream;
use dg_graph::{EdgeId, Graph, Step, Tree, VertexId, hops};

use crate::spec::drawing::{Drawing, ResolvedLink};
use crate::spec::{DrawnLinkKind, DrawnRoom};
use crate::table::{Id, Pair, Table};
use crate::{ItemKind, Role};

/// Its vertices are the named rooms, those along links, the side rooms, and last the junctions.
pub(super) struct SeedGraph<'a> {
    pub(super) drawing: &'a Drawing<'a>,
    /// For each room of the drawing, its vertex if it is there.
    pub(super) vertices: Table<VertexId, Option<VertexId>>,
    pub(super) graph: Graph,
    /// `None` for an unnamed room.
    pub(super) nodes: Table<VertexId, Option<&'a DrawnRoom>>,
    pub(super) links: Table<EdgeId, Stretch<'a>>,
    pub(super) start: VertexId,
    pub(super) exit: VertexId,
    pub(super) rooms: usize,
    /// How many of the rooms are side rooms. They have no link until `side_rooms` ties them.
    pub(super) side_rooms: usize,
}

/// A link of the floor: a drawn one, or a piece of one between unnamed rooms.
pub(super) struct Stretch<'a> {
    pub(super) ends: Pair,
    pub(super) kind: DrawnLinkKind,
    /// The drawn link whose lock or secret it has.
    pub(super) door: Option<&'a ResolvedLink<'a>>,
    /// Whether a first walk can take it from its first end, and from its second.
    pub(super) leads: [bool; 2],
    pub(super) is_secret: bool,
}

impl Stretch<'_> {
    pub(super) fn open(ends: Pair, kind: DrawnLinkKind) -> Self {
        Stretch { ends, kind, door: None, leads: [true; 2], is_secret: false }
    }

    pub(super) fn is_two_way(&self) -> bool {
        self.leads == [true; 2]
    }

    /// Whether it leads both ways for a player who finds no secret.
    pub(super) fn is_plain(&self) -> bool {
        self.is_two_way() && !self.is_secret
    }
}

impl<'a> SeedGraph<'a> {
    /// Draws the optional rooms, and the number of rooms along each link: the most if
    /// `longest_links`. Side rooms make up the `count`.
    pub(super) fn new(
        drawing: &'a Drawing<'a>,
        count: Option<u32>,
        longest_links: bool,
        stream: &mut Stream,
    ) -> SeedGraph<'a> {
        let is_left_out = |room: &&DrawnRoom| room.chance < 1.0 && !stream.chance(room.chance);
        let is_left_out: Table<VertexId, bool> = drawing.rooms.iter().map(is_left_out).collect();
        let present = drawing.present(|room| is_left_out[room]);
        let is_there = |&room: &VertexId| present.distance(room).is_some();
        let (junctions, named): (Vec<VertexId>, Vec<VertexId>) =
            drawing.rooms.ids().filter(is_there).partition(|&room| drawing.rooms[room].junction);
        let drawn_links: Vec<&ResolvedLink<'_>> = drawing
            .links
            .iter()
            .filter(|it| is_there(&it.ends.0) && is_there(&it.ends.1))
            .collect();

        let most_along = count.map_or(usize::MAX, |count| count as usize - named.len());
        let along = rooms_along(&drawn_links, most_along, longest_links, stream);
        let drawn_rooms = named.len() + along.iter().sum::<usize>();
        let rooms = count.map_or(drawn_rooms, |count| count as usize);

        let mut nodes: Table<VertexId, _> = Table::filled(rooms + junctions.len(), None);
        let mut vertices: Table<VertexId, _> = Table::filled(drawing.rooms.len(), None);
        for (position, &room) in (0..).zip(&named).chain((rooms..).zip(&junctions)) {
            vertices[room] = Some(VertexId::at(position));
            nodes[VertexId::at(position)] = Some(drawing.rooms[room]);
        }
        let vertex = |room: VertexId| vertices[room].expect("the room is there");

        let mut links = Table::with_capacity(drawn_links.len() + rooms - named.len());
        let mut unnamed = (named.len()..).map(VertexId::at);
        for (link, rooms) in drawn_links.into_iter().zip(along) {
            let kind = if link.is_tunnel() { DrawnLinkKind::Any } else { link.spec.kind };
            let mut from = vertex(link.ends.0);
            for next in unnamed.by_ref().take(rooms) {
                links.push(Stretch::open((from, next), kind));
                from = next;
            }
            let ends = (from, vertex(link.ends.1));
            let items = link.requires.iter().map(|&item| &drawing.items[item]);
            let levers = items.filter(|item| item.spec.kind == ItemKind::Lever);
            let lever = levers.map(|it| vertex(it.room)).find(|&at| at == ends.0 || at == ends.1);
            let leads = [lever != Some(ends.1), lever != Some(ends.0) && !link.spec.one_way];
            let (kind, is_secret) = (link.spec.kind, link.spec.secret);
            links.push(Stretch { ends, kind, door: Some(link), leads, is_secret });
        }
        let (start, exit) = (vertex(drawing.start), vertex(drawing.exit));
        let (graph, side_rooms) = (graph_of(nodes.len(), links.iter()), rooms - drawn_rooms);
        SeedGraph { drawing, vertices, graph, nodes, links, start, exit, rooms, side_rooms }
    }

    pub(super) fn is_room(&self, node: VertexId) -> bool {
        node.index() < self.rooms
    }

    pub(super) fn rooms(&self) -> impl Iterator<Item = VertexId> + Clone + use<> {
        (0..self.rooms).map(VertexId::at)
    }

    pub(super) fn drawn_role(&self, room: VertexId) -> Option<Role> {
        self.nodes[room]?.role
    }

    /// Whether a first walk can take that step, keys aside.
    pub(super) fn leads(&self, from: VertexId, step: Step) -> bool {
        let link = &self.links[step.edge];
        link.leads[usize::from(from != link.ends.0)]
    }

    /// The fewest hops from `source`, by the steps that are `passable`.
    pub(super) fn hops(&self, source: VertexId, passable: impl Fn(VertexId, Step) -> bool) -> Tree {
        hops(&self.graph, [source], |node| self.is_room(node), passable)
    }

    /// Whether it is a dead end behind a drawn lock or secret.
    pub(super) fn is_behind_a_door(&self, room: VertexId) -> bool {
        let [step] = self.graph.steps(room) else { return false };
        self.links[step.edge].door.is_some_and(|door| !door.is_open() || door.spec.secret)
    }

    /// Whether a link could be made a way back, or get a secret door at each end.
    pub(super) fn is_between_rooms(&self, id: EdgeId) -> bool {
        let link = &self.links[id];
        link.is_plain()
            && link.kind != DrawnLinkKind::Tunnel
            && self.is_room(link.ends.0)
            && self.is_room(link.ends.1)
    }
}

pub(super) fn graph_of<'a, 'b: 'a>(
    nodes: usize,
    links: impl Iterator<Item = &'a Stretch<'b>>,
) -> Graph {
    Graph::new(nodes, links.map(|link| link.ends)).expect("links end at nodes")
}

/// For each link its unnamed rooms, `most` in all.
fn rooms_along(
    links: &[&ResolvedLink<'_>],
    most: usize,
    longest: bool,
    stream: &mut Stream,
) -> Vec<usize> {
    let mut along: Vec<usize> = links.iter().map(|link| link.spec.min_rooms as usize).collect();
    let mut left = most - along.iter().sum::<usize>();
    let play = |link: usize| (links[link].spec.most_rooms() - links[link].spec.min_rooms) as usize;
    let mut open: Vec<usize> = (0..links.len()).filter(|&link| play(link) > 0).collect();
    stream.shuffle(&mut open);
    for link in open {
        let more = if longest { play(link) } else { stream.below(play(link) + 1) }.min(left);
        along[link] += more;
        left -= more;
    }
    along
}
