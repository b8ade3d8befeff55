//! Chooses the loops that become shortcuts and bolts. They come after all others, since any later
//! loop would change what they save.

mod either_way;

use std::collections::BinaryHeap;

use dg_core::Stream;
use dg_graph::{Graph, Tree, VertexId, breadth_first};

use super::guard::{Guard, Loop};
use super::lock_counts::LockCounts;
use crate::table::Pair;
use either_way::EitherWay;

/// A way back is worth the hops that it climbs toward the start, up to this many.
pub(crate) const FAR_ENOUGH: u32 = 12;
/// It is worth this many more if it shortens the way from a side room, where a key may lie, to the
/// next lock.
const FOR_HELP_WITH_A_KEY: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Shortcut,
    Bolt,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct WayBack {
    pub(crate) kind: Kind,
    /// The end from which it opens.
    pub(crate) deep: VertexId,
    pub(crate) near: VertexId,
    /// Whether it leads nearer the start, and saves two hops or more.
    pub(crate) is_good: bool,
}

/// Which loops may be ways back.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Standard {
    /// The good ones, across cuts too.
    Good,
    /// For shortcuts, any that would do as an ordinary loop. The good ones still come first.
    Any,
}

struct Chooser<'a> {
    guard: Guard,
    standard: Standard,
    two_way: &'a Graph,
    from_start: Tree,
    to_exit: Tree,
    either_way: EitherWay<'a>,
    has_cuts: bool,
    taken: Vec<WayBack>,
}

/// As many of the `wanted` ways back as it can get among `pairs`, in the order of building. `build`
/// is given a position in `pairs`, and tells whether it has built that corridor.
pub(crate) fn choose(
    guard: Guard,
    pairs: &[Pair],
    wanted: LockCounts,
    standard: Standard,
    stream: &mut Stream,
    mut build: impl FnMut(usize) -> bool,
) -> Vec<WayBack> {
    let two_way = &guard.graph();
    let from_start = breadth_first(two_way, [guard.start], |_, _| true);
    let mut chooser = Chooser {
        to_exit: breadth_first(two_way, [guard.exit], |_, _| true),
        either_way: EitherWay::new(two_way, &from_start),
        has_cuts: wanted.gates + wanted.small_keys > 0,
        taken: Vec::new(),
        guard,
        standard,
        two_way,
        from_start,
    };
    chooser.take_good(pairs, wanted, stream, &mut build);
    if standard == Standard::Any {
        chooser.take_any(pairs, wanted.shortcuts, stream, &mut build);
    }
    chooser.taken
}

impl Chooser<'_> {
    /// Best first, and bolts before shortcuts.
    fn take_good(
        &mut self,
        pairs: &[Pair],
        wanted: LockCounts,
        stream: &mut Stream,
        build: &mut impl FnMut(usize) -> bool,
    ) {
        let mut queue = BinaryHeap::new();
        for (position, &pair) in pairs.iter().enumerate() {
            if let Some(worth) = self.worth(self.deep_end_first(pair)) {
                queue.push((worth, stream.bits(), position));
            }
        }
        while self.taken.len() < wanted.ways_back()
            && let Some((promised, lot, position)) = queue.pop()
        {
            let ends @ (deep, near) = self.deep_end_first(pairs[position]);
            let worth = self.worth(ends).unwrap_or(0);
            if worth < promised {
                queue.push((worth, lot, position));
                continue;
            }
            if self.are_close(ends) {
                continue;
            }
            let kind = if self.taken.len() < wanted.bolts { Kind::Bolt } else { Kind::Shortcut };
            let is_built =
                || self.either_way.try_join(ends, kind == Kind::Shortcut, || build(position));
            let is_taken = match self.standard {
                Standard::Good => self.guard.try_add_way_back(ends, is_built),
                Standard::Any => self.guard.try_add(Loop::direct(ends), is_built),
            };
            if is_taken {
                self.taken.push(WayBack { kind, deep, near, is_good: true });
            }
        }
    }

    /// Makes up the number of shortcuts, and then turns each the way that rule P5 asks.
    fn take_any(
        &mut self,
        pairs: &[Pair],
        shortcuts: usize,
        stream: &mut Stream,
        build: &mut impl FnMut(usize) -> bool,
    ) {
        let bolts = self.taken.iter().filter(|way| way.kind == Kind::Bolt).count();
        let mut positions: Vec<usize> = (0..pairs.len()).collect();
        stream.shuffle(&mut positions);
        for position in positions {
            let ends @ (deep, near) = self.deep_end_first(pairs[position]);
            if self.taken.len() < bolts + shortcuts
                && !self.either_way.neighbours(deep).any(|room| room == near)
                && self.guard.try_add(Loop::direct(ends), || build(position))
            {
                self.either_way.join(ends);
                self.taken.push(WayBack { kind: Kind::Shortcut, deep, near, is_good: false });
            }
        }
        for way in &mut self.taken[bolts..] {
            if self.either_way.depth(way.deep) < self.either_way.depth(way.near) {
                *way = WayBack { deep: way.near, near: way.deep, is_good: false, ..*way };
            }
        }
    }

    fn deep_end_first(&self, (a, b): Pair) -> Pair {
        if self.from_start.distance(a) < self.from_start.distance(b) { (b, a) } else { (a, b) }
    }

    /// `None` if it may not lead back. It falls as other ways back serve the same rooms.
    fn worth(&self, ends @ (deep, near): Pair) -> Option<u32> {
        if self.from_start.distance(deep) == self.from_start.distance(near) {
            return None;
        }
        let (from, to) = self.guard.regions_of_way_back(ends)?;
        let climb = self.either_way.depth(deep).saturating_sub(self.either_way.depth(near));
        let helps = self.has_cuts
            && from == to
            && self.to_exit.distance(near)? + 1 < self.to_exit.distance(deep)?;
        Some(climb.min(FAR_ENOUGH) + if helps { FOR_HELP_WITH_A_KEY } else { 0 })
    }

    /// Whether two-way corridors join them in two hops or fewer, or a way back in one.
    fn are_close(&self, (a, b): Pair) -> bool {
        let is_next_to_b = |room| self.two_way.steps(room).iter().any(|step| step.to == b);
        self.either_way.neighbours(a).any(|room| room == b)
            || self.two_way.steps(a).iter().any(|step| is_next_to_b(step.to))
    }
}
