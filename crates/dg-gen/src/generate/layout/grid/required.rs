//! Builds first what the spec requires of the network.
//!
//! A trial routes every pair that it can. Any subset of those corridors can then be built, so the
//! planner needs only their graph, and its plan cannot fail on geometry.

use dg_core::Stream;
use dg_core::watch::Cancelled;
use dg_graph::{EdgeId, VertexId};
use smallvec::SmallVec;

use super::lottery::{Lottery, Ticket};
use super::network::Network;
use super::rooms::Rooms;
use super::route_choices::{RouteChoices, RouteRules};
use super::routing::Effort;
use super::{hub, pairs};
use crate::Requirement;
use crate::error::{Shortfall, Stop};
use crate::generate::topology::{self, Buildable, Plan, Requirements};
use crate::table::{Pair, Table};

/// What the trial adds, in turn, when no plan is found: how far to look, in cells, and how.
const WIDENINGS: [(f64, Effort); 2] = [(0.8, Effort::Usual), (0.8, Effort::EveryDoor)];

/// By how much another room may outdo the one prepared as the hub. If that falls shorter still, the
/// rest of the floor is not worth routing.
const LUCKY_SPOKES: usize = 2;

struct Trial<'a> {
    rooms: &'a Rooms,
    network: Network,
    neighbours: Table<VertexId, SmallVec<[VertexId; 6]>>,
}

/// The required corridors, and their plan.
pub(super) fn build(
    rooms: &Rooms,
    routes: &RouteChoices<'_>,
    requirements: &Requirements<'_>,
    hub: Option<VertexId>,
    stream: &mut Stream,
    go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
) -> Result<(Network, Plan), Stop> {
    let neighbours = Table::filled(rooms.len(), SmallVec::new());
    let mut trial = Trial { rooms, network: Network::new(rooms), neighbours };
    if let Some(hub) = hub {
        trial.route_spokes(hub, requirements.topology.min_hub_degree as usize, routes.rules)?;
    }
    trial.route(routes, Some(stream));

    let sizes = &rooms.sizes();
    let mut widenings = WIDENINGS.into_iter();
    loop {
        let buildable = Buildable { graph: &trial.network.graph(rooms), sizes };
        match (topology::plan(buildable, requirements, stream, go_on), widenings.next()) {
            (Ok((corridors, plan)), _) => return Ok(trial.keep(&corridors, plan)),
            (Err(Stop::Short(_)), Some((cells, effort))) => {
                trial.widen(cells, effort, routes.rules)
            }
            (Err(stop), _) => return Err(stop),
        }
    }
}

impl Trial<'_> {
    fn joins(&self, (a, b): Pair) -> bool {
        self.neighbours[a].contains(&b)
    }

    fn route_spokes(
        &mut self,
        hub: VertexId,
        wanted: usize,
        rules: RouteRules<'_>,
    ) -> Result<(), Shortfall> {
        let mut spokes = hub::spokes(hub, self.rooms, rules);
        while self.neighbours[hub].len() < wanted
            && let Some(spokes) = spokes.next()
        {
            self.route(&spokes, None);
        }
        let reached = self.neighbours[hub].len();
        if reached + LUCKY_SPOKES < wanted {
            return Err(Requirement::Hub.missed(wanted, reached));
        }
        Ok(())
    }

    /// Routes the pairs within that many cells of each other that have no corridor yet.
    fn widen(&mut self, cells: f64, effort: Effort, rules: RouteRules<'_>) {
        let mut pairs = pairs::within(self.rooms, self.rooms.ids(), cells * self.rooms.cell);
        pairs.retain(|&pair| !self.joins(pair));
        self.route(&RouteChoices::new(rules, &pairs, self.rooms, effort), None);
    }

    /// Builds all that it can, drawn by weight or, without a stream, heaviest first.
    fn route(&mut self, routes: &RouteChoices<'_>, stream: Option<&mut Stream>) {
        let mut lottery = Lottery::new(routes, stream);
        for pair in routes.pairs() {
            lottery.enter_pair(pair, 1.0);
        }
        while let Some(Ticket::Route(pair, route)) = lottery.draw(|ends| !self.joins(ends)) {
            let (a, b) = routes.ends(pair);
            if self.network.try_build(self.rooms, route, (a, b), || true).is_err() {
                lottery.enter_again(pair);
                continue;
            }
            self.neighbours[a].push(b);
            self.neighbours[b].push(a);
        }
    }

    /// A network of just those corridors, and the plan under their new numbers.
    fn keep(&self, corridors: &[EdgeId], mut plan: Plan) -> (Network, Plan) {
        let mut network = Network::new(self.rooms);
        let mut new_numbers: Table<EdgeId, Option<EdgeId>> =
            Table::filled(self.network.corridors.len(), None);
        for &edge in corridors {
            let corridor = &self.network.corridors[edge];
            new_numbers[edge] = Some(network.copy(self.rooms, corridor));
        }
        for path in std::iter::once(&mut plan.main_path).chain(&mut plan.ring) {
            for edge in &mut path.edges {
                *edge = new_numbers[*edge].expect("a plan's paths are among its corridors");
            }
        }
        (network, plan)
    }
}
