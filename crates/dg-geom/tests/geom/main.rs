//! Worked examples, and seeded property tests against slow oracles.

mod degenerate;
mod doors;
mod figures;
mod gaps;
mod index;
mod oracle;
mod random;
mod routes;
