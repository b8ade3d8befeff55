//! Finished tile maps and mazes, beside peers that mostly do less.

use std::hint::black_box;

use dg_tiles::TileMapSpec;
use dg_tiles::spec::{BspSpec, CaveSpec, MazeSpec, WalkSpec};
use mapgen::{
    AreaStartingPosition, CellularAutomata, CullUnreachable, DistantExit, MapBuilder,
    NoiseGenerator, XStart, YStart,
};
use rand::SeedableRng;
use rand::rngs::{SmallRng, StdRng};
use terrain_forge::algorithms as forge;

use crate::{Group, Race, Runner};

const FORGE: &str = "terrain-forge 0.7";
const MIN_LEAF: u32 = 10;
const WALK_COVERAGE: f64 = 0.4;
/// What mapgen's cave filter always makes.
const MAPGEN_PASSES: u32 = 15;

pub(crate) fn group() -> Group {
    let works = [cave, smoother_cave, maze, bsp, walk];
    Group {
        title: "Tile maps and mazes",
        method: "dg's time is all of `generate(spec, seed)`: a connected map with its start and exit, \
                 validated.\nBoth sides allocate their grid inside the timed work.",
        races: works.into_iter().flat_map(|work| [256, 1024].map(work)).collect(),
    }
}

/// All that a user's call does.
pub(crate) fn finished(spec: impl Into<TileMapSpec>) -> Runner {
    let spec = spec.into();
    Box::new(move |seed| black_box(dg_tiles::generate(&spec, seed)).is_ok())
}

fn race(
    work: &str,
    spec: impl Into<TileMapSpec>,
    peer: &'static str,
    peer_work: &str,
    theirs: Runner,
) -> Race {
    let spec = spec.into();
    let (width, height) = spec.size();
    Race {
        work: work.to_owned(),
        size: format!("{width}x{height}"),
        peer,
        peer_work: peer_work.to_owned(),
        can_fail: false,
        ours: finished(spec),
        theirs,
    }
}

fn on_forge_grid(side: u32, algorithm: impl terrain_forge::Algorithm + 'static) -> Runner {
    let side = side as usize;
    Box::new(move |seed| {
        let mut grid = terrain_forge::Grid::new(side, side);
        algorithm.generate(&mut grid, seed);
        black_box(grid).width() == side
    })
}

fn cave(side: u32) -> Race {
    let mut spec = CaveSpec::default();
    (spec.width, spec.height) = (side, side);
    let config =
        forge::CellularConfig { initial_floor_chance: 0.55, iterations: 4, ..Default::default() };
    let theirs = on_forge_grid(side, forge::CellularAutomata::new(config));
    race("a cave of 4 passes", spec, FORGE, "noise and smoothing alone", theirs)
}

fn smoother_cave(side: u32) -> Race {
    let mut spec = CaveSpec::default();
    (spec.width, spec.height, spec.passes) = (side, side, MAPGEN_PASSES);
    let theirs = move |seed| {
        let map = MapBuilder::new(side as usize, side as usize)
            .with(NoiseGenerator::uniform())
            .with(CellularAutomata::new())
            .with(AreaStartingPosition::new(XStart::CENTER, YStart::CENTER))
            .with(CullUnreachable::new())
            .with(DistantExit::new())
            .build_with_rng(&mut StdRng::seed_from_u64(seed));
        black_box(map).exit_point.is_some()
    };
    let peer_work = "a connected cave with start and exit";
    race("a cave of 15 passes", spec, "mapgen 0.6", peer_work, Box::new(theirs))
}

/// A maze's sides are odd.
fn maze(side: u32) -> Race {
    let mut spec = MazeSpec::default();
    (spec.cols, spec.rows) = (side / 2 - 1, side / 2 - 1);
    let side = side as usize - 1;
    let theirs = move |seed| {
        let maze = irrgarten::Maze::new(side, side);
        black_box(maze.map(|maze| maze.generate(&mut SmallRng::seed_from_u64(seed)))).is_ok()
    };
    race("a perfect maze", spec, "irrgarten 0.1", "carving alone", Box::new(theirs))
}

fn bsp(side: u32) -> Race {
    let mut spec = BspSpec::default();
    (spec.width, spec.height, spec.min_leaf) = (side, side, MIN_LEAF);
    let config = forge::BspConfig {
        min_room_size: MIN_LEAF as usize,
        max_depth: usize::MAX,
        room_padding: 1,
    };
    let theirs = on_forge_grid(side, forge::Bsp::new(config));
    race("a BSP map", spec, FORGE, "rooms and corridors alone", theirs)
}

fn walk(side: u32) -> Race {
    let mut spec = WalkSpec::default();
    (spec.width, spec.height, spec.coverage) = (side, side, WALK_COVERAGE);
    let config = forge::DrunkardConfig { floor_percent: WALK_COVERAGE, max_iterations: usize::MAX };
    let theirs = on_forge_grid(side, forge::DrunkardWalk::new(config));
    race("a walk to 40% floor", spec, FORGE, "the walk alone", theirs)
}
