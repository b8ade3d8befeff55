//! Chooses, in a graph of corridors that can all be built, those that meet the spec's requirements.

mod sketch;

use dg_core::Stream;
use dg_graph::{EdgeId, Graph, Path, VertexId, breadth_first};

use crate::error::Shortfall;
use crate::{DungeonSpec, Requirement};
use sketch::Sketch;

const TRIES: usize = 16;

pub(super) struct Plan {
    pub(super) edges: Vec<EdgeId>,
    pub(super) main_path: Path,
}

pub(super) fn plan(
    graph: &Graph,
    areas: &[f64],
    spec: &DungeonSpec,
    stream: &mut Stream,
) -> Result<Plan, Shortfall> {
    let (wanted, mut best) = (spec.exit.min_hops as usize, 0);
    for _ in 0..TRIES {
        let farthest = |from| breadth_first(graph, [from], |_, _| true);
        let somewhere = VertexId(stream.below(graph.vertex_count()) as u32);
        let start = *farthest(somewhere).order().last().unwrap_or(&somewhere);
        let search = farthest(start);
        let lair = |end: &&VertexId| {
            search.step_back(**end).map_or(0, |back| areas[back.to.index()] as u64)
        };
        let exit = search.order().iter().rev().take(4).max_by_key(lair);
        let Some(mut main_path) = exit.and_then(|&exit| search.path_to(exit)) else { continue };
        let mut sketch = Sketch::new(graph);
        sketch.take(&main_path);
        sketch.lengthen(&mut main_path, wanted, stream);
        if main_path.edges.len() >= wanted {
            return Ok(Plan { edges: sketch.edges().collect(), main_path });
        }
        best = best.max(main_path.edges.len());
    }
    Err(Requirement::Hops.missed(wanted, best))
}
