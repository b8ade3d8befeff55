//! What `generate` makes of a spec. Everything that it returns has passed the validator, and in
//! tests no attempt may fail it, so these tests look at what the validator cannot see.

mod advice;
mod content;
mod drawn;
mod drawn_random;
mod drawn_refusals;
mod fields;
mod grown;
mod grown_random;
mod idle_fields;
mod planar;
mod play;
mod progression;
mod random_specs;
mod refusals;
mod templates;
mod templates_random;
mod topology;
mod watching;

use std::ops::ControlFlow;

use dg_gen::{Dungeon, DungeonSpec, Metric, Progress, generate_campaign_watched, generate_watched};
use serde_json::{Value, json};

fn spec(json: Value) -> DungeonSpec {
    serde_json::from_value(json).unwrap()
}

/// The spec on a 10x8 grid.
fn wide(json: Value) -> DungeonSpec {
    let mut spec = spec(json);
    (spec.grid.cols, spec.grid.rows, spec.grid.big_blocks) = (10, 8, 11);
    spec
}

fn neck(kind: &str, from: f64, to: f64) -> Value {
    json!({"kind": kind, "from": from, "to": to})
}

/// A watcher that lets no retry hide an invalid floor, with or without debug assertions.
fn no_invalid_floor(progress: Progress) -> ControlFlow<()> {
    assert!(!progress.invalid, "an invalid floor at {progress}");
    ControlFlow::Continue(())
}

fn floors(spec: &DungeonSpec, seeds: u64) -> impl Iterator<Item = Dungeon> {
    (0..seeds).map(|seed| {
        generate_watched(spec, seed, no_invalid_floor)
            .unwrap_or_else(|error| panic!("seed {seed}: {error}"))
    })
}

fn campaigns(fields: Value, seeds: u64) -> Vec<Dungeon> {
    let spec = serde_json::from_value(fields).unwrap();
    (0..seeds)
        .map(|seed| generate_campaign_watched(&spec, seed, no_invalid_floor).unwrap())
        .collect()
}

fn metric(dungeon: &Dungeon, metric: Metric) -> f64 {
    dungeon.metrics(0).unwrap().get(metric).unwrap()
}

/// The mean of a measure over 30 seeds.
fn mean(spec: &DungeonSpec, measure: impl Fn(&Dungeon) -> f64) -> f64 {
    floors(spec, 30).map(|dungeon| measure(&dungeon)).sum::<f64>() / 30.0
}

/// The share of the things for which a test holds.
fn share<T>(things: impl IntoIterator<Item = T>, holds: impl Fn(T) -> bool) -> f64 {
    let results: Vec<bool> = things.into_iter().map(holds).collect();
    results.iter().filter(|&&result| result).count() as f64 / results.len() as f64
}
