//! All that is decided between attempts: whether another follows, and what it does differently.

use dg_core::Seed;
use dg_core::watch::Watch;

use super::attempt::Attempt;
use super::flaw::Flaw;
use super::layout::{Needs, Stairs};
use super::topology::LockCounts;
use crate::error::{Shortfall, Stop};
use crate::spec::advice::{self, Subject};
use crate::spec::{PACED_HOPS, Place};
use crate::{DungeonSpec, GenerateError, Requirement, Unmet};

/// Each attempt that ran short of rooms adds one in this many to the fewest that the next may have.
const ROOMS_FOR_ONE_MORE: usize = 8;
/// With `rooms.count` it keeps this many quarters of its leaves instead, and the rest become rooms.
const QUARTERS_OF_LEAVES_KEPT: usize = 3;
/// With `rooms.count`, at most one in this many rooms besides the start and the exit is a leaf.
const ROOMS_A_LEAF: usize = 3;
/// Fewer leaves than one in this many rooms make no difference to a requirement.
const ROOMS_A_HARMLESS_LEAF: usize = 100;

/// After this many far misses and no near one, more attempts cannot help.
const FAR_MISSES_TO_GIVE_UP: usize = 6;
/// The best of them lacks at least this share of what is wanted, and this many.
const FAR_MISS_SHARE: f64 = 0.2;
const FAR_MISS_COUNT: usize = 4;
/// Small floors differ too much from one attempt to the next for any miss to be far.
const ROOMS_FOR_A_FAR_MISS: u32 = 400;

/// After this many attempts that were too short, drawn links take all the rooms that they may.
const MISSES_FOR_THE_LONGEST_LINKS: usize = 4;
/// On one graph, only the choice among equal main paths changes which rooms a tag may take.
const MAIN_PATHS_FOR_A_TAG: usize = 8;

/// A floor with a flaw is followed by up to this many attempts at a better one. One that
/// ends badly gets all that are left, and a large floor fewer.
const MOST_ATTEMPTS_AT_A_FLAW: u32 = 8;
const ROOMS_FOR_ALL_ATTEMPTS_AT_A_FLAW: u32 = 16_000;

/// The first attempt at `subject` to succeed without a flaw, or else the one with the least. `make`
/// is told how the earlier ones fell short.
pub(super) fn retry<T>(
    subject: Subject<'_>,
    seed: &Seed,
    watch: &mut Watch<'_>,
    mut make: impl FnMut(&mut Attempt<'_>, &[Shortfall]) -> Result<(T, Option<Flaw>), Stop>,
) -> Result<T, GenerateError> {
    let most = subject.floors()[0].search.attempts;
    let mut end = most;
    let mut flawed: Option<(T, Flaw)> = None;
    let mut earlier = Vec::new();
    let mut attempts = 0;
    while attempts < end && !is_hopeless(subject, &earlier) && !is_dictated(subject, &earlier) {
        let mut attempt = Attempt::new(seed, attempts, most, Watch(watch.0));
        let mut outcome = make(&mut attempt, &earlier);
        let mut shortfall = None;
        // What the spec asks for outranks a finale, which takes rooms from the rest.
        if let Err(Stop::Short(first)) = outcome
            && may_lack_for_a_finale(first.requirement, subject)
        {
            shortfall = Some(first);
            attempt.may_have_a_finale = false;
            outcome = make(&mut attempt, &earlier);
        }
        match outcome {
            Ok((made, None)) => return Ok(made),
            Ok((made, Some(flaw))) => {
                if flawed.as_ref().is_none_or(|(_, least)| flaw < *least) {
                    flawed = Some((made, flaw));
                }
                end = end.min(attempts + 1 + attempts_at(flaw, &subject.floors()[0]));
                if flaw == Flaw::NoBoss {
                    // So that the next attempt spends fewer rooms on leaves.
                    shortfall = shortfall.or(Some(Requirement::Hops.missed(PACED_HOPS, 0)));
                }
            }
            Err(Stop::Final(error)) => return Err(error),
            Err(Stop::Short(last)) => {
                // A game is better served by another attempt, but the fault must not stay hidden.
                if last.requirement == Requirement::Validity {
                    attempt.report_invalid().map_err(|_| GenerateError::Cancelled)?;
                }
                shortfall = Some(last);
            }
        }
        earlier.extend(shortfall);
        attempts += 1;
    }
    if let Some((made, _)) = flawed {
        return Ok(made);
    }
    let Shortfall { requirement, wanted, reached: best } = Shortfall::commonest(&earlier);
    let changes = advice::changes(requirement, subject);
    Err(Unmet { requirement, floor: subject.floor(), wanted, best, attempts, changes }.into())
}

/// For its own requirements, the planner gives up the finale by itself.
fn may_lack_for_a_finale(requirement: Requirement, subject: Subject<'_>) -> bool {
    use Requirement::{Bolts, Lifts, Objectives, Secrets, Shortcuts, Tags, Vaults};
    matches!(requirement, Objectives | Vaults | Shortcuts | Bolts | Secrets | Lifts | Tags)
        && subject.floors().iter().any(|floor| floor.content.pacing && floor.graph.is_none())
}

fn attempts_at(flaw: Flaw, spec: &DungeonSpec) -> u32 {
    let most = if flaw >= Flaw::RoomsBehindTheBoss {
        spec.search.attempts
    } else {
        MOST_ATTEMPTS_AT_A_FLAW
    };
    (ROOMS_FOR_ALL_ATTEMPTS_AT_A_FLAW / spec.most_rooms().0).clamp(1, most)
}

/// How the earlier attempts fell short: those at one floor, and those at the dungeon that it is in.
#[derive(Clone, Copy)]
pub(super) struct History<'a> {
    pub(super) at_the_floor: &'a [Shortfall],
    pub(super) at_the_whole: &'a [Shortfall],
}

impl<'a> History<'a> {
    /// For a floor that is the whole dungeon.
    pub(super) fn of_one_floor(earlier: &'a [Shortfall]) -> History<'a> {
        History { at_the_floor: earlier, at_the_whole: earlier }
    }
}

/// What the next attempt at a floor needs.
pub(super) fn needs(
    spec: &DungeonSpec,
    locks: LockCounts,
    stairs: Stairs,
    finale: bool,
    History { at_the_floor, at_the_whole }: History<'_>,
) -> Needs {
    let tagged_dead_ends = spec.most_tagged(Place::DeadEnd);
    // A plan leaves fewer side rooms and loops, so dead ends and bridges are planned only once they
    // have been lacking.
    let lacked = |requirement| at_the_whole.iter().any(|it| it.requirement == requirement);
    let latest_tag = at_the_floor.iter().rfind(|earlier| earlier.requirement == Requirement::Tags);
    let tags_lacked = latest_tag.is_some_and(|tag| tag.wanted <= tagged_dead_ends);
    let dead_ends_lacked =
        lacked(Requirement::Vaults) || lacked(Requirement::Secrets) || tags_lacked;
    let dead_ends = locks.vaults + locks.secrets + tagged_dead_ends;
    let (rooms, leaves) = rooms_and_leaves(spec, at_the_floor);
    Needs {
        locks,
        stairs,
        rooms,
        leaves,
        finale: finale && spec.content.pacing,
        tagged_dead_ends,
        planned_dead_ends: if dead_ends_lacked { dead_ends } else { 0 },
        planned_bridges: if lacked(Requirement::SmallKeys) { locks.small_keys + 1 } else { 0 },
        longest_links: at_the_floor.iter().filter(|it| wants_length(it.requirement)).count()
            >= MISSES_FOR_THE_LONGEST_LINKS,
        more_sockets: at_the_floor.iter().any(|it| it.requirement != Requirement::Space),
        misses_of_space: at_the_floor
            .iter()
            .filter(|it| it.requirement == Requirement::Space)
            .count(),
    }
}

/// A floor's part of the locks that are `left`, for its `rooms` of the `rooms_left`. After each
/// failed attempt at the whole the early floors take more, in case the later ones have no room.
pub(super) fn share_of_locks(
    left: LockCounts,
    rooms: usize,
    rooms_left: usize,
    earlier: &[Shortfall],
) -> LockCounts {
    let share = ((rooms * (1 + earlier.len())) as f64 / rooms_left as f64).min(1.0);
    left.map(|count| (count as f64 * share).round() as usize)
}

fn rooms_and_leaves(spec: &DungeonSpec, earlier: &[Shortfall]) -> (usize, usize) {
    let setbacks = earlier.iter().filter(|earlier| wants_rooms(earlier.requirement)).count();
    let least = spec.least_rooms();
    let mut leaves = spec.content.leaves as usize;
    let Some(count) = spec.rooms.count.map(|count| count as usize) else {
        return (least + (least * setbacks).div_ceil(ROOMS_FOR_ONE_MORE), leaves);
    };
    leaves = leaves.min((count - 2) / ROOMS_A_LEAF).min(count.saturating_sub(least));
    for _ in 0..setbacks {
        leaves = leaves * QUARTERS_OF_LEAVES_KEPT / 4;
    }
    (count - leaves, leaves)
}

fn wants_rooms(requirement: Requirement) -> bool {
    use Requirement::{Connection, Entrance, Quotas, Space, Validity};
    !matches!(requirement, Quotas | Connection | Space | Entrance | Validity)
}

fn wants_length(requirement: Requirement) -> bool {
    use Requirement::{Bolts, Girth, Hops, Keys, Ring, SmallKeys, Switches, Zones};
    matches!(requirement, Hops | Ring | Girth | Keys | Switches | SmallKeys | Bolts | Zones)
}

/// Whether the graph is the same in every attempt, and lacks what they have lacked.
fn is_dictated(subject: Subject<'_>, earlier: &[Shortfall]) -> bool {
    use Requirement::{Girth, Hops, Hub, Tags};
    let misses_for_tags = earlier.iter().filter(|it| it.requirement == Tags).count();
    let is_settled = earlier.last().is_some_and(|it| matches!(it.requirement, Hops | Hub | Girth));
    (is_settled || misses_for_tags >= MAIN_PATHS_FOR_A_TAG)
        && subject.floors().iter().all(DungeonSpec::has_one_graph)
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

/// Whether an attempt after those gets as many rooms as any will.
fn has_all_rooms(spec: &DungeonSpec, earlier: &[Shortfall]) -> bool {
    let (rooms, leaves) = rooms_and_leaves(spec, earlier);
    match spec.rooms.count {
        Some(_) => leaves <= rooms / ROOMS_A_HARMLESS_LEAF,
        None => rooms >= spec.most_rooms().0 as usize,
    }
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
        // A hub is the luck of one room, however large the floor, and rooms shrink to find space.
        && !matches!(best.requirement, Requirement::Hub | Requirement::Space)
        && lack >= FAR_MISS_COUNT
        && lack as f64 >= FAR_MISS_SHARE * best.wanted as f64
        && lack > best.reached - worst.reached
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use dg_core::Progress;

    use super::*;

    /// The attempts made on a floor of that many rooms, if they reach those hops of 100 in turn.
    fn attempts(rooms: u32, reached: &[usize]) -> u32 {
        let spec = DungeonSpec::with_rooms(rooms);
        let watch = &mut Watch(&mut dg_core::watch::unwatched);
        let made = retry::<()>(Subject::Dungeon(&spec), &0.into(), watch, |_, earlier| {
            Err(Requirement::Hops.missed(100, reached[earlier.len() % reached.len()]).into())
        });
        let Err(GenerateError::Unmet(unmet)) = made else { panic!("{made:?}") };
        unmet.attempts
    }

    #[test]
    fn only_steady_far_misses_on_a_large_floor_end_the_attempts() {
        assert_eq!(attempts(400, &[70, 65]), 6);
        assert_eq!(attempts(400, &[70, 0]), 11);
        assert_eq!(attempts(399, &[70, 65]), 32);
        assert_eq!(attempts(400, &[85, 80]), 32);
        assert_eq!(attempts(400, &[70, 30]), 32);
    }

    #[test]
    fn a_flawed_floor_is_kept_until_a_better_one_is_made_or_patience_ends() {
        let spec = DungeonSpec::default();
        let chosen_and_made = |flaws: &[Option<Flaw>]| {
            let mut made = 0;
            let watch = &mut Watch(&mut dg_core::watch::unwatched);
            let chosen = retry(Subject::Dungeon(&spec), &0.into(), watch, |attempt, _| {
                made += 1;
                match flaws.get(attempt.number as usize) {
                    Some(&flaw) => Ok((attempt.number, flaw)),
                    None => Err(Requirement::Hops.missed(2, 1).into()),
                }
            });
            (chosen.unwrap(), made)
        };
        let (small, none) = (Some(Flaw::SmallBoss), Some(Flaw::NoBoss));
        assert_eq!(chosen_and_made(&[small, none, None]), (2, 3));
        assert_eq!(chosen_and_made(&[none, small, small, none]), (1, 10));
        assert_eq!(chosen_and_made(&[none]), (0, 32));
    }

    #[test]
    fn an_attempt_that_lacks_content_is_made_again_without_a_finale() {
        let (spec, mut made) = (DungeonSpec::default(), Vec::new());
        let watch = &mut Watch(&mut dg_core::watch::unwatched);
        let chosen = retry(Subject::Dungeon(&spec), &0.into(), watch, |attempt, earlier| {
            made.push((attempt.number, attempt.may_have_a_finale));
            match (attempt.may_have_a_finale, earlier.len()) {
                (true, 0) => Err(Requirement::Vaults.missed(2, 1).into()),
                (true, _) => Ok(("finale", None)),
                (false, _) => Ok(("none", Some(Flaw::RoomsBehindTheBoss))),
            }
        });
        assert_eq!((chosen, made), (Ok("finale"), vec![(0, true), (0, false), (1, true)]));
    }

    #[test]
    fn each_invalid_dungeon_is_reported_once() {
        let mut invalid = 0;
        let mut count = |progress: Progress| {
            invalid += usize::from(progress.invalid);
            ControlFlow::Continue(())
        };
        let spec = DungeonSpec::default();
        let failures = [Requirement::Validity, Requirement::Hops, Requirement::Validity];
        let made =
            retry(Subject::Dungeon(&spec), &0.into(), &mut Watch(&mut count), |_, earlier| {
                failures
                    .get(earlier.len())
                    .map_or(Ok(((), None)), |failure| Err(failure.missed(1, 0).into()))
            });
        assert_eq!((made, invalid), (Ok(()), 2));
    }
}
