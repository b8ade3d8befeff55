//! What all sketches of one connected graph share: its blocks, and how they hang on each other.

use dg_graph::{Blocks, EdgeId, Graph, Tree, VertexId, blocks, breadth_first};

use super::super::end::End;
use crate::table::Table;

pub(super) struct Structure<'a> {
    pub(super) graph: &'a Graph,
    pub(super) blocks: Blocks,
    /// The links that lie on a loop. The others are bridges.
    pub(super) loop_edges: Vec<EdgeId>,
    /// Where sketching begins: at the entrance, in the largest block, or in the middle of a tree.
    pub(super) root: VertexId,
    root_is_an_entrance: bool,
    /// For each block, its room that is nearest the root.
    pub(super) entries: Vec<VertexId>,
    /// For each room, the rooms that are reached through it, itself included.
    pub(super) weights: Table<VertexId, usize>,
    from_root: Tree,
}

impl<'a> Structure<'a> {
    pub(super) fn new(graph: &'a Graph, entrance: Option<VertexId>) -> Structure<'a> {
        let blocks = blocks(graph);
        let block = |edge| blocks.of(edge).unwrap_or(0) as usize;
        let mut sizes = vec![0; blocks.count()];
        for edge in graph.edges() {
            sizes[block(edge)] += 1;
        }
        let loop_edges: Vec<EdgeId> =
            graph.edges().filter(|&edge| sizes[block(edge)] > 1).collect();
        let root = match loop_edges.iter().max_by_key(|&&edge| sizes[block(edge)]) {
            Some(&edge) => End::both(edge)[0].room(graph),
            None => middle(graph),
        };
        let (root, root_is_an_entrance) = (entrance.unwrap_or(root), entrance.is_some());
        let (from_root, weights) = weigh(graph, root);
        let mut entries = vec![root; blocks.count()];
        for &room in from_root.order().iter().rev() {
            for step in graph.steps(room) {
                entries[block(step.edge)] = room;
            }
        }
        Structure {
            graph,
            blocks,
            loop_edges,
            root,
            root_is_an_entrance,
            entries,
            weights,
            from_root,
        }
    }

    pub(super) fn block(&self, edge: EdgeId) -> usize {
        self.blocks.of(edge).unwrap_or(0) as usize
    }

    /// The runs of `ends` that are of one block.
    pub(super) fn by_block<'b>(&self, ends: &'b [End]) -> impl Iterator<Item = &'b [End]> {
        ends.chunk_by(|a, b| self.block(a.edge()) == self.block(b.edge()))
    }

    /// How much it counts that a room lies on the outer face of that block: the more, the more hangs
    /// on it, and above all else if the way into the block leads there.
    pub(super) fn load(&self, room: VertexId, block: usize) -> f64 {
        if room == self.entries[block] && (room != self.root || self.root_is_an_entrance) {
            return self.graph.vertex_count() as f64;
        }
        let steps = self.graph.steps(room).iter().filter(|step| {
            let leads_on =
                || self.from_root.step_back(step.to).is_some_and(|back| back.edge == step.edge);
            self.block(step.edge) != block && leads_on()
        });
        1.0 + (steps.map(|step| self.weights[step.to]).sum::<usize>() as f64).sqrt()
    }
}

fn weigh(graph: &Graph, root: VertexId) -> (Tree, Table<VertexId, usize>) {
    let search = breadth_first(graph, [root], |_, _| true);
    let mut weights: Table<VertexId, usize> = Table::filled(graph.vertex_count(), 1);
    for &room in search.order().iter().rev() {
        if let Some(back) = search.step_back(room) {
            weights[back.to] += weights[room];
        }
    }
    (search, weights)
}

/// The room of a tree on which no branch has more than half of it.
fn middle(tree: &Graph) -> VertexId {
    let (search, weights) = weigh(tree, VertexId(0));
    let heavy = search.order().iter().rfind(|&&room| 2 * weights[room] > tree.vertex_count());
    heavy.copied().unwrap_or(VertexId(0))
}
