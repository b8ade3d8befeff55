//! The plot as [`topology`](crate::generate::topology) sees it: rooms, without junctions.

use dg_core::Stream;
use dg_graph::{EdgeId, Graph, Path, VertexId};

use super::super::casting::Call;
use super::itinerary::Itinerary;
use super::main_path::{Built, MainPath};
use super::plot::{Node, Plot};
use crate::Role;
use crate::generate::topology::{LockPlaces, Plan, Requirements, Section};
use crate::spec::Place;
use crate::spec::templates::Library;
use crate::table::{Pair, Table};

pub(super) struct Network {
    /// Each room of a gallery hangs on the room from which that leads. Its cuts and dead ends are
    /// the floor's.
    pub(super) by_hosts: Graph,
    /// The rooms of a gallery are all joined. Its distances are the floor's hops.
    pub(super) by_hops: Graph,
    pub(super) plan: Plan,
    pub(super) sections: Table<VertexId, Section>,
}

impl Network {
    /// `branches` are the first rooms of the required ones.
    pub(super) fn new(
        plot: &Plot,
        itinerary: &Itinerary,
        path: &MainPath,
        branches: &[VertexId],
        requirements: &Requirements<'_>,
    ) -> Network {
        let (mut pairs, mut among_cells) = (Vec::with_capacity(plot.links.len()), Vec::new());
        let mut gallery: Vec<VertexId> = Vec::new();
        for link in plot.links.iter() {
            match (link.from, link.to) {
                (Node::Room(_), Node::Junction(_)) => gallery.clear(),
                (Node::Junction(_), Node::Junction(_)) => {}
                (from, Node::Room(room)) => {
                    pairs.push((plot.host_of(from), room));
                    if matches!(from, Node::Junction(_)) {
                        among_cells.extend(gallery.iter().map(|&other| (other, room)));
                        gallery.push(room);
                    }
                }
            }
        }
        let graph = |pairs: &[Pair]| Graph::new(plot.rooms.len(), pairs.iter().copied());
        let by_hosts = graph(&pairs).expect("links end at rooms");
        pairs.extend(among_cells);
        let by_hops = graph(&pairs).expect("links end at rooms");

        let edge = |ends: &[VertexId]| {
            by_hosts.steps(ends[1]).iter().find(|it| it.to == ends[0]).map(|it| it.edge)
        };
        let edges: Vec<EdgeId> = path.rooms.windows(2).filter_map(edge).collect();
        let mut plan =
            Plan::of_main_path(Path { vertices: path.rooms.clone(), edges }, plot.rooms.len());
        part_into_sections(&mut plan, itinerary, path, requirements);
        plan.seal_bosses(&by_hosts, requirements);
        let mut is_a_branch = vec![false; plot.rooms.len()];
        for branch in branches {
            is_a_branch[branch.index()] = true;
        }
        let sections = plan.all_sections(&by_hosts, |room| is_a_branch[room.index()]);
        Network { by_hosts, by_hops, plan, sections }
    }

    /// Keeps loops from the dead ends that were built as such, and from the exit if another door
    /// to it would make a boss of a room that was not built as one.
    pub(super) fn seal_for_templates(&mut self, cast: &[(VertexId, Call)], library: &Library) {
        let dead_ends =
            cast.iter().filter(|(_, call)| call.place == Place::DeadEnd).map(|&(room, _)| room);
        for room in dead_ends.chain((!library.named.is_empty()).then(|| self.plan.exit())) {
            self.sections[room] = Section::Sealed;
        }
    }

    /// Vaults and secrets take the rooms that were built as prizes first, and any other of the `cast` last.
    pub(super) fn lock_places(
        &mut self,
        cast: &[(VertexId, Call)],
        requirements: &Requirements<'_>,
        tagged_dead_ends: usize,
        stream: &mut Stream,
    ) -> LockPlaces {
        let rank = |room: VertexId| match cast.binary_search_by_key(&room, |&(room, _)| room) {
            Ok(found) if cast[found].1.part.role == Some(Role::Prize) => 0,
            Ok(_) => 2,
            Err(_) => 1,
        };
        let (graph, path) = (&self.by_hosts, &self.plan.main_path);
        LockPlaces::choose(
            graph,
            path,
            requirements,
            (tagged_dead_ends, &rank),
            &mut self.sections,
            stream,
        )
    }
}

/// Bottlenecks part the main path, and each required detour is a section of its own.
fn part_into_sections(
    plan: &mut Plan,
    itinerary: &Itinerary,
    path: &MainPath,
    requirements: &Requirements<'_>,
) {
    let narrows = &itinerary.narrows;
    let along =
        |position| Section::numbered(narrows.partition_point(|place| place.is_before(position)));
    for (position, &room) in path.rooms.iter().enumerate() {
        plan.include(room, along(position));
    }
    let mut detours = (narrows.len() + 1..).take(requirements.topology.min_detours as usize);
    for stretch in &path.stretches {
        let Built::Circuit(lanes) = &stretch.built else { continue };
        for lane in &lanes[1..] {
            let section = detours.next().map_or(along(stretch.from + 1), Section::numbered);
            for &room in &lane.rooms {
                plan.include(room, section);
            }
        }
    }
}
