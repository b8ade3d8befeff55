//! Draws a grid from the text of its snapshot, reading only the fields that it draws.

use maud::{Markup, html};
use serde::Deserialize;

use super::layout::Drawn;

#[derive(Deserialize)]
pub(super) struct Grid {
    width: usize,
    height: usize,
    rows: Vec<String>,
    start: [usize; 2],
    exit: [usize; 2],
}

impl Grid {
    fn floor(&self) -> impl Iterator<Item = [usize; 2]> {
        let tiles =
            self.rows.iter().enumerate().flat_map(|(y, row)| (0..row.len()).map(move |x| [x, y]));
        tiles.filter(|&tile| self.is_floor(tile))
    }

    fn is_floor(&self, [x, y]: [usize; 2]) -> bool {
        self.rows.get(y).and_then(|row| row.as_bytes().get(x)).is_some_and(|&tile| tile != b'#')
    }
}

impl Drawn for Grid {
    fn summary(&self, other: Option<&Grid>) -> String {
        let tiles = self.floor().count();
        let Some(other) = other else { return format!("{tiles} floor tiles") };
        let own = self.floor().filter(|&tile| !other.is_floor(tile)).count();
        format!("{own} of {tiles} floor tiles differ")
    }

    fn draw(&self, other: Option<&Grid>) -> Markup {
        let frame = other.unwrap_or(self);
        let (width, height) = (self.width.max(frame.width), self.height.max(frame.height));
        let squares = |kept: bool| -> String {
            let tiles = self
                .floor()
                .filter(|&tile| other.is_some_and(|other| other.is_floor(tile)) == kept);
            tiles.map(|[x, y]| format!("M{x} {y}h1v1h-1z")).collect()
        };
        html! {
            svg viewBox=(format!("0 0 {width} {height}")) font-size="1.4" {
                g.kept { path d=(squares(true)) {} }
                g.changed { path d=(squares(false)) {} }
                @for (letter, [x, y], theirs) in [("S", self.start, frame.start), ("E", self.exit, frame.exit)] {
                    g class=(if other.is_some() && theirs == [x, y] { "kept" } else { "changed" })
                        transform=(format!("translate({x}.5 {y}.5)")) {
                        circle r="1" {}
                        text { (letter) }
                    }
                }
            }
        }
    }
}
