//! V1: the floor's graph is sound.

use super::{Fault, Report, Survey};

pub(super) fn check(survey: &Survey<'_>, report: &mut Report) {
    let floor = &survey.floor;
    let graph = floor.graph;

    let parts = dg_graph::components(graph, |_, _| true);
    let home = floor.vertex(floor.record.start).and_then(|start| parts.of(start)).unwrap_or(0);
    if let Some(lost) = graph.vertices().find(|&vertex| parts.of(vertex) != Some(home)) {
        let fault = Fault::Disconnected { node: floor.node_id(lost), parts: parts.count() };
        report.add(floor.node(lost).center, fault);
    }

    for &id in floor.strays() {
        let link = &floor.dungeon.links[id.index()];
        let floor = floor.dungeon.nodes[link.to.index()].floor;
        report.add(link.path[0], Fault::LeavesFloor { link: id, floor });
    }

    for edge in graph.edges() {
        let link = floor.link(edge);
        if link.from == link.to {
            report
                .add(link.path[0], Fault::SelfLoop { link: floor.link_id(edge), node: link.from });
        }
    }

    for junction in floor.junctions() {
        let arms = graph.degree(junction);
        if !matches!(arms, 3 | 4) {
            let fault = Fault::JunctionArms { junction: floor.node_id(junction), arms };
            report.add(floor.node(junction).center, fault);
        }
    }

    // G4 holds a drawn floor to the links that it should have.
    if floor.spec.graph.is_some() {
        return;
    }
    let mut last_reached_from = vec![None; graph.vertex_count()];
    for (room, _) in floor.rooms() {
        for step in graph.steps(room).iter().filter(|step| step.to > room) {
            let is_second = last_reached_from[step.to.index()].replace(room) == Some(room);
            if is_second && floor.is_room(step.to) {
                let (room, other) = (floor.room_id(room), floor.room_id(step.to));
                let fault = Fault::SecondCorridor { link: floor.link_id(step.edge), room, other };
                report.add(floor.link(step.edge).path[0], fault);
            }
        }
    }
}
