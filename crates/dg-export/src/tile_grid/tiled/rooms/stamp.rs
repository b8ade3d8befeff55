//! Stamps the art of Tiled rooms on a floor's Tiled map.

use std::collections::BTreeMap;

use dg_geom::glam::IVec2;
use serde_json::Value;

use super::super::sets::{beside, embedded, relocate};
use super::super::xml::{self, members};
use super::art::RoomArt;
use super::canvas::{Canvas, Slots};
use super::gids;
use super::object::Purpose;
use super::placed::Placed;
use super::room::LayerContent;
use super::shapes::Shapes;
use crate::ExportError;
use crate::tile_grid::{Stamp, Terrain, TileGrid, TileSet};

/// A tile of the floor, and the one of a room that it shows.
#[derive(Clone, Copy)]
struct Claim {
    /// The lowest wins.
    rank: u8,
    room: usize,
    tile: usize,
}

impl TileGrid {
    /// Unless a size is asked for, a tile is a square of the Tiled rooms. A campaign's other floors
    /// take that size too, so that they line up, unless it is too coarse for them.
    pub(crate) fn for_stamping(
        tile_size: Option<f64>,
        grid_of: impl Fn(Option<f64>) -> Result<TileGrid, ExportError>,
    ) -> Result<TileGrid, ExportError> {
        let usual = grid_of(tile_size)?;
        match usual.stamps.square {
            Some(square) if tile_size.is_none() && square != usual.palette.tile_size => {
                Ok(grid_of(Some(square)).unwrap_or(usual))
            }
            _ => Ok(usual),
        }
    }

    pub(crate) fn to_stamped_tmx(
        &self,
        set: &TileSet,
        art: &RoomArt,
    ) -> Result<String, ExportError> {
        Ok(xml::of_fields(&self.stamped(set, art, true)?))
    }

    pub(crate) fn to_stamped_tmj(
        &self,
        set: &TileSet,
        art: &RoomArt,
    ) -> Result<String, ExportError> {
        Ok(self.stamped(set, art, false)?.to_string() + "\n")
    }

    fn stamped(&self, set: &TileSet, art: &RoomArt, refers: bool) -> Result<Value, ExportError> {
        let mut map = serde_json::to_value(self.tiled(set)?).expect("it is plain data");
        let pixels = self.palette.pixels(set)?;
        self.check_sizes(art, pixels).map_err(ExportError::RoomArt)?;
        self.stamp(&mut map, set, art, refers).map_err(ExportError::RoomArt)?;
        // Or the order would depend on a feature of serde_json that any crate may turn on.
        map.sort_all_objects();
        Ok(map)
    }

    fn check_sizes(&self, art: &RoomArt, pixels: u32) -> Result<(), String> {
        if let Some((file, room)) =
            art.rooms.iter().find(|(_, room)| room.tile != [pixels; 2].into())
        {
            let [width, height] = room.tile.to_array();
            return Err(format!(
                "{file} has tiles of {width}x{height} pixels and the map of {pixels}x{pixels}, but \
                 all must be square and of one size"
            ));
        }
        let mut with_art = self.stamps.rooms.iter().filter(|it| art.rooms.contains_key(&it.file));
        match with_art.find(|stamp| stamp.square != self.palette.tile_size) {
            Some(Stamp { square, .. }) => Err(format!(
                "the tile size is {}, but must be growth.square, which is {square}",
                self.palette.tile_size
            )),
            None => Ok(()),
        }
    }

    fn stamp(
        &self,
        map: &mut Value,
        set: &TileSet,
        art: &RoomArt,
        refers: bool,
    ) -> Result<(), String> {
        let home = if art.folder.is_empty() { "_".into() } else { format!("{}/_", art.folder) };
        let mut canvas = Canvas::new(self.cells.len());
        // Rooms that are not on the floor count too, so that every seed has the same layers.
        let mut slots = BTreeMap::new();
        for (file, room) in art.rooms.iter() {
            slots.insert(file, canvas.make_room_for(room, &home, self.stamps.are_for_players)?);
        }
        let own_file = (!set.is_generated()).then(|| beside("_", &set.file));
        let own_set = match &map["tilesets"][0] {
            referred if referred.get("source").is_some() => referred.clone(),
            content => embedded(content.clone(), "_"),
        };
        let own_set = canvas.add_set(own_set, own_file);
        let first_gids = canvas.first_gids()?;

        let rooms = self.stamps.rooms.iter().filter_map(|stamp| {
            let (art, slots) = (art.rooms.get(&stamp.file)?, slots.get(&stamp.file)?);
            Some(Placed { floor: self, stamp, art, slots })
        });
        let rooms: Vec<Placed> = rooms.collect();
        let claims = self.claims(&rooms);
        for (cell, claim) in claims.iter().enumerate() {
            let Some(Claim { room, tile, .. }) = *claim else { continue };
            let room = &rooms[room];
            for (gid, slot) in room.tiles_shown(tile) {
                canvas.layers[slot].gids[cell] =
                    gids::posed(room.renumbered(gid, &first_gids), room.stamp.pose);
            }
        }
        let mut next_id = map["nextobjectid"].as_u64().unwrap_or(1);
        let mut all_shapes = self.shapes(art, &slots);
        for room in &rooms {
            let objects = room.shown_objects();
            for shapes in &mut all_shapes {
                let own = objects.iter().filter(|(object, _)| object.purpose == shapes.purpose);
                let squares = own.flat_map(|(object, _)| &object.squares);
                for cell in squares.filter_map(|&square| self.cell_at(room.tile_under(square))) {
                    shapes.is_covered[cell] = true;
                }
            }
            for (mut object, slot) in room.stamped_objects(&objects, &first_gids, &mut next_id) {
                relocate(&mut object, &home);
                canvas.layers[slot].objects.push(object);
            }
        }
        for shapes in all_shapes {
            let rectangles = shapes.rectangles(self, art.tile_pixels().unwrap_or(1), &mut next_id);
            canvas.layers[shapes.slot].objects.extend(rectangles);
        }
        map["nextobjectid"] = next_id.into();
        for layer in members(&map["layers"].take()) {
            self.lay_own(layer, first_gids[own_set], &claims, &mut canvas)?;
        }
        canvas.fill(map, &first_gids, refers);
        Ok(())
    }

    /// For the walls and for the floor, if any room has an object layer for them.
    fn shapes(&self, art: &RoomArt, slots: &BTreeMap<&String, Slots>) -> Vec<Shapes> {
        let layers =
            art.rooms.iter().flat_map(|(file, room)| room.layers.iter().zip(&slots[file].layers));
        let layers = layers.filter(|(layer, _)| matches!(layer.content, LayerContent::Objects(_)));
        let of = |purpose: Purpose| {
            let (layer, &slot) = layers.clone().find(|(layer, _)| layer.serves(purpose))?;
            Some(Shapes::like(layer, slot?, purpose, self))
        };
        [Purpose::Wall, Purpose::Floor].into_iter().filter_map(of).collect()
    }

    /// A room shows on its own floor, on the walls round that, and on rock. So its used sockets are
    /// open, and a wall that two rooms share has the art of one.
    fn claims(&self, rooms: &[Placed]) -> Vec<Option<Claim>> {
        let mut claims: Vec<Option<Claim>> = vec![None; self.cells.len()];
        for (room, placed) in rooms.iter().enumerate() {
            let is_own = |at| placed.owns(at);
            for tile in 0..placed.art.squares.len() {
                let at = placed.tile_under(tile);
                let Some(cell) = self.cell_at(at) else { continue };
                let touches = |step: IVec2| {
                    [step, step.perp(), -step, -step.perp()].iter().any(|&it| is_own(at + it))
                };
                let rank = match () {
                    _ if is_own(at) => 0,
                    _ if self.is_open(at) || placed.tiles_shown(tile).is_empty() => continue,
                    _ if touches(IVec2::X) => 1,
                    _ if touches(IVec2::ONE) => 2,
                    _ if self.cells[cell] == Terrain::Rock as u16 => 3,
                    _ => continue,
                };
                if claims[cell].is_none_or(|other| rank < other.rank) {
                    claims[cell] = Some(Claim { rank, room, tile });
                }
            }
        }
        claims
    }

    /// Lays what no room shows of one of dg's own layers. Floors and walls go to the rooms' layers
    /// for them, so that a game's collisions hold in the corridors too.
    fn lay_own(
        &self,
        layer: &Value,
        first_gid: u32,
        claims: &[Option<Claim>],
        canvas: &mut Canvas,
    ) -> Result<(), String> {
        let Some(data) = layer["data"].as_array() else {
            let slot = canvas.add_layer(layer.clone(), true)?;
            canvas.layers[slot].objects = members(&layer["objects"]).into();
            return Ok(());
        };
        let (is_floor, is_wall) = (layer["name"] == "floor", layer["name"] == "walls");
        let suited = canvas.layers.iter().enumerate();
        let suited = suited.filter(|(_, it)| is_floor && it.is_floor || is_wall && it.is_wall);
        let (visible, hidden): (Vec<_>, Vec<_>) = suited.partition(|(_, it)| it.is_visible());
        let mut slots: Vec<usize> = hidden.iter().chain(visible.first()).map(|it| it.0).collect();
        if visible.is_empty() {
            slots.push(canvas.add_layer(layer.clone(), !is_floor && !is_wall)?);
        }
        for (cell, gid) in data.iter().enumerate() {
            let is_rock = self.cells[cell] == Terrain::Rock as u16;
            let is_taken = (is_floor || is_wall) && claims[cell].is_some();
            if let Some(id) =
                gid.as_u64().and_then(|gid| gid.checked_sub(1)).filter(|_| !is_rock && !is_taken)
            {
                slots
                    .iter()
                    .for_each(|&slot| canvas.layers[slot].gids[cell] = first_gid + id as u32);
            }
        }
        Ok(())
    }
}
