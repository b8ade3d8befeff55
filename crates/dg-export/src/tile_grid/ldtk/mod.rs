//! A project for LDtk 1.5.3, with a level for each floor.

mod definitions;
mod document;
mod fields;
mod level;

use definitions::{BACKGROUND, Definitions};
use document::{Iids, With};
use serde_json::json;

use super::TileGrid;

const VERSION: &str = "1.5.3";
/// Of a tile's side, in the editor.
const MOST_PIXELS: f64 = 1024.0;

/// There is at least one floor, and all have one palette.
pub(crate) fn project(floors: &[TileGrid]) -> String {
    let palette = &floors[0].palette;
    let pixels = palette.tile_size.round().clamp(1.0, MOST_PIXELS) as u32;
    let (definitions, mut iids) = (Definitions::new(pixels), Iids::of(floors));
    let first_uid = definitions.next_uid;
    let settings = json!({
        "__header__": {"fileType": "LDtk Project JSON", "app": "dg", "schema": "https://ldtk.io/files/JSON_SCHEMA.json"},
        "jsonVersion": VERSION,
        "appBuildId": 0,
        "iid": iids.issue(),
        "dummyWorldIid": iids.issue(),
        "nextUid": first_uid + floors.len(),
        "identifierStyle": "Free",
        "worldLayout": "LinearHorizontal",
        "worldGridWidth": 16 * pixels,
        "worldGridHeight": 16 * pixels,
        "defaultLevelWidth": 16 * pixels,
        "defaultLevelHeight": 16 * pixels,
        "defaultGridSize": pixels,
        "defaultEntityWidth": pixels,
        "defaultEntityHeight": pixels,
        "defaultPivotX": 0,
        "defaultPivotY": 0,
        "bgColor": "#40465b",
        "defaultLevelBgColor": BACKGROUND,
        "levelNamePattern": "Floor_%idx",
        "minifyJson": false,
        "externalLevels": false,
        "exportTiled": false,
        "simplifiedExport": false,
        "exportLevelBg": true,
        "imageExportMode": "None",
        "backupOnSave": false,
        "backupLimit": 10,
        "customCommands": [],
        "flags": [],
        "toc": [],
        "worlds": [],
        "defs": definitions.to_json(palette),
    });
    let levels = floors.iter().zip(first_uid..);
    let levels = levels.map(|(floor, uid)| level::of(floor, uid, &definitions, &mut iids));
    let project = With::new(settings, "levels", levels.collect::<Vec<_>>());
    serde_json::to_string(&project).expect("it is plain data") + "\n"
}
