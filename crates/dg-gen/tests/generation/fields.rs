//! Each field of the layout does what it says.

use dg_gen::geom::Dir;
use dg_gen::{Dungeon, DungeonSpec, Link, Metric, Role, Shape, generate};
use serde_json::{Value, json};

use crate::{floors, mean, metric, share, spec, wide};

fn direct(dungeon: &Dungeon) -> impl Iterator<Item = (&Link, [Shape; 2])> {
    let shape = |end| Some(dungeon.room(end)?.shape());
    dungeon.links().filter_map(move |(_, link)| Some((link, [shape(link.from)?, shape(link.to)?])))
}

fn with_bends(bends: usize) -> impl Fn(&Dungeon) -> f64 {
    move |dungeon| share(direct(dungeon), |(link, _)| (link.path.len() - 2).min(3) == bends)
}

fn with_arms(arms: usize) -> impl Fn(&Dungeon) -> f64 {
    move |dungeon| {
        let junctions = dungeon.nodes().filter(|(_, node)| !node.is_room());
        junctions.filter(|&(id, _)| dungeon.graph().degree(id.into()) == arms).count() as f64
    }
}

#[track_caller]
fn raises(base: Value, changed: Value, factor: f64, measure: impl Fn(&Dungeon) -> f64) {
    let (before, after) = (mean(&wide(base), &measure), mean(&wide(changed), &measure));
    assert!(after > before * factor, "{before} became {after}");
}

#[test]
fn a_seed_means_one_dungeon() {
    let spec = DungeonSpec::default();
    assert_eq!(generate(&spec, "crypt"), generate(&spec, "crypt"));
    assert_ne!(generate(&spec, 1).unwrap().floors(), generate(&spec, 2).unwrap().floors());
}

#[test]
fn defaults_give_way_on_two_cells() {
    for dungeon in floors(&spec(json!({"grid": {"cols": 2, "rows": 1}})), 50) {
        assert_eq!((dungeon.rooms().count(), dungeon.links().count()), (2, 1));
    }
}

#[test]
fn any_count_of_rooms_is_met_exactly() {
    for count in (2..60).chain([500]) {
        let dungeon = generate(&DungeonSpec::with_rooms(count), u64::from(count)).unwrap();
        assert_eq!(dungeon.rooms().count(), count as usize);
    }
}

#[test]
fn dropped_cells_and_big_blocks_take_rooms_away() {
    let rooms = |grid| {
        mean(&spec(json!({"grid": grid, "content": {"leaves": 0}})), |d| metric(d, Metric::Rooms))
    };
    assert_eq!(rooms(json!({"drop": 0, "big_blocks": 0})), 30.0);
    assert_eq!(rooms(json!({"drop": 0.4, "big_blocks": 0})), 18.0);
    assert!((21.0..=27.0).contains(&rooms(json!({"drop": 0, "big_blocks": 3}))));
}

#[test]
fn shapes_follow_weights_homophily_and_star_cells() {
    let of = |shape| move |dungeon: &Dungeon| share(dungeon.rooms(), |room| room.shape() == shape);
    raises(json!({}), json!({"rooms": {"weights": {"ell": 10}}}), 3.0, of(Shape::Ell));
    raises(json!({}), json!({"rooms": {"star_cells": 1}}), 5.0, of(Shape::Star));
    let alike = |dungeon: &Dungeon| share(direct(dungeon), |(_, [a, b])| a == b);
    raises(json!({}), json!({"rooms": {"homophily": 1}}), 1.3, alike);
    raises(json!({"rooms": {"homophily": -1}}), json!({}), 1.3, alike);
}

#[test]
fn rooms_are_never_longer_than_five_to_two() {
    for dungeon in floors(&wide(json!({"grid": {"cell_width": 900, "jitter": 1}})), 10) {
        for size in dungeon.rooms().map(|room| room.outline().bounds().size()) {
            assert!(size.max_element() <= 2.5 * size.min_element() + 1e-6, "{size}");
        }
    }
}

#[test]
fn rotation_stands_rooms_diagonally() {
    let turned = |dungeon: &Dungeon| {
        let rects = dungeon.rooms().filter(|room| room.shape() == Shape::Rect);
        share(rects, |room| room.outline().walls().all(|(a, b)| Dir::nearest(b - a).is_diagonal()))
    };
    assert!(mean(&wide(json!({"rooms": {"rotate": true}})), turned) > 0.3);
}

#[test]
fn mix_favours_pairs_of_shapes() {
    let paired =
        |dungeon: &Dungeon| share(direct(dungeon), |(_, shapes)| shapes == [Shape::Rect; 2]);
    raises(json!({}), json!({"rooms": {"mix": [["rect", "rect", 50]]}}), 1.1, paired);
}

#[test]
fn route_weights_and_costs_steer_the_corridors() {
    let corridors = |fields| json!({"corridors": fields});
    raises(json!({}), corridors(json!({"weights": {"l": 30}})), 2.0, with_bends(1));
    raises(json!({}), corridors(json!({"weights": {"z": 30}})), 2.0, with_bends(2));
    raises(json!({}), corridors(json!({"max_bends": 6, "weights": {"w": 50}})), 1.0, with_bends(3));
    raises(json!({}), corridors(json!({"weights": {"t": 20}})), 2.0, with_arms(3));
    raises(json!({}), corridors(json!({"weights": {"x": 50}})), 2.0, with_arms(4));
    raises(corridors(json!({"costs": {"bend": 5}})), json!({}), 2.0, with_bends(2));
    raises(json!({}), corridors(json!({"costs": {"facing": -3}})), 2.0, with_bends(1));
    let length = |dungeon: &Dungeon| dungeon.links().map(|(_, link)| link.length()).sum();
    raises(corridors(json!({"costs": {"length": 0.05}})), json!({}), 1.05, length);
    let slanted = |dungeon: &Dungeon| {
        share(direct(dungeon), |(link, _)| {
            link.path.windows(2).any(|p| Dir::nearest(p[1] - p[0]).is_diagonal())
        })
    };
    raises(json!({}), corridors(json!({"costs": {"diagonal": -2}})), 2.0, slanted);
}

#[test]
fn port_step_moves_doors_only_off_the_lattice() {
    let links = |snap: u32, step: u32| {
        let spec = wide(
            json!({"grid": {"snap": snap}, "corridors": {"port_step": step, "directions": 4}}),
        );
        let made =
            floors(&spec, 5).map(|dungeon| dungeon.links().map(|(_, link)| link.clone()).collect());
        made.collect::<Vec<Vec<_>>>()
    };
    assert_eq!(links(16, 7), links(16, 30));
    assert_ne!(links(0, 7), links(0, 30));
}

#[test]
fn wider_relations_allow_more_loops() {
    let reference = |proximity: &str, radius: u32| {
        let spec = wide(json!({"network": {"proximity": proximity, "radius": radius}}));
        mean(&spec, |dungeon| metric(dungeon, Metric::LoopReference))
    };
    assert!(reference("rng", 720) < reference("gabriel", 720));
    assert!(reference("gabriel", 720) < reference("delaunay", 1200));
    assert!(reference("near", 400) < reference("near", 720));
    // No pair is this near, so the whole tree comes from widening.
    assert!(reference("near", 0) < reference("near", 400));
}

#[test]
fn loops_follow_the_density_and_leave_the_main_path_alone() {
    let at = |density: f64| {
        floors(&wide(json!({"network": {"loop_density": density}})), 20).collect::<Vec<_>>()
    };
    let trees = at(0.0);
    for density in [0.0, 0.2, 0.6] {
        for (dungeon, tree) in at(density).iter().zip(&trees) {
            let target = (density * metric(dungeon, Metric::LoopReference)).round();
            assert_eq!(metric(dungeon, Metric::Loops), target);
            assert_eq!(metric(dungeon, Metric::Hops), metric(tree, Metric::Hops));
        }
    }
}

#[test]
fn a_large_floor_has_its_loops_from_top_to_bottom() {
    let grid = json!({"cols": 40, "rows": 120});
    let spec = spec(json!({"grid": grid, "network": {"loop_density": 0.3}}));
    let dungeon = generate(&spec, 1).unwrap();
    let target = (0.3 * metric(&dungeon, Metric::LoopReference)).round();
    assert_eq!(metric(&dungeon, Metric::Loops), target);
    let (mut corridors, height) = ([0; 4], dungeon.floors()[0].bounds.size().y);
    for (_, link) in dungeon.links() {
        corridors[(4.0 * link.path[0].y / height) as usize] += 1;
    }
    corridors.sort();
    assert!(10 * corridors[3] < 11 * corridors[0], "{corridors:?}");
}

#[test]
fn a_large_floor_with_few_loops_takes_the_heaviest() {
    let spec = spec(json!({
        "grid": {"cols": 60, "rows": 60}, "network": {"loop_density": 0.002},
        "corridors": {"weights": {"x": 1000}}
    }));
    // An X makes two loops. The draw is by chance, so it is the mean that leaves at most one over.
    let (seeds, mut left_over) = (40, 0.0);
    for seed in 0..seeds {
        let dungeon = generate(&spec, seed).unwrap();
        let [junctions, loops] = [Metric::Junctions, Metric::Loops].map(|it| metric(&dungeon, it));
        assert!(junctions >= 2.0, "seed {seed}");
        assert!(junctions < loops, "no junction is an X");
        left_over += loops - 2.0 * junctions;
    }
    assert!(left_over <= seeds as f64, "{left_over}");
}

#[test]
fn a_large_floor_leads_to_its_exit_only_through_its_bosses() {
    for routes in [1, 2] {
        let spec = spec(json!({
            "grid": {"cols": 24, "rows": 20}, "network": {"loop_density": 0},
            "topology": {"min_routes": routes}
        }));
        for dungeon in floors(&spec, 10) {
            let doors = |room| dungeon.doors(room).count();
            let bosses = dungeon.rooms().filter(|room| room.role() == Role::Boss);
            assert_eq!(bosses.map(|boss| doors(boss.id())).collect::<Vec<_>>(), vec![2; routes]);
            assert_eq!(doors(dungeon.floors()[0].exit), routes);
        }
    }
}

#[test]
fn the_exit_takes_more_doors_only_when_allowed() {
    let doors = |exit| {
        let spec = wide(json!({"exit": exit, "network": {"loop_density": 1}}));
        mean(&spec, |dungeon| dungeon.doors(dungeon.floors()[0].exit).count() as f64)
    };
    assert_eq!(doors(json!({})), 1.0);
    assert!(doors(json!({"max_doors": 3})) > 1.2);
}

#[test]
fn a_main_path_through_half_the_rooms_is_built_at_once() {
    let made: Vec<_> = floors(&wide(json!({"exit": {"min_hops": 27}})), 30).collect();
    assert!(share(&made, |dungeon| dungeon.floors()[0].attempts == 1) >= 0.9);
    assert!(made.iter().all(|dungeon| metric(dungeon, Metric::Hops) >= 27.0));
}

#[test]
fn a_minimum_that_the_tree_meets_anyway_changes_nothing() {
    let (free, bound) = (wide(json!({})), wide(json!({"exit": {"min_hops": 3}})));
    assert!(floors(&free, 10).zip(floors(&bound, 10)).all(|(a, b)| a.links().eq(b.links())));
}

#[test]
fn dropping_and_merging_give_way_to_requirements() {
    let tags = json!([{"name": "shrine", "count": 12, "place": "main_path"}]);
    for (hops, fields) in [
        (7.0, json!({"grid": {"cols": 3, "rows": 3}, "exit": {"min_hops": 7}})),
        (4.0, json!({"grid": {"cols": 1, "rows": 5}, "exit": {"min_hops": 4}})),
        (13.0, json!({"content": {"tags": tags}})),
    ] {
        assert!(floors(&spec(fields), 20).all(|dungeon| metric(&dungeon, Metric::Hops) >= hops));
    }
}

#[test]
fn strict_specs_still_connect_long_and_large_floors() {
    for fields in [
        json!({"grid": {"cols": 200, "rows": 1}, "corridors": {"max_bends": 1}}),
        json!({"grid": {"cols": 20, "rows": 20}, "corridors": {"max_bends": 0}}),
        json!({"grid": {"cols": 20, "rows": 20}, "rooms": {"mix": [["rect", "rect", 0]]}}),
    ] {
        let mut spec = spec(fields);
        spec.search.attempts = 3;
        assert_eq!(floors(&spec, 3).count(), 3);
    }
}

#[test]
fn no_clearance_and_no_gap_still_leave_a_wall() {
    for snap in [0, 16] {
        let spec = spec(json!({
            "grid": {"gap": 0, "snap": snap, "cell_height": 128}, "network": {"loop_density": 1},
            "corridors": {"clearance": 0, "min_room_distance": 0, "exit_length": 8, "max_bends": 4}
        }));
        for dungeon in floors(&spec, 10) {
            // The same floor must pass as one that was asked for an eighth of the width.
            let mut file = json!(dungeon);
            file["spec"]["dungeon"]["corridors"]["clearance"] = json!(4);
            file["spec"]["dungeon"]["grid"]["gap"] = json!(2);
            let faults = dg_gen::validate(&serde_json::from_value(file).unwrap());
            assert!(faults.iter().all(|fault| fault.rule() != dg_gen::Rule::V2), "{faults:?}");
        }
    }
}
