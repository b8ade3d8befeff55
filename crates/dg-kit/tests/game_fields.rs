//! A game's own fields, through every rewrite of a stored map.
#![cfg(all(feature = "dungeon", feature = "tiles", feature = "wfc"))]

use dg_kit::{ExportOptions, Format, GameValue, Map, Preset, Source, Syntax};

fn stored(map: &Map, format: Format) -> String {
    String::from_utf8(map.export(format, &ExportOptions::default()).unwrap()).unwrap()
}

fn read(syntax: Syntax, text: &str) -> Map {
    Map::read(Source::new("map", syntax, text)).unwrap_or_else(|error| panic!("{error}"))
}

fn generated(preset: &str) -> Map {
    Preset::named(preset).unwrap().spec().generate(1).unwrap()
}

/// The JSON of a map that has been through RON.
fn rewritten(map: &Map) -> String {
    stored(&read(Syntax::Ron, &stored(map, Format::Ron)), Format::Json)
}

/// The text with `member` before the last `anchor`.
fn with(mut text: String, anchor: &str, member: &str) -> String {
    text.insert_str(text.rfind(anchor).unwrap(), &format!("{member}, "));
    text
}

#[test]
fn json_comes_back_letter_for_letter() {
    let nested = |depth| format!("{}2.0{}", "[".repeat(depth), "]".repeat(depth));
    let values = [
        r#"{"z": null, "10": [], "2": {}, "a b": "é \"none\" 5.0\n", "": [true, 2.0, 2, -0.0, 0.1]}"#,
        "[18446744073709551615, -9223372036854775808, 9007199254740993, 16777217.0]",
        "[340282366920938463463374607431768211455, 2.0]",
        "-9223372036854775809",
        "1e400",
        r#""\ud800""#,
        &nested(48),
        &nested(49),
        &nested(100_000),
    ];
    let (document, dungeon) =
        ("\"generator\"", ["\"bounds\"", "\"center\"", "\"path\"", "\"node\""]);
    for (preset, parts) in [("keep", &dungeon[..]), ("bsp", &["\"role\""]), ("wfc", &[])] {
        let plain = generated(preset);
        assert!(!plain.has_game_fields());
        for (anchor, name) in
            parts.iter().chain([&document]).flat_map(|a| [(a, "x_a"), (a, "x_é b")])
        {
            for value in values {
                let member = format!("\"{name}\": {value}");
                let map = read(Syntax::Json, &with(stored(&plain, Format::Json), anchor, &member));
                let json = stored(&map, Format::Json);
                assert!(map.has_game_fields() && json.contains(&member), "{anchor} {member:.99}");
                assert!(rewritten(&map) == json, "{anchor} {member:.99}");
            }
        }
    }
}

#[test]
fn what_only_ron_can_spell_takes_the_form_that_serde_gives_it_in_json() {
    let deep = |inner| format!("{}{inner}{}", "[".repeat(60), "]".repeat(60));
    for (ron, json) in [
        ("orc", r#""orc""#),
        ("Sword(edge: 2.0)", r#"{"Sword": {"edge": 2.0}}"#),
        (
            "(none: none, b: Some('c'), c: (1, \"none\"))",
            r#"{"none": null, "b": "c", "c": [1, "none"]}"#,
        ),
        ("{1: 0.1, (2, 3): None}", r#"{"1": 0.1, "(2, 3)": null}"#),
        (
            "[-99999999999999999999, \"99999999999999999999\"]",
            "[-99999999999999999999, \"99999999999999999999\"]",
        ),
        (&deep("none"), &deep("null")),
    ] {
        let text = with(stored(&generated("keep"), Format::Ron), "path:", &format!("x_a: {ron}"));
        let map = read(Syntax::Ron, &text);
        assert!(stored(&map, Format::Ron).contains(", x_a: "), "{ron}");
        assert!(
            rewritten(&map).contains(&format!("\"x_a\": {json}")),
            "{ron}: {}",
            rewritten(&map)
        );
    }
}

#[test]
fn ron_that_nests_without_end_is_refused() {
    let field = format!("x_a: {}", "[".repeat(100_000));
    let text = with(stored(&generated("bsp"), Format::Ron), "role:", &field);
    let error = Map::read(Source::new("map", Syntax::Ron, text)).unwrap_err();
    assert!(error.message().contains("recursion limit"), "{error}");
}

#[test]
fn a_mistake_keeps_its_place_after_a_value_that_is_kept_as_text() {
    let members = "\"x_a\": [\n1e400\n], \"attempts\": 1.0, \"width\": true";
    let text = with(stored(&generated("bsp"), Format::Json), "\"generator\"", members);
    let line = text.lines().position(|line| line.contains("\"width\": true")).unwrap() + 1;
    let error = Map::read(Source::new("map", Syntax::Json, text)).unwrap_err();
    assert_eq!(error.place().unwrap().line, line, "{error}");
}

#[test]
fn a_maps_schema_is_kept_and_the_later_of_two_fields_counts() {
    let members = r#""$schema": "level.json", "x_a": 1, "x_b": 2, "x_a": 3"#;
    let map =
        read(Syntax::Json, &with(stored(&generated("cave"), Format::Json), "\"format\"", members));
    let again = read(Syntax::Json, &rewritten(&map));
    let wanted = [("$schema", &"level.json".into()), ("x_a", &3.into()), ("x_b", &2.into())];
    assert!(again.game_fields().unwrap().iter().eq(wanted));
}

#[test]
fn a_program_sets_fields_on_a_map_of_any_kind() {
    for preset in ["keep", "cave", "wfc"] {
        let mut map = generated(preset);
        let bare = stored(&map, Format::Json);
        map.game_fields_mut().unwrap().set("x_par", [2.0, 0.5]).unwrap();
        let mut again = read(Syntax::Json, &rewritten(&map));
        assert_eq!(again, map);
        let taken = again.game_fields_mut().unwrap().remove("x_par");
        assert_eq!(taken, Some(GameValue::from([2.0, 0.5])));
        assert_eq!((again.has_game_fields(), stored(&again, Format::Json)), (false, bare));
    }
}

#[test]
fn a_stored_map_takes_none_in_lower_case() {
    let map = generated("dungeon");
    let text = stored(&map, Format::Ron);
    assert!(text.contains("None"));
    assert_eq!(read(Syntax::Ron, &text.replace("None", "none")), map);
}

#[test]
fn any_other_unknown_field_is_refused() {
    for (preset, anchor, path) in [
        ("keep", "\"generator\"", "X_a"),
        ("bsp", "\"generator\"", "X_a"),
        ("bsp", "\"role\"", "].X_a"),
        ("wfc", "\"generator\"", "X_a"),
    ] {
        let text = with(stored(&generated(preset), Format::Json), anchor, "\"X_a\": 1");
        let error = Map::read(Source::new("map", Syntax::Json, text)).unwrap_err();
        assert!(error.field().unwrap().ends_with(path), "{error}");
    }
}
