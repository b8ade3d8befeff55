//! Lazy draws without replacement.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use dg_core::Stream;

use super::candidates::{Candidate, Candidates};

/// Something to build.
pub(super) enum Ticket<'a> {
    /// A direct corridor for the pair of that number.
    Route(usize, &'a Candidate),
    /// The T or X of that number.
    Junction(usize),
}

const JUNCTION: u32 = 1 << 31;

/// Hands out tickets at random in proportion to their weight or, without a stream, heaviest first.
///
/// Each ticket waits `Exp(1) / weight`. All routes of a pair wait as one, with their summed weight,
/// and as the wait has no memory the rest can be entered again when one is refused.
pub(super) struct Lottery<'a> {
    stream: Option<&'a mut Stream>,
    /// The upper half of the time's bits, which sorts like the time, above the ticket's number.
    queue: BinaryHeap<Reverse<u64>>,
    /// For each pair, a bit for each route that has been handed out.
    drawn: Vec<u64>,
    now: f64,
}

impl<'a> Lottery<'a> {
    pub(super) fn new(candidates: &Candidates, stream: Option<&'a mut Stream>) -> Lottery<'a> {
        let queue = BinaryHeap::with_capacity(candidates.len());
        Lottery { stream, queue, drawn: vec![0; candidates.len()], now: 0.0 }
    }

    /// Enters a pair. A `handicap` above 1 divides its weight.
    pub(super) fn enter_pair(&mut self, candidates: &Candidates, pair: usize, handicap: f64) {
        self.enter_rest(candidates, pair, 0.0, handicap);
    }

    /// Enters the other routes of the pair whose ticket came last and could not be built.
    pub(super) fn enter_again(&mut self, candidates: &Candidates, pair: usize) {
        self.enter_rest(candidates, pair, self.now, 1.0);
    }

    pub(super) fn enter_junction(&mut self, number: usize, weight: f64) {
        let wait = self.stream.as_mut().map_or(1.0, |stream| stream.exponential());
        self.push(wait / weight, number as u32 | JUNCTION);
    }

    pub(super) fn draw<'c>(&mut self, candidates: &'c Candidates) -> Option<Ticket<'c>> {
        let Reverse(entry) = self.queue.pop()?;
        self.now = f64::from_bits(entry >> 32 << 32);
        let number = entry as u32;
        if number & JUNCTION != 0 {
            return Some(Ticket::Junction((number ^ JUNCTION) as usize));
        }
        let (pair, routes) = (number as usize, candidates.routes(number as usize));
        let heaviest = self.drawn[pair].trailing_ones() as usize;
        let route = match &mut self.stream {
            Some(stream) if heaviest + 1 < routes.len() => {
                stream.weighted(weights_left(routes, self.drawn[pair])).unwrap_or(heaviest)
            }
            _ => heaviest,
        };
        self.drawn[pair] |= 1 << route;
        Some(Ticket::Route(pair, &routes[route]))
    }

    fn enter_rest(&mut self, candidates: &Candidates, pair: usize, since: f64, handicap: f64) {
        let (routes, drawn) = (candidates.routes(pair), self.drawn[pair]);
        let Some(heaviest) = routes.get(drawn.trailing_ones() as usize) else { return };
        let time = match &mut self.stream {
            Some(stream) => since + stream.exponential() / weights_left(routes, drawn).sum::<f64>(),
            None => 1.0 / heaviest.weight,
        };
        self.push(time * handicap, pair as u32);
    }

    fn push(&mut self, time: f64, number: u32) {
        self.queue.push(Reverse(time.to_bits() >> 32 << 32 | u64::from(number)));
    }
}

fn weights_left(routes: &[Candidate], drawn: u64) -> impl Iterator<Item = f64> + Clone {
    routes
        .iter()
        .enumerate()
        .map(move |(k, route)| if drawn >> k & 1 == 0 { route.weight } else { 0.0 })
}
