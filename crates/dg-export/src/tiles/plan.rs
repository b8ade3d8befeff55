//! The `plan` theme of a grid: its tiles as they are, its rooms by their positions in the file, and
//! a shortest path.

use dg_geom::DVec2;
use dg_tiles::{Role, Tile};

use super::shapes::{TILE, corner, middle, outline};
use super::{Landmark, Tiles};
use crate::picture::legend::Key;
use crate::picture::mark::{Color, Mark, Pen};
use crate::picture::path::Path;
use crate::themes::plan::{self, INK, MAIN_PATH, WALL, WHITE};
use crate::themes::walls::{grid_lines, path_of};

const ROCK: Color = Color(0xc3ccd8);
const ROOM: Color = Color(0xdcebfa);
const GRID: Pen = Pen::sharp(Color(0xc9d2dd), 1.0);
const PATH: Pen = Pen { width: 14.0, ..MAIN_PATH };
/// Tiles between the numbers along the top and the left.
const RULER: usize = 10;

pub(super) fn draw(tiles: &Tiles, path: &[Tile]) -> (Vec<Mark>, Vec<Key>) {
    let walls = tiles.walls(|_| false);
    let with = |role| tiles.rooms().iter().filter(move |room| tiles.role(room) == Some(role));
    let rooms = |role| with(role).fold(Path::new(), |path, room| outline(path, room.rect(), 0.0));
    let mut marks = vec![
        outline(Path::new(), tiles.grid.bounds(), 0.0).fill(ROCK),
        tiles.label().fill(WALL.color),
        path_of(&walls).fill(WHITE),
        rooms(Role::Empty).fill(ROOM),
        rooms(Role::Boss).fill(plan::BOSS),
        grid_lines(&walls, DVec2::ZERO, TILE).stroke(GRID),
        path_of(&walls).stroke(WALL),
        Path::new().line(bends(path).map(middle)).stroke(PATH),
    ];
    marks.extend(rulers(tiles));
    marks.extend(tiles.rooms().iter().enumerate().filter_map(|(position, room)| {
        let size = (14.0 * room.width.min(room.height) as f64).min(36.0);
        Some(Mark::centered_text(
            &position.to_string(),
            tiles.number_place(room.rect())?,
            size,
            INK,
        ))
    }));

    let mut legend = Vec::new();
    for (landmark, tile) in tiles.landmarks().into_iter().rev() {
        let tint = match landmark {
            Landmark::Start => plan::START,
            Landmark::Exit => plan::EXIT,
            Landmark::Boss => continue,
        };
        let icon = vec![
            Path::new().circle(DVec2::ZERO, 21.0).paint(tint, Pen::sharp(INK, 3.0)),
            Mark::centered_text(&landmark.name()[..1].to_uppercase(), DVec2::ZERO, 28.0, INK),
        ];
        marks.push(Mark::group(middle(tile), 1.0, icon.clone()));
        legend.push(Key::new(icon, landmark.name()));
    }
    let stretch = Path::new().line([[-18.0, 0.0], [18.0, 0.0]]).stroke(PATH);
    legend.extend((!path.is_empty()).then(|| Key::new(vec![stretch], "shortest path")));
    let swatch = |color| vec![Path::new().rect([-20.0, -20.0], [20.0, 20.0]).paint(color, WALL)];
    for (role, color, meaning) in
        [(Role::Empty, ROOM, "room"), (Role::Boss, plan::BOSS, "boss room")]
    {
        legend.extend(with(role).next().map(|_| Key::new(swatch(color), meaning)));
    }
    legend.extend([Key::new(swatch(WHITE), "floor"), Key::new(swatch(ROCK), "wall")]);
    (marks, legend)
}

/// A path without the tiles through which it runs straight.
fn bends(path: &[Tile]) -> impl Iterator<Item = Tile> {
    let turns =
        path.windows(3).filter(|three| three[0].x != three[2].x && three[0].y != three[2].y);
    path.first().into_iter().chain(turns.map(|three| &three[1])).chain(path.last()).copied()
}

fn rulers(tiles: &Tiles) -> impl Iterator<Item = Mark> {
    let ruler = |length: usize, way: DVec2| {
        (0..length).step_by(RULER).map(move |number| {
            let at = (corner(Tile::new(number, number)) + TILE / 2.0) * way - (1.0 - way) * 30.0;
            Mark::centered_text(&number.to_string(), at, 26.0, plan::STATIONERY.faint_ink)
        })
    };
    ruler(tiles.grid.width(), DVec2::X).chain(ruler(tiles.grid.height(), DVec2::Y))
}
