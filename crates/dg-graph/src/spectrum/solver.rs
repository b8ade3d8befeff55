use super::elimination::Elimination;
use super::noise::Noise;
use super::vector::{add_scaled, centre, dot};
use crate::Graph;

/// The relative error, in the energy norm, at which a solve stops.
const TOLERANCE: f64 = 1e-11;
/// Far more than the few dozen rounds that the preconditioner leaves to do.
const MAX_ROUNDS: usize = 500;

/// Solves `L x = b` for a connected graph's Laplacian, by preconditioned conjugate gradients.
pub(super) struct Solver<'a> {
    graph: &'a Graph,
    elimination: Elimination,
    residual: Vec<f64>,
    direction: Vec<f64>,
    scratch: Vec<f64>,
}

impl<'a> Solver<'a> {
    pub(super) fn new(graph: &'a Graph, noise: &mut Noise) -> Self {
        let [residual, direction, scratch] = [(); 3].map(|()| vec![0.0; graph.vertex_count()]);
        Self { graph, elimination: Elimination::new(graph, noise), residual, direction, scratch }
    }

    /// The entries of `target` must sum to 0, and those of `solution` will.
    pub(super) fn solve(&mut self, target: &[f64], solution: &mut [f64]) {
        let Self { graph, elimination, residual, direction, scratch } = self;
        solution.fill(0.0);
        residual.copy_from_slice(target);
        elimination.estimate(residual, direction);
        let mut error = dot(residual, direction);
        let goal = error * TOLERANCE * TOLERANCE;
        for _ in 0..MAX_ROUNDS {
            if error <= goal {
                break;
            }
            apply_laplacian(graph, direction, scratch);
            let stride = error / dot(direction, scratch);
            add_scaled(solution, stride, direction);
            add_scaled(residual, -stride, scratch);

            elimination.estimate(residual, scratch);
            let last_error = std::mem::replace(&mut error, dot(residual, scratch));
            add_scaled(scratch, error / last_error, direction);
            std::mem::swap(direction, scratch);
        }
        centre(solution);
    }
}

fn apply_laplacian(graph: &Graph, vector: &[f64], product: &mut [f64]) {
    for ((vertex, here), entry) in graph.vertices().zip(vector).zip(product) {
        // Summing differences keeps the precision that `degree · here - sum` loses on smooth vectors.
        *entry = graph.steps(vertex).iter().map(|step| here - vector[step.to.index()]).sum();
    }
}
