//! What can be done with a dungeon that is read from a file.

mod campaign;
mod edit;
mod file;
mod grown;
mod hostile;
mod metrics;
mod queries;
mod sample;
mod spaces;
mod validate;
mod walkthrough;
