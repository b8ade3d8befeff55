//! Prints the table of ratios and the table of growth. An argument keeps only the rows whose work
//! contains it.

use std::time::{Duration, Instant};

use dg_bench::{Growth, Race, Runner};

/// A race goes on to further seeds until it has had this many, and this much time.
const FEWEST_SEEDS: u64 = 3;
const LEAST_TIME: Duration = Duration::from_millis(1500);
/// Each seed is run this often, and its fastest run counts: a slower one was disturbed.
const REPEATS: usize = 3;
/// Where runs can fail, each of this many seeds is run once instead.
const SEEDS_WITH_FAILURES: u64 = 200;
const GROWTH_SIDES: [u32; 3] = [256, 1024, 4096];

#[derive(Default)]
struct Tally {
    time: Duration,
    maps: u32,
}

impl Tally {
    fn run(&mut self, runner: &Runner, seed: u64, repeats: usize) {
        let timed = |_| {
            let start = Instant::now();
            let made = runner(seed);
            (start.elapsed(), made)
        };
        let (time, made) = (0..repeats).map(timed).min().unwrap_or_default();
        self.time += time;
        self.maps += u32::from(made);
    }

    /// Failed runs count toward the time of those that gave a map. Without any, this is a lower bound.
    fn milliseconds_a_map(&self) -> f64 {
        1000.0 * self.time.as_secs_f64() / f64::from(self.maps.max(1))
    }
}

fn race_row(race: &Race) -> String {
    let (mut ours, mut theirs, mut seeds, start) =
        (Tally::default(), Tally::default(), 0, Instant::now());
    let (fewest, time, repeats) = match race.can_fail {
        true => (SEEDS_WITH_FAILURES, Duration::ZERO, 1),
        false => (FEWEST_SEEDS, LEAST_TIME, REPEATS),
    };
    while seeds < fewest || start.elapsed() < time {
        ours.run(&race.ours, seeds, repeats);
        theirs.run(&race.theirs, seeds, repeats);
        seeds += 1;
    }
    let cell = |tally: &Tally| match race.can_fail || u64::from(tally.maps) < seeds {
        true => format!("{:.3} ({} of {seeds} solved)", tally.milliseconds_a_map(), tally.maps),
        false => format!("{:.3}", tally.milliseconds_a_map()),
    };
    let ratio = theirs.milliseconds_a_map() / ours.milliseconds_a_map();
    format!(
        "| {} | {} | {} | {} | {} | {ratio:.1} |",
        race.work,
        race.size,
        race.peer,
        cell(&theirs),
        cell(&ours)
    )
}

fn growth_row(growth: &Growth) -> String {
    let nanoseconds = GROWTH_SIDES.map(|side| {
        let (runner, mut tally, start) = ((growth.at_side)(side), Tally::default(), Instant::now());
        (0..)
            .take_while(|_| start.elapsed() < LEAST_TIME / 3)
            .for_each(|seed| tally.run(&runner, seed, 2));
        format!("{:.1}", 1e6 * tally.milliseconds_a_map() / f64::from(side * side))
    });
    format!("| {} | {} |", growth.work, nanoseconds.join(" | "))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let filter = std::env::args().nth(1).unwrap_or_default();
    println!(
        "| Work | Size | Peer | Peer, ms | dg, ms | Times as fast |\n|---|---|---|---:|---:|---:|"
    );
    for race in dg_bench::races()?.iter().filter(|race| race.work.contains(&filter)) {
        println!("{}", race_row(race));
    }
    let sizes = GROWTH_SIDES.map(|side| format!("{side}x{side}")).join(" | ");
    println!("\n| Nanoseconds a tile | {sizes} |\n|---|---:|---:|---:|");
    for growth in dg_bench::growths().iter().filter(|growth| growth.work.contains(&filter)) {
        println!("{}", growth_row(growth));
    }
    Ok(())
}
