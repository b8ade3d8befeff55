//! Zones, columns, caves and fixed sizes in every format.
#![cfg(all(
    feature = "gltf",
    feature = "godot",
    feature = "graphviz",
    feature = "tiled",
    feature = "vtt"
))]

use dg_export::{Export, OneFloor, Theme, TileSet};
use dg_gen::{Dungeon, PropKind};
use serde_json::{Value, json};

fn grown(mut spec: Value, seed: u64) -> Dungeon {
    spec["layout"] = json!("grown");
    dg_gen::generate(&serde_json::from_value(spec).unwrap(), seed).unwrap()
}

fn only(shape: &str) -> Value {
    let mut shapes = json!({"rect": 0, "disc": 0, "octagon": 0, "ell": 0, "cross": 0, "cave": 0});
    shapes[shape] = json!(1);
    shapes
}

pub(super) fn parsed(text: String) -> Value {
    serde_json::from_str(&text).unwrap()
}

fn count(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

/// All but the pictures and the tabletop.
pub(super) fn data(map: &dyn Export) -> [String; 6] {
    let tile_set = TileSet::generated("a.png");
    [
        map.to_tile_grid(None).unwrap(),
        map.to_tmx(None, &tile_set).unwrap(),
        map.to_tscn(None, &tile_set).unwrap(),
        map.geometry().unwrap().to_json(),
        String::from_utf8_lossy(&map.geometry().unwrap().to_glb().unwrap()).into_owned(),
        map.to_dot().unwrap(),
    ]
}

#[test]
fn makers_get_the_names_of_zones_and_players_none() {
    let zones = json!([{"name": "sanctum"}, {"name": "warrens", "shapes": only("cave")}]);
    let dungeon = grown(json!({"rooms": {"count": 8}, "growth": {"zones": zones}}), 1);
    let pictures = [Theme::Ink, Theme::Plan].map(|theme| dungeon.picture(theme).to_svg());
    for text in data(&dungeon).into_iter().chain(pictures) {
        assert!(text.contains("sanctum") && text.contains("warrens"));
    }
    let pictures =
        [dungeon.picture(Theme::Player).to_svg(), dungeon.to_vtt(Theme::Player).unwrap()];
    for text in data(&*dungeon.for_players()).into_iter().chain(pictures) {
        assert!(!text.contains("sanctum") && !text.contains("warrens"));
    }
}

#[test]
fn columns_stand_in_every_format_and_block_where_it_can_say_so() {
    let growth = json!({"columns": 1, "min_size": 9, "shapes": only("rect")});
    let dungeon = grown(json!({"rooms": {"count": 4}, "growth": growth}), 1);
    let props = dungeon.rooms().flat_map(|room| room.props());
    let columns: Vec<_> = props.filter(|prop| prop.kind == PropKind::Column).collect();
    assert!(!columns.is_empty());
    assert_eq!(dungeon.to_text().unwrap().matches('O').count(), columns.len());
    assert!(data(&dungeon)[..5].iter().all(|text| text.contains("column")));
    assert!(dungeon.picture(Theme::Player).to_svg().contains("Column"));
    let table = parsed(dungeon.to_vtt(Theme::Player).unwrap());
    assert_eq!(count(&table["objects_line_of_sight"]), columns.len());

    let tiles = parsed(dungeon.to_tile_grid(None).unwrap());
    let tiled = parsed(dungeon.to_tmj(None, &TileSet::generated("a.png")).unwrap());
    let walls =
        tiled["layers"].as_array().unwrap().iter().find(|it| it["name"] == "walls").unwrap();
    let rows =
        tiles["rows"].as_array().unwrap().iter().flat_map(|row| row.as_str().unwrap().chars());
    let cells = rows.zip(walls["data"].as_array().unwrap());
    assert_eq!(cells.filter(|&(tile, wall)| tile == '.' && wall != 0).count(), columns.len());
}

/// A chain of three caves, the last of them in a zone of its own. `last` is the link to that.
fn chain(mut last: Value, seed: u64) -> Dungeon {
    (last["from"], last["to"]) = (json!("b"), json!("c"));
    let rooms = json!([
        {"name": "a", "role": "start", "zone": "upper"},
        {"name": "b", "role": "exit", "zone": "upper"},
        {"name": "c", "zone": "lower"},
    ]);
    let graph = json!({"rooms": rooms, "links": [{"from": "a", "to": "b"}, last]});
    grown(json!({"graph": graph, "growth": {"shapes": only("cave")}}), seed)
}

#[test]
fn caves_have_no_door_between_them_unless_it_is_more_than_a_gap() {
    for (last, doors) in [(json!({}), 0), (json!({"kind": "corridor", "secret": true}), 2)] {
        let table = parsed(chain(last, 1).to_vtt(Theme::Ink).unwrap());
        assert_eq!(count(&table["portals"]), doors);
    }
}

#[test]
fn a_hidden_room_leaves_players_no_margin_and_no_colour() {
    for seed in 0..6 {
        let dungeon = chain(json!({"secret": true}), seed);
        let text = dungeon.for_players().to_text().unwrap();
        let rows: Vec<_> = text.lines().collect();
        let last = rows[0].len() - 2;
        assert!(
            [1, rows.len() - 2].iter().all(|&y| rows[y].contains(|tile| tile != '#')),
            "{text}"
        );
        assert!([1, last].iter().all(|&x| rows.iter().any(|row| &row[x..=x] != "#")), "{text}");

        let mut file = json!(dungeon);
        let hidden = file["nodes"].as_array_mut().unwrap().iter_mut().find(|it| it["name"] == "c");
        hidden.unwrap()["zone"] = json!("upper");
        file["floors"][0]["bounds"][2] = json!(9600);
        let other: Dungeon = serde_json::from_value(file).unwrap();
        let seen = |map: &Dungeon| {
            let players = map.for_players();
            let pictures = [players.picture(Theme::Player), players.thumbnail()];
            (pictures, players.to_tile_grid(None).unwrap())
        };
        assert!(seen(&dungeon) == seen(&other));
    }
}

#[test]
fn each_floor_of_a_campaign_has_the_size_that_its_spec_gives() {
    let sizes = [[60, 50], [70, 44]];
    let floors = sizes.map(|[width, height]| {
        json!({"layout": "grown", "rooms": {"count": 6}, "growth": {"width": width, "height": height}})
    });
    let spec = serde_json::from_value(json!({"floors": floors})).unwrap();
    let campaign = dg_gen::generate_campaign(&spec, 1).unwrap();
    for (index, [width, height]) in sizes.into_iter().enumerate() {
        let floor = OneFloor::new(&campaign, index).unwrap();
        for tiles in [floor.to_tile_grid(None), floor.for_players().to_tile_grid(None)] {
            let tiles = parsed(tiles.unwrap());
            let frame = json!([tiles["width"], tiles["height"], tiles["origin"]]);
            assert_eq!(frame, json!([width, height, [0.0, 0.0]]));
        }
    }
}
