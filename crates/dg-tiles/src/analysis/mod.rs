//! Questions that any grid can answer.

mod flood;
mod metrics;
mod neighbours;
mod paths;
mod regions;
mod runs;

pub(crate) use flood::Flood;
pub use metrics::{Metric, Metrics};
pub(crate) use neighbours::corner_contacts;
pub use paths::Distances;
pub use regions::Regions;
