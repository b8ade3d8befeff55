//! The time to generate and validate a floor, by size and by stage.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use criterion::{Criterion, Throughput};
use dg_gen::spec::Template;
use dg_gen::spec::{DrawnLink, DrawnRoom, GraphSpec};
use dg_gen::{DungeonSpec, Metric, generate, generate_watched};

fn spec(cols: u32, rows: u32) -> DungeonSpec {
    let mut spec = DungeonSpec::default();
    (spec.grid.cols, spec.grid.rows, spec.grid.big_blocks) = (cols, rows, cols * rows / 7);
    spec.network.loop_density = 0.3;
    spec
}

fn by_size(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("size");
    for (cols, rows) in [(6, 5), (10, 8), (16, 12), (32, 25), (100, 80), (320, 250)] {
        let spec = spec(cols, rows);
        let rooms = generate(&spec, 0).expect("the spec can be met").rooms().count();
        group.throughput(Throughput::Elements(rooms as u64));
        group.sample_size(if rooms > 1000 { 10 } else { 100 });
        group.bench_function(format!("{cols}x{rows}"), |bencher| {
            let mut seeds = 0..;
            bencher.iter(|| generate(&spec, seeds.next().unwrap_or(0)));
        });
    }
}

/// The graph of a grid floor with that many rooms and loops, drawn.
fn drawn(rooms: u32, loops: u32) -> DungeonSpec {
    let mut grid = DungeonSpec::with_rooms(rooms);
    (grid.corridors.weights.t, grid.corridors.weights.x) = (0.0, 0.0);
    let floor = |spec: &DungeonSpec| generate(spec, 0).expect("the spec can be met");
    let reference = floor(&grid).metrics(0).and_then(|metrics| metrics.get(Metric::LoopReference));
    grid.network.loop_density = f64::from(loops) / reference.expect("a floor has a reference");
    let floor = floor(&grid);

    let mut graph = GraphSpec::default();
    for room in floor.rooms() {
        let mut drawn = DrawnRoom::new(room.id().to_string());
        drawn.role = [floor.floors()[0].start, floor.floors()[0].exit]
            .contains(&room.id())
            .then(|| room.role());
        graph.rooms.push(drawn);
    }
    let links =
        floor.links().map(|(_, link)| DrawnLink::new(link.from.to_string(), link.to.to_string()));
    graph.links.extend(links);
    DungeonSpec::with_graph(graph)
}

fn drawn_graphs(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("drawn");
    for (rooms, loops) in [(35, 4), (1000, 100)] {
        let spec = drawn(rooms, loops);
        group.throughput(Throughput::Elements(rooms.into()));
        group.sample_size(if rooms >= 1000 { 10 } else { 100 });
        group.bench_function(format!("{rooms} rooms, {loops} loops"), |bencher| {
            let mut seeds = 0..;
            bencher.iter(|| generate(&spec, seeds.next().unwrap_or(0)));
        });
    }
}

fn grown_floors(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("grown");
    for rooms in [50, 5000] {
        let spec = DungeonSpec::grown(rooms);
        group.sample_size(if rooms >= 1000 { 10 } else { 100 });
        group.bench_function(format!("{rooms} rooms"), |bencher| {
            let mut seeds = 0..;
            bencher.iter(|| generate(&spec, seeds.next().unwrap_or(0)));
        });
    }
}

/// A room of one of 500 sizes and places for its sockets.
fn template(number: usize) -> Template {
    let (width, height, along) = (5 + number % 10, 5 + number / 10 % 10, 1 + number / 100);
    let character = |x, y| match (x % (width + 1) == 0, y % (height + 1) == 0) {
        (false, false) => '.',
        _ if x == along || y == along => '+',
        _ => '#',
    };
    let row = |y| (0..width + 2).map(|x| character(x, y)).collect::<String>();
    Template::new(number.to_string(), (0..height + 2).map(row))
}

fn floors_of_templates(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("templates");
    for count in [5, 500] {
        let mut spec = DungeonSpec::grown(50);
        let shapes = &mut spec.growth.shapes;
        [shapes.rect, shapes.disc, shapes.octagon, shapes.ell, shapes.cross] = [0.0; 5];
        spec.templates = (0..500).step_by(500 / count).map(template).collect();
        group.bench_function(format!("50 rooms of {count} templates"), |bencher| {
            let mut seeds = 0..;
            bencher
                .iter(|| generate(&spec, seeds.next().unwrap_or(0)).expect("the spec can be met"));
        });
    }
}

/// Runs the whole pipeline, and counts the time of one stage.
fn time_in_stage(spec: &DungeonSpec, stage: &str, seed: u64) -> Duration {
    let (mut spent, mut since) = (Duration::ZERO, None::<Instant>);
    let made = generate_watched(spec, seed, |progress| {
        spent += since.map_or(Duration::ZERO, |since| since.elapsed());
        since = (progress.stage == Some(stage)).then(Instant::now);
        ControlFlow::Continue(())
    });
    spent += since.map_or(Duration::ZERO, |since| since.elapsed());
    black_box(made).expect("the spec can be met");
    spent
}

fn by_stage(criterion: &mut Criterion) {
    let (spec, mut stages) = (spec(10, 8), Vec::new());
    let note_stage = |progress: dg_gen::Progress| {
        stages.extend(progress.stage);
        ControlFlow::Continue(())
    };
    generate_watched(&spec, 0, note_stage).expect("the spec can be met");
    stages.dedup();
    let mut group = criterion.benchmark_group("stage");
    for stage in stages {
        group.bench_function(stage, |bencher| {
            bencher.iter_custom(|count| {
                (0..count).map(|seed| time_in_stage(&spec, stage, seed)).sum()
            });
        });
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    by_size(&mut criterion);
    drawn_graphs(&mut criterion);
    grown_floors(&mut criterion);
    floors_of_templates(&mut criterion);
    by_stage(&mut criterion);
    criterion.final_summary();
}
