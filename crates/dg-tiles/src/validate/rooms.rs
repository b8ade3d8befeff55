//! M5: the rooms.

use super::violation::{MOST_OF_A_KIND, Violation};
use crate::{Role, TileMap, TileMapSpec};

pub(super) fn check(map: &TileMap, found: &mut Vec<Violation>) {
    let any = map.grid().width() * map.grid().height();
    let (count, sizes, margin, boss_size) = match map.spec() {
        TileMapSpec::Rooms(spec) => {
            (Some(spec.count), (spec.min_size, spec.max_size), spec.margin, spec.boss_size)
        }
        TileMapSpec::Hybrid(spec) => (Some(spec.count), (spec.min_size, spec.max_size), 1, None),
        TileMapSpec::Bsp(spec) => (None, (spec.min_size, crate::Grid::MAX_SIDE as u32), 1, None),
        _ => (Some(0), (0, u32::MAX), 0, None),
    };
    let bosses = map.rooms().iter().filter(|room| room.role == Role::Boss).count();
    let rooms = map.rooms().len() - bosses;
    let (least, most) = count.map_or((1, any), |count| (count as usize, count as usize));
    if !(least..=most).contains(&rooms) {
        found.push(Violation::RoomCount { rooms, least, most });
    }
    if bosses != usize::from(boss_size.is_some()) {
        found.push(Violation::BossCount { rooms: bosses, wanted: boss_size.is_some().into() });
    }
    if map.rooms().is_empty() {
        return;
    }

    let (mut taken, margin, limit) =
        (map.grid().blank(), margin as usize, found.len() + MOST_OF_A_KIND);
    for (room, data) in map.rooms().iter().enumerate() {
        let (rect, is_boss) = (data.rect(), data.role == Role::Boss);
        let (least, most) = boss_size.filter(|_| is_boss).map_or(sizes, |size| (size, size));
        let (size, least, most) = ((rect.width, rect.height), least as usize, most as usize);
        if size.0.min(size.1) < least || size.0.max(size.1) > most {
            found.push(Violation::RoomSize { room, size, least, most });
        }
        if !map.grid().is_all(rect, true) {
            found.push(Violation::RoomNotFloor { room });
        }
        if !taken.is_all(rect.grown(margin), false) {
            found.push(Violation::RoomsTooClose { room, margin });
        }
        if is_boss && !rect.contains(map.exit()) {
            found.push(Violation::ExitOutsideBossRoom { at: map.exit() });
        }
        if found.len() >= limit {
            return;
        }
        taken.fill(rect, true);
    }
}
