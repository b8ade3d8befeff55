//! Secret doors: what players get of them, and where they stand for a game.
#![cfg(all(
    feature = "gltf",
    feature = "godot",
    feature = "ldtk",
    feature = "graphviz",
    feature = "pdf",
    feature = "tiled",
    feature = "vtt"
))]

use std::collections::BTreeSet;

use dg_export::{Export, ExportError, OneFloor, PictureOptions, Theme, Tile, TileFloor, TileSet};
use dg_gen::{Dungeon, DungeonSpec};
use dg_geom::{DVec2, Outline};
use serde_json::{Value, json};

fn opened(file: &Value) -> Dungeon {
    serde_json::from_value(file.clone()).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn ends(link: &Value) -> [usize; 2] {
    ["from", "to"].map(|end| link[end].as_u64().unwrap() as usize)
}

fn square(x: i32, y: i32, role: &str) -> Value {
    json!({"kind": "room", "shape": "rect", "role": role, "center": [x, y],
           "outline": [[x - 64, y - 64], [x + 64, y - 64], [x + 64, y + 64], [x - 64, y + 64]]})
}

fn corridor(from: usize, to: usize, path: Value) -> Value {
    json!({"kind": "corridor", "from": from, "to": to, "path": path})
}

fn map(nodes: Value, links: Value) -> Value {
    json!({"format": "dg-dungeon", "version": 2, "seed": "1", "spec": {"dungeon": {}},
           "floors": [{"bounds": [0, 0, 800, 480], "start": 0, "exit": 1}],
           "nodes": nodes, "links": links})
}

/// A corridor that bends on its way from the start to the exit.
fn bend() -> Value {
    map(
        json!([square(96, 96, "start"), square(320, 352, "exit")]),
        json!([corridor(0, 1, json!([[160, 96], [320, 96], [320, 288]]))]),
    )
}

/// The same, with a secret wing of two rooms straight on from the bend, and a one-way door out of it.
fn bend_with_a_wing() -> Value {
    let mut file = map(
        json!([
            square(96, 96, "start"),
            square(320, 352, "exit"),
            {"kind": "junction", "center": [320, 96]},
            square(640, 96, "prize"),
            square(640, 352, "trap"),
        ]),
        json!([
            corridor(0, 2, json!([[160, 96], [320, 96]])),
            corridor(2, 1, json!([[320, 96], [320, 288]])),
            corridor(2, 3, json!([[320, 96], [576, 96]])),
            corridor(3, 4, json!([[640, 160], [640, 288]])),
            corridor(4, 1, json!([[576, 352], [384, 352]])),
        ]),
    );
    file["links"][2]["secret"] = json!(true);
    file["links"][4]["one_way"] = json!(true);
    file["nodes"][3]["tags"] = json!(["shrine"]);
    file["nodes"][4]["props"] = json!([{"kind": "crystal", "at": [640, 352], "radius": 12}]);
    file
}

/// A generated floor with about a third of its corridors made secret.
fn riddled(seed: u64) -> Value {
    let mut spec = DungeonSpec::with_rooms(14);
    (spec.rooms.rotate, spec.network.loop_density) = (seed % 2 == 1, 0.8);
    spec.content.props.rocks = 2;
    let dungeon = dg_gen::generate(&spec, seed).unwrap();
    let (mut file, mut random) = (json!(dungeon), dungeon.seed().stream("secrets"));
    for (id, link) in dungeon.links() {
        let has_room = dungeon.room(link.from).or(dungeon.room(link.to)).is_some();
        file["links"][id.index()]["secret"] = json!(has_room && random.chance(0.3));
    }
    file
}

/// Rooms round one junction, at every angle at which arms meet, with each arm in turn secret.
fn junctions() -> impl Iterator<Item = Value> {
    let compass = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
    let stars: [&[usize]; 7] =
        [&[0, 4, 1], &[0, 4, 2], &[2, 6, 1], &[1, 5, 2], &[1, 5, 3], &[0, 3, 5], &[0, 2, 4, 6]];
    stars.into_iter().flat_map(move |arms| {
        (0..2 * arms.len()).map(move |case| {
            let (secret, leads_out) = (case / 2, case % 2 == 0);
            let at = |arm: usize, distance: f64| {
                DVec2::from(compass[arms[arm]].map(f64::from)).normalize() * distance + 400.0
            };
            let room = |arm| json!({"kind": "room", "shape": "disc", "role": "empty", "center": at(arm, 300.0), "radius": 64});
            let link = |arm| match leads_out {
                true => corridor(arms.len(), arm, json!([at(arm, 0.0), at(arm, 236.0)])),
                false => corridor(arm, arms.len(), json!([at(arm, 236.0), at(arm, 0.0)])),
            };
            let junction = json!({"kind": "junction", "center": [400, 400]});
            let nodes = (0..arms.len()).map(room).chain([junction]);
            let mut file = map(nodes.collect(), (0..arms.len()).map(link).collect());
            let start = (secret + 1) % arms.len();
            file["floors"][0] = json!({"bounds": [0, 0, 800, 800], "start": start, "exit": start});
            file["links"][secret]["secret"] = json!(true);
            file["seed"] = json!(format!("{arms:?}, case {case}"));
            file
        })
    })
}

/// The nodes that the start reaches along those links.
fn reach(file: &Value, may_take: impl Fn(usize, &Value) -> bool) -> BTreeSet<usize> {
    let mut seen = BTreeSet::from([file["floors"][0]["start"].as_u64().unwrap() as usize]);
    let links = list(&file["links"]).iter().enumerate().filter(|&(id, link)| may_take(id, link));
    let links: Vec<_> = links.map(|(_, link)| ends(link)).collect();
    while let Some(link) = links.iter().find(|[a, b]| seen.contains(a) != seen.contains(b)) {
        seen.extend(link);
    }
    seen
}

/// The map as if its hidden parts had never been built. `None` if that would leave a junction as a
/// bend, whose corner only the worked example checks.
fn without_secrets(file: &Value) -> Option<Value> {
    let kept: Vec<_> = reach(file, |_, link| link["secret"] != true).into_iter().collect();
    let position = |node| kept.iter().position(|&kept| kept == node);
    let links =
        list(&file["links"]).iter().filter(|link| link["secret"] != true).filter_map(|link| {
            let [from, to] = ends(link).map(position);
            Some(corridor(from?, to?, link["path"].clone()))
        });
    let mut plain =
        map(kept.iter().map(|&id| file["nodes"][id].clone()).collect(), links.collect());
    let start = position(file["floors"][0]["start"].as_u64()? as usize);
    plain["floors"][0] =
        json!({"bounds": file["floors"][0]["bounds"], "start": start, "exit": start});
    plain["spec"] = file["spec"].clone();
    let dungeon = opened(&plain);
    let is_straight = |junction| {
        let arms = dungeon.links().filter_map(|(_, link)| match link.path[..] {
            [end, next, ..] if link.from == junction => Some((next - end).normalize()),
            [.., next, end] if link.to == junction => Some((next - end).normalize()),
            _ => None,
        });
        let arms: Vec<_> = arms.collect();
        arms.len() < 2 || arms.iter().any(|a| arms.iter().any(|b| a.dot(*b) < -0.99))
    };
    dungeon.nodes().all(|(id, node)| node.is_room() || is_straight(id)).then_some(plain)
}

fn tabletop(file: &Value) -> Value {
    serde_json::from_str(&opened(file).to_vtt(Theme::Player).unwrap()).unwrap()
}

#[test]
fn for_players_a_map_is_drawn_as_if_its_hidden_parts_were_never_built() {
    let drawings = |file: &Value| {
        let dungeon = opened(file);
        let players = dungeon.for_players();
        [dungeon.picture(Theme::Player).to_svg(), players.to_text().unwrap()]
    };
    let generated = (0..16)
        .map(riddled)
        .chain(junctions())
        .filter_map(|file| Some((without_secrets(&file)?, file)));
    let mut with_hidden_rooms = 0;
    for (plain, file) in generated.chain([(bend(), bend_with_a_wing())]) {
        assert!(drawings(&file) == drawings(&plain), "seed {}", file["seed"]);
        with_hidden_rooms += usize::from(list(&plain["nodes"]).len() < list(&file["nodes"]).len());
    }
    assert!(with_hidden_rooms >= 20, "{with_hidden_rooms}");

    let sketches = |file: &Value| {
        let dungeon = opened(file);
        let players = dungeon.for_players();
        players.to_terminal(60, true).unwrap()
    };
    assert_eq!(sketches(&bend()), sketches(&bend_with_a_wing()));
}

#[test]
fn no_file_for_players_changes_with_what_is_hidden() {
    let files = |file: &Value| {
        let (dungeon, tile_set) = (opened(file), TileSet::default());
        let players = dungeon.for_players();
        let geometry = players.geometry().unwrap();
        let texts = [
            players.picture(Theme::Ink).to_svg(),
            players.thumbnail().to_svg(),
            players.to_terminal(80, true).unwrap(),
            players.to_text().unwrap(),
            players.to_dot().unwrap(),
            players.to_tile_grid(None).unwrap(),
            players.to_tmx(None, &tile_set).unwrap(),
            players.to_tscn(None, &tile_set).unwrap(),
            players.to_ldtk(None).unwrap(),
            geometry.to_json(),
        ];
        // Every LDtk project declares the same fields, so there the flag may stand, but never set.
        let unset = r#""__identifier":"secret","__tile":null,"__type":"Bool","__value":false"#;
        let told = |text: &String| text.replace(unset, "").replace(r#""identifier":"secret""#, "");
        assert!(texts.iter().all(|text| !told(text).to_lowercase().contains("secret")));
        let options = PictureOptions::default();
        assert_eq!(players.to_key(&options), Err(ExportError::HoldsSecrets("key")));
        (texts, geometry.to_glb().unwrap(), players.pages(Theme::Ink, &options).unwrap().to_pdf())
    };
    let (file, mut other) = (bend_with_a_wing(), bend_with_a_wing());
    other["nodes"][3] = json!({"kind": "room", "shape": "disc", "role": "boss",
                               "center": [4000, 96], "radius": 300});
    other["nodes"][4] = json!({"kind": "junction", "center": [640, 352]});
    other["links"][2]["path"][1] = json!([3700, 96]);
    other["links"][2]["small_key"] = json!(true);
    assert!(files(&file) == files(&other));
}

#[test]
fn a_tabletop_has_the_hidden_walls_and_shut_doors_but_no_trace_in_its_picture() {
    let (plain, table) = (tabletop(&bend()), tabletop(&bend_with_a_wing()));
    assert!(plain["image"] == table["image"] && plain["resolution"] == table["resolution"]);
    let makers = opened(&bend_with_a_wing()).to_vtt(Theme::Ink).unwrap();
    let makers: Value = serde_json::from_str(&makers).unwrap();
    assert_eq!(table["line_of_sight"], makers["line_of_sight"]);
    assert_eq!(table["portals"], makers["portals"]);

    let contents = &table["dg"]["contents"];
    assert_eq!((list(&contents["rooms"]).len(), &contents["props"]), (2, &json!([])));
    let doors = list(&contents["doors"]).iter().zip(list(&table["portals"]));
    let secret = doors.filter(|(door, _)| door["secret"] == true);
    let secret: Vec<_> =
        secret.map(|(door, portal)| json!([door["id"], door["ends"], portal["closed"]])).collect();
    assert_eq!(
        secret,
        [
            json!([5, [[576., 112.], [576., 80.]], true]),
            json!([4, [[336., 112.], [336., 80.]], true])
        ]
    );
}

#[test]
fn a_secret_door_lies_in_the_wall_that_players_see() {
    let mut at_junctions = 0;
    for file in (0..12).map(riddled).chain(junctions()) {
        let dungeon = opened(&file);
        let seen = dungeon.for_players().geometry().unwrap().floors.remove(0);
        let rings: Vec<_> =
            seen.holes.into_iter().chain([seen.outline]).map(Outline::Polygon).collect();
        let known = reach(&file, |_, link| link["secret"] != true);
        for door in dungeon.geometry().unwrap().floors.remove(0).contents.doors {
            let node = ends(&file["links"][door.link])[door.id % 2];
            let arms = list(&file["links"]).iter().filter(|link| ends(link).contains(&node));
            let is_alone = arms.filter(|link| link["secret"] == true).count() == 1;
            if !door.secret || !known.contains(&node) || (door.room.is_none() && !is_alone) {
                continue;
            }
            at_junctions += usize::from(door.room.is_none());
            for at in door.ends {
                let gap = rings.iter().map(|ring| ring.depth(at).abs()).fold(f64::MAX, f64::min);
                // A straight door only touches a round wall.
                let slack = if file["nodes"][node]["shape"] == "disc" { 4.0 } else { 0.5 };
                assert!(gap < slack, "seed {}: door {} is {gap} off", file["seed"], door.id);
            }
        }
    }
    assert!(at_junctions >= 44, "{at_junctions}");
}

fn flood(floor: &TileFloor, shut: &[Tile]) -> BTreeSet<(usize, usize)> {
    let (mut seen, mut open) = (BTreeSet::from([floor.start().into()]), vec![floor.start()]);
    while let Some(from) = open.pop() {
        for (x, y) in (0..9).map(|step| (from.x + step % 3 - 1, from.y + step / 3 - 1)) {
            let to = Tile::new(x, y);
            if floor.grid().is_floor(x, y) && !shut.contains(&to) && seen.insert((x, y)) {
                open.push(to);
            }
        }
    }
    seen
}

#[test]
fn shut_secret_doors_keep_a_flood_out_of_their_corridors_and_of_nothing_else() {
    let files = (0..12).map(riddled).chain(junctions());
    for (file, size) in files.flat_map(|file| [(file.clone(), 16.0), (file, 11.3)]) {
        let dungeon = opened(&file);
        let floor = TileFloor::new(&dungeon, 0, Some(size)).unwrap();
        let secret: Vec<_> = floor.doors().iter().filter(|door| door.secret).collect();
        assert_eq!(secret.len(), 2 * dungeon.links().filter(|(_, link)| link.secret).count());
        let assert_stopped = |shut: &[Tile], expected: BTreeSet<usize>| {
            let rooms = flood(&floor, shut).into_iter().filter_map(|at| floor.room_at(at.into()));
            let expected = expected.into_iter().filter(|&id| file["nodes"][id]["kind"] == "room");
            let rooms: BTreeSet<_> = rooms.map(|room| room.index()).collect();
            assert_eq!(rooms, expected.collect(), "seed {}", file["seed"]);
        };
        let all: Vec<_> = secret.iter().flat_map(|door| door.tiles.clone()).collect();
        assert_stopped(&all, reach(&file, |_, link| link["secret"] != true));
        for door in secret.iter().filter(|door| door.room.is_none()) {
            assert_stopped(&door.tiles, reach(&file, |id, _| id != door.link.index()));
        }
    }
}

#[test]
fn a_door_has_one_id_in_every_export() {
    for seed in 0..6 {
        let mut file = riddled(seed);
        for link in file["links"].as_array_mut().unwrap().iter_mut().step_by(3) {
            link["small_key"] = json!(true);
        }
        let dungeon = opened(&file);
        let floor = TileFloor::new(&dungeon, 0, None).unwrap();
        for door in floor.doors() {
            let known =
                dungeon.door(door.id).map(|(room, door)| (room.id(), door.link, door.width));
            assert_eq!(known, door.room.map(|room| (room, door.link, 16.0 * door.width)));
        }
        let facts = |doors: &Value| {
            let fact = |door: &Value| {
                (
                    door["id"].as_u64().unwrap(),
                    json!([door["link"], door["room"], door["secret"] == true]).to_string(),
                )
            };
            let facts: std::collections::BTreeMap<_, _> = list(doors).iter().map(fact).collect();
            assert_eq!(facts.len(), floor.doors().len());
            facts
        };
        let tiles: Value = serde_json::from_str(&dungeon.to_tile_grid(None).unwrap()).unwrap();
        let shape = json!(dungeon.geometry().unwrap());
        assert_eq!(facts(&tiles["doors"]), facts(&shape["floors"][0]["doors"]));
    }
}

#[test]
fn every_export_for_makers_marks_a_secret_door() {
    let (dungeon, tile_set) = (opened(&bend_with_a_wing()), TileSet::default());
    let glb = String::from_utf8_lossy(&dungeon.geometry().unwrap().to_glb().unwrap()).into_owned();
    let ink = dungeon.picture(Theme::Ink).to_svg();
    for (text, mark, count) in [
        (&dungeon.to_tile_grid(None).unwrap(), r#""secret":true"#, 2),
        (&dungeon.to_tmx(None, &tile_set).unwrap(), r#""secret" type="bool" value="true""#, 2),
        (&dungeon.to_tmx(None, &tile_set).unwrap(), r#""dg_width" type="float" value="2"#, 8),
        (&dungeon.to_tscn(None, &tile_set).unwrap(), "metadata/secret = true", 2),
        (&glb, r#""secret":true"#, 2),
        (&dungeon.to_dot().unwrap(), r#"secret="true""#, 1),
        (&dungeon.to_dot().unwrap(), r#"hidden="true""#, 2),
        (&dungeon.to_text().unwrap(), "S", 4),
        (&dungeon.to_terminal(80, false).unwrap(), "S", 3),
        (&dungeon.picture(Theme::Plan).to_svg(), r#"aria-label="S""#, 3),
        (&ink, r#"aria-label="S""#, 3),
        (&ink, "Secret door", 1),
        (&ink, "Hidden from players", 1),
    ] {
        assert_eq!(text.matches(mark).count(), count, "{mark}");
    }
}

/// Two floors of two rooms, each room under its like, with stairs on the left and a lift on the right.
fn two_floors(secret: &[usize]) -> Dungeon {
    let mut nodes = json!([0, 1, 2, 3].map(|id| square(96 + id % 2 * 320, 96, "empty")));
    (nodes[2]["floor"], nodes[3]["floor"]) = (json!(1), json!(1));
    let across = json!([[160, 96], [352, 96]]);
    let links = json!([
        corridor(0, 1, across.clone()),
        corridor(2, 3, across),
        {"kind": "stairs", "from": 0, "to": 2, "path": [[96, 96]]},
        {"kind": "lift", "from": 1, "to": 3, "path": [[416, 96]]},
    ]);
    let mut file = map(nodes, links);
    file["spec"] = json!({"campaign": {"floors": [{}, {}]}});
    let lower = json!({"bounds": [0, 0, 800, 480], "start": 2, "exit": 3});
    file["floors"].as_array_mut().unwrap().push(lower);
    secret.iter().for_each(|&link| file["links"][link]["secret"] = json!(true));
    opened(&file)
}

#[test]
fn secrets_may_part_a_floor_for_players_or_hide_all_of_it() {
    let parted = two_floors(&[1]);
    let geometry = parted.for_players().geometry().unwrap();
    assert_eq!(geometry.floors[1].pockets.len(), 1);
    assert!(geometry.floors[1].outline.contains(&DVec2::new(32.0, 32.0)));
    assert_eq!(parted.for_players().to_text().unwrap().matches('L').count(), 2);

    let hidden = two_floors(&[2, 3]);
    let (players, lower) = (hidden.for_players(), OneFloor::new(&hidden, 1).unwrap());
    let svg = players.picture(Theme::Player).to_svg();
    assert!(["Floor", "Lift", "Stairs"].iter().all(|word| !svg.contains(word)));
    assert!(!players.to_text().unwrap().contains(['L', '>']));
    assert_eq!(players.geometry().unwrap().floors.len(), 1);
    let lower = lower.for_players();
    assert_eq!(lower.to_text(), Err(ExportError::AllWall));
    assert!(lower.picture(Theme::Player).to_png().is_ok() && lower.to_vtt(Theme::Player).is_ok());
    assert!(lower.to_tile_grid(None).unwrap().contains("\"rooms\": []"));
}
