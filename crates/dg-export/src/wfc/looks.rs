//! What each tile looks like: its colour, and round that its sockets.

use std::collections::BTreeMap;

use dg_wfc::TileKind;
use dg_wfc::spec::Side;

use crate::picture::mark::Color;

/// Three rows of three dots. The middle one has the tile's own colour.
pub(super) type Look = [Color; 9];
pub(super) const MIDDLE: usize = 4;

/// The dots of each edge, clockwise from north.
const EDGES: [[usize; 3]; 4] = [[0, 1, 2], [2, 5, 8], [8, 7, 6], [6, 3, 0]];
/// The symbol of every dot of a side that is a wall.
const WALL_SYMBOL: &str = "#";
const WALL: Color = Color(0x3b3632);
const FLOOR: Color = Color(0xe9dfc6);
const FIRST_COLORS: [u32; 10] = [
    0x4f7cac, 0xe8c170, 0x6a9f5b, 0xc8553d, 0x8e6c9e, 0x74c0b8, 0x8a6244, 0xe59aa8, 0x2f4858,
    0xb9c25d,
];

pub(super) fn of(tiles: &[TileKind]) -> Vec<Look> {
    let mut spare = spare_colors();
    let mut next = || spare.next().unwrap_or(WALL);
    let mut by_name = BTreeMap::new();
    let own = tiles.iter().map(|tile| match (tile.color, upright_name(tile)) {
        (Some([red, green, blue]), _) => Color(u32::from_be_bytes([0, red, green, blue])),
        (None, "#") => WALL,
        (None, ".") => FLOOR,
        (None, name) => *by_name.entry(name).or_insert_with(&mut next),
    });
    let own: Vec<Color> = own.collect();

    let rims = rims(tiles);
    // A symbol takes the colour of the tile that has most of it, unless another symbol did.
    let (mut shades, mut is_taken) = (BTreeMap::new(), vec![false; tiles.len()]);
    let has_walls = tiles.iter().any(TileKind::is_walled);
    for (tile, symbol) in claims(&rims) {
        if has_walls && symbol == WALL_SYMBOL && tiles[tile].walkable {
            shades.entry(symbol).or_insert(WALL);
        }
        let shade =
            || if std::mem::replace(&mut is_taken[tile], true) { next() } else { own[tile] };
        shades.entry(symbol).or_insert_with(shade);
    }
    let look = |(rim, &own): (&Option<Rim>, &Color)| {
        let mut look = [own; 9];
        rim.iter().flatten().for_each(|(dot, symbol)| look[*dot] = shades[symbol]);
        look
    };
    rims.iter().zip(&own).map(look).collect()
}

/// For each tile, the dots of its look that are no wall. A symbol is wall unless the tile that has
/// most of it is walkable, and that of walls always is.
pub(super) fn open_dots(tiles: &[TileKind]) -> Vec<[bool; 9]> {
    let rims = rims(tiles);
    let mut is_open = BTreeMap::new();
    let has_walls = tiles.iter().any(TileKind::is_walled);
    for (tile, symbol) in claims(&rims) {
        let is_wall = has_walls && symbol == WALL_SYMBOL;
        is_open.entry(symbol).or_insert(tiles[tile].walkable && !is_wall);
    }
    let dots = |rim: &Option<Rim>| {
        let mut dots = [true; 9];
        rim.iter().flatten().for_each(|(dot, symbol)| dots[*dot] = is_open[symbol]);
        dots
    };
    rims.iter().map(dots).collect()
}

/// Its name without the `@90` of a rotation.
pub(super) fn upright_name(tile: &TileKind) -> &str {
    match tile.name.rsplit_once('@') {
        Some((name, "90" | "180" | "270")) if tile.sockets.is_some() => name,
        _ => &tile.name,
    }
}

/// The outer dots of a look, each with a symbol that stands on it.
type Rim = Vec<(usize, String)>;

fn rims(tiles: &[TileKind]) -> Vec<Option<Rim>> {
    let ground = tiles.iter().find_map(|tile| Some(whole(&tile.sockets.as_ref()?[0])));
    tiles.iter().map(|tile| rim(tile, ground.as_deref()?)).collect()
}

/// Each tile with each of its symbols, those first that have most of theirs.
fn claims(rims: &[Option<Rim>]) -> impl Iterator<Item = (usize, &String)> {
    let mut claims = Vec::new();
    for (tile, rim) in rims.iter().enumerate() {
        for (_, symbol) in rim.iter().flatten() {
            let share = rim.iter().flatten().filter(|(_, other)| other == symbol).count();
            claims.push((std::cmp::Reverse(share), tile, symbol));
        }
    }
    claims.sort();
    claims.into_iter().map(|(_, tile, symbol)| (tile, symbol))
}

/// A label of three characters has one for each dot. Any other is one symbol, between two of `ground`.
/// A wall of a walkable tile takes its whole side, with both corners.
fn rim(tile: &TileKind, ground: &str) -> Option<Rim> {
    let symbols = |label: &String| match label.chars().count() {
        3 => label.chars().map(String::from).collect(),
        _ => vec![ground.to_owned(), whole(label), ground.to_owned()],
    };
    let edges = EDGES.into_iter().zip(tile.sockets.as_ref()?);
    let mut rim: Rim =
        edges.flat_map(|(dots, label)| dots.into_iter().zip(symbols(label))).collect();
    for &side in Side::ALL.iter().filter(|&&side| tile.walkable && tile.has_wall(side)) {
        for (_, symbol) in rim.iter_mut().filter(|(dot, _)| EDGES[side as usize].contains(dot)) {
            *symbol = WALL_SYMBOL.to_owned();
        }
    }
    Some(rim)
}

/// The same for two labels that fit.
fn whole(label: &str) -> String {
    label.chars().rev().collect::<String>().min(label.to_owned())
}

/// Chosen colours, then muted ones that are spread evenly through the cube.
fn spare_colors() -> impl Iterator<Item = Color> {
    let spread = (1u32..).map(|n| {
        let channel = |step: u32| 56 + (((n.wrapping_mul(step) >> 16) * 176) >> 16);
        channel(0xd1b5_4a33) << 16 | channel(0xabc9_8389) << 8 | channel(0x8cb9_2ba7)
    });
    FIRST_COLORS.into_iter().chain(spread).map(Color)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use dg_wfc::spec::TileSpec;
    use dg_wfc::{Rules, WfcSpec};

    use super::*;

    /// Each look in the letters of `a`, `b` and so on, by the first appearance of each colour.
    fn lettered(tiles: &[(&str, &str, [&str; 4])]) -> Vec<String> {
        let mut spec = WfcSpec::default();
        for &(name, color, sockets) in tiles {
            let mut tile = TileSpec::new(name);
            tile.color = Some(color.into());
            (tile.sockets, tile.rotate) = (Some(sockets.map(String::from).into()), true);
            spec.tiles.push(tile);
        }
        let mut letters = BTreeMap::new();
        let mut letter = |color: Color| {
            let next = char::from(b'a' + letters.len() as u8);
            *letters.entry(color.0).or_insert(next)
        };
        let looks = of(Rules::new(&spec).unwrap().tiles());
        looks.into_iter().map(|look| look.into_iter().map(&mut letter).collect()).collect()
    }

    #[test]
    fn three_characters_are_drawn_clockwise_and_turn_with_the_tile() {
        let looks = lettered(&[
            ("rock", "#000000", ["###"; 4]),
            ("floor", "#ffffff", ["..."; 4]),
            ("corner", "#ffffff", ["###", "#..", "..#", "###"]),
        ]);
        assert_eq!(looks[..4], ["aaaaaaaaa", "bbbbbbbbb", "aaaabbabb", "aaabbabba"]);
    }

    #[test]
    fn other_labels_are_drawn_in_the_middle_of_their_edge() {
        let looks =
            lettered(&[("blank", "#000000", ["0"; 4]), ("bend", "#ffffff", ["1", "1", "0", "0"])]);
        assert_eq!(looks[1], "abaabbaaa");
    }

    #[test]
    fn the_most_tiles_all_get_a_colour_of_their_own() {
        let colors: BTreeSet<u32> = spare_colors().take(4096).map(|color| color.0).collect();
        assert_eq!(colors.len(), 4096);
    }
}
