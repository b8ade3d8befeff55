//! Prints the tables of ratios and the table of growth. An argument keeps only the rows whose work
//! contains it.

use std::time::{Duration, Instant};

use dg_bench::{Growth, Race, Runner};

/// A race goes on to further seeds until it has had this many, and this much time.
const FEWEST_SEEDS: u64 = 3;
const LEAST_TIME: Duration = Duration::from_millis(1500);
/// Each seed is run this often, and its fastest run counts: a slower one was disturbed.
const REPEATS: usize = 3;
/// A seed that has taken this long is not run again, on either side.
const MOST_TIME_A_SEED: Duration = Duration::from_secs(1);
/// Where runs can fail, each of this many seeds is run once instead.
const SEEDS_WITH_FAILURES: u64 = 200;
const GROWTH_SIDES: [u32; 3] = [256, 1024, 4096];

#[derive(Default)]
struct Tally {
    time: Duration,
    maps: u32,
}

impl Tally {
    fn add(&mut self, (time, made): (Duration, bool)) {
        self.time += time;
        self.maps += u32::from(made);
    }

    /// Failed runs count toward the time of those that gave a map. Without any, this is a lower bound.
    fn milliseconds_a_map(&self) -> f64 {
        1000.0 * self.time.as_secs_f64() / f64::from(self.maps.max(1))
    }
}

/// Runs a seed on each side in turn, and gives each side's fastest time and whether it made a map.
fn fastest<const N: usize>(
    sides: [&Runner; N],
    seed: u64,
    repeats: usize,
) -> [(Duration, bool); N] {
    let (mut best, first_start) = ([(Duration::MAX, false); N], Instant::now());
    for _ in 0..repeats {
        for (runner, best) in sides.iter().zip(&mut best) {
            let start = Instant::now();
            let made = runner(seed);
            *best = (start.elapsed(), made).min(*best);
        }
        if first_start.elapsed() > MOST_TIME_A_SEED {
            break;
        }
    }
    best
}

fn race_row(race: &Race) -> String {
    let (mut ours, mut theirs, mut seeds, start) =
        (Tally::default(), Tally::default(), 0, Instant::now());
    let (fewest, time, repeats) = match race.can_fail {
        true => (SEEDS_WITH_FAILURES, Duration::ZERO, 1),
        false => (FEWEST_SEEDS, LEAST_TIME, REPEATS),
    };
    while seeds < fewest || start.elapsed() < time {
        let [our_run, their_run] = fastest([&race.ours, &race.theirs], seeds, repeats);
        ours.add(our_run);
        theirs.add(their_run);
        seeds += 1;
    }
    let cell = |tally: &Tally| match race.can_fail || u64::from(tally.maps) < seeds {
        true => format!("{:.3} ({} of {seeds} solved)", tally.milliseconds_a_map(), tally.maps),
        false => format!("{:.3}", tally.milliseconds_a_map()),
    };
    let ratio = theirs.milliseconds_a_map() / ours.milliseconds_a_map();
    format!(
        "| {} | {} | {} | {} | {} | {} | {ratio:.1} |",
        race.work,
        race.size,
        race.peer,
        race.peer_work,
        cell(&theirs),
        cell(&ours)
    )
}

fn growth_row(growth: &Growth) -> String {
    let nanoseconds = GROWTH_SIDES.map(|side| {
        let (runner, mut tally, start) = ((growth.at_side)(side), Tally::default(), Instant::now());
        (0..)
            .take_while(|_| start.elapsed() < LEAST_TIME / 3)
            .for_each(|seed| tally.add(fastest([&runner], seed, 2)[0]));
        format!("{:.1}", 1e6 * tally.milliseconds_a_map() / f64::from(side * side))
    });
    format!("| {} | {} |", growth.work, nanoseconds.join(" | "))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let filter = std::env::args().nth(1).unwrap_or_default();
    for mut group in dg_bench::groups()? {
        group.races.retain(|race| race.work.contains(&filter));
        if group.races.is_empty() {
            continue;
        }
        println!("## {}\n\n{}\n", group.title, group.method);
        println!("| Work | Size | Peer | The peer does | Peer, ms | dg, ms | Times as fast |");
        println!("|---|---|---|---|---:|---:|---:|");
        for race in &group.races {
            println!("{}", race_row(race));
        }
        println!();
    }
    let mut growths = dg_bench::growths();
    growths.retain(|growth| growth.work.contains(&filter));
    if !growths.is_empty() {
        let sizes = GROWTH_SIDES.map(|side| format!("{side}x{side}")).join(" | ");
        println!(
            "## Growth\n\nAll of `generate(spec, seed)`, which for WFC also compiles the rules.\n"
        );
        println!("| Nanoseconds a tile | {sizes} |\n|---|---:|---:|---:|");
        for growth in &growths {
            println!("{}", growth_row(growth));
        }
    }
    Ok(())
}
