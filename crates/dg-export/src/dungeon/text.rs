//! A character for each tile.

use dg_gen::{Link, LinkId, LinkKind};
use dg_geom::DVec2;

use super::mouths::End;
use super::puzzle::Station;
use super::raster::{self, Places, Raster};
use super::signs::Sign;
use super::{Floors, ShownFloor, TileDoor};
use crate::ExportError;

impl Floors<'_> {
    /// Rows of tiles, with exactly the dungeon's topology. All floors have one size of tile, even
    /// when each is written alone, so that they lie over one another. It is halved until it suits all.
    pub(crate) fn text(&self) -> Result<String, ExportError> {
        let all = Floors { range: 0..self.dungeon.floors().len(), ..self.clone() };
        let floors: Vec<_> = all.iter().collect();
        let mut tile_size = floors.iter().map(widest_tile).fold(f64::INFINITY, f64::min);
        let mut texts = Vec::new();
        while let Some(floor) = floors.get(texts.len()) {
            let raster = Raster::at_most(floor, tile_size)?;
            match floor_text(floor, &raster).filter(|_| raster.tile_size() == tile_size) {
                Some(text) => texts.push(self.range.contains(&floor.index).then_some(text)),
                None => {
                    tile_size = raster.tile_size().min(tile_size / 2.0);
                    texts.clear();
                }
            }
        }
        let texts: Vec<_> = texts.into_iter().flatten().collect();
        if texts.is_empty() { Err(ExportError::AllWall) } else { Ok(texts.join("\n")) }
    }
}

/// The square of a grown floor. On the grid half a corridor, or `grid.snap` if that lies between a
/// half and a whole one.
fn widest_tile(floor: &ShownFloor) -> f64 {
    let half = floor.corridor_width / 2.0;
    floor.square.unwrap_or(if (half..=2.0 * half).contains(&floor.snap) {
        floor.snap
    } else {
        half
    })
}

/// `None` if a room has no tile left for a sign.
fn floor_text(floor: &ShownFloor, raster: &Raster) -> Option<String> {
    let mut sheet = Sheet { text: raster.grid.to_string(), raster };
    let doors = raster::doors(floor, raster);
    doors.iter().flat_map(|door| &door.tiles).for_each(|&tile| sheet.write(tile.into(), '+'));
    // A grown floor's door may have no corridor behind it, so a second sign stands in the room.
    let mut in_rooms = Vec::new();
    for &(id, link) in floor.corridors.iter().filter(|(_, link)| floor.is_one_way(link)) {
        match floor.dungeon.room(link.to).filter(|_| floor.square.is_some()) {
            Some(room) => in_rooms.push((room, End::To.point(link), Sign::OneWay)),
            None => sheet.mark_far_end(floor, id, link),
        }
    }
    for door in doors.iter().filter(|door| door.locked) {
        let sign = Sign::of_lock(&floor.badges_of(floor.dungeon.link(door.link)?));
        door.tiles.iter().for_each(|&tile| sheet.sign(tile.into(), sign));
    }
    for door in doors.iter().filter(|door| door.secret) {
        match door.room.filter(|_| floor.square.is_some() && door.locked) {
            Some(room) => {
                let link = floor.dungeon.link(door.link)?;
                let at = End::at(link, room.into()).point(link);
                in_rooms.push((floor.dungeon.room(room)?, at, Sign::SecretDoor));
            }
            None => sheet.mark_secret(door),
        }
    }
    let mut places = raster.places.clone();
    for (room, at, sign) in in_rooms {
        sheet.sign(places.take(floor, raster, room, at)?.into(), sign);
    }
    for (tile, sign) in room_signs(floor, raster, places)? {
        sheet.sign(tile.into(), sign);
    }
    Some(sheet.text)
}

/// Each has a tile to itself.
fn room_signs(
    floor: &ShownFloor,
    raster: &Raster,
    mut places: Places,
) -> Option<Vec<(dg_tiles::Tile, Sign)>> {
    let mut signs = Vec::new();
    let mut by_stairs = Vec::new();
    for (shaft, &(_, tile)) in floor.shafts().zip(&raster.places.shafts) {
        let sign = Sign::of_shaft(floor, shaft);
        signs.push((tile, sign));
        by_stairs.push((shaft.here, sign));
        let lock = (shaft.link.kind != LinkKind::Lift && floor.is_locked(shaft.link))
            .then(|| Sign::of_lock(&floor.badges_of(shaft.link)));
        let secret = shaft.link.secret.then_some(Sign::SecretDoor);
        let far_end = (sign == Sign::Tunnel && shaft.is_arrival_only).then_some(Sign::OneWay);
        for sign in [lock, secret, far_end].into_iter().flatten() {
            let beside = places.take(floor, raster, floor.dungeon.room(shaft.here)?, shaft.at)?;
            signs.push((beside, sign));
        }
    }
    for &room in &floor.rooms {
        let sign = Sign::Role(floor.marked_role(room));
        if sign.written().is_none() || by_stairs.contains(&(room.id(), sign)) {
            continue;
        }
        let ends = [(floor.start(), places.start), (floor.exit(), places.exit)];
        let end = ends.into_iter().find_map(|(id, tile)| tile.filter(|_| id == Some(room.id())));
        let end = end.filter(|&end| raster.places.shafts.iter().all(|&(_, tile)| tile != end));
        signs.push((end.or_else(|| places.take(floor, raster, room, room.center()))?, sign));
    }
    let items = floor.items().zip(&places.items);
    signs.extend(items.map(|((_, item, _), &(_, tile))| (tile, Sign::Item(item.kind))));
    signs.extend(places.props.iter().map(|(prop, tile)| (*tile, Sign::Prop(prop.kind))));
    Some(signs)
}

type Tile = (usize, usize);

/// The rows of one floor, as they are being marked.
struct Sheet<'a> {
    text: String,
    raster: &'a Raster,
}

impl Sheet<'_> {
    fn offset(&self, (x, y): Tile) -> usize {
        y * (self.raster.grid.width() + 1) + x
    }

    fn write(&mut self, tile: Tile, mark: char) {
        let at = self.offset(tile);
        self.text.replace_range(at..=at, mark.encode_utf8(&mut [0; 4]));
    }

    fn sign(&mut self, tile: Tile, sign: Sign) {
        if let Some((mark, _)) = sign.written() {
            self.write(tile, mark);
        }
    }

    /// On the nearest tile of a corridor that has no other sign.
    fn sign_near(&mut self, at: DVec2, sign: Sign) {
        const REACH: usize = 6;
        let (x, y) = self.raster.tile_at(at);
        let around = |middle: usize| middle.saturating_sub(REACH)..=middle + REACH;
        let bare = around(y).flat_map(|y| around(x).map(move |x| (x, y))).filter(|&(x, y)| {
            self.raster.grid.is_floor(x, y) && self.text.as_bytes()[self.offset((x, y))] == b'.'
        });
        let ours = bare.filter(|&(u, v)| self.raster.room_at(u, v).is_none());
        let remoteness = |&(u, v): &Tile| u.abs_diff(x).pow(2) + v.abs_diff(y).pow(2);
        if let Some(tile) = ours.min_by_key(remoteness) {
            self.sign(tile, sign);
        }
    }

    /// On the whole door or, if that has another sign, just behind it.
    fn mark_secret(&mut self, door: &TileDoor) {
        let is_plain = |&tile: &dg_tiles::Tile| {
            matches!(self.text.as_bytes()[self.offset(tile.into())], b'+' | b'S')
        };
        if door.tiles.iter().all(is_plain) {
            door.tiles.iter().for_each(|&tile| self.sign(tile.into(), Sign::SecretDoor));
        } else {
            self.sign_near(self.raster.middle(door.tiles[0]), Sign::SecretDoor);
        }
    }

    /// Of a one-way corridor: on the whole door, if there is one.
    fn mark_far_end(&mut self, floor: &ShownFloor, id: LinkId, link: &Link) {
        let (distance, sign) = (link.length(), Sign::OneWay);
        let door = self.raster.door_at(floor, id, link, distance).map(|at| &self.raster.doors[at]);
        match door {
            Some(door) => door.tiles.iter().for_each(|&tile| self.sign(tile, sign)),
            None => self.sign_near(Station::along(link, distance).at, sign),
        }
    }
}
