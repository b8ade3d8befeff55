use super::raster::Raster;
use super::{Floors, Level, letter};
use crate::ExportError;

/// The dungeon as rows of tiles, with exactly its topology: the `.txt` format.
///
/// `#` is wall, `.` floor and `+` a door. A room's middle shows its role: `<` start, `>` exit,
/// `B` boss, `R` rest, `A` ambush, `^` trap, `$` prize. An empty line parts the floors.
///
/// A tile is half a corridor wide, or `grid.snap` if that lies between a half and a whole one. It
/// is halved where it would be too coarse.
pub fn text<'a>(floors: impl Into<Floors<'a>>) -> Result<String, ExportError> {
    let floors: Result<Vec<_>, _> =
        floors.into().levels().map(|level| floor_text(&level)).collect();
    Ok(floors?.join("\n"))
}

fn floor_text(level: &Level) -> Result<String, ExportError> {
    let half = level.corridor_width / 2.0;
    let tile_size = if (half..=2.0 * half).contains(&level.snap) { level.snap } else { half };
    let raster = match Raster::new(level, tile_size) {
        Err(ExportError::TooCoarse { works, .. }) => Raster::new(level, works),
        other => other,
    }?;

    let doors = raster.doors.iter().flat_map(|door| &door.tiles).map(|&tile| (tile, '+'));
    let roles = level.rooms.iter().enumerate().filter_map(|(position, &room)| {
        Some((raster.middle_of(position, room)?, letter(room.role())?))
    });
    let mut text = raster.grid.to_string();
    for ((x, y), mark) in doors.chain(roles) {
        let at = y * (raster.grid.width() + 1) + x;
        text.replace_range(at..=at, mark.encode_utf8(&mut [0; 4]));
    }
    Ok(text)
}
