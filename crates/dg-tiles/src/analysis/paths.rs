//! Distances, shortest paths and the ends of a map. All but the diameter take linear time.

use dg_graph::Graph;

use super::Flood;
use crate::{Grid, Tile};

const UNREACHED: u32 = u32::MAX;

/// The steps from the nearest source to every tile. It takes four bytes a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    width: usize,
    steps: Vec<u32>,
}

impl Distances {
    /// `None` for a wall, or for floor that no source reaches.
    pub fn get(&self, tile: Tile) -> Option<usize> {
        let row = self.steps.chunks(self.width).nth(tile.y)?;
        row.get(tile.x).filter(|&&steps| steps != UNREACHED).map(|&steps| steps as usize)
    }
}

impl Grid {
    /// The distance field of those `sources` that are floor.
    pub fn distances(&self, sources: impl IntoIterator<Item = Tile>) -> Distances {
        let (mut flood, width) = (Flood::new(self, sources), self.width());
        let mut steps = vec![UNREACHED; width * self.height()];
        loop {
            flood.wave().for_each(|tile| steps[tile.y * width + tile.x] = flood.distance() as u32);
            if !flood.advance() {
                return Distances { width, steps };
            }
        }
    }

    /// The steps of a shortest path. `None` if there is none.
    pub fn path_length(&self, from: Tile, to: Tile) -> Option<usize> {
        self.flood_to(from, to, |_| {})
    }

    /// The tiles of a shortest path, both ends included. `None` if there is none.
    pub fn shortest_path(&self, from: Tile, to: Tile) -> Option<Vec<Tile>> {
        // Neighbours differ by one step, so the distance modulo 3 tells which of them is nearer.
        let mut waves = [self.blank(), self.blank(), self.blank()];
        let length = self.flood_to(to, from, |flood| {
            flood.wave().for_each(|tile| waves[flood.distance() % 3].set(tile.x, tile.y, true));
        })?;
        let mut path = vec![from];
        for distance in (0..length).rev() {
            let Tile { x, y } = path[path.len() - 1];
            let around = [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)];
            path.push(
                around.into_iter().find(|&(x, y)| waves[distance % 3].is_floor(x, y))?.into(),
            );
        }
        Some(path)
    }

    /// Two tiles far apart in the largest region, from two breadth-first sweeps. `None` if no
    /// region has two tiles.
    ///
    /// Their distance is a lower bound on the [diameter](Self::diameter), and exact without loops.
    pub fn far_ends(&self) -> Option<(Tile, Tile)> {
        let regions = self.regions();
        self.far_ends_from(regions.first_tile(regions.largest()?)?)
    }

    /// The longest shortest path of any region, exactly. It can take many sweeps, and is `None` for
    /// a grid of more than 2²⁴ floor tiles or pairs of them.
    pub fn diameter(&self) -> Option<usize> {
        const MOST: usize = 1 << 24;
        let tiles = self.floor_tiles();
        if tiles.max(self.adjacent_pairs()) > MOST {
            return None;
        }
        let (mut above, mut pairs) = (vec![0; self.width()], Vec::new());
        for (number, Tile { x, y }) in (0u32..).zip(self.floor()) {
            pairs.extend(self.is_floor(x.wrapping_sub(1), y).then(|| (number - 1, number)));
            pairs.extend(self.is_floor(x, y.wrapping_sub(1)).then_some((above[x], number)));
            above[x] = number;
        }
        Some(dg_graph::diameter(&Graph::from_pairs(tiles, pairs).ok()?, |_| true) as usize)
    }

    /// The two sweeps, in the region of a floor tile.
    pub(crate) fn far_ends_from(&self, tile: Tile) -> Option<(Tile, Tile)> {
        let farthest = |from: Tile| {
            let mut flood = Flood::new(self, [from]);
            while flood.advance() {}
            flood.first(|_| true).filter(|&to| to != from)
        };
        let start = farthest(tile)?;
        Some((start, farthest(start)?))
    }

    /// Shows each wave to `visit` until one holds `to`, and returns its distance.
    fn flood_to(&self, from: Tile, to: Tile, mut visit: impl FnMut(&Flood)) -> Option<usize> {
        let mut flood = self.is_floor(to.x, to.y).then(|| Flood::new(self, [from]))?;
        while !flood.is_at(to) {
            visit(&flood);
            flood.advance().then_some(())?;
        }
        Some(flood.distance())
    }
}
