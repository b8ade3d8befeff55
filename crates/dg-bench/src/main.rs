//! Prints the table of ratios. An argument keeps only the races whose work contains it.

use std::time::{Duration, Instant};

use dg_bench::{Race, Runner};

/// A race goes on to further seeds until it has had this many, and this much time.
const FEWEST_SEEDS: u64 = 3;
const LEAST_TIME: Duration = Duration::from_millis(1500);
/// Each seed is run this often, and its fastest run counts: a slower one was disturbed.
const REPEATS: usize = 3;

#[derive(Default)]
struct Tally {
    time: Duration,
    maps: u32,
}

impl Tally {
    fn run(&mut self, runner: &Runner, seed: u64) {
        let timed = |_| {
            let start = Instant::now();
            let made = runner(seed);
            (start.elapsed(), made)
        };
        let (time, made) = (0..REPEATS).map(timed).min().unwrap_or_default();
        self.time += time;
        self.maps += u32::from(made);
    }

    /// Failed runs count toward the time of those that gave a map.
    fn milliseconds_a_map(&self) -> f64 {
        1000.0 * self.time.as_secs_f64() / f64::from(self.maps)
    }
}

fn row(race: &Race) -> String {
    let (mut ours, mut theirs, mut seeds, start) =
        (Tally::default(), Tally::default(), 0, Instant::now());
    while seeds < FEWEST_SEEDS || start.elapsed() < LEAST_TIME {
        ours.run(&race.ours, seeds);
        theirs.run(&race.theirs, seeds);
        seeds += 1;
    }
    let (ours, theirs) = (ours.milliseconds_a_map(), theirs.milliseconds_a_map());
    format!(
        "| {} | {} | {} | {theirs:.3} | {ours:.3} | {:.1} |",
        race.work,
        race.size,
        race.peer,
        theirs / ours
    )
}

fn main() {
    let filter = std::env::args().nth(1).unwrap_or_default();
    println!(
        "| Work | Size | Peer | Peer, ms | dg, ms | Times as fast |\n|---|---|---|---:|---:|---:|"
    );
    for race in dg_bench::races().iter().filter(|race| race.work.contains(&filter)) {
        println!("{}", row(race));
    }
}
