//! Builds first what the spec requires of the network.
//!
//! A trial routes every pair that it can. Any subset of those corridors can then be built, so the
//! planner needs only their graph, and its plan cannot fail on geometry.

use dg_core::Stream;
use dg_graph::{EdgeId, Path};

use super::backbone::Backbone;
use super::candidates::Candidates;
use super::lottery::{Lottery, Ticket};
use super::network::Network;
use super::plan;
use super::site::{Site, runs};
use crate::DungeonSpec;
use crate::error::Shortfall;

/// Routes the skeleton into the empty `network`, if the spec needs one.
pub(super) fn build(
    network: &mut Network,
    candidates: &Candidates,
    site: &Site,
    spec: &DungeonSpec,
    stream: &mut Stream,
) -> Result<Option<Backbone>, Shortfall> {
    if spec.exit.min_hops == 1 {
        return Ok(None);
    }
    let mut trial = network.clone();
    route_all(&mut trial, candidates, site, stream);
    let graph = trial.graph(site);
    let areas: Vec<f64> = graph.vertices().map(|room| 100.0 * site.grandeur(room)).collect();
    let plan = plan::plan(&graph, &areas, spec, stream)?;

    let mut core = vec![false; site.rooms.len()];
    let mut built = vec![EdgeId(0); trial.corridors.len()];
    for edge in &plan.edges {
        let corridor = &trial.corridors[edge.index()];
        let runs = runs(corridor.route.points(), &site.gauge);
        built[edge.index()] =
            EdgeId(network.build(&corridor.route, corridor.from, corridor.to, &runs) as u32);
        (core[corridor.from], core[corridor.to]) = (true, true);
    }
    let edges = plan.main_path.edges.iter().map(|edge| built[edge.index()]).collect();
    let main_path = Path { vertices: plan.main_path.vertices, edges };
    Ok(Some(Backbone { main_path, core, exit_doors: spec.exit_doors() }))
}

fn route_all(trial: &mut Network, candidates: &Candidates, site: &Site, stream: &mut Stream) {
    let mut lottery = Lottery::new(candidates, Some(stream));
    (0..candidates.len()).for_each(|pair| lottery.enter_pair(candidates, pair, 1.0));
    while let Some(Ticket::Route(pair, candidate)) = lottery.draw(candidates) {
        let (a, b) = candidates.ends(pair);
        match trial.room_for(site, &candidate.route, a, b) {
            Some(runs) => drop(trial.build(&candidate.route, a, b, &runs)),
            None => lottery.enter_again(candidates, pair),
        }
    }
}
