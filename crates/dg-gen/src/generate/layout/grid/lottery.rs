//! Lazy draws without replacement.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use dg_core::Stream;
use dg_geom::Route;

use super::junctions::OfferId;
use super::route_choices::{PairId, RouteChoices, WeightedRoute, Weights};
use crate::table::{Pair, Table};

/// Something to build.
pub(super) enum Ticket<'a> {
    /// A direct corridor for that pair.
    Route(PairId, &'a Route),
    /// A T or an X.
    Junction(OfferId),
}

/// What waits in the queue. All routes of a pair wait as one.
#[derive(Clone, Copy)]
enum Entrant {
    Pair(PairId),
    Junction(OfferId),
}

impl Entrant {
    /// The bit that makes junctions sort after pairs.
    const JUNCTION: u32 = 1 << 31;

    fn at(self, time: f64) -> Turn {
        match self {
            Entrant::Pair(pair) => Turn::new(time, pair.0),
            Entrant::Junction(offer) => Turn::new(time, offer.0 | Entrant::JUNCTION),
        }
    }

    fn of(turn: Turn) -> Entrant {
        let number = turn.number();
        if number & Entrant::JUNCTION == 0 {
            Entrant::Pair(PairId(number))
        } else {
            Entrant::Junction(OfferId(number & !Entrant::JUNCTION))
        }
    }
}

/// A time and the number of what waits for it, in one word, as ordering them is much of a floor's
/// work. The upper half of the time's bits sorts like the time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Turn(u64);

impl Turn {
    const TIME: u64 = u64::MAX << 32;

    pub(super) fn new(time: f64, number: u32) -> Turn {
        Turn(time.to_bits() & Turn::TIME | u64::from(number))
    }

    fn time(self) -> f64 {
        f64::from_bits(self.0 & Turn::TIME)
    }

    pub(super) fn number(self) -> u32 {
        self.0 as u32
    }
}

/// Tells when a pair's turn comes, and with which route: at random in proportion to the weights or,
/// without a stream, heaviest first.
///
/// Each ticket waits `Exp(1) / weight`. A pair waits with the summed weight of its routes, and as
/// the wait has no memory the rest can wait again when one is refused.
pub(super) struct Draws<'a, 'b> {
    routes: &'a RouteChoices<'a>,
    stream: Option<&'b mut Stream>,
    /// For each pair, a bit for each route that has been handed out.
    drawn: Table<PairId, u64>,
}

impl<'a, 'b> Draws<'a, 'b> {
    pub(super) fn new(routes: &'a RouteChoices<'a>, stream: Option<&'b mut Stream>) -> Self {
        Draws { routes, stream, drawn: Table::filled(routes.len(), 0) }
    }

    #[inline(always)]
    pub(super) fn first_time(&mut self, pair: PairId) -> f64 {
        let Weights { heaviest, total } = self.routes.weights(pair);
        self.wait(if self.stream.is_some() { total } else { heaviest })
    }

    /// For a pair whose route was refused `now`, if it has another.
    #[inline(always)]
    pub(super) fn next_time(&mut self, pair: PairId, now: f64) -> Option<f64> {
        let (routes, drawn) = (self.routes.of(pair), self.drawn[pair]);
        let heaviest = routes.get(drawn.trailing_ones() as usize)?;
        Some(match self.stream {
            Some(_) => now + self.wait(weights_left(routes, drawn).sum()),
            None => self.wait(heaviest.weight),
        })
    }

    /// A route that has not been handed out, for a pair whose turn has come.
    #[inline(always)]
    pub(super) fn route(&mut self, pair: PairId) -> &'a Route {
        let routes = self.routes.of(pair);
        let heaviest = self.drawn[pair].trailing_ones() as usize;
        let route = match &mut self.stream {
            Some(stream) if heaviest + 1 < routes.len() => {
                stream.weighted(weights_left(routes, self.drawn[pair])).unwrap_or(heaviest)
            }
            _ => heaviest,
        };
        self.drawn[pair] |= 1 << route;
        &routes[route].route
    }

    #[inline(always)]
    fn wait(&mut self, weight: f64) -> f64 {
        self.stream.as_mut().map_or(1.0, |stream| stream.exponential()) / weight
    }
}

/// Hands out tickets in the order of their [`Draws`].
pub(super) struct Lottery<'a, 'b> {
    draws: Draws<'a, 'b>,
    queue: BinaryHeap<Reverse<Turn>>,
    now: f64,
}

impl<'a, 'b> Lottery<'a, 'b> {
    pub(super) fn new(routes: &'a RouteChoices<'a>, stream: Option<&'b mut Stream>) -> Self {
        let queue = BinaryHeap::with_capacity(routes.len());
        Lottery { draws: Draws::new(routes, stream), queue, now: 0.0 }
    }

    /// Enters a pair, once at most. A `handicap` above 1 divides its weight.
    pub(super) fn enter_pair(&mut self, pair: PairId, handicap: f64) {
        let time = self.draws.first_time(pair) * handicap;
        self.queue.push(Reverse(Entrant::Pair(pair).at(time)));
    }

    /// Enters the other routes of the pair whose ticket came last and could not be built.
    pub(super) fn enter_again(&mut self, pair: PairId) {
        if let Some(time) = self.draws.next_time(pair, self.now) {
            self.queue.push(Reverse(Entrant::Pair(pair).at(time)));
        }
    }

    pub(super) fn enter_junction(&mut self, offer: OfferId, weight: f64) {
        let wait = self.draws.wait(weight);
        self.queue.push(Reverse(Entrant::Junction(offer).at(wait)));
    }

    /// A pair that is no longer `wanted` drops out when its turn comes.
    #[inline(always)]
    pub(super) fn draw(&mut self, wanted: impl Fn(Pair) -> bool) -> Option<Ticket<'a>> {
        let pair = loop {
            let Reverse(turn) = self.queue.pop()?;
            self.now = turn.time();
            match Entrant::of(turn) {
                Entrant::Pair(pair) if wanted(self.draws.routes.ends(pair)) => break pair,
                Entrant::Pair(_) => {}
                Entrant::Junction(offer) => return Some(Ticket::Junction(offer)),
            }
        };
        Some(Ticket::Route(pair, self.draws.route(pair)))
    }
}

fn weights_left(routes: &[WeightedRoute], drawn: u64) -> impl Iterator<Item = f64> + Clone {
    let is_drawn = move |position: usize| drawn >> position & 1 == 1;
    routes.iter().enumerate().map(move |(at, route)| if is_drawn(at) { 0.0 } else { route.weight })
}
