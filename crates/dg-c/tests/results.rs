//! What C reads is what the exports say. `calls.c` has the mistakes, the threads and the memory.

use std::ffi::{CStr, CString};
use std::ops::Deref;

use dg_c::*;
use dg_kit::{ExportOptions, Format, Preset};
use serde_json::{Value, json};

/// A result that is freed when it is dropped.
struct Held<T>(*mut T);

impl<T> Deref for Held<T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: it is NULL or a result, which lives until `drop`.
        unsafe { self.0.as_ref() }.expect("the call succeeds")
    }
}

impl<T> Drop for Held<T> {
    fn drop(&mut self) {
        // SAFETY: it came from dg, and nothing else frees it.
        unsafe { dg_free(self.0.cast()) }
    }
}

fn list<T: Copy>(first: *const T, count: usize) -> Vec<T> {
    // SAFETY: the tests pass a held result's list with its count.
    (0..count).map(|position| unsafe { *first.add(position) }).collect()
}

fn generate(preset: &str) -> Held<DgMap> {
    let spec = Held(dg_spec_preset(CString::new(preset).unwrap().as_c_str().into(), None));
    Held(dg_generate(Some(&spec), c"7".into(), None, None))
}

fn export(map: &DgMap, format: &CStr) -> Vec<u8> {
    let file = Held(dg_map_export(Some(map), format.into(), DgText::default(), None));
    list(file.data.cast(), file.size)
}

#[test]
fn every_preset_gives_the_map_of_rust() {
    for preset in Preset::ALL {
        let map = preset.spec().generate(7).unwrap();
        let expected = map.export(Format::Json, &ExportOptions::default()).unwrap();
        assert!(export(&generate(preset.name()), c"json") == expected, "{}", preset.name());
    }
}

#[test]
fn a_grid_is_that_of_the_tiles_format() {
    let pattern = cr#"wfc(sample: (rows: ["aabb", "abba", "bbaa", "baab"]), width: 8, height: 8)"#;
    let pattern = Held(dg_spec_read(pattern.into(), c"ron".into(), DgText::default(), None));
    let pattern = ("pattern", Held(dg_generate(Some(&pattern), c"7".into(), None, None)));
    let presets = [
        "keep",
        "handmade",
        "caverns",
        "bsp",
        "hybrid",
        "maze",
        "wfc",
        "wfc-dungeon",
        "wfc-sample",
    ];
    for (preset, map) in presets.map(|it| (it, generate(it))).into_iter().chain([pattern]) {
        let file: Value = serde_json::from_slice(&export(&map, c"tiles")).unwrap();
        let grid = Held(dg_map_grid(Some(&map), 0, 0.0, None));
        let (width, area) = (grid.width as usize, (grid.width * grid.height) as usize);

        let signs = list(grid.is_floor, area).into_iter().map(|it| if it { '.' } else { '#' });
        let signs: Vec<_> = signs.collect();
        assert_eq!(file["rows"], signs.chunks(width).map(String::from_iter).collect::<Value>());
        assert_eq!(
            file["wall_masks"],
            list(grid.wall_masks, area).chunks(width).collect::<Value>()
        );
        let no_rooms = json!(vec![vec![DG_NONE; width]; area / width]);
        let room_ids: Value = list(grid.room_ids, area).chunks(width).collect();
        assert_eq!(file.get("room_ids").unwrap_or(&no_rooms), &room_ids, "{preset}");
        let end = |is_there: bool, tile: DgTile| json!(is_there.then_some([tile.x, tile.y]));
        assert_eq!(file["start"], end(grid.has_start, grid.start), "{preset}");
        assert_eq!(file["exit"], end(grid.has_exit, grid.exit), "{preset}");
        assert_eq!(file["origin"], json!([grid.origin.x, grid.origin.y]));
        assert_eq!(file["tile_size"], grid.tile_size);
        assert_eq!(file["doors"].as_array().unwrap().len(), grid.door_count);
    }
}

#[test]
fn a_template_turned_about_the_middle_of_its_pose_lies_on_its_room() {
    let map = generate("handmade");
    let stored: Value = serde_json::from_slice(&export(&map, c"json")).unwrap();
    let templates = stored["spec"]["dungeon"]["templates"].as_array().unwrap();
    let dungeon = Held(dg_map_dungeon(Some(&map), None));
    let grid = Held(dg_map_grid(Some(&map), 0, 0.0, None));
    let room_ids = list(grid.room_ids, (grid.width * grid.height) as usize);
    let rooms = list(dungeon.rooms, dungeon.room_count);
    assert!(rooms.iter().any(|room| room.pose.mirror && room.pose.turns % 2 == 1));
    for DgRoom { id, pose, .. } in rooms {
        let name = &stored["nodes"][id as usize]["template"];
        let rows = templates.iter().find(|it| it["name"] == *name).unwrap()["rows"].clone();
        let rows: Vec<String> = serde_json::from_value(rows).unwrap();
        let (width, height) = (rows.iter().map(String::len).max().unwrap(), rows.len());
        for (row, signs) in rows.iter().enumerate() {
            for (column, _) in signs.match_indices('.') {
                let mut x = column as f64 + 0.5 - width as f64 / 2.0;
                let mut y = row as f64 + 0.5 - height as f64 / 2.0;
                x = if pose.mirror { -x } else { x };
                for _ in 0..pose.turns {
                    (x, y) = (-y, x);
                }
                let x = x + (pose.middle.x - grid.origin.x) / grid.tile_size;
                let y = y + (pose.middle.y - grid.origin.y) / grid.tile_size;
                assert_eq!((x.fract(), y.fract()), (0.5, 0.5));
                assert_eq!(room_ids[y as usize * grid.width as usize + x as usize], id, "{name}");
            }
        }
    }
}
