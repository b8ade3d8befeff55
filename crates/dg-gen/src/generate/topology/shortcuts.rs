//! Tells which loops make good shortcuts.
//!
//! A shortcut must lead toward the start for the player, who walks out by two-way corridors, and
//! for rule P5, which counts hops along shortcuts too. One shortcut can make the two disagree on
//! another, since it brings its far end near.

use dg_graph::{Graph, Tree, VertexId, breadth_first};

use crate::table::Pair;

/// A shortcut that saves more hops than this is no better.
const FAR_ENOUGH: u32 = 12;
/// Each question searches the floor, so a large floor gets fewer.
const ROOMS_FOR_ALL_QUESTIONS: usize = 16_000_000;
const FEWEST_QUESTIONS: usize = 64;

pub(crate) struct Shortcuts {
    /// The rooms, with an edge between those that are one hop apart by two-way corridors.
    two_way: Graph,
    start: VertexId,
    outward: Tree,
    taken: Vec<Pair>,
    questions_left: usize,
}

impl Shortcuts {
    pub(super) fn new(two_way: Graph, start: VertexId) -> Shortcuts {
        let outward = breadth_first(&two_way, [start], |_, _| true);
        let questions_left =
            (ROOMS_FOR_ALL_QUESTIONS / two_way.vertex_count()).max(FEWEST_QUESTIONS);
        Shortcuts { two_way, start, outward, taken: Vec::new(), questions_left }
    }

    /// 1 for rooms that are far apart in the tree of shortest ways and differ much in depth, and
    /// steeply more for others, so that it outweighs the looks of their routes. `None` for
    /// neighbours.
    pub(crate) fn handicap(&self, (a, b): Pair) -> Option<f64> {
        let depth = |room| self.outward.distance(room).unwrap_or(0);
        let mut ends = [a, b];
        if self.two_way.steps(ends[0]).iter().any(|step| step.to == ends[1]) {
            return None;
        }
        let climb = depth(ends[0]).abs_diff(depth(ends[1])).min(FAR_ENOUGH);
        let mut apart = 0;
        while ends[0] != ends[1] && apart < FAR_ENOUGH {
            ends.sort_by_key(|&room| depth(room));
            ends[1] = self.outward.step_back(ends[1]).map_or(ends[0], |back| back.to);
            apart += 1;
        }
        let lack = f64::from(FAR_ENOUGH * FAR_ENOUGH) / f64::from((apart * climb).max(1));
        Some(lack * lack * lack)
    }

    /// Records the shortcut, if both counts of hops then agree on the way that each one leads. Once
    /// the questions are spent, it takes any.
    pub(crate) fn try_add(&mut self, pair: Pair) -> bool {
        let Some(left) = self.questions_left.checked_sub(1) else { return true };
        self.questions_left = left;
        self.taken.push(pair);
        let two_way = self.two_way.edges().filter_map(|edge| self.two_way.ends(edge));
        let all = Graph::new(self.two_way.vertex_count(), two_way.chain(self.taken.clone()));
        let either_way = breadth_first(&all.expect("they join rooms"), [self.start], |_, _| true);
        let agree = self.taken.iter().all(|&(a, b)| {
            let slope = |tree: &Tree| tree.distance(a).cmp(&tree.distance(b));
            slope(&either_way).is_eq() || slope(&either_way) != slope(&self.outward).reverse()
        });
        if !agree {
            self.taken.pop();
        }
        agree
    }
}
