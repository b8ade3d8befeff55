//! Lays the way from the start to the exit, as a chain of legs.
//!
//! A leg is one path or a bundle of paths between two rooms. One route is a chain of single paths.
//! Several routes are a single path to the fork and then bundles, which meet in every room that
//! must be a bottleneck.

use dg_core::Stream;
use dg_graph::{Path, Tree, VertexId, breadth_first, edge_disjoint_paths, vertex_disjoint_paths};

use super::sketch::Sketch;
use super::{Brief, Draft, necks};
use crate::Requirement;
use crate::error::Shortfall;

/// How many rooms are tried as the end of a bundle.
const ENDS_A_BUNDLE: usize = 4;
/// How many hops a leg may miss its length by to end in a hall for the boss.
const HOPS_FOR_A_HALL: f64 = 9.0;

/// How many hops a roaming leg may miss its length by to end one hop further from the path.
const HOPS_FOR_OPEN_GROUND: f64 = 3.0;
/// The length of main path that each takes up.
const HOPS_A_BRANCH: f64 = 0.8;
const HOPS_A_DETOUR: f64 = 1.2;

struct Spine<'a, 'b> {
    brief: &'a Brief<'a>,
    sketch: Sketch<'a>,
    /// A search of the whole graph from the rim room at which the spine begins.
    from_rim: Tree,
    articulations: &'b [VertexId],
    /// Hops as the crow flies for each hop that is planned. Below 1, the spine winds.
    directness: f64,
    /// Whether the paths of a bundle may cross in a room.
    may_cross: bool,
    stream: &'b mut Stream,
}

/// `patience` falls from 1 toward 0 over the tries. Early ones aim at a spine across the floor.
pub(super) fn lay<'a>(
    brief: &'a Brief<'a>,
    articulations: &[VertexId],
    patience: f64,
    stream: &mut Stream,
) -> Result<Draft<'a>, Shortfall> {
    let search = |from| breadth_first(brief.graph, [from], |_, _| true);
    let somewhere = VertexId(stream.below(brief.graph.vertex_count()) as u32);
    let outskirts = search(somewhere);
    let outskirts = outskirts.order();
    let rim = outskirts
        [outskirts.len() - 1 - stream.below((outskirts.len() as f64 * (1.0 - patience)) as usize)];
    let rim = brief.entrance.filter(|_| patience > 0.7).unwrap_or(rim);
    let from_rim = search(rim);
    let span =
        from_rim.order().last().and_then(|&far| from_rim.distance(far)).map_or(0.0, f64::from);

    let usual = if brief.wants.min_routes > 1 { 1.05 } else { 1.35 };
    let stretch = if patience > 0.85 { usual } else { stream.between(0.2, 1.6) };
    let least = brief.min_hops.max((span.max(frontage(brief)) * stretch).round() as usize);
    let hops = necks::hops_to_fit(brief, least)?;
    let (sketch, directness) = (Sketch::new(brief.graph), (span / hops as f64).min(1.0));
    let may_cross = patience < 0.5;
    let mut spine = Spine { brief, sketch, from_rim, articulations, directness, may_cross, stream };

    let (start, exit, bundles) = match brief.wants.min_routes {
        1 => spine.one_route(rim, hops)?,
        _ => spine.several_routes(rim, hops)?,
    };
    Draft::new(brief, spine.sketch, (start, exit), bundles, spine.stream)
}

/// The hops along which the branches and detours find room, leaving them the rooms that they need.
fn frontage(brief: &Brief<'_>) -> f64 {
    let (branches, detours) = (brief.wants.min_branches as usize, brief.wants.min_detours as usize);
    let aside = branches * brief.wants.min_branch_depth as usize + detours;
    let wanted = HOPS_A_BRANCH * branches as f64 + HOPS_A_DETOUR * detours as f64;
    wanted.min(brief.graph.vertex_count().saturating_sub(aside) as f64 / 2.0)
}

type Laid = Result<(VertexId, VertexId, Vec<Path>), Shortfall>;

impl Spine<'_, '_> {
    /// Through the hub if one is wanted, and then through a hall to the exit.
    fn one_route(&mut self, start: VertexId, hops: usize) -> Laid {
        let (graph, hub_degree) = (self.brief.graph, self.brief.wants.min_hub_degree as usize);
        let mut way = Path { vertices: vec![start], edges: Vec::new() };
        self.sketch.take(&way);
        if hub_degree > 3 {
            self.extend(&mut way, hops / 2, |_, room| {
                (graph.degree(room) >= hub_degree).then_some(0.0)
            });
        }
        self.roam(&mut way, hops);
        let rest = hops.saturating_sub(way.edges.len() + 1);
        self.extend(&mut way, rest, |spine, room| {
            let exits =
                graph.steps(room).iter().filter(|step| spine.suits_exit(step.to, 1)).count();
            // One of them may be needed to get there.
            (exits > 1 || (exits == 1 && spine.articulations.binary_search(&room).is_ok()))
                .then(|| HOPS_FOR_A_HALL * spine.brief.grandeur[room.index()])
        });

        let mut last = Path { vertices: vec![end_of(&way)], edges: Vec::new() };
        self.extend(&mut last, 1, |spine, room| {
            spine.suits_exit(room, 1).then(|| -spine.brief.grandeur[room.index()])
        });
        Requirement::Hops
            .demand(self.brief.min_hops, if last.edges.is_empty() { 0 } else { usize::MAX })?;
        self.sketch.lengthen(&mut way, hops.saturating_sub(last.edges.len()), self.stream);
        let missing = self.brief.min_hops.saturating_sub(way.edges.len());
        self.sketch.lengthen(&mut last, missing, self.stream);
        Ok((start, end_of(&last), Vec::new()))
    }

    /// Where one crossing of the floor is too short for the branches and detours, makes for the
    /// most remote ground, leg by leg. A path that only winds would use up its own neighbours.
    fn roam(&mut self, way: &mut Path, hops: usize) {
        let length = frontage(self.brief).min(hops as f64);
        if length <= self.directness * hops as f64 {
            return;
        }
        let mut before = None;
        while (way.edges.len() as f64) < length
            && before.replace(way.edges.len()) != Some(way.edges.len())
        {
            let from_way =
                breadth_first(self.brief.graph, way.vertices.iter().copied(), |_, _| true);
            self.extend(way, hops, |_, room| {
                Some(HOPS_FOR_OPEN_GROUND * f64::from(from_way.distance(room)?))
            });
        }
    }

    fn several_routes(&mut self, rim: VertexId, hops: usize) -> Laid {
        let (brief, graph) = (self.brief, self.brief.graph);
        let (routes, fork) = (brief.wants.min_routes as usize, brief.wants.fork(hops));
        let mut lead = Path { vertices: vec![rim], edges: Vec::new() };
        let doors = routes + usize::from(fork > 0);
        self.extend(&mut lead, fork, |_, room| {
            let is_hub = graph.degree(room) >= brief.wants.min_hub_degree as usize;
            (graph.degree(room) >= doors && (fork == 0 || room != rim)).then_some(f64::from(is_hub))
        });
        if fork == 0 {
            self.sketch.shorten_front(&mut lead, 0);
        }
        self.sketch.take(&lead);

        let (mut at, mut done, mut bundles) = (end_of(&lead), fork, Vec::new());
        for stop in necks::waists(brief.wants, hops).into_iter().chain([hops]) {
            let paths = self.bundle(at, stop - done, stop == hops)?;
            at = end_of(&paths[0]);
            bundles.push((stop - done, paths));
            done = stop;
        }
        let mut stretch = 0;
        for (length, paths) in &mut bundles {
            let length = (*length).max(brief.wants.min_girth.div_ceil(2) as usize);
            for path in paths.iter_mut() {
                self.sketch.lengthen(path, length, self.stream);
            }
            stretch += paths.iter().map(|path| path.edges.len()).min().unwrap_or(0);
        }

        // The bundles seldom have just the planned length, so the lead is cut to match.
        let matches = |&lead: &usize| brief.wants.fork(lead + stretch) == lead;
        let mut lengths = (0..graph.vertex_count()).filter(matches).peekable();
        let least = lengths.peek().copied().unwrap_or(fork);
        let length = lengths.take_while(|&length| length <= fork).last().unwrap_or(least);
        self.sketch.lengthen_anywhere(&mut lead, length, self.stream);
        Requirement::Routes.demand(routes, if lead.edges.len() < least { 1 } else { routes })?;
        self.sketch.shorten_front(&mut lead, length);
        Ok((lead.vertices[0], at, bundles.into_iter().flat_map(|(_, paths)| paths).collect()))
    }

    /// Takes `min_routes` paths from `from` to a room about `length` hops on.
    fn bundle(
        &mut self,
        from: VertexId,
        length: usize,
        is_last: bool,
    ) -> Result<Vec<Path>, Shortfall> {
        let (graph, routes) = (self.brief.graph, self.brief.wants.min_routes as usize);
        let (search, mut ends) = self.rate_ends(from, length, |spine, room| {
            let suits = match is_last {
                true => spine.suits_exit(room, routes),
                false => spine.free_doors(room, from) >= 2 * routes,
            };
            (suits && room != from).then_some(0.0)
        });
        let mut best = 0;
        if ends.is_empty() {
            // No room has doors enough, so the error tells what the one with the most can take.
            let widest = search.order()[1..].iter().max_by_key(|&&room| graph.degree(room));
            let is_free = |_, step: dg_graph::Step| self.sketch.is_free(step.to);
            let paths = |&to| edge_disjoint_paths(graph, from, to, routes - 1, is_free).paths;
            best = widest.map_or(0, |to| paths(to).len());
        }
        for _ in 0..ENDS_A_BUNDLE {
            let Some(to) = take_best(&mut ends) else { break };
            let is_free = |_, step: dg_graph::Step| self.sketch.is_free(step.to);
            let mut paths = vertex_disjoint_paths(graph, from, to, routes, is_free);
            if paths.len() < routes && self.may_cross {
                paths = edge_disjoint_paths(graph, from, to, routes, is_free).paths;
            }
            if paths.len() == routes {
                paths.iter().for_each(|path| self.sketch.take(path));
                return Ok(paths);
            }
            best = best.max(paths.len());
        }
        Err(Requirement::Routes.missed(routes, best.max(1)))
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
            self.sketch.take(&more);
            path.vertices.extend(&more.vertices[1..]);
            path.edges.extend(more.edges);
        }
    }

    /// Scores the rooms that can be reached through free ones, in hops: by `appeal`, by how near
    /// they are to `length` hops away, and a little by how far they are from the rim.
    fn rate_ends(
        &mut self,
        from: VertexId,
        length: usize,
        appeal: impl Fn(&Self, VertexId) -> Option<f64>,
    ) -> (Tree, Vec<(f64, VertexId)>) {
        let search =
            breadth_first(self.brief.graph, [from], |_, step| self.sketch.is_free(step.to));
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
        self.sketch.is_free(room)
            && self.brief.graph.degree(room) >= doors
            && self.articulations.binary_search(&room).is_err()
    }

    fn free_doors(&self, room: VertexId, from: VertexId) -> usize {
        let steps = self.brief.graph.steps(room).iter();
        steps.filter(|step| step.to == from || self.sketch.is_free(step.to)).count()
    }
}

fn end_of(path: &Path) -> VertexId {
    path.vertices[path.edges.len()]
}

fn take_best(ends: &mut Vec<(f64, VertexId)>) -> Option<VertexId> {
    let best = (0..ends.len()).max_by(|&a, &b| ends[a].0.total_cmp(&ends[b].0))?;
    Some(ends.swap_remove(best).1)
}
