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

    /// Builds a forest of the pairs that need not wait for the end, and marks the rooms that it
    /// reaches. Returns the corridors of its islands.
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
        // Of two rooms not yet reached, either may be the first.
        let of_pair = |pair: PairId| {
            let ((a, b), edge) = (routes.ends(pair), EdgeId::at(pair.index()));
            let way = |from, to| handicap(from, Step { to, edge });
            let greater = match (reached[a], reached[b]) {
                (true, true) => return None,
                (true, false) => way(a, b)?,
                (false, true) => way(b, a)?,
                (false, false) => way(a, b)?.max(way(b, a)?),
            };
            (greater < AT_THE_END).then_some(greater)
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
    use dg_graph::breadth_first;

    use super::*;
    use crate::DungeonSpec;
    use crate::generate::layout::grid::route_choices::RouteRules;
    use crate::generate::layout::grid::{blocks, room_maker::RoomMaker};
    use crate::spec::RoomSizes;

    /// The corridors of a large floor's tree in the order of building, each as the thirds of the
    /// floor in which its rooms lie. The left third is reached from the outset if `is_planned`.
    fn grown(
        is_planned: bool,
        handicap: impl Fn(u32, u32, Effort) -> Option<f64>,
    ) -> Vec<(u32, u32)> {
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
        let start = rooms.nearest(rooms.bounds.min);
        let is_reached = |room| room == start || (is_planned && third(room) == 0);
        let reached = rooms.ids().map(is_reached).collect();
        let network = &mut Network::new(rooms);
        let tree = Tree { rooms, network, reached, pair_graph: routes.graph(rooms) };
        let of_rooms = |from, step: Step, effort| handicap(third(from), third(step.to), effort);
        tree.grow(routes, of_rooms, stream).unwrap();

        // Each tree holds one of the rooms that were reached from the outset.
        let (graph, roots) = (network.graph(rooms), rooms.ids().filter(|&room| is_reached(room)));
        assert_eq!(network.corridors.len(), rooms.len() - roots.clone().count());
        assert_eq!(breadth_first(&graph, roots, |_, _| true).order().len(), rooms.len());
        let thirds = |(a, b)| (third(a).min(third(b)), third(a).max(third(b)));
        network.corridors.iter().map(|corridor| thirds(corridor.ends)).collect()
    }

    fn from_the_first_crossing(corridors: Vec<(u32, u32)>) -> Vec<(u32, u32)> {
        corridors.into_iter().skip_while(|(a, b)| a == b).collect()
    }

    #[test]
    fn an_island_is_entered_last_and_only_once() {
        let corridors =
            grown(false, |from, to, _| Some(if to > from { AT_THE_END } else { IN_TURN }));
        assert_eq!(from_the_first_crossing(corridors), [(0, 1), (1, 2)]);
    }

    #[test]
    fn an_island_that_no_usual_pair_may_enter_is_reached_by_widening() {
        let handicap =
            |from, to, effort| (to <= from || effort == Effort::Desperate).then_some(IN_TURN);
        assert_eq!(from_the_first_crossing(grown(false, handicap)), [(0, 1), (1, 2)]);
    }

    #[test]
    fn fewer_corridors_leave_rooms_that_are_shunned() {
        let leaving = |handicap| {
            let corridors =
                grown(true, |from, _, _| Some(if from == 0 { handicap } else { IN_TURN }));
            corridors.iter().filter(|&&thirds| thirds == (0, 1)).count()
        };
        assert!(2 * leaving(SHUNNED) < leaving(IN_TURN));
    }
}
