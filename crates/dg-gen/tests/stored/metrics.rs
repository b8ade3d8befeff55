//! Metrics of worked examples.

use dg_gen::Dungeon;
use dg_gen::Metric::{self, *};
use serde_json::json;

use crate::sample;

/// A floor with a node for each letter in corridors such as "sa at". `s` is the start, `t` the exit
/// and `j` a junction, and the first `main_path` corridors are the main path.
fn sketch(corridors: &str, main_path: usize) -> Dungeon {
    let mut letters: Vec<char> = corridors.chars().filter(char::is_ascii_alphabetic).collect();
    letters.sort();
    letters.dedup();
    let number = |letter| letters.binary_search(&letter).unwrap();
    let node = |letter: &char| match letter {
        'j' => json!({"kind": "junction", "center": [0, 0]}),
        _ => {
            json!({"kind": "room", "shape": "disc", "center": [0, 0], "radius": 50, "role": "empty"})
        }
    };
    let nodes: Vec<_> = letters.iter().map(node).collect();
    let links: Vec<_> = (corridors.split(' ').map(|ends| ends.chars().map(number).collect()))
        .map(|ends: Vec<_>| sample::corridor(ends[0], ends[1], json!([[0, 0], [100, 0]])))
        .collect();
    sample::with(json!({
        "nodes": nodes, "links": links, "floors.0.start": number('s'), "floors.0.exit": number('t'),
        "floors.0.main_path": (0..main_path).collect::<Vec<_>>(),
    }))
}

fn get<const N: usize>(dungeon: &Dungeon, metrics: [Metric; N]) -> [Option<f64>; N] {
    let floor = dungeon.metrics(0).unwrap();
    metrics.map(|metric| floor.get(metric))
}

#[test]
fn every_metric_of_the_sample() {
    let expected = [
        ("rooms", 7.0),
        ("leaves", 1.0),
        ("junctions", 1.0),
        ("corridors", 8.0),
        ("loops", 1.0),
        ("loop_reference", 4.0),
        ("loop_density", 0.25),
        ("doorways", 0.0),
        ("fill", 0.326774),
        ("mean_degree", 2.0),
        ("max_degree", 3.0),
        ("dead_ends", 3.0),
        ("routes", 1.0),
        ("hops", 4.0),
        ("distance", 512.0),
        ("diameter", 4.0),
        ("girth", 4.0),
        ("bridges", 4.0),
        ("articulations", 4.0),
        ("branches", 0.0),
        ("detours", 1.0),
        ("algebraic_connectivity", 0.363595),
        ("boss_unavoidable", 1.0),
        ("backtracking", 0.0),
        ("attempts", 2.0),
    ];
    let dungeon = sample::dungeon();
    let metrics = dungeon.metrics(0).unwrap();
    let rounded = |metric| (metrics.get(metric).unwrap() * 1e6).round() / 1e6;
    let found: Vec<_> =
        Metric::ALL.iter().map(|&metric| (metric.name(), rounded(metric))).collect();
    assert_eq!(found, expected);
    assert!(dungeon.metrics(1).is_none());
}

#[test]
fn a_t_of_three_rooms_has_no_loop() {
    let t = sketch("sj jt ja", 2);
    assert_eq!(
        get(&t, [Loops, Hops, Diameter, Branches, Distance]),
        [0.0, 1.0, 1.0, 1.0, 200.0].map(Some)
    );
    assert_eq!(get(&t, [Girth, BossUnavoidable]), [None, None]);
}

#[test]
fn a_ring_makes_a_loop_but_no_second_route() {
    let ring = sketch("sa at ab bc ca", 2);
    assert_eq!(
        get(&ring, [Loops, Routes, Girth, Detours, Bridges]),
        [1.0, 1.0, 3.0, 1.0, 2.0].map(Some)
    );
}

#[test]
fn a_second_way_makes_a_second_route() {
    let square = sketch("sa at sb bt", 2);
    assert_eq!(
        get(&square, [Loops, Routes, Bridges, Articulations]),
        [1.0, 2.0, 0.0, 0.0].map(Some)
    );
    assert!((get(&square, [AlgebraicConnectivity])[0].unwrap() - 2.0).abs() < 1e-9);
}

#[test]
fn parallel_corridors_count_apart() {
    assert_eq!(get(&sketch("st ts", 1), [Girth, Routes, Bridges]), [2.0, 2.0, 0.0].map(Some));
}

#[test]
fn an_exit_out_of_reach_has_no_distance() {
    let apart = sketch("sa bt", 0);
    assert_eq!(get(&apart, [Hops, Distance, Branches, Detours]), [None; 4]);
    assert_eq!(get(&apart, [Loops, Routes, AlgebraicConnectivity]), [Some(0.0); 3]);
}

#[test]
fn a_way_round_the_boss_counts_only_if_it_can_be_walked() {
    let asked = [Routes, BossUnavoidable];
    let mut bypass = sample::corridor(4, 0, json!([[0, 0], [100, 0]]));
    assert_eq!(get(&sample::with(json!({"links.8": bypass})), asked), [Some(2.0), Some(0.0)]);
    bypass["one_way"] = true.into();
    assert_eq!(get(&sample::with(json!({"links.8": bypass})), asked), [Some(1.0), Some(1.0)]);
}

#[test]
fn loop_density_is_zero_without_a_reference() {
    assert_eq!(
        get(&sample::with(json!({"floors.0.loop_reference": 0})), [LoopDensity]),
        [Some(0.0)]
    );
}

#[test]
fn metrics_describe_themselves() {
    let costly: Vec<_> = Metric::ALL.iter().copied().filter(|metric| metric.is_costly()).collect();
    assert_eq!(costly, [Diameter, Girth, AlgebraicConnectivity]);
    assert_eq!(DeadEnds.description(), "Rooms with one door.");
}
