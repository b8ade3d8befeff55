//! The validator.

mod maze;
mod rooms;
mod violation;

use violation::MOST_OF_A_KIND;
pub use violation::{Rule, Violation};

use crate::analysis::corner_contacts;
use crate::spec::Pockets;
use crate::{Grid, Rect, Regions, Tile, TileMap, TileMapSpec};

/// The ways in which a map breaks the [`Rule`]s, in their order, and at most 20
/// of a kind. A sound map has none. It takes linear time.
pub fn validate(map: &TileMap) -> Vec<Violation> {
    let grid = map.grid();
    let mut found = Vec::new();
    let (size, wanted) = ((grid.width(), grid.height()), map.spec().size());
    if size != wanted {
        return vec![Violation::WrongSize { size, wanted }];
    }
    found.extend(open_border(grid).take(MOST_OF_A_KIND).map(|at| Violation::OpenBorder { at }));
    let regions = grid.region_count();
    // With one region there is no need to know where regions lie.
    let parts = (regions != 1).then(|| grid.regions());
    ends(grid, parts.as_ref(), map.start(), map.exit(), &mut found);
    if !matches!(map.spec(), TileMapSpec::Cave(cave) if cave.pockets == Pockets::Keep) {
        if let Some(parts) = &parts {
            one_region(parts, &mut found);
        }
        corners(grid, &mut found);
    }
    rooms::check(map, &mut found);
    if let TileMapSpec::Maze(spec) = map.spec() {
        maze::check(map, spec, regions, &mut found);
    }
    found.sort_by_key(Violation::rule);
    found
}

pub(crate) fn typed(grid: &Grid, start: Option<Tile>, exit: Option<Tile>) -> Vec<Violation> {
    let (regions, mut found) = (grid.regions(), Vec::new());
    match (start, exit) {
        (Some(start), Some(exit)) => ends(grid, Some(&regions), start, exit, &mut found),
        (None, Some(at)) => found.push(Violation::LoneEnd { at }),
        (Some(at), None) if regions.at(at).is_none() => found.push(Violation::EndInWall { at }),
        // A player's map shows no exit.
        (_, None) => {}
    }
    one_region(&regions, &mut found);
    corners(grid, &mut found);
    found
}

fn open_border(grid: &Grid) -> impl Iterator<Item = Tile> + '_ {
    let Rect { width, height, .. } = grid.bounds();
    let level = (0..width).flat_map(move |x| [Tile::new(x, 0), Tile::new(x, height - 1)]);
    let upright = (1..height - 1).flat_map(move |y| [Tile::new(0, y), Tile::new(width - 1, y)]);
    level.chain(upright).filter(|tile| grid.is_floor(tile.x, tile.y))
}

/// Without `parts`, the floor is one region.
fn ends(grid: &Grid, parts: Option<&Regions>, start: Tile, exit: Tile, found: &mut Vec<Violation>) {
    let region_at = |tile: Tile| match parts {
        Some(parts) => parts.at(tile),
        None => grid.is_floor(tile.x, tile.y).then_some(0),
    };
    found.extend(match (region_at(start), region_at(exit)) {
        (None, _) => Some(Violation::EndInWall { at: start }),
        (_, None) => Some(Violation::EndInWall { at: exit }),
        _ if start == exit => Some(Violation::StartIsExit { at: start }),
        (from, to) => (from != to).then_some(Violation::NoPath { start, exit }),
    });
}

fn one_region(regions: &Regions, found: &mut Vec<Violation>) {
    let largest = regions.largest();
    if largest.is_none() {
        found.push(Violation::NoFloor {});
    }
    for region in
        (0..regions.count()).filter(|&region| Some(region) != largest).take(MOST_OF_A_KIND)
    {
        let (tiles, all) = (regions.size(region), regions.count());
        found.extend(regions.first_tile(region).map(|at| Violation::Pocket {
            at,
            tiles,
            regions: all,
        }));
    }
}

fn corners(grid: &Grid, found: &mut Vec<Violation>) {
    let contacts = (0..grid.height()).flat_map(|y| corner_contacts(grid, y));
    found.extend(contacts.take(MOST_OF_A_KIND).map(|at| Violation::CornerContact { at }));
}
