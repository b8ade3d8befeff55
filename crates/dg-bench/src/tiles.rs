//! The tile generators and mazes. Both sides allocate their grid inside the timed work.

use std::hint::black_box;

use dg_tiles::spec::{Algorithm, CaveSpec, LeafLinks};
use dg_tiles::{Grid, Seed, Stream, steps};
use mapgen::{
    AreaStartingPosition, CellularAutomata, CullUnreachable, DistantExit, MapBuilder,
    NoiseGenerator, XStart, YStart,
};
use rand::SeedableRng;
use rand::rngs::{SmallRng, StdRng};
use terrain_forge::algorithms as forge;

use crate::{Race, Runner};

const MIN_LEAF: usize = 10;
const WALK_COVERAGE: f64 = 0.4;
/// What mapgen's cave filter always makes.
const MAPGEN_PASSES: u32 = 15;

pub(crate) fn races() -> Vec<Race> {
    let works = [automaton, finished_cave, maze, partition, walk];
    works.into_iter().flat_map(|work| [256, 1024].map(work)).collect()
}

fn race(work: &str, side: usize, peer: &'static str, ours: Runner, theirs: Runner) -> Race {
    Race {
        work: work.to_owned(),
        size: format!("{side}x{side}"),
        peer,
        can_fail: false,
        ours,
        theirs,
    }
}

fn on_our_grid(side: usize, step: impl Fn(&mut Grid, &mut Stream) + 'static) -> Runner {
    Box::new(move |seed| {
        let mut grid = Grid::new(side, side).expect("the size is allowed");
        step(&mut grid, &mut Seed::from(seed).stream("race"));
        black_box(grid).width() == side
    })
}

fn on_forge_grid(side: usize, algorithm: impl terrain_forge::Algorithm + 'static) -> Runner {
    Box::new(move |seed| {
        let mut grid = terrain_forge::Grid::new(side, side);
        algorithm.generate(&mut grid, seed);
        black_box(grid).width() == side
    })
}

fn automaton(side: usize) -> Race {
    let ours = on_our_grid(side, |grid, stream| {
        steps::noise(grid, 0.45, stream);
        for _ in 0..4 {
            steps::smooth(grid, 5, 4);
        }
        steps::close_border(grid);
    });
    let config =
        forge::CellularConfig { initial_floor_chance: 0.55, iterations: 4, ..Default::default() };
    let theirs = on_forge_grid(side, forge::CellularAutomata::new(config));
    race("noise and 4 smoothing passes", side, "terrain-forge 0.7", ours, theirs)
}

fn finished_cave(side: usize) -> Race {
    let mut spec = CaveSpec::default();
    (spec.width, spec.height, spec.passes) = (side as u32, side as u32, MAPGEN_PASSES);
    let ours = move |seed| black_box(dg_tiles::generate(spec.clone(), seed)).is_ok();
    let theirs = move |seed| {
        let map = MapBuilder::new(side, side)
            .with(NoiseGenerator::uniform())
            .with(CellularAutomata::new())
            .with(AreaStartingPosition::new(XStart::CENTER, YStart::CENTER))
            .with(CullUnreachable::new())
            .with(DistantExit::new())
            .build_with_rng(&mut StdRng::seed_from_u64(seed));
        black_box(map).exit_point.is_some()
    };
    race("a finished cave", side, "mapgen 0.6", Box::new(ours), Box::new(theirs))
}

/// A maze's sides are odd.
fn maze(side: usize) -> Race {
    let side = side + 1;
    let ours = on_our_grid(side, |grid, stream| {
        steps::carve_maze(grid, Algorithm::Backtracker, stream).expect("backtracking cannot fail");
    });
    let theirs = move |seed| {
        let maze = irrgarten::Maze::new(side, side);
        black_box(maze.map(|maze| maze.generate(&mut SmallRng::seed_from_u64(seed)))).is_ok()
    };
    race("carving a perfect maze", side, "irrgarten 0.1", ours, Box::new(theirs))
}

fn partition(side: usize) -> Race {
    let ours = on_our_grid(side, |grid, stream| {
        steps::partition(grid, MIN_LEAF, 4, LeafLinks::Siblings, stream);
    });
    let config =
        forge::BspConfig { min_room_size: MIN_LEAF, max_depth: usize::MAX, room_padding: 1 };
    race(
        "carving a BSP map",
        side,
        "terrain-forge 0.7",
        ours,
        on_forge_grid(side, forge::Bsp::new(config)),
    )
}

fn walk(side: usize) -> Race {
    let tiles = (WALK_COVERAGE * (side * side) as f64) as usize;
    let ours = on_our_grid(side, move |grid, stream| {
        steps::walk(grid, grid.bounds().center(), u64::MAX, tiles, stream);
    });
    let config = forge::DrunkardConfig { floor_percent: WALK_COVERAGE, max_iterations: usize::MAX };
    let theirs = on_forge_grid(side, forge::DrunkardWalk::new(config));
    race("a walk to 40% floor", side, "terrain-forge 0.7", ours, theirs)
}
