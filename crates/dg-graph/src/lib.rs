//! An undirected multigraph, and the questions that a level designer asks of one: how far, how many
//! ways round, and where the bottlenecks are.
//!
//! ```
//! use dg_graph::{EdgeId, Graph, VertexId, breadth_first, cuts, edge_disjoint_paths, loops};
//!
//! //   3---4
//! //    \ /
//! // 0---1---2
//! let graph = Graph::from_pairs(5, [(0, 1), (1, 2), (1, 3), (3, 4), (4, 1)])?;
//! let (start, exit) = (VertexId(0), VertexId(2));
//!
//! // A loop, and yet only one route.
//! assert_eq!(loops(&graph), 1);
//! assert_eq!(edge_disjoint_paths(&graph, start, exit, usize::MAX, |_, _| true).paths.len(), 1);
//! assert_eq!(cuts(&graph).bridges, [EdgeId(0), EdgeId(1)]);
//!
//! // Lock a bridge, and the exit is out of reach.
//! let locked = breadth_first(&graph, [start], |_, step| step.edge != EdgeId(1));
//! assert_eq!(locked.distance(exit), None);
//! # Ok::<(), dg_graph::GraphError>(())
//! ```
//!
//! | Question | Functions |
//! |---|---|
//! | How far? | [`breadth_first`], [`hops`], [`distances`], [`diameter`] |
//! | What hangs together? | [`components`], [`side_parts`], [`algebraic_connectivity`] |
//! | How many ways? | [`edge_disjoint_paths`], [`vertex_disjoint_paths`] |
//! | Which cycles? | [`loops`], [`girth`], [`cycle_shorter_than`] |
//! | Where are the bottlenecks? | [`cuts`], [`blocks`] |
//! | Can it be drawn without crossings? | [`planar_embedding`], [`edges_that_must_cross`] |
//!
//! # Filters
//!
//! A search asks `passable(from, step)` whether it may take a [`Step`]. Test `step.edge` to close an
//! edge, `step.to` to block a vertex, and both to make an edge one-way. A filter must give the same
//! answer each time that it is asked.
//!
//! # Guarantees
//!
//! Results depend only on the graph and the order of its edges, and are the same on every platform.
//! Nothing recurses, and an id from outside the graph is never reached and causes no panic.
//! Complexities are given for `V` vertices and `E` edges.

#[cfg(any(test, feature = "ascii"))]
#[doc(hidden)]
pub mod ascii;
mod blocks;
mod breadth_first;
mod components;
mod crossings;
mod cuts;
mod diameter;
mod distances;
mod edge_disjoint;
mod error;
mod girth;
mod graph;
mod hops;
mod ids;
mod path;
mod planarity;
mod side_parts;
mod spectrum;
mod tree;
mod two_way_search;
mod vertex_disjoint;

pub use blocks::{Blocks, blocks};
pub use breadth_first::breadth_first;
pub use components::{Components, components, loops};
pub use crossings::edges_that_must_cross;
pub use cuts::{Cuts, cuts};
pub use diameter::diameter;
pub use distances::distances;
pub use edge_disjoint::{Routes, edge_disjoint_paths};
pub use error::GraphError;
pub use girth::{cycle_shorter_than, girth};
pub use graph::{Graph, Step};
pub use hops::hops;
pub use ids::{EdgeId, VertexId};
pub use path::Path;
pub use planarity::{Embedding, planar_embedding};
pub use side_parts::{SidePart, side_parts};
pub use spectrum::algebraic_connectivity;
pub use tree::Tree;
pub use vertex_disjoint::vertex_disjoint_paths;

#[cfg(test)]
mod worked_examples;
