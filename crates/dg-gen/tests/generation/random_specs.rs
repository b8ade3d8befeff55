//! Any spec gives a valid dungeon or a typed error.

use std::panic::catch_unwind;

use dg_core::Stream;
use dg_gen::{
    CampaignSpec, Dungeon, DungeonSpec, GenerateError, Seed, generate_campaign_watched,
    generate_watched,
};
use serde_json::{Value, json};

use crate::{neck, no_invalid_floor};

const MOST_MENDS: usize = 50;

/// For each field, values from the ordinary to the extreme.
fn choices() -> Value {
    let weights = json!([0, 0, 1e-9, 1, 1e6]);
    json!({
        "grid": {
            "cols": [1, 2, 3, 9], "rows": [1, 2, 4, 8], "cell_width": [200, 333.3, 500, 2000],
            "cell_height": [200, 287, 640], "gap": [0, 7.5, 30, 80], "big_blocks": [0, 1, 99],
            "drop": [0, 0.5, 1], "jitter": [0, 1], "snap": [0, 0.25, 1, 7, 10.5, 32, 48]
        },
        "rooms": {
            "count": [2, 3, 7, 16], "star_cells": [1, 2], "homophily": [-20, 2, 20], "rotate": [true],
            "weights": {"rect": weights, "disc": weights, "octagon": weights, "ell": weights, "star": weights},
            "max": {"rect": [0, 3], "disc": [0, 1], "star": [1]},
            "mix": [[["rect", "disc", 0]], [["rect", "rect", 0], ["ell", "star", 9]]]
        },
        "corridors": {
            "directions": [4], "width": [1, 15, 33.3, 64], "clearance": [0, 1, 17, 60],
            "exit_length": [1, 20, 100], "min_segment": [1, 10, 90], "min_room_distance": [0, 150],
            "max_bends": [0, 1, 3, 4, 6, 6], "port_step": [0.25, 13, 500], "disc_ports": [1, 2, 4, 6, 12],
            "weights": {"i": weights, "l": weights, "z": weights, "w": [1, 1e6], "t": weights, "x": weights},
            "costs": {"bend": [-100, 0, 100], "length": [-1, 0, 1], "diagonal": [-5], "facing": [-100, 100]}
        },
        "network": {"proximity": ["rng", "delaunay", "near"], "radius": [0, 400, 1500], "loop_density": [0, 0.5, 1, 1]},
        "exit": {"max_doors": [1, 2, 9], "min_hops": [2, 5, 12]},
        "content": {
            "leaves": [0, 1, 50], "ambushes": [0, 99], "pacing": [false],
            "props": {"rocks": [1, 40], "crystals": [3], "radius": [0.25, 60], "spacing": [0, 90]},
            "leaf_shapes": {"rect": [0], "octagon": [1], "ell": [1], "star": [5]},
            "leaf_roles": {"prize": [0]},
            "tags": [
                [{"name": "a", "count": 2, "place": "dead_end"}], [{"name": "b", "place": "main_path"}],
                [{"name": "c", "place": "before_boss"}, {"name": "d", "from": 0.4, "to": 0.7}]
            ]
        }
    })
}

/// Sets each field, with that chance, to one of its choices.
fn draw(choices: &Value, chance: f64, stream: &mut Stream) -> Option<Value> {
    match choices {
        Value::Array(values) => stream.chance(chance).then(|| stream.pick(values).cloned())?,
        group => {
            let fields = group.as_object()?.iter();
            Some(
                fields
                    .filter_map(|(name, inner)| Some((name, draw(inner, chance, stream)?)))
                    .collect(),
            )
        }
    }
}

fn requirements() -> Value {
    json!({
        "min_branches": [1, 3, 8], "min_branch_depth": [2, 5], "min_detours": [1, 2, 6], "min_routes": [2, 2, 3, 5],
        "routes_from": [0.1, 0.5, 0.9, 1], "min_hub_degree": [1, 3, 5, 9], "min_ring": [1, 3, 8, 25],
        "min_girth": [2, 4, 6, 20],
        "bottlenecks": [
            [neck("bridge", 0.0, 1.0)], [neck("room", 0.0, 0.01)], [neck("room", 0.99, 1.0)], [neck("bridge", 0.5, 0.5)],
            [neck("bridge", 0.05, 0.3), neck("room", 0.4, 0.6), neck("room", 0.5, 0.9)]
        ]
    })
}

fn locks() -> Value {
    json!({
        "keys": [1, 3, 70], "switches": [1, 4], "objectives": [1, 5], "small_keys": [1, 3], "vaults": [1, 4],
        "shortcuts": [1, 3], "bolts": [1, 2], "secrets": [1, 6]
    })
}

/// Floors of ordinary geometry and many sizes, with every requirement.
fn demanding_floors() -> Value {
    let all = choices();
    json!({
        "grid": {"cols": [1, 3, 9, 12], "rows": [2, 4, 9], "snap": [0, 7, 32]}, "rooms": {"count": [5, 12, 24]},
        "network": all["network"], "exit": all["exit"], "topology": requirements()
    })
}

/// Tries `cases` specs, or as many as `DG_RANDOM_SPECS` says. Nine in ten must reach the generator,
/// and most be met.
fn try_specs(
    cases: u64,
    fields: impl Fn(&mut Stream) -> Value,
    make: fn(Value, u64) -> Result<Dungeon, GenerateError>,
) {
    let cases = std::env::var("DG_RANDOM_SPECS").map_or(cases, |count| count.parse().unwrap());
    let mut made = 0;
    let mut refused = Vec::new();
    for seed in 0..cases {
        let fields = fields(&mut Seed::from(seed).stream("spec"));
        match catch_unwind(|| make(fields.clone(), seed)) {
            Ok(Ok(dungeon)) => {
                assert_eq!(dg_gen::validate(&dungeon), [], "seed {seed}: {fields}");
                made += 1;
            }
            Ok(Err(GenerateError::Unmet(_))) => {}
            Ok(Err(GenerateError::Field(error))) => refused.push(error.path),
            _ => panic!("seed {seed}: {fields}"),
        }
    }
    refused.sort();
    assert!(refused.len() < cases as usize / 10, "too many were refused: {refused:?}");
    assert!(made > cases / 2, "only {made} specs could be met");
}

/// Gives up early, and mends the commonest contradictions between fields that were drawn apart. A
/// spec that is wrong in itself tests only the checks.
fn settle(spec: &mut DungeonSpec) {
    spec.search.attempts = 4;
    let topology = &mut spec.topology;
    if topology.min_branches == 0 {
        topology.min_branch_depth = 1;
    }
    if topology.min_routes == 1 {
        topology.routes_from = 0.0;
    }
    for _ in 0..MOST_MENDS {
        let Err(error) = spec.check() else { return };
        let (grid, topology) = (&mut spec.grid, &mut spec.topology);
        match error.path.as_str() {
            "grid.cell_width" => grid.cell_width *= 1.25,
            "grid.cell_height" => grid.cell_height *= 1.25,
            "topology.min_routes" if spec.exit.max_doors.is_some() => spec.exit.max_doors = None,
            "topology.min_routes" if !topology.bottlenecks.is_empty() => {
                topology.bottlenecks.remove(0);
            }
            "progression.small_keys" if topology.min_routes > 1 => topology.routes_from = 0.5,
            "content.tags[0].place" if !spec.content.pacing => spec.content.pacing = true,
            "rooms.count" => grid.cols += 1,
            // Most of the rest need more rooms, and get just enough.
            _ => match &mut spec.rooms.count {
                Some(count) => *count += 1,
                None => grid.cols += 1,
            },
        }
    }
}

fn dungeon(fields: Value, seed: u64) -> Result<Dungeon, GenerateError> {
    let mut spec = crate::spec(fields);
    settle(&mut spec);
    generate_watched(&spec, seed, no_invalid_floor)
}

fn campaign(fields: Value, seed: u64) -> Result<Dungeon, GenerateError> {
    let mut spec: CampaignSpec = serde_json::from_value(fields).unwrap();
    spec.floors.iter_mut().for_each(settle);
    if spec.floors.len() == 1 {
        spec.lifts = 0;
    }
    generate_campaign_watched(&spec, seed, no_invalid_floor)
}

#[test]
fn random_geometry_gives_a_valid_dungeon_or_a_typed_error() {
    let choices = choices();
    try_specs(1000, |stream| draw(&choices, 0.25, stream).unwrap(), dungeon);
}

#[test]
fn random_requirements_and_locks_give_a_valid_dungeon_or_a_typed_error() {
    let mut choices = demanding_floors();
    choices["progression"] = locks();
    choices["content"] =
        json!({"tags": self::choices()["content"]["tags"], "pacing": [true, false]});
    try_specs(1000, |stream| draw(&choices, 0.3, stream).unwrap(), dungeon);
}

#[test]
fn a_random_campaign_gives_a_valid_dungeon_or_a_typed_error() {
    let (kinds, whole) =
        ([choices(), demanding_floors()], json!({"lifts": [1, 5], "progression": locks()}));
    let fields = |stream: &mut Stream| {
        let mut fields = draw(&whole, 0.6, stream).unwrap();
        fields["floors"] = (0..=stream.below(3))
            .filter_map(|floor| draw(&kinds[floor % 2], 0.12, stream))
            .collect();
        fields
    };
    try_specs(300, fields, campaign);
}
