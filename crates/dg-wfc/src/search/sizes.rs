//! The search compiled for each size of set, and the choice among them.

use dg_core::Stream;

use super::Search;
use super::restarts::Restarts;
use crate::Rules;
use crate::frame::Frame;

pub(crate) fn new<'a>(
    rules: &'a Rules,
    frame: Frame,
    stream: Stream,
) -> Box<dyn Search + Send + 'a> {
    match rules.patterns.words() {
        1 => Box::new(Restarts::<1>::new(rules, frame, stream)),
        2 => Box::new(Restarts::<2>::new(rules, frame, stream)),
        3..=4 => Box::new(Restarts::<4>::new(rules, frame, stream)),
        5..=8 => Box::new(Restarts::<8>::new(rules, frame, stream)),
        9..=16 => Box::new(Restarts::<16>::new(rules, frame, stream)),
        17..=32 => Box::new(Restarts::<32>::new(rules, frame, stream)),
        _ => Box::new(Restarts::<64>::new(rules, frame, stream)),
    }
}
