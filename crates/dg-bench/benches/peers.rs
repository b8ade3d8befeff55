//! Every race, measured by criterion.

use std::time::Duration;

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    let groups = dg_bench::groups().expect("the tables can be read");
    for race in groups.into_iter().flat_map(|group| group.races) {
        let name = format!("{} {}, against {}", race.work, race.size, race.peer_work);
        let mut group = criterion.benchmark_group(name);
        for (name, runner) in [("dg", &race.ours), (race.peer, &race.theirs)] {
            let mut seeds = 0..;
            group
                .bench_function(name, |bencher| bencher.iter(|| runner(seeds.next().unwrap_or(0))));
        }
    }
    criterion.final_summary();
}
