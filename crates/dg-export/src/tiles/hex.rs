//! A maze as a hex digit for the walls of each cell.

use std::fmt::Write as _;

use dg_tiles::{Tile, TileMapSpec};

use super::Tiles;
use super::walkthrough::heading;
use crate::ExportError;

impl Tiles<'_> {
    /// A typed map must have the shape of a generated maze.
    pub(crate) fn hex(self) -> Result<String, ExportError> {
        let unsuited = |needs| ExportError::Unsuited { format: "hex", needs };
        if self.spec().is_some_and(|spec| !matches!(spec, TileMapSpec::Maze(_))) {
            return Err(unsuited("a maze"));
        }
        if !self.is_lattice() {
            return Err(unsuited(
                "a maze: a closed border, cells at odd x and y, and passages only between cells",
            ));
        }
        let is_cell = |tile: Tile| tile.x % 2 == 1 && tile.y % 2 == 1;
        let on_cell = |end: Option<Tile>| {
            end.filter(|&end| is_cell(end))
                .ok_or(unsuited("a start and an exit on cells, at odd x and y"))
        };
        let start = on_cell(self.start)?;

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
        let _ = writeln!(text, "\n{},{}", start.x / 2, start.y / 2);
        let Some(exit) = self.audience.told(self.exit()) else { return Ok(text) };
        let exit = on_cell(exit)?;
        let path = self.shortest_path().ok_or(unsuited("a path from the start to the exit"))?;
        let _ = writeln!(text, "{},{}", exit.x / 2, exit.y / 2);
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
}
