//! Proves that a world of keys, locks and one-way links can be won and never traps the player, or
//! shows how it fails. A [`World`] is any [`dg_graph::Graph`] with items and doors on it.
//!
//! ```
//! use dg_progress::graph::{EdgeId, Graph, VertexId};
//! use dg_progress::{ItemKind, Move, World};
//!
//! // closet---hall---exit, with one small key for two doors.
//! let [closet, hall, exit] = [0, 1, 2].map(VertexId);
//! let graph = Graph::new(3, [(hall, closet), (hall, exit)])?;
//! let mut world = World::new(&graph, hall, exit);
//! world.add_item(ItemKind::SmallKey, hall);
//! world.lock_small(EdgeId(0)).lock_small(EdgeId(1));
//!
//! let verdict = world.check()?;
//! assert!(verdict.winnable);
//! let trap = verdict.soft_lock.expect("the key can be wasted");
//! assert_eq!(trap.steps[0].action, Move::Cross(EdgeId(0)));
//!
//! world.add_item(ItemKind::SmallKey, closet);
//! assert!(world.check()?.is_sound());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Question | Method |
//! |---|---|
//! | Can it be won, from everywhere? Can a key be skipped? Is all within reach? Is a secret needed? | [`World::check`] |
//! | How is it won? | [`World::walkthrough`] |
//! | In which order does it open? | [`World::regions`] |
//! | Which way leads round a gate? | [`World::way_round`] |
//!
//! Where every move can be undone, and small keys cannot run short or open one door after another,
//! one fixed point answers in near-linear time. Otherwise states are searched, within a
//! [budget](World::set_budget) whose exhaustion is an [`WorldError`]. Results are the same on every
//! platform, and no input causes a panic.

mod budget;
mod dominators;
mod errands;
mod error;
mod greedy;
mod ids;
mod lists;
mod player;
mod reach;
mod regions;
mod reversible;
mod search;
mod solve;
mod spending;
mod states;
mod sure;
mod sweep;
mod world;
mod zones;

pub use dg_graph as graph;
pub use error::WorldError;
pub use ids::{ItemId, ToggleId};
pub use player::{Move, Step, Walk};
pub use regions::Regions;
pub use solve::Verdict;
pub use world::{ItemKind, World};
