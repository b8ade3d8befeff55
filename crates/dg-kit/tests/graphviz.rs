//! Drawn graphs from Graphviz.
#![cfg(feature = "graphviz")]

use std::io::ErrorKind;

use dg_gen::spec::GraphSpec;
use dg_kit::{Draft, ExportOptions, Format, InputError, Map, Preset, Source, Spec, Syntax};

fn read(text: &str) -> Result<Spec, InputError> {
    Draft::read_graphviz("a.dot", text)?.finish()
}

fn graph_of(spec: Result<Spec, InputError>) -> GraphSpec {
    let Spec::Dungeon(floor) = spec.unwrap_or_else(|error| panic!("{error}")) else { panic!() };
    floor.graph.unwrap()
}

fn ron(text: &str) -> Draft {
    Draft::read(Source::new("a.ron", Syntax::Ron, text)).unwrap()
}

/// Its links, as `from-to`, with `>` if one-way and `?` if secret.
fn links(text: &str) -> String {
    let link = |link: &dg_gen::spec::DrawnLink| {
        let sign = if link.one_way { ">" } else { "-" };
        format!("{}{sign}{}{}", link.from, link.to, if link.secret { "?" } else { "" })
    };
    graph_of(read(text)).links.iter().map(link).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_spelling_gives_one_graph() {
    for text in [
        "digraph { a -> b -> c }",
        "\u{feff}# 1\r\nSTRICT Graph \"x y\" {\r\n a--b; /* -> */ b--c // }\r\n b -- a }\r\n",
        "digraph{a->b b->a c->c b->c c->b};",
        "digraph { {a} -> subgraph s { b } subgraph s {} -> c }",
        r#"digraph { a:p:n -> <b>:s [label=<<b>"</b>>] "" + "b" -> "\
c" }"#,
        r#"digraph { size="4,4" node [shape=rect] a [shape=star, size=2; pos="1,2"] [x_tag=1]
           a -> b [key=0, weight=2] a -> b [key=0] b -> c [dir=back, requires=""] }"#,
        "digraph { x [name=a] x -> b -> c [one_way=No] }",
    ] {
        assert_eq!(read(text), read("graph { a -- b -- c }"), "{text}");
        assert!(read(text).is_ok() && Draft::is_graphviz(text), "{text}");
    }
    assert!(!["dungeon()", "graph: (rooms: [])", "{}", ""].into_iter().any(Draft::is_graphviz));
}

#[test]
fn statements_make_the_links_that_graphviz_draws() {
    for (text, wanted) in [
        ("digraph { a -> {b c} -> d }", "a-b a-c b-d c-d"),
        ("digraph { a, b -> 墓 -> -1.5 }", "a-墓 b-墓 墓--1.5"),
        ("digraph { a -> b a -> b b -> a }", "a-b a-b"),
        ("graph { a -- b b -- a }", "a-b b-a"),
        ("digraph { a -> b b -> a [one_way=true] }", "a-b b>a"),
        ("digraph { a -> b a -> b [one_way=true, dir=back] }", "a-b b>a"),
        ("digraph { a -> b { edge [secret=true] a -> c } b -> d }", "a-b a-c? b-d"),
        ("digraph { a -> b c -> a a -> c [secret=true] }", "a-b a-c?"),
    ] {
        assert_eq!(links(text), wanted, "{text}");
    }
}

#[test]
fn attributes_are_the_fields_of_a_spec() {
    let text = r#"digraph {
        gate -> hall [min_rooms=1, max_rooms=3]; hall [size=large, shape=disc, tags="wet, a&#44; b"]
        hall -> cellar [small_key=true]; gate [small_keys=1]; cellar [key=hook, switch=winch]
        hall -> out [requires="hook,winch", kind=doorway]; out [role=exit]
        hall -> hoard; hoard [chance=0.5]; hall [objective=idol, needs=hook]
    }"#;
    let wanted = ron(r#"dungeon(layout: grown, graph: (
        rooms: [
            (name: "gate", role: start), (name: "hall", size: large, shape: disc, tags: ["wet", "a, b"]),
            (name: "cellar"), (name: "out", role: exit), (name: "hoard", chance: 0.5),
        ],
        links: [
            (from: "gate", to: "hall", min_rooms: 1, max_rooms: 3), (from: "hall", to: "cellar", small_key: true),
            (from: "hall", to: "out", requires: ["hook", "winch"], kind: doorway), (from: "hall", to: "hoard"),
        ],
        items: [
            (name: "small key", room: "gate", kind: small_key),
            (name: "idol", room: "hall", kind: objective, needs: ["hook"]),
            (name: "hook", room: "cellar"), (name: "winch", room: "cellar", kind: switch),
        ],
    ))"#);
    assert_eq!(graph_of(read(text)), graph_of(wanted.finish()));
}

#[test]
fn the_exit_is_the_farthest_room_that_is_sure_to_be_reached() {
    let text = "digraph { a -> b -> c; a -> d [secret=true]; d -> e -> f; c -> g; g [chance=0.5]
                          a -> h -> i -> j; j -> a [one_way=true]; j [role=prize] }";
    let roles = graph_of(read(text)).rooms.into_iter();
    let roles: Vec<_> = roles.filter_map(|it| Some(format!("{} {}", it.name, it.role?))).collect();
    assert_eq!(roles, ["a start", "c exit", "j prize"]);
}

#[test]
fn names_and_a_boss_tell_the_ends() {
    let ends = |text: &str| {
        let rooms = graph_of(read(text)).rooms.into_iter();
        rooms.filter_map(|it| Some(format!("{} {}", it.name, it.role?))).collect::<Vec<_>>()
    };
    assert_eq!(ends("digraph { Exit; start -> Exit -> nook }"), ["Exit exit", "start start"]);
    let lair = "a -> lair; a -> x -> y -> z; lair [role=boss]";
    assert_eq!(
        ends(&format!("digraph {{ {lair}; lair -> out }}")),
        ["a start", "lair boss", "out exit"]
    );
    assert!(
        read(&format!("digraph {{ {lair} }}")).unwrap_err().message().contains("behind this boss")
    );
}

#[test]
fn a_mistake_is_shown_at_its_line_with_a_change_that_helps() {
    for (line, words) in [
        ("b -> c [require=hook]", "did you mean `requires`?"),
        ("b -> c [OneWay=true]", "did you mean `one_way`?"),
        ("b -> c [locked=true]", "did you mean `requires`?"),
        ("b -> c [secret]", "`secret` has no value"),
        ("b -> c [secret=maybe]", "true or false"),
        ("b -> c [role=boss]", "it belongs on a room"),
        ("b -> c [kind=stairs]", "{floor}.dot"),
        ("b -> c [requires=hook]", "hook"),
        ("b [key=hook] b -> c [key=hook]", "requires=\"hook\""),
        ("b -> c [min_rooms=1] c -> b [min_rooms=2]", "differ in `min_rooms`"),
        ("b [role=bos]", "did you mean `boss`?"),
        ("b [shape=disk]", "did you mean `disc`?"),
        ("b [chance=50]", "from 0 to 1"),
        ("b [key=true]", "must name an item"),
        ("b [needs=hook]", "give its links `requires`"),
        ("b [color=#ff0000]", "plain double quotes"),
        ("b role=boss", "in brackets"),
        ("b [items=hook]", "did you mean `key`?"),
        ("start=b", "[role=start]"),
        ("{a b} [role=boss]", "without braces"),
        ("b -> boss-room", "plain double quotes"),
        ("b -> 2nd", "plain double quotes"),
        ("b -> “great hall”", "plain double quotes"),
        ("b -> edge", "put it in quotes"),
        ("b -- c", "written `->`"),
        ("b => c", "`a -> b`"),
        ("b [label=\"x]", "never ends"),
        ("} b {", "one graph"),
    ] {
        let error = read(&format!("digraph {{\na -> b\n{line}\n}}")).expect_err(line);
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(error.place().map(|place| place.line), Some(3), "{error}");
    }
}

#[test]
fn a_small_text_cannot_ask_for_much() {
    let names = |count| (0..count).map(|n| format!("n{n} ")).collect::<String>();
    for (body, words) in [
        ("{".repeat(100_000), "subgraphs in each other"),
        (names(20_001), "20000 nodes"),
        (format!("{{{0}}} -> {{{0}}}", names(400)), "100000 edges"),
        (format!("node [tags={}] {}", "a".repeat(100_000), names(400)), "written out"),
        (format!("subgraph s {{{}}} {}", names(5000), "subgraph s {}".repeat(500)), "written out"),
        ("a [small_keys=4000000000]".into(), "20000 items"),
    ] {
        let error = read(&format!("digraph {{ {body} }}")).unwrap_err();
        assert!(error.message().contains(words), "{}", error.message());
    }
}

#[test]
fn a_spec_takes_in_the_files_that_it_names() {
    let with = |text: &str, file: Result<&str, ErrorKind>| {
        let mut draft = ron(text);
        draft.read_graph_files(|_| Ok(file?.to_owned())).and_then(|()| draft.finish())
    };
    let floor = r#"(layout: grown, graph: (file: "a.dot"))"#;
    let (dungeon, good) = (format!("dungeon{floor}"), "graph { a -- b }");
    assert_eq!(with(&dungeon, Ok(good)), read(good));
    assert_eq!(with(&dungeon, Err(ErrorKind::NotFound)).unwrap_err().field(), Some("graph.file"));
    assert_eq!(ron(&dungeon).finish().unwrap_err().field(), Some("graph.file"));
    let both = dungeon.replace("file:", r#"rooms: [(name: "a")], file:"#);
    assert!(with(&both, Ok(good)).unwrap_err().message().contains("left out"));
    let campaign = format!("campaign(floors: [(), {floor}])");
    let error = with(&campaign, Ok("graph { a -- b\nb [chance=2] }")).unwrap_err();
    assert_eq!(error.field(), Some("floors[1].graph.rooms[1].chance"));
    assert!(error.to_string().contains("a.dot:2:4"), "{error}");
}

/// What a graph says of a map, with rooms known by the names under which they read back.
fn outline(map: &Map) -> Vec<String> {
    let Map::Dungeon(dungeon) = map else { panic!() };
    let name = |id| dungeon.node(id).unwrap().name.clone().unwrap_or(format!("n{id}"));
    let items =
        |ids: &[_]| ids.iter().map(|&id| &dungeon.item(id).unwrap().name).collect::<Vec<_>>();
    let nodes = dungeon.nodes().map(|(id, _)| {
        format!(
            "{:?}",
            (name(id), dungeon.room(id).map(|room| (room.role(), room.tags(), room.note())))
        )
    });
    let links = dungeon.links().map(|(_, link)| {
        let mut ends = [link.from, link.to].map(name);
        if !link.one_way {
            ends.sort();
        }
        let flags = [link.one_way, link.small_key, link.secret];
        format!("{:?}", (ends, link.kind, flags, items(&link.requires)))
    });
    let found = dungeon.items().map(|(_, item)| {
        format!("{:?}", (&item.name, item.kind, name(item.node.into()), items(&item.needs)))
    });
    let mut lines: Vec<_> = nodes.chain(links).chain(found).collect();
    lines.sort();
    lines
}

#[test]
fn an_export_reads_back() {
    let awkward = ron(r#"dungeon(layout: grown, graph: (
        rooms: [
            (name: " a, \"b\" \\n &amp;\n\\", role: start, tags: ["x,y", "\\"]), (name: "n0"), (name: "n1"),
            (name: "x", junction: true), (name: "out", role: exit), (name: "nook", note: "Damp, dark.\nRats."),
        ],
        links: [
            (from: " a, \"b\" \\n &amp;\n\\", to: "x"), (from: "x", to: "n0"), (from: "x", to: "n1"),
            (from: "n0", to: "n1"), (from: "n1", to: "n0", kind: tunnel), (from: "n0", to: "nook", secret: true),
            (from: "n1", to: "out", requires: ["a, b"], small_key: true),
        ],
        items: [
            (name: "a, b", room: "n0", needs: ["c"]), (name: "c", room: "n0", kind: switch),
            (name: "rusty key", room: "n1", kind: small_key),
        ],
    ))"#);
    let presets = ["keep", "hub", "gauntlet"].map(|name| Preset::named(name).unwrap().spec());
    for spec in presets.into_iter().chain([awkward.finish().unwrap()]) {
        for seed in 0..3 {
            let map = spec.generate(seed).unwrap();
            let dot = map.export(Format::Graphviz, &ExportOptions::default()).unwrap();
            let again = read(str::from_utf8(&dot).unwrap()).unwrap_or_else(|e| panic!("{e}"));
            assert_eq!(outline(&again.generate(seed).unwrap()), outline(&map));
        }
    }
}

#[test]
fn a_soft_lock_is_told_up_to_its_last_move() {
    let text = "digraph { out [role=exit] gate [role=start] gate -> { out antechamber }
        antechamber -> guardroom -> refectory -> scriptorium -> undercroft -> oubliette
        oubliette -> pit [one_way=true] }";
    assert!(read(text).unwrap_err().message().contains(r#""oubliette" -> "pit" (one way)"#));
}
