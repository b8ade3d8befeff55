use dg_graph::{Step, VertexId, components, distances};

use crate::reach::Reach;
use crate::zones::Zones;

/// The parts of a world that remain when every edge that waits on an item or a toggle is taken out.
/// Small-key doors part nothing. Nor do one-way edges, but for those that lead back across a gate:
/// to where a first walk arrives through fewer locks.
///
/// The start's region is 0, and the others follow in an order in which they can open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    count: u32,
    of_vertex: Vec<Option<u32>>,
}

impl Regions {
    pub(crate) fn new(zones: &Zones<'_>, reach: &Reach) -> Regions {
        let locks = |passage| {
            let door = zones.door(passage);
            (door.requires.len() + door.settings.len()) as f64
        };
        let start = zones.of(zones.world.start);
        let leads = |from, step| zones.first_leads(from, step);
        let locks_before =
            distances(&zones.graph, [start], locks, leads).expect("a count is a length");
        let joins = |from, step: Step| {
            let door = zones.door(step.edge);
            let is_level = locks_before.distance(from) == locks_before.distance(step.to);
            !door.is_gate() && (door.only_from.is_none() || is_level)
        };
        let parts = components(&zones.graph, joins);
        let part = |zone: VertexId| parts.labels()[zone.index()] as usize;
        let (mut numbers, mut count) = (vec![None; parts.count()], 0);
        for &zone in &reach.order {
            if numbers[part(zone)].is_none() {
                numbers[part(zone)] = Some(count);
                count += 1;
            }
        }
        let region = |vertex| {
            let zone = zones.of(vertex);
            numbers[part(zone)].filter(|_| reach.zones[zone.index()])
        };
        Regions { count, of_vertex: zones.world.graph.vertices().map(region).collect() }
    }

    /// How many regions can be entered.
    pub fn count(&self) -> usize {
        self.count as usize
    }

    /// The region of a vertex. `None` if no play reaches it.
    pub fn of(&self, vertex: VertexId) -> Option<u32> {
        *self.of_vertex.get(vertex.index())?
    }
}
