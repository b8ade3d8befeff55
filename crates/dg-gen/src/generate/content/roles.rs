//! Says what each room is for.

use dg_core::Stream;

use super::furnished::Furnished;
use super::whereabouts::Whereabouts;
use crate::model::Parts;
use crate::spec::{ContentSpec, LeafRoles};
use crate::{Role, RoomId};

/// With pacing, each deep dead end holds a prize, and one in this many of the others.
const DEAD_ENDS_A_PRIZE: usize = 3;
/// With pacing, how often an ambush after the first waits off the main path.
const CHANCE_OF_A_SIDE_AMBUSH: f64 = 0.4;

/// Gives every room of a floor its role. A vault or a hidden room is a prize where it may be.
pub(super) fn assign(
    floor: &mut Furnished,
    whereabouts: &Whereabouts,
    spec: &ContentSpec,
    stream: &mut Stream,
) {
    let Whereabouts { along, aside, is_dead_end, is_deep, bosses, .. } = whereabouts;
    let is_closed = floor.closed_rooms();
    let floor = &mut floor.parts;
    let (start, exit) = (floor.floors[0].start, floor.floors[0].exit);
    floor.room_mut(start).role = Role::Start;
    floor.room_mut(exit).role = Role::Exit;

    let (leaves, mut free): (Vec<RoomId>, Vec<RoomId>) =
        aside.iter().partition(|&&room| floor.room(room).leaf);
    for (&leaf, role) in leaves.iter().zip(leaf_roles(&leaves, whereabouts, spec, stream)) {
        let is_prize = is_closed[leaf] && spec.leaf_roles.prize > 0.0;
        floor.room_mut(leaf).role = if is_prize { Role::Prize } else { role };
    }
    for room in free.extract_if(.., |room| is_closed[*room] || bosses.contains(room)) {
        floor.room_mut(room).role = if is_closed[room] { Role::Prize } else { Role::Boss };
    }

    let mut ambushes = spec.ambushes as usize;
    let (mut prizes, mut left_along) = (Vec::new(), Vec::new());
    if bosses.is_empty() {
        free.extend(along);
    } else {
        ambushes -= pace(floor, along, ambushes, stream);
        left_along.extend(along.iter().filter(|&&room| floor.room(room).role == Role::Empty));
        prizes.extend(free.extract_if(.., |room| is_dead_end[*room] && is_deep[*room]));
        let shallow = free.iter().filter(|&&room| is_dead_end[room]).count();
        let count = shallow.div_ceil(DEAD_ENDS_A_PRIZE);
        prizes.extend(free.extract_if(.., |room| is_dead_end[*room]).take(count));
    }
    for &room in &prizes {
        floor.room_mut(room).role = Role::Prize;
    }
    // Where the ambushes outnumber the free rooms, they take the shallowest prizes.
    stream.shuffle(&mut free);
    for &room in free.iter().chain(&left_along).chain(prizes.iter().rev()).take(ambushes) {
        floor.room_mut(room).role = Role::Ambush;
    }
}

/// Puts the boss last, a rest after the first third of the way there, and some of that many `ambushes`
/// along it, one to a stretch. Returns how many it placed.
fn pace(floor: &mut Parts, along: &[RoomId], ambushes: usize, stream: &mut Stream) -> usize {
    let (&boss, before) = along.split_last().expect("a paced main path has rooms");
    floor.room_mut(boss).role = Role::Boss;
    let mut before = before.to_vec();
    let third = before.len().div_ceil(3);
    let rest = before.remove(third + stream.below(before.len() - third));
    floor.room_mut(rest).role = Role::Rest;

    let waits_along = |&number: &usize| number == 0 || !stream.chance(CHANCE_OF_A_SIDE_AMBUSH);
    let count = (0..ambushes).filter(waits_along).take(before.len()).count();
    for number in 0..count {
        let stretch = &before[number * before.len() / count..(number + 1) * before.len() / count];
        floor.room_mut(stretch[stream.below(stretch.len())]).role = Role::Ambush;
    }
    count
}

/// A role for each of the `leaves`, which are in order of depth. With a boss, the deepest get the
/// prizes, and a deep one is not left empty.
fn leaf_roles(
    leaves: &[RoomId],
    whereabouts: &Whereabouts,
    spec: &ContentSpec,
    stream: &mut Stream,
) -> Vec<Role> {
    let mut drawn: Vec<Role> = leaves.iter().map(|_| leaf_role(&spec.leaf_roles, stream)).collect();
    if whereabouts.bosses.is_empty() || spec.leaf_roles.prize == 0.0 {
        return drawn;
    }
    drawn.sort_by_key(|&role| (role != Role::Prize, role == Role::Trap));
    for (role, &leaf) in drawn.iter_mut().zip(leaves) {
        if *role == Role::Empty && whereabouts.is_deep[leaf] {
            *role = Role::Prize;
        }
    }
    drawn
}

fn leaf_role(weights: &LeafRoles, stream: &mut Stream) -> Role {
    let drawn = stream.weighted([weights.prize, weights.trap, weights.empty].into_iter());
    drawn.map_or(Role::Empty, |position| [Role::Prize, Role::Trap, Role::Empty][position])
}
