//! Stored maps and sweeps.
#![cfg(feature = "dungeon")]

use std::num::NonZeroUsize;

use dg_kit::{ExportOptions, Format, InputError, Map, Report, Seeds, Source, Spec, Sweep, Syntax};

const BOTH: [(Format, Syntax); 2] = [(Format::Json, Syntax::Json), (Format::Ron, Syntax::Ron)];

fn spec(text: &str) -> Spec {
    Spec::read(Source::new("spec", Syntax::Ron, text)).unwrap()
}

fn stored(map: &Map, format: Format) -> String {
    String::from_utf8(map.export(format, &ExportOptions::default()).unwrap()).unwrap()
}

fn read(syntax: Syntax, text: &str) -> Result<Map, InputError> {
    Map::read(Source::new("map", syntax, text))
}

#[test]
fn a_round_trip_keeps_the_map_and_the_bytes() {
    let spec = spec(
        r#"dungeon(grid: (snap: 0), rooms: (rotate: true), content: (tags: [(name: "\"é\n")]))"#,
    );
    for seed in ["1", "2", "format: \"x\", \\ úmida\n"] {
        let map = spec.generate(seed).unwrap();
        for (format, syntax) in BOTH {
            let text = stored(&map, format);
            let again = read(syntax, &format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
            assert_eq!(again, map);
            assert_eq!(stored(&again, format), text);
        }
    }
}

#[test]
fn json_from_a_tool_with_one_kind_of_number_is_the_same_map() {
    let map = spec("dungeon()").generate("5.0").unwrap();
    let text = stored(&map, Format::Json).replace("\"floor\": 0", "\"floor\": 0.0");
    assert_eq!(read(Syntax::Json, &text), Ok(map));
}

#[test]
fn each_node_and_link_has_one_line() {
    let map = spec("dungeon()").generate(1).unwrap();
    let Map::Dungeon(dungeon) = &map else { panic!("not a dungeon") };
    for (format, _) in BOTH {
        let text = stored(&map, format).replace('"', "");
        let records: Vec<&str> = text.lines().filter(|line| line.contains("kind: ")).collect();
        assert_eq!(records.len(), dungeon.nodes().len() + dungeon.links().len());
        assert!(records.iter().all(|line| line.contains("center: ") || line.contains("path: ")));
    }
}

#[test]
fn a_game_reads_stored_ron_without_options() {
    let map = spec("dungeon(rooms: (count: 9))").generate(1).unwrap();
    assert_eq!(Map::Dungeon(ron::from_str(&stored(&map, Format::Ron)).unwrap()), map);
}

#[test]
fn damage_is_shown_on_its_line() {
    let map = spec("dungeon()").generate(1).unwrap();
    for (format, syntax) in BOTH {
        let text = stored(&map, format);
        let key = |name| {
            if syntax == Syntax::Json { format!("\"{name}\": ") } else { format!("{name}: ") }
        };
        for (old, new, words) in [
            (key("to"), key("to") + "99999", "links[0].to is 99999"),
            (key("start"), key("start") + "-9", "floors[0].start"),
            (key("version"), key("version") + "9", "version 92 is newer"),
            (key("cols"), key("cols") + "999", "spec.dungeon.grid.cols is 9996"),
            ("dg-dungeon".into(), "dg-dungen".into(), "did you mean `dg-dungeon`"),
        ] {
            let error = read(syntax, &text.replacen(&old, &new, 1)).unwrap_err();
            let line = text.lines().position(|line| line.contains(&old)).map(|at| at + 1);
            assert_eq!(error.place().map(|place| place.line), line, "{error}");
            assert!(error.to_string().contains(words), "{error}");
        }
        for end in (0..text.trim_end().len()).step_by(97) {
            assert!(read(syntax, &text[..end]).unwrap_err().to_string().contains("map"));
        }
    }
    assert!(read(Syntax::Ron, "dungeon()").unwrap_err().message().contains("this is a spec"));
}

fn swept(spec: &Spec, count: u64, threads: usize) -> Report {
    let mut seeds = Seeds::new(5..5 + count);
    seeds.threads = NonZeroUsize::new(threads);
    Sweep::new(spec, seeds, &spec.metrics(), &[]).report().unwrap()
}

#[test]
fn a_sweep_agrees_with_its_maps_for_any_thread_count() {
    // Hard enough that some seeds fail.
    let spec = spec(
        "dungeon(grid: (cols: 4, rows: 3), content: (tags: [(name: \"a\", count: 2, place: dead_end)]), search: (attempts: 1))",
    );
    let report = swept(&spec, 60, 1);
    assert_eq!(swept(&spec, 60, 3), report);

    let failed: Vec<u64> = (5..65u64).filter(|&seed| spec.generate(seed).is_err()).collect();
    assert!(!failed.is_empty() && failed.len() < 60);
    assert_eq!(report.failures.iter().map(|failure| failure.seed).collect::<Vec<_>>(), failed);
    assert_eq!(report.causes.values().map(|tally| tally.count).sum::<u64>(), 60 - report.valid);

    let (metric, spread) = report.metrics[0];
    let maps = (5..65u64).filter_map(|seed| spec.generate(seed).ok());
    let values: Vec<f64> = maps.filter_map(|map| map.measure(&[metric])[0][0]).collect();
    assert_eq!(spread.mean(), Some(values.iter().sum::<f64>() / values.len() as f64));
}

#[test]
fn no_preset_makes_a_map_that_fails_its_own_validation() {
    for preset in dg_kit::Preset::ALL {
        let report = Sweep::new(&preset.spec(), Seeds::new(0..20), &[], &[]).report().unwrap();
        assert_eq!((report.invalid, report.first_invalid), (0, None), "{}", preset.name());
    }
}

#[test]
fn results_come_in_seed_order_up_to_the_last_seed_and_stop_at_an_error() {
    let mut seeds = Seeds::new(u64::MAX - 5000..u64::MAX);
    seeds.threads = NonZeroUsize::new(3);
    let mut seen = Vec::new();
    let all = seeds.for_each(
        |seed| seed,
        |seed, result| {
            seen.push(seed);
            if seed == result { Ok(()) } else { Err(seed) }
        },
    );
    assert!(all.is_ok() && seen.into_iter().eq(seeds.range.clone()));

    seeds.range = 0..u64::MAX;
    assert_eq!(
        seeds.for_each(|_| (), |seed, ()| if seed < 7 { Ok(()) } else { Err(seed) }),
        Err(7)
    );
}

#[test]
fn an_unknown_field_is_shown_in_either_syntax() {
    let map = spec("dungeon(rooms: (count: 4))").generate(1).unwrap();
    for (format, syntax, old, new) in [
        (Format::Json, Syntax::Json, "\"center\"", "\"NAME\": [1], \"center\""),
        (Format::Ron, Syntax::Ron, "center:", "NAME: [1], center:"),
    ] {
        let with = |name| stored(&map, format).replacen(old, &new.replace("NAME", name), 1);
        assert!(read(syntax, &with("x_loot")).unwrap().has_game_fields());
        let (text, error) = (with("loot"), read(syntax, &with("loot")).unwrap_err());
        let line = text.lines().position(|line| line.contains("loot")).unwrap() + 1;
        assert_eq!((error.field(), error.place().unwrap().line), (Some("nodes[0].loot"), line));
    }
}

#[test]
fn the_wfc_dungeons_walkable_neighbours_are_open_to_each_other() {
    let spec = dg_kit::Preset::named("wfc-dungeon").unwrap().spec();
    let Map::Wfc(map) = spec.generate(1).unwrap() else { panic!("not a wfc map") };
    let tiles = map.tiles().iter().filter(|tile| tile.walkable);
    let labels: Vec<&String> = tiles.flat_map(|tile| tile.sockets.iter().flatten()).collect();
    for label in &labels {
        let fits_walkable = labels.iter().any(|other| other.chars().rev().eq(label.chars()));
        assert_eq!(fits_walkable, label.as_bytes()[1] == b'.', "{label}");
    }
}
