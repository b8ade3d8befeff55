//! Requirements on the network. The validator has judged each floor, so these count the attempts.

use dg_gen::{GenerateError, Metric, Requirement, generate};
use serde_json::json;

use crate::{floors, mean, metric, neck, share, spec, wide};

#[test]
fn requirements_are_built_at_the_first_attempt_at_any_density() {
    for topology in [
        json!({"min_branches": 4, "min_branch_depth": 3}),
        json!({"min_detours": 5}),
        json!({"min_routes": 4}),
        json!({"min_routes": 3, "routes_from": 0.5}),
        json!({"min_routes": 2, "routes_from": 1}),
        json!({"min_hub_degree": 8}),
        json!({"min_ring": 30}),
        json!({"min_girth": 7, "min_routes": 3, "min_detours": 2}),
        json!({"bottlenecks": [neck("bridge", 0.2, 0.3), neck("room", 0.5, 0.5), neck("bridge", 0.7, 1.0)]}),
        json!({"min_routes": 2, "bottlenecks": [neck("room", 0.2, 0.4), neck("room", 0.6, 0.8)]}),
        json!({
            "min_branches": 2, "min_branch_depth": 2, "min_detours": 2, "min_routes": 2, "routes_from": 0.5,
            "min_hub_degree": 6, "min_ring": 10, "min_girth": 4, "bottlenecks": [neck("bridge", 0.1, 0.4)]
        }),
    ] {
        for density in [0, 1] {
            let spec = wide(json!({"topology": topology, "network": {"loop_density": density}}));
            let first = share(floors(&spec, 20), |dungeon| dungeon.floors()[0].attempts == 1);
            assert!(first >= 0.85, "{first} of {topology}");
        }
    }
}

#[test]
fn without_density_there_are_only_the_required_loops() {
    let spec = wide(json!({"topology": {"min_routes": 3}, "network": {"loop_density": 0}}));
    assert_eq!(mean(&spec, |dungeon| metric(dungeon, Metric::Loops)), 2.0);
    assert_eq!(mean(&spec, |dungeon| metric(dungeon, Metric::Routes)), 3.0);
}

#[test]
fn a_contradiction_names_both_fields() {
    for (fields, names) in [
        (
            json!({"topology": {"min_routes": 3}, "exit": {"max_doors": 2}}),
            ["topology.min_routes", "exit.max_doors"],
        ),
        (
            json!({"topology": {"min_routes": 2, "bottlenecks": [neck("bridge", 0.4, 0.6)]}}),
            ["topology.min_routes", "topology.bottlenecks[0]"],
        ),
        (json!({"topology": {"bottlenecks": [neck("room", 0.6, 0.4)]}}), ["[0].from", "[0].to"]),
        (
            json!({"topology": {"min_ring": 13}, "rooms": {"count": 12}}),
            ["topology.min_ring", "rooms.count"],
        ),
        (
            json!({"topology": {"min_branches": 5, "min_branch_depth": 4}, "exit": {"min_hops": 12}}),
            ["topology.min_branches", "exit.min_hops"],
        ),
        (json!({"topology": {"min_branch_depth": 2}}), ["min_branch_depth", "min_branches"]),
        (json!({"topology": {"routes_from": 0.5}}), ["routes_from", "min_routes"]),
        (json!({"topology": {"min_ring": 30}}), ["min_ring", "exit.max_doors"]),
        (json!({"topology": {"min_girth": 31, "min_routes": 2}}), ["min_girth", "min_routes"]),
        (
            json!({"topology": {"min_girth": 30}, "progression": {"shortcuts": 1}}),
            ["min_girth", "shortcuts"],
        ),
        (
            json!({"topology": {"bottlenecks": [neck("room", 0.0, 1.0)]}, "rooms": {"count": 2}}),
            ["bottlenecks[0]", "rooms.count"],
        ),
        (
            json!({"rooms": {"count": 10}, "exit": {"min_hops": 9}, "progression": {"vaults": 1}}),
            ["vaults", "exit.min_hops"],
        ),
        (
            json!({"rooms": {"count": 10}, "exit": {"min_hops": 9}, "progression": {"objectives": 1}}),
            ["objectives", "exit.min_hops"],
        ),
    ] {
        let message = spec(fields).check().unwrap_err().to_string();
        assert!(names.iter().all(|name| message.contains(name)), "{message}");
    }
}

#[test]
fn what_just_fits_is_not_refused() {
    for fields in [
        json!({"search": {"targets": [{"metric": "hops"}]}}),
        json!({"topology": {"min_ring": 30}, "exit": {"max_doors": 2}}),
        json!({"topology": {"min_girth": 31}}),
        json!({"rooms": {"count": 10}, "exit": {"min_hops": 8}, "progression": {"vaults": 1}}),
    ] {
        assert_eq!(spec(fields).check(), Ok(()));
    }
}

#[test]
fn the_main_path_grows_to_carry_many_branches_and_detours() {
    for topology in [json!({"min_branches": 100}), json!({"min_detours": 50})] {
        let spec = spec(json!({"grid": {"cols": 30, "rows": 30}, "topology": topology}));
        assert!(floors(&spec, 3).all(|dungeon| dungeon.floors()[0].attempts <= 2), "{topology}");
    }
}

#[test]
fn what_geometry_rules_out_is_reported_with_the_best_reached() {
    let spec = spec(json!({"topology": {"min_hub_degree": 25}, "search": {"attempts": 3}}));
    let Err(GenerateError::Unmet(unmet)) = generate(&spec, 0) else { panic!("a hub of 25") };
    assert_eq!((unmet.requirement, unmet.wanted, unmet.attempts), (Requirement::Hub, 25, 3));
    assert!((6..25).contains(&unmet.best), "{unmet}");
}

#[test]
fn more_candidates_never_miss_the_targets_by_more() {
    let targets =
        json!([{"metric": "dead_ends", "value": 4}, {"metric": "hops", "value": 12, "weight": 3}]);
    let misses = |candidates: u32| -> Vec<f64> {
        let spec = spec(json!({"search": {"candidates": candidates, "targets": targets}}));
        let off = |dungeon: &_, name, value: f64| (metric(dungeon, name) - value).abs() / value;
        floors(&spec, 10)
            .map(|d| off(&d, Metric::DeadEnds, 4.0) + 3.0 * off(&d, Metric::Hops, 12.0))
            .collect()
    };
    let (one, few, many) = (misses(1), misses(4), misses(32));
    assert!((0..10).all(|seed| many[seed] <= few[seed] && few[seed] <= one[seed]));
    assert!(many.iter().sum::<f64>() < 0.5 * one.iter().sum::<f64>());
}

#[test]
fn targets_steer_with_nothing_else_set() {
    let hops = |dungeon: &_| metric(dungeon, Metric::Hops);
    let aimed = spec(json!({"search": {"targets": [{"metric": "hops", "value": 11}]}}));
    assert!(crate::mean(&aimed, hops) > crate::mean(&spec(json!({})), hops) + 1.5);
}
