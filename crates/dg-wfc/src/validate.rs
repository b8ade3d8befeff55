//! The validator. It reads the finished cells, and nothing of the search.

use std::collections::BTreeMap;

use crate::spec::Side;
use crate::{Rules, WfcMap, WfcSpec};

/// No more violations of one kind are reported.
const MOST_OF_A_KIND: usize = 20;

dg_core::choices! {
    /// A rule that every map obeys.
    pub enum Rule {
        /// Every pair of neighbours is allowed, or every window occurs in the sample.
        W1 = "W1",
        /// Size, pins, border and ground are as asked.
        W2 = "W2",
        /// With `connected`, the walkable cells are one region, and there is one.
        W3 = "W3",
    }
}

dg_core::faults! {
    /// A broken rule, with its place. Each variant is described by its rule and its message.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Violation: Rule {
        W1 {
            Neighbours { at: (usize, usize), tile: String, side: Side, other: String }
                "{tile:?} at {at:?} may not have {other:?} to its {side}",
            Window { at: (usize, usize) } "the window from {at:?} does not occur in the sample",
        }
        W2 {
            WrongSize { size: (usize, usize), wanted: (usize, usize) }
                "the width and height are {size:?}, but the spec asks for {wanted:?}",
            Pin { at: (usize, usize), tile: String, wanted: String }
                "{at:?} holds {tile:?}, but is pinned to {wanted:?}",
            Border { at: (usize, usize), tile: String, wanted: String }
                "{at:?} holds {tile:?}, but the border is {wanted:?}",
            Ground { at: (usize, usize) }
                "the window from {at:?} does not lie to the bottom row as it does in the sample",
        }
        W3 {
            NothingWalkable {} "no cell is walkable",
            CutOff { at: (usize, usize), regions: usize }
                "{at:?} is cut off: the walkable cells are in {regions} regions",
        }
    }
}

impl std::fmt::Display for Violation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: ", self.rule())?;
        self.write_message(f)
    }
}

/// The ways in which a map breaks the [`Rule`]s, at most 20 of a kind. A sound map has none.
pub fn validate(map: &WfcMap) -> Vec<Violation> {
    against(
        map,
        &Rules::new(map.spec()).expect("a map's spec was checked when it was made or read"),
    )
}

pub(crate) fn against(map: &WfcMap, rules: &Rules) -> Vec<Violation> {
    let spec = map.spec();
    let (size, wanted) = ((map.width(), map.height()), (spec.width as usize, spec.height as usize));
    if size != wanted {
        return vec![Violation::WrongSize { size, wanted }];
    }
    let mut found =
        if spec.sample.is_some() { windows(map, rules) } else { neighbours(map, rules) };

    let mismatch = |at: (usize, usize), wanted: u16| {
        let wanted = &map.tiles()[usize::from(wanted)].name;
        let tile = map.tile_at(at.0, at.1).filter(|tile| tile.name != *wanted)?;
        Some((at, tile.name.clone(), wanted.clone()))
    };
    let pins = spec.pins.iter().zip(&rules.pins);
    let pins = pins.filter_map(|(pin, &tile)| mismatch((pin.x as usize, pin.y as usize), tile));
    found.extend(pins.take(MOST_OF_A_KIND).map(|(at, tile, wanted)| Violation::Pin {
        at,
        tile,
        wanted,
    }));
    let border = rules
        .border
        .into_iter()
        .flat_map(|border| ring(spec).filter_map(move |at| mismatch(at, border)));
    found.extend(border.take(MOST_OF_A_KIND).map(|(at, tile, wanted)| Violation::Border {
        at,
        tile,
        wanted,
    }));

    if spec.connected {
        let (ways, spacing) = map.ways();
        let parts = ways.regions();
        let (largest, regions) = (parts.largest(), parts.count());
        found.extend(largest.is_none().then_some(Violation::NothingWalkable {}));
        let others = (0..regions).filter(|&region| Some(region) != largest).take(MOST_OF_A_KIND);
        found.extend(
            others
                .filter_map(|region| parts.first_tile(region))
                .map(|at| Violation::CutOff { at: (at.x / spacing, at.y / spacing), regions }),
        );
    }
    found
}

/// The cells of the outermost ring.
pub(crate) fn ring(spec: &WfcSpec) -> impl Iterator<Item = (usize, usize)> + use<> {
    let (width, height) = (spec.width as usize, spec.height as usize);
    (0..height).flat_map(move |y| {
        let step = if y == 0 || y + 1 == height { 1 } else { (width - 1).max(1) };
        (0..width).step_by(step).map(move |x| (x, y))
    })
}

fn neighbours(map: &WfcMap, rules: &Rules) -> Vec<Violation> {
    let wrap = map.spec().wrap;
    let mut found = Vec::new();
    let name = |tile: u16| map.tiles()[usize::from(tile)].name.clone();
    let mut below = map.rows().skip(1).chain(map.rows().take(wrap.into()));
    for (y, row) in map.rows().enumerate() {
        let last = row.len() - 1;
        let seam = (&row[last..], &row[..wrap.into()], Side::East, last);
        for (cells, others, side, left) in [
            (row, &row[1..], Side::East, 0),
            seam,
            (row, below.next().unwrap_or(&[]), Side::South, 0),
        ] {
            for (x, (&tile, &other)) in cells.iter().zip(others).enumerate() {
                if !rules.patterns.allows(tile.into(), side, other.into())
                    && found.len() < MOST_OF_A_KIND
                {
                    found.push(Violation::Neighbours {
                        at: (left + x, y),
                        tile: name(tile),
                        side,
                        other: name(other),
                    });
                }
            }
        }
    }
    found
}

fn windows(map: &WfcMap, rules: &Rules) -> Vec<Violation> {
    let (patterns, width, height) = (&rules.patterns, map.width(), map.height());
    let known: BTreeMap<&[u16], usize> =
        (0..patterns.count()).map(|pattern| (patterns.tiles_of(pattern), pattern)).collect();
    let n = patterns.n;
    let mut window = Vec::new();
    let spare = if map.spec().wrap { 0 } else { n - 1 };
    let corners = (0..height - spare).flat_map(|y| (0..width - spare).map(move |x| (x, y)));
    let (mut unknown, mut misplaced) = (Vec::new(), Vec::new());
    for at @ (left, top) in corners {
        window.clear();
        for y in top..top + n {
            window.extend(
                map.cells[y % height * width..][..width][left..]
                    .iter()
                    .chain(&map.cells[y % height * width..])
                    .take(n),
            );
        }
        match known.get(window.as_slice()) {
            None if unknown.len() < MOST_OF_A_KIND => unknown.push(Violation::Window { at }),
            Some(&pattern)
                if !patterns.may_stand(pattern, height - 1 - top)
                    && misplaced.len() < MOST_OF_A_KIND =>
            {
                misplaced.push(Violation::Ground { at });
            }
            _ => {}
        }
    }
    [unknown, misplaced].concat()
}
