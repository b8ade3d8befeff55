//! A drawing with a character for each tile.

use super::error::{TypedMapError, malformed};
use crate::analysis::Flood;
use crate::{Grid, GridError, Tile};

/// As in a campaign.
const MOST_FLOORS: usize = 64;
/// Beside an empty line, fewer rows are taken for a slip and not for a floor.
const FEWEST_ROWS: usize = 3;

type Line<'a> = (usize, &'a str);
/// A grid with its start and exit.
type Floor = (Grid, [Option<Tile>; 2]);

pub(super) fn read<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    walls: Option<&str>,
) -> Result<Vec<Floor>, TypedMapError> {
    let named = walls.unwrap_or("#");
    let is_wall = |tile: char| named.contains(tile);
    if !named.is_empty() && !lines.clone().any(|(_, row)| row.contains(is_wall)) {
        return Err(TypedMapError::NoWall { walls: named.to_owned() });
    }
    let floor = |lines: &Vec<Line>| {
        let (rows, width) = rows(lines, is_wall(' '))?;
        let mut grid = Grid::new(width, rows.len())?;
        for (y, (_, row)) in rows.iter().enumerate() {
            row.chars().enumerate().for_each(|(x, tile)| grid.set(x, y, !is_wall(tile)));
        }
        let ends = ends(&grid, &rows);
        if walls.is_none() {
            // A WFC map's text has no ends, and may well have `-` for a tile.
            refuse_unclear(&grid, &rows, if ends == [None; 2] { &['X'] } else { &['X', '-'] })?;
        }
        Ok((grid, ends))
    };
    by_floor(lines)?.iter().map(floor).collect()
}

fn by_floor<'a>(
    mut lines: impl Iterator<Item = Line<'a>>,
) -> Result<Vec<Vec<Line<'a>>>, TypedMapError> {
    let (mut floors, mut floor) = (Vec::new(), Vec::<Line>::new());
    let (mut width, mut gap) = (0, None);
    let slip = |gap| malformed(gap, "it is empty, but too few rows stand beside it for a floor");
    while let Some((number, line)) = lines.next() {
        if !line.trim().is_empty() {
            width = line.trim_end().chars().count();
        } else if floor.is_empty() {
            continue;
        } else if line.chars().count() < width {
            // A blank line of the full width is a row of spaces, but this one ends the floor.
            if floor.len() < FEWEST_ROWS {
                return Err(slip(number));
            }
            floors.push(std::mem::take(&mut floor));
            if floors.len() == MOST_FLOORS {
                return Err(malformed(number, format_args!("more than {MOST_FLOORS} floors")));
            }
            gap = Some(number);
            continue;
        }
        if floor.len() == Grid::MAX_SIDE {
            return Err(GridError::Size { width, height: floor.len() + 1 + lines.count() }.into());
        }
        floor.push((number, line));
    }
    if let Some(gap) = gap.filter(|_| floor.len() < FEWEST_ROWS) {
        return Err(slip(gap));
    }
    floors.push(floor);
    Ok(floors)
}

/// The rows without the blank columns at either side, and their width. Editors drop spaces at the
/// end of a line, which loses nothing where a space is wall.
fn rows<'a>(
    lines: &[Line<'a>],
    space_is_wall: bool,
) -> Result<(Vec<Line<'a>>, usize), TypedMapError> {
    let blanks = |line: &str| line.bytes().take_while(|byte| b" \t".contains(byte)).count();
    let (mut indent, mut end, mut longest) = (usize::MAX, 0, 0);
    for &(number, line) in lines.iter().filter(|(_, line)| !line.trim().is_empty()) {
        indent = indent.min(blanks(line));
        let length = line.trim_end().chars().count();
        if length > end {
            (end, longest) = (length, number);
        }
    }
    let expected = end - indent;
    if expected > Grid::MAX_SIDE {
        return Err(GridError::Size { width: expected, height: lines.len() }.into());
    }
    let rows = lines.iter().map(|&(line, row)| {
        let row = &row[blanks(row).min(indent)..];
        let row = row.char_indices().nth(expected).map_or(row, |(end, _)| &row[..end]);
        match (row.chars().find(|tile| tile.is_control()), row.chars().count()) {
            (Some(found), _) => Err(TypedMapError::Control { line, found }),
            (_, found) if found < expected && !space_is_wall => {
                Err(TypedMapError::Ragged { line, found, longest, expected })
            }
            _ => Ok((line, row)),
        }
    });
    Ok((rows.collect::<Result<_, _>>()?, expected))
}

/// Refuses what people draw walls with, since it would be walked through. The `doubtful` also mark
/// spots on the floor, and count only where they form a line or cut the floor apart.
fn refuse_unclear(grid: &Grid, rows: &[Line], doubtful: &[char]) -> Result<(), TypedMapError> {
    // From the box-drawing characters, through the blocks, to the black square.
    let is_stroke = |tile: char| matches!(tile, '|' | '─'..='■' | '⬛');
    let (mut marks, mut first) = (grid.blank(), None);
    for (y, &(line, row)) in rows.iter().enumerate() {
        for (x, found) in row.chars().enumerate() {
            let unclear = || TypedMapError::UnclearWall { line, found };
            if doubtful.contains(&found) {
                marks.set(x, y, true);
                first.get_or_insert_with(unclear);
            }
            let ends_line = || {
                x >= 2 && marks.is_floor(x - 1, y) && marks.is_floor(x - 2, y)
                    || y >= 2 && marks.is_floor(x, y - 1) && marks.is_floor(x, y - 2)
            };
            if is_stroke(found) || doubtful.contains(&found) && ends_line() {
                return Err(unclear());
            }
        }
    }
    let Some(first) = first else { return Ok(()) };
    let mut walled = grid.clone();
    marks.floor().for_each(|tile| walled.set(tile.x, tile.y, false));
    if walled.regions().count() > grid.regions().count() { Err(first) } else { Ok(()) }
}

/// Of several starts and exits, the pair with the shortest path, or else the first of each.
fn ends(grid: &Grid, rows: &[Line]) -> [Option<Tile>; 2] {
    let [starts, exits] = ['<', '>'].map(|mark| {
        let mut marked = grid.blank();
        for (y, (_, row)) in rows.iter().enumerate().filter(|(_, (_, row))| row.contains(mark)) {
            for (x, tile) in row.chars().enumerate() {
                marked.set(x, y, tile == mark && grid.is_floor(x, y));
            }
        }
        marked
    });
    let counts = [&starts, &exits].map(Grid::floor_tiles);
    if counts[0].min(counts[1]) > 0
        && counts != [1, 1]
        && let Some(exit) = nearest(Flood::new(grid, starts.floor()), &exits)
    {
        return [nearest(Flood::new(grid, [exit]), &starts), Some(exit)];
    }
    [&starts, &exits].map(|marked| marked.floor().next())
}

/// The first of the marked tiles that the flood reaches, in reading order where they tie.
fn nearest(mut flood: Flood, marked: &Grid) -> Option<Tile> {
    while flood.advance() {
        if let Some(first) = flood.first(|tile| marked.is_floor(tile.x, tile.y)) {
            return Some(first);
        }
    }
    None
}
