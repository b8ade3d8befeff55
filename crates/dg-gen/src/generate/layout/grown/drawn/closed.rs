//! Chooses the vaults and the secrets of a drawn graph.

use dg_core::Stream;
use dg_graph::{EdgeId, VertexId, components};

use super::course::Course;
use super::seed_graph::SeedGraph;
use crate::error::Shortfall;
use crate::generate::layout::joined::Joined;
use crate::generate::topology::{LockCounts, SECRETS_A_LOOP};
use crate::table::Table;
use crate::{Requirement, Role};

#[derive(Default)]
pub(super) struct Closed {
    pub(super) vaults: Vec<VertexId>,
    /// Dead ends behind a secret door.
    pub(super) hidden: Vec<VertexId>,
    /// Secret links without which all still hangs together.
    pub(super) loops: Vec<EdgeId>,
}

/// As many of the `wanted` ones as the graph allows. It marks the secrets in the `floor`.
pub(super) fn choose(
    floor: &mut SeedGraph<'_>,
    course: &Course,
    is_kept: &Table<EdgeId, bool>,
    wanted: LockCounts,
    stream: &mut Stream,
) -> Closed {
    if wanted.vaults + wanted.secrets == 0 {
        return Closed::default();
    }
    let door = |room: VertexId| floor.graph.steps(room)[0].edge;
    let is_a_free_dead_end = |&room: &VertexId| {
        floor.graph.degree(room) == 1
            && floor.links[door(room)].is_plain()
            && matches!(floor.drawn_role(room), None | Some(Role::Prize))
    };
    let mut vaults: Vec<VertexId> = floor.rooms().filter(is_a_free_dead_end).collect();
    stream.shuffle(&mut vaults);
    let before_the_end = course.before_the_end(floor);
    vaults.sort_by_key(|&room| {
        (before_the_end.distance(room).is_none(), floor.drawn_role(room).is_none())
    });
    let mut hidden = vaults.split_off(wanted.vaults.min(vaults.len()));
    hidden.retain(|&room| floor.is_between_rooms(door(room)));

    let mut loops =
        if wanted.secrets > 0 { spare_loops(floor, is_kept, stream) } else { Vec::new() };
    hidden.truncate(wanted.secrets - loops.len().min(wanted.secrets / SECRETS_A_LOOP));
    loops.truncate(wanted.secrets - hidden.len());
    let doors: Vec<EdgeId> = hidden.iter().map(|&room| door(room)).collect();
    for &link in doors.iter().chain(&loops) {
        floor.links[link].is_secret = true;
    }
    Closed { vaults, hidden, loops }
}

/// Plain links that can all be missed together.
fn spare_loops(
    floor: &SeedGraph<'_>,
    is_kept: &Table<EdgeId, bool>,
    stream: &mut Stream,
) -> Vec<EdgeId> {
    let plain = floor.links.ids().filter(|&link| floor.links[link].is_plain());
    let (mut free, fixed): (Vec<EdgeId>, Vec<EdgeId>) =
        plain.partition(|&link| !is_kept[link] && floor.is_between_rooms(link));
    stream.shuffle(&mut free);
    let mut joined = Joined::new(floor.nodes.len());
    for link in fixed {
        joined.join(floor.links[link].ends);
    }
    free.retain(|&link| !joined.join(floor.links[link].ends));
    free
}

impl Closed {
    /// For each node, whether it is a vault or hidden.
    pub(super) fn rooms(&self, floor: &SeedGraph<'_>) -> Table<VertexId, bool> {
        let mut is_closed: Table<VertexId, bool> = Table::filled(floor.nodes.len(), false);
        for &room in self.vaults.iter().chain(&self.hidden) {
            is_closed[room] = true;
        }
        is_closed
    }

    /// Objectives need an open side room to which a player can come back from the exit.
    pub(super) fn demand_a_side_room(
        &self,
        floor: &SeedGraph<'_>,
        course: &Course,
        objectives: u32,
    ) -> Result<(), Shortfall> {
        if objectives == 0 {
            return Ok(());
        }
        let is_closed = self.rooms(floor);
        let parts = components(&floor.graph, |_, step| floor.links[step.edge].is_plain());
        let serves = |room| {
            !course.is_on_the_path[room]
                && !is_closed[room]
                && parts.of(room) == parts.of(floor.exit)
        };
        let reached = if floor.rooms().any(serves) { objectives as usize } else { 0 };
        Requirement::Objectives.demand(objectives as usize, reached)
    }
}
