//! Which vertices lie on every way to which, by Lengauer and Tarjan's method in O(E log V) time.

use std::ops::Range;

use dg_graph::{Graph, Step, VertexId};

pub(crate) struct Dominators {
    /// For each vertex that a way reaches, the places of all that it dominates. Its own is the first.
    spans: Vec<Option<Range<usize>>>,
}

impl Dominators {
    /// For the ways from `root` that take only steps for which `leads` holds.
    pub(crate) fn new(
        graph: &Graph,
        root: VertexId,
        leads: impl Fn(VertexId, Step) -> bool,
    ) -> Dominators {
        let search = DepthFirst::new(graph, root, &leads);
        let nearest = nearest_dominators(graph, &search, &leads);
        let mut sizes = vec![1; nearest.len()];
        for number in (1..nearest.len()).rev() {
            sizes[nearest[number]] += sizes[number];
        }
        let (mut places, mut next_free) = (vec![0; nearest.len()], vec![1; nearest.len()]);
        for number in 1..nearest.len() {
            places[number] = next_free[nearest[number]];
            next_free[nearest[number]] += sizes[number];
            next_free[number] = places[number] + 1;
        }
        let span = |number: usize| places[number]..places[number] + sizes[number];
        Dominators { spans: search.numbers.iter().map(|number| number.map(span)).collect() }
    }

    pub(crate) fn reaches(&self, vertex: VertexId) -> bool {
        self.spans[vertex.index()].is_some()
    }

    /// Whether `far` can be reached, and every way to it passes `near` or ends there.
    pub(crate) fn dominates(&self, near: VertexId, far: VertexId) -> bool {
        match (&self.spans[near.index()], &self.spans[far.index()]) {
            (Some(near), Some(far)) => near.contains(&far.start),
            _ => false,
        }
    }
}

/// The vertices, numbered as a depth-first search meets them. All else here goes by those numbers.
struct DepthFirst {
    numbers: Vec<Option<usize>>,
    vertices: Vec<VertexId>,
    parents: Vec<usize>,
}

impl DepthFirst {
    fn new(graph: &Graph, root: VertexId, leads: impl Fn(VertexId, Step) -> bool) -> DepthFirst {
        let mut numbers = vec![None; graph.vertex_count()];
        let (mut vertices, mut parents) = (Vec::new(), Vec::new());
        let mut pending = vec![(root, 0)];
        while let Some((vertex, parent)) = pending.pop() {
            if numbers[vertex.index()].is_none() {
                let number = vertices.len();
                numbers[vertex.index()] = Some(number);
                vertices.push(vertex);
                parents.push(parent);
                let steps = graph.steps(vertex).iter().filter(|&&step| leads(vertex, step));
                pending.extend(steps.map(|step| (step.to, number)));
            }
        }
        DepthFirst { numbers, vertices, parents }
    }
}

fn nearest_dominators(
    graph: &Graph,
    search: &DepthFirst,
    leads: impl Fn(VertexId, Step) -> bool,
) -> Vec<usize> {
    let count = search.vertices.len();
    let mut forest = Forest {
        semi: (0..count).collect(),
        ancestors: vec![None; count],
        least: (0..count).collect(),
        path: Vec::new(),
    };
    let mut nearest = vec![0; count];
    let mut waiting = vec![Vec::new(); count];
    for number in (1..count).rev() {
        let (vertex, parent) = (search.vertices[number], search.parents[number]);
        for &Step { edge, to: from } in graph.steps(vertex) {
            if let Some(before) = search.numbers[from.index()]
                && leads(from, Step { edge, to: vertex })
            {
                let least = forest.least_above(before);
                forest.semi[number] = forest.semi[number].min(forest.semi[least]);
            }
        }
        waiting[forest.semi[number]].push(number);
        forest.ancestors[number] = Some(parent);
        for other in std::mem::take(&mut waiting[parent]) {
            let least = forest.least_above(other);
            nearest[other] = if forest.semi[least] < forest.semi[other] { least } else { parent };
        }
    }
    for number in 1..count {
        if nearest[number] != forest.semi[number] {
            nearest[number] = nearest[nearest[number]];
        }
    }
    nearest
}

/// The part of the search's tree that has been handled, with its paths compressed.
struct Forest {
    /// For each vertex, the earliest from which a way leads to it over later ones alone.
    semi: Vec<usize>,
    ancestors: Vec<Option<usize>>,
    least: Vec<usize>,
    path: Vec<(usize, usize)>,
}

impl Forest {
    /// The vertex with the least `semi` from this one up to its root, the root aside.
    fn least_above(&mut self, number: usize) -> usize {
        let mut at = number;
        while let Some(up) = self.ancestors[at].filter(|&up| self.ancestors[up].is_some()) {
            self.path.push((at, up));
            at = up;
        }
        while let Some((at, up)) = self.path.pop() {
            if self.semi[self.least[up]] < self.semi[self.least[at]] {
                self.least[at] = self.least[up];
            }
            self.ancestors[at] = self.ancestors[up];
        }
        self.least[number]
    }
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;
    use dg_graph::breadth_first;

    use super::*;

    #[test]
    fn a_dominator_is_a_vertex_without_which_no_way_arrives() {
        for seed in 0..2000 {
            let stream = &mut Seed::from(seed).stream("graph");
            let count = 1 + stream.below(14);
            let edges = stream.below(3 * count);
            let pair = |_| (stream.below(count) as u32, stream.below(count) as u32);
            let pairs: Vec<_> = (0..edges).map(pair).collect();
            let graph = Graph::from_pairs(count, pairs.iter().copied()).unwrap();
            let leads = |from: VertexId, step: Step| pairs[step.edge.index()].0 == from.0;
            let dominators = Dominators::new(&graph, VertexId(0), leads);
            let whole = breadth_first(&graph, [VertexId(0)], leads);
            for near in graph.vertices() {
                let avoids = |from, step| from != near && leads(from, step);
                let round = breadth_first(&graph, [VertexId(0)], avoids);
                for far in graph.vertices() {
                    let wanted = whole.distance(far).is_some()
                        && (far == near || round.distance(far).is_none());
                    assert_eq!(dominators.dominates(near, far), wanted, "{pairs:?}");
                }
            }
        }
    }
}
