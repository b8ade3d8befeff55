//! A cave from `dg-tiles` alone, with treasure in the tile that is farthest off the way.
//!
//! `cargo run -p dg-tiles --example cave -- SEED`

use dg_tiles::spec::CaveSpec;
use dg_tiles::{GenerateError, Tile};

fn main() -> Result<(), GenerateError> {
    let seed = std::env::args().nth(1).unwrap_or_else(|| "a damp grotto".to_owned());
    let mut spec = CaveSpec::default();
    (spec.width, spec.height) = (78, 30);
    let cave = dg_tiles::generate(spec, seed)?;

    let grid = cave.grid();
    let way = grid.shortest_path(cave.start(), cave.exit()).expect("a cave is connected");
    let off_the_way = grid.distances(way.iter().copied());
    let treasure = grid.floor().max_by_key(|&tile| off_the_way.get(tile));

    for y in 0..grid.height() {
        let symbol = |tile: Tile| match off_the_way.get(tile) {
            _ if tile == cave.start() => '<',
            _ if tile == cave.exit() => '>',
            _ if Some(tile) == treasure => '$',
            Some(0) => '.',
            Some(_) => ' ',
            None => '#',
        };
        println!("{}", (0..grid.width()).map(|x| symbol(Tile::new(x, y))).collect::<String>());
    }
    println!("{} steps from < to >", way.len() - 1);
    Ok(())
}
