use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::noise::Noise;
use crate::{Graph, VertexId};

/// An approximate Cholesky factor of a connected graph's Laplacian.
///
/// Eliminating a vertex exactly joins each pair of its neighbours, which fills a large graph with
/// edges. Here that is done for up to three neighbours, and more get a sampled tree with the same
/// expected weights (the idea of Kyng and Sachdeva). So the graph never gains edges, and the factor
/// of a tree or a ring is exact.
pub(super) struct Elimination {
    /// Every vertex but the `ground`, in the order eliminated.
    pivots: Vec<Pivot>,
    /// The neighbours that each pivot had, with weights that sum to 1.
    shares: Vec<Link>,
    /// The last vertex, whose value is held at 0.
    ground: VertexId,
}

struct Pivot {
    vertex: VertexId,
    weight: f64,
    shares: Range<usize>,
}

#[derive(Clone, Copy)]
struct Link {
    to: VertexId,
    weight: f64,
}

impl Elimination {
    pub(super) fn new(graph: &Graph, noise: &mut Noise) -> Self {
        let mut rest = Remainder::new(graph);
        let mut factor = Self { pivots: Vec::new(), shares: Vec::new(), ground: VertexId(0) };
        while let Some((vertex, mut links)) = rest.take_least_linked() {
            if links.is_empty() {
                factor.ground = vertex;
                break;
            }
            let weight: f64 = links.iter().map(|link| link.weight).sum();
            let first = factor.shares.len();
            factor.shares.extend(links.iter().map(|&l| Link { weight: l.weight / weight, ..l }));
            factor.pivots.push(Pivot { vertex, weight, shares: first..factor.shares.len() });
            if links.len() <= 3 {
                rest.join_all(&links, weight);
            } else {
                rest.join_sample(&mut links, weight, noise);
            }
            links.iter().for_each(|link| rest.enqueue(link.to));
        }
        factor
    }

    /// Solves `L x = target` roughly.
    pub(super) fn estimate(&self, target: &[f64], x: &mut [f64]) {
        x.copy_from_slice(target);
        for pivot in &self.pivots {
            let load = x[pivot.vertex.index()];
            for share in &self.shares[pivot.shares.clone()] {
                x[share.to.index()] += share.weight * load;
            }
        }
        x[self.ground.index()] = 0.0;
        for pivot in self.pivots.iter().rev() {
            let shares = self.shares[pivot.shares.clone()].iter();
            let around: f64 = shares.map(|share| share.weight * x[share.to.index()]).sum();
            x[pivot.vertex.index()] = x[pivot.vertex.index()] / pivot.weight + around;
        }
    }
}

/// The weighted graph on the vertices not yet eliminated.
struct Remainder {
    /// May hold parallel links, and links to eliminated vertices.
    links: Vec<Vec<Link>>,
    /// How many links of each vertex are live, or `None` once it is eliminated.
    degrees: Vec<Option<u32>>,
    /// Vertices by degree. An entry whose degree is out of date is skipped.
    queue: BinaryHeap<Reverse<(u32, VertexId)>>,
}

impl Remainder {
    fn new(graph: &Graph) -> Self {
        let count = graph.vertex_count();
        let mut rest = Self {
            links: vec![Vec::new(); count],
            degrees: vec![Some(0); count],
            queue: BinaryHeap::with_capacity(count),
        };
        for (a, b) in graph.edges().filter_map(|edge| graph.ends(edge)).filter(|(a, b)| a != b) {
            rest.join(a, b, 1.0);
        }
        graph.vertices().for_each(|vertex| rest.enqueue(vertex));
        rest
    }

    fn enqueue(&mut self, vertex: VertexId) {
        self.queue.extend(self.degrees[vertex.index()].map(|degree| Reverse((degree, vertex))));
    }

    /// Removes a vertex of least degree, and returns it with one link to each neighbour.
    fn take_least_linked(&mut self) -> Option<(VertexId, Vec<Link>)> {
        let vertex = loop {
            let Reverse((degree, vertex)) = self.queue.pop()?;
            if self.degrees[vertex.index()].take_if(|now| *now == degree).is_some() {
                break vertex;
            }
        };
        let mut links = std::mem::take(&mut self.links[vertex.index()]);
        links.retain(|link| self.degrees[link.to.index()].as_mut().map(|d| *d -= 1).is_some());
        links.sort_by_key(|link| link.to);
        links.dedup_by(|link, kept| {
            let parallel = link.to == kept.to;
            if parallel {
                kept.weight += link.weight;
            }
            parallel
        });
        Some((vertex, links))
    }

    fn join(&mut self, a: VertexId, b: VertexId, weight: f64) {
        for (from, to) in [(a, b), (b, a)] {
            self.links[from.index()].push(Link { to, weight });
            self.degrees[from.index()] = self.degrees[from.index()].map(|degree| degree + 1);
        }
    }

    fn join_all(&mut self, links: &[Link], total: f64) {
        for (place, a) in links.iter().enumerate() {
            for b in &links[place + 1..] {
                self.join(a.to, b.to, a.weight * b.weight / total);
            }
        }
    }

    /// Joins each neighbour to one heavier neighbour, drawn by weight, that stands for them all.
    fn join_sample(&mut self, links: &mut [Link], total: f64, noise: &mut Noise) {
        links.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        let mut heavier = links[0].weight;
        // From here on, the entries behind `place` hold running totals.
        for place in 1..links.len() {
            let link = links[place];
            let draw = noise.fraction() * heavier;
            let partner = links[..place - 1].partition_point(|running| running.weight <= draw);
            self.join(link.to, links[partner].to, link.weight * heavier / total);
            heavier += link.weight;
            links[place].weight = heavier;
        }
    }
}
