//! Stacks floors into one dungeon, and locks it as a whole.

mod lifts;
mod stack;

use super::attempts::{Attempt, best_of, retry};
use super::locks::{Quota, Unlocked};
use super::pipeline::{self, Order};
use crate::spec::CampaignSpec;
use crate::{Dungeon, GenerateError, Seed, Unmet};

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
    spec.check()?;
    let seed = seed.into();
    // The inner result is a floor's failure, which more attempts at the whole would not mend.
    let made = retry(spec.floors[0].search.attempts, &seed, &mut |_| {}, |attempt| {
        let mut unlocked = match floors(spec, attempt) {
            Ok(floors) => stack::stack(floors, spec)?,
            Err(unmet) => return Ok(Err(unmet)),
        };
        unlocked
            .dungeon
            .floors
            .iter_mut()
            .for_each(|floor| floor.attempts += attempt.earlier.len() as u32);
        lifts::add(&mut unlocked, spec.lifts as usize, &mut attempt.begin("lifts"))?;
        pipeline::finish(unlocked, &spec.progression, attempt).map(Ok)
    })??;
    Ok(Dungeon { seed, ..made })
}

/// Each floor takes its share, by size, of the locks that the floors before it have left.
fn floors(spec: &CampaignSpec, attempt: &Attempt<'_>) -> Result<Vec<Unlocked>, Unmet> {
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
        let make = |seed: &Seed| {
            retry(floor.search.attempts, seed, &mut |_| {}, |attempt| {
                pipeline::floor(floor, order, attempt)
            })
        };
        let made =
            best_of(&floor.search, &attempt.seed.derive("floor", number as u64), make, |made| {
                &made.dungeon
            });
        let made = made.map_err(|unmet| Unmet { floor: Some(number), ..unmet })?;
        (left, rooms_left) = (left.map(made.made, usize::saturating_sub), rooms_left - size(floor));
        floors.push(made);
    }
    Ok(floors)
}
