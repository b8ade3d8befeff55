//! Any planar graph is laid out. The validator judges the geometry, and shares no code with the engine.

use dg_core::Stream;
use dg_gen::{Dungeon, DungeonSpec, GenerateError, Seed, generate};
use serde_json::{Value, json};

use crate::{floors, mean, share, spec};

type Links = Vec<(usize, usize)>;

/// The first room is the start, and the last the exit.
fn drawn(links: &[(usize, usize)], growth: Value) -> DungeonSpec {
    let last = links.iter().map(|&(a, b)| a.max(b)).max().unwrap();
    let mut rooms: Vec<Value> = (0..=last).map(|room| json!({"name": room.to_string()})).collect();
    (rooms[0]["role"], rooms[last]["role"]) = (json!("start"), json!("exit"));
    let links: Vec<Value> =
        links.iter().map(|(a, b)| json!({"from": a.to_string(), "to": b.to_string()})).collect();
    spec(
        json!({"layout": "grown", "growth": growth, "graph": {"rooms": rooms, "links": links}, "search": {"attempts": 1}}),
    )
}

fn lattice(side: usize) -> Links {
    let east = (0..side * side).filter(|room| room % side > 0).map(|room| (room - 1, room));
    east.chain((side..side * side).map(|room| (room - side, room))).collect()
}

/// Each room is put into a triangle and joined to its first corner, and by `density` to the others.
/// Some links are doubled.
fn random(rooms: usize, density: f64, stream: &mut Stream) -> Links {
    let (mut links, mut triangles) = (vec![(0, 1), (1, 2)], vec![[0, 1, 2]; 2]);
    for room in 3..rooms {
        let mut corners = triangles.swap_remove(stream.below(triangles.len()));
        stream.shuffle(&mut corners);
        let [a, b, c] = corners;
        triangles.extend([[a, b, room], [b, c, room], [c, a, room]]);
        links.push((a, room));
        links.extend([b, c].into_iter().filter(|_| stream.chance(density)).map(|it| (it, room)));
        if stream.chance(0.1) {
            links.push((a, room));
        }
    }
    links
}

fn lengths(dungeon: &Dungeon) -> impl Iterator<Item = f64> {
    dungeon.links().map(|(_, link)| link.length() / 32.0)
}

#[test]
fn random_planar_graphs_are_laid_out_at_the_first_attempt_in_any_measures() {
    let only = |shape: &str| {
        let mut shapes =
            json!({"rect": 0, "disc": 1, "octagon": 0, "ell": 0, "cross": 0, "cave": 0});
        shapes[shape] = json!(1);
        shapes
    };
    let growths = [
        json!({}),
        json!({"min_size": 1, "max_size": 3, "doorways": 1}),
        json!({"passage": 3, "wall": 2, "min_size": 8, "max_size": 22, "square": 16}),
        json!({"passage": 2, "shapes": only("octagon")}),
        json!({"wall": 3, "shapes": only("ell"), "doorways": 0}),
        json!({"shapes": only("cross")}),
        json!({"shapes": only("cave"), "max_size": 17}),
    ];
    for seed in 0..140 {
        let stream = &mut Seed::from(seed).stream("graph");
        let (rooms, density) = (3 + stream.below(25), [0.0, 0.15, 0.5, 1.0][stream.below(4)]);
        let spec =
            drawn(&random(rooms, density, stream), growths[seed as usize % growths.len()].clone());
        assert_eq!(floors(&spec, 2).count(), 2);
    }
}

#[test]
fn a_hub_keeps_its_neighbours_close() {
    let star: Links = (1..=24).map(|room| (0, room)).collect();
    assert!(
        floors(&drawn(&star, json!({})), 10).all(|dungeon| lengths(&dungeon).all(|it| it < 16.0))
    );
}

#[test]
fn a_lattice_and_a_long_loop_need_no_long_corridor() {
    let ring: Links = (0..60).map(|room| (room, (room + 1) % 60)).collect();
    for links in [lattice(8), ring] {
        assert!(
            floors(&drawn(&links, json!({})), 10)
                .all(|dungeon| lengths(&dungeon).all(|it| it < 16.0))
        );
    }
}

#[test]
fn doorways_are_the_share_that_is_asked_for() {
    let tree: Links = (1..40).map(|room| (room * 4 / 5, room)).collect();
    for aim in [0.0, 0.3, 0.8] {
        let doorways = |dungeon: &Dungeon| share(dungeon.links(), |(_, link)| link.doorway);
        let found = mean(&drawn(&tree, json!({"doorways": aim})), doorways);
        assert!((found - aim).abs() < 0.06, "{found} for {aim}");
    }
}

#[test]
fn too_many_loops_or_doors_are_refused_at_once() {
    let star: Links = (1..=201).map(|room| (0, room)).collect();
    for (links, what) in [(lattice(33), "1024 loops"), (star, "201 links at \"0\"")] {
        let error = generate(&drawn(&links, json!({})), 0).unwrap_err();
        assert!(
            matches!(error, GenerateError::Field(_)) && error.to_string().contains(what),
            "{error}"
        );
    }
}
