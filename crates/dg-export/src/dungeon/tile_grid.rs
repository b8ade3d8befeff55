//! A floor's tiles, rooms, doors and items, for tile editors and engines.

use std::collections::BTreeSet;

use dg_gen::{ItemId, LinkId, LinkKind, PropKind, Room};
use dg_geom::{DVec2, Outline};
use dg_tiles::Tile;
use serde_json::{Value, json};

use super::puzzle::Shaft;
use super::raster::{self, Raster};
use super::{Floors, ShownFloor, TileDoor};
use crate::ExportError;
use crate::tile_grid::{
    Artist, Class, MOST_TILES, Object, Palette, Pose, Properties, Shape, Terrain, TileGrid, corner,
    known,
};

impl Floors<'_> {
    pub(crate) fn palette(
        &self,
        tile_size: Option<f64>,
        _: Artist,
    ) -> Result<Palette, ExportError> {
        Terrain::palette(tile_size.or(Some(ShownFloor::tile_size(self.dungeon))))
    }

    pub(crate) fn tile_grid(
        &self,
        tile_size: Option<f64>,
        artist: Artist,
    ) -> Result<TileGrid, ExportError> {
        let floor = &self.floor(self.single("a grid of tiles")?);
        let size = tile_size.unwrap_or(ShownFloor::tile_size(self.dungeon));
        let raster = Raster::new(floor, size, MOST_TILES as u64)?;
        let mut tile_grid = TileGrid::new(&raster.grid, self.palette(tile_size, artist)?)?;
        tile_grid.origin = raster.origin();
        #[cfg(feature = "template-files")]
        {
            tile_grid.stamps = super::stamps::of(floor, raster.origin());
        }
        tile_grid.name_seed(self.seed());
        tile_grid.properties.push(("floor", floor.index.into()));
        let room_at = |tile| raster.room_id(floor, tile);
        tile_grid.rooms = tile_grid
            .tiles()
            .map(|tile| room_at(tile).map_or(-1, |room| room.index() as i32))
            .collect();
        tile_grid.lay_terrain(|tile| room_at(tile).map_or(Terrain::Corridor, |_| Terrain::Floor));
        let doors = raster::doors(floor, &raster);
        for door in &doors {
            let terrain = if door.locked { Terrain::Lock } else { Terrain::Door };
            for &tile in &door.tiles {
                let cell = tile_grid.cell(tile);
                // A lock wins a tile that two doors share.
                tile_grid.cells[cell] = tile_grid.cells[cell].max(terrain as u16);
            }
        }
        for tile in column_tiles(floor, &raster) {
            let cell = tile_grid.cell(tile);
            tile_grid.cells[cell] = Terrain::Wall as u16;
        }
        let is_open = |tile| tile_grid.cells[tile_grid.cell(tile)] == Terrain::Floor as u16;
        tile_grid.objects = objects(floor, &raster, &doors, is_open);
        Ok(tile_grid)
    }

    /// One for each floor that is shown, and so at least one.
    #[cfg(feature = "ldtk")]
    pub(crate) fn tile_grids(&self, tile_size: Option<f64>) -> Result<Vec<TileGrid>, ExportError> {
        let (mut grids, mut tiles) = (Vec::new(), 0);
        for floor in self.floors_apart() {
            let grid = floor.tile_grid(tile_size, Artist::Dg)?;
            tiles += grid.cells.len();
            if tiles > MOST_TILES {
                let most = "16,777,216 tiles on all floors together";
                return Err(ExportError::TooLarge { format: "an LDtk project", most });
            }
            grids.push(grid);
        }
        if grids.is_empty() { Err(ExportError::AllWall) } else { Ok(grids) }
    }
}

/// Those that engines get as wall. Tiles larger than a square could close an aisle, so they stay floor,
/// as does one that the player must reach.
fn column_tiles(floor: &ShownFloor, raster: &Raster) -> Vec<Tile> {
    if floor.square.is_none_or(|square| raster.tile_size() > square) {
        return Vec::new();
    }
    let props = floor.rooms.iter().flat_map(|room| room.props());
    let columns = props.filter(|prop| prop.kind == PropKind::Column);
    let places = &raster.places;
    let (items, shafts) = (places.items.iter().map(|it| it.1), places.shafts.iter().map(|it| it.1));
    let needed = items.chain(shafts).chain(places.start).chain(places.exit);
    let needed: BTreeSet<_> = needed.map(|tile| (tile.x, tile.y)).collect();
    let tiles = columns.flat_map(|column| raster.tiles_under(column));
    tiles.filter(|tile| !needed.contains(&(tile.x, tile.y))).collect()
}

fn objects(
    floor: &ShownFloor,
    raster: &Raster,
    doors: &[TileDoor],
    is_open: impl Fn(Tile) -> bool,
) -> Vec<Object> {
    let places = &raster.places;
    let numbers = floor.numbers();
    let object = |class, id, shape, properties| Object {
        class,
        id: Some(id),
        shape,
        pose: None,
        properties,
    };
    let mut objects = Vec::new();
    for &room in &floor.rooms {
        let pose = floor.pose(room).map(|pose| Pose {
            at: raster.in_tiles(pose.at),
            turns: pose.turns,
            mirror: pose.mirror,
        });
        let (shape, mut properties) = (outline(room, raster), of_room(floor, room));
        if let Some(numbers) = &numbers {
            let tiles = spawn_tiles(floor, room, raster, &is_open);
            let number = numbers[room.id().index()];
            properties.extend([("number", number.into()), ("spawn_points", json!(tiles))]);
        }
        objects.push(Object { pose, ..object(Class::Room, room.id().index(), shape, properties) });
    }
    for door in doors {
        objects.push(object(
            Class::Door,
            door.id.index(),
            around(&door.tiles),
            of_door(floor, door),
        ));
    }
    for ((id, item, _), &(_, tile)) in floor.items().zip(&places.items) {
        let properties = vec![
            ("kind", item.kind.name().into()),
            ("name", item.name.clone().into()),
            ("room", item.node.index().into()),
            ("needs", indices(&item.needs)),
        ];
        objects.push(object(Class::Item, id.index(), Shape::Tile(tile), properties));
    }
    for (shaft, &(id, tile)) in floor.shafts().zip(&places.shafts) {
        // Both ends of a tunnel are in one file, where no two objects may share an id.
        let is_second = shaft.link.kind == LinkKind::Tunnel && shaft.link.to == shaft.here.into();
        let id = id.index() + if is_second { floor.dungeon.links().len() } else { 0 };
        objects.push(object(Class::Shaft, id, Shape::Tile(tile), of_shaft(floor, shaft)));
    }
    for (id, (prop, tile)) in places.props.iter().enumerate() {
        let properties = vec![
            ("kind", prop.kind.name().into()),
            ("room", raster.room_id(floor, *tile).map(|room| room.index()).into()),
            ("radius", (prop.radius / raster.tile_size()).into()),
        ];
        objects.push(object(Class::Prop, id, Shape::Tile(*tile), properties));
    }
    let markers =
        floor.rooms.iter().flat_map(|&room| floor.markers(room).iter().map(move |it| (room, it)));
    for (id, (room, marker)) in markers.enumerate() {
        let properties = vec![
            ("name", marker.name.clone().into()),
            ("room", room.id().index().into()),
            ("properties", json!(marker.properties)),
        ];
        let shape = Shape::Point(raster.in_tiles(marker.at));
        objects.push(object(Class::Marker, id, shape, properties));
    }
    objects.extend(places.start.map(|tile| Object::end(Class::Start, tile)));
    objects.extend(places.exit.map(|tile| Object::end(Class::Exit, tile)));
    objects
}

/// The free tiles under a room's spawn points, each once.
fn spawn_tiles(
    floor: &ShownFloor,
    room: Room,
    raster: &Raster,
    is_open: impl Fn(Tile) -> bool,
) -> Vec<Tile> {
    let mut tiles = Vec::new();
    for point in floor.spawn_points(room) {
        let tile = Tile::from(raster.tile_at(point));
        let is_free = is_open(tile) && !raster.places.holds(tile) && !tiles.contains(&tile);
        if is_free && raster.room_id(floor, tile) == Some(room.id()) {
            tiles.push(tile);
        }
    }
    tiles
}

fn outline(room: Room, raster: &Raster) -> Shape {
    let local = |point: DVec2| raster.in_tiles(point);
    match *room.outline() {
        Outline::Disc { center, radius } => {
            Shape::Disc { center: local(center), radius: radius / raster.tile_size() }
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

fn of_room(floor: &ShownFloor, room: Room) -> Properties {
    let [depth, region] = floor.depth_and_region(room);
    known([
        ("name", floor.name(room.id().into()).into()),
        ("note", floor.note(room).into()),
        ("zone", floor.zone(room).into()),
        ("role", floor.role(room).map(|role| role.name()).into()),
        ("shape", floor.shape(room).map(|shape| shape.name()).into()),
        ("template", floor.template(room).into()),
        ("tags", floor.tags(room).into()),
        ("depth", depth.into()),
        ("region", region.into()),
    ])
}

fn of_door(floor: &ShownFloor, door: &TileDoor) -> Properties {
    let doorway = floor.dungeon.link(door.link).filter(|link| link.doorway);
    let mut properties = known([
        ("link", door.link.index().into()),
        ("room", door.room.map(|room| room.index()).into()),
        ("to_room", doorway.map(|link| link.to.index()).into()),
        ("facing", door.facing.name().into()),
        ("width", door.width.into()),
        ("secret", floor.audience.told(door.secret).into()),
    ]);
    properties.extend(of_lock(floor, door.link, door.locked));
    properties.extend(door.one_way.map(|way| ("one_way", way.name().into())));
    properties.push(("tiles", json!(door.tiles)));
    properties
}

fn of_shaft(floor: &ShownFloor, shaft: Shaft) -> Properties {
    let link = shaft.link;
    let mut properties = known([
        ("kind", link.kind.name().into()),
        ("to_floor", shaft.other_floor.into()),
        ("arrival_only", floor.terms(link).map(|_| shaft.is_arrival_only).into()),
        ("secret", floor.audience.told(link.secret).into()),
    ]);
    if link.kind == LinkKind::Tunnel {
        let ids = [shaft.id.index(), shaft.here.index(), shaft.there.index()];
        properties.extend(["link", "room", "to_room"].into_iter().zip(ids.map(Value::from)));
    }
    properties.extend(of_lock(floor, shaft.id, floor.is_locked(link)));
    properties
}

fn of_lock(floor: &ShownFloor, link: LinkId, stands_here: bool) -> Properties {
    let Some(terms) = floor.dungeon.link(link).and_then(|link| floor.terms(link)) else {
        return Vec::new();
    };
    let mut properties = vec![("locked", stands_here.into())];
    if stands_here {
        properties
            .extend([("requires", indices(terms.requires)), ("small_key", terms.small_key.into())]);
        properties.extend(floor.lever_end(link).map(|room| ("opens_from", room.index().into())));
    }
    properties
}

fn indices(items: &[ItemId]) -> Value {
    items.iter().map(|item| item.index()).collect()
}
