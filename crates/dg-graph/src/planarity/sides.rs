//! Chooses for each arc the side of the tree on which it returns.

use std::mem;

use super::search_tree::{Event, SearchTree};
use crate::VertexId;
use crate::graph::NONE;

/// Back arcs that must share a side. They are chained by [`Side::like`], from the one that returns
/// nearest to the one that returns farthest.
#[derive(Clone, Copy)]
struct Run {
    nearest: u32,
    farthest: u32,
}

impl Run {
    const EMPTY: Self = Self { nearest: NONE, farthest: NONE };

    fn is_empty(self) -> bool {
        self.nearest == NONE
    }
}

/// Two runs that must take opposite sides.
#[derive(Clone, Copy)]
struct Conflict {
    left: Run,
    right: Run,
}

impl Conflict {
    fn swap(&mut self) {
        mem::swap(&mut self.left, &mut self.right);
    }
}

/// What is known of one arc.
#[derive(Clone, Copy)]
struct Side {
    /// The arc whose side decides this one's. With `NONE`, that side is the right.
    like: u32,
    /// Whether this arc takes the other side.
    flipped: bool,
    /// The first back arc from here on that returns farthest.
    farthest: u32,
    /// How many conflicts were open when the walk came to this arc.
    open_before: u32,
}

struct Chooser<'a> {
    tree: &'a SearchTree,
    sides: Vec<Side>,
    /// The back arcs that return to the walk's ancestors, with the nearest on top.
    open: Vec<Conflict>,
}

/// Whether each arc lies on the left, or `None` if some two must cross.
pub(super) fn choose(tree: &SearchTree) -> Option<Vec<bool>> {
    let unknown = Side { like: NONE, flipped: false, farthest: NONE, open_before: 0 };
    let mut chooser = Chooser { tree, sides: vec![unknown; tree.arcs.len()], open: Vec::new() };
    tree.walk(|event| chooser.meet(event))?;
    Some(resolve(chooser.sides))
}

/// Follows each chain of `like` to its end, and shortens it so that none is followed twice.
fn resolve(mut sides: Vec<Side>) -> Vec<bool> {
    let mut chain = Vec::new();
    for first in 0..sides.len() {
        let mut last = first;
        while sides[last].like != NONE {
            chain.push(last);
            last = mem::replace(&mut sides[last].like, NONE) as usize;
        }
        while let Some(id) = chain.pop() {
            sides[id].flipped ^= sides[last].flipped;
            last = id;
        }
    }
    sides.iter().map(|side| side.flipped).collect()
}

impl Chooser<'_> {
    fn side(&mut self, id: u32) -> &mut Side {
        &mut self.sides[id as usize]
    }

    fn low(&self, id: u32) -> u32 {
        self.tree.arc(id).low
    }

    fn meet(&mut self, event: Event) -> Option<()> {
        let open_before = self.open.len() as u32;
        match event {
            Event::Descend(id) => {
                self.side(id).open_before = open_before;
                Some(())
            }
            Event::Back(id) => {
                self.side(id).open_before = open_before;
                self.side(id).farthest = id;
                let right = Run { nearest: id, farthest: id };
                self.open.push(Conflict { left: Run::EMPTY, right });
                self.join_siblings(id)
            }
            Event::Ascend(id) => {
                self.close_arcs_to(self.tree.arc(id).from);
                self.follow_nearest(id);
                self.join_siblings(id)
            }
        }
    }

    /// Whether something from this arc on returns to before the arc's start.
    fn returns(&self, id: u32) -> bool {
        let arc = self.tree.arc(id);
        arc.low < self.tree.node(arc.from).depth
    }

    /// Fits the back arcs of a finished arc in among those of the earlier arcs from its vertex.
    fn join_siblings(&mut self, id: u32) -> Option<()> {
        if !self.returns(id) {
            return Some(());
        }
        let from = self.tree.arc(id).from;
        let entry = self.tree.node(from).entry;
        if self.tree.outgoing[self.tree.span(VertexId(from)).start] == id {
            self.side(entry).farthest = self.side(id).farthest;
            return Some(());
        }
        let mut joined = Conflict { left: Run::EMPTY, right: Run::EMPTY };
        // Its own back arcs must share a side, but for those that return as far as any can.
        while self.open.len() as u32 > self.side(id).open_before {
            let mut own = self.open.pop()?;
            if !own.left.is_empty() {
                own.swap();
            }
            if !own.left.is_empty() {
                return None;
            }
            if self.low(own.right.farthest) > self.low(entry) {
                self.extend(&mut joined.right, own.right);
            } else {
                self.side(own.right.farthest).like = self.side(entry).farthest;
            }
        }
        // Earlier back arcs that return nearer than it does must take the other side.
        let (tree, low) = (self.tree, self.low(id));
        let in_the_way = |run: Run| !run.is_empty() && tree.arc(run.nearest).low > low;
        while let Some(&(mut earlier)) = self.open.last() {
            if in_the_way(earlier.right) {
                earlier.swap();
            }
            if in_the_way(earlier.right) {
                return None;
            }
            if !in_the_way(earlier.left) {
                break;
            }
            self.open.pop();
            self.extend(&mut joined.right, earlier.right);
            self.extend(&mut joined.left, earlier.left);
        }
        if !joined.left.is_empty() || !joined.right.is_empty() {
            self.open.push(joined);
        }
        Some(())
    }

    /// Adds to a run another that returns farther.
    fn extend(&mut self, run: &mut Run, farther: Run) {
        if run.is_empty() {
            *run = farther;
        } else if !farther.is_empty() {
            self.side(run.farthest).like = farther.nearest;
            run.farthest = farther.farthest;
        }
    }

    /// Drops the back arcs that end at a vertex to which the walk has come back.
    fn close_arcs_to(&mut self, vertex: u32) {
        let (tree, depth) = (self.tree, self.tree.node(vertex).depth);
        let goes_on = |run: Run| !run.is_empty() && tree.arc(run.farthest).low < depth;
        while let Some(mut conflict) = self.open.pop() {
            if goes_on(conflict.left) || goes_on(conflict.right) {
                self.trim(&mut conflict.left, conflict.right, vertex);
                self.trim(&mut conflict.right, conflict.left, vertex);
                self.open.push(conflict);
                return;
            }
            if !conflict.left.is_empty() {
                self.side(conflict.left.farthest).flipped = true;
            }
        }
    }

    fn trim(&mut self, run: &mut Run, opposite: Run, vertex: u32) {
        while !run.is_empty() && self.tree.arc(run.nearest).to == vertex {
            run.nearest = self.side(run.nearest).like;
        }
        if run.is_empty() && run.farthest != NONE {
            let side = self.side(run.farthest);
            side.like = opposite.farthest;
            side.flipped = true;
            *run = Run::EMPTY;
        }
    }

    /// A tree arc takes the side of the back arc beyond it that returns nearest.
    fn follow_nearest(&mut self, id: u32) {
        if let Some(&Conflict { left, right }) = self.open.last().filter(|_| self.returns(id)) {
            let left_is_nearer = !left.is_empty()
                && (right.is_empty() || self.low(left.nearest) > self.low(right.nearest));
            self.side(id).like = if left_is_nearer { left.nearest } else { right.nearest };
        }
    }
}
