//! Puts each room of a drawn graph in a zone.

use dg_graph::{VertexId, breadth_first};

use super::super::manner::{Manners, ZoneId, zones_along};
use super::course::Course;
use super::seed_graph::SeedGraph;
use crate::Requirement;
use crate::error::Shortfall;
use crate::spec::GrowthSpec;
use crate::table::{Id, Table};

#[derive(Clone, Copy)]
pub(super) struct InZone<'a> {
    pub(super) id: ZoneId,
    pub(super) name: Option<&'a str>,
}

/// The drawn zones, or else `growth.zones` along the main path, spread to the nearest rooms.
pub(super) fn assign<'a>(
    floor: &SeedGraph<'a>,
    course: &Course,
    growth: &'a GrowthSpec,
    manners: &Manners,
) -> Result<Table<VertexId, InZone<'a>>, Shortfall> {
    let named =
        |name: &'a str| InZone { id: ZoneId::at(growth.zone(name).unwrap_or(0)), name: Some(name) };
    let drawn = |room| Some((room, named(floor.nodes[room]?.zone.as_deref()?)));
    let mut given: Vec<(VertexId, InZone<'a>)> = floor.rooms().filter_map(drawn).collect();
    if given.is_empty() && !growth.zones.is_empty() {
        Requirement::Zones.demand(growth.zones.len(), course.rooms.len())?;
        let along = zones_along(manners, course.rooms.len(), 1).into_iter();
        let zones = along.map(|zone| named(&growth.zones[zone.index()].name));
        given.extend(course.rooms.iter().copied().zip(zones));
    }
    let mut zones: Table<VertexId, InZone<'a>> =
        Table::filled(floor.nodes.len(), InZone { id: ZoneId(0), name: None });
    if given.is_empty() {
        return Ok(zones);
    }
    let search = breadth_first(&floor.graph, given.iter().map(|&(room, _)| room), |_, _| true);
    for (room, zone) in given {
        zones[room] = zone;
    }
    for &node in search.order() {
        if let Some(back) = search.step_back(node) {
            zones[node] = zones[back.to];
        }
    }
    Ok(zones)
}
