//! Takes the metrics of a floor.

mod fill;

use std::cell::OnceCell;
use std::fmt;

use dg_graph::{Cuts, SidePart, Step};

use crate::floor_graph::FloorGraph;
use crate::table::Table;
use crate::{Dungeon, LinkKind, Metric, NodeId, Role};

/// The metrics of one floor. Each is computed when it is first asked for, and then kept.
pub struct Metrics<'a> {
    floor: FloorGraph<'a>,
    values: [OnceCell<Option<f64>>; Metric::ALL.len()],
    cuts: OnceCell<Cuts>,
    side_parts: OnceCell<Option<Vec<SidePart>>>,
}

impl Dungeon {
    /// The metrics of a floor. `None` if there is no such floor.
    pub fn metrics(&self, floor: usize) -> Option<Metrics<'_>> {
        let (values, cuts, side_parts) = Default::default();
        Some(Metrics { floor: FloorGraph::new(self, floor)?, values, cuts, side_parts })
    }
}

impl Metrics<'_> {
    /// The value of a metric. `None` where there is none: the girth of a tree, or the hops to an
    /// exit that cannot be reached.
    pub fn get(&self, metric: Metric) -> Option<f64> {
        *self.values[metric as usize].get_or_init(|| self.compute(metric))
    }

    fn compute(&self, metric: Metric) -> Option<f64> {
        let floor = &self.floor;
        let graph = floor.graph;
        Some(match metric {
            Metric::Rooms => floor.room_count() as f64,
            Metric::Leaves => floor.rooms().filter(|(_, room)| room.leaf).count() as f64,
            Metric::Junctions => (graph.vertex_count() - floor.room_count()) as f64,
            Metric::Corridors => graph.edge_count() as f64,
            Metric::Loops => dg_graph::loops(graph) as f64,
            Metric::LoopReference => floor.record.loop_reference.into(),
            Metric::LoopDensity => match floor.record.loop_reference {
                0 => 0.0,
                reference => self.get(Metric::Loops)? / f64::from(reference),
            },
            Metric::Doorways => {
                let doorways = graph.edges().filter(|&edge| floor.link(edge).doorway).count();
                let laid = graph.edges().filter(|&edge| floor.link(edge).kind != LinkKind::Tunnel);
                doorways as f64
                    / laid.count().saturating_sub(floor.junctions().count()).max(1) as f64
            }
            Metric::Fill => fill::fill(floor)?,
            Metric::MeanDegree => {
                2.0 * graph.edge_count() as f64 / graph.vertex_count().max(1) as f64
            }
            Metric::MaxDegree => graph.vertices().map(|vertex| graph.degree(vertex)).max()? as f64,
            Metric::DeadEnds => {
                floor.rooms().filter(|&(room, _)| graph.degree(room) == 1).count() as f64
            }
            Metric::Routes => {
                let (start, exit) = floor.start_and_exit()?;
                let (most, leads) = (graph.degree(start).min(graph.degree(exit)), |from, step| {
                    floor.leads(from, step)
                });
                dg_graph::edge_disjoint_paths(graph, start, exit, most, leads).paths.len() as f64
            }
            Metric::Hops => {
                let (start, exit) = floor.start_and_exit()?;
                floor.first_walk(start).distance(exit)?.into()
            }
            Metric::Distance => {
                let (start, exit) = floor.start_and_exit()?;
                let length = |edge| floor.link(edge).length();
                let leads = |from, step| floor.leads(from, step);
                dg_graph::distances(graph, [start], length, leads).ok()?.distance(exit)?
            }
            Metric::Diameter => dg_graph::diameter(graph, |vertex| floor.is_room(vertex)).into(),
            Metric::Girth => dg_graph::girth(graph)?.into(),
            Metric::Bridges => self.cuts().bridges.len() as f64,
            Metric::Articulations => self.cuts().articulations.len() as f64,
            Metric::Branches => {
                self.side_parts()?.iter().filter(|part| part.is_branch()).count() as f64
            }
            Metric::Detours => {
                self.side_parts()?.iter().filter(|part| part.is_detour()).count() as f64
            }
            Metric::AlgebraicConnectivity => dg_graph::algebraic_connectivity(graph),
            Metric::BossUnavoidable => u8::from(self.is_boss_unavoidable()?).into(),
            Metric::Backtracking => self.backtracking()?,
            Metric::Attempts => floor.record.attempts.into(),
        })
    }

    fn cuts(&self) -> &Cuts {
        self.cuts.get_or_init(|| dg_graph::cuts(self.floor.graph))
    }

    fn side_parts(&self) -> Option<&[SidePart]> {
        let find = || Some(dg_graph::side_parts(self.floor.graph, &self.floor.main_path()?));
        self.side_parts.get_or_init(find).as_deref()
    }

    fn backtracking(&self) -> Option<f64> {
        let dungeon = self.floor.dungeon;
        dungeon.backtracking_by(|| backtracking_of_floors(dungeon))[self.floor.index]
    }

    /// This searches all floors, since a lift may lead round the boss.
    fn is_boss_unavoidable(&self) -> Option<bool> {
        let (floor, dungeon) = (&self.floor, self.floor.dungeon);
        floor.rooms().find(|(_, room)| room.role == Role::Boss)?;
        let passable = |from: dg_graph::VertexId, step: Step| {
            let room = dungeon.room(step.to);
            !room.is_some_and(|room| room.role() == Role::Boss && room.floor() == floor.index)
                && dungeon.leads_from(step.edge.into(), from.into())
        };
        let (start, exit) = (dungeon.floors.first()?.start, dungeon.floors.last()?.exit);
        let reached = dg_graph::breadth_first(dungeon.graph(), [start.into()], passable);
        Some(reached.distance(exit.into()).is_none())
    }
}

/// For each floor, the share of the walkthrough's hops there that enter a room again.
fn backtracking_of_floors(dungeon: &Dungeon) -> Vec<Option<f64>> {
    let floors = dungeon.floors.len();
    let Ok(walkthrough) = dungeon.walkthrough() else { return vec![None; floors] };
    let mut is_seen: Table<NodeId, bool> = Table::filled(dungeon.nodes.len(), false);
    is_seen[dungeon.floors[0].start] = true;
    let (mut hops, mut again) = (vec![0; floors], vec![0; floors]);
    for room in walkthrough.steps().iter().filter_map(|step| dungeon.room(step.to)) {
        hops[room.floor()] += 1;
        again[room.floor()] += u32::from(is_seen[room.id()]);
        is_seen[room.id()] = true;
    }
    let share = |(hops, again)| (hops > 0).then(|| f64::from(again) / f64::from(hops));
    hops.into_iter().zip(again).map(share).collect()
}

impl fmt::Debug for Metrics<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Metrics").field("floor", &self.floor.index).finish_non_exhaustive()
    }
}
