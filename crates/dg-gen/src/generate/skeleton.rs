//! Builds first what the spec requires of the network.
//!
//! A trial routes every pair that it can. Any subset of those corridors can then be built, so the
//! planner needs only their graph, and its plan cannot fail on geometry.

use dg_core::Stream;
use dg_core::watch::Cancelled;
use dg_graph::{EdgeId, Graph, Path, VertexId, breadth_first};
use smallvec::SmallVec;

use super::backbone::Backbone;
use super::candidates::Candidates;
use super::lottery::{Lottery, Ticket};
use super::network::Network;
use super::plan::{Brief, Plan, plan};
use super::routing::Effort;
use super::site::Site;
use super::{hub, pairs};
use crate::error::{Shortfall, Stop};
use crate::{DungeonSpec, Requirement};

/// What the trial adds, in turn, when no plan is found: how far to look, in cells, and how.
const WIDENINGS: [(f64, Effort); 2] = [(0.8, Effort::Usual), (0.8, Effort::EveryDoor)];

/// By how much another room may outdo the one prepared as the hub. If that falls shorter still, the
/// rest of the floor is not worth routing.
const LUCKY_SPOKES: usize = 2;

/// What the skeleton is asked for beyond the spec.
#[derive(Clone, Copy)]
pub(super) struct Wishes {
    pub(super) hub: Option<usize>,
    pub(super) entrance: Option<VertexId>,
    pub(super) dead_ends: usize,
}

struct Trial<'a> {
    site: &'a Site,
    network: Network,
    neighbours: Vec<SmallVec<[u32; 6]>>,
}

/// Routes the skeleton into the empty `network`.
pub(super) fn build(
    network: &mut Network,
    wishes: Wishes,
    candidates: &Candidates,
    site: &Site,
    spec: &DungeonSpec,
    stream: &mut Stream,
    go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
) -> Result<Backbone, Stop> {
    let mut trial = Trial {
        site,
        network: Network::new(site),
        neighbours: vec![SmallVec::new(); site.rooms.len()],
    };
    if let Some(hub) = wishes.hub {
        let mut spokes = hub::spokes(hub, site, spec);
        while trial.neighbours[hub].len() < spec.topology.min_hub_degree as usize
            && let Some(spokes) = spokes.next()
        {
            trial.route(&spokes, None);
        }
        let (wanted, reached) =
            (spec.topology.min_hub_degree as usize, trial.neighbours[hub].len());
        if reached + LUCKY_SPOKES < wanted {
            return Err(Requirement::Hub.missed(wanted, reached).into());
        }
    }
    trial.route(candidates, Some(stream));

    let mut planned = trial.plan(wishes, spec, stream, go_on);
    for (cells, effort) in WIDENINGS {
        if let Err(Stop::Short(_)) = planned {
            let mut pairs = pairs::within(site, 0..site.rooms.len(), cells * site.cell);
            pairs.retain(|&(a, b)| !trial.joins(a as usize, b as usize));
            let mut wider = Candidates::default();
            wider.add(&pairs, site, spec, effort);
            trial.route(&wider, None);
            planned = trial.plan(wishes, spec, stream, go_on);
        }
    }
    Ok(trial.copy(planned?, network, spec))
}

impl Trial<'_> {
    fn joins(&self, a: usize, b: usize) -> bool {
        self.neighbours[a].contains(&(b as u32))
    }

    /// Builds all that it can, drawn by weight or, without a stream, heaviest first.
    fn route(&mut self, candidates: &Candidates, stream: Option<&mut Stream>) {
        let mut lottery = Lottery::new(candidates, stream);
        (0..candidates.len()).for_each(|pair| lottery.enter_pair(candidates, pair, 1.0));
        while let Some(Ticket::Route(pair, candidate)) = lottery.draw(candidates) {
            let (a, b) = candidates.ends(pair);
            if self.joins(a, b) {
                continue;
            }
            if !self.network.admits(self.site, &candidate.route, (a, b)) {
                lottery.enter_again(candidates, pair);
                continue;
            }
            self.network.build(self.site, &candidate.route, (a, b));
            self.neighbours[a].push(b as u32);
            self.neighbours[b].push(a as u32);
        }
    }

    fn plan(
        &self,
        Wishes { entrance, dead_ends, .. }: Wishes,
        spec: &DungeonSpec,
        stream: &mut Stream,
        go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
    ) -> Result<Plan, Stop> {
        let graph = &self.network.graph(self.site);
        let grandeur: &Vec<f64> = &graph.vertices().map(|room| self.site.grandeur(room)).collect();
        let (min_hops, exit_doors) = (spec.least_hops(), spec.exit_doors());
        plan(
            &Brief {
                graph,
                wants: &spec.topology,
                min_hops,
                exit_doors,
                grandeur,
                entrance,
                dead_ends,
            },
            stream,
            go_on,
        )
        .map_err(|stop| match stop {
            Stop::Short(shortfall) => blame(shortfall, graph, spec).into(),
            Stop::Cancelled => stop,
        })
    }

    /// Builds the plan's corridors in `network`, where they get new numbers.
    fn copy(&self, plan: Plan, network: &mut Network, spec: &DungeonSpec) -> Backbone {
        let mut built = vec![EdgeId(0); self.network.corridors.len()];
        for edge in plan.edges {
            let corridor = &self.network.corridors[edge.index()];
            built[edge.index()] =
                EdgeId(
                    network.build(self.site, &corridor.route, (corridor.from, corridor.to)) as u32
                );
        }
        let renumbered = |mut path: Path| {
            path.edges.iter_mut().for_each(|edge| *edge = built[edge.index()]);
            path
        };
        let (main_path, ring) = (renumbered(plan.main_path), plan.ring.map(renumbered));
        Backbone { main_path, ring, core: plan.zones, exit_doors: spec.exit_doors() }
    }
}

/// The planner knows only that it needs hops, and not which field asks for them.
fn blame(shortfall: Shortfall, graph: &Graph, spec: &DungeonSpec) -> Shortfall {
    let (rooms, asked) = (graph.vertex_count(), spec.exit.min_hops as usize);
    match (shortfall.requirement, shortfall.reached) {
        (Requirement::Hops, 0) => {
            let connected = breadth_first(graph, [VertexId(0)], |_, _| true).order().len();
            let (branches, detours) = (spec.topology.min_branches, spec.topology.min_detours);
            if connected < rooms {
                Requirement::Connection.missed(rooms, connected)
            } else if branches.max(detours) <= spec.exit.min_hops {
                shortfall
            } else if branches > detours {
                Requirement::Branches.missed(branches as usize, 0)
            } else {
                Requirement::Detours.missed(detours as usize, 0)
            }
        }
        (Requirement::Hops, hops) if (asked..spec.least_hops()).contains(&hops) => {
            Requirement::Tags.missed(spec.least_hops() - 1, hops - 1)
        }
        _ => shortfall,
    }
}
