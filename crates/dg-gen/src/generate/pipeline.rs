//! The stages in order, for one floor and for a campaign.

use dg_core::watch::Watch;
use dg_core::{Progress, Seed};

use super::attempt::{Attempt, Stage};
use super::campaign;
use super::content::{self, Furnished, furnish};
use super::layout::{Stairs, lay_out};
use super::retry::{History, needs, retry, share_of_locks};
use super::targets::{best_of, distance};
use super::topology::LockCounts;
use crate::error::{Shortfall, Stop};
use crate::model::StoredSpec;
use crate::spec::advice::Subject;
use crate::spec::drawing::Drawing;
use crate::{
    CampaignSpec, Dungeon, DungeonSpec, GenerateError, LinkKind, Requirement, Rule, Unmet,
    Violation, validate,
};

/// How often a campaign is begun again because a floor found no space round its stairs, or no place for them.
const OTHER_STAIRS: usize = 3;

pub(super) fn dungeon(
    spec: &DungeonSpec,
    seed: &Seed,
    watch: &mut Watch<'_>,
) -> Result<Dungeon, GenerateError> {
    let drawing = spec.checked()?;
    let locks = LockCounts::of(&spec.progression);
    let candidate = |candidate_seed: &Seed, watch: &mut Watch<'_>| {
        retry(Subject::Dungeon(spec), candidate_seed, watch, |attempt, earlier| {
            let history = History::of_one_floor(earlier);
            let needs = needs(spec, locks, Stairs::ANYWHERE, attempt.may_have_a_finale, history);
            let layout = lay_out(spec, drawing.as_ref(), &needs, attempt)?;
            let floor = furnish(layout, spec, locks.secrets, attempt)?;
            let flaw = floor.flaw;
            Ok((finish(floor, StoredSpec::Dungeon(Box::new(spec.clone())), seed, attempt)?, flaw))
        })
    };
    best_of(&spec.search, seed, watch, candidate, |dungeon| distance(dungeon, &spec.search.targets))
}

pub(super) fn campaign(
    spec: &CampaignSpec,
    seed: &Seed,
    watch: &mut Watch<'_>,
) -> Result<Dungeon, GenerateError> {
    let drawings = spec.checked()?;
    retry(Subject::Campaign(spec), seed, watch, |attempt, earlier| {
        let floors = floors_of(spec, &drawings, earlier, attempt)?;
        let mut whole = campaign::stack(floors, &spec.floors, attempt.number)?;
        campaign::add_lifts(&mut whole, spec, &mut attempt.begin(Stage::Lifts)?)?;
        // Floors that could have a finale have had their own attempts at their flaws.
        let flaw = whole.flaw.filter(|_| !attempt.may_have_a_finale);
        Ok((finish(whole, StoredSpec::Campaign(Box::new(spec.clone())), seed, attempt)?, flaw))
    })
}

/// The stages that see all floors at once.
fn finish(
    mut floors: Furnished,
    spec: StoredSpec,
    seed: &Seed,
    attempt: &mut Attempt<'_>,
) -> Result<Dungeon, Stop> {
    content::add_columns(&mut floors.parts, spec.floors(), &mut attempt.begin(Stage::Columns)?);
    let stream = &mut attempt.begin(Stage::Locks)?;
    let mut parts = content::lock(floors, spec.progression(), spec.floors(), stream)?;
    content::scatter_props(&mut parts, spec.floors(), &mut attempt.begin(Stage::Props)?);
    let dungeon = Dungeon::new(seed.clone(), spec, parts);

    attempt.begin(Stage::Validation)?;
    let violations = validate(&dungeon);
    if let Some(shortfall) = trap_on_a_drawn_floor(&dungeon, &violations) {
        return Err(shortfall.into());
    }
    debug_assert!(violations.is_empty(), "{}", violations[0]);
    if !violations.is_empty() {
        return Err(Requirement::Validity.missed(1, 0).into());
    }
    Ok(dungeon)
}

/// A drawn mission is proved before lifts and vaults are added. A lift can lead to a drawn lock from
/// behind, and a vault can take a small key before a drawn one-way link, which only this proof shows.
fn trap_on_a_drawn_floor(dungeon: &Dungeon, violations: &[Violation]) -> Option<Shortfall> {
    if violations.is_empty() || violations.iter().any(|it| it.fault.rule() != Rule::P2) {
        return None;
    }
    let graphs = || dungeon.floor_specs().iter().filter_map(|floor| floor.graph.as_ref());
    let lifts = dungeon.links().filter(|(_, link)| link.kind == LinkKind::Lift).count();
    let vaults = dungeon.progression().vaults as usize;
    if lifts > 0 && graphs().any(|graph| !graph.items.is_empty()) {
        Some(Requirement::Lifts.missed(lifts, lifts - 1))
    } else if vaults > 0 && graphs().flat_map(|graph| &graph.links).any(|link| link.one_way) {
        Some(Requirement::Vaults.missed(vaults, vaults - 1))
    } else {
        None
    }
}

/// Lays out and furnishes each floor of a campaign, with attempts and candidates of its own.
fn floors_of(
    campaign: &CampaignSpec,
    drawings: &[Option<Drawing<'_>>],
    at_the_whole: &[Shortfall],
    attempt: &mut Attempt<'_>,
) -> Result<Vec<Furnished>, Stop> {
    let size = |spec: &DungeonSpec| spec.most_rooms().0 as usize;
    let may_have_finales = attempt.may_have_a_finale;
    let mut locks_left = LockCounts::of(&campaign.progression);
    let mut rooms_left = campaign.floors.iter().map(size).sum();
    let mut floors: Vec<Furnished> = Vec::with_capacity(campaign.floors.len());
    for (number, spec) in campaign.floors.iter().enumerate() {
        let locks = share_of_locks(locks_left, size(spec), rooms_left, at_the_whole);
        let stairs = campaign::stairs(&floors, &campaign.floors)?;
        let candidate = |seed: &Seed, watch: &mut Watch<'_>| {
            retry(Subject::Floor(campaign, number), seed, watch, |attempt, at_the_floor| {
                let finale = may_have_finales && attempt.may_have_a_finale;
                let history = History { at_the_floor, at_the_whole };
                let needs = needs(spec, locks, stairs, finale, history);
                let layout = lay_out(spec, drawings[number].as_ref(), &needs, attempt)?;
                let floor = furnish(layout, spec, locks.secrets, attempt)?;
                if number + 1 < campaign.floors.len() {
                    // Its exit must lie over the next floor.
                    campaign::stairs(
                        &Vec::from_iter(floors.iter().chain([&floor])),
                        &campaign.floors,
                    )?;
                }
                let flaw = floor.flaw.filter(|_| may_have_finales);
                Ok((floor, flaw))
            })
        };
        let seed = attempt.seed.derive("floor", number as u64);
        let distance_of = |floor: &Furnished| {
            let alone = StoredSpec::Dungeon(Box::new(spec.clone()));
            let parts = content::lock_alone(floor, spec, &mut seed.stream("alone"));
            distance(&Dungeon::new(seed.clone(), alone, parts), &spec.search.targets)
        };
        let mut on_this_floor = |mut progress: Progress| {
            progress.floor = Some(number);
            (attempt.watch.0)(progress)
        };
        let made =
            best_of(&spec.search, &seed, &mut Watch(&mut on_this_floor), candidate, distance_of);
        // More attempts at the whole mend a floor that has used up its own only by moving its stairs.
        let floor = made.map_err(|error| match error {
            GenerateError::Unmet(Unmet { requirement: Requirement::Space, .. })
                if stairs.start != [None; 2] && at_the_whole.len() < OTHER_STAIRS =>
            {
                Stop::Short(Requirement::Stairs.missed(1, 0))
            }
            GenerateError::Unmet(Unmet { requirement: Requirement::Stairs, .. })
                if at_the_whole.len() < OTHER_STAIRS =>
            {
                Stop::Short(Requirement::Stairs.missed(1, 0))
            }
            error => Stop::Final(error),
        })?;
        locks_left = locks_left.zip(floor.found, usize::saturating_sub);
        rooms_left -= size(spec);
        floors.push(floor);
    }
    Ok(floors)
}
