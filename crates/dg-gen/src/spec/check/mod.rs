//! What a spec's fields must satisfy together.

mod campaign;
mod dungeon;
mod graph;
mod growth;
mod layout;
mod limits;
mod progression;
mod templates;
mod topology;

pub use graph::GraphFault;
pub(crate) use templates::too_few_doors;
