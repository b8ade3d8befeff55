//! Wave Function Collapse. Both sides get the same table, compiled before the timing, and no wrapping.

use std::error::Error;
use std::hint::black_box;
use std::num::NonZeroU32;
use std::path::Path;

use dg_wfc::spec::{Adjacency, Side, TileSpec};
use dg_wfc::{Rules, WfcSpec};
use direction::CardinalDirectionTable;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use wfc::wrap::WrapNone;
use wfc::{GlobalStats, PatternDescription, PatternTable, RunOwn, Size};

use crate::{Group, Race};

/// The peer's weights are whole numbers.
const WEIGHT_SCALE: f64 = 100.0;

/// For each tile its weight, and the tiles that may lie to its north, east, south and west.
pub(crate) struct Table(Vec<(f64, [Vec<usize>; 4])>);

impl Table {
    fn new(count: usize, fits: impl Fn(usize, usize, usize) -> bool) -> Table {
        let beside = |a, side| (0..count).filter(|&b| fits(a, side, b)).collect();
        Table((0..count).map(|a| (1.0, std::array::from_fn(|side| beside(a, side)))).collect())
    }

    pub(crate) fn shore() -> Table {
        Table::new(3, |a, _, b| a.abs_diff(b) < 2)
    }

    /// Each tile has a bit for each side that a pipe leaves by.
    pub(crate) fn pipes() -> Table {
        Table::new(16, |a, side, b| a >> side & 1 == b >> (side ^ 2) & 1)
    }

    fn read(path: &Path) -> Result<Table, Box<dyn Error>> {
        let text = std::fs::read_to_string(path)?;
        let lines: Vec<&str> = text.lines().skip(1).collect();
        let tile = |[weight, west, south, east, north]: &[&str; 5]| -> Result<_, Box<dyn Error>> {
            let list =
                |line: &str| line.split_whitespace().map(str::parse).collect::<Result<Vec<_>, _>>();
            Ok((weight.trim().parse()?, [list(north)?, list(east)?, list(south)?, list(west)?]))
        };
        Ok(Table(lines.as_chunks().0.iter().map(tile).collect::<Result<_, _>>()?))
    }

    /// Every tile but the first is walkable.
    pub(crate) fn spec(&self, side: u32) -> WfcSpec {
        let mut spec = WfcSpec::default();
        (spec.width, spec.height) = (side, side);
        for (a, (weight, beside)) in self.0.iter().enumerate() {
            let mut tile = TileSpec::new(a.to_string());
            (tile.weight, tile.walkable) = (*weight, a > 0);
            spec.tiles.push(tile);
            for side in [Side::East, Side::South] {
                spec.adjacent.extend(beside[side as usize].iter().map(|b| {
                    let mut rule = Adjacency::new(a.to_string(), b.to_string());
                    rule.sides = vec![side];
                    rule
                }));
            }
        }
        spec
    }

    fn race(&self, work: &str, side: u32, can_fail: bool) -> Race {
        let rules = Rules::new(&self.spec(side)).expect("the table is a valid spec");
        let describe = |(weight, beside): &(f64, [Vec<usize>; 4])| {
            let beside =
                beside.each_ref().map(|tiles| tiles.iter().map(|&tile| tile as u32).collect());
            PatternDescription::new(
                NonZeroU32::new((weight * WEIGHT_SCALE).ceil() as u32),
                CardinalDirectionTable::new_array(beside),
            )
        };
        let stats = GlobalStats::new(PatternTable::from_vec(self.0.iter().map(describe).collect()));
        let theirs = move |seed| {
            let mut random = SmallRng::seed_from_u64(seed);
            let mut run = RunOwn::new_wrap(Size::new(side, side), &stats, WrapNone, &mut random);
            let solved = run.collapse(&mut random).is_ok();
            black_box(run.into_wave());
            solved
        };
        let ours = Box::new(move |seed| black_box(rules.generate(seed)).is_ok());
        Race {
            work: format!("WFC, {work}"),
            size: format!("{side}x{side}"),
            peer: "wfc 0.10",
            peer_work: "the search alone".into(),
            can_fail,
            ours,
            theirs: Box::new(theirs),
        }
    }
}

pub(crate) fn group() -> Group {
    let tables = [("grass, sand and water", Table::shore()), ("16 pipes", Table::pipes())];
    let races = tables
        .iter()
        .flat_map(|(work, table)| [256, 1024].map(|side| table.race(work, side, false)));
    Group {
        title: "Wave Function Collapse",
        method: "Both sides get the same table, without wrapping, and compile it before the timing.\n\
                 dg's time is all of `Rules::generate(seed)`: the search, the map and its validation.",
        races: races.collect(),
    }
}

pub(crate) fn classic_races(folder: &Path) -> Result<Vec<Race>, Box<dyn Error>> {
    let mut paths = std::fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    let race = |path: &std::path::PathBuf| {
        let table = Table::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
        Ok(table.race(
            &format!("table {}", path.file_stem().unwrap_or_default().display()),
            48,
            true,
        ))
    };
    paths.iter().map(race).collect()
}
