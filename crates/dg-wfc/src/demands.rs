//! The cells that are fixed before a search, and the errors for those that cannot be.

use dg_core::FieldError;

use crate::search::{Fixed, Search, Watcher};
use crate::{Neighbour, Rules, advice};

/// Cells that one field of the spec, or one neighbour, fixes.
pub(crate) struct Demand {
    path: String,
    found: String,
    pub(crate) cells: Vec<Fixed>,
}

pub(crate) fn own_demands(rules: &Rules) -> Vec<Demand> {
    let name = |tile: u16| &rules.tiles[usize::from(tile)].name;
    let border = rules.border.map(|tile| Demand {
        path: "border".to_owned(),
        found: format!("{:?}", name(tile)),
        cells: crate::validate::ring(&rules.spec)
            .map(|(x, y)| (x as isize, y as isize, tile))
            .collect(),
    });
    let pins =
        rules.spec.pins.iter().zip(&rules.pins).enumerate().map(|(position, (pin, &tile))| {
            Demand {
                path: format!("pins[{position}]"),
                found: format!("a pin of {:?} at ({}, {})", name(tile), pin.x, pin.y),
                cells: vec![(pin.x as isize, pin.y as isize, tile)],
            }
        });
    border.into_iter().chain(pins).collect()
}

/// The cells of a neighbour that lie in the chunk's margins.
pub(crate) fn margin(
    rules: &Rules,
    neighbour: &Neighbour<'_>,
    [north, east, south, west]: [usize; 4],
    path: String,
) -> Result<Demand, FieldError> {
    let (&Neighbour { dx, dy, map }, spec) = (neighbour, &rules.spec);
    let (width, height, found) =
        (spec.width as usize, spec.height as usize, format!("the chunk at ({dx}, {dy})"));
    if dx.unsigned_abs().max(dy.unsigned_abs()) != 1 {
        return Err(FieldError::new(path, found, "one step away, along an axis or a diagonal"));
    }
    if dy != 0 && rules.patterns.has_ground() {
        return Err(FieldError::new(path, found, "to the east or west, as sample.ground is on"));
    }
    let same_tiles =
        map.tiles.iter().map(|tile| &tile.name).eq(rules.tiles.iter().map(|tile| &tile.name));
    if (map.width(), map.height()) != (width, height) || !same_tiles {
        return Err(FieldError::new(path, found, "of the same size and tiles as this one"));
    }
    let near = |step: i8, size: usize, before: usize, after: usize| match step {
        -1 => size.saturating_sub(before)..size,
        0 => 0..size,
        _ => 0..after.min(size),
    };
    let shifted =
        |at: usize, step: i8, size: usize| at as isize + isize::from(step) * size as isize;
    let cells = near(dy, height, north, south)
        .flat_map(|y| near(dx, width, west, east).map(move |x| (x, y)));
    let cells = cells
        .map(|(x, y)| (shifted(x, dx, width), shifted(y, dy, height), map.cells[y * width + x]));
    Ok(Demand { path, found, cells: cells.collect() })
}

/// The rules alone leave some cell without a choice.
pub(crate) fn unfillable(rules: &Rules) -> FieldError {
    let allowed = format!("able to fill {}x{} cells", rules.spec.width, rules.spec.height);
    let field = if rules.spec.sample.is_some() { "sample" } else { "tiles" };
    let why = match rules.warnings().first() {
        Some(warning) => warning.to_string(),
        None => advice::for_unfillable(&rules.spec),
    };
    FieldError::new(field, "too restricted", format_args!("{allowed}; {why}"))
}

/// Names an earlier demand that `failed` contradicts, by making them again with `failed` first.
pub(crate) fn contradiction(
    search: &mut dyn Search,
    earlier: &[Demand],
    failed: &Demand,
    watcher: &mut Watcher<'_>,
) -> FieldError {
    let is_possible_alone = search.begin(watcher) && search.fix(&failed.cells, watcher);
    let other =
        earlier.iter().find(|demand| is_possible_alone && !search.fix(&demand.cells, watcher));
    let allowed = match other {
        Some(other) => format!("compatible with {}, which is {}", other.path, other.found),
        None => "something that the rules allow there".to_owned(),
    };
    FieldError::new(&failed.path, &failed.found, allowed)
}
