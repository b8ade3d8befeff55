//! Chooses the dead ends that stay dead ends, and the cuts for gates, before loops are added.

use dg_core::Stream;
use dg_graph::{Graph, Path, VertexId, breadth_first};

use super::Quota;
use crate::generate::plan::Zone;

/// What a cut costs, in units of the distance between two cuts: for each of its doors, and for
/// having no side room since the last cut.
const COST_OF_A_DOOR: f64 = 1.0;
const COST_OF_A_BARE_REGION: f64 = 1.5;

pub(in crate::generate) struct Reserved {
    /// For each room, the number of cuts between the start and it.
    pub(in crate::generate) regions: Vec<u32>,
    pub(in crate::generate) cuts: usize,
    pub(in crate::generate) vaults: Vec<VertexId>,
    /// Further dead ends, kept for tags.
    pub(in crate::generate) tagged: Vec<VertexId>,
}

impl Reserved {
    /// Keeps loops off the cuts and the dead ends.
    pub(in crate::generate) fn divide(&self, zones: &mut [Zone]) {
        zones.iter_mut().zip(&self.regions).for_each(|(zone, &region)| *zone = zone.within(region));
        self.vaults.iter().chain(&self.tagged).for_each(|room| zones[room.index()] = Zone::SEALED);
    }
}

/// `graph` is the skeleton and the tree. Dead ends that `is_sealed` cost no loop, and go first.
pub(in crate::generate) fn reserve(
    graph: &Graph,
    main_path: &Path,
    quota: Quota,
    tagged: usize,
    is_sealed: impl Fn(VertexId) -> bool,
    stream: &mut Stream,
) -> Reserved {
    let (start, exit) = (main_path.vertices[0], main_path.vertices[main_path.edges.len()]);
    let mut vaults = Vec::new();
    if quota.vaults + tagged > 0 {
        vaults.extend(
            graph
                .vertices()
                .filter(|&room| graph.degree(room) == 1 && room != start && room != exit),
        );
        stream.shuffle(&mut vaults);
        vaults.sort_by_key(|&room| !is_sealed(room));
        vaults.truncate(quota.vaults + tagged);
    }
    let tagged = vaults.split_off(quota.vaults.min(vaults.len()));
    if quota.cuts == 0 {
        return Reserved { regions: vec![0; graph.vertex_count()], cuts: 0, vaults, tagged };
    }

    let (stages, hops) = (stages(graph, start, exit), main_path.edges.len());
    let mut side_rooms = vec![0usize; hops + 1];
    stages.iter().for_each(|&stage| side_rooms[stage] += 1);
    main_path.vertices.iter().chain(&vaults).for_each(|room| side_rooms[stages[room.index()]] -= 1);
    let mut doors = vec![0usize; hops + 1];
    for (a, b) in graph.edges().filter_map(|edge| graph.ends(edge)) {
        let (a, b) = (stages[a.index()], stages[b.index()]);
        doors[a.max(b)] += usize::from(a != b);
    }
    let cuts = choose_cuts(quota.cuts, &doors, &side_rooms);
    let regions =
        stages.iter().map(|&stage| cuts.partition_point(|&cut| cut <= stage) as u32).collect();
    Reserved { regions, cuts: cuts.len(), vaults, tagged }
}

/// For each room, the greatest `t` such that it reaches the exit through rooms that are all at
/// least `t` hops from the start. The edges from stage `t - 1` to `t` are then a whole cut, which
/// parts no side branch from the path that it hangs on.
fn stages(graph: &Graph, start: VertexId, exit: VertexId) -> Vec<usize> {
    let search = breadth_first(graph, [start], |_, _| true);
    let depth = |room| search.distance(room).unwrap_or(0) as usize;
    let mut stages = vec![usize::MAX; graph.vertex_count()];
    let mut waiting = vec![Vec::new(); depth(exit) + 1];
    stages[exit.index()] = depth(exit);
    waiting[depth(exit)].push(exit);
    for stage in (0..waiting.len()).rev() {
        while let Some(room) = waiting[stage].pop() {
            for next in graph.steps(room).iter().map(|step| step.to) {
                if stages[next.index()] == usize::MAX {
                    stages[next.index()] = stage.min(depth(next));
                    waiting[stages[next.index()]].push(next);
                }
            }
        }
    }
    stages
}

/// Up to `wanted` stages to cut before: evenly spread with the last at the boss's door, narrow, and
/// each with a side room before it for its key.
fn choose_cuts(wanted: usize, doors: &[usize], side_rooms: &[usize]) -> Vec<usize> {
    let hops = doors.len() - 1;
    // Gates share a cut before a key has to lie on the main path, and it never lies in the start.
    let first = side_rooms[..hops].iter().position(|&count| count > 0).map_or(2, |stage| stage + 1);
    let count = wanted.min((hops + 1).saturating_sub(first));
    let spacing = (hops - 1).max(1) as f64 / count.max(1) as f64;

    let mut cuts: Vec<usize> = Vec::with_capacity(count);
    for number in 1..=count {
        let previous = cuts.last().copied().unwrap_or(0);
        let next_side_room = (previous..hops).find(|&stage| side_rooms[stage] > 0).unwrap_or(hops);
        let cost = |cut: usize| {
            (cut as f64 / spacing - number as f64).abs()
                + COST_OF_A_DOOR * doors[cut] as f64
                + if cut > next_side_room { 0.0 } else { COST_OF_A_BARE_REGION }
        };
        let places = first.max(previous + 1)..=hops - (count - number);
        cuts.extend(places.min_by(|&a, &b| cost(a).total_cmp(&cost(b))));
    }
    cuts
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;
    use dg_graph::ascii::Drawing;

    use super::*;

    /// The rooms of each region, from a plan whose start is `s` and whose exit is `t`.
    fn regions(text: &str, cuts: usize) -> Vec<String> {
        let drawing = Drawing::parse(text).unwrap();
        let (graph, [start, exit]) =
            (&drawing.graph, ['s', 't'].map(|name| drawing.vertex(name).unwrap()));
        let main_path = breadth_first(graph, [start], |_, _| true).path_to(exit).unwrap();
        let quota = Quota { cuts, ..Quota::default() };
        let reserved =
            reserve(graph, &main_path, quota, 0, |_| false, &mut Seed::from(0).stream("test"));
        let rooms = |region| {
            let rooms: Vec<_> =
                graph.vertices().filter(|room| reserved.regions[room.index()] == region).collect();
            drawing.spell(&rooms)
        };
        (0..=reserved.cuts as u32).map(rooms).collect()
    }

    #[test]
    fn a_deep_branch_stays_whole_before_the_gate() {
        let text = "
            s-a-b-t
              |
              x-y-z";
        assert_eq!(regions(text, 1), ["saxyz", "bt"]);
    }

    #[test]
    fn a_gate_avoids_a_loop_where_it_can_and_cuts_all_of_it_where_not() {
        let text = "
            s-a-b-c-t
              | |   |
              k x-y-z";
        assert_eq!(regions(text, 1), ["sak", "bctxyz"]);
        assert_eq!(regions(text, 2), ["sak", "bcx", "tyz"]);
    }

    #[test]
    fn a_short_path_has_fewer_cuts_than_gates() {
        assert_eq!(regions("s-a-t", 5), ["sa", "t"]);
        assert_eq!(regions("s-t", 5), ["st"]);
    }
}
