//! Reading, changing and printing specs.
#![cfg(feature = "dungeon")]

use dg_kit::{Draft, InputError, Place, Preset, Source, Spec, Syntax};

fn source(text: &str) -> Source {
    let is_json =
        text.trim_start_matches('\u{feff}').starts_with('{') || text.starts_with("// JSON");
    Source::new("spec", if is_json { Syntax::Json } else { Syntax::Ron }, text)
}

fn read(text: &str) -> Spec {
    Spec::read(source(text)).unwrap_or_else(|error| panic!("{error}"))
}

fn changed(text: &str, changes: &[(&str, &str)]) -> Result<Spec, InputError> {
    let mut draft = Draft::read(source(text))?;
    changes.iter().try_for_each(|(path, value)| draft.set(path, value))?;
    draft.finish()
}

#[test]
fn every_spelling_gives_one_spec() {
    let mut wanted = dg_gen::DungeonSpec::default();
    (wanted.grid.gap, wanted.rooms.count) = (40.0, Some(12));
    for text in [
        "dungeon(grid: (gap: 40.0), rooms: (count: Some(12)))",
        "\u{feff}// úmida\r\ndungeon(\r\n\tgrid: (gap: 40,), /* a */\r\n\trooms: (count: 12),\r\n) // end",
        "#![enable(implicit_some)]\ndungeon (grid: GridSpec(gap: 4e1), rooms: (count: 1_2))",
        "\u{feff}{\"dungeon\": {\"grid\": {\"gap\": 40}, \"rooms\": {\"count\": 12.0}}}\r\n",
    ] {
        assert_eq!(read(text), wanted.clone().into(), "{text}");
    }
}

#[test]
fn a_comment_that_swallows_the_spec_is_named() {
    let error = Spec::read(source("/* maps/*.ron */ dungeon()")).unwrap_err();
    assert!(error.to_string().contains("unclosed block comment"), "{error}");
}

#[test]
fn raw_text_is_text_whatever_it_holds() {
    let tagged = |name: &str| format!("dungeon(content: (tags: [(name: {name})]))");
    assert_eq!(read(&tagged(r##"r#"inn ["old"]"#"##)), read(&tagged(r#""inn [\"old\"]""#)));
}

/// `§` marks where the error must point.
#[test]
fn a_mistake_is_placed_and_explained() {
    for (marked, words) in [
        ("dungeon(grid: (\n§colls: 5))", "unknown field `grid.colls`|did you mean `cols`"),
        ("dungeon(§cols: 5)", "did you mean `grid.cols`"),
        ("§dungen()", "unknown kind of map `dungen`|did you mean `dungeon`"),
        ("§dungeon", "followed by its settings"),
        ("{\"dungeon\": {}, §\"rooms\": {}}", "`rooms` stands outside `dungeon`"),
        ("{\"cave\": {}, §\"x_note\": 1}", "`x_note` stands outside `cave`"),
        ("dungeon(), §rooms: (count: 3))", "`rooms` stands outside `dungeon`"),
        ("{\"dungeon\": {\"content\": {\"tags\": [{}, §[]]}}}", "tags[1] is [...]"),
        ("{\"cave\": {\"fill\": 0,§5}}", "decimal number has a point"),
        ("{\"cave\": {\"fill\": §.5}}", "expected value"),
        ("wfc(sample: Some(rows: [\"aaa\"], n: §99))", "sample.n is 99"),
        ("wfc(sample: Some(§nn: 2))", "unknown field `sample.nn`"),
        ("dungeon(grid: (cols: §5.0))", "without `.0`"),
        ("§Dungeon()", "did you mean `dungeon`"),
        ("§(grid: (cols: 5))", "begins with its kind"),
        (
            "dungeon(grid: (cols: §-1))",
            "grid.cols is -1, but must be a whole number from 1 to 1000",
        ),
        ("dungeon(grid: (cols: §5.5))", "grid.cols is 5.5"),
        ("dungeon(grid: (cols: §\"5\"))", "grid.cols is \"5\""),
        ("dungeon(grid: §5)", "grid is 5, but must be a group"),
        ("/* é */ dungeon(\r\n  grid: (cols: §0))", "grid.cols is 0|from 1 to 1000"),
        ("dungeon(grid: (drop: §NaN))", "grid.drop is NaN|from 0 to 1"),
        ("dungeon(grid: (gap: §1e999))", "grid.gap is inf"),
        ("dungeon(grid: (drop: 0,§5))", "decimal number has a point"),
        ("dungeon(grid: (cols: 5 §rows: 4))", "expected comma"),
        ("dungeon(grid: (cols: 5)§\n\n", "expected"),
        ("dungeon(grid: (cols: 5, cols§: 4))", "duplicate field named `cols`\n"),
        ("dungeon(rooms: (mix: [§[rect, disc, 0]]))", "a tuple stands in `( )`"),
        ("campaign(floors: [(), (grid: (cols: §0))])", "floors[1].grid.cols is 0"),
        ("campaign(floors: [(), (§cols: 5)])", "did you mean `floors[1].grid.cols`"),
        ("campaign(§grid: (cols: 5))", "did you mean `floors[0].grid`"),
        ("campaign(floors: [(progression: §(keys: 1))])", "the campaign's own progression"),
        ("dungeon(rooms: (count: Some(§99)))", "rooms.count is 99|at most 30"),
        ("dungeon(rooms: (count: §null))", "rooms.count is null|or none"),
        ("dungeon(rooms: (count: none), grid: (cols: §none))", "grid.cols is none"),
        ("dungeon(rooms: (count: none), grid: (cols: 5 §rows: 4))", "expected comma"),
        ("{\"$schema\": \"s\", \"cave\": {\"width\": 9.0, \"fill\": §true}}", "fill is true"),
        ("{\"$schema\": \"s\", \"cave\": {}, §\"maze\": {}}", "`maze` stands outside `cave`"),
        ("{\"$schema\": §5, \"cave\": {}}", "expected a string"),
        ("dungeon(rooms: (mix: [(disc, ell, 1), (disc, §rectt, 1)]))", "rooms.mix[1][1]|`rect`?"),
        ("dungeon(network: (proximity: §\"rng\"))", "has no quotes"),
        ("dungeon(§grid: (gap: 170))", "grid.cell_width is 352|has its default"),
        (
            "dungeon(content: (tags: [(name: \"a\"), (name: \"b\", count: §70)]))",
            "tags[1].count is 70",
        ),
        ("{\"dungeon\": {\"grid\": {\n §\"colls\": 5}}}", "did you mean `cols`"),
        ("{\"dungeon\": {\"grid\": {\"cols\": §-1}}}", "grid.cols is -1"),
        ("{\"dungeon\": {\"grid\": {\"gap\": §1e999}}}", "grid.gap is 1e999"),
        ("{\"dungeon\": {\"grid\": §[5, 4]}}", "grid is [...], but must be a group"),
        ("{\"dungeon\": {\"network\": {\"proximity\": §\"delauney\"}}}", "`delaunay`?"),
        ("dungeon(content: (tags: [(name: r\"[\", count: §-1)]))", "tags[0].count is -1"),
        ("{\"dungeon\": {},\n§}", "no comma before a closing bracket"),
        ("§// JSON\n{\"dungeon\": {}}", "JSON has no comments"),
        ("{§\"format\": \"dg-dungeon\"}", "this is a stored map"),
    ] {
        let error = Spec::read(source(&marked.replace('§', ""))).expect_err(marked);
        let before = marked.split('§').next().unwrap();
        let column = 1 + before.rsplit('\n').next().unwrap().chars().count();
        let place = Place { line: before.split('\n').count(), column };
        let shown = error.to_string();
        assert_eq!(error.place(), Some(place), "{shown}");
        assert!(shown.contains(&format!("spec:{}:{column}", place.line)), "{shown}");
        assert!(words.split('|').all(|word| shown.contains(word)), "{shown}");
    }
}

#[test]
fn an_error_on_a_huge_line_is_short_and_rightly_placed() {
    let deep = format!("dungeon(grid: {}", "(".repeat(100_000));
    let wide = format!("dungeon(/*{}*/ grid: (cols: 0))", "é".repeat(5000));
    let long_name = format!("dungeon({}: 1)", "x".repeat(100_000));
    let shown =
        [deep, wide, long_name].map(|text| Spec::read(source(&text)).unwrap_err().to_string());
    assert!(shown.iter().all(|shown| shown.len() < 1500), "{shown:?}");
    assert!(shown[1].contains("spec:1:5027"), "{}", shown[1]);
}

#[test]
fn no_damage_to_a_spec_panics() {
    let ron = "dungeon(rooms: (count: Some(9), mix: [(disc, ell, 0.5)]), // é\r\n content: (tags: [(name: \"ñ\\\"\")]))";
    let json = serde_json::to_string(
        &serde_json::json!({"dungeon": {"content": {"tags": [{"name": "ñ"}]}}}),
    );
    for text in [ron, &json.unwrap()] {
        read(text);
        for (at, old) in text.char_indices() {
            let (before, after) = (&text[..at], &text[at + old.len_utf8()..]);
            assert!(!Spec::read(source(before)).unwrap_err().to_string().is_empty());
            for new in
                ["", "(", ")", "]", "{", "\"", ",", ":", "“", "\n", "\r", "\0", "/*", "Some("]
            {
                if let Err(error) = Spec::read(source(&format!("{before}{new}{after}"))) {
                    assert!(error.to_string().contains("spec"));
                }
            }
        }
    }
}

#[test]
fn a_change_is_the_same_as_the_file() {
    let file = r#"dungeon(
        grid: (gap: 40.5),
        rooms: (rotate: true, mix: [(disc, ell, 2), (rect, rect, 0)], max: (star: 1)),
        network: (proximity: rng),
        content: (tags: [(name: "shop", count: 2), (name: "a = b", place: side)]),
    )"#;
    let changes = [
        ("grid.gap", "40.5"),
        ("rooms.count", "none"),
        ("rooms.rotate", "true"),
        ("rooms.mix", r#"[["disc", "ell", 1]]"#),
        ("rooms.mix[0][2]", "2"),
        ("rooms.mix[1]", "(rect, rect, 0)"),
        ("rooms.max", r#"{"star": 1}"#),
        ("network.proximity", "rng"),
        ("content.tags", r#"[(name: "shop")]"#),
        ("content.tags[0].count", "2"),
        ("content.tags[1].place", "side"),
        ("content.tags[1].name", "a = b"),
    ];
    assert_eq!(changed("dungeon(rooms: (count: 99))", &changes), Ok(read(file)));
}

#[test]
fn a_bad_change_is_quoted_and_explained() {
    for (path, value, words) in [
        ("grid.colls", "5", "did you mean `cols`"),
        ("cols", "5", "did you mean `grid.cols`"),
        ("grid.cols", "many", "grid.cols is many, but must be a whole number from 1 to 1000"),
        ("grid.cols", "0", "grid.cols is 0"),
        ("grid.cols", "", "grid.cols is empty"),
        ("grid.cols.x", "1", "there is no `grid.cols.x`"),
        ("corridors.junction_conductance", "NaN", "is NaN"),
        ("corridors", "(junction_conductance: NaN)", "is NaN"),
        ("grid", "(cols: 5), rooms: (count: 3)", "must be a group"),
        ("grid", "(colls: 5)", "did you mean `cols`"),
        ("network.proximity", "gabrel", "did you mean `gabriel`"),
        ("content.tags[2].count", "1", "the next new entry is `content.tags[0]`"),
        ("content.tags[0].count", "1", "content.tags[0].name"),
        ("content.tags[1]", "(count: -1)", "content.tags[1].count is -1"),
        ("rooms.mix[0][2]", "1", "set all of `rooms.mix[0]`"),
    ] {
        let shown = changed("dungeon()", &[(path, value)]).expect_err(path).to_string();
        assert!(shown.contains(words) && shown.contains(&format!("{path}={value}")), "{shown}");
    }
}

#[test]
fn a_line_break_of_the_users_is_no_line_of_the_error() {
    let error = changed("dungeon()", &[("grid.cols", "1\n2")]).unwrap_err();
    assert!(error.message().starts_with(r"grid.cols is 1\n2, but"), "{error}");
    assert!(error.to_string().contains(r"grid.cols=1\n2"), "{error}");
}

#[test]
fn printed_specs_read_back_and_hold_every_field() {
    let odd = read(
        r#"dungeon(rooms: (count: 9, mix: [(disc, ell, 1e-9)]), content: (tags: [(name: "a\n\"é\\")]))"#,
    );
    for spec in Preset::ALL.iter().map(|preset| preset.spec()).chain([odd]) {
        let text = spec.to_commented_ron();
        assert_eq!(read(&text), spec);
        // A group that is none has no fields to print.
        let is_in_none = |path: &str| {
            path.split_once('.').is_some_and(|(group, _)| text.contains(&format!(" {group}: None")))
        };
        let file = serde_json::to_value(&spec).unwrap();
        let is_of_another_layout = |path: &str| {
            file.get("dungeon").is_some_and(|floor| {
                path != "layout" && floor.pointer(&format!("/{}", path.replace('.', "/"))).is_none()
            })
        };
        let is_printed =
            |path: &str| !path.contains('[') && !is_in_none(path) && !is_of_another_layout(path);
        for field in spec.fields().iter().filter(|field| is_printed(&field.path)) {
            assert!(text.contains(&format!(" {}: ", field.path.rsplit('.').next().unwrap())));
        }
    }
}

#[test]
fn a_group_can_be_set_in_an_entry_that_has_a_name() {
    let with =
        |shapes| format!(r#"dungeon(layout: grown, growth: (zones: [(name: "a", {shapes})]))"#);
    let set = |value| changed(&with(""), &[("growth.zones[0].shapes", value)]);
    for value in ["(cave: 3)", r#"{"cave": 3}"#] {
        assert_eq!(set(value).unwrap(), read(&with("shapes: (cave: 3)")));
    }
    assert!(set("(cave: NaN)").unwrap_err().to_string().contains("zones[0].shapes.cave"));
}

#[test]
fn each_kind_is_a_preset_and_each_preset_generates() {
    for spec in Spec::defaults() {
        assert_eq!(Preset::named(spec.kind()).unwrap().spec().kind(), spec.kind());
    }
    for preset in Preset::ALL {
        assert!(preset.description().ends_with('.'), "{}", preset.name());
        assert_eq!(preset.spec().generate(1).unwrap().validate(), []);
    }
}

#[test]
fn the_reference_lists_the_fields_of_a_list_entry() {
    let fields = read("dungeon()").fields();
    let count = fields.iter().find(|field| field.path == "content.tags[0].count").unwrap();
    assert_eq!(count.value.as_deref(), Some("1"));
}

#[test]
fn a_field_is_placed_at_its_value_or_its_nearest_group() {
    let text = "dungeon(\n  exit: (min_hops: 3),\n)";
    let draft = Draft::read(Source::new("a.ron", Syntax::Ron, text)).unwrap();
    let place = |field| draft.place_of(field).map(|place| (place.line, place.column));
    let fields = ["exit.min_hops", "exit.max_doors", "grid.cols"];
    assert_eq!(fields.map(place), [Some((2, 20)), Some((2, 3)), Some((1, 1))]);
}

#[test]
fn a_json_spec_may_name_its_schema() {
    for text in [
        r#"{"$schema": "./dg.schema.json", "dungeon": {"grid": {"cols": 4}}}"#,
        r#"{"dungeon": {"grid": {"cols": 4}}, "$schema": "./dg.schema.json"}"#,
    ] {
        assert_eq!(read(text), read("dungeon(grid: (cols: 4))"));
    }
    let error = Spec::read(source(r#"{"$schema": "./dg.schema.json"}"#)).unwrap_err();
    assert_eq!(error.message(), "the file holds no spec");
}

#[test]
fn none_in_lower_case_is_none_and_stays_text_in_quotes() {
    let ron = r##"dungeon( // none, "
        rooms: (count: NONE/* none */), /* " /* none */ */
        content: (tags: [(name: "none"), (name: "a, none, \"none\none"), (name: r#"" none"#)]),
    )"##;
    let spec = read(&ron.replace("NONE", "none"));
    assert_eq!(spec, read(&ron.replace("NONE", "None")));
    let Spec::Dungeon(dungeon) = &spec else { panic!("not a dungeon") };
    let names: Vec<&str> = dungeon.content.tags.iter().map(|tag| &*tag.name).collect();
    assert_eq!(names, ["none", "a, none, \"none\none", "\" none"]);

    let cleared = changed("dungeon(rooms: (count: 9))", &[("rooms", "(count: none)")]);
    assert_eq!(cleared, Ok(read("dungeon()")));
    assert_eq!(
        read(r#"wfc(border: none, sample: Some(rows: ["aaa", "aaa", "aaa"], image: none))"#),
        read(r#"wfc(sample: (rows: ["aaa", "aaa", "aaa"]))"#)
    );
    assert!(!Spec::schema().to_string().contains(r#""none""#), "RON could not spell that choice");
}

#[test]
fn a_printed_floor_has_its_own_fields_and_the_schema_has_all() {
    let has = |text: &str| {
        let printed = read(text).to_commented_ron();
        ["layout", "grid", "mix", "growth"].map(|field| printed.contains(&format!("  {field}: ")))
    };
    assert_eq!(has("dungeon()"), [true, true, true, false]);
    let grown = r#"dungeon(layout: grown, graph: (
        rooms: [(name: "a", role: start), (name: "b", role: exit)], links: [(from: "a", to: "b")]))"#;
    assert_eq!(has(grown), [true, false, false, true]);
    assert!(read(grown).to_commented_ron().contains(r#"(from: "a", to: "b"),"#));
    assert_eq!(changed(grown, &[("growth", "(square: 32)")]), Ok(read(grown)));
    let floor = &Spec::schema()["properties"]["dungeon"]["properties"];
    assert_eq!(floor["layout"]["default"], "grid");
    assert_eq!(floor["growth"]["properties"]["square"]["default"], 32.0);
}

#[test]
fn a_short_spec_reads_back_the_same_and_names_no_default() {
    for preset in dg_kit::Preset::ALL {
        let text = preset.spec().to_short_ron();
        assert_eq!(Spec::read(Source::new("a.ron", Syntax::Ron, &text)).unwrap(), preset.spec());
        assert!(!text.contains("None") && !text.contains("chance: 1,"), "{text}");
    }
    assert_eq!(dg_kit::Preset::named("dungeon").unwrap().spec().to_short_ron(), "dungeon()\n");
}
