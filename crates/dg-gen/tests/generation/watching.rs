//! Long work can be watched and cancelled, and hopeless work ends early.

use std::ops::ControlFlow;

use dg_gen::{
    CampaignSpec, DungeonSpec, GenerateError, Progress, generate, generate_campaign_watched,
    generate_watched,
};
use serde_json::json;

use crate::spec;

/// A watcher that cancels at its `last` report, and counts them.
fn until(last: usize, reports: &mut usize) -> impl FnMut(Progress) -> ControlFlow<()> {
    move |_| {
        *reports += 1;
        if *reports >= last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

#[test]
fn watching_changes_nothing_and_any_report_can_be_the_last() {
    let spec = spec(json!({
        "topology": {"min_routes": 2}, "search": {"candidates": 2, "targets": [{"value": 9}]}
    }));
    let mut all = 0;
    assert_eq!(generate_watched(&spec, 1, until(usize::MAX, &mut all)), generate(&spec, 1));
    assert!(all > 20);
    for last in 1..=all {
        let mut reports = 0;
        let made = generate_watched(&spec, 1, until(last, &mut reports));
        assert_eq!((made, reports), (Err(GenerateError::Cancelled), last));
    }
}

#[test]
fn a_campaign_tells_its_floor_and_can_be_cancelled_on_any() {
    let (spec, mut floors) = (CampaignSpec::default(), Vec::new());
    let note_floor = |progress: Progress| {
        floors.push(progress.floor);
        ControlFlow::Continue(())
    };
    generate_campaign_watched(&spec, 1, note_floor).unwrap();
    for last in 1..=floors.len() {
        let mut reports = 0;
        let made = generate_campaign_watched(&spec, 1, until(last, &mut reports));
        assert_eq!((made, reports), (Err(GenerateError::Cancelled), last));
    }
    floors.dedup();
    assert_eq!(floors, [Some(0), Some(1), Some(2), None]);
}

#[test]
fn attempts_that_miss_by_far_are_not_repeated() {
    let mut spec = DungeonSpec::with_rooms(400);
    (spec.exit.min_hops, spec.topology.min_routes) = (220, 3);
    let Err(GenerateError::Unmet(unmet)) = generate(&spec, 0) else { panic!("met") };
    assert!(unmet.attempts < 10, "{unmet}");
}
