//! Stacks floors into one dungeon, and locks it as a whole.

mod lifts;
mod stack;

use std::ops::ControlFlow;

use dg_core::watch::{Watch, unwatched};

use super::advice::Subject;
use super::attempts::{Attempt, best_of, retry};
use super::locks::{Quota, Unlocked};
use super::pipeline::{self, Order};
use crate::spec::CampaignSpec;
use crate::{Dungeon, GenerateError, Progress, Seed};

/// Makes a dungeon of several floors that meets `spec` and has passed [`validate`](crate::validate()).
///
/// Each floor takes the attempts of its own spec. If the floors then cannot hold the lifts and
/// locks, all are made anew, as often as the first floor's `search.attempts` allows.
///
/// ```
/// let mut spec = dg_gen::CampaignSpec::default();
/// spec.lifts = 1;
/// spec.progression.keys = 4;
/// let dungeon = dg_gen::generate_campaign(&spec, "the deep")?;
/// assert_eq!((dungeon.floors().len(), dungeon.items().len()), (3, 4));
/// # Ok::<(), dg_gen::GenerateError>(())
/// ```
///
/// # Errors
///
/// As for [`generate`](crate::generate()).
pub fn generate_campaign(
    spec: &CampaignSpec,
    seed: impl Into<Seed>,
) -> Result<Dungeon, GenerateError> {
    generate_campaign_watched(spec, seed, unwatched)
}

/// [`generate_campaign`] with a watcher, as [`generate_watched`](crate::generate_watched()) has.
pub fn generate_campaign_watched(
    spec: &CampaignSpec,
    seed: impl Into<Seed>,
    mut watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Dungeon, GenerateError> {
    campaign(spec, seed.into(), &mut Watch(&mut watch))
}

fn campaign(
    spec: &CampaignSpec,
    seed: Seed,
    watch: &mut Watch<'_>,
) -> Result<Dungeon, GenerateError> {
    spec.check()?;
    // The inner result is a floor's failure, which more attempts at the whole would not mend.
    let made = retry(Subject::Campaign(spec), &seed, watch, |attempt| {
        let mut unlocked = match floors(spec, attempt) {
            Ok(floors) => stack::stack(floors, spec)?,
            Err(error) => return Ok(Err(error)),
        };
        unlocked
            .dungeon
            .floors
            .iter_mut()
            .for_each(|floor| floor.attempts += attempt.earlier.len() as u32);
        lifts::add(&mut unlocked, spec.lifts as usize, &mut attempt.begin("lifts")?)?;
        pipeline::finish(unlocked, &spec.progression, attempt).map(Ok)
    })??;
    Ok(Dungeon { seed, ..made })
}

/// Each floor takes its share, by size, of the locks that the floors before it have left.
fn floors(spec: &CampaignSpec, attempt: &mut Attempt<'_>) -> Result<Vec<Unlocked>, GenerateError> {
    let size = |floor: &crate::DungeonSpec| floor.most_rooms().0 as usize;
    let (mut left, mut rooms_left) =
        (Quota::whole(&spec.progression), spec.floors.iter().map(size).sum::<usize>());
    let mut floors: Vec<Unlocked> = Vec::with_capacity(spec.floors.len());
    for (number, floor) in spec.floors.iter().enumerate() {
        // After a setback the early floors take more, in case the later ones have no room.
        let share = (size(floor) * (1 + attempt.earlier.len())) as f64 / rooms_left as f64;
        let quota = left.map(left, |count, _| (count as f64 * share.min(1.0)).round() as usize);
        let entrance = floors.last().map(|above| stack::exit_share(&above.dungeon));
        let order = Order::new(quota, entrance, attempt);
        let make = |seed: &Seed, watch: &mut Watch<'_>| {
            retry(Subject::Floor(spec, number), seed, watch, |attempt| {
                pipeline::floor(floor, order, attempt)
            })
        };
        let mut on_this_floor = |mut progress: Progress| {
            progress.floor = Some(number);
            (attempt.watch.0)(progress)
        };
        let seed = attempt.seed.derive("floor", number as u64);
        let watch = &mut Watch(&mut on_this_floor);
        let made = best_of(&floor.search, &seed, watch, make, |made| &made.dungeon)?;
        (left, rooms_left) = (left.map(made.made, usize::saturating_sub), rooms_left - size(floor));
        floors.push(made);
    }
    Ok(floors)
}
