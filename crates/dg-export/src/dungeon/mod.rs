//! Exports of a dungeon, and the geometry beneath them.

mod badges;
mod caves;
mod door_places;
mod draw;
#[cfg(feature = "geometry")]
mod geometry;
#[cfg(feature = "graphviz")]
mod graphviz;
mod hidden;
mod mouths;
mod polygon;
mod puzzle;
mod raster;
mod room_key;
#[cfg(test)]
mod samples;
mod scan;
mod secrets;
mod shown_floor;
mod signs;
#[cfg(feature = "template-files")]
mod stamps;
mod terminal;
mod text;
#[cfg(feature = "tile-grid")]
mod tile_grid;
pub(crate) mod walkthrough;
mod ways_out;

use std::ops::Range;

use dg_gen::Dungeon;
pub use raster::{Facing, TileDoor, TileFloor};
use shown_floor::ShownFloor;

use crate::ExportError;
use crate::audience::Audience;

/// One floor of a campaign, to [`Export`](crate::Export) alone. Its rooms, keys and locks keep the
/// numbers and letters that they have in the whole.
///
/// ```
/// use dg_export::{Export, OneFloor};
///
/// let campaign = dg_gen::generate_campaign(&dg_gen::CampaignSpec::default(), 7)?;
/// let first = OneFloor::new(&campaign, 0)?.to_text()?;
/// assert!(campaign.to_text()?.starts_with(&first));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct OneFloor<'a> {
    dungeon: &'a Dungeon,
    floor: usize,
}

impl<'a> OneFloor<'a> {
    /// That floor, counted from 0.
    pub fn new(dungeon: &'a Dungeon, floor: usize) -> Result<OneFloor<'a>, ExportError> {
        let floors = dungeon.floors().len();
        if floor >= floors {
            return Err(ExportError::NoSuchFloor { floor, floors });
        }
        Ok(OneFloor { dungeon, floor })
    }
}

/// The floors of a dungeon that are to be written.
#[derive(Clone)]
pub(crate) struct Floors<'a> {
    dungeon: &'a Dungeon,
    range: Range<usize>,
    pub(crate) audience: Audience,
}

impl<'a> Floors<'a> {
    /// For a format that holds one floor.
    fn single(&self, format: &'static str) -> Result<usize, ExportError> {
        match self.range.len() {
            1 => Ok(self.range.start),
            floors => Err(ExportError::SeveralFloors { format, floors }),
        }
    }

    /// Each floor that is shown, alone.
    pub(crate) fn floors_apart(&self) -> Vec<Floors<'a>> {
        let alone = |floor: ShownFloor| Floors { range: floor.index..floor.index + 1, ..*self };
        self.iter().map(alone).collect()
    }

    fn one_of_several(&self) -> Option<usize> {
        (self.range.len() < self.dungeon.floors().len()).then_some(self.range.start)
    }

    /// Less any that lies wholly behind a secret, if that is kept.
    fn iter(&self) -> impl Iterator<Item = ShownFloor<'a>> + use<'a> {
        let floors = self.clone();
        let all = self.range.clone().map(move |index| floors.floor(index));
        all.filter(|floor| !floor.rooms.is_empty())
    }

    fn floor(&self, index: usize) -> ShownFloor<'a> {
        ShownFloor::new(self.dungeon, index, self.audience)
    }
}

impl<'a> From<&'a Dungeon> for Floors<'a> {
    fn from(dungeon: &'a Dungeon) -> Floors<'a> {
        Floors { dungeon, range: 0..dungeon.floors().len(), audience: Audience::Makers }
    }
}

impl<'a> From<&OneFloor<'a>> for Floors<'a> {
    fn from(&OneFloor { dungeon, floor }: &OneFloor<'a>) -> Floors<'a> {
        Floors { dungeon, range: floor..floor + 1, audience: Audience::Makers }
    }
}

/// For each node, the number that people know it by, or 0 for a junction. Rooms count from 1, floor
/// by floor and by their depth, as a party would meet them.
fn room_numbers(dungeon: &Dungeon) -> Vec<usize> {
    let mut rooms: Vec<_> = dungeon.rooms().collect();
    rooms.sort_by_key(|room| (room.floor(), room.depth().unwrap_or(u32::MAX)));
    let mut numbers = vec![0; dungeon.nodes().len()];
    rooms.into_iter().zip(1..).for_each(|(room, number)| numbers[room.id().index()] = number);
    numbers
}
