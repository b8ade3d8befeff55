//! Looks for a long cycle in a given graph. The longest is NP-hard, so the search is bounded.

use dg_core::Stream;
use dg_graph::{EdgeId, Graph, Step, VertexId, cuts};

use crate::Requirement;
use crate::error::Shortfall;
use crate::table::Table;

/// The steps of all searches together, and of one beyond two for each edge.
const MOST_STEPS: usize = 200_000;
const STEPS_A_SEARCH: usize = 10_000;

/// A simple cycle of `wanted` links or more, in walking order. It is empty if none are wanted.
pub(super) fn find(
    graph: &Graph,
    wanted: usize,
    stream: &mut Stream,
) -> Result<Vec<EdgeId>, Shortfall> {
    if wanted == 0 {
        return Ok(Vec::new());
    }
    let bridges = cuts(graph).bridges;
    let on_cycles = |node| {
        let steps = graph.steps(node).iter().copied();
        steps.filter(|step| bridges.binary_search(&step.edge).is_err()).collect()
    };
    let mut ways: Table<VertexId, Vec<Step>> = graph.vertices().map(on_cycles).collect();
    let mut roots: Vec<VertexId> = ways.ids().filter(|&node| !ways[node].is_empty()).collect();
    stream.shuffle(&mut roots);

    let (mut longest, mut steps_left) = (Vec::new(), MOST_STEPS);
    for root in roots {
        for steps in ways.iter_mut() {
            stream.shuffle(steps);
        }
        let most = STEPS_A_SEARCH + 2 * graph.edge_count();
        let steps = search(&ways, root, wanted, most, &mut longest);
        steps_left = steps_left.saturating_sub(steps + ways.len());
        if longest.len() >= wanted || steps_left == 0 {
            break;
        }
    }
    Requirement::Ring.demand(wanted, longest.len())?;
    Ok(longest)
}

/// Tries each simple path from `root`, for at most `most` steps, and returns how many it took.
fn search(
    ways: &Table<VertexId, Vec<Step>>,
    root: VertexId,
    wanted: usize,
    most: usize,
    longest: &mut Vec<EdgeId>,
) -> usize {
    let mut position_of: Table<VertexId, Option<usize>> = Table::filled(ways.len(), None);
    position_of[root] = Some(0);
    let (mut visits, mut links) = (vec![(root, ways[root].iter())], Vec::new());
    let mut steps = 0;
    while steps < most
        && longest.len() < wanted
        && let Some((node, untried)) = visits.last_mut()
    {
        steps += 1;
        let Some(step) = untried.next() else {
            position_of[*node] = None;
            visits.pop();
            links.pop();
            continue;
        };
        match position_of[step.to] {
            None => {
                links.push(step.edge);
                position_of[step.to] = Some(links.len());
                visits.push((step.to, ways[step.to].iter()));
            }
            Some(at) if links.last() != Some(&step.edge) && links.len() - at >= longest.len() => {
                *longest = [&links[at..], &[step.edge]].concat();
            }
            Some(_) => {}
        }
    }
    steps
}
