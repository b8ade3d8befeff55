//! A floor as spaces, through which sound, light or alarm can spread.

use dg_geom::DVec2;
use dg_graph::Graph;

use crate::floor_graph::FloorGraph;
use crate::{Dungeon, LinkId, RoomId};

/// A position in [`Spaces::all`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpaceId(u32);

impl SpaceId {
    /// The position in its list.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A part of a floor within which things spread freely.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Space {
    /// A room.
    Room(RoomId),
    /// Corridors that meet at junctions or, with `corridors.junction_conductance`, just one. A
    /// doorway or a tunnel is a run of its own.
    Run(Vec<LinkId>),
}

/// An opening between two spaces. It works both ways, whatever locks stand in it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Coupling {
    /// The two spaces. At a door the room comes first.
    pub between: [SpaceId; 2],
    /// The door or the junction.
    pub at: DVec2,
    /// The share that passes: 1 at a door, and `corridors.junction_conductance` at a junction.
    pub conductance: f64,
}

/// The spaces of one floor, and the couplings between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Spaces {
    all: Vec<Space>,
    couplings: Vec<Coupling>,
    /// In the order of the links.
    runs: Vec<(LinkId, SpaceId)>,
}

impl Spaces {
    /// The rooms in the order of their ids, and then the runs of corridor.
    pub fn all(&self) -> &[Space] {
        &self.all
    }

    /// One coupling for each end of a run at a room and, with `corridors.junction_conductance`, one for each pair of
    /// arms at a junction.
    pub fn couplings(&self) -> &[Coupling] {
        &self.couplings
    }

    /// The space of a room. `None` if it is on another floor.
    pub fn of_room(&self, room: RoomId) -> Option<SpaceId> {
        let position =
            self.all.partition_point(|space| matches!(space, Space::Room(id) if *id < room));
        (self.all.get(position) == Some(&Space::Room(room))).then_some(SpaceId(position as u32))
    }

    /// The space that a link is part of. `None` unless it is a corridor or tunnel of this floor.
    pub fn of_link(&self, link: LinkId) -> Option<SpaceId> {
        let position = self.runs.binary_search_by_key(&link, |&(id, _)| id).ok()?;
        Some(self.runs[position].1)
    }

    fn couple_doors(&mut self, floor: &FloorGraph<'_>) {
        for ((room, _), space) in floor.rooms().zip((0..).map(SpaceId)) {
            for step in floor.graph.steps(room) {
                let at = floor.link(step.edge).end_at(floor.node_id(room));
                let between = [space, self.runs[step.edge.index()].1];
                self.couplings.push(Coupling { between, at, conductance: 1.0 });
            }
        }
    }

    fn couple_arms(&mut self, floor: &FloorGraph<'_>, conductance: f64) {
        for junction in floor.junctions() {
            let (arms, at) = (floor.graph.steps(junction), floor.node(junction).center);
            for (position, arm) in arms.iter().enumerate() {
                // A valid junction has four arms at most. The limit keeps an invalid one cheap.
                for other in arms[position + 1..].iter().take(3) {
                    let between = [arm, other].map(|step| self.runs[step.edge.index()].1);
                    self.couplings.push(Coupling { between, at, conductance });
                }
            }
        }
    }
}

impl Dungeon {
    /// A floor as rooms and runs of corridor, with the openings between them. `None` if there is no
    /// such floor.
    pub fn spaces(&self, floor: usize) -> Option<Spaces> {
        let floor = FloorGraph::new(self, floor)?;
        let conductance = floor.spec.corridors.junction_conductance;

        // A graph whose vertices are the corridors, joined where they belong to one run.
        let merging = floor.junctions().filter(|_| conductance.is_none());
        let arms = merging.flat_map(|junction| floor.graph.steps(junction).windows(2));
        let joins = arms.map(|pair| (pair[0].edge.0, pair[1].edge.0));
        let corridors = Graph::from_pairs(floor.graph.edge_count(), joins).ok()?;
        let runs = dg_graph::components(&corridors, |_, _| true);

        let mut members = vec![Vec::new(); runs.count()];
        let mut spaces = Spaces { all: Vec::new(), couplings: Vec::new(), runs: Vec::new() };
        for (edge, &run) in floor.graph.edges().zip(runs.labels()) {
            members[run as usize].push(floor.link_id(edge));
            spaces.runs.push((floor.link_id(edge), SpaceId(floor.room_count() as u32 + run)));
        }
        spaces.all.extend(floor.rooms().map(|(room, _)| Space::Room(floor.room_id(room))));
        spaces.all.extend(members.into_iter().map(Space::Run));
        spaces.couple_doors(&floor);
        if let Some(conductance) = conductance {
            spaces.couple_arms(&floor, conductance);
        }
        Some(spaces)
    }
}
