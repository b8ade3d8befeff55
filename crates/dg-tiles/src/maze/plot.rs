//! Which cells of a maze are open, and where it is entered and left.

use dg_core::FieldError;

use super::label;
use crate::spec::MazeSpec;
use crate::{Grid, Rect, Tile};

pub(crate) struct Plot {
    /// A tile for each cell: floor if it is open.
    pub(crate) open: Grid,
    pub(crate) entry: Tile,
    pub(crate) exit: Tile,
}

impl Plot {
    /// The spec's fields must be within their limits.
    pub(crate) fn new(spec: &MazeSpec) -> Result<Plot, FieldError> {
        let mut open = masked(spec)?;
        let entry = end("entry", spec.entry, &open, open.floor().next())?;
        let exit = end("exit", spec.exit, &open, open.last_floor())?;
        if entry == exit {
            return Err(match (spec.entry.or(spec.exit), &spec.mask) {
                (None, None) => FieldError::new(
                    "cols",
                    1,
                    "at least 2 when rows is 1, to hold an entry and an exit",
                ),
                (None, Some(_)) => {
                    FieldError::new("mask", "open in one cell", "open in two or more")
                }
                (Some(_), _) => FieldError::new("exit", exit, "another cell than entry"),
            });
        }
        if spec.mask.is_some() {
            in_one_piece("mask", &open)?;
        }
        if let Some(text) = &spec.label {
            draw_label(text, &mut open)?;
            for (name, cell) in [("entry", entry), ("exit", exit)] {
                if !open.is_floor(cell.x, cell.y) {
                    let allowed = format_args!("clear of the {name} at {cell}, which it covers");
                    return Err(FieldError::new("label", format_args!("{text:?}"), allowed));
                }
            }
            in_one_piece("label", &open)?;
        }
        Ok(Plot { open, entry, exit })
    }
}

fn masked(spec: &MazeSpec) -> Result<Grid, FieldError> {
    let (cols, rows) = (spec.cols as usize, spec.rows as usize);
    let Some(mask) = &spec.mask else {
        let mut open = Grid::new(cols, rows).expect("the spec's limits are within the grid's");
        open.fill(open.bounds(), true);
        return Ok(open);
    };
    if mask.len() != rows {
        return Err(FieldError::new(
            "mask",
            format_args!("{} rows long", mask.len()),
            format_args!("{rows} long, like rows"),
        ));
    }
    for (y, row) in mask.iter().enumerate() {
        if row.len() != cols || row.contains(|cell| cell != '#' && cell != '.') {
            let allowed = format_args!("{cols} characters, like cols, each # or .");
            return Err(FieldError::new(format!("mask[{y}]"), format_args!("{row:?}"), allowed));
        }
    }
    Ok(Grid::from_rows(mask).expect("the rows are of one allowed length"))
}

fn end(
    name: &str,
    given: Option<(u32, u32)>,
    open: &Grid,
    default: Option<Tile>,
) -> Result<Tile, FieldError> {
    let cell = given.map(|(x, y)| Tile::new(x as usize, y as usize)).or(default);
    let cell =
        cell.ok_or_else(|| FieldError::new("mask", "all closed", "open in two cells or more"))?;
    if !open.bounds().contains(cell) {
        let last = Tile::new(open.width() - 1, open.height() - 1);
        return Err(FieldError::new(name, cell, format_args!("a cell from (0, 0) to {last}")));
    }
    if !open.is_floor(cell.x, cell.y) {
        return Err(FieldError::new(name, cell, "a cell that mask leaves open"));
    }
    Ok(cell)
}

fn draw_label(text: &str, open: &mut Grid) -> Result<(), FieldError> {
    let refusal = |allowed: &dyn std::fmt::Display| {
        FieldError::new("label", format_args!("{text:?}"), allowed)
    };
    let digits: Option<Vec<u8>> =
        text.chars().map(|digit| Some(digit.to_digit(10)? as u8)).collect();
    let (width, height, strokes) = label::strokes(&digits.ok_or_else(|| refusal(&"digits alone"))?);
    if width + 2 > open.width() || height + 2 > open.height() {
        return Err(refusal(&format_args!(
            "short enough to fit: it needs {} cols and {} rows",
            width + 2,
            height + 2
        )));
    }
    let (left, top, before) =
        ((open.width() - width) / 2, (open.height() - height) / 2, open.clone());
    for (stroke, closes) in strokes {
        let stroke = Rect { x: left + stroke.x, y: top + stroke.y, ..stroke };
        open.fill(stroke, !closes && before.is_all(stroke, true));
    }
    Ok(())
}

fn in_one_piece(path: &str, open: &Grid) -> Result<(), FieldError> {
    let regions = open.regions();
    regions.first_tile(1).map_or(Ok(()), |cut_off| {
        let found = format_args!("a barrier that cuts off the cell {cut_off}");
        Err(FieldError::new(path, found, "such that all open cells are connected"))
    })
}
