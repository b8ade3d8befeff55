//! The questions, and the choice of a method for each world.

use dg_graph::{Path, VertexId, breadth_first};

use crate::budget::Budget;
use crate::errands::Errands;
use crate::player::Player;
use crate::reach::Reach;
use crate::reversible::is_reversible;
use crate::spending::Spending;
use crate::states::{START, States};
use crate::zones::Zones;
use crate::{ItemId, Move, Regions, Walk, World, WorldError, greedy, search, sure};

/// The answers to P1 to P4. They stand apart, since a world may have optional keys on purpose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// P1: whether the game can be won.
    pub winnable: bool,
    /// P2: the fewest moves after which it cannot be won, if there are any. The player may walk on
    /// past the goal. If the game cannot be won at all, this is a walk of no moves.
    pub soft_lock: Option<Walk>,
    /// The same for a player who finds no [secret](World::secret), where the other answers are for
    /// one who may find them all. It is a walk of no moves if every win needs a secret.
    pub soft_lock_without_secrets: Option<Walk>,
    /// P3: the keys and switches whose doors do not part the start from the goal on a first walk.
    /// [`World::way_round`] shows how.
    pub skippable: Vec<ItemId>,
    /// Those of them whose doors shut off no vertex at all, not even a side room.
    pub pointless: Vec<ItemId>,
    /// P4: the vertices that no play reaches.
    pub unreachable_vertices: Vec<VertexId>,
    /// P4: the items that no play gains.
    pub unreachable_items: Vec<ItemId>,
}

impl Verdict {
    /// Whether P1 to P4 all hold. A world may need a secret on purpose, so that is not asked.
    pub fn is_sound(&self) -> bool {
        self.soft_lock.is_none()
            && self.skippable.is_empty()
            && self.unreachable_vertices.is_empty()
            && self.unreachable_items.is_empty()
    }
}

impl World<'_> {
    /// Decides P1 to P4.
    ///
    /// # Errors
    /// If the world was given an unknown id, or the budget runs out. The same holds for the other
    /// questions.
    pub fn check(&self) -> Result<Verdict, WorldError> {
        let zones = &Zones::new(self)?;
        let budget = &mut Budget::new(self.budget);
        let (soft_lock, reach) = explore(zones, budget)?;
        let soft_lock_without_secrets = match self.without_secrets() {
            Some(world) => explore(&Zones::new(&world)?, budget)?.0,
            None => soft_lock.clone(),
        };
        let (skippable, pointless) = sure::skippable_and_pointless(zones, budget)?;
        let is_unreached = |&vertex: &VertexId| !reach.zones[zones.of(vertex).index()];
        Ok(Verdict {
            winnable: soft_lock.as_ref().is_none_or(|walk| !walk.steps.is_empty()),
            soft_lock,
            soft_lock_without_secrets,
            skippable,
            pointless,
            unreachable_vertices: self.graph.vertices().filter(is_unreached).collect(),
            unreachable_items: reach.items.zeroes().map(|item| ItemId(item as u32)).collect(),
        })
    }

    /// Moves that win the game, or `None` if it cannot be won. They pass no secret if the game can
    /// be won without, and need not be the fewest.
    pub fn walkthrough(&self) -> Result<Option<Walk>, WorldError> {
        let budget = &mut Budget::new(self.budget);
        if let Some(world) = self.without_secrets()
            && let Some(walk) = win(&Zones::new(&world)?, budget)?
        {
            return Ok(Some(walk));
        }
        win(&Zones::parted_by_secrets(self)?, budget)
    }

    /// The parts into which gates divide the world, in the order in which they open.
    pub fn regions(&self) -> Result<Regions, WorldError> {
        let zones = &Zones::new(self)?;
        let budget = &mut Budget::new(self.budget);
        let reach = if is_reversible(zones, budget)? {
            Spending::search(zones, budget)?.into_reach()
        } else {
            search::reach(States::new(zones, budget)?, budget)?
        };
        Ok(Regions::new(zones, &reach))
    }

    /// A shortest first walk from the start to the goal through no door of that item, with all other
    /// doors open. `None` if its doors part the two.
    ///
    /// A first walk takes a one-way edge only its way, and an edge with a [lever](crate::ItemKind::Lever)
    /// at one end only from there.
    pub fn way_round(&self, item: ItemId) -> Result<Option<Path>, WorldError> {
        self.mistake.map_or(Ok(()), Err)?;
        self.items.get(item.index()).ok_or(WorldError::UnknownItem(item))?;
        let search = breadth_first(self.graph, [self.start], |from, step| {
            let door = self.door(step.edge);
            door.first_leads_from(from) && !door.requires.contains(&item)
        });
        Ok(search.path_to(self.goal))
    }
}

/// The fewest moves to a soft-lock, and all that some play gets to.
fn explore(zones: &Zones<'_>, budget: &mut Budget) -> Result<(Option<Walk>, Reach), WorldError> {
    let (moves, reach) = if is_reversible(zones, budget)? {
        let spending = Spending::search(zones, budget)?;
        (wasted_key(zones, &spending, budget)?, spending.into_reach())
    } else {
        let mut states = States::new(zones, budget)?;
        (search::soft_lock(&mut states, budget)?, search::reach(states, budget)?)
    };
    Ok((moves.map(|moves| Player::replay(zones, moves)), reach))
}

fn win(zones: &Zones<'_>, budget: &mut Budget) -> Result<Option<Walk>, WorldError> {
    if is_reversible(zones, budget)? {
        let Some(sweep) = Spending::search(zones, budget)?.winning_sweep() else { return Ok(None) };
        let errands = Errands::new(zones, &sweep, budget)?;
        return greedy::walk(zones, &errands, budget).map(Some);
    }
    let states = &mut States::new(zones, budget)?;
    if !states.outlook(START, budget)?.wins() {
        return Ok(None);
    }
    let moves = search::nearest(states, budget, |states, state, _, _| Ok(states.wins(state)))?;
    Ok(moves.map(|moves| Player::replay(zones, moves)))
}

/// The fewest moves to a soft-lock, where only a small key can cause one.
fn wasted_key(
    zones: &Zones<'_>,
    spending: &Spending<'_>,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, WorldError> {
    if !spending.is_winnable() {
        return Ok(Some(Vec::new()));
    }
    if !spending.has_soft_lock() {
        return Ok(None);
    }
    search::nearest(&mut States::new(zones, budget)?, budget, |states, state, last, _| {
        Ok(matches!(last, Some(Move::Cross(edge)) if zones.world.door(edge).is_small)
            && spending.is_stuck(states.opened(state)))
    })
}
