//! Chooses, among corridors that can all be built, those that meet the spec's requirements.
//!
//! The [main path](main_path) comes first. Each other requirement is a function in [`ADDITIONS`]
//! that adds to the [`Planner`] and leaves what is there intact. A new one needs a file here, its
//! field, its entry in [`Requirement`], and its check in the validator.
//!
//! The ring and the detours are ears on the main path that neither shorten it nor lead round a
//! bottleneck. The ring is stored with the floor, since finding it again would be NP-hard.

mod branches;
mod dead_ends;
mod detours;
mod hub;
mod lanes;
mod main_path;
mod ring;
mod sections;
mod state;
mod taken;
#[cfg(test)]
mod tests;

use dg_core::Stream;
use dg_core::watch::Cancelled;
use dg_graph::{EdgeId, Graph, VertexId, breadth_first, cuts};

use super::plan::Plan;
use super::requirements::{Buildable, Requirements};
use crate::Requirement;
use crate::error::{Shortfall, Stop};
use state::Planner;

/// A plan that does not work out is begun again from other rooms. A large floor has more slack and
/// dearer tries, so it gets fewer.
const MOST_TRIES: usize = 32;
const FEWEST_TRIES: usize = 4;
const ROOMS_FOR_ALL_TRIES: usize = 64_000;

type Addition = fn(&mut Planner<'_>, &mut Stream) -> Result<(), Shortfall>;

/// Those that have the least choice of rooms come first.
const ADDITIONS: [Addition; 5] = [hub::add, ring::add, detours::add, branches::add, dead_ends::add];

/// The corridors to build, and the plan that they make. `go_on` is asked before each try.
pub(crate) fn plan(
    buildable: Buildable<'_>,
    requirements: &Requirements<'_>,
    stream: &mut Stream,
    go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
) -> Result<(Vec<EdgeId>, Plan), Stop> {
    let graph = buildable.graph;
    let tries = (ROOMS_FOR_ALL_TRIES / graph.vertex_count()).clamp(FEWEST_TRIES, MOST_TRIES);
    let articulations = cuts(graph).articulations;
    let mut shortfalls = Vec::new();
    for (aim, tries) in aims(requirements, tries) {
        // Only the last aim is a must, so only its failures tell what is wrong.
        shortfalls.clear();
        for number in 0..tries {
            go_on()?;
            let patience = 1.0 - number as f64 / tries as f64;
            let planned = main_path::lay(buildable, &aim, &articulations, patience, stream)
                .and_then(|planner| complete(planner, stream));
            match planned {
                Ok(planned) => return Ok(planned),
                Err(shortfall) => shortfalls.push(shortfall),
            }
        }
    }
    Err(blame(Shortfall::commonest(&shortfalls), graph, requirements).into())
}

/// What to try for in turn, and how often: a finale, then any boss, then only what must be.
fn aims<'a>(all: &Requirements<'a>, tries: usize) -> Vec<(Requirements<'a>, usize)> {
    let least_hops = all.least_hops.max(all.boss_hops);
    let mut aims = Vec::new();
    if all.finale {
        aims.push((Requirements { least_hops, ..*all }, tries));
    }
    if least_hops > all.least_hops {
        aims.push((Requirements { least_hops, finale: false, ..*all }, tries / 2));
    }
    aims.push((Requirements { finale: false, ..*all }, tries));
    aims
}

fn complete(
    mut planner: Planner<'_>,
    stream: &mut Stream,
) -> Result<(Vec<EdgeId>, Plan), Shortfall> {
    for add in ADDITIONS {
        add(&mut planner, stream)?;
    }
    planner.check_edges()?;
    let sections = sections::assign(&planner);
    let corridors = planner.taken.edges().collect();
    let Planner { main_path, ring, .. } = planner;
    Ok((corridors, Plan { main_path, ring, bosses: Vec::new(), sections }))
}

/// A main path that is too short is put down to the field that made it long.
fn blame(shortfall: Shortfall, graph: &Graph, requirements: &Requirements<'_>) -> Shortfall {
    let Requirements { topology, least_hops, exit_hops, .. } = *requirements;
    match (shortfall.requirement, shortfall.reached) {
        (Requirement::Hops, 0) => {
            let rooms = graph.vertex_count();
            let connected = breadth_first(graph, [VertexId(0)], |_, _| true).order().len();
            let branches = topology.min_branches as usize;
            let detours = topology.min_detours as usize;
            if connected < rooms {
                Requirement::Connection.missed(rooms, connected)
            } else if branches.max(detours) <= exit_hops {
                shortfall
            } else if branches > detours {
                Requirement::Branches.missed(branches, 0)
            } else {
                Requirement::Detours.missed(detours, 0)
            }
        }
        (Requirement::Hops, hops) if (exit_hops..least_hops).contains(&hops) => {
            Requirement::Tags.missed(least_hops - 1, hops - 1)
        }
        _ => shortfall,
    }
}
