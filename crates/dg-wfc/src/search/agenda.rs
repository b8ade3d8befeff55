//! Which place is decided next.

use std::collections::VecDeque;

use crate::spec::Order;

/// A queue for each number of choices. Entries go stale instead of being removed.
///
/// First in, first out makes the decided ground grow evenly and enclose few holes, which is where
/// contradictions arise.
pub(super) struct Agenda {
    /// Empty in scanline order.
    queues: Vec<VecDeque<u32>>,
    lowest: usize,
    entries: usize,
    /// Every undecided place before this one is in a queue.
    cursor: usize,
}

impl Agenda {
    pub(super) fn new(order: Order, patterns: usize) -> Agenda {
        let queues = vec![VecDeque::new(); if order == Order::Entropy { patterns + 1 } else { 0 }];
        Agenda { lowest: queues.len(), queues, entries: 0, cursor: 0 }
    }

    /// Notes that a place now has that many choices, fewer than before.
    #[inline]
    pub(super) fn narrowed(&mut self, place: usize, choices: usize) {
        if let Some(queue) = self.queues.get_mut(choices).filter(|_| choices > 1) {
            queue.push_back(place as u32);
            self.lowest = self.lowest.min(choices);
            self.entries += 1;
        }
    }

    /// Notes that a place now has that many choices, more than before.
    pub(super) fn widened(&mut self, place: usize, choices: usize) {
        if self.queues.is_empty() {
            self.cursor = self.cursor.min(place);
        }
        self.narrowed(place, choices);
    }

    /// A place with more than one choice, if any of the `places` has.
    #[inline]
    pub(super) fn next(
        &mut self,
        places: usize,
        choices: impl Fn(usize) -> usize,
    ) -> Option<usize> {
        if self.entries > 2 * places {
            self.drop_stale(places, &choices);
        }
        while let Some(queue) = self.queues.get_mut(self.lowest) {
            while let Some(place) = queue.pop_front() {
                self.entries -= 1;
                if choices(place as usize) == self.lowest {
                    return Some(place as usize);
                }
            }
            self.lowest += 1;
        }
        self.cursor = (self.cursor..places).find(|&place| choices(place) > 1).unwrap_or(places);
        (self.cursor < places).then_some(self.cursor)
    }

    #[cold]
    fn drop_stale(&mut self, places: usize, choices: &impl Fn(usize) -> usize) {
        let mut is_listed = vec![false; places];
        for (count, queue) in self.queues.iter_mut().enumerate() {
            queue.retain(|&place| {
                choices(place as usize) == count
                    && !std::mem::replace(&mut is_listed[place as usize], true)
            });
            queue.shrink_to_fit();
        }
        self.entries = self.queues.iter().map(VecDeque::len).sum();
    }
}
