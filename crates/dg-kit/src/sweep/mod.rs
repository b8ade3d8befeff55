//! Generates a range of seeds and sums up how they went.

mod condition;
#[cfg(feature = "html")]
mod html;
mod report;
mod row;
mod run;

pub use condition::Condition;
#[cfg(feature = "html")]
pub use html::HtmlReport;
pub use report::{Report, Spread, Tally};
pub use row::{Failure, Row};
pub use run::Sweep;
