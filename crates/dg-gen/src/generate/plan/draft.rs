//! A plan whose main path is fixed, while the other requirements are added.

use dg_core::Stream;
use dg_graph::{
    Graph, Path, SidePart, Step, VertexId, breadth_first, cycle_shorter_than, side_parts,
};

use super::necks::{self, Barrier};
use super::sketch::Sketch;
use super::{Brief, Plan, zones};
use crate::Requirement;
use crate::error::Shortfall;

/// The most rooms that the search for a short ear looks at.
const EAR_BUDGET: usize = 40;

pub(super) struct Draft<'a> {
    pub(super) brief: &'a Brief<'a>,
    pub(super) sketch: Sketch<'a>,
    pub(super) main_path: Path,
    /// For each room of the main path, its hops from the start.
    pub(super) places: Vec<Option<usize>>,
    pub(super) barriers: Vec<Barrier>,
    /// Paths between two rooms of the main path that touch it nowhere else.
    pub(super) ears: Vec<Path>,
    pub(super) ring: Option<Path>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(
        brief: &'a Brief<'a>,
        sketch: Sketch<'a>,
        (start, exit): (VertexId, VertexId),
        mut ears: Vec<Path>,
        stream: &mut Stream,
    ) -> Result<Draft<'a>, Shortfall> {
        let search = breadth_first(brief.graph, [start], |_, step| sketch.has(step.edge));
        let main_path = search.path_to(exit).expect("the spine joins its ends");
        let hops = main_path.edges.len();
        Requirement::Hops.demand(brief.min_hops, hops)?;
        if brief.wants.min_routes > 1 {
            // Routes that cross can make a shorter main path, which moves the fork.
            let is_at_fork = main_path.vertices[brief.wants.fork(hops)] == ears[0].vertices[0];
            Requirement::Routes
                .demand(brief.wants.min_routes as usize, if is_at_fork { usize::MAX } else { 1 })?;
        }

        let mut places = vec![None; brief.graph.vertex_count()];
        (0..=hops).for_each(|place| places[main_path.vertices[place].index()] = Some(place));
        let place_of = |room: &VertexId| places[room.index()];
        let mut spanned = vec![false; 2 * hops + 1];
        for path in &ears {
            let (first, last) =
                (place_of(&path.vertices[0]), path.vertices.last().and_then(place_of));
            spanned[2 * first.unwrap_or(0) + 1..2 * last.unwrap_or(hops)].fill(true);
        }
        let barriers = necks::place(brief.wants, hops, |place| !spanned[place], stream)?;
        ears.retain(|path| {
            path.vertices.iter().filter_map(place_of).count() == 2 && path.edges.len() > 1
        });
        Ok(Draft { brief, sketch, main_path, places, barriers, ears, ring: None })
    }

    pub(super) fn hops(&self) -> usize {
        self.main_path.edges.len()
    }

    pub(super) fn exit(&self) -> VertexId {
        self.main_path.vertices[self.hops()]
    }

    pub(super) fn has_spare_door(&self, room: VertexId) -> bool {
        room != self.exit() || self.sketch.degree(room) < self.brief.exit_doors
    }

    /// The rooms of the main path that can take another corridor, in a random order.
    pub(super) fn footholds(&self, stream: &mut Stream) -> Vec<VertexId> {
        let mut rooms = self.main_path.vertices.clone();
        rooms.retain(|&room| self.has_spare_door(room));
        stream.shuffle(&mut rooms);
        rooms
    }

    /// The places on the main path at which an ear begins and ends.
    pub(super) fn ends_of(&self, ear: &Path) -> (usize, usize) {
        let place = |position: usize| self.places[ear.vertices[position].index()].unwrap_or(0);
        (place(0), place(ear.edges.len()))
    }

    /// Takes an ear from a foothold that rejoins the main path at least `span` hops away, leads
    /// round no bottleneck, is no shortcut, and closes a cycle of at least `cycle` edges. If that
    /// fails, it gives the longest cycle that it reached.
    pub(super) fn take_ear(
        &mut self,
        from: VertexId,
        span: usize,
        cycle: usize,
        stream: &mut Stream,
    ) -> Result<Path, usize> {
        let here = self.places[from.index()].ok_or(0usize)?;
        let before = self
            .barriers
            .iter()
            .rev()
            .find(|&&barrier| barrier < 2 * here)
            .map_or(0, |b| b.div_ceil(2));
        let last = self.hops() - usize::from(!self.has_spare_door(self.exit()));
        let after =
            self.barriers.iter().find(|&&barrier| barrier > 2 * here).map_or(last, |b| b / 2);
        if !self.has_spare_door(from)
            || here.saturating_sub(before).max(after.saturating_sub(here)) < span
        {
            return Err(0);
        }
        let places = &self.places;
        let rejoins = |room: VertexId, length| {
            let place = places[room.index()].filter(|place| (before..=after).contains(place));
            length > 1 && place.is_some_and(|place| place.abs_diff(here) >= span)
        };
        let mut ear = self.sketch.search(from, EAR_BUDGET * span * span, rejoins).ok_or(0usize)?;
        let span = here.abs_diff(self.ends_of(&ear).1);
        let cycle = cycle.max(self.brief.wants.min_girth as usize);
        self.sketch.take(&ear);
        if self.sketch.lengthen(&mut ear, span.max(cycle.saturating_sub(span)), stream) {
            return Ok(ear);
        }
        self.sketch.give_back(&ear, 1..ear.edges.len());
        Err(ear.edges.len() + span)
    }

    /// The edges taken so far, as a graph with the same rooms.
    fn graph(&self) -> Graph {
        let ends = self.sketch.edges().filter_map(|edge| self.brief.graph.ends(edge));
        Graph::new(self.brief.graph.vertex_count(), ends).expect("a part of a graph is a graph")
    }

    /// The taken parts off the main path.
    pub(super) fn side_parts(&self) -> Vec<SidePart> {
        let mut parts = side_parts(&self.graph(), &self.main_path.vertices);
        parts.retain(|part| part.ties > 0);
        parts
    }

    /// Checks what one more edge could break.
    pub(super) fn check_edges(&self) -> Result<(), Shortfall> {
        let (graph, path) = (self.brief.graph, &self.main_path);
        let hops_without = |blocked: &dyn Fn(Step) -> bool| {
            let passable = |_, step: Step| self.sketch.has(step.edge) && !blocked(step);
            breadth_first(graph, [path.vertices[0]], passable).distance(self.exit())
        };
        Requirement::Hops.demand(self.hops(), hops_without(&|_| false).unwrap_or(0) as usize)?;
        let holds = |&&barrier: &&Barrier| match barrier % 2 {
            0 => hops_without(&|step| step.to == path.vertices[barrier / 2]).is_none(),
            _ => hops_without(&|step| step.edge == path.edges[barrier / 2]).is_none(),
        };
        Requirement::Bottlenecks
            .demand(self.barriers.len(), self.barriers.iter().filter(holds).count())?;
        let girth = self.brief.wants.min_girth;
        match (girth > 3).then(|| cycle_shorter_than(&self.graph(), girth)).flatten() {
            Some(cycle) => Err(Requirement::Girth.missed(girth as usize, cycle.edges.len())),
            None => Ok(()),
        }
    }

    pub(super) fn finish(self) -> Plan {
        let zones = zones::assign(&self);
        Plan {
            edges: self.sketch.edges().collect(),
            main_path: self.main_path,
            ring: self.ring,
            zones,
        }
    }
}
