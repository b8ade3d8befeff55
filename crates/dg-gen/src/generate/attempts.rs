//! Bounded attempts, and the choice among several results by soft targets.

use dg_core::watch::{Cancelled, Watch};
use dg_core::{Progress, Seed, Stream};

use super::advice::{self, Subject};
use super::pipeline::has_all_rooms;
use crate::error::{Shortfall, Stop};
use crate::spec::{SearchSpec, Target};
use crate::{Dungeon, GenerateError, Requirement, Unmet};

/// The miss of a metric that has no value: beyond any real one, yet leaving the others a say.
const NO_VALUE: f64 = 1e9;

/// After this many far misses and no near one, more attempts cannot help.
const FAR_MISSES_TO_GIVE_UP: usize = 6;
/// The best of them lacks at least this share of what is wanted, and this many.
const FAR_MISS_SHARE: f64 = 0.2;
const FAR_MISS_COUNT: usize = 4;
/// Small floors differ too much from one attempt to the next for any miss to be far.
const ROOMS_FOR_A_FAR_MISS: u32 = 400;

pub(super) struct Attempt<'a> {
    pub(super) seed: Seed,
    /// How the attempts before this one fell short.
    pub(super) earlier: &'a [Shortfall],
    progress: Progress,
    pub(super) watch: Watch<'a>,
}

impl Attempt<'_> {
    /// Begins a stage, and gives it its stream.
    pub(super) fn begin(&mut self, stage: &'static str) -> Result<Stream, Cancelled> {
        self.progress.stage = Some(stage);
        self.go_on()?;
        Ok(self.seed.stream(stage))
    }

    /// Lets the watcher cancel a long stage.
    pub(super) fn go_on(&mut self) -> Result<(), Cancelled> {
        self.watch.report(self.progress)
    }

    /// How an earlier attempt last fell short of that, if any did.
    pub(super) fn latest(&self, requirement: Requirement) -> Option<&Shortfall> {
        self.earlier.iter().rfind(|shortfall| shortfall.requirement == requirement)
    }
}

/// The first attempt at `subject` to succeed, each on a seed derived from `seed`.
pub(super) fn retry<T>(
    subject: Subject<'_>,
    seed: &Seed,
    watch: &mut Watch<'_>,
    mut make: impl FnMut(&mut Attempt<'_>) -> Result<T, Stop>,
) -> Result<T, GenerateError> {
    let most = subject.floors()[0].search.attempts;
    let mut earlier = Vec::new();
    while earlier.len() < most as usize && !is_hopeless(subject, &earlier) {
        let number = earlier.len() as u64;
        let mut attempt = Attempt {
            seed: seed.derive("attempt", number),
            earlier: &earlier,
            progress: Progress::new("attempts", number, most.into()),
            watch: Watch(watch.0),
        };
        match make(&mut attempt) {
            Ok(made) => return Ok(made),
            Err(Stop::Short(shortfall)) => earlier.push(shortfall),
            Err(Stop::Cancelled) => return Err(GenerateError::Cancelled),
        }
    }
    let Shortfall { requirement, wanted, reached: best } = Shortfall::commonest(&earlier);
    let (floor, attempts) = (subject.floor(), earlier.len() as u32);
    let changes = advice::changes(requirement, subject);
    Err(Unmet { requirement, floor, wanted, best, attempts, changes }.into())
}

/// Whether the attempts that had all the rooms that they could get have all missed by far.
fn is_hopeless(subject: Subject<'_>, earlier: &[Shortfall]) -> bool {
    let had_its_chance = |number: usize| {
        subject.floors().iter().all(|floor| {
            floor.most_rooms().0 >= ROOMS_FOR_A_FAR_MISS && has_all_rooms(floor, &earlier[..number])
        })
    };
    let first = (0..earlier.len()).find(|&number| had_its_chance(number));
    first.is_some_and(|first| are_far(&earlier[first..]))
}

/// Whether the best lacks much, and more than the misses differ among themselves.
fn are_far(misses: &[Shortfall]) -> bool {
    // A plan that got nowhere has measured nothing.
    let mut misses: Vec<&Shortfall> = misses.iter().filter(|miss| miss.reached > 1).collect();
    misses.sort_by_key(|miss| miss.reached);
    let [worst, .., best] = misses[..] else { return false };
    let lack = best.wanted.saturating_sub(best.reached);
    misses.len() >= FAR_MISSES_TO_GIVE_UP
        && misses.iter().all(|miss| miss.requirement == best.requirement)
        // A hub is the luck of one room, however large the floor.
        && best.requirement != Requirement::Hub
        && lack >= FAR_MISS_COUNT
        && lack as f64 >= FAR_MISS_SHARE * best.wanted as f64
        && lack > best.reached - worst.reached
}

/// Of `search.candidates` results, the one whose floor is nearest to the targets. If the first
/// cannot be made the spec counts as unmet, and a later one that cannot is passed over.
pub(super) fn best_of<T>(
    search: &SearchSpec,
    seed: &Seed,
    watch: &mut Watch<'_>,
    mut make: impl FnMut(&Seed, &mut Watch<'_>) -> Result<T, GenerateError>,
    floor: impl Fn(&T) -> &Dungeon,
) -> Result<T, GenerateError> {
    if search.targets.is_empty() || search.candidates == 1 {
        return make(seed, watch);
    }
    let mut candidate = |number: u64, seed: &Seed| {
        let mut as_candidates = |attempts: Progress| {
            let mut progress = Progress::new("candidates", number, search.candidates.into());
            progress.stage = attempts.stage;
            (watch.0)(progress)
        };
        let made = make(seed, &mut Watch(&mut as_candidates))?;
        Ok((miss(floor(&made), &search.targets), made))
    };
    let (mut least_miss, mut best) = candidate(0, seed)?;
    for number in 1..search.candidates.into() {
        match candidate(number, &seed.derive("candidate", number)) {
            Ok((miss, rival)) if miss < least_miss => (least_miss, best) = (miss, rival),
            Ok(_) | Err(GenerateError::Unmet(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(best)
}

/// The weighted sum of each metric's relative distance from its target.
fn miss(floor: &Dungeon, targets: &[Target]) -> f64 {
    let metrics = floor.metrics(0).expect("a dungeon has a floor");
    let miss = |target: &Target| {
        let distance = |value: f64| (value - target.value).abs() / target.value.abs().max(1.0);
        target.weight * metrics.get(target.metric).map_or(NO_VALUE, distance)
    };
    targets.iter().map(miss).sum()
}
