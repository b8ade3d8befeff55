use dg_tiles::{GenerateError, Role, TileMap};
use serde_json::{Value, json};

use crate::{has_corner_contact, is_one_region, make, maps, steps_from};

fn mean(spec: Value, measure: impl Fn(&TileMap) -> usize) -> f64 {
    maps(spec, 20).map(|map| measure(&map)).sum::<usize>() as f64 / 20.0
}

#[test]
fn every_size_to_twenty_gives_a_valid_map_or_an_error() {
    let small = json!({"count": 2, "min_size": 1, "max_size": 3});
    for (kind, fields) in [
        ("walk", json!({})),
        ("walk", json!({"steps": 3})),
        ("rooms", json!({})),
        ("rooms", small.clone()),
        ("rooms", json!({"count": 1, "min_size": 1, "boss_size": 2, "margin": 0})),
        ("bsp", json!({})),
        ("bsp", json!({"min_leaf": 2, "min_size": 1})),
        ("cave", json!({})),
        ("cave", json!({"fill": 0.6, "passes": 0})),
        ("cave", json!({"pockets": "fill", "passes": 1})),
        ("hybrid", json!({"steps": 9, "count": 1, "min_size": 2})),
        ("maze", json!({})),
        ("maze", json!({"braid": 1, "min_loops": 2, "algorithm": "prim"})),
        ("maze", json!({"label": "7", "algorithm": "wilson", "braid": 1})),
    ] {
        let (across, down) = if kind == "maze" { ("cols", "rows") } else { ("width", "height") };
        let mut made = 0;
        for (width, height) in
            (0..=20).flat_map(|width| (0..=20).map(move |height| (width, height)))
        {
            let mut fields = fields.clone();
            (fields[across], fields[down]) = (width.into(), height.into());
            match make(json!({kind: fields}), width * 21 + height) {
                Ok(map) => {
                    assert!(
                        is_one_region(map.grid()) && !has_corner_contact(map.grid()),
                        "{kind} {fields}"
                    );
                    assert!(
                        steps_from(map.grid(), map.start())(map.exit()) > Some(0),
                        "{kind} {fields}"
                    );
                    made += 1;
                }
                Err(GenerateError::Invalid(violation)) => panic!("{kind} {fields}: {violation}"),
                Err(_) => {}
            }
        }
        // Twelve rooms of the default size never fit.
        assert!(made > 150 || (kind, &fields) == ("rooms", &json!({})), "{kind} {fields}: {made}");
    }
}

#[test]
fn a_seed_means_one_map_and_its_file_reads_back() {
    for kind in ["walk", "rooms", "bsp", "cave", "hybrid", "maze"] {
        let [a, again, b] = [1, 1, 2].map(|seed| make(json!({kind: {}}), seed).unwrap());
        assert!(a == again && a.grid() != b.grid());
        assert_eq!(
            serde_json::from_str::<TileMap>(&serde_json::to_string(&a).unwrap()).unwrap(),
            a
        );
    }
}

#[test]
fn a_walk_stops_at_its_coverage_or_its_steps() {
    assert!(
        maps(json!({"walk": {}}), 20).all(|map| (1400..1520).contains(&map.grid().floor_tiles()))
    );
    assert!(maps(json!({"walk": {"steps": 30}}), 20).all(|map| map.grid().floor_tiles() <= 34));
    let full = json!({"walk": {"width": 10, "height": 10, "coverage": 0.64}});
    assert!(maps(full, 20).all(|map| map.grid().floor_tiles() == 64));
}

#[test]
fn the_start_is_in_the_room_farthest_from_the_boss() {
    for map in maps(json!({"rooms": {"count": 8, "boss_size": 15}}), 20) {
        let steps = steps_from(map.grid(), map.exit());
        assert_eq!((map.rooms()[0].role, map.rooms()[0].rect().center()), (Role::Boss, map.exit()));
        assert_eq!(
            map.rooms().iter().map(|room| steps(room.rect().center())).max(),
            Some(steps(map.start()))
        );
    }
}

#[test]
fn chains_and_extra_corridors_dig_more_than_a_spanning_tree() {
    let dug = |map: &TileMap| {
        map.grid().floor_tiles() - map.rooms().iter().map(|r| r.width * r.height).sum::<usize>()
    };
    let tree = mean(json!({"rooms": {}}), dug);
    assert!(mean(json!({"rooms": {"connect": "chain"}}), dug) > 2.0 * tree);
    assert!(mean(json!({"rooms": {"extra_corridors": 5}}), dug) > 1.3 * tree);
    assert!(mean(json!({"bsp": {"connect": "chain"}}), dug) > 1.3 * mean(json!({"bsp": {}}), dug));
}

#[test]
fn a_partition_goes_on_until_no_leaf_can_be_cut() {
    for map in maps(json!({"bsp": {}}), 20) {
        assert!(map.rooms().iter().all(|room| room.width < 19 && room.height < 19));
    }
}

#[test]
fn pockets_are_joined_filled_or_kept() {
    let [tunnel, fill, keep] = ["tunnel", "fill", "keep"].map(|pockets| {
        let map = make(json!({"cave": {"fill": 0.52, "pockets": pockets}}), 3).unwrap();
        (map.grid().floor_tiles(), map.grid().regions().count())
    });
    assert!(tunnel.0 > keep.0 && keep.0 > fill.0 && keep.1 > 5, "{tunnel:?} {fill:?} {keep:?}");
}

#[test]
fn what_cannot_be_made_names_its_field() {
    for (field, spec) in [
        ("count", json!({"rooms": {"width": 20, "height": 12, "count": 50}})),
        ("count", json!({"hybrid": {"steps": 1_000_000}})),
        ("min_size", json!({"rooms": {"min_size": 9, "max_size": 4}})),
        ("boss_size", json!({"rooms": {"boss_size": 49}})),
        ("extra_corridors", json!({"rooms": {"count": 3, "extra_corridors": 2}})),
        ("min_size", json!({"bsp": {"min_size": 10}})),
        ("min_leaf", json!({"bsp": {"width": 16384, "height": 16384, "min_leaf": 5}})),
        ("fill", json!({"cave": {"fill": 1}})),
        ("width", json!({"cave": {"width": 16385}})),
        ("coverage", json!({"walk": {"coverage": 1}})),
        ("coverage", json!({"walk": {"coverage": 0.5, "steps": 9}})),
        ("passes", json!({"cave": {"birth": 0, "survive": 0}})),
    ] {
        let error = make(spec, 0).unwrap_err();
        assert!(error.to_string().starts_with(field), "{error}");
    }
}
