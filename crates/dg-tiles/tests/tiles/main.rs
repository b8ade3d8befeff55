//! The generators, the steps, the analysis and the validator.

mod advice;
mod analysis;
mod generators;
mod idle;
mod mazes;
mod steps;
mod typed;
mod validator;
mod watching;

use dg_tiles::{GenerateError, Grid, Seed, Stream, Tile, TileMap, TileMapSpec};
use serde_json::Value;

fn make(spec: Value, seed: u64) -> Result<TileMap, GenerateError> {
    dg_tiles::generate(serde_json::from_value::<TileMapSpec>(spec).unwrap(), seed)
}

fn maps(spec: Value, seeds: u64) -> impl Iterator<Item = TileMap> {
    (0..seeds).map(move |seed| make(spec.clone(), seed).unwrap())
}

/// A grid drawn as rows that white space parts.
fn drawn(text: &str) -> Grid {
    Grid::from_rows(text.split_whitespace()).unwrap()
}

fn tiles(grid: &Grid) -> impl Iterator<Item = Tile> + use<> {
    let width = grid.width();
    (0..grid.height()).flat_map(move |y| (0..width).map(move |x| Tile::new(x, y)))
}

/// Noise of many densities, at widths round the ends of words.
fn random_grids(count: u64) -> impl Iterator<Item = (Grid, Stream)> {
    (0..count).map(|seed| {
        let mut stream = Seed::from(seed).stream("test");
        let width = *stream.pick(&[1, 2, 7, 20, 63, 64, 65, 128, 130]).unwrap();
        let (mut grid, floor) =
            (Grid::new(width, 1 + stream.below(9)).unwrap(), stream.between(0.1, 1.1));
        tiles(&grid).for_each(|Tile { x, y }| grid.set(x, y, stream.chance(floor)));
        (grid, stream)
    })
}

fn neighbours(grid: &Grid, Tile { x, y }: Tile) -> impl Iterator<Item = Tile> {
    let around = [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)];
    around.into_iter().filter(|&(x, y)| grid.is_floor(x, y)).map(Tile::from)
}

/// The plain breadth-first search that the fast ones are judged by.
fn steps_from(grid: &Grid, from: Tile) -> impl Fn(Tile) -> Option<usize> + use<> {
    let width = grid.width();
    let (mut steps, mut queue) =
        (vec![None; width * grid.height()], std::collections::VecDeque::from([(from, 0)]));
    while let Some((tile, count)) = queue.pop_front() {
        if grid.is_floor(tile.x, tile.y) && steps[tile.y * width + tile.x].is_none() {
            steps[tile.y * width + tile.x] = Some(count);
            queue.extend(neighbours(grid, tile).map(|next| (next, count + 1)));
        }
    }
    move |tile| steps[tile.y * width + tile.x]
}

fn has_corner_contact(grid: &Grid) -> bool {
    tiles(grid).any(|Tile { x, y }| {
        let [a, b, c, d] =
            [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|(x, y)| grid.is_floor(x, y));
        a == d && b == c && a != b
    })
}

fn is_one_region(grid: &Grid) -> bool {
    grid.floor().next().is_none_or(|first| {
        let steps = steps_from(grid, first);
        grid.floor().all(|tile| steps(tile).is_some())
    })
}
