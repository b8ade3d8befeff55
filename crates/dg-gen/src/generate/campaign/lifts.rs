//! Lifts between rooms that lie one above the other. Each is called from below, so it skips nothing.

use dg_core::Stream;
use dg_geom::{Bounds, SpatialIndex};
use dg_graph::{Graph, breadth_first};

use crate::error::Shortfall;
use crate::generate::content::{Furnished, Lever};
use crate::generate::tidy::tidy;
use crate::model::Parts;
use crate::table::Table;
use crate::{CampaignSpec, DungeonSpec, Link, LinkKind, NodeId, Requirement, Role, RoomId};

/// Shares the lifts evenly among the pairs of floors, at most one to a room.
pub(crate) fn add_lifts(
    whole: &mut Furnished,
    spec: &CampaignSpec,
    stream: &mut Stream,
) -> Result<(), Shortfall> {
    let count = spec.lifts as usize;
    if count == 0 {
        return Ok(());
    }
    let graph = whole.parts.graph();
    let mut is_taken = shut_off(&whole.parts, &graph);
    let search = whole.first_walk(&graph, [whole.parts.floors[0].start.into()]);
    let depth = |node: NodeId| search.distance(node.into()).map_or(0, i64::from);
    let Furnished { parts, levers, .. } = whole;
    let mut possible = possible_lifts(parts, &spec.floors);
    for between in &mut possible {
        stream.shuffle(between);
        // Taken from the back: the longest way back that leaves the bosses alone.
        between.sort_by_key(|&Link { from, to, .. }| {
            let is_boss = |end: NodeId| parts.room(RoomId::of(end)).role == Role::Boss;
            (!is_boss(from) && !is_boss(to), depth(to) - depth(from))
        });
    }
    stream.shuffle(&mut possible);

    let mut built = 0;
    while built < count && !possible.is_empty() {
        possible.retain_mut(|between| {
            while built < count
                && let Some(lift) = between.pop()
            {
                if !is_taken[lift.from] && !is_taken[lift.to] {
                    is_taken[lift.from] = true;
                    is_taken[lift.to] = true;
                    let room = RoomId::of(lift.to);
                    levers.push(Lever { link: parts.links.push(lift), room });
                    built += 1;
                    return true;
                }
            }
            false
        });
    }
    Requirement::Lifts.demand(count, built)
}

/// For each node, whether a lock or a secret door parts it from every main path. A lift there would
/// lead round that.
fn shut_off(parts: &Parts, graph: &Graph) -> Table<NodeId, bool> {
    let main_links = parts.floors.iter().flat_map(|floor| &floor.main_path);
    let ends = main_links.flat_map(|&id| [parts.links[id].from.into(), parts.links[id].to.into()]);
    let open = breadth_first(graph, ends, |_, step| {
        let link = &parts.links[step.edge];
        !link.is_locked() && !link.secret
    });
    graph.vertices().map(|node| open.distance(node).is_none()).collect()
}

/// For each floor, the lifts that could lead from it to the next.
fn possible_lifts(parts: &Parts, specs: &[DungeonSpec]) -> Vec<Vec<Link>> {
    let mut floors: Vec<Vec<RoomId>> = vec![Vec::new(); parts.floors.len()];
    for room in parts.rooms() {
        if !matches!(parts.room(room).role, Role::Start | Role::Exit) {
            floors[parts.nodes[room].floor].push(room);
        }
    }
    let bounds = |room: RoomId| parts.room(room).outline.bounds();
    let to_the_next = |floor: usize| {
        let upper = &floors[floor];
        let mut index = SpatialIndex::new(parts.floors[floor].bounds, upper.len());
        for &room in upper {
            index.insert(bounds(room));
        }
        let mut lifts = Vec::new();
        for &below in &floors[floor + 1] {
            index.for_each(bounds(below), |above| {
                lifts.extend(lift(upper[above], below, parts, specs))
            });
        }
        lifts
    };
    (0..floors.len() - 1).map(to_the_next).collect()
}

/// A lift in the middle of what two rooms share, if a corridor's width of floor fits there in both.
fn lift(above: RoomId, below: RoomId, parts: &Parts, specs: &[DungeonSpec]) -> Option<Link> {
    let [a, b] = [above, below].map(|room| parts.room(room).outline.bounds());
    let at = tidy(Bounds { min: a.min.max(b.min), max: a.max.min(b.max) }.center());
    let fits = |room: RoomId| {
        let width = specs[parts.nodes[room].floor].measures().corridor_width;
        let data = parts.room(room);
        data.outline.depth(at) >= width / 2.0
            && data.markers().iter().all(|it| it.at.distance(at) >= width)
    };
    (fits(above) && fits(below))
        .then(|| Link::new(LinkKind::Lift, above.into(), below.into(), vec![at]))
}
