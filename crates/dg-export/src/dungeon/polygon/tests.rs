use dg_geom::Bounds;

use super::*;
use crate::audience::Audience;
use crate::dungeon::samples;
use crate::rings::{area, sides};

fn rings(floor: &ShownFloor) -> Vec<Ring> {
    floor.polygons().into_iter().flat_map(Polygon::into_rings).collect()
}

/// How far inside the floor a point lies, negative outside.
fn depth(rings: &[Outline], point: DVec2) -> f64 {
    let inside = rings.iter().filter(|ring| ring.contains(point)).count() % 2 == 1;
    let nearest = rings.iter().map(|ring| ring.depth(point).abs()).fold(f64::INFINITY, f64::min);
    if inside { nearest } else { -nearest }
}

#[test]
fn a_doorway_at_a_disc_is_filled() {
    let dungeon = samples::square_and_disc();
    let [ring] = &rings(&ShownFloor::new(&dungeon, 0, Audience::Makers))[..] else {
        panic!("not one ring")
    };
    let parts = 96.0 * 96.0 + 96.0 * 32.0 + PI * 64.0 * 64.0;
    assert!((area(ring) / parts - 1.0).abs() < 0.002);
    // The corridor's sides meet the circle at x = 288 - √(64² - 16²), beyond its own end at 224.
    for y in [64.0, 96.0] {
        assert!(ring.iter().any(|corner| corner.distance(DVec2::new(226.03, y)) < 0.2));
    }
}

#[test]
fn there_is_one_outline_and_a_hole_for_each_loop() {
    samples::for_each(40, |dungeon, name| {
        let [floor] = &ShownFloor::new(dungeon, 0, Audience::Makers).polygons()[..] else {
            panic!("{name}: parts")
        };
        assert_eq!(floor.holes.len(), dg_gen::graph::loops(dungeon.graph()), "{name}");
        assert!(area(&floor.outline) > 0.0, "{name}");
        assert!(floor.holes.iter().all(|hole| area(hole) < -100.0), "{name}");
    });
}

#[test]
fn no_seam_or_spike_is_left() {
    samples::for_each(40, |dungeon, name| {
        for ring in rings(&ShownFloor::new(dungeon, 0, Audience::Makers)) {
            for ((a, b), (_, c)) in sides(&ring).zip(sides(&ring).skip(1).chain(sides(&ring))) {
                assert!(a.distance(b) > 0.01, "{name}: a speck at {b}");
                let turn = (b - a).normalize().dot((c - b).normalize());
                assert!(turn > -0.95, "{name}: a spike at {b}");
            }
        }
    });
}

#[test]
fn a_body_as_wide_as_a_corridor_passes_every_door_and_bend() {
    samples::for_each(8, |dungeon, name| {
        let floor = ShownFloor::new(dungeon, 0, Audience::Makers);
        let rings: Vec<_> = rings(&floor).into_iter().map(Outline::Polygon).collect();
        let half = floor.corridor_width / 2.0;
        let doors = floor.rooms.iter().flat_map(|room| room.doors());
        let doorways =
            doors.flat_map(|door| [0.1, 0.3, 1.0].map(|k| door.at - door.outward * half * k));
        let bends = floor.corridors.iter().flat_map(|(_, link)| link.path.iter().copied());
        for point in doorways.chain(bends) {
            assert!(depth(&rings, point) > half - 0.05, "{name}: narrow at {point}");
        }
    });
}

#[test]
fn it_covers_the_rooms_and_corridors_and_nothing_else() {
    samples::for_each(4, |dungeon, name| {
        let floor = ShownFloor::new(dungeon, 0, Audience::Makers);
        let rings: Vec<_> = rings(&floor).into_iter().map(Outline::Polygon).collect();
        let sweep =
            |link: &Link| dg_geom::sweep(&link.path, floor.corridor_width).collect::<Vec<_>>();
        let pieces: Vec<_> = floor.corridors.iter().flat_map(|(_, link)| sweep(link)).collect();
        let (mut random, Bounds { min, max }) = (dungeon.seed().stream("test"), floor.bounds);
        for _ in 0..1500 {
            let point = DVec2::new(random.between(min.x, max.x), random.between(min.y, max.y));
            let deepest = (floor.rooms.iter().map(|room| room.outline().depth(point)))
                .chain(pieces.iter().map(|piece| -piece.gap_to_point(point)))
                .fold(f64::NEG_INFINITY, f64::max);
            // Filled doorways reach a little beyond both the disc and the corridor.
            if !(-2.0..0.2).contains(&deepest) {
                assert_eq!(depth(&rings, point) > 0.0, deepest > 0.0, "{name}: at {point}");
            }
        }
    });
}
