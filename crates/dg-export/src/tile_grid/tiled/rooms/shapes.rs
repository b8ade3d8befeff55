//! Where rooms have shapes for their walls or their floor, completes those with rectangles.

use serde_json::{Value, json};

use super::object::{Purpose, TiledObject};
use super::room::TiledLayer;
use crate::tile_grid::{Terrain, TileGrid};

/// The shapes for one purpose on a whole floor.
pub(super) struct Shapes {
    pub(super) purpose: Purpose,
    /// The layer that the rectangles go to.
    pub(super) slot: usize,
    /// What each rectangle has, so that a game takes it for one of the rooms' own.
    fields: Value,
    /// For each tile of the floor, whether a shape of a room is on it.
    pub(super) is_covered: Vec<bool>,
}

impl Shapes {
    /// Like those on a room's layer: with the class of its first, and the properties that all share.
    pub(super) fn like(
        layer: &TiledLayer,
        slot: usize,
        purpose: Purpose,
        floor: &TileGrid,
    ) -> Shapes {
        let shapes = layer.objects().iter().filter(|object| object.purpose == purpose);
        let first = shapes.clone().next();
        let class = first.map_or("", TiledObject::class);
        let mut fields = json!({"name": "", "type": class, "rotation": 0, "visible": true});
        let is_shared =
            |it: &&Value| shapes.clone().all(|shape| shape.typed_properties().contains(it));
        let properties = first.into_iter().flat_map(TiledObject::typed_properties);
        // What refers to an object or a file means nothing away from its room.
        let properties = properties.filter(|it| it["type"] != "object" && it["type"] != "file");
        let shared: Vec<Value> = properties.filter(is_shared).cloned().collect();
        if !shared.is_empty() && !floor.stamps.are_for_players {
            fields["properties"] = shared.into();
        }
        Shapes { purpose, slot, fields, is_covered: vec![false; floor.cells.len()] }
    }

    /// Over all walls, or all floor, that no shape covers. Each is as wide, and then as high, as can be.
    pub(super) fn rectangles(
        &self,
        floor: &TileGrid,
        pixels: u32,
        next_id: &mut u64,
    ) -> Vec<Value> {
        let is_wanted = |terrain: u16| match self.purpose {
            Purpose::Wall => terrain == Terrain::Wall as u16,
            _ => terrain != Terrain::Wall as u16 && terrain != Terrain::Rock as u16,
        };
        let cells = floor.cells.iter().zip(&self.is_covered);
        let mut is_left: Vec<bool> =
            cells.map(|(&terrain, is_covered)| is_wanted(terrain) && !is_covered).collect();
        let (columns, rows) = (floor.grid.width(), floor.grid.height());
        let mut rectangles = Vec::new();
        for cell in 0..is_left.len() {
            let (x, y) = (cell % columns, cell / columns);
            let width = is_left[cell..cell + columns - x].iter().take_while(|&&it| it).count();
            if width == 0 {
                continue;
            }
            let run = |row: usize| row * columns + x..row * columns + x + width;
            let height = (y..rows).take_while(|&row| !is_left[run(row)].contains(&false)).count();
            (y..y + height).for_each(|row| is_left[run(row)].fill(false));
            let mut fields = self.fields.clone();
            for (name, tiles) in [("x", x), ("y", y), ("width", width), ("height", height)] {
                fields[name] = (tiles as f64 * f64::from(pixels)).into();
            }
            fields["id"] = (*next_id).into();
            *next_id += 1;
            rectangles.push(fields);
        }
        rectangles
    }
}
