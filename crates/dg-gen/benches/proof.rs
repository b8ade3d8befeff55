//! The time to prove a dungeon, beside the time to generate it.

use std::hint::black_box;
use std::time::Duration;

use criterion::Criterion;
use dg_gen::{DungeonSpec, generate};

fn compare(criterion: &mut Criterion, rooms: u32, keys: u32) {
    let mut spec = DungeonSpec::with_rooms(rooms);
    spec.progression.keys = keys;
    let dungeon = generate(&spec, 0).expect("the spec can be met");
    let mut group = criterion.benchmark_group(format!("{rooms} rooms, {keys} keys"));
    group.sample_size(20);
    group.bench_function("generate", |bencher| bencher.iter(|| generate(black_box(&spec), 0)));
    group.bench_function("proof", |bencher| bencher.iter(|| black_box(&dungeon).world().check()));
    group.bench_function("walkthrough", |bencher| {
        bencher.iter(|| black_box(&dungeon).walkthrough())
    });
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    compare(&mut criterion, 55, 5);
    compare(&mut criterion, 10_000, 64);
    criterion.final_summary();
}
