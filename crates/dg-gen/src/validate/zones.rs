//! G5: zones.

use std::collections::BTreeSet;

use dg_graph::{VertexId, breadth_first};

use super::{Fault, Report, Survey};
use crate::floor_graph::FloorGraph;

pub(super) fn check(survey: &Survey<'_>, report: &mut Report) {
    let floor = &survey.floor;
    let zones = &floor.spec.growth.zones;
    let drawn = floor.spec.graph.iter().flat_map(|graph| &graph.rooms);
    let drawn: BTreeSet<&str> = drawn.filter_map(|room| room.zone.as_deref()).collect();
    let is_known = |zone: Option<&str>| match zone {
        Some(name) => floor.spec.growth.zone(name).is_some() || drawn.contains(name),
        None => zones.is_empty(),
    };
    for (vertex, _) in floor.rooms().filter(|(_, data)| !is_known(data.zone.as_deref())) {
        report.add(floor.node(vertex).center, Fault::ZoneUnknown { room: floor.room_id(vertex) });
    }
    // Drawn zones lie where they are drawn, which G4 checks.
    if zones.is_empty() || !drawn.is_empty() {
        return;
    }
    let zone_of = |vertex| floor.spec.growth.zone(floor.room(vertex)?.zone.as_deref()?);
    let zone_of: Vec<Option<usize>> = floor.graph.vertices().map(zone_of).collect();
    for zone in 0..zones.len() {
        is_one_part(floor, zone, &zone_of, report);
    }
    let path = survey.main_path.iter().flatten();
    let met: Vec<(VertexId, usize)> =
        path.filter_map(|&vertex| Some((vertex, zone_of[vertex.index()]?))).collect();
    if let Some(&[(_, later), (vertex, zone)]) = met.windows(2).find(|two| two[0].1 > two[1].1) {
        let [zone, later] = [zone, later].map(|it| zones[it].name.clone());
        let fault = Fault::ZonesOutOfOrder { room: floor.room_id(vertex), zone, later };
        report.add(floor.node(vertex).center, fault);
    }
}

/// Junctions are in no zone, and part none.
fn is_one_part(
    floor: &FloorGraph<'_>,
    zone: usize,
    zone_of: &[Option<usize>],
    report: &mut Report,
) {
    let name = || floor.spec.growth.zones[zone].name.clone();
    let mut rooms = floor.graph.vertices().filter(|room| zone_of[room.index()] == Some(zone));
    let Some(first) = rooms.next() else {
        return report.add_for_floor(Fault::ZoneEmpty { zone: name() });
    };
    let reached = breadth_first(floor.graph, [first], |_, step| {
        zone_of[step.to.index()].is_none_or(|other| other == zone)
    });
    if let Some(lost) = rooms.find(|&room| reached.distance(room).is_none()) {
        let fault = Fault::ZoneSplit { zone: name(), room: floor.room_id(lost) };
        report.add(floor.node(lost).center, fault);
    }
}
