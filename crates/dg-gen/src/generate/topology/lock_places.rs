//! Chooses the dead ends that stay dead ends, and the cuts for gates, before loops are added.

use dg_core::Stream;
use dg_graph::{Graph, Path, VertexId, breadth_first};

use super::section::Section;
use crate::spec::ProgressionSpec;
use crate::table::Table;

/// What a cut costs, in units of the distance between two cuts: for each of its doors, and for
/// having no side room since the last cut.
const COST_OF_A_DOOR: f64 = 1.0;
const COST_OF_A_BARE_REGION: f64 = 1.5;

/// How many places for each kind of lock are wanted, or were found.
#[derive(Clone, Copy, Default)]
pub(crate) struct LockCounts {
    pub(crate) cuts: usize,
    pub(crate) vaults: usize,
    pub(crate) shortcuts: usize,
}

impl LockCounts {
    pub(crate) fn of(spec: &ProgressionSpec) -> LockCounts {
        LockCounts {
            cuts: spec.gates(),
            vaults: spec.vaults as usize,
            shortcuts: spec.shortcuts as usize,
        }
    }

    pub(crate) fn map(self, change: impl Fn(usize) -> usize) -> LockCounts {
        self.zip(self, |count, _| change(count))
    }

    pub(crate) fn zip(self, other: Self, combine: impl Fn(usize, usize) -> usize) -> LockCounts {
        LockCounts {
            cuts: combine(self.cuts, other.cuts),
            vaults: combine(self.vaults, other.vaults),
            shortcuts: combine(self.shortcuts, other.shortcuts),
        }
    }
}

/// Where gates and vault doors can stand.
pub(crate) struct LockPlaces {
    /// For each room, the number of cuts between the start and it.
    pub(crate) regions: Table<VertexId, usize>,
    pub(crate) cuts: usize,
    pub(crate) vaults: Vec<VertexId>,
}

impl LockPlaces {
    /// Finds as many of the `wanted` places as it can in a floor without its loops, and dead ends
    /// for `tags` besides. It parts and seals the `sections`, so that loops keep off them all.
    pub(crate) fn choose(
        graph: &Graph,
        main_path: &Path,
        wanted: LockCounts,
        tags: usize,
        sections: &mut Table<VertexId, Section>,
        stream: &mut Stream,
    ) -> LockPlaces {
        let mut vaults = dead_ends(graph, main_path, wanted.vaults + tags, sections, stream);
        for &room in &vaults {
            sections[room] = Section::Sealed;
        }
        vaults.truncate(wanted.vaults);
        if wanted.cuts == 0 {
            return LockPlaces { regions: Table::filled(graph.vertex_count(), 0), cuts: 0, vaults };
        }

        let stages = stages(graph, main_path);
        let hops = main_path.edges.len();
        let mut side_rooms = vec![0; hops + 1];
        for &stage in stages.iter() {
            side_rooms[stage] += 1;
        }
        for &room in main_path.vertices.iter().chain(&vaults) {
            side_rooms[stages[room]] -= 1;
        }
        let mut doors = vec![0; hops + 1];
        for (a, b) in graph.edges().filter_map(|edge| graph.ends(edge)) {
            if stages[a] != stages[b] {
                doors[stages[a].max(stages[b])] += 1;
            }
        }
        let cuts = choose_cuts(wanted.cuts, &doors, &side_rooms);
        let region = |&stage: &usize| cuts.partition_point(|&cut| cut <= stage);
        let regions: Table<VertexId, usize> = stages.iter().map(region).collect();
        for room in graph.vertices() {
            sections[room] = sections[room].within(regions[room]);
        }
        LockPlaces { regions, cuts: cuts.len(), vaults }
    }
}

/// Up to `count` dead ends. Those that are sealed already cost no loop, and go first.
fn dead_ends(
    graph: &Graph,
    main_path: &Path,
    count: usize,
    sections: &Table<VertexId, Section>,
    stream: &mut Stream,
) -> Vec<VertexId> {
    if count == 0 {
        return Vec::new();
    }
    let ends = [main_path.vertices[0], main_path.vertices[main_path.edges.len()]];
    let mut rooms: Vec<VertexId> =
        graph.vertices().filter(|room| graph.degree(*room) == 1 && !ends.contains(room)).collect();
    stream.shuffle(&mut rooms);
    rooms.sort_by_key(|&room| sections[room] != Section::Sealed);
    rooms.truncate(count);
    rooms
}

/// For each room, the greatest `t` such that it reaches the exit through rooms that are all at
/// least `t` hops from the start. The edges from stage `t - 1` to `t` are then a whole cut, which
/// parts no side branch from the path that it hangs on.
fn stages(graph: &Graph, main_path: &Path) -> Table<VertexId, usize> {
    let (start, exit) = (main_path.vertices[0], main_path.vertices[main_path.edges.len()]);
    let search = breadth_first(graph, [start], |_, _| true);
    let depth = |room| search.distance(room).unwrap_or(0) as usize;
    let mut stages: Table<VertexId, Option<usize>> = Table::filled(graph.vertex_count(), None);
    let mut waiting = vec![Vec::new(); depth(exit) + 1];
    stages[exit] = Some(depth(exit));
    waiting[depth(exit)].push(exit);
    for stage in (0..waiting.len()).rev() {
        while let Some(room) = waiting[stage].pop() {
            for next in graph.steps(room).iter().map(|step| step.to) {
                if stages[next].is_none() {
                    let next_stage = stage.min(depth(next));
                    stages[next] = Some(next_stage);
                    waiting[next_stage].push(next);
                }
            }
        }
    }
    stages.iter().map(|stage| stage.expect("the floor is connected")).collect()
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

    /// The rooms of each region, from a drawing whose start is `s` and whose exit is `t`.
    fn regions(text: &str, cuts: usize) -> Vec<String> {
        let drawing = Drawing::parse(text).unwrap();
        let (graph, [start, exit]) =
            (&drawing.graph, ['s', 't'].map(|name| drawing.vertex(name).unwrap()));
        let main_path = breadth_first(graph, [start], |_, _| true).path_to(exit).unwrap();
        let wanted = LockCounts { cuts, ..LockCounts::default() };
        let sections = &mut Table::filled(graph.vertex_count(), Section::FIRST);
        let stream = &mut Seed::from(0).stream("test");
        let places = LockPlaces::choose(graph, &main_path, wanted, 0, sections, stream);
        let rooms = |region| {
            let rooms: Vec<_> =
                graph.vertices().filter(|&room| places.regions[room] == region).collect();
            drawing.spell(&rooms)
        };
        (0..=places.cuts).map(rooms).collect()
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
