//! Every race, measured by criterion.

use std::time::Duration;

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    for race in dg_bench::races().expect("the tables can be read") {
        let mut group = criterion.benchmark_group(format!("{} {}", race.work, race.size));
        for (name, runner) in [("dg", &race.ours), (race.peer, &race.theirs)] {
            let mut seeds = 0..;
            group
                .bench_function(name, |bencher| bencher.iter(|| runner(seeds.next().unwrap_or(0))));
        }
    }
    criterion.final_summary();
}
