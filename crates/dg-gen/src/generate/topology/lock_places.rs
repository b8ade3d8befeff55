//! Chooses the dead ends that stay dead ends, and the cuts for locks, before loops are added.

use dg_core::Stream;
use dg_graph::{Graph, Path, VertexId};

use super::cut::Cut;
use super::cuts::Slices;
use super::requirements::Requirements;
use super::section::Section;
use crate::table::Table;

/// One in this many secrets closes a loop, if the floor has any. The others hide a dead end.
pub(crate) const SECRETS_A_LOOP: usize = 3;

/// Where gates, small-key doors and secret doors can stand.
pub(crate) struct LockPlaces {
    /// For each room, the number of cuts between the start and it.
    pub(crate) regions: Table<VertexId, usize>,
    /// In walking order.
    pub(crate) cuts: Vec<Cut>,
    pub(crate) vaults: Vec<VertexId>,
    /// Dead ends for secret doors.
    pub(crate) hidden: Vec<VertexId>,
}

impl LockPlaces {
    /// Finds as many of the places for locks as it can in a floor without its loops, and dead ends
    /// for `tags` besides. It parts and seals the `sections`, so that loops keep off them all.
    /// The dead ends of the least `rank` are closed first.
    pub(crate) fn choose(
        graph: &Graph,
        main_path: &Path,
        requirements: &Requirements<'_>,
        (tags, rank): (usize, &dyn Fn(VertexId) -> u8),
        sections: &mut Table<VertexId, Section>,
        stream: &mut Stream,
    ) -> LockPlaces {
        let wanted = requirements.locks;
        let closing = wanted.vaults + wanted.secrets - wanted.secrets / SECRETS_A_LOOP;
        let mut closed = dead_ends(graph, main_path, closing + tags, rank, sections, stream);
        for &room in &closed {
            sections[room] = Section::Sealed;
        }
        closed.truncate(closing);
        let (vaults, hidden) = closed.split_at(wanted.vaults.min(closed.len()));
        let mut places = LockPlaces {
            regions: Table::filled(graph.vertex_count(), 0),
            cuts: Vec::new(),
            vaults: vaults.to_vec(),
            hidden: hidden.to_vec(),
        };
        if wanted.gates + wanted.small_keys > 0 {
            let slices = Slices::new(graph, main_path, &closed);
            let cuts = slices.choose(wanted, requirements.has_boss(main_path.edges.len()), stream);
            places.regions = slices.regions(&cuts);
            places.cuts = cuts.into_iter().map(|(_, cut)| cut).collect();
            for room in graph.vertices() {
                sections[room] = sections[room].within(places.regions[room]);
            }
        }
        places
    }
}

/// Up to `count` dead ends. Those that are sealed already cost no loop, and go first.
fn dead_ends(
    graph: &Graph,
    main_path: &Path,
    count: usize,
    rank: &dyn Fn(VertexId) -> u8,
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
    rooms.sort_by_key(|&room| (rank(room), sections[room] != Section::Sealed));
    rooms.truncate(count);
    rooms
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;
    use dg_graph::ascii::Drawing;
    use dg_graph::breadth_first;

    use super::*;
    use crate::DungeonSpec;
    use crate::generate::topology::LockCounts;

    /// The rooms of each region and the cuts, from a drawing whose start is `s` and whose exit is `t`.
    fn places(text: &str, locks: LockCounts, pacing: bool) -> (Vec<String>, Vec<Cut>) {
        let drawing = Drawing::parse(text).unwrap();
        let (graph, [start, exit]) =
            (&drawing.graph, ['s', 't'].map(|name| drawing.vertex(name).unwrap()));
        let main_path = breadth_first(graph, [start], |_, _| true).path_to(exit).unwrap();
        let spec = DungeonSpec::default();
        let requirements = Requirements { locks, pacing, ..Requirements::of(&spec) };
        let sections = &mut Table::filled(graph.vertex_count(), Section::FIRST);
        let stream = &mut Seed::from(0).stream("test");
        let places =
            LockPlaces::choose(graph, &main_path, &requirements, (0, &|_| 0), sections, stream);
        let rooms = |region| {
            let rooms: Vec<_> =
                graph.vertices().filter(|&room| places.regions[room] == region).collect();
            drawing.spell(&rooms)
        };
        ((0..=places.cuts.len()).map(rooms).collect(), places.cuts)
    }

    fn regions(text: &str, gates: usize) -> Vec<String> {
        places(text, LockCounts { gates, ..LockCounts::default() }, false).0
    }

    #[test]
    fn the_last_gate_is_the_door_of_the_boss_and_small_keys_take_bridges() {
        let text = "
            s-a-b-c-d-e-t
            |   | |
            k   x-y";
        let locks = LockCounts { gates: 1, small_keys: 3, ..LockCounts::default() };
        let (regions, cuts) = places(text, locks, true);
        assert_eq!(regions, ["sk", "a", "bcxy", "d", "et"]);
        assert_eq!(cuts, [Cut::SmallKey, Cut::SmallKey, Cut::SmallKey, Cut::Gates]);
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
            k-j x-y-z";
        assert_eq!(regions(text, 1), ["sakj", "bctxyz"]);
        assert_eq!(regions(text, 2), ["sakj", "b", "ctxyz"]);
        // A key right beside its lock is worse than a gate of two doors.
        assert_eq!(regions(&text.replace("k-j", "  k"), 1), ["sabk", "ctxyz"]);
    }

    #[test]
    fn a_short_path_has_fewer_cuts_than_gates() {
        assert_eq!(regions("s-a-t", 5), ["sa", "t"]);
        assert_eq!(regions("s-t", 5), ["st"]);
    }
}
