//! Doorways, tunnels and names in every format, on the grown floor that dg-gen's tests describe.
#![cfg(all(feature = "gltf", feature = "godot", feature = "tiled", feature = "vtt"))]

use dg_export::{Export, Theme, Tile, TileFloor, TileSet, walkthrough};
use dg_gen::Dungeon;
use serde_json::{Value, json};

fn file() -> Value {
    serde_json::from_str(include_str!("../../../dg-gen/tests/stored/grown.json")).unwrap()
}

fn opened(file: Value) -> Dungeon {
    serde_json::from_value(file).unwrap()
}

fn parsed(text: String) -> Value {
    serde_json::from_str(&text).unwrap()
}

fn with(list: &Value, field: &str, wanted: Value) -> Vec<Value> {
    list.as_array().unwrap().iter().filter(|it| it[field] == wanted).cloned().collect()
}

/// The bytes of every format but Graphviz.
fn everything(map: &dyn Export, theme: Theme) -> Vec<Vec<u8>> {
    let tile_set = TileSet::generated("a.png");
    let texts = [
        map.picture(theme).to_svg(),
        map.thumbnail().to_svg(),
        map.to_text().unwrap(),
        map.to_terminal(80, false).unwrap(),
        map.to_tile_grid(None).unwrap(),
        map.to_tmx(None, &tile_set).unwrap(),
        map.to_tscn(None, &tile_set).unwrap(),
        map.geometry().unwrap().to_json(),
    ];
    texts
        .map(String::into_bytes)
        .into_iter()
        .chain([map.geometry().unwrap().to_glb().unwrap()])
        .collect()
}

#[test]
fn text_has_a_character_for_each_square() {
    let rows = "\
###########################
###########################
#######...#########.....###
#######...####...##.$...###
#..~+.......#.....#...#####
#.<.#.......V..R..S...#####
#...+.......#.....#...#####
##+####...####...##########
##.####...#############...#
##!#####+############.+.>.#
##...###.#######...##.#...#
#../..+...+...#.....#.#####
#.....#####...=..B..+.#####
##v.T.#####...#.....#######
##..############...########
###########################
########.....##############
########.T.k.##############
########.....##############
###########################
";
    assert_eq!(opened(file()).to_text().unwrap(), rows);
}

#[test]
fn a_doorway_is_one_door_with_all_that_its_link_has() {
    let mut file = file();
    file["links"][3]["secret"] = json!(true);
    file["links"][3]["one_way"] = json!(true);
    let dungeon = opened(file);
    for (size, tiles) in [(None, [1, 1]), (Some(16.0), [2, 4]), (Some(8.0), [4, 16])] {
        let floor = TileFloor::new(&dungeon, 0, size).unwrap();
        let ids: Vec<_> = floor.doors().iter().map(|door| door.id).collect();
        assert_eq!(ids, dungeon.all_doors().map(|(_, door)| door.id).collect::<Vec<_>>());
        let door = |link| floor.doors().iter().find(|door| door.link.index() == link).unwrap();
        assert_eq!([0, 3].map(|link| door(link).tiles.len()), tiles);
        assert!(door(3).locked && door(3).secret && door(3).one_way == Some(door(3).facing));
    }
    assert!(dungeon.to_text().unwrap().lines().nth(12).unwrap().contains("S=~"));

    let doors = &parsed(dungeon.geometry().unwrap().to_json())["floors"][0]["doors"];
    let expected = json!({
        "id": 6, "link": 3, "room": 5, "ends": [[464.0, 416.0], [464.0, 384.0]], "width": 32.0,
        "doorway": {"to_room": 6, "depth": 32.0}, "one_way": [1.0, 0.0], "secret": true,
        "lock": {"requires": [0], "small_key": false},
    });
    assert_eq!(with(doors, "link", json!(3)), [expected]);
}

#[test]
fn a_tunnel_has_two_ends_and_leads_to_a_piece_of_its_own() {
    let dungeon = opened(file());
    let tiles = TileFloor::new(&dungeon, 0, None).unwrap();
    let ends: Vec<_> = tiles.shafts().iter().map(|&(link, tile)| (link.index(), tile)).collect();
    assert_eq!(ends, [(8, Tile::new(4, 13)), (8, Tile::new(9, 17))]);
    assert!(tiles.grid().shortest_path(ends[0].1, ends[1].1).is_none());

    let floor = &dungeon.geometry().unwrap().floors[0];
    assert_eq!((floor.holes.len(), floor.pockets.len()), (2, 1));
    let rooms: Vec<_> = floor.contents.shafts.iter().map(|end| (end.room, end.to_room)).collect();
    assert_eq!(rooms, [(4, Some(9)), (9, Some(4))]);

    let scene = dungeon.to_tscn(None, &TileSet::generated("a.png")).unwrap();
    assert_eq!(["\"Shaft8\"", "\"Shaft19\""].map(|name| scene.matches(name).count()), [1, 1]);
    let glb = dungeon.geometry().unwrap().to_glb().unwrap();
    let glb = String::from_utf8_lossy(&glb);
    assert!(glb.contains("\"tunnel_0_8_4\"") && glb.contains("\"tunnel_0_8_9\""));
    for theme in [Theme::Ink, Theme::Player] {
        assert!(dungeon.picture(theme).to_svg().contains("Tunnel to the same letter"));
    }
}

#[test]
fn a_tabletop_has_the_floors_squares_and_no_niche_at_a_secret_doorway() {
    let table = parsed(opened(file()).to_vtt(Theme::Player).unwrap());
    assert_eq!(
        (&table["dg"]["square"], &table["dg"]["origin"]),
        (&json!(32.0), &json!([0.0, 0.0]))
    );
    let doors = table["dg"]["contents"]["doors"].as_array().unwrap();
    let portals = table["portals"].as_array().unwrap().iter().zip(doors);
    let across = |link: usize| {
        let ours = portals.clone().filter(|(_, door)| door["link"] == link);
        ours.map(|(portal, _)| portal["position"]["x"].as_f64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!([across(0), across(7)], [vec![4.5], vec![18.0, 19.0]]);
}

#[test]
fn makers_get_names_and_notes_as_text() {
    let name = "<b>\"hall\"\n";
    let text = file().to_string().replace("\"great hall\"", &json!(name).to_string());
    let dungeon = opened(parsed(text));
    let rooms = &parsed(dungeon.to_tile_grid(None).unwrap())["rooms"];
    assert_eq!(with(rooms, "name", json!(name))[0]["note"], "Smells of smoke.");
    assert_eq!(dungeon.geometry().unwrap().floors[0].contents.rooms[1].name.as_deref(), Some(name));
    let tile_set = TileSet::generated("a.png");
    let svgs = [Theme::Ink, Theme::Plan].map(|theme| dungeon.picture(theme).to_svg());
    for xml in svgs.into_iter().chain([dungeon.to_tmx(None, &tile_set).unwrap()]) {
        assert!(xml.contains("&lt;b&gt;") && !xml.contains("<b>"));
    }
}

#[test]
fn players_get_no_name_and_plain_wall_at_a_secret_doorway() {
    let mut bare = file();
    bare["links"].as_array_mut().unwrap().remove(7);
    bare["nodes"].as_array_mut().unwrap().remove(8);
    (bare["links"][7]["to"], bare["items"][0]["node"]) = (json!(8), json!(8));
    let (whole, bare) = (opened(file()), opened(bare));
    let [seen, built] = [&whole, &bare].map(|map| everything(&*map.for_players(), Theme::Player));
    // The rest carry ids, which are those of the stored map.
    assert!(seen[..4] == built[..4]);
    for bytes in seen.into_iter().chain([whole.to_vtt(Theme::Player).unwrap().into_bytes()]) {
        let text = String::from_utf8_lossy(&bytes);
        assert!(
            ["great hall", "chapel", "hoard", "Smells"].iter().all(|word| !text.contains(word))
        );
    }
}

#[test]
fn a_walkthrough_tells_rooms_by_name() {
    let dungeon = opened(file());
    let words = "\
1. Start in \"gate\" (room 1, node 0).
2. Go through \"great hall\" to \"cellar\" (room 4, node 4): pick up small key and pull winch to draw back the bolt on the way to \"gate\" (room 1, node 0).
3. Take the tunnel to \"crypt\" (room 8, node 9): pick up big key [A].
4. Take the tunnel to \"cellar\" (room 4, node 4).
5. Go to room 5 (node 5).
6. With big key [A], open the lock and enter \"lair\" (room 6, node 6, the boss).
7. Go to \"out\" (room 9, node 7, the exit).
Won after 7 hops.
";
    assert_eq!(walkthrough::of_dungeon(&dungeon, &dungeon.walkthrough().unwrap()), words);
}

#[test]
fn generated_floors_keep_their_topology_at_a_tile_a_square() {
    let names = ["a", "b", "c", "d", "e", "f"];
    let mut rooms = names.map(|name| json!({"name": name}));
    (rooms[0]["role"], rooms[5]["role"]) = (json!("start"), json!("exit"));
    let pairs = names[..3].iter().flat_map(|from| names[3..].iter().map(move |to| (from, to)));
    let mut links: Vec<_> = pairs.map(|(from, to)| json!({"from": from, "to": to})).collect();
    links[0]["kind"] = json!("tunnel");
    links[4]["secret"] = json!(true);
    let shapes = json!({"rect": 1, "disc": 2, "octagon": 2, "cave": 2});
    for (square, passage, wall) in [(32.0, 1, 1), (10.0, 3, 1), (1.1, 2, 3)] {
        let spec = json!({
            "layout": "grown", "rooms": {"count": 14}, "graph": {"rooms": rooms, "links": links},
            "growth": {"square": square, "passage": passage, "wall": wall, "shapes": shapes},
        });
        let spec = serde_json::from_value(spec).unwrap();
        for seed in 0..12 {
            let dungeon = dg_gen::generate(&spec, seed).unwrap();
            let floor = TileFloor::new(&dungeon, 0, None).unwrap();
            assert_eq!(floor.tile_size(), square);
            assert_eq!(dungeon.to_text().unwrap().lines().count(), floor.grid().height());
            assert_eq!(floor.doors().len(), dungeon.all_doors().count());
            assert!(floor.doors().iter().all(|door| door.tiles.len() >= passage));
            assert_eq!(dungeon.geometry().unwrap().floors[0].holes.len(), 3);
            assert!(dungeon.for_players().geometry().is_ok());
        }
    }
}
