//! Chooses the cuts on which gates and small-key doors stand.

use dg_core::Stream;
use dg_graph::{Graph, Path, Step, VertexId, breadth_first};

use super::cut::Cut;
use super::lock_counts::LockCounts;
use crate::table::Table;

/// What a cut costs, in units of the distance between two cuts: for each of its doors, for having
/// no side room since the last cut, and for having only ones next to its door.
const COST_OF_A_DOOR: f64 = 1.0;
const COST_OF_A_BARE_REGION: f64 = 1.5;
const COST_OF_A_NEAR_KEY: f64 = 1.0;

/// The floor as a row of slices, one for each room of the main path. The corridors into a slice
/// from the one before are a whole cut.
pub(crate) struct Slices {
    pub(crate) of_room: Table<VertexId, usize>,
    /// For each slice, the corridors into it.
    pub(crate) doors: Vec<usize>,
    /// For each slice, the hops from the main path to its farthest room that may hold an item.
    pub(crate) side_depths: Vec<u32>,
}

impl Slices {
    /// The `closed` rooms can hold no item.
    pub(super) fn new(graph: &Graph, main_path: &Path, closed: &[VertexId]) -> Slices {
        let (start, exit) = (main_path.vertices[0], main_path.vertices[main_path.edges.len()]);
        let of_room = slices(graph, start, exit, |_, _| true);
        let mut doors = vec![0; main_path.vertices.len()];
        for (a, b) in graph.edges().filter_map(|edge| graph.ends(edge)) {
            if of_room[a] != of_room[b] {
                doors[of_room[a].max(of_room[b])] += 1;
            }
        }
        let mut is_closed: Table<VertexId, bool> = Table::filled(graph.vertex_count(), false);
        for &room in closed {
            is_closed[room] = true;
        }
        let path = main_path.vertices.iter().copied();
        let aside = breadth_first(graph, path, |_, step| !is_closed[step.to]);
        let mut side_depths = vec![0; doors.len()];
        for &room in aside.order() {
            side_depths[of_room[room]] = aside.distance(room).unwrap_or(0);
        }
        Slices { of_room, doors, side_depths }
    }

    /// For each room, the number of `cuts` between the start and it.
    pub(crate) fn regions(&self, cuts: &[(usize, Cut)]) -> Table<VertexId, usize> {
        let region = |&slice: &usize| cuts.partition_point(|&(before, _)| before <= slice);
        self.of_room.iter().map(region).collect()
    }

    /// As many of the `wanted` cuts as fit, in order, each with the slice that it leads into. None
    /// lies behind a boss.
    pub(crate) fn choose(
        &self,
        wanted: LockCounts,
        has_boss: bool,
        stream: &mut Stream,
    ) -> Vec<(usize, Cut)> {
        let last = self.doors.len() - 1 - usize::from(has_boss);
        let is_narrow = |&slice: &usize| self.doors[slice] == 1;
        let ends_at_the_boss = has_boss && wanted.gates > 0 && is_narrow(&last);
        let spread = self.spread(wanted.gates + wanted.small_keys, last, ends_at_the_boss);

        // The last cut is a gate's, if there is any. Where too few of the others are narrow,
        // small-key doors stand wherever they can, and gates share a cut.
        let shared = &spread[..spread.len().saturating_sub(wanted.gates.min(1))];
        let mut small: Vec<usize> = shared.iter().copied().filter(is_narrow).collect();
        stream.shuffle(&mut small);
        let unused = (1..=last).rev().filter(|slice| spread.binary_search(slice).is_err());
        small.extend(unused.filter(is_narrow));
        small.truncate(wanted.small_keys);
        small.sort();

        let gates = spread.iter().rev().filter(|slice| small.binary_search(slice).is_err());
        let mut cuts: Vec<_> = gates.take(wanted.gates).map(|&slice| (slice, Cut::Gates)).collect();
        cuts.extend(small.iter().map(|&slice| (slice, Cut::SmallKey)));
        cuts.sort();
        cuts
    }

    /// Up to `wanted` slices to cut before: evenly spread up to the `last`, narrow, and each with a
    /// side room before it for its key.
    fn spread(&self, wanted: usize, last: usize, must_reach_the_last: bool) -> Vec<usize> {
        let has_side_room = |&slice: &usize| self.side_depths[slice] > 0;
        // Gates share a cut before a key has to lie on the main path, and it never lies in the start.
        let first = (0..last).find(has_side_room).map_or(2, |slice| slice + 1);
        let count = wanted.min((last + 1).saturating_sub(first));
        let before_the_exit = self.doors.len().saturating_sub(2);
        let spacing = before_the_exit.max(1) as f64 / count.max(1) as f64;

        let mut cuts: Vec<usize> = Vec::with_capacity(count);
        for number in 1..=count {
            let previous = cuts.last().copied().unwrap_or(0);
            let side_room = (previous..last).find(has_side_room).unwrap_or(last);
            let cost_of_the_key = |cut: usize| match cut.saturating_sub(side_room) {
                0 => COST_OF_A_BARE_REGION,
                1 if self.side_depths[side_room] == 1 => COST_OF_A_NEAR_KEY,
                _ => 0.0,
            };
            let cost = |cut: usize| {
                (cut as f64 / spacing - number as f64).abs()
                    + COST_OF_A_DOOR * self.doors[cut] as f64
                    + cost_of_the_key(cut)
            };
            let places = match must_reach_the_last && number == count {
                true => last..=last,
                false => first.max(previous + 1)..=last - (count - number),
            };
            cuts.extend(places.min_by(|&a, &b| cost(a).total_cmp(&cost(b))));
        }
        cuts
    }
}

/// For each room, the greatest `t` such that it reaches the exit through rooms that are all at
/// least `t` hops from the start. The edges from slice `t - 1` to `t` are then a whole cut, which
/// parts no side branch from the path that it hangs on.
///
/// Only a step that `leads` is taken, and by those every room must reach the exit.
pub(crate) fn slices(
    graph: &Graph,
    start: VertexId,
    exit: VertexId,
    leads: impl Fn(VertexId, Step) -> bool,
) -> Table<VertexId, usize> {
    let search = breadth_first(graph, [start], &leads);
    let depth = |room| search.distance(room).unwrap_or(0) as usize;
    let mut slices: Table<VertexId, Option<usize>> = Table::filled(graph.vertex_count(), None);
    let mut waiting = vec![Vec::new(); depth(exit) + 1];
    slices[exit] = Some(depth(exit));
    waiting[depth(exit)].push(exit);
    for slice in (0..waiting.len()).rev() {
        while let Some(room) = waiting[slice].pop() {
            for &Step { edge, to: next } in graph.steps(room) {
                if slices[next].is_none() && leads(next, Step { edge, to: room }) {
                    let next_slice = slice.min(depth(next));
                    slices[next] = Some(next_slice);
                    waiting[next_slice].push(next);
                }
            }
        }
    }
    slices.iter().map(|slice| slice.expect("the floor is connected")).collect()
}
