//! The `ink` theme of a grid: dug ground is soft, and built walls are crisp.

use dg_geom::DVec2;
use dg_tiles::{Grid, Rect, Tile, TileMapSpec};

use super::shapes::{TILE, middle, outline};
use super::{Landmark, Tiles};
use crate::picture::legend::Key;
use crate::picture::mark::{Color, Mark, Pen};
use crate::picture::path::Path;
use crate::themes::hatching::pebble;
use crate::themes::ink::{self, CRACK, FLOOR, INK, ORNAMENT, STAIN, TAG};

/// The shares of built tiles that are stained, and of dug tiles that have grit.
const STAINED: f64 = 0.07;
const GRITTY: f64 = 0.025;

pub(super) fn draw(tiles: &Tiles, in_full: bool, is_a_mat: bool) -> (Vec<Mark>, Vec<Key>) {
    let dug = dug_floor(tiles);
    let walls = tiles.walls(|tile| dug.is_floor(tile.x, tile.y));
    let mut marks = vec![ink::wash(&walls)];
    let landmarks = tiles.landmarks();
    let mut legend: Vec<_> = landmarks.iter().rev().map(|&(landmark, _)| key(landmark)).collect();
    if in_full {
        marks.extend(ink::rock(&walls, &tiles.ornament_seed()));
    }
    marks.extend(ink::walls(&walls));
    if in_full {
        let (stains, grit) = wear(tiles, &dug);
        marks.extend([
            stains.fill(STAIN),
            ink::shadows(&walls, TILE),
            ink::grid(&walls, DVec2::ZERO, TILE),
            grit.paint(STAIN, Pen::round(CRACK, 1.2)),
        ]);
        legend.push(Key::of_square(ink::squares(), "A tile a square"));
    } else if is_a_mat {
        marks.push(ink::grid(&walls, DVec2::ZERO, TILE));
    }
    marks.extend([tiles.label().stroke(Pen::sharp(INK, 8.0)), tiles.label().fill(TAG)]);
    marks.extend(tiles.boss_room().map(inlay));
    marks.extend(tiles.audience.told(numbers(tiles)).into_iter().flatten());
    marks.extend(
        landmarks
            .into_iter()
            .map(|(landmark, tile)| symbol(tiles, landmark, tile, dug.is_floor(tile.x, tile.y))),
    );
    (marks, legend)
}

/// The floor of walks and caves, without the rooms.
pub(super) fn dug_floor(tiles: &Tiles) -> Grid {
    let mut dug = tiles.grid.clone();
    match tiles.spec() {
        Some(TileMapSpec::Walk(_) | TileMapSpec::Cave(_) | TileMapSpec::Hybrid(_)) => {
            tiles.rooms().iter().for_each(|room| dug.fill(room.rect(), false));
        }
        _ => dug.fill(dug.bounds(), false),
    }
    dug
}

fn wear(tiles: &Tiles, dug: &Grid) -> (Path, Path) {
    let (mut stains, mut grit) = (Path::new(), Path::new());
    let mut random = tiles.ornament_seed().stream("wear");
    for tile @ Tile { x, y } in tiles.grid.floor() {
        if !dug.is_floor(x, y) {
            if random.chance(STAINED) {
                stains = outline(stains, Rect { x, y, width: 1, height: 1 }, 0.0);
            }
        } else if random.chance(GRITTY) && is_roomy(tiles.grid, tile) {
            for radius in [4.2, 2.6, 1.7] {
                let shake = DVec2::new(random.between(-13.0, 13.0), random.between(-13.0, 13.0));
                grit = grit.polygon(pebble(middle(tile) + shake, radius, &mut random));
            }
        }
    }
    (stains, grit)
}

/// Whether the eight tiles round it are floor too.
fn is_roomy(grid: &Grid, Tile { x, y }: Tile) -> bool {
    x.min(y) > 0 && grid.floor_tiles_in(Rect { x: x - 1, y: y - 1, width: 3, height: 3 }) == 9
}

fn inlay(room: Rect) -> Mark {
    let insets = if room.width.min(room.height) < 5 { [4.0, 8.0] } else { [18.0, 25.0] };
    let lines = insets.into_iter().fold(Path::new(), |path, inset| outline(path, room, inset));
    lines.stroke(Pen::sharp(ORNAMENT, 2.0))
}

fn numbers<'a>(tiles: &'a Tiles) -> impl Iterator<Item = Mark> + 'a {
    (1..).zip(tiles.rooms()).filter_map(|(number, room): (usize, _)| {
        let size = (14.0 * room.width.min(room.height) as f64).min(44.0);
        Some(Mark::centered_text(&number.to_string(), tiles.number_place(room.rect())?, size, INK))
    })
}

/// A ring lets the eye find the stairs. They fit their tile where the walls round it must show, and
/// in a cave, where it lies at the tip of a hollow, they stand on a disc that hides those.
fn symbol(tiles: &Tiles, landmark: Landmark, tile: Tile, is_dug: bool) -> Mark {
    let stairs = |way_in, color: Color| {
        let is_roomy = is_roomy(tiles.grid, tile);
        let (scale, radius) = match (is_roomy, is_dug) {
            (true, _) => (1.15, 50.0),
            (false, true) => (1.0, 42.0),
            (false, false) => (0.62, 33.0),
        };
        let ring = || Path::new().circle(DVec2::ZERO, radius);
        let mut marks = vec![ring().stroke(Pen::round(FLOOR, 13.0))];
        marks.extend((is_dug && !is_roomy).then(|| ring().fill(FLOOR)));
        marks.push(ring().stroke(Pen::round(color, 7.0)));
        marks.push(Mark::group(DVec2::ZERO, scale, ink::stairs(way_in, color)));
        Mark::group(middle(tile), 1.0, marks)
    };
    match landmark {
        Landmark::Start => stairs(true, ink::START),
        Landmark::Exit => stairs(false, ink::EXIT),
        Landmark::Boss => {
            let side = tiles.boss_room().map_or(0, |room| room.height);
            Mark::group(middle(tile), (side as f64 / 7.0).clamp(0.55, 2.2), ink::skull())
        }
    }
}

fn key(landmark: Landmark) -> Key {
    match landmark {
        Landmark::Start => Key::new(ink::stairs(true, ink::START), "Start"),
        Landmark::Exit => Key::new(ink::stairs(false, ink::EXIT), "Exit"),
        Landmark::Boss => Key::new(ink::skull(), "Boss"),
    }
}
