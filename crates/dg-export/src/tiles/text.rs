//! A grid in characters: its tiles, a maze's cells, and a way through.

use std::fmt::Write as _;

use dg_tiles::{Tile, TileSpec};

use super::Tiles;
use crate::ExportError;
use crate::picture::page::counted;

impl Tiles<'_> {
    /// The `.txt` format: `#` wall, `.` floor, `<` start, `>` exit and `B` boss.
    pub fn text(&self) -> String {
        let mut text = self.grid.to_string();
        for (landmark, Tile { x, y }) in self.landmarks() {
            let at = y * (self.grid.width() + 1) + x;
            if self.grid.is_floor(x, y) {
                text.replace_range(at..=at, landmark.letter().encode_utf8(&mut [0; 4]));
            }
        }
        text
    }

    /// A maze as a row of hex digits for each row of cells, with the bits north 1, east 2, south 4
    /// and west 8 set for closed walls. After an empty line come the entry `x,y`, the exit `x,y`
    /// and a shortest path in the letters `NESW`, a line each.
    ///
    /// A typed map must have the shape of a generated maze.
    pub fn hex(&self) -> Result<String, ExportError> {
        let unsuited = |needs| ExportError::Unsuited { format: "hex", needs };
        if self.spec().is_some_and(|spec| !matches!(spec, TileSpec::Maze(_))) {
            return Err(unsuited("a maze"));
        }
        if !self.is_lattice() {
            return Err(unsuited(
                "a maze: a closed border, cells at odd x and y, and passages only between cells",
            ));
        }
        let is_cell = |tile: Tile| tile.x % 2 == 1 && tile.y % 2 == 1;
        let ends = self.ends().filter(|&(start, exit)| is_cell(start) && is_cell(exit));
        let (start, exit) = ends.ok_or(unsuited("a start and an exit on cells, at odd x and y"))?;
        let path = self.shortest_path().ok_or(unsuited("a path from the start to the exit"))?;

        let mut text = String::new();
        for y in (1..self.grid.height()).step_by(2) {
            for x in (1..self.grid.width()).step_by(2) {
                let sides = [(x - 1, y), (x, y + 1), (x + 1, y), (x, y - 1)];
                let closed = sides.map(|(x, y)| usize::from(!self.grid.is_floor(x, y)));
                text.push(
                    b"0123456789ABCDEF"[closed.iter().fold(0, |bits, bit| 2 * bits + bit)].into(),
                );
            }
            text.push('\n');
        }
        let _ = writeln!(text, "\n{},{}\n{},{}", start.x / 2, start.y / 2, exit.x / 2, exit.y / 2);
        text.extend(path.chunks_exact(2).map(|step| heading(step[0], step[1]).0));
        Ok(text + "\n")
    }

    /// Whether the digits of its cells say all that there is to say.
    fn is_lattice(&self) -> bool {
        let grid = self.grid;
        let is_sound = |Tile { x, y }| match (x % 2, y % 2) {
            (1, 1) => true,
            (0, 1) => grid.is_floor(x.wrapping_sub(1), y) && grid.is_floor(x + 1, y),
            (1, 0) => grid.is_floor(x, y.wrapping_sub(1)) && grid.is_floor(x, y + 1),
            _ => false,
        };
        grid.width() % 2 == 1 && grid.height() % 2 == 1 && grid.floor().all(is_sound)
    }

    /// A path of neighbouring tiles as numbered steps for people, one for each straight stretch.
    pub fn walkthrough(path: &[Tile]) -> String {
        let Some(start) = path.first() else { return String::new() };
        let mut text = format!("1. Start at {start}.\n");
        let (mut number, mut steps) = (1, 0);
        for (position, step) in path.windows(2).enumerate() {
            let way = heading(step[0], step[1]);
            steps += 1;
            if path.get(position + 2).is_none_or(|&next| heading(step[1], next) != way) {
                number += 1;
                let _ = writeln!(text, "{number}. Go {steps} {} to {}.", way.1, step[1]);
                steps = 0;
            }
        }
        text + &format!("Won after {}.\n", counted(path.len() - 1, "step"))
    }
}

fn heading(from: Tile, to: Tile) -> (char, &'static str) {
    match () {
        _ if to.y < from.y => ('N', "north"),
        _ if to.x > from.x => ('E', "east"),
        _ if to.y > from.y => ('S', "south"),
        _ => ('W', "west"),
    }
}
