//! Grows corridors from the planned ones, or from a start on the rim, until every room is reached.

use dg_core::Stream;
use dg_graph::{EdgeId, Graph, Step, VertexId};

use super::ends;
use super::forest;
use super::lottery::{Lottery, Ticket};
use super::network::Network;
use super::pairs;
use super::rooms::Rooms;
use super::route_choices::{PairId, RouteChoices};
use super::routing::Effort;
use crate::Requirement;
use crate::error::Shortfall;
use crate::generate::layout::joined::Joined;
use crate::generate::topology::{Buildable, Finale, Plan, Requirements, Section};
use crate::table::{Id, Table};

/// What to try, in turn, for rooms that the pairs do not reach: how far to look, in cells, and how.
const WIDENINGS: [(f64, Effort); 3] =
    [(1.0, Effort::EveryDoor), (1.0, Effort::Desperate), (2.5, Effort::Desperate)];

/// Handicaps, which divide the weight of a pair: for one that is to be taken at once, in its turn,
/// only when the others are poor, after all ordinary ones, and only when nothing else is left.
const AT_ONCE: f64 = 0.0;
const IN_TURN: f64 = 1.0;
const SHUNNED: f64 = 50.0;
const AT_THE_END: f64 = 1e6;
const LAST_RESORT: f64 = 1e12;

/// A tree over all rooms, its graph, and the main path that it turns out to have. `pair_graph` is
/// that of `routes`.
pub(super) fn grow_freely(
    rooms: &Rooms,
    routes: &mut RouteChoices<'_>,
    pair_graph: Graph,
    requirements: &Requirements<'_>,
    stream: &mut Stream,
) -> Result<(Network, Graph, Plan), Shortfall> {
    let choose = |stream: &mut Stream| {
        let buildable = Buildable { graph: &pair_graph, sizes: &rooms.sizes() };
        Finale::choose(buildable, requirements, 1.0, stream)
    };
    let finale = requirements.finale.then(|| choose(stream)).flatten();
    let finale = finale.as_ref();
    let start = requirements.entrance.unwrap_or_else(|| ends::start(finale, rooms, stream));
    let near_pairs = routes.len();
    let handicap = |from: VertexId, step: Step, effort: Effort| match finale {
        Some(finale) if !finale.allows(from, step.to) && effort != Effort::Desperate => None,
        _ if step.edge.index() >= near_pairs => Some(LAST_RESORT),
        Some(finale) if step.to == finale.exit => Some(AT_ONCE),
        // The boss may then be entered from any side, which makes the way there longer.
        Some(finale) if finale.holds(step.to) => Some(AT_THE_END),
        _ => Some(IN_TURN),
    };
    let mut network = Network::new(rooms);
    let reached = rooms.ids().map(|room| room == start).collect();
    Tree { rooms, network: &mut network, reached, pair_graph }.grow(routes, handicap, stream)?;

    let tree = network.graph(rooms);
    let main_path = ends::main_path(&tree, start, finale, requirements.least_hops, rooms);
    let mut plan = Plan::of_main_path(main_path, rooms.len());
    plan.seal_bosses(&tree, requirements);
    Ok((network, tree, plan))
}

/// Joins the rooms that the plan does not use to its corridors, which are in `network`.
pub(super) fn grow_from(
    plan: &Plan,
    network: &mut Network,
    rooms: &Rooms,
    routes: &mut RouteChoices<'_>,
    stream: &mut Stream,
) -> Result<(), Shortfall> {
    let near_pairs = routes.len();
    let handicap = |from: VertexId, step: Step, effort: Effort| {
        // The exit's spare doors are left for loops.
        if from == plan.exit() || (plan.bosses.contains(&from) && effort != Effort::Desperate) {
            None
        } else if step.edge.index() >= near_pairs {
            Some(LAST_RESORT)
        } else if plan.section(from) == Some(Section::Sealed) {
            // What grows from there is lost to loops.
            Some(SHUNNED)
        } else {
            Some(IN_TURN)
        }
    };
    let reached = rooms.ids().map(|room| plan.section(room).is_some()).collect();
    Tree { rooms, network, reached, pair_graph: routes.graph(rooms) }.grow(routes, handicap, stream)
}

struct Tree<'a> {
    rooms: &'a Rooms,
    network: &'a mut Network,
    reached: Table<VertexId, bool>,
    pair_graph: Graph,
}

impl Tree<'_> {
    /// Reaches every room, widening `routes` for as long as that takes. A pair that `handicap` gives
    /// none is ruled out, at that effort.
    fn grow(
        mut self,
        routes: &mut RouteChoices<'_>,
        handicap: impl Fn(VertexId, Step, Effort) -> Option<f64>,
        stream: &mut Stream,
    ) -> Result<(), Shortfall> {
        let rooms = self.rooms;
        let near_pairs = routes.len();
        let mut widenings = WIDENINGS.into_iter();
        let mut effort = Effort::Usual;
        let usual = |from, step| handicap(from, step, Effort::Usual);
        let islands = rooms.need_order().then(|| self.plant(routes, &usual, stream));
        loop {
            let handicap = |from, step| handicap(from, step, effort);
            self.spread(routes, &handicap, islands.as_ref(), stream);
            let lost: Vec<VertexId> = rooms.ids().filter(|&room| !self.reached[room]).collect();
            if lost.is_empty() {
                routes.truncate(near_pairs);
                return Ok(());
            }
            let Some((cells, greater)) = widenings.next() else {
                return Err(Requirement::Connection.missed(rooms.len(), rooms.len() - lost.len()));
            };
            effort = greater;
            routes.add(&pairs::within(rooms, lost, cells * rooms.cell), rooms, effort);
            self.pair_graph = routes.graph(rooms);
        }
    }

    /// Builds a forest of the pairs that need not wait for the end. Returns the corridors of its
    /// islands: the trees that are not yet reached.
    fn plant(
        &mut self,
        routes: &RouteChoices<'_>,
        handicap: &impl Fn(VertexId, Step) -> Option<f64>,
        stream: &mut Stream,
    ) -> Graph {
        let Tree { rooms, network, reached, .. } = self;
        let mut joined = Joined::new(rooms.len());
        let root = rooms.ids().find(|&room| reached[room]).expect("the start is reached");
        for room in rooms.ids().filter(|&room| reached[room]) {
            joined.join((room, root));
        }
        // Either room may be reached first, so a pair has the greater handicap of its two ways.
        let of_pair = |pair: PairId| {
            let ((a, b), edge) = (routes.ends(pair), EdgeId::at(pair.index()));
            let mut ways = [(a, b), (b, a)].into_iter().filter(|&(_, to)| !reached[to]);
            let greater = ways.try_fold(AT_ONCE, |greater, (from, to)| {
                Some(handicap(from, Step { to, edge })?.max(greater))
            });
            greater.filter(|&it| it < AT_THE_END)
        };
        forest::plant(rooms, routes, of_pair, &mut joined, network, stream);
        let root = joined.root(root);
        *reached = rooms.ids().map(|room| joined.root(room) == root).collect();
        let ends = network.corridors.iter().map(|corridor| corridor.ends);
        Graph::new(rooms.len(), ends.filter(|&(a, _)| !reached[a])).expect("corridors end at rooms")
    }

    /// Draws corridors to rooms not yet reached until none can be built. Reaching one room of
    /// an island reaches them all.
    fn spread(
        &mut self,
        routes: &RouteChoices<'_>,
        handicap: &impl Fn(VertexId, Step) -> Option<f64>,
        islands: Option<&Graph>,
        stream: &mut Stream,
    ) {
        let Tree { rooms, network, reached, pair_graph } = self;
        let mut lottery = Lottery::new(routes, Some(stream));
        let open_up = |room, reached: &Table<VertexId, bool>, lottery: &mut Lottery<'_, '_>| {
            for &step in pair_graph.steps(room).iter().filter(|step| !reached[step.to]) {
                if let Some(handicap) = handicap(room, step) {
                    lottery.enter_pair(step.edge.into(), handicap);
                }
            }
        };
        for room in pair_graph.vertices().filter(|&room| reached[room]) {
            open_up(room, reached, &mut lottery);
        }
        let mut unreached = reached.iter().filter(|&&is_reached| !is_reached).count();
        while unreached > 0
            && let Some(Ticket::Route(pair, route)) =
                lottery.draw(|(a, b)| reached[a] != reached[b])
        {
            let (a, b) = routes.ends(pair);
            let room = if reached[a] { b } else { a };
            if network.try_build(rooms, route, (a, b), || true).is_err() {
                lottery.enter_again(pair);
                continue;
            }
            let mut reach = |room| {
                reached[room] = true;
                unreached -= 1;
                open_up(room, reached, &mut lottery);
            };
            reach(room);
            if let Some(islands) = islands {
                rest_of_island(room, islands).into_iter().for_each(reach);
            }
        }
    }
}

/// The other rooms of the tree that holds `room`. A general search would cost the whole floor.
fn rest_of_island(room: VertexId, islands: &Graph) -> Vec<VertexId> {
    let mut rest = Vec::new();
    let mut pending = vec![(room, room)];
    while let Some((from, at)) = pending.pop() {
        for step in islands.steps(at).iter().filter(|step| step.to != from) {
            rest.push(step.to);
            pending.push((at, step.to));
        }
    }
    rest
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;
    use dg_graph::components;

    use super::*;
    use crate::DungeonSpec;
    use crate::generate::layout::grid::route_choices::RouteRules;
    use crate::generate::layout::grid::{blocks, room_maker::RoomMaker};
    use crate::spec::RoomSizes;

    #[test]
    fn a_large_floor_crosses_to_its_islands_last_and_only_once() {
        let mut spec = DungeonSpec::default();
        (spec.grid.cols, spec.grid.rows) = (24, 20);
        let stream = &mut Seed::from(1).stream("test");
        let sizes = RoomSizes::new(&spec);
        let blocks = blocks::lay(&spec.grid, blocks::Count::AtLeast(2), &sizes, stream);
        let rooms = &RoomMaker::new(&blocks, sizes, &spec.rooms).fill(None, stream).unwrap();
        assert!(rooms.need_order());
        let rules = RouteRules { corridors: &spec.corridors, rooms: &spec.rooms };
        let pairs = pairs::find(rooms, &spec.network);
        let routes = &mut RouteChoices::new(rules, &pairs, rooms, Effort::EveryDoor);

        let third = |room: VertexId| (3.0 * rooms[room].center.x / rooms.bounds.max.x) as u32;
        let crosses = |a, b| third(a) != third(b);
        let handicap =
            |from, step: Step, _| Some(if crosses(from, step.to) { AT_THE_END } else { IN_TURN });
        let network = &mut Network::new(rooms);
        let reached = rooms.ids().map(|room| room == VertexId(0)).collect();
        let tree = Tree { rooms, network, reached, pair_graph: routes.graph(rooms) };
        tree.grow(routes, handicap, stream).unwrap();

        assert_eq!(network.corridors.len(), rooms.len() - 1);
        assert_eq!(components(&network.graph(rooms), |_, _| true).count(), 1);
        let islands = components(&routes.graph(rooms), |from, step| !crosses(from, step.to));
        let crossings = network.corridors.iter().skip_while(|it| !crosses(it.ends.0, it.ends.1));
        assert_eq!(crossings.count(), islands.count() - 1);
    }
}
