//! A maze with a hex digit for the walls of each cell, and then its entry, exit and path.

use super::error::{TypedMapError, malformed};
use crate::maze::tile_of;
use crate::{Grid, Tile};

/// The sides in the order of their bits.
const SIDES: [(&str, isize, isize); 4] =
    [("north", 0, -1), ("east", 1, 0), ("south", 0, 1), ("west", -1, 0)];
/// All four walls: a cell that is no part of the maze.
const CLOSED: u32 = 0b1111;

/// A drawing in digits, such as 0 and 1, neither begins with a corner's walls nor names a cell.
pub(super) fn begins<'a>(mut lines: impl Iterator<Item = (usize, &'a str)>) -> bool {
    let first = lines.next().map_or("", |(_, line)| line.trim());
    first.chars().all(|digit| digit.is_ascii_hexdigit())
        && (first.starts_with(|digit| "9BDFbdf".contains(digit))
            || lines.any(|(_, line)| cell(line).is_some()))
}

pub(super) fn read<'a>(
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> Result<(Grid, [Option<Tile>; 2]), TypedMapError> {
    let lines = lines.map(|(number, line)| (number, line.trim()));
    let rows = lines.clone().take_while(|(_, line)| !line.is_empty() && cell(line).is_none());
    let cols = rows.clone().next().map_or(0, |(_, row)| row.chars().count());
    let count = rows.clone().count();
    let grid = carve(rows, cols, count)?;

    let mut rest = lines.skip(count).filter(|(_, line)| !line.is_empty());
    let mut end = |name: &str| {
        let Some((number, line)) = rest.next() else { return Ok(None) };
        let tile = cell(line).map(tile_of).filter(|tile| grid.is_floor(tile.x, tile.y));
        let wrong = || malformed(number, format_args!("the {name} must be an open cell, as x,y"));
        tile.map(Some).ok_or_else(wrong)
    };
    let ends = [end("entry")?, end("exit")?];
    // The path follows from the rest, so it is worked out anew.
    let is_path = |line: &str| line.chars().all(|step| "NESWnesw".contains(step));
    match rest.enumerate().find(|&(position, (_, line))| position > 0 || !is_path(line)) {
        Some((_, (number, _))) => Err(malformed(number, "only a path in NESW may follow the exit")),
        None => Ok((grid, ends)),
    }
}

fn cell(line: &str) -> Option<Tile> {
    let number = |text: &str| text.trim().parse::<u16>().ok().map(usize::from);
    let (x, y) = line.split_once(',')?;
    Some(Tile::new(number(x)?, number(y)?))
}

fn carve<'a>(
    rows: impl Iterator<Item = (usize, &'a str)>,
    cols: usize,
    count: usize,
) -> Result<Grid, TypedMapError> {
    let (width, height) = (2 * cols + 1, 2 * count + 1);
    let mut grid = Grid::new(width, height)?;
    for (y, (number, row)) in rows.enumerate() {
        let found = row.chars().count();
        if found != cols {
            let reason = format_args!("it has {found} cells, but the first row has {cols}");
            return Err(malformed(number, reason));
        }
        for (x, digit) in row.chars().enumerate() {
            let no_digit = || malformed(number, format_args!("{digit:?} is no hex digit"));
            let walls = digit.to_digit(16).ok_or_else(no_digit)?;
            open_cell(&mut grid, Tile::new(x, y), walls).map_err(|why| malformed(number, why))?;
        }
    }
    Ok(grid)
}

/// The cells to the north and west must have been opened before.
fn open_cell(grid: &mut Grid, cell: Tile, walls: u32) -> Result<(), String> {
    let tile = tile_of(cell);
    grid.set(tile.x, tile.y, walls != CLOSED);
    for (bit, (side, dx, dy)) in SIDES.into_iter().enumerate() {
        let (x, y) = (tile.x.wrapping_add_signed(dx), tile.y.wrapping_add_signed(dy));
        let is_open = walls >> bit & 1 == 0;
        let is_border = x == 0 || y == 0 || x + 1 == grid.width() || y + 1 == grid.height();
        if is_border && is_open {
            return Err(format!("the cell {cell} is open to the {side}, where the maze ends"));
        }
        if dx + dy < 0 && grid.is_floor(x, y) != is_open {
            return Err(format!("the cell {cell} and its {side} neighbour differ on their wall"));
        }
        grid.set(x, y, is_open);
    }
    Ok(())
}
