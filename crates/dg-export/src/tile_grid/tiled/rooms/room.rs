//! A Tiled map that is one room.

use dg_geom::glam::{IVec2, UVec2};
use serde_json::Value;

use super::object::{Purpose, TiledObject};

/// In squares.
pub const MOST_ROOM_SIDE: i32 = 256;

/// A Tiled map, with its groups flattened and all that it refers to read. Its paths lead from where
/// its own name does.
#[derive(Clone, Debug, PartialEq)]
pub struct TiledRoom {
    /// Its columns and rows. An infinite map is cut to its tiles.
    pub size: IVec2,
    /// The pixels of a tile.
    pub tile: UVec2,
    /// From the bottom up.
    pub layers: Vec<TiledLayer>,
    /// Row by row, what each square was understood as. `Art` is neither floor, wall nor socket.
    pub squares: Vec<Purpose>,
    /// Row by row, whether a wall is painted there. A socket that has none is a gap.
    pub is_painted_solid: Vec<bool>,
    pub(super) sets: Vec<RoomSet>,
}

/// A layer of tiles or of objects.
#[derive(Clone, Debug, PartialEq)]
pub struct TiledLayer {
    /// Its own name, and then those of the groups round it.
    pub names: Vec<String>,
    /// What lies on it.
    pub content: LayerContent,
    /// What it stands for. Corridors' floors and walls belong on the layers for such.
    pub purpose: Purpose,
    /// Its opacity, properties and the like, as Tiled's JSON format has them.
    pub(super) fields: Value,
}

/// What lies on a layer.
#[derive(Clone, Debug, PartialEq)]
pub enum LayerContent {
    /// Row by row, with 0 for none.
    Tiles(Vec<u32>),
    /// In the order of the file.
    Objects(Vec<TiledObject>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct RoomSet {
    pub(super) first_gid: u32,
    /// Unless the map embeds it.
    pub(super) file: Option<String>,
    pub(super) content: Value,
}

impl TiledLayer {
    pub(super) fn is_visible(&self) -> bool {
        self.fields["visible"] == true && self.fields["opacity"] != 0.0
    }

    pub(super) fn objects(&self) -> &[TiledObject] {
        match &self.content {
            LayerContent::Tiles(_) => &[],
            LayerContent::Objects(objects) => objects,
        }
    }

    /// Whether it is for that, or has a shape that is.
    pub(super) fn serves(&self, purpose: Purpose) -> bool {
        self.purpose == purpose || self.objects().iter().any(|object| object.purpose == purpose)
    }
}

impl TiledRoom {
    /// The place of a square in `squares`.
    pub(super) fn position(&self, at: IVec2) -> Option<usize> {
        (at.min_element() >= 0 && at.cmplt(self.size).all())
            .then(|| (at.y * self.size.x + at.x) as usize)
    }

    pub(super) fn place(&self, square: usize) -> IVec2 {
        IVec2::new(square as i32 % self.size.x, square as i32 / self.size.x)
    }

    /// Of its layers, however they are encoded.
    pub fn checksum(&self) -> String {
        let mut sum = crc32fast::Hasher::new();
        for layer in &self.layers {
            sum.update(layer.names[0].as_bytes());
            match &layer.content {
                LayerContent::Tiles(gids) => {
                    gids.iter().for_each(|gid| sum.update(&gid.to_le_bytes()))
                }
                LayerContent::Objects(objects) => {
                    objects.iter().for_each(|object| sum.update(object.summary().as_bytes()))
                }
            }
        }
        format!("{:08x}", sum.finalize())
    }

    /// Those of its tiles and of its objects.
    pub(super) fn gids(&self) -> impl Iterator<Item = u32> {
        self.layers.iter().flat_map(|layer| {
            let (tiles, objects) = match &layer.content {
                LayerContent::Tiles(gids) => (&gids[..], &[][..]),
                LayerContent::Objects(objects) => (&[][..], &objects[..]),
            };
            tiles.iter().copied().chain(objects.iter().map(TiledObject::gid))
        })
    }
}

/// The position of a tile's set, and its id in that. `sets` are in the order of their gids.
pub(super) fn find_tile(sets: &[RoomSet], gid: u32) -> Option<(usize, u32)> {
    let gid = super::gids::unflipped(gid);
    let set = sets.partition_point(|set| set.first_gid <= gid).checked_sub(1)?;
    Some((set, gid - sets[set].first_gid))
}
