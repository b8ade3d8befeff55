//! What a game asks of the sample floor.

use dg_gen::geom::DVec2;
use dg_gen::{Dungeon, Room};
use serde_json::json;

use crate::sample::{self, room};

fn depths(dungeon: &Dungeon) -> Vec<Option<u32>> {
    dungeon.rooms().map(Room::depth).collect()
}

#[test]
fn doors_face_out_whichever_way_their_corridor_is_stored() {
    let dungeon = sample::dungeon();
    let doors = dungeon.doors(room(&dungeon, 2).id());
    let found: Vec<_> =
        doors.map(|door| (door.link.index(), door.at.to_array(), door.outward)).collect();
    let expected = [
        (1, [704.0, 160.0], -DVec2::X),
        (2, [960.0, 160.0], DVec2::X),
        (6, [784.0, 320.0], DVec2::Y),
    ];
    assert_eq!(found, expected);
}

#[test]
fn neighbours_lie_beyond_junctions_too() {
    let dungeon = sample::dungeon();
    let neighbours = |of| -> Vec<_> {
        room(&dungeon, of).neighbours().iter().map(|room| room.id().index()).collect()
    };
    assert_eq!(neighbours(0), [1]);
    assert_eq!(neighbours(2), [1, 3, 5, 7]);
    assert_eq!(neighbours(7), [2, 5]);
}

#[test]
fn depth_counts_rooms_and_heeds_one_way_corridors() {
    assert_eq!(depths(&sample::dungeon()), [0, 1, 2, 3, 4, 2, 3].map(Some));
    let blocked = sample::with(json!({"links.2.one_way": true}));
    assert_eq!(depths(&blocked)[2..5], [Some(2), None, None]);
}

#[test]
fn room_at_follows_the_outline_and_not_its_box() {
    let dungeon = sample::dungeon();
    let at = |floor, x, y| dungeon.room_at(floor, DVec2::new(x, y)).map(|room| room.id().index());
    for room in dungeon.rooms() {
        assert_eq!(at(0, room.center().x, room.center().y), Some(room.id().index()));
    }
    let (notch, beside_disc, junction, far) =
        ((900.0, 260.0), (390.0, 70.0), (784.0, 640.0), (-1e30, 1e30));
    for (x, y) in [notch, beside_disc, junction, far, (f64::NAN, 160.0)] {
        assert_eq!(at(0, x, y), None, "{x}, {y}");
    }
    assert_eq!(at(1, 160.0, 160.0), None);
}

#[test]
fn spawn_points_keep_clear_of_walls_doors_props_and_each_other() {
    let (rock, radius) = (DVec2::new(120.0, 120.0), 12.0);
    let props = json!({"nodes.0.props": [{"kind": "rock", "at": rock, "radius": 30}]});
    let dungeon = sample::read(sample::edited(props));
    for room in dungeon.rooms() {
        let points = room.spawn_points(usize::MAX, radius);
        assert!(points.len() >= 6, "{room:?}");
        for (position, &at) in points.iter().enumerate() {
            assert!(room.outline().depth(at) >= radius && at.distance(rock) >= 30.0 + radius);
            assert!(points[..position].iter().all(|other| other.distance(at) >= 2.0 * radius));
            for door in room.doors() {
                let middle = door.at - door.outward * 24.0;
                let offset =
                    DVec2::new(door.outward.dot(at - middle), door.outward.perp_dot(at - middle));
                assert!(
                    (offset.abs() - DVec2::new(24.0, 16.0)).max(DVec2::ZERO).length() >= radius
                );
            }
        }
    }
}

#[test]
fn spawn_points_follow_the_seed_and_more_only_add() {
    let points = |dungeon: &Dungeon, count| room(dungeon, 5).spawn_points(count, 8.0);
    let (dungeon, other) = (sample::dungeon(), sample::with(json!({"seed": "43"})));
    assert_eq!(points(&dungeon, 3), points(&dungeon, 40)[..3]);
    assert_ne!(points(&dungeon, 3), points(&other, 3));
}

#[test]
fn a_body_too_large_has_no_spawn_point() {
    let dungeon = sample::dungeon();
    for radius in [97.0, 1e300, f64::INFINITY] {
        assert_eq!(room(&dungeon, 0).spawn_points(5, radius), []);
    }
}

#[test]
fn each_salt_has_spawn_points_of_its_own() {
    let dungeon = sample::dungeon();
    let room = room(&dungeon, 5);
    let wave = |salt, count| room.spawner(8.0).salt(salt).points(count);
    assert_eq!(wave(0, 5), room.spawn_points(5, 8.0));
    assert_eq!(wave(1, 3), wave(1, 9)[..3]);
    let all: Vec<_> = [0, 1, 2, u64::MAX].into_iter().flat_map(|salt| wave(salt, 5)).collect();
    assert!(all.len() == 20 && (0..20).all(|position| !all[..position].contains(&all[position])));
}

#[test]
fn spawn_points_keep_their_distance_from_the_doors_even_if_little_floor_is_left() {
    let dungeon = sample::dungeon();
    for salt in 0..50 {
        // The door is on the right wall, from y = 144 to 176. The free floor is two slivers.
        let points = room(&dungeon, 0).spawner(8.0).salt(salt).away_from_doors(178.0).points(9);
        let opening = |at: &DVec2| DVec2::new(256.0, at.y.clamp(144.0, 176.0));
        assert!(!points.is_empty() && points.iter().all(|at| at.distance(opening(at)) >= 186.0));
    }
    let spawner = room(&dungeon, 0).spawner(8.0);
    assert_eq!(spawner.away_from_doors(f64::INFINITY).points(3), []);
    for none in [-5.0, f64::NAN] {
        assert_eq!(spawner.away_from_doors(none).points(3), spawner.points(3));
    }
}
