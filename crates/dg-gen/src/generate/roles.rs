//! Says what each room is for, and hands out the game's tags.

use dg_core::Stream;
use dg_graph::{VertexId, hops};

use crate::error::Shortfall;
use crate::spec::{ContentSpec, LeafRoles, Place, Tag};
use crate::{Dungeon, Node, Requirement, Role};

/// A main path with fewer hops has no room for a rest, an ambush and a boss.
const FEWEST_PACED_HOPS: usize = 4;
/// With pacing, one in this many side dead ends holds a prize.
const DEAD_ENDS_A_PRIZE: usize = 3;

/// The rooms of a floor, but for its start and exit, by where they lie.
pub(super) struct Places {
    /// On the main path, in walking order.
    along: Vec<usize>,
    /// Off the main path, deepest first, and in a random order within a depth.
    aside: Vec<usize>,
    is_dead_end: Vec<bool>,
}

impl Places {
    pub(super) fn new(dungeon: &Dungeon, main_path: &[VertexId], stream: &mut Stream) -> Places {
        let (nodes, graph) = (&dungeon.nodes, dungeon.graph());
        let is_room = |vertex: VertexId| nodes[vertex.index()].is_room();
        let search = hops(graph, main_path.iter().copied(), is_room, |_, _| true);
        let depth = |room: usize| search.distance(VertexId(room as u32));
        let mut aside: Vec<usize> = (0..nodes.len())
            .filter(|&node| nodes[node].is_room() && depth(node) > Some(0))
            .collect();
        stream.shuffle(&mut aside);
        aside.sort_by_cached_key(|&room| std::cmp::Reverse(depth(room)));
        Places {
            along: main_path[1..main_path.len() - 1].iter().map(|room| room.index()).collect(),
            aside,
            is_dead_end: graph.vertices().map(|vertex| graph.degree(vertex) == 1).collect(),
        }
    }
}

/// Gives every room but the start and the exit its role. A vault is a prize where it may be.
pub(super) fn assign(
    nodes: &mut [Node],
    places: &Places,
    vaults: &[VertexId],
    spec: &ContentSpec,
    stream: &mut Stream,
) {
    let paced = spec.pacing && places.along.len() + 1 >= FEWEST_PACED_HOPS;
    let is_leaf = |&room: &usize| nodes[room].room.as_ref().is_some_and(|room| room.leaf);
    let (leaves, mut aside): (Vec<usize>, Vec<usize>) =
        places.aside.iter().copied().partition(is_leaf);
    let mut set = |room: usize, role| nodes[room].room.iter_mut().for_each(|room| room.role = role);

    let mut drawn: Vec<Role> = leaves.iter().map(|_| leaf_role(&spec.leaf_roles, stream)).collect();
    if paced {
        drawn.sort_by_key(|&role| role != Role::Prize);
    }
    leaves.iter().zip(drawn).for_each(|(&leaf, role)| set(leaf, role));

    let (mut along, mut ambushes) = (places.along.clone(), spec.ambushes as usize);
    let mut is_vault = vec![false; places.is_dead_end.len()];
    vaults.iter().for_each(|vault| is_vault[vault.index()] = true);
    aside.extract_if(.., |room| is_vault[*room]).for_each(|vault| set(vault, Role::Prize));
    let mut prizes = Vec::new();
    let vault_leaves = leaves.iter().filter(|&&leaf| is_vault[leaf] && spec.leaf_roles.prize > 0.0);
    vault_leaves.for_each(|&leaf| set(leaf, Role::Prize));
    if paced {
        along.pop().into_iter().for_each(|room| set(room, Role::Boss));
        set(along.remove((along.len() * 3 / 4).min(along.len() - 1)), Role::Rest);
        let spread = ambushes.min(along.len());
        (0..spread)
            .for_each(|k| set(along[(2 * k + 1) * along.len() / (2 * spread)], Role::Ambush));
        ambushes -= spread;

        let dead_ends = aside.iter().filter(|&&room| places.is_dead_end[room]).count();
        let is_dead_end = |room: &mut usize| places.is_dead_end[*room];
        prizes
            .extend(aside.extract_if(.., is_dead_end).take(dead_ends.div_ceil(DEAD_ENDS_A_PRIZE)));
    } else {
        aside.append(&mut along);
    }
    prizes.iter().for_each(|&room| set(room, Role::Prize));
    stream.shuffle(&mut aside);
    aside
        .into_iter()
        .chain(prizes.into_iter().rev())
        .take(ambushes)
        .for_each(|room| set(room, Role::Ambush));
}

fn leaf_role(weights: &LeafRoles, stream: &mut Stream) -> Role {
    let drawn = stream.weighted([weights.prize, weights.trap, weights.empty].into_iter());
    drawn.map_or(Role::Empty, |position| [Role::Prize, Role::Trap, Role::Empty][position])
}

/// Puts each tag on its count of rooms, preferring those that have the fewest tags and no role.
pub(super) fn tag(
    nodes: &mut [Node],
    places: &Places,
    tags: &[Tag],
    stream: &mut Stream,
) -> Result<(), Shortfall> {
    for tag in tags {
        let (along, aside) = (places.along.iter().copied(), places.aside.iter().copied());
        let mut rooms: Vec<usize> = match tag.place {
            Place::Anywhere => along.chain(aside).collect(),
            Place::MainPath => along.collect(),
            Place::Side => aside.collect(),
            Place::DeadEnd => aside.filter(|&room| places.is_dead_end[room]).collect(),
        };
        Requirement::Tags.demand(tag.count as usize, rooms.len())?;
        stream.shuffle(&mut rooms);
        rooms.sort_by_key(|&room| {
            nodes[room].room.as_ref().map(|r| (r.tags.len(), r.role != Role::Empty))
        });
        for &room in &rooms[..tag.count as usize] {
            nodes[room].room.iter_mut().for_each(|room| room.tags.push(tag.name.clone()));
        }
    }
    Ok(())
}
