//! A dungeon as a world of `dg-progress`, and the way to win it.

use std::fmt;

use dg_progress::{Move, Regions, Walk, World};

use crate::{Dungeon, ItemId, ItemKind, LinkId, NodeId, Role};

/// Steps of search for each node and link, beyond the default, so that size alone never exhausts it.
const BUDGET_A_PART: u64 = 2000;

/// Moves from the first floor's start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walkthrough {
    gained_at_start: Vec<ItemId>,
    steps: Vec<Step>,
}

/// One move of a [`Walkthrough`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The link taken.
    pub link: LinkId,
    /// The room or junction arrived at.
    pub to: NodeId,
    /// The items gained there, each after those that it needs.
    pub gained: Vec<ItemId>,
}

/// Why a dungeon has no walkthrough. A generated one always has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// Rule P1 is broken.
    #[error("the game cannot be won")]
    Unwinnable,
    /// The search gave up.
    #[error("it is not known whether the game can be won: {0}")]
    Undecided(dg_progress::WorldError),
}

impl Walkthrough {
    pub(crate) fn new(walk: Walk) -> Walkthrough {
        let items = |ids: Vec<dg_progress::ItemId>| ids.into_iter().map(ItemId::from).collect();
        let steps = walk.steps.into_iter().filter_map(|step| {
            // A dungeon has no toggles, so there is no other move.
            let Move::Cross(edge) = step.action else { return None };
            Some(Step { link: edge.into(), to: step.at.into(), gained: items(step.gained) })
        });
        Walkthrough { steps: steps.collect(), gained_at_start: items(walk.gained_at_start) }
    }

    /// The moves along a path, whatever lies on it.
    pub(crate) fn along(path: &dg_graph::Path) -> Walkthrough {
        let moves = path.edges.iter().zip(&path.vertices[1..]);
        let steps =
            moves.map(|(&edge, &to)| Step { link: edge.into(), to: to.into(), gained: Vec::new() });
        Walkthrough { steps: steps.collect(), gained_at_start: Vec::new() }
    }

    /// The moves, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The items gained before the first move.
    pub fn gained_at_start(&self) -> &[ItemId] {
        &self.gained_at_start
    }
}

/// On one line: `link 0 to node 1 (gains item 2), link 4 to node 5`.
impl fmt::Display for Walkthrough {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, Step { link, to, gained }) in self.steps.iter().enumerate() {
            write!(f, "{}link {link} to node {to}", if position > 0 { ", " } else { "" })?;
            gained.iter().try_for_each(|item| write!(f, " (gains item {item})"))?;
        }
        Ok(())
    }
}

impl Dungeon {
    /// Moves that end in the last floor's exit with every objective held. They fetch only what is
    /// needed, and do so before they enter a boss's room or any other that every way passes. They
    /// need not be the fewest, and pass vaults and secrets by unless the game needs one.
    ///
    /// ```
    /// let mut spec = dg_gen::DungeonSpec::default();
    /// spec.progression.keys = 2;
    /// let dungeon = dg_gen::generate(&spec, 42)?;
    /// let walkthrough = dungeon.walkthrough()?;
    /// assert_eq!(walkthrough.steps().iter().flat_map(|step| &step.gained).count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn walkthrough(&self) -> Result<Walkthrough, SolveError> {
        let walk = self.world().walkthrough().map_err(SolveError::Undecided)?;
        walk.map(Walkthrough::new).ok_or(SolveError::Unwinnable)
    }

    /// `None` if the search gives up.
    pub(crate) fn regions(&self) -> Option<&Regions> {
        self.regions_by(|| self.world().regions().ok())
    }

    /// Its locks and items as a world of [`dg_progress`], with the same numbers. A game can add its
    /// own toggles or locks to it, and prove it again.
    pub fn world(&self) -> World<'_> {
        let (first, last) = (&self.floors[0], &self.floors[self.floors.len() - 1]);
        let mut world = World::new(self.graph(), first.start.into(), last.exit.into());
        let parts = (self.nodes.len() + self.links.len()) as u64;
        world.set_budget(World::DEFAULT_BUDGET + BUDGET_A_PART * parts);
        let in_world = dg_progress::ItemId::from;
        for item in &self.items {
            let kind = match item.kind {
                ItemKind::Key => dg_progress::ItemKind::Key,
                ItemKind::Switch => dg_progress::ItemKind::Switch,
                ItemKind::Lever => dg_progress::ItemKind::Lever,
                ItemKind::Objective => dg_progress::ItemKind::Objective,
                ItemKind::SmallKey => dg_progress::ItemKind::SmallKey,
            };
            world.add_item(kind, item.node.into());
        }
        for (id, item) in self.items() {
            for &needed in &item.needs {
                world.add_need(in_world(id), in_world(needed));
            }
        }
        for (id, link) in self.links() {
            for &item in &link.requires {
                world.lock(id.into(), in_world(item));
            }
            if link.small_key {
                world.lock_small(id.into());
            }
            if link.one_way {
                world.one_way(id.into(), link.from.into());
            }
            if link.secret {
                world.secret(id.into());
            }
        }
        for (id, node) in self.nodes() {
            if node.room.as_ref().is_some_and(|room| room.role == Role::Boss) {
                world.put_off(id.into());
            }
        }
        world
    }
}
