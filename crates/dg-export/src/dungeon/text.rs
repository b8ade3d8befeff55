use dg_gen::{Link, LinkId};
use dg_geom::DVec2;

use super::puzzle::Station;
use super::raster::{self, Raster};
use super::signs::Sign;
use super::{Floors, Level};
use crate::ExportError;

impl Floors<'_> {
    /// Rows of tiles, with exactly the dungeon's topology.
    pub(crate) fn text(&self) -> Result<String, ExportError> {
        let floors: Result<Vec<_>, _> = self.levels().map(|level| floor_text(&level)).collect();
        Ok(floors?.join("\n"))
    }
}

/// A tile is half a corridor wide, or `grid.snap` if that lies between a half and a whole one. It
/// is halved where it would be too coarse.
fn floor_text(level: &Level) -> Result<String, ExportError> {
    let half = level.corridor_width / 2.0;
    let tile_size = if (half..=2.0 * half).contains(&level.snap) { level.snap } else { half };
    let raster = Raster::at_most(level, tile_size)?;

    let mut sheet = Sheet { text: raster.grid.to_string(), raster: &raster };
    raster.doors.iter().flat_map(|door| &door.tiles).for_each(|&tile| sheet.write(tile, '+'));
    for (position, &room) in level.rooms.iter().enumerate() {
        if let Some(tile) = raster.middle_of(position, room) {
            sheet.sign(tile, Sign::Role(room.role()));
        }
    }
    for &(id, link) in level.corridors.iter().filter(|(_, link)| link.one_way) {
        sheet.mark_far_end(level, id, link);
    }
    for door in raster::doors(level, &raster).iter().filter(|door| door.locked) {
        let badges = level.dungeon.link(door.link).map(|link| level.badges_of(link));
        let sign = Sign::of_lock(&badges.unwrap_or_default());
        door.tiles.iter().for_each(|&tile| sheet.sign(tile.into(), sign));
    }
    let items = level.items().map(|(_, item, at)| (at, Sign::Item(item.kind)));
    let shafts = level.shafts().map(|shaft| (shaft.link.path[0], Sign::Shaft(shaft.link.kind)));
    let props = level.rooms.iter().flat_map(|room| room.props());
    for (at, sign) in items.chain(shafts).chain(props.map(|prop| (prop.at, Sign::Prop(prop.kind))))
    {
        sheet.sign_near(at, sign);
    }
    Ok(sheet.text)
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

    /// On the nearest bare tile of the same room, or of a corridor, so that no mark hides another.
    fn sign_near(&mut self, at: DVec2, sign: Sign) {
        const REACH: usize = 6;
        let (x, y) = self.raster.tile_at(at);
        let around = |middle: usize| middle.saturating_sub(REACH)..=middle + REACH;
        let bare = around(y).flat_map(|y| around(x).map(move |x| (x, y))).filter(|&(x, y)| {
            self.raster.grid.is_floor(x, y) && self.text.as_bytes()[self.offset((x, y))] == b'.'
        });
        let room = self.raster.room_at(x, y);
        let ours = bare.filter(|&(u, v)| self.raster.room_at(u, v) == room);
        let remoteness = |&(u, v): &Tile| u.abs_diff(x).pow(2) + v.abs_diff(y).pow(2);
        if let Some(tile) = ours.min_by_key(remoteness) {
            self.sign(tile, sign);
        }
    }

    /// Of a one-way corridor: on the whole door, if there is one.
    fn mark_far_end(&mut self, level: &Level, id: LinkId, link: &Link) {
        let (distance, sign) = (link.length(), Sign::OneWay);
        let door = self.raster.door_at(level, id, link, distance).map(|at| &self.raster.doors[at]);
        match door {
            Some(door) => door.tiles.iter().for_each(|&tile| self.sign(tile, sign)),
            None => self.sign_near(Station::along(link, distance).at, sign),
        }
    }
}
