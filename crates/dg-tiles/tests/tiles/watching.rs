use std::ops::ControlFlow;

use dg_tiles::{GenerateError, TileMapSpec, generate, generate_watched};
use serde_json::{Value, json};

fn spec(spec: Value) -> TileMapSpec {
    serde_json::from_value(spec).unwrap()
}

#[test]
fn long_work_is_reported_and_stops_when_asked() {
    let maze = |more: &str, value: Value| json!({"maze": {"cols": 260, "rows": 260, more: value}});
    for (unit, fields) in [
        ("steps", json!({"walk": {"steps": 1_100_000}})),
        ("floor tiles", json!({"walk": {"width": 400, "height": 400, "coverage": 0.9}})),
        ("rooms", json!({"rooms": {"width": 900, "height": 900, "count": 5000}})),
        ("attempts", json!({"rooms": {"count": 500}})),
        ("attempts", json!({"bsp": {}})),
        ("passes", json!({"cave": {}})),
        ("steps", json!({"hybrid": {"steps": 600_000, "count": 0}})),
        ("cells", maze("algorithm", json!("backtracker"))),
        ("cells", maze("algorithm", json!("wilson"))),
        ("cells", maze("algorithm", json!("prim"))),
        ("loops", maze("min_loops", json!(20_000))),
    ] {
        let (spec, mut seen) = (spec(fields), Vec::new());
        let watched = generate_watched(&spec, 1, |progress| {
            seen.push(progress);
            ControlFlow::Continue(())
        });
        assert!(watched == generate(&spec, 1));
        assert!(seen.iter().all(|progress| progress.done <= progress.most));
        let last = seen.iter().rposition(|progress| progress.unit == unit).expect(unit);

        let mut calls = 0;
        let stopped = generate_watched(&spec, 1, |_| {
            calls += 1;
            if calls > last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!((stopped.err(), calls), (Some(GenerateError::Cancelled), last + 1), "{unit}");
    }
}

#[test]
fn what_cannot_fit_on_a_large_map_is_not_tried() {
    for (cause, most, fields) in [
        ("count", 428 * 428, json!({"rooms": {"width": 3000, "height": 3000, "count": 200_000}})),
        (
            "min_loops",
            1999 * 1999,
            json!({"maze": {"cols": 2000, "rows": 2000, "min_loops": 4_000_000}}),
        ),
    ] {
        let error = generate_watched(spec(fields), 1, |_| panic!("it was tried")).unwrap_err();
        assert!(error.cause() == cause && error.to_string().contains(&format!("than {most};")));
    }
}
