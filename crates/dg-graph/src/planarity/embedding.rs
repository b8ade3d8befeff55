//! Turns the arcs' sides into the order of the edges round each vertex.

use super::search_tree::{Event, SearchTree};
use crate::graph::NONE;
use crate::{EdgeId, Graph, Step, VertexId};

/// A drawing without crossings, given by the order of the edges round each vertex.
///
/// To trace a face, arrive at a vertex by an edge and leave by the next one round it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Embedding {
    /// The steps round vertex `v` are `steps[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    steps: Vec<Step>,
}

/// Lists of the back arcs that end beside each tree arc.
#[derive(Clone, Copy)]
struct Beside {
    /// Of a tree arc: the first back arc on each side.
    left: u32,
    right: u32,
    /// Of a back arc: the next in its list.
    next: u32,
}

impl Embedding {
    /// The steps from a vertex in cyclic order, which turns the same way at every vertex. Parallel
    /// edges lie next to each other, and so do the two ends of a self-loop. An unknown vertex has
    /// none.
    #[inline]
    pub fn around(&self, vertex: VertexId) -> &[Step] {
        match self.starts.get(vertex.index()..) {
            Some(&[start, end, ..]) => &self.steps[start as usize..end as usize],
            _ => &[],
        }
    }

    pub(super) fn new(graph: &Graph, tree: &mut SearchTree, on_left: &[bool]) -> Self {
        for vertex in graph.vertices() {
            let span = tree.span(vertex);
            order_left_to_right(&mut tree.outgoing[span], on_left);
        }
        let beside = list_back_arcs(tree, on_left);
        let mut starts = Vec::with_capacity(graph.vertex_count() + 1);
        let mut steps = Vec::with_capacity(2 * graph.edge_count());
        for vertex in graph.vertices() {
            starts.push(steps.len() as u32);
            let mut add_list = |mut id: u32, is_list: bool| {
                while id != NONE {
                    add_parallel_edges(tree, vertex, id, &mut steps);
                    id = if is_list { beside[id as usize].next } else { NONE };
                }
            };
            add_list(tree.node(vertex.0).entry, false);
            for &id in &tree.outgoing[tree.span(vertex)] {
                add_list(beside[id as usize].left, true);
                add_list(id, false);
                add_list(beside[id as usize].right, true);
            }
            steps.extend(graph.steps(vertex).iter().filter(|step| step.to == vertex));
        }
        starts.push(steps.len() as u32);
        Self { starts, steps }
    }
}

/// Takes arcs from outermost to innermost, and leaves the outermost in the middle.
fn order_left_to_right(arcs: &mut [u32], on_left: &[bool]) {
    arcs.sort_by_key(|&id| !on_left[id as usize]);
    let left_count = arcs.partition_point(|&id| on_left[id as usize]);
    arcs[..left_count].reverse();
}

fn list_back_arcs(tree: &SearchTree, on_left: &[bool]) -> Vec<Beside> {
    let mut beside = vec![Beside { left: NONE, right: NONE, next: NONE }; tree.arcs.len()];
    let mut last_taken = vec![NONE; tree.nodes.len()];
    tree.walk(|event| {
        match event {
            Event::Descend(id) => last_taken[tree.arc(id).from as usize] = id,
            Event::Back(id) => {
                let lists = &mut beside[last_taken[tree.arc(id).to as usize] as usize];
                let first = if on_left[id as usize] { &mut lists.left } else { &mut lists.right };
                beside[id as usize].next = std::mem::replace(first, id);
            }
            Event::Ascend(_) => {}
        }
        Some(())
    });
    beside
}

/// Adds an arc and the edges parallel to it, in opposite orders at its two ends.
fn add_parallel_edges(tree: &SearchTree, vertex: VertexId, mut id: u32, steps: &mut Vec<Step>) {
    let arc = tree.arc(id);
    let to = VertexId(if arc.from == vertex.0 { arc.to } else { arc.from });
    let first = steps.len();
    while id != NONE {
        steps.push(Step { edge: EdgeId(id), to });
        id = tree.arc(id).next_parallel;
    }
    if arc.to == vertex.0 {
        steps[first..].reverse();
    }
}
