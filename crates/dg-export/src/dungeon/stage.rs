//! A floor's tiles, rooms, doors and items, for tile editors and engines.

use dg_gen::{Dungeon, ItemId, Link, Room};
use dg_geom::{DVec2, Outline};
use dg_tiles::Tile;
use serde_json::{Value, json};

use super::puzzle::Shaft;
use super::{Floors, Level, TileDoor, TileFloor};
use crate::ExportError;
use crate::stage::{Class, MOST_TILES, Object, Palette, Properties, Shape, Stage, Terrain, corner};

impl Floors<'_> {
    pub(crate) fn palette(&self, tile_size: Option<f64>) -> Result<Palette, ExportError> {
        Terrain::palette(tile_size.or(Some(Level::tile_size(self.dungeon))))
    }

    pub(crate) fn stage(&self, tile_size: Option<f64>) -> Result<Stage, ExportError> {
        let (dungeon, floor) = (self.dungeon, self.single("a grid of tiles")?);
        let tiles = TileFloor::within(dungeon, floor, tile_size, MOST_TILES as u64)?;
        let mut stage = Stage::new(tiles.grid(), self.palette(tile_size)?)?;
        stage.origin = tiles.origin();
        stage.properties =
            vec![("seed", dungeon.seed().to_string().into()), ("floor", floor.into())];
        let room_id = |tile| tiles.room_at(tile).map_or(-1, |room| room.index() as i32);
        stage.rooms = stage.tiles().map(room_id).collect();
        stage.lay_terrain(|tile| tiles.room_at(tile).map_or(Terrain::Corridor, |_| Terrain::Floor));
        for door in tiles.doors() {
            let terrain = if door.locked { Terrain::Lock } else { Terrain::Door };
            for &tile in &door.tiles {
                let cell = stage.cell(tile);
                // A lock wins a tile that two doors share.
                stage.cells[cell] = stage.cells[cell].max(terrain as u16);
            }
        }
        stage.objects = objects(dungeon, floor, &tiles);
        Ok(stage)
    }
}

fn objects(dungeon: &Dungeon, floor: usize, tiles: &TileFloor) -> Vec<Object> {
    let rooms = dungeon.rooms().filter(|room| room.floor() == floor);
    let object = |class, id, shape, properties| Object { class, id: Some(id), shape, properties };
    let mut objects = Vec::new();
    for room in rooms.clone() {
        objects.push(object(Class::Room, room.id().index(), outline(room, tiles), of_room(room)));
    }
    for (id, door) in tiles.doors().iter().enumerate() {
        objects.push(object(Class::Door, id, around(&door.tiles), of_door(dungeon, door)));
    }
    for (id, item, tile) in
        tiles.items().iter().filter_map(|&(id, tile)| Some((id, dungeon.item(id)?, tile)))
    {
        let properties = vec![
            ("kind", item.kind.name().into()),
            ("name", item.name.clone().into()),
            ("room", item.node.index().into()),
            ("needs", indices(&item.needs)),
        ];
        objects.push(object(Class::Item, id.index(), Shape::Marker(tile), properties));
    }
    for (shaft, &(id, tile)) in Level::new(dungeon, floor).shafts().zip(tiles.shafts()) {
        objects.push(object(Class::Shaft, id.index(), Shape::Marker(tile), of_shaft(shaft)));
    }
    let props = rooms.flat_map(|room| room.props().iter().map(move |prop| (room, prop)));
    for (id, (room, prop)) in props.enumerate() {
        let properties = vec![
            ("kind", prop.kind.name().into()),
            ("room", room.id().index().into()),
            ("radius", (prop.radius / tiles.tile_size()).into()),
        ];
        objects.push(object(Class::Prop, id, Shape::Marker(tiles.tile_at(prop.at)), properties));
    }
    objects
        .extend([Object::end(Class::Start, tiles.start()), Object::end(Class::Exit, tiles.exit())]);
    objects
}

fn outline(room: Room, tiles: &TileFloor) -> Shape {
    let local = |point: DVec2| (point - tiles.origin()) / tiles.tile_size();
    match *room.outline() {
        Outline::Disc { center, radius } => {
            Shape::Disc { center: local(center), radius: radius / tiles.tile_size() }
        }
        ref other => Shape::Polygon(other.corners().iter().copied().map(local).collect()),
    }
}

fn around(tiles: &[Tile]) -> Shape {
    let reach = |pick: fn(DVec2, DVec2) -> DVec2| {
        tiles.iter().copied().map(corner).reduce(pick).unwrap_or_default()
    };
    Shape::Rect { min: reach(DVec2::min), max: reach(DVec2::max) + 1.0 }
}

fn of_room(room: Room) -> Properties {
    let mut properties = vec![
        ("role", room.role().name().into()),
        ("shape", room.shape().name().into()),
        ("tags", room.tags().into()),
    ];
    properties.extend(room.depth().map(|depth| ("depth", depth.into())));
    properties.extend(room.region().map(|region| ("region", region.into())));
    properties
}

fn of_door(dungeon: &Dungeon, door: &TileDoor) -> Properties {
    let mut properties = vec![("link", door.link.index().into())];
    properties.extend(door.room.map(|room| ("room", room.index().into())));
    properties.extend([("facing", door.facing.name().into()), ("locked", door.locked.into())]);
    properties
        .extend(dungeon.link(door.link).filter(|_| door.locked).into_iter().flat_map(of_lock));
    properties.extend(door.one_way.map(|way| ("one_way", way.name().into())));
    properties.push(("tiles", json!(door.tiles)));
    properties
}

fn of_shaft(shaft: Shaft) -> Properties {
    let link = shaft.link;
    let mut properties = vec![
        ("kind", link.kind.name().into()),
        ("to_floor", shaft.other_floor.into()),
        ("arrival_only", shaft.is_arrival_only().into()),
        ("locked", link.is_locked().into()),
    ];
    properties.extend(of_lock(link).into_iter().filter(|_| link.is_locked()));
    properties
}

fn of_lock(link: &Link) -> [(&'static str, Value); 2] {
    [("requires", indices(&link.requires)), ("small_key", link.small_key.into())]
}

fn indices(items: &[ItemId]) -> Value {
    items.iter().map(|item| item.index()).collect()
}
