//! Says what each room is for.

use dg_core::Stream;

use super::furnished::Furnished;
use super::whereabouts::Whereabouts;
use crate::generate::layout::Part;
use crate::model::Parts;
use crate::spec::templates::Library;
use crate::spec::{ContentSpec, LeafRoles, Place};
use crate::{Role, RoomId};

/// With pacing, each deep dead end holds a prize, and one in this many of the others.
const DEAD_ENDS_A_PRIZE: usize = 3;
/// With pacing, how often an ambush after the first waits off the main path.
const CHANCE_OF_A_SIDE_AMBUSH: f64 = 0.4;

/// Gives their roles to the rooms that were built for one.
pub(super) fn give_cast(
    floor: &mut Furnished,
    whereabouts: &mut Whereabouts,
    cast: &[(RoomId, Part)],
) {
    for &(room, part) in cast {
        if let Some(role @ (Role::Rest | Role::Ambush | Role::Prize)) = part.role {
            floor.parts.room_mut(room).role = role;
            whereabouts.has_role[room] = true;
        }
    }
}

/// A role that templates are for stays only with the rooms that were built for it.
pub(super) fn take_back_reserved(
    floor: &mut Furnished,
    whereabouts: &Whereabouts,
    library: &Library,
) {
    let rooms = whereabouts.along.iter().chain(&whereabouts.aside).filter(|_| !library.is_empty());
    for &room in rooms.filter(|&&room| !whereabouts.has_role[room]) {
        let role = &mut floor.parts.room_mut(room).role;
        if *role != Role::Boss && library.reserves(*role) {
            *role = Role::Empty;
        }
    }
}

/// Gives every room of a floor its role, unless it is drawn. A vault or a hidden room is a prize where it may be.
pub(super) fn assign(
    floor: &mut Furnished,
    whereabouts: &Whereabouts,
    spec: &ContentSpec,
    stream: &mut Stream,
) {
    let Whereabouts { along, aside, is_dead_end, is_deep, has_role, bosses, .. } = whereabouts;
    let is_closed = floor.closed_rooms();
    let floor = &mut floor.parts;
    let (start, exit) = (floor.floors[0].start, floor.floors[0].exit);
    floor.room_mut(start).role = Role::Start;
    floor.room_mut(exit).role = Role::Exit;

    let (leaves, mut free): (Vec<RoomId>, Vec<RoomId>) =
        aside.iter().filter(|&&room| !has_role[room]).partition(|&&room| floor.room(room).leaf);
    for (&leaf, role) in leaves.iter().zip(leaf_roles(&leaves, whereabouts, spec, stream)) {
        let is_prize = is_closed[leaf] && spec.leaf_roles.prize > 0.0;
        floor.room_mut(leaf).role = if is_prize { Role::Prize } else { role };
    }
    for room in free.extract_if(.., |room| is_closed[*room] || bosses.contains(room)) {
        floor.room_mut(room).role = if is_closed[room] { Role::Prize } else { Role::Boss };
    }

    let drawn =
        |role| floor.rooms().filter(|&it| has_role[it] && floor.room(it).role == role).count();
    let mut ambushes = (spec.ambushes as usize).saturating_sub(drawn(Role::Ambush));
    let needs_a_rest = drawn(Role::Rest) == 0;
    let is_open = |room: &RoomId| !has_role[*room];
    let (mut prizes, mut left_along) = (Vec::new(), Vec::new());
    if bosses.is_empty() || !spec.pacing {
        free.extend(along.iter().copied().filter(is_open));
    } else {
        let boss = along.iter().rposition(|room| bosses.contains(room));
        if let Some(boss) = boss {
            floor.room_mut(along[boss]).role = Role::Boss;
        }
        let before = along[..boss.unwrap_or(along.len())].iter().copied().filter(is_open).collect();
        let spared = usize::from(spec.tags.iter().any(|tag| tag.place == Place::BeforeBoss));
        ambushes -= pace(floor, before, spared, needs_a_rest, ambushes, stream);
        let is_left = |room: &RoomId| is_open(room) && floor.room(*room).role == Role::Empty;
        left_along.extend(along.iter().copied().filter(is_left));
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

/// Among the rooms `before` the boss, puts a rest after the first third, and some of that many
/// `ambushes`, one to a stretch and none in the last `spared`. Returns how many it placed.
fn pace(
    floor: &mut Parts,
    mut before: Vec<RoomId>,
    spared: usize,
    needs_a_rest: bool,
    ambushes: usize,
    stream: &mut Stream,
) -> usize {
    let last_rooms = before[before.len().saturating_sub(spared)..].to_vec();
    if needs_a_rest && !before.is_empty() {
        let third = before.len().div_ceil(3).min(before.len() - 1);
        let rest = before.remove(third + stream.below(before.len() - third));
        floor.room_mut(rest).role = Role::Rest;
    }

    before.retain(|room| !last_rooms.contains(room));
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
