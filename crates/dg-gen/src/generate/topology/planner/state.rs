//! A plan whose main path is fixed, while the other requirements are added.

use dg_core::Stream;
use dg_graph::{
    Graph, Path, SidePart, Step, VertexId, breadth_first, cycle_shorter_than, side_parts,
};

use super::taken::Taken;
use crate::Requirement;
use crate::error::Shortfall;
use crate::generate::topology::bottlenecks::{self, PathPlace};
use crate::generate::topology::requirements::Requirements;
use crate::table::{Pair, Table};

/// The most rooms that the search for a short ear looks at.
const EAR_BUDGET: usize = 40;

pub(super) struct Planner<'a> {
    pub(super) graph: &'a Graph,
    pub(super) requirements: &'a Requirements<'a>,
    pub(super) taken: Taken<'a>,
    pub(super) main_path: Path,
    /// For each room of the main path, its hops from the start.
    pub(super) positions: Table<VertexId, Option<usize>>,
    /// The places that nothing may lead round, in walking order.
    pub(super) bottlenecks: Vec<PathPlace>,
    /// Paths between two rooms of the main path that touch it nowhere else.
    pub(super) ears: Vec<Path>,
    pub(super) ring: Option<Path>,
}

/// Why no ear was taken.
pub(super) enum NoEar {
    NoWay,
    /// It would have closed a cycle of only that many corridors.
    TooShort {
        cycle: usize,
    },
}

impl<'a> Planner<'a> {
    /// `taken` joins the start to the exit, by all of `routes` if there are several.
    pub(super) fn new(
        requirements: &'a Requirements<'a>,
        taken: Taken<'a>,
        (start, exit): Pair,
        mut routes: Vec<Path>,
        stream: &mut Stream,
    ) -> Result<Planner<'a>, Shortfall> {
        let graph = taken.graph;
        let topology = requirements.topology;
        let search = breadth_first(graph, [start], |_, step| taken.has(step.edge));
        let main_path = search.path_to(exit).expect("what is taken joins the start to the exit");
        let hops = main_path.edges.len();
        Requirement::Hops.demand(requirements.least_hops, hops)?;
        // Routes that cross can make a shorter main path, which moves the fork.
        if topology.min_routes > 1
            && main_path.vertices[topology.fork(hops)] != routes[0].vertices[0]
        {
            return Err(Requirement::Routes.missed(topology.min_routes as usize, 1));
        }

        let mut positions = Table::filled(graph.vertex_count(), None);
        for (position, &room) in main_path.vertices.iter().enumerate() {
            positions[room] = Some(position);
        }
        let leads_round = |route: &Path, place: PathPlace| {
            let first = positions[route.vertices[0]].unwrap_or(0);
            let last = positions[route.vertices[route.edges.len()]].unwrap_or(hops);
            place.is_after(first) && place.is_before(last)
        };
        let is_narrow = |place| !routes.iter().any(|route| leads_round(route, place));
        let bottlenecks = bottlenecks::place(requirements, hops, is_narrow, stream)?;
        routes.retain(|route| {
            let on_main_path = route.vertices.iter().filter(|&&room| positions[room].is_some());
            on_main_path.count() == 2 && route.edges.len() > 1
        });
        let ears = routes;
        Ok(Planner {
            graph,
            requirements,
            taken,
            main_path,
            positions,
            bottlenecks,
            ears,
            ring: None,
        })
    }

    pub(super) fn hops(&self) -> usize {
        self.main_path.edges.len()
    }

    pub(super) fn exit(&self) -> VertexId {
        self.main_path.vertices[self.hops()]
    }

    pub(super) fn has_spare_door(&self, room: VertexId) -> bool {
        !self.taken.is_in_finale(room)
            && (room != self.exit() || self.taken.degree(room) < self.requirements.exit_doors)
    }

    /// Whether a room may take any number of corridors.
    pub(super) fn may_fork(&self, room: VertexId) -> bool {
        room != self.exit() && !self.taken.is_in_finale(room)
    }

    /// The rooms of the main path that can take another corridor, in a random order.
    pub(super) fn open_rooms(&self, stream: &mut Stream) -> Vec<VertexId> {
        let mut rooms = self.main_path.vertices.clone();
        rooms.retain(|&room| self.has_spare_door(room));
        stream.shuffle(&mut rooms);
        rooms
    }

    /// The positions on the main path at which an ear begins and ends.
    pub(super) fn ends_of(&self, ear: &Path) -> (usize, usize) {
        let position = |room: VertexId| self.positions[room].unwrap_or(0);
        (position(ear.vertices[0]), position(ear.vertices[ear.edges.len()]))
    }

    /// Takes an ear from a room of the main path that rejoins it at least `span` hops away, leads
    /// round no bottleneck, is no shortcut, and closes a cycle of at least `cycle` edges.
    pub(super) fn take_ear(
        &mut self,
        from: VertexId,
        span: usize,
        cycle: usize,
        stream: &mut Stream,
    ) -> Result<Path, NoEar> {
        let here = self.positions[from].ok_or(NoEar::NoWay)?;
        let (first, last) = self.open_stretch(here);
        let widest = here.saturating_sub(first).max(last.saturating_sub(here));
        if !self.has_spare_door(from) || widest < span {
            return Err(NoEar::NoWay);
        }
        let positions = &self.positions;
        let rejoins = |room: VertexId, length| {
            let position = positions[room].filter(|position| (first..=last).contains(position));
            length > 1 && position.is_some_and(|position| position.abs_diff(here) >= span)
        };
        let ear = self.taken.search(from, EAR_BUDGET * span * span, rejoins);
        let mut ear = ear.ok_or(NoEar::NoWay)?;
        let span = here.abs_diff(self.ends_of(&ear).1);
        let cycle = cycle.max(self.requirements.topology.min_girth as usize);
        self.taken.take(&ear);
        if self.taken.lengthen(&mut ear, span.max(cycle.saturating_sub(span)), stream) {
            return Ok(ear);
        }
        self.taken.give_back(&ear, 1..ear.edges.len());
        Err(NoEar::TooShort { cycle: ear.edges.len() + span })
    }

    /// The first and last position at which an ear from `here` may end.
    fn open_stretch(&self, here: usize) -> (usize, usize) {
        let before = self.bottlenecks.iter().rfind(|place| place.is_before(here));
        let after = self.bottlenecks.iter().find(|place| place.is_after(here));
        let mut rooms = self.main_path.vertices.iter();
        let end = rooms.rposition(|&room| self.has_spare_door(room)).unwrap_or(0);
        (
            before.map_or(0, |place| place.room_after()),
            after.map_or(end, |place| place.room_before().min(end)),
        )
    }

    /// The edges taken so far, as a graph with the same rooms.
    fn taken_graph(&self) -> Graph {
        let ends = self.taken.edges().filter_map(|edge| self.graph.ends(edge));
        Graph::new(self.graph.vertex_count(), ends).expect("a part of a graph is a graph")
    }

    /// The taken parts off the main path.
    pub(super) fn side_parts(&self) -> Vec<SidePart> {
        let mut parts = side_parts(&self.taken_graph(), &self.main_path.vertices);
        parts.retain(|part| part.ties > 0);
        parts
    }

    /// Checks what one more edge could break.
    pub(super) fn check_edges(&self) -> Result<(), Shortfall> {
        let path = &self.main_path;
        let hops_without = |blocked: &dyn Fn(Step) -> bool| {
            let passable = |_, step: Step| self.taken.has(step.edge) && !blocked(step);
            breadth_first(self.graph, [path.vertices[0]], passable).distance(self.exit())
        };
        Requirement::Hops.demand(self.hops(), hops_without(&|_| false).unwrap_or(0) as usize)?;
        let holds = |place: &&PathPlace| match **place {
            PathPlace::Room(at) => hops_without(&|step| step.to == path.vertices[at]).is_none(),
            PathPlace::CorridorAfter(at) => {
                hops_without(&|step| step.edge == path.edges[at]).is_none()
            }
        };
        let holding = self.bottlenecks.iter().filter(holds).count();
        Requirement::Bottlenecks.demand(self.bottlenecks.len(), holding)?;
        let girth = self.requirements.topology.min_girth;
        match (girth > 3).then(|| cycle_shorter_than(&self.taken_graph(), girth)).flatten() {
            Some(cycle) => Err(Requirement::Girth.missed(girth as usize, cycle.edges.len())),
            None => Ok(()),
        }
    }
}
