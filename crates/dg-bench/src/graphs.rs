//! Races on a grid graph of 100,000 vertices. Both sides build their graph before the timing.

use std::rc::Rc;

use dg_core::Seed;
use dg_graph::{Graph, VertexId, cuts, edge_disjoint_paths};
use petgraph::algo::articulation_points::articulation_points;
use petgraph::algo::{bridges, dinics, ford_fulkerson};
use petgraph::graph::{DiGraph, NodeIndex, UnGraph};

use crate::{Group, Race};

const COLS: u32 = 400;
const ROWS: u32 = 250;
const PEER: &str = "petgraph 0.8";

type Network = DiGraph<(), u32>;
type MaxFlow = fn(&Network, NodeIndex, NodeIndex) -> u32;

pub(crate) fn group() -> Group {
    let across = (0..COLS * ROWS).filter(|at| at % COLS + 1 < COLS).map(|at| (at, at + 1));
    let down = (0..COLS * (ROWS - 1)).map(|at| (at, at + COLS));
    let mut edges: Vec<(u32, u32)> = across.chain(down).collect();
    edges.sort();
    let graph = Graph::from_pairs((COLS * ROWS) as usize, edges.iter().copied());
    let graph = Rc::new(graph.expect("the edges are the grid's"));

    let both_ways = edges.iter().flat_map(|&(a, b)| [(a, b, 1), (b, a, 1)]);
    let network = Rc::new(Network::from_edges(both_ways));
    let races = vec![
        cut_race(graph.clone(), UnGraph::from_edges(&edges)),
        path_race("ford_fulkerson", &graph, &network, |net, a, b| ford_fulkerson(net, a, b).0),
        path_race("dinics", &graph, &network, |net, a, b| dinics(net, a, b).0),
    ];
    Group { title: "Graphs", method: "Both sides build their grid graph before the timing.", races }
}

/// A grid has neither bridges nor articulations, and both sides must say so.
fn cut_race(ours: Rc<Graph>, theirs: UnGraph<(), ()>) -> Race {
    Race {
        work: "bridges and articulations".into(),
        peer_work: "the same".into(),
        size: format!("{COLS}x{ROWS}"),
        peer: PEER,
        can_fail: false,
        ours: Box::new(move |_| {
            let found = cuts(&ours);
            found.bridges.len() + found.articulations.len() == 0
        }),
        theirs: Box::new(move |_| {
            bridges(&theirs).count() + articulation_points(&theirs).len() == 0
        }),
    }
}

/// Four paths join any two inner vertices. The peer only counts them, and dg also lists them.
fn path_race(name: &str, ours: &Rc<Graph>, theirs: &Rc<Network>, max_flow: MaxFlow) -> Race {
    let (ours, theirs) = (ours.clone(), theirs.clone());
    Race {
        work: "edge-disjoint paths".into(),
        peer_work: format!("counting them, by `{name}`"),
        size: format!("{COLS}x{ROWS}"),
        peer: PEER,
        can_fail: false,
        ours: Box::new(move |seed| {
            let [from, to] = ends(seed).map(VertexId);
            edge_disjoint_paths(&ours, from, to, usize::MAX, |_, _| true).paths.len() == 4
        }),
        theirs: Box::new(move |seed| {
            let [from, to] = ends(seed);
            max_flow(&theirs, from.into(), to.into()) == 4
        }),
    }
}

/// An inner vertex in the upper half of the grid, and one in the lower.
fn ends(seed: u64) -> [u32; 2] {
    let mut stream = Seed::from(seed).stream("ends");
    let mut below = |bound: u32| stream.below(bound as usize) as u32;
    [1, ROWS / 2].map(|top| (top + below(ROWS / 2 - 1)) * COLS + 1 + below(COLS - 2))
}
