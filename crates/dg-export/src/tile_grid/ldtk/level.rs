//! One floor, as a level.

use dg_geom::{Bounds, DVec2};
use serde::Serialize;
use serde_json::{Value, json};

use super::definitions::{BACKGROUND, Definitions, LAYERS};
use super::document::{Iids, With};
use super::fields;
use crate::tile_grid::{Object, Shape, TileGrid, corner, in_pixels};

pub(super) fn of(
    floor: &TileGrid,
    uid: usize,
    definitions: &Definitions,
    iids: &mut Iids,
) -> impl Serialize + use<> {
    let (width, height) = (floor.grid.width(), floor.grid.height());
    let pixels = definitions.pixels as usize;
    let number = floor.properties.iter().find(|(name, _)| *name == "floor");
    let mut properties = floor.all_properties();
    let names = floor.palette.kinds.iter().map(|kind| kind.name.as_str());
    properties.push(("tile_names", names.collect()));
    let level = json!({
        "identifier": format!("Floor_{}", number.and_then(|it| it.1.as_u64()).unwrap_or(0)),
        "useAutoIdentifier": false,
        "iid": iids.issue(),
        "uid": uid,
        // The editor lines the levels up itself.
        "worldX": -1,
        "worldY": -1,
        "worldDepth": 0,
        "pxWid": width * pixels,
        "pxHei": height * pixels,
        "__bgColor": BACKGROUND,
        "__smartColor": "#adadb5",
        "__neighbours": [],
        "bgPivotX": 0.5,
        "bgPivotY": 0.5,
        "fieldInstances": fields::instances(&definitions.level_fields, &properties),
    });
    let entities: Vec<_> = floor.objects.iter().map(|it| entity(it, definitions, iids)).collect();
    let cells: Vec<_> = floor.cells.iter().map(|&cell| u32::from(cell) + 1).collect();
    let contents = [(entities, Vec::new()), (Vec::new(), cells)];
    let layers = LAYERS.iter().zip(contents).map(|(layer, (entities, cells))| {
        let mut instance = json!({
            "__identifier": layer.identifier,
            "__type": layer.kind,
            "__cWid": width,
            "__cHei": height,
            "__gridSize": pixels,
            "__opacity": 1,
            "__pxTotalOffsetX": 0,
            "__pxTotalOffsetY": 0,
            "iid": iids.issue(),
            "levelId": uid,
            "layerDefUid": layer.uid,
            "pxOffsetX": 0,
            "pxOffsetY": 0,
            "visible": true,
            "seed": 0,
            "optionalRules": [],
            "autoLayerTiles": [],
            "gridTiles": [],
        });
        instance["entityInstances"] = entities.into();
        With::new(instance, "intGridCsv", cells)
    });
    With::new(level, "layerInstances", layers.collect::<Vec<_>>())
}

fn entity(object: &Object, definitions: &Definitions, iids: &mut Iids) -> Value {
    let (entity, pixels) = (definitions.entity(object.class), definitions.pixels);
    let area = |Bounds { min, max }| (min, max - min);
    let (at, size) = match object.shape {
        Shape::Tile(tile) => (corner(tile) + 0.5, DVec2::ONE),
        Shape::Point(at) => (at, DVec2::ONE),
        Shape::Rect { min, max } => (min, max - min),
        Shape::Disc { center, radius } => area(Bounds::around(center, DVec2::splat(radius))),
        Shape::Polygon(ref corners) => area(Bounds::of(corners.iter().copied())),
    };
    let whole = |point: DVec2| point.floor().to_array().map(|it| it as i64);
    let at = in_pixels(at, pixels).floor();
    let [width, height] = whole(in_pixels(size, pixels).ceil());
    let mut properties = object.all_properties();
    properties.extend(object.pose_properties(|at| in_pixels(at, pixels)));
    json!({
        "__identifier": entity.identifier,
        "__grid": whole(at / f64::from(pixels)),
        "__pivot": [entity.pivot(), entity.pivot()],
        "__smartColor": entity.color,
        "__tags": [],
        "__tile": null,
        "iid": iids.issue(),
        "defUid": entity.uid,
        "px": whole(at),
        "width": width,
        "height": height,
        "fieldInstances": fields::instances(&entity.fields, &properties),
    })
}
