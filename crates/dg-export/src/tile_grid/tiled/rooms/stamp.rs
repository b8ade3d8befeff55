//! Stamps the art of Tiled rooms on a floor's Tiled map.

use std::collections::BTreeMap;

use dg_gen::Pose;
use dg_geom::DVec2;
use dg_geom::glam::IVec2;
use serde_json::Value;

use super::super::sets::{beside, embedded, relocate};
use super::super::xml::{self, members};
use super::art::RoomArt;
use super::canvas::{Canvas, Slots};
use super::gids;
use super::object::TiledObject;
use super::room::{LayerContent, TiledRoom, find_tile};
use crate::ExportError;
use crate::tile_grid::{Stamp, Terrain, TileGrid, TileSet};

/// A room where it lies on the floor.
struct Placed<'a> {
    stamp: &'a Stamp,
    art: &'a TiledRoom,
    slots: &'a Slots,
}

/// A tile of the floor, and the one of a room that it shows.
#[derive(Clone, Copy)]
struct Claim {
    /// The lowest wins.
    rank: u8,
    room: usize,
    tile: usize,
}

impl TileGrid {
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
        match self.stamps.iter().find(|stamp| stamp.square != self.palette.tile_size) {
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
            slots.insert(file, canvas.make_room_for(room, &home)?);
        }
        let own_file = (!set.is_generated()).then(|| beside("_", &set.file));
        let own_set = match &map["tilesets"][0] {
            referred if referred.get("source").is_some() => referred.clone(),
            content => embedded(content.clone(), "_"),
        };
        let own_set = canvas.add_set(own_set, own_file);
        let first_gids = canvas.first_gids()?;

        let rooms = self.stamps.iter().filter_map(|stamp| {
            Some(Placed { stamp, art: art.rooms.get(&stamp.file)?, slots: slots.get(&stamp.file)? })
        });
        let rooms: Vec<Placed> = rooms.collect();
        let claims = self.claims(&rooms);
        for (cell, claim) in claims.iter().enumerate() {
            let Some(Claim { room, tile, .. }) = *claim else { continue };
            let room = &rooms[room];
            for (gid, slot) in room.tiles_at(tile) {
                canvas.layers[slot].gids[cell] =
                    gids::posed(room.renumbered(gid, &first_gids), room.stamp.pose);
            }
        }
        let mut next_id = map["nextobjectid"].as_u64().unwrap_or(1);
        for room in &rooms {
            for (mut object, slot) in self.objects_in(room, &first_gids, &mut next_id) {
                relocate(&mut object, &home);
                canvas.layers[slot].objects.push(object);
            }
        }
        map["nextobjectid"] = next_id.into();
        for layer in members(&map["layers"].take()) {
            self.lay_own(layer, first_gids[own_set], &claims, &mut canvas)?;
        }
        canvas.fill(map, &first_gids, refers);
        Ok(())
    }

    fn cell_at(&self, at: IVec2) -> Option<usize> {
        let (x, y) = (usize::try_from(at.x).ok()?, usize::try_from(at.y).ok()?);
        (x < self.grid.width() && y < self.grid.height()).then(|| y * self.grid.width() + x)
    }

    fn is_open(&self, at: IVec2) -> bool {
        self.cell_at(at).is_some() && self.grid.is_floor(at.x as usize, at.y as usize)
    }

    /// A room shows on its own floor, on the walls round that, and on rock. So its used sockets are
    /// open, and a wall that two rooms share has the art of one.
    fn claims(&self, rooms: &[Placed]) -> Vec<Option<Claim>> {
        let mut claims: Vec<Option<Claim>> = vec![None; self.cells.len()];
        for (room, placed) in rooms.iter().enumerate() {
            let size = placed.art.size;
            let is_own =
                |at| self.cell_at(at).is_some_and(|cell| self.rooms[cell] == placed.stamp.room);
            for tile in 0..size.element_product() {
                let at =
                    placed.tile_under(IVec2::new(tile % size.x, tile / size.x).as_dvec2() + 0.5);
                let (Some(cell), tile) = (self.cell_at(at), tile as usize) else { continue };
                let touches = |step: IVec2| {
                    [step, step.perp(), -step, -step.perp()].iter().any(|&it| is_own(at + it))
                };
                let rank = match () {
                    _ if is_own(at) => 0,
                    _ if self.is_open(at) || placed.tiles_at(tile).next().is_none() => continue,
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

    /// Each with the layer that it goes to.
    fn objects_in(
        &self,
        room: &Placed,
        first_gids: &[u32],
        next_id: &mut u64,
    ) -> Vec<(Value, usize)> {
        let pixels = room.art.tile.as_dvec2();
        let is_shown = |object: &TiledObject| match object.is_socket {
            true => self.is_opened(room, object),
            false => room.stamp.shows_markers || (object.name(), object.class()) == ("", ""),
        };
        let mut pose = room.stamp.pose;
        pose.at *= pixels;
        let (mut stamped, mut ids) = (Vec::new(), BTreeMap::new());
        for (layer, &slot) in room.art.layers.iter().zip(&room.slots.layers) {
            let LayerContent::Objects(objects) = &layer.content else { continue };
            for object in objects.iter().filter(|object| is_shown(object)) {
                let gid = room.renumbered(object.gid(), first_gids);
                let mut fields = object.posed(pose, room.art.size.as_dvec2() * pixels, gid);
                fields["id"] = (*next_id).into();
                ids.insert(object.id(), *next_id);
                *next_id += 1;
                stamped.push((fields, slot));
            }
        }
        let lists =
            stamped.iter_mut().filter_map(|(it, _)| it.get_mut("properties")?.as_array_mut());
        for reference in lists.flatten().filter(|property| property["type"] == "object") {
            reference["value"] = ids.get(&reference["value"].as_u64()).copied().unwrap_or(0).into();
        }
        stamped
    }

    /// Whether a door lies under a socket's object.
    fn is_opened(&self, room: &Placed, object: &TiledObject) -> bool {
        let corners = object.corners().into_iter().map(|at| at / room.art.tile.as_dvec2());
        let ends = corners.clone().reduce(DVec2::min).zip(corners.reduce(DVec2::max));
        let (low, high) = ends.unwrap_or_default();
        let (middle, last) = ((low + high) / 2.0, room.art.size - 1);
        let [low, high] = [(low + 0.5).min(middle), (high - 0.5).max(middle)]
            .map(|end| end.as_ivec2().clamp(IVec2::ZERO, last));
        let squares =
            (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| IVec2::new(x, y)));
        squares.map(|square| room.tile_under(square.as_dvec2() + 0.5)).any(|at| {
            self.is_open(at)
                && self.cell_at(at).is_some_and(|cell| self.rooms[cell] != room.stamp.room)
        })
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

impl Placed<'_> {
    /// The floor's tile, for a point in the squares of the room's rows.
    fn tile_under(&self, point: DVec2) -> IVec2 {
        Pose::place(self.stamp.pose, point, self.art.size.as_dvec2()).floor().as_ivec2()
    }

    /// Those that are not empty, each with the layer that it goes to.
    fn tiles_at(&self, tile: usize) -> impl Iterator<Item = (u32, usize)> {
        let layers = self.art.layers.iter().zip(&self.slots.layers);
        layers.filter_map(move |(layer, &slot)| match &layer.content {
            LayerContent::Tiles(gids) if gids[tile] != 0 => Some((gids[tile], slot)),
            _ => None,
        })
    }

    fn renumbered(&self, gid: u32, first_gids: &[u32]) -> u32 {
        let found = find_tile(&self.art.sets, gid);
        found.map_or(0, |(set, id)| gids::with_flips_of(gid, first_gids[self.slots.sets[set]] + id))
    }
}
