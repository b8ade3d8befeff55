use dg_graph::{VertexId, components};

use crate::reach::Reach;
use crate::zones::Zones;

/// The parts of a world that remain when every edge that waits on an item or a toggle is taken out.
/// Small-key doors and one-way edges part nothing.
///
/// The start's region is 0, and the others follow in an order in which they can open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    count: u32,
    of_vertex: Vec<Option<u32>>,
}

impl Regions {
    pub(crate) fn new(zones: &Zones<'_>, reach: &Reach) -> Regions {
        let parts = components(&zones.graph, |_, step| !zones.door(step.edge).is_gate());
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
