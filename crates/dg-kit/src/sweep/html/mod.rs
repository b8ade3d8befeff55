//! A sweep as one page.

mod bins;
mod charts;
mod gather;
mod sections;

pub use gather::HtmlReport;
