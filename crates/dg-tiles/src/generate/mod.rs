//! Chains the steps into finished maps.

mod hopeless;
mod scatter;
mod spanning;

use std::ops::ControlFlow;

use dg_core::watch::{Watch, unwatched};
use dg_core::{Progress, Seed, Stream};

use crate::analysis::Flood;
use crate::meter::Meter;
use crate::spec::{BspSpec, CaveSpec, HybridSpec, Pockets, RoomsSpec, WalkSpec};
use crate::steps::Until;
use crate::{
    GenerateError, Grid, Rect, Role, Room, Tile, TileMap, TileMapSpec, advice, maze, steps,
};
use scatter::Sizes;

/// A small map is cheap and fails by chance. A large one that fails would only fail again.
const MOST_ATTEMPTS: usize = 32;
const FEWEST_ATTEMPTS: usize = 2;
const TILES_FOR_ALL_ATTEMPTS: usize = 1 << 23;
/// A hybrid's room is joined to the nearest of about this many tiles of the walk.
const WALK_SAMPLES: usize = 512;

/// What a generator makes on its grid: the start, the exit and the rooms.
type Made = Result<((Tile, Tile), Vec<Room>), GenerateError>;

/// Makes a map that meets `spec` and has passed [`validate`](crate::validate()).
///
/// One release, spec and seed give the same map on every platform. A try that fails is followed by
/// another on a derived stream, up to 32 times.
pub fn generate(
    spec: impl Into<TileMapSpec>,
    seed: impl Into<Seed>,
) -> Result<TileMap, GenerateError> {
    generate_watched(spec, seed, unwatched)
}

/// Does as [`generate`], and tells `watch` how far it has come: at each attempt, and often within
/// a long one. If `watch` breaks, the result is [`GenerateError::Cancelled`].
///
/// ```
/// use std::ops::ControlFlow;
/// use dg_tiles::{GenerateError, generate_watched, spec::CaveSpec};
///
/// let stopped = generate_watched(CaveSpec::default(), 7, |_| ControlFlow::Break(()));
/// assert_eq!(stopped, Err(GenerateError::Cancelled));
/// ```
pub fn generate_watched(
    spec: impl Into<TileMapSpec>,
    seed: impl Into<Seed>,
    mut watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<TileMap, GenerateError> {
    best_attempt(&spec.into(), &seed.into(), &mut Watch(&mut watch))
}

fn best_attempt(
    spec: &TileMapSpec,
    seed: &Seed,
    watch: &mut Watch,
) -> Result<TileMap, GenerateError> {
    spec.check()?;
    let (width, height) = spec.size();
    let attempts =
        (TILES_FOR_ALL_ATTEMPTS / (width * height)).clamp(FEWEST_ATTEMPTS, MOST_ATTEMPTS);
    // On a small map the attempts cost nothing, and find a number that does fit.
    if attempts == FEWEST_ATTEMPTS {
        hopeless::refuse(spec)?;
    }
    let mut try_out = |number: usize| {
        let mut progress = Progress::new("attempts", number as u64, attempts as u64);
        watch.report(progress)?;
        let made = attempt(spec, seed, number, watch);
        if let Err(GenerateError::Invalid(_)) = made {
            progress.invalid = true;
            watch.report(progress)?;
        }
        made
    };
    let mut made = try_out(0);
    for number in 1..attempts {
        let best = match &made {
            Ok(_) | Err(GenerateError::Cancelled) => break,
            Err(error) => error.reached(),
        };
        match try_out(number) {
            Err(error) if error != GenerateError::Cancelled && error.reached() <= best => {}
            better => made = better,
        }
    }
    made
}

fn attempt(
    spec: &TileMapSpec,
    seed: &Seed,
    number: usize,
    watch: &mut Watch,
) -> Result<TileMap, GenerateError> {
    let stream = &mut seed.derive("attempt", number as u64).stream(spec.kind());
    let (width, height) = spec.size();
    let mut grid = Grid::new(width, height).expect("the spec's limits are the grid's");
    let ((start, exit), rooms) = match spec {
        TileMapSpec::Walk(spec) => walk(&mut grid, spec, stream, watch),
        TileMapSpec::Rooms(spec) => rooms(&mut grid, spec, stream, watch),
        TileMapSpec::Bsp(spec) => bsp(&mut grid, spec, stream),
        TileMapSpec::Cave(spec) => cave(&mut grid, spec, stream, watch),
        TileMapSpec::Hybrid(spec) => hybrid(&mut grid, spec, stream, watch),
        TileMapSpec::Maze(spec) => {
            maze::make(&mut grid, spec, stream, watch).map(|ends| (ends, Vec::new()))
        }
    }?;
    let generator = env!("CARGO_PKG_VERSION").to_owned();
    let (seed, spec, attempts) = (seed.clone(), spec.clone(), number as u32 + 1);
    let game_fields = Default::default();
    let map = TileMap { generator, seed, spec, attempts, grid, start, exit, rooms, game_fields };
    match crate::validate(&map).into_iter().next() {
        Some(violation) => Err(GenerateError::Invalid(violation)),
        None => Ok(map),
    }
}

/// Mends the corners of a floor that is one region, and places its ends.
fn finish(grid: &mut Grid, rooms: Vec<Rect>, no_floor: impl FnOnce() -> GenerateError) -> Made {
    steps::open_corners(grid);
    let ends = grid.floor().next().and_then(|tile| grid.far_ends_from(tile));
    let rooms = rooms.into_iter().map(|rect| Room::new(rect, Role::Empty));
    Ok((ends.ok_or_else(no_floor)?, rooms.collect()))
}

/// The error for a map with too little floor.
fn too_low(field: &'static str, advice: &'static str) -> impl FnOnce() -> GenerateError {
    move || GenerateError::NoFloor { field, advice: vec![advice] }
}

fn walk(grid: &mut Grid, spec: &WalkSpec, stream: &mut Stream, watch: &mut Watch) -> Made {
    let (area, center) = (grid.bounds(), grid.bounds().center());
    if let Some(count) = spec.steps {
        steps::walk_watched(grid, center, Until::Steps(count.into()), stream, watch)?;
        return finish(grid, Vec::new(), too_low("steps", "raise steps"));
    }
    let inside = (area.width - 2) * (area.height - 2);
    let wanted =
        ((spec.coverage * (area.width * area.height) as f64).ceil() as usize).clamp(2, inside);
    // Well above the time to visit every tile, which grows with the square of a thin map's length.
    let most_steps = 1000 * inside as u64 + 100 * (area.width.max(area.height) as u64).pow(2);
    match steps::walk_watched(
        grid,
        center,
        Until::FloorTiles { wanted, most_steps },
        stream,
        watch,
    )? {
        opened if opened < wanted => Err(GenerateError::TooLittleCoverage { wanted, opened }),
        _ => finish(grid, Vec::new(), too_low("coverage", "raise coverage")),
    }
}

fn cave(grid: &mut Grid, spec: &CaveSpec, stream: &mut Stream, watch: &mut Watch) -> Made {
    steps::noise(grid, spec.fill, stream);
    steps::close_border(grid);
    // With this much floor in the noise, it is the smoothing that can leave none.
    let field =
        if spec.fill <= CaveSpec::default().fill && spec.passes > 0 { "passes" } else { "fill" };
    let no_floor = || GenerateError::NoFloor { field, advice: advice::for_cave(spec) };
    for pass in 0..spec.passes {
        steps::smooth(grid, spec.birth, spec.survive);
        steps::close_border(grid);
        watch.report(Progress::new("passes", (pass + 1).into(), spec.passes.into()))?;
    }
    match spec.pockets {
        Pockets::Tunnel => steps::join_pockets(grid),
        Pockets::Fill => steps::fill_pockets(grid),
        Pockets::Keep => {
            return Ok((grid.far_ends().ok_or_else(no_floor)?, Vec::new()));
        }
    }
    finish(grid, Vec::new(), no_floor)
}

fn bsp(grid: &mut Grid, spec: &BspSpec, stream: &mut Stream) -> Made {
    let rooms = steps::partition(
        grid,
        spec.min_leaf as usize,
        spec.min_size as usize,
        spec.connect,
        stream,
    );
    finish(grid, rooms, too_low("min_size", "raise min_size"))
}

fn rooms(grid: &mut Grid, spec: &RoomsSpec, stream: &mut Stream, watch: &mut Watch) -> Made {
    let margin = spec.margin as usize;
    let mut rects = match spec.boss_size {
        Some(size) => scatter::rooms(grid, 1, Sizes::new(size, size), margin, stream, watch)?,
        None => Vec::new(),
    };
    let sizes = Sizes::new(spec.min_size, spec.max_size);
    let wanted = spec.count as usize;
    let placed = scatter::rooms(grid, wanted, sizes, margin, stream, watch)?;
    if placed.len() < wanted {
        let advice = advice::for_rooms(spec);
        return Err(GenerateError::TooFewRooms { wanted, fitted: placed.len(), advice });
    }
    rects.extend(placed);
    let centers: Vec<Tile> = rects.iter().map(|rect| rect.center()).collect();
    let links = spanning::links(&centers, spec.connect, spec.extra_corridors as usize, stream);
    let mut meter = Meter::new(watch, "corridors", links.len() as u64);
    for (dug, (a, b)) in (0..).zip(links) {
        meter.reach(dug)?;
        steps::join_rooms(grid, rects[a], rects[b], stream);
    }
    if spec.boss_size.is_none() {
        return finish(grid, rects, too_low("min_size", "raise max_size"));
    }
    steps::open_corners(grid);
    let role = |position| if position == 0 { Role::Boss } else { Role::Empty };
    let rooms = rects.iter().enumerate().map(|(position, &rect)| Room::new(rect, role(position)));
    Ok(((farthest_of(grid, &centers[1..], centers[0]), centers[0]), rooms.collect()))
}

/// The one of `tiles` that is the most steps from `from`.
fn farthest_of(grid: &Grid, tiles: &[Tile], from: Tile) -> Tile {
    let mut marked = grid.blank();
    tiles.iter().for_each(|tile| marked.set(tile.x, tile.y, true));
    let (mut flood, mut farthest) = (Flood::new(grid, [from]), from);
    while flood.advance() {
        farthest = flood.first(|tile| marked.is_floor(tile.x, tile.y)).unwrap_or(farthest);
    }
    farthest
}

fn hybrid(grid: &mut Grid, spec: &HybridSpec, stream: &mut Stream, watch: &mut Watch) -> Made {
    let center = grid.bounds().center();
    let opened = steps::walk_watched(grid, center, Until::Steps(spec.steps.into()), stream, watch)?;
    let walked: Vec<Tile> = grid.floor().step_by(opened.div_ceil(WALK_SAMPLES)).collect();
    let (wanted, sizes) = (spec.count as usize, Sizes::new(spec.min_size, spec.max_size));
    let rooms = scatter::rooms(grid, wanted, sizes, 1, stream, watch)?;
    if rooms.len() < wanted {
        let advice = advice::for_hybrid(spec);
        return Err(GenerateError::TooFewRooms { wanted, fitted: rooms.len(), advice });
    }
    for from in rooms.iter().map(|room| room.center()) {
        let nearest = walked.iter().min_by_key(|tile| tile.steps_to(from));
        steps::corridor(grid, from, *nearest.expect("a walk opens a tile"));
    }
    finish(grid, rooms, too_low("steps", "raise steps"))
}
