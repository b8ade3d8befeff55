//! Tells dg's text from a typed map, for files that carry no seal. A text has no room for a sign,
//! so where nothing else tells, it is taken for typed.

use std::collections::BTreeSet;

use dg_kit::Map;

/// Anyone might type a map of fewer tiles at just the size of the new one.
const FEWEST_AT_ONE_SIZE: usize = 256;
/// At any other size a grid needs this many, and its ends where dg puts them.
const FEWEST_WITH_OUR_ENDS: usize = 1000;
/// The other kinds have no such sign, and must be larger than a screen.
const SCREEN: usize = 80 * 25;
const DUNGEON_LETTERS: &str = "#.+<>BRA^$=V~HksL*voxS!/";

/// Whether `old` is the text of a map like `map`, whose own text is `new`.
pub(super) fn is_export(old: &str, map: &Map, new: &str) -> bool {
    let mut letters: BTreeSet<char> = new.chars().collect();
    let mut drawing = old;
    match map {
        Map::Dungeon(_) => letters.extend(DUNGEON_LETTERS.chars()),
        Map::Wfc(map) => {
            let names = || map.tiles().iter().map(|tile| tile.name.as_str());
            let (rows, key) = old.split_once("\n\n").unwrap_or((old, ""));
            let letter = |entry: &str| {
                let (letter, name) = entry.split_once(' ')?;
                letter.parse::<char>().ok().filter(|_| names().any(|known| known == name))
            };
            let Some(keyed) = key.lines().map(letter).collect::<Option<Vec<_>>>() else {
                return false;
            };
            letters.extend(names().flat_map(str::parse::<char>).chain(keyed));
            drawing = rows;
        }
        _ => letters.extend(['<', '>']),
    }
    if !drawing.chars().all(|letter| letters.contains(&letter)) {
        return false;
    }
    let tiles: usize = widths(drawing).sum();
    if widths(drawing).eq(widths(new)) {
        return tiles >= FEWEST_AT_ONE_SIZE;
    }
    let floors = || Map::read_typed_floors("", drawing, Some("#")).unwrap_or_default();
    match map {
        Map::Wfc(_) => tiles > SCREEN,
        Map::Dungeon(_) => tiles > SCREEN && is_sound(&floors()),
        _ => tiles >= FEWEST_WITH_OUR_ENDS && has_our_ends(&floors()),
    }
}

/// Those of the first floor's rows.
fn widths(text: &str) -> impl Iterator<Item = usize> {
    text.lines().map(|row| row.chars().count()).take_while(|&width| width > 0)
}

fn is_sound(floors: &[Map]) -> bool {
    !floors.is_empty() && floors.iter().all(|floor| floor.validate().is_empty())
}

/// Where the two sweeps end, or in a maze's far corners. A player's map has no exit.
fn has_our_ends(floors: &[Map]) -> bool {
    let [Map::Typed(map)] = floors else { return false };
    let marked = [map.start, map.exit].map(|end| end.map(|tile| (tile.x, tile.y)));
    let are = |start, exit| marked == [Some(start), Some(exit)] || marked == [Some(start), None];
    let corner = (map.grid.width().saturating_sub(2), map.grid.height().saturating_sub(2));
    map.grid.far_ends().is_some_and(|(start, exit)| are((start.x, start.y), (exit.x, exit.y)))
        || are((1, 1), corner) && is_sound(floors)
}
