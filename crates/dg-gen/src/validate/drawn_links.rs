//! G4, for links: each drawn link is one way from named node to named node, and there is no other.

use std::collections::BTreeSet;
use std::ops::Range;

use dg_graph::{EdgeId, Graph, VertexId};

use super::{Fault, Report, Rule};
use crate::floor_graph::FloorGraph;
use crate::spec::{DrawnLink, DrawnLinkKind, GraphSpec};
use crate::{Link, LinkKind};

/// A link's position in the graph, and the vertices at its `from` and `to`.
type Wanted = (usize, [VertexId; 2]);

/// The links from one named node to the next, through unnamed rooms.
struct Way {
    /// The lesser first.
    ends: [VertexId; 2],
    /// Its part of the list of all stretches.
    stretches: Range<usize>,
}

/// A link of a way, and whether it points toward the way's second end.
type Stretch = (EdgeId, bool);

struct Matcher<'a> {
    floor: &'a FloorGraph<'a>,
    graph: &'a GraphSpec,
    stretches: Vec<Stretch>,
}

pub(super) fn check(
    floor: &FloorGraph<'_>,
    graph: &GraphSpec,
    wanted: &[Wanted],
    report: &mut Report,
) {
    let Some((mut ways, stretches)) = ways(floor, report) else { return };
    let pair = |&(_, [from, to]): &Wanted| [from.min(to), from.max(to)];
    let mut wanted = wanted.to_vec();
    wanted.sort_by_key(pair);
    ways.sort_by_key(|way| way.ends);
    let matcher = Matcher { floor, graph, stretches };
    let (mut wanted, mut ways) = (&wanted[..], &ways[..]);
    while let Some(ends) =
        wanted.first().map(pair).into_iter().chain(ways.first().map(|way| way.ends)).min()
    {
        let (these, those);
        (these, wanted) = wanted.split_at(wanted.iter().take_while(|it| pair(it) == ends).count());
        (those, ways) = ways.split_at(ways.iter().take_while(|way| way.ends == ends).count());
        matcher.compare(these, those, report);
    }
}

pub(super) fn as_set<'a>(names: impl Iterator<Item = &'a String>) -> BTreeSet<&'a String> {
    names.collect()
}

/// `None` if unnamed nodes are more than rooms along ways, and side rooms.
fn ways(floor: &FloorGraph<'_>, report: &mut Report) -> Option<(Vec<Way>, Vec<Stretch>)> {
    let graph = floor.graph;
    let is_named = |vertex| floor.node(vertex).name.is_some();
    let degrees = degrees_without_side_rooms(floor, report);
    let is_fork = |&vertex: &VertexId| {
        !is_named(vertex) && (!floor.is_room(vertex) || degrees[vertex.index()] > 2)
    };
    if let Some(fork) = graph.vertices().find(is_fork) {
        report.add(floor.node(fork).center, Fault::ForkUndrawn { node: floor.node_id(fork) });
        return None;
    }
    let mut is_taken = vec![false; graph.edge_count()];
    let (mut ways, mut stretches) = (Vec::new(), Vec::with_capacity(graph.edge_count()));
    for origin in graph.vertices().filter(|&vertex| is_named(vertex)) {
        for &first in graph.steps(origin) {
            let is_open = |step: &dg_graph::Step, is_taken: &[bool]| {
                !is_taken[step.edge.index()] && (is_named(step.to) || degrees[step.to.index()] > 0)
            };
            let (begin, mut here) = (stretches.len(), origin);
            let mut next = Some(first).filter(|step| is_open(step, &is_taken));
            while let Some(step) = next {
                is_taken[step.edge.index()] = true;
                stretches.push((step.edge, floor.ends(step.edge)[0] == here));
                here = step.to;
                let onward = if is_named(here) { &[] } else { graph.steps(here) };
                next = onward.iter().copied().find(|step| is_open(step, &is_taken));
            }
            if stretches.len() > begin {
                ways.push(Way { ends: [origin, here], stretches: begin..stretches.len() });
            }
        }
    }
    Some((ways, stretches))
}

/// The links left at each vertex once unnamed dead ends are taken away, again and again.
fn degrees_without_side_rooms(floor: &FloorGraph<'_>, report: &mut Report) -> Vec<usize> {
    let graph = floor.graph;
    let mut degrees: Vec<_> = graph.vertices().map(|vertex| graph.degree(vertex)).collect();
    for (tip, _) in floor.rooms() {
        let mut room = tip;
        while degrees[room.index()] == 1 && floor.node(room).name.is_none() && floor.is_room(room) {
            if floor.spec.rooms.count.is_none() {
                let fault = Fault::SideRoomUnasked { room: floor.room_id(room) };
                report.add(floor.node(room).center, fault);
            }
            degrees[room.index()] = 0;
            let Some(step) = graph.steps(room).iter().find(|step| degrees[step.to.index()] > 0)
            else {
                break;
            };
            room = step.to;
            degrees[room.index()] -= 1;
        }
    }
    degrees
}

impl Matcher<'_> {
    /// Gives each link that is drawn between two nodes a way of its own between them.
    fn compare(&self, wanted: &[Wanted], ways: &[Way], report: &mut Report) {
        if let ([link], [way]) = (wanted, ways)
            && self.difference(link, way).is_none()
        {
            return;
        }
        let stretches: usize = ways.iter().map(|way| way.stretches.len()).sum();
        if !report.affords(Rule::G4, wanted.len() * stretches) {
            return;
        }
        let fits = |link: usize, way: usize| self.difference(&wanted[link], &ways[way]).is_none();
        let mut way_of = first_fits(wanted.len(), ways.len(), fits);
        if way_of.contains(&None) && report.affords(Rule::G4, wanted.len().pow(2) * ways.len()) {
            way_of = most_fits(wanted.len(), ways.len(), fits);
        }
        let taken: BTreeSet<_> = way_of.iter().flatten().collect();
        let mut spare = (0..ways.len()).filter(|way| !taken.contains(way)).map(|way| &ways[way]);
        let name = |vertex| self.floor.node(vertex).name.clone().unwrap_or_default();
        for (unmet, _) in wanted.iter().zip(&way_of).filter(|(_, way)| way.is_none()) {
            let &(link, ends) = unmet;
            let [from, to] = ends.map(name);
            let fault = match spare.next().and_then(|way| self.difference(unmet, way)) {
                Some(field) => Fault::LinkNotAsDrawn { link, from, to, field },
                None => Fault::DrawnLinkMissing { link, from, to },
            };
            report.add(self.floor.node(ends[0]).center, fault);
        }
        for way in spare {
            let (edge, [from, to]) = (self.stretches[way.stretches.start].0, way.ends.map(name));
            let fault = Fault::LinkUndrawn { link: self.floor.link_id(edge), from, to };
            report.add(self.floor.link(edge).path[0], fault);
        }
    }

    /// The first field of the drawn link that the way does not obey.
    fn difference(&self, &(position, [from, _]): &Wanted, way: &Way) -> Option<&'static str> {
        let (drawn, stretches) =
            (&self.graph.links[position], &self.stretches[way.stretches.clone()]);
        let is_forward = way.ends[0] == from;
        let links = || stretches.iter().map(|&(edge, _)| self.floor.link(edge));
        let is_of_its_kind = links().any(|link| link.kind == LinkKind::Tunnel)
            == (drawn.kind == DrawnLinkKind::Tunnel)
            && match drawn.kind {
                DrawnLinkKind::Doorway => links().all(|link| link.doorway),
                DrawnLinkKind::Corridor => links().all(|link| !link.doorway),
                DrawnLinkKind::Any | DrawnLinkKind::Tunnel => true,
            };
        let rooms = stretches.len() - 1;
        if rooms < drawn.min_rooms as usize {
            Some("min_rooms")
        } else if rooms > drawn.most_rooms() as usize {
            Some("max_rooms")
        } else if !is_of_its_kind {
            Some("kind")
        } else if self.floor.dungeon.is_edited() {
            None
        } else {
            self.difference_in_terms(drawn, stretches, is_forward)
        }
    }

    /// The same for what it takes to pass. `progression` may add what a graph leaves to it.
    fn difference_in_terms(
        &self,
        drawn: &DrawnLink,
        stretches: &[Stretch],
        is_forward: bool,
    ) -> Option<&'static str> {
        let (floor, added) = (self.floor, self.floor.dungeon.progression());
        let links = || stretches.iter().map(|&(edge, _)| floor.link(edge));
        let last = floor.link(stretches[if is_forward { stretches.len() - 1 } else { 0 }].0);
        let count = |is_one: fn(&Link) -> bool| links().filter(|link| is_one(link)).count();
        let leads = |onward: bool| {
            stretches
                .iter()
                .any(|&(edge, points)| floor.link(edge).one_way && (points == is_forward) == onward)
        };
        let required = last.requires.iter().map(|item| &floor.dungeon.items[item.index()].name);
        let has_locks = !self.graph.items.is_empty();
        if drawn.one_way && (!leads(true) || leads(false))
            || !drawn.one_way && added.shortcuts == 0 && count(|link| link.one_way) > 0
        {
            Some("one_way")
        } else if drawn.secret && !last.secret
            || added.secrets == 0 && count(|link| link.secret) != usize::from(drawn.secret)
        {
            Some("secret")
        } else if has_locks
            && (last.small_key != drawn.small_key
                || count(|link| link.small_key) != usize::from(drawn.small_key))
        {
            Some("small_key")
        } else if has_locks
            && (as_set(required) != as_set(drawn.requires.iter())
                || count(|link| !link.requires.is_empty())
                    != usize::from(!drawn.requires.is_empty()))
        {
            Some("requires")
        } else {
            None
        }
    }
}

/// For each link, the first way that fits it and that no earlier link has.
fn first_fits(
    links: usize,
    ways: usize,
    fits: impl Fn(usize, usize) -> bool,
) -> Vec<Option<usize>> {
    let mut free: Vec<_> = (0..ways).collect();
    let take = |link| Some(free.remove(free.iter().position(|&way| fits(link, way))?));
    (0..links).map(take).collect()
}

/// The same, for as many links as any choice could serve.
fn most_fits(links: usize, ways: usize, fits: impl Fn(usize, usize) -> bool) -> Vec<Option<usize>> {
    // A network that leads from 0 through the links and then the ways to `sink`.
    let (first_way, sink) = (1 + links, 1 + links + ways);
    let pairs = (0..links).flat_map(|link| (0..ways).map(move |way| (link, way)));
    let edges = (1..first_way)
        .map(|link| (0, link))
        .chain(
            pairs
                .filter(|&(link, way)| fits(link, way))
                .map(|(link, way)| (1 + link, first_way + way)),
        )
        .chain((first_way..sink).map(|way| (way, sink)))
        .map(|(from, to)| (from as u32, to as u32));
    let network = Graph::from_pairs(sink + 1, edges.collect::<Vec<_>>())
        .expect("the edges end at its vertices");
    let onward = |from: VertexId, step: dg_graph::Step| step.to > from;
    let flow =
        dg_graph::edge_disjoint_paths(&network, VertexId(0), VertexId(sink as u32), links, onward);
    let mut way_of = vec![None; links];
    for path in flow.paths {
        way_of[path.vertices[1].index() - 1] = Some(path.vertices[2].index() - first_way);
    }
    way_of
}
