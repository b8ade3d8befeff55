//! The maps of MovingAI's pathfinding benchmarks: a header, and a letter for each tile's terrain.

use super::error::{TypedMapError, malformed};
use crate::Grid;

/// Ground, and swamp, which can be entered from it.
const FLOOR: &str = ".GS";
/// Out of bounds, trees, and water, which cannot be entered from the ground.
const WALLS: &str = "@OTW";

pub(super) fn begins<'a>(mut lines: impl Iterator<Item = (usize, &'a str)>) -> bool {
    lines.next().is_some_and(|(_, line)| value(line, "type").is_some())
}

pub(super) fn read<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    walls: Option<&str>,
) -> Result<Grid, TypedMapError> {
    let mut lines =
        lines.map(|(number, line)| (number, line.trim())).filter(|(_, line)| !line.is_empty());
    let (mut grid, mut last) = header(&mut lines)?;
    let (width, height) = (grid.width(), grid.height());
    for y in 0..height {
        let cut_short = || malformed(last, format_args!("the map ends after {y} of {height} rows"));
        let (line, row) = lines.next().ok_or_else(cut_short)?;
        let found = row.chars().count();
        if found != width {
            return Err(malformed(
                line,
                format_args!("it has {found} tiles, but width is {width}"),
            ));
        }
        for (x, found) in row.chars().enumerate() {
            let is_floor = !walls.unwrap_or(WALLS).contains(found);
            if is_floor && walls.is_none() && !FLOOR.contains(found) {
                return Err(TypedMapError::UnclearWall { line, found });
            }
            grid.set(x, y, is_floor);
        }
        last = line;
    }
    match lines.next() {
        Some((line, _)) => Err(malformed(line, format_args!("a row too many: height is {height}"))),
        None => Ok(grid),
    }
}

/// A grid of the size that the header gives, and the header's last line.
fn header<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<(Grid, usize), TypedMapError> {
    let (mut width, mut height, mut last) = (None, None, 1);
    for (position, (number, line)) in lines.take(4).enumerate() {
        let size = |name| value(line, name)?.parse::<usize>().ok();
        last = number;
        match (position, width.zip(height)) {
            (0, _) if value(line, "type").is_some_and(|kind| kind.eq_ignore_ascii_case("hex")) => {
                return Err(malformed(number, "its tiles are hexagons, but a grid's are square"));
            }
            (0, _) => {}
            (_, Some((width, height))) if line.eq_ignore_ascii_case("map") => {
                return Ok((Grid::new(width, height)?, number));
            }
            _ if size("width").or(size("height")).is_none() => break,
            _ => (width, height) = (width.or(size("width")), height.or(size("height"))),
        }
    }
    Err(malformed(
        last,
        "a MovingAI map begins with `type octile`, `height N`, `width N` and `map`",
    ))
}

/// The second of a line's two words, if the first is `name`.
fn value<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let mut words = line.split_whitespace();
    let (first, second) = (words.next()?, words.next()?);
    (first.eq_ignore_ascii_case(name) && words.next().is_none()).then_some(second)
}
