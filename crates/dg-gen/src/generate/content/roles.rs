//! Says what each room is for.

use dg_core::Stream;

use super::whereabouts::Whereabouts;
use crate::model::Parts;
use crate::spec::{ContentSpec, LeafRoles};
use crate::table::Table;
use crate::{NodeId, Role, RoomId};

/// A main path with fewer hops has no room for a rest, an ambush and a boss.
const FEWEST_PACED_HOPS: usize = 4;
/// With pacing, one in this many side dead ends holds a prize.
const DEAD_ENDS_A_PRIZE: usize = 3;

/// Gives every room of a floor its role. A vault is a prize where it may be.
pub(super) fn assign(
    floor: &mut Parts,
    whereabouts: &Whereabouts,
    vaults: &[RoomId],
    spec: &ContentSpec,
    stream: &mut Stream,
) {
    let Whereabouts { along, aside, is_dead_end } = whereabouts;
    let is_paced = spec.pacing && along.len() + 1 >= FEWEST_PACED_HOPS;
    let (start, exit) = (floor.floors[0].start, floor.floors[0].exit);
    floor.room_mut(start).role = Role::Start;
    floor.room_mut(exit).role = Role::Exit;

    let (leaves, mut free): (Vec<RoomId>, Vec<RoomId>) =
        aside.iter().partition(|&&room| floor.room(room).leaf);
    let mut drawn: Vec<Role> = leaves.iter().map(|_| leaf_role(&spec.leaf_roles, stream)).collect();
    if is_paced {
        // The deepest leaves get the prizes.
        drawn.sort_by_key(|&role| role != Role::Prize);
    }
    for (&leaf, role) in leaves.iter().zip(drawn) {
        floor.room_mut(leaf).role = role;
    }

    let mut is_vault: Table<NodeId, bool> = Table::filled(floor.nodes.len(), false);
    for &vault in vaults {
        is_vault[vault] = true;
        let room = floor.room_mut(vault);
        if !room.leaf || spec.leaf_roles.prize > 0.0 {
            room.role = Role::Prize;
        }
    }
    free.retain(|&room| !is_vault[room]);

    let mut ambushes = spec.ambushes as usize;
    let mut prizes = Vec::new();
    if is_paced {
        ambushes -= pace(floor, along, ambushes);
        let count =
            free.iter().filter(|&&room| is_dead_end[room]).count().div_ceil(DEAD_ENDS_A_PRIZE);
        prizes.extend(free.extract_if(.., |room| is_dead_end[*room]).take(count));
    } else {
        free.extend(along);
    }
    for &room in &prizes {
        floor.room_mut(room).role = Role::Prize;
    }
    // Where the ambushes outnumber the free rooms, they take the shallowest prizes.
    stream.shuffle(&mut free);
    for &room in free.iter().chain(prizes.iter().rev()).take(ambushes) {
        floor.room_mut(room).role = Role::Ambush;
    }
}

/// Puts the boss last, a rest three quarters of the way, and up to that many `ambushes` evenly along
/// the rest of the main path. Returns how many it placed.
fn pace(floor: &mut Parts, along: &[RoomId], ambushes: usize) -> usize {
    let (&boss, before) = along.split_last().expect("a paced main path has rooms");
    floor.room_mut(boss).role = Role::Boss;
    let mut before = before.to_vec();
    let rest = before.remove(before.len() * 3 / 4);
    floor.room_mut(rest).role = Role::Rest;
    let count = ambushes.min(before.len());
    for number in 0..count {
        floor.room_mut(before[(2 * number + 1) * before.len() / (2 * count)]).role = Role::Ambush;
    }
    count
}

fn leaf_role(weights: &LeafRoles, stream: &mut Stream) -> Role {
    let drawn = stream.weighted([weights.prize, weights.trap, weights.empty].into_iter());
    drawn.map_or(Role::Empty, |position| [Role::Prize, Role::Trap, Role::Empty][position])
}
