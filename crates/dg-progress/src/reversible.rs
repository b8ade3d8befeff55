//! Whether every move can be undone.
//!
//! Without toggles, a door that was passed stays open. So a player who drops along a one-way edge
//! can return to its top from any zone that every first walk there passes, by repeating the walk
//! that led from that zone to the top, whatever gates and small-key doors lie on it.

use dg_graph::Step;

use crate::WorldError;
use crate::budget::Budget;
use crate::dominators::Dominators;
use crate::sure::SureItems;
use crate::zones::{Passage, Zone, Zones};

/// A one-way passage between two zones.
struct Drop {
    passage: Passage,
    top: Zone,
    bottom: Zone,
}

/// Whether the player is sure to be able to walk back after every move. "No" is always safe.
pub(crate) fn is_reversible(zones: &Zones<'_>, budget: &mut Budget) -> Result<bool, WorldError> {
    let graph = &zones.graph;
    if graph.edges().any(|passage| !zones.door(passage).settings.is_empty()) {
        return Ok(false);
    }
    let drop = |passage: Passage| {
        let (top, (a, b)) = (zones.of(zones.door(passage).only_from?), graph.ends(passage)?);
        (a != b).then_some(Drop { passage, top, bottom: if top == a { b } else { a } })
    };
    let mut drops: Vec<Drop> = graph.edges().filter_map(drop).collect();
    if drops.is_empty() {
        return Ok(true);
    }
    let start = zones.of(zones.world.start);
    let dominators = Dominators::new(graph, start, |from, step| zones.first_leads(from, step));
    drops.retain(|it| dominators.reaches(it.top) && !dominators.dominates(it.bottom, it.top));
    if drops.is_empty() {
        return Ok(true);
    }
    have_ways_back(zones, &dominators, &drops, budget)
}

/// Whether items that are sure to be held lead from each bottom to a zone that dominates the top.
/// A small-key door that is sure to be open is never needed for that, as both its ends do.
fn have_ways_back(
    zones: &Zones<'_>,
    dominators: &Dominators,
    drops: &[Drop],
    budget: &mut Budget,
) -> Result<bool, WorldError> {
    let tops: Vec<Zone> = drops.iter().map(|drop| drop.top).collect();
    let sure = SureItems::new(zones, &tops, budget)?;
    let mut seen_for = vec![None; zones.graph.vertex_count()];
    'drops: for (place, drop) in drops.iter().enumerate() {
        let just_used = &zones.door(drop.passage).requires;
        let is_passable = |from, step: Step| {
            let door = zones.door(step.edge);
            zones.leads(from, step)
                && !door.is_small
                && door.requires.iter().all(|&it| sure.holds(place, it) || just_used.contains(&it))
        };
        let mut pending = std::collections::VecDeque::from([drop.bottom]);
        while let Some(from) = pending.pop_front() {
            if dominators.dominates(from, drop.top) {
                continue 'drops;
            }
            for &step in zones.graph.steps(from) {
                budget.spend(1 + zones.door(step.edge).requires.len() * (1 + just_used.len()))?;
                if is_passable(from, step)
                    && seen_for[step.to.index()].replace(place) != Some(place)
                {
                    pending.push_back(step.to);
                }
            }
        }
        return Ok(false);
    }
    Ok(true)
}
