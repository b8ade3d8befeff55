//! The plot as [`topology`](crate::generate::topology) sees it: rooms, without junctions.

use dg_graph::{EdgeId, Graph, Path, VertexId};

use super::itinerary::Itinerary;
use super::main_path::{Built, MainPath};
use super::plot::{Node, Plot};
use crate::generate::topology::{Plan, Requirements, Section};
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
