//! V5: the start, the exit and the main path between them.

use dg_graph::VertexId;

use super::{Fault, Report, Survey};
use crate::Role;
use crate::floor_graph::FloorGraph;

pub(super) fn check(survey: &Survey<'_>, report: &mut Report) {
    let floor = &survey.floor;
    roles(floor, report);
    let Some((start, exit)) = floor.start_and_exit() else { return };
    let at = floor.node(exit).center;
    if start == exit {
        return report.add(at, Fault::StartIsExit { room: floor.record.exit });
    }
    let (doors, most) = (floor.graph.degree(exit), floor.spec.exit_doors());
    if doors > most {
        report.add(at, Fault::ExitDoors { doors, most });
    }
    let fewest = floor.first_walk(start).distance(exit).map(|hops| hops as usize);
    let least = floor.spec.exit.min_hops as usize;
    if let Some(hops) = fewest.filter(|&hops| hops < least) {
        report.add(at, Fault::ExitTooNear { hops, least });
    }
    match survey.main_path.as_deref().zip(fewest) {
        Some((path, fewest)) if !repeats(floor, path) => main_path(floor, path, fewest, report),
        _ => report.add(floor.node(start).center, Fault::MainPathBroken {}),
    }
}

fn roles(floor: &FloorGraph<'_>, report: &mut Report) {
    for (role, room) in [(Role::Start, floor.record.start), (Role::Exit, floor.record.exit)] {
        match floor.dungeon.room(room).filter(|room| room.floor() == floor.index) {
            None => report.add_for_floor(Fault::OnOtherFloor { role, room }),
            Some(found) if found.role() != role => {
                report.add(found.center(), Fault::RoleMissing { room, role, found: found.role() });
            }
            Some(_) => {}
        }
    }
    for (vertex, data) in floor.rooms() {
        let holder = match data.role {
            Role::Start => floor.record.start,
            Role::Exit => floor.record.exit,
            _ => continue,
        };
        let room = floor.room_id(vertex);
        if room != holder {
            report.add(floor.node(vertex).center, Fault::RoleMisplaced { room, role: data.role });
        }
    }
}

fn repeats(floor: &FloorGraph<'_>, path: &[VertexId]) -> bool {
    let mut seen = vec![false; floor.graph.vertex_count()];
    path.iter().any(|vertex| std::mem::replace(&mut seen[vertex.index()], true))
}

fn main_path(floor: &FloorGraph<'_>, path: &[VertexId], fewest: usize, report: &mut Report) {
    let hops = path[1..].iter().filter(|&&vertex| floor.is_room(vertex)).count();
    if hops > fewest {
        report.add(floor.node(path[0]).center, Fault::MainPathTooLong { hops, fewest });
    }
    for (&link, &from) in floor.record.main_path.iter().zip(path) {
        if !floor.dungeon.leads_from(link, floor.node_id(from)) {
            report.add(floor.node(from).center, Fault::MainPathAgainstOneWay { link });
        }
    }
}
