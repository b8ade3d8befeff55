//! Lays the way from the start to the exit, as a chain of legs.
//!
//! A leg is one path or a bundle of paths between two rooms. One route is a chain of single paths.
//! Several routes are a single path to the fork and then bundles, which meet in every room that
//! must be a bottleneck. With a finale, the last leg leads through its bosses.

use dg_core::Stream;
use dg_graph::{
    Graph, Path, Step, Tree, VertexId, breadth_first, edge_disjoint_paths, vertex_disjoint_paths,
};

use super::lanes;
use super::state::Planner;
use super::taken::Taken;
use crate::Requirement;
use crate::error::Shortfall;
use crate::generate::topology::bottlenecks;
use crate::generate::topology::finale::Finale;
use crate::generate::topology::requirements::{Buildable, Requirements};
use crate::spec::TopologySpec;
use crate::table::{Id, Pair, Table};

/// Patience falls from 1 toward 0 over the tries. Above the first of these the path has its usual
/// length, above the second it begins at the entrance, and below the third its routes may cross.
const PATIENCE_FOR_USUAL_LENGTH: f64 = 0.85;
const PATIENCE_FOR_THE_ENTRANCE: f64 = 0.7;
const PATIENCE_FOR_SEPARATE_ROUTES: f64 = 0.5;

/// The main path's length, in crossings of the floor: with one route, with several, and the least
/// and most that later tries draw.
const CROSSINGS_OF_ONE_ROUTE: f64 = 1.35;
const CROSSINGS_OF_SEVERAL_ROUTES: f64 = 1.05;
const CROSSINGS_OF_LATER_TRIES: (f64, f64) = (0.2, 1.6);

/// How many rooms are tried as the end of a bundle.
const ENDS_A_BUNDLE: usize = 4;
/// How many hops a leg may miss its length by to end in a hall for the boss.
const HOPS_FOR_A_HALL: f64 = 9.0;

/// The length of main path that each takes up.
const HOPS_A_BRANCH: f64 = 0.8;
const HOPS_A_DETOUR: f64 = 1.2;

struct Legs<'a, 'b> {
    graph: &'a Graph,
    sizes: &'a Table<VertexId, f64>,
    requirements: &'a Requirements<'a>,
    taken: Taken<'a>,
    /// A search of the whole graph from the rim room at which the legs begin.
    from_rim: Tree,
    articulations: &'b [VertexId],
    /// Hops as the crow flies for each hop that is planned. Below 1, the path winds.
    directness: f64,
    /// Whether the paths of a bundle may cross in a room.
    may_cross: bool,
    stream: &'b mut Stream,
}

/// The start and the exit, with the paths of all bundles.
type Laid = Result<(Pair, Vec<Path>), Shortfall>;

/// Tries with much `patience` aim at a path across the floor.
pub(super) fn lay<'a>(
    buildable: Buildable<'a>,
    requirements: &'a Requirements<'a>,
    articulations: &[VertexId],
    patience: f64,
    stream: &mut Stream,
) -> Result<Planner<'a>, Shortfall> {
    let Buildable { graph, sizes } = buildable;
    let topology = requirements.topology;
    let entrance = requirements.entrance.filter(|_| patience > PATIENCE_FOR_THE_ENTRANCE);
    let mut finale = None;
    if requirements.finale {
        let chosen = Finale::choose(
            buildable,
            &Requirements { entrance, ..*requirements },
            patience,
            stream,
        );
        finale = Some(chosen.ok_or(Requirement::Hops.missed(requirements.least_hops, 0))?);
    }
    let rim = entrance.unwrap_or_else(|| rim_room(graph, finale.as_ref(), patience, stream));
    let from_rim = breadth_first(graph, [rim], |_, _| true);
    let span =
        from_rim.order().last().and_then(|&far| from_rim.distance(far)).map_or(0.0, f64::from);

    let crossings = if patience <= PATIENCE_FOR_USUAL_LENGTH {
        stream.between(CROSSINGS_OF_LATER_TRIES.0, CROSSINGS_OF_LATER_TRIES.1)
    } else if topology.min_routes > 1 {
        CROSSINGS_OF_SEVERAL_ROUTES
    } else {
        CROSSINGS_OF_ONE_ROUTE
    };
    let length = (span.max(hops_for_sides(topology, graph)) * crossings).round() as usize;
    let least =
        requirements.least_hops.max(requirements.lock_hops(graph.vertex_count())).max(length);
    let hops = bottlenecks::hops_to_fit(topology, least, graph.vertex_count())?;
    let mut legs = Legs {
        graph,
        sizes,
        requirements,
        taken: Taken::new(graph, finale),
        from_rim,
        articulations,
        directness: (span / hops as f64).min(1.0),
        may_cross: patience < PATIENCE_FOR_SEPARATE_ROUTES,
        stream,
    };
    let (ends, routes) = match topology.min_routes {
        1 => legs.one_route(rim, hops)?,
        _ => legs.several_routes(rim, hops)?,
    };
    Planner::new(requirements, legs.taken, ends, routes, legs.stream)
}

/// The room farthest from the finale, or else from a random one. With less `patience` it is one of
/// the farther ones.
fn rim_room(
    graph: &Graph,
    finale: Option<&Finale>,
    patience: f64,
    stream: &mut Stream,
) -> VertexId {
    let somewhere = VertexId::at(stream.below(graph.vertex_count()));
    let search = breadth_first(graph, [finale.map_or(somewhere, |it| it.exit)], |_, _| true);
    let mut outward = search.order().to_vec();
    outward.retain(|&room| finale.is_none_or(|finale| !finale.holds(room)));
    let choices = (outward.len() as f64 * (1.0 - patience)) as usize;
    outward[outward.len() - 1 - stream.below(choices)]
}

/// The hops along which the branches and detours find room, leaving them the rooms that they need.
fn hops_for_sides(topology: &TopologySpec, graph: &Graph) -> f64 {
    let branches = topology.min_branches as usize;
    let detours = topology.min_detours as usize;
    let aside = branches * topology.min_branch_depth as usize + detours;
    let wanted = HOPS_A_BRANCH * branches as f64 + HOPS_A_DETOUR * detours as f64;
    wanted.min(graph.vertex_count().saturating_sub(aside) as f64 / 2.0)
}

impl Legs<'_, '_> {
    /// Through the hub if one is wanted, and then through the boss to the exit.
    fn one_route(&mut self, start: VertexId, hops: usize) -> Laid {
        let graph = self.graph;
        let hub_degree = self.requirements.topology.min_hub_degree as usize;
        let mut way = Path { vertices: vec![start], edges: Vec::new() };
        self.taken.take(&way);
        if hub_degree > 3 {
            self.extend(&mut way, hops / 2, |_, room| {
                (graph.degree(room) >= hub_degree).then_some(0.0)
            });
        }
        self.roam(&mut way, hops);
        let exit = match &self.taken.finale {
            Some(finale) => self.end_in_the_finale(way, finale.exit, hops),
            None => self.end_anywhere(way, hops),
        };
        let exit = exit.ok_or(Requirement::Hops.missed(self.requirements.least_hops, 0))?;
        Ok(((start, exit), Vec::new()))
    }

    fn end_in_the_finale(
        &mut self,
        mut way: Path,
        exit: VertexId,
        hops: usize,
    ) -> Option<VertexId> {
        let leads = |from, step: Step| self.taken.leads_to_the_exit(from, step.to);
        let rest = breadth_first(self.graph, [end_of(&way)], leads).path_to(exit)?;
        self.continue_by(&mut way, rest);
        self.taken.lengthen(&mut way, hops, self.stream);
        Some(exit)
    }

    /// Takes a way to some large room, and on to a neighbour that can be the exit.
    fn end_anywhere(&mut self, mut way: Path, hops: usize) -> Option<VertexId> {
        let graph = self.graph;
        let rest = hops.saturating_sub(way.edges.len() + 1);
        self.extend(&mut way, rest, |legs, room| {
            let exits = graph.steps(room).iter().filter(|step| legs.suits_exit(step.to, 1)).count();
            // One of them may be needed to get there.
            (exits > 1 || (exits == 1 && legs.articulations.binary_search(&room).is_ok()))
                .then(|| HOPS_FOR_A_HALL * legs.sizes[room])
        });

        let mut last = Path { vertices: vec![end_of(&way)], edges: Vec::new() };
        self.extend(&mut last, 1, |legs, room| legs.suits_exit(room, 1).then(|| -legs.sizes[room]));
        if last.edges.is_empty() {
            return None;
        }
        self.taken.lengthen(&mut way, hops.saturating_sub(last.edges.len()), self.stream);
        let missing = self.requirements.least_hops.saturating_sub(way.edges.len());
        self.taken.lengthen(&mut last, missing, self.stream);
        Some(end_of(&last))
    }

    /// Where one crossing of the floor is too short for the branches and detours, runs in lanes. A
    /// path that only winds would use up its own neighbours.
    fn roam(&mut self, way: &mut Path, hops: usize) {
        let length = hops_for_sides(self.requirements.topology, self.graph).min(hops as f64);
        if length <= self.directness * hops as f64 {
            return;
        }
        let exit = self.taken.finale.as_ref().map(|finale| finale.exit);
        let farthest = || self.from_rim.order().iter().copied().rfind(|&it| self.taken.is_free(it));
        if let Some(goal) = exit.or_else(farthest) {
            let rest = hops.saturating_sub(way.edges.len());
            let lanes = lanes::take(&mut self.taken, end_of(way), goal, rest);
            self.continue_by(way, lanes);
        }
    }

    fn several_routes(&mut self, rim: VertexId, hops: usize) -> Laid {
        let graph = self.graph;
        let topology = self.requirements.topology;
        let routes = topology.min_routes as usize;
        let fork = topology.fork(hops);
        let mut lead = Path { vertices: vec![rim], edges: Vec::new() };
        let doors = routes + usize::from(fork > 0);
        self.extend(&mut lead, fork, |_, room| {
            let is_hub = graph.degree(room) >= topology.min_hub_degree as usize;
            (graph.degree(room) >= doors && (fork == 0 || room != rim)).then_some(f64::from(is_hub))
        });
        if fork == 0 {
            self.taken.shorten_front(&mut lead, 0);
        }
        self.taken.take(&lead);

        let mut at = end_of(&lead);
        let mut done = fork;
        let mut bundles = Vec::new();
        for stop in bottlenecks::meeting_rooms(topology, hops).into_iter().chain([hops]) {
            let paths = match &self.taken.finale {
                Some(finale) if stop == hops => self.bundle_to(at, finale.exit)?,
                _ => self.bundle(at, stop - done, stop == hops)?,
            };
            at = end_of(&paths[0]);
            bundles.push((stop - done, paths));
            done = stop;
        }
        let mut stretch = 0;
        for (length, paths) in &mut bundles {
            let length = (*length).max(topology.min_girth.div_ceil(2) as usize);
            for path in paths.iter_mut() {
                self.taken.lengthen(path, length, self.stream);
            }
            stretch += paths.iter().map(|path| path.edges.len()).min().unwrap_or(0);
        }

        // The bundles seldom have just the planned length, so the lead is cut to match.
        let matches = |&lead: &usize| topology.fork(lead + stretch) == lead;
        let mut lengths = (0..graph.vertex_count()).filter(matches).peekable();
        let least = lengths.peek().copied().unwrap_or(fork);
        let length = lengths.take_while(|&length| length <= fork).last().unwrap_or(least);
        self.taken.lengthen_anywhere(&mut lead, length, self.stream);
        if lead.edges.len() < least {
            return Err(Requirement::Routes.missed(routes, 1));
        }
        self.taken.shorten_front(&mut lead, length);
        Ok(((lead.vertices[0], at), bundles.into_iter().flat_map(|(_, paths)| paths).collect()))
    }

    /// Takes `min_routes` paths from `from` to a room about `length` hops on.
    fn bundle(
        &mut self,
        from: VertexId,
        length: usize,
        is_last: bool,
    ) -> Result<Vec<Path>, Shortfall> {
        let graph = self.graph;
        let routes = self.requirements.topology.min_routes as usize;
        let (search, mut ends) = self.rate_ends(from, length, |legs, room| {
            let suits = if is_last {
                legs.suits_exit(room, routes)
            } else {
                legs.free_doors(room, from) >= 2 * routes
            };
            (suits && room != from).then_some(0.0)
        });
        let mut best = 0;
        if ends.is_empty() {
            // No room has doors enough, so the error tells what the one with the most can take.
            let widest = search.order()[1..].iter().max_by_key(|&&room| graph.degree(room));
            let is_free = |_, step: Step| self.taken.is_free(step.to);
            let paths = |&to| edge_disjoint_paths(graph, from, to, routes - 1, is_free).paths;
            best = widest.map_or(0, |to| paths(to).len());
        }
        for _ in 0..ENDS_A_BUNDLE {
            let Some(to) = take_best(&mut ends) else { break };
            match self.bundle_to(from, to) {
                Ok(paths) => return Ok(paths),
                Err(shortfall) => best = best.max(shortfall.reached),
            }
        }
        Err(Requirement::Routes.missed(routes, best.max(1)))
    }

    /// Takes `min_routes` paths between two rooms.
    fn bundle_to(&mut self, from: VertexId, to: VertexId) -> Result<Vec<Path>, Shortfall> {
        let routes = self.requirements.topology.min_routes as usize;
        let leads = |from, step: Step| match self.taken.is_in_finale(to) {
            true => self.taken.leads_to_the_exit(from, step.to),
            false => self.taken.is_free(step.to),
        };
        let mut paths = vertex_disjoint_paths(self.graph, from, to, routes, leads);
        if paths.len() < routes && self.may_cross {
            paths = edge_disjoint_paths(self.graph, from, to, routes, leads).paths;
        }
        Requirement::Routes.demand(routes, paths.len())?;
        for path in &paths {
            self.taken.take(path);
        }
        Ok(paths)
    }

    /// Continues a path to the best room about `length` hops on, if there is any.
    fn extend(
        &mut self,
        path: &mut Path,
        length: usize,
        appeal: impl Fn(&Self, VertexId) -> Option<f64>,
    ) {
        let (search, mut ends) = self.rate_ends(end_of(path), length, appeal);
        if let Some(more) = take_best(&mut ends).and_then(|end| search.path_to(end)) {
            self.continue_by(path, more);
        }
    }

    fn continue_by(&mut self, path: &mut Path, more: Path) {
        self.taken.take(&more);
        path.vertices.extend(&more.vertices[1..]);
        path.edges.extend(more.edges);
    }

    /// Scores the rooms that can be reached through free ones, in hops: by `appeal`, by how near
    /// they are to `length` hops away, and a little by how far they are from the rim.
    fn rate_ends(
        &mut self,
        from: VertexId,
        length: usize,
        appeal: impl Fn(&Self, VertexId) -> Option<f64>,
    ) -> (Tree, Vec<(f64, VertexId)>) {
        let search = breadth_first(self.graph, [from], |_, step| self.taken.is_free(step.to));
        let aim = (length as f64 * self.directness).max(length.min(1) as f64);
        let mut ends = Vec::with_capacity(search.order().len());
        for &room in search.order() {
            let Some(appeal) = appeal(self, room) else { continue };
            let hops = |tree: &Tree| tree.distance(room).map_or(0.0, f64::from);
            let outward = 0.4 * (hops(&self.from_rim) - hops(&search));
            ends.push((
                appeal - (hops(&search) - aim).abs() + outward + self.stream.between(0.0, 0.9),
                room,
            ));
        }
        (search, ends)
    }

    /// Whether a room could be the exit: the tree does not grow through that.
    fn suits_exit(&self, room: VertexId, doors: usize) -> bool {
        self.taken.is_free(room)
            && self.graph.degree(room) >= doors
            && self.articulations.binary_search(&room).is_err()
    }

    fn free_doors(&self, room: VertexId, from: VertexId) -> usize {
        let steps = self.graph.steps(room).iter();
        steps.filter(|step| step.to == from || self.taken.is_free(step.to)).count()
    }
}

fn end_of(path: &Path) -> VertexId {
    path.vertices[path.edges.len()]
}

fn take_best(ends: &mut Vec<(f64, VertexId)>) -> Option<VertexId> {
    let best = (0..ends.len()).max_by(|&a, &b| ends[a].0.total_cmp(&ends[b].0))?;
    Some(ends.swap_remove(best).1)
}
