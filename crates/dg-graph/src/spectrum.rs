mod elimination;
mod noise;
mod solver;
mod tridiagonal;
mod vector;

use crate::{Graph, components};
use noise::Noise;
use solver::Solver;
use tridiagonal::Tridiagonal;
use vector::{add_scaled, centre, dot, scale};

/// An estimate is final once an eigenvalue is known to lie this close to it, relatively.
const RESIDUAL: f64 = 1e-9;
/// A dense cluster of eigenvalues keeps the residual up long after the value has settled. So after
/// this many steps, an estimate is also final if doubling the steps moved it by less than `DRIFT`.
const PATIENCE: usize = 128;
const DRIFT: f64 = 5e-7;
const MAX_STEPS: usize = 8192;

/// The second smallest eigenvalue of the Laplacian `D - A`, to a relative error of 10⁻⁶.
///
/// It is small when the graph has a long, thin neck, and 0 when the graph is disconnected or has
/// fewer than two vertices. Parallel edges count apart, and self-loops not at all.
///
/// The method is Lanczos iteration on the Laplacian's inverse, where the smallest eigenvalues
/// become the largest and best separated. Each step is a sparse solve of near O(E log E) time.
/// Map-like graphs take 10 to 30 steps. Thousands of nearly equal eigenvalues, as in a huge wheel,
/// take a few thousand steps, and no graph takes more than 8,192.
///
/// ```
/// use dg_graph::{Graph, algebraic_connectivity};
///
/// let triangle = Graph::from_pairs(3, [(0, 1), (1, 2), (2, 0)])?;
/// assert!((algebraic_connectivity(&triangle) - 3.0).abs() < 1e-6);
/// # Ok::<(), dg_graph::GraphError>(())
/// ```
pub fn algebraic_connectivity(graph: &Graph) -> f64 {
    let count = graph.vertex_count();
    if count < 2 || components(graph, |_, _| true).count() > 1 {
        return 0.0;
    }
    let mut noise = Noise::default();
    let mut current: Vec<f64> = (0..count).map(|_| noise.fraction()).collect();
    let (mut previous, mut next) = (vec![0.0; count], vec![0.0; count]);
    let mut solver = Solver::new(graph, &mut noise);
    // Constant vectors belong to the eigenvalue 0, so every vector is kept clear of them.
    centre(&mut current);
    let mut length = dot(&current, &current).sqrt();

    let mut projection = Tridiagonal::default();
    let (mut largest, mut at_half_the_steps) = (0.0, 0.0);
    for step in 1..=MAX_STEPS {
        scale(&mut current, 1.0 / length);
        solver.solve(&current, &mut next);
        add_scaled(&mut next, -length, &previous);
        let diagonal = dot(&next, &current);
        add_scaled(&mut next, -diagonal, &current);
        centre(&mut next);
        length = dot(&next, &next).sqrt();
        projection.push(diagonal, length);

        // Checks cost more as the projection grows, so they thin out.
        if step < PATIENCE || step.is_multiple_of(32) || length <= RESIDUAL * largest {
            largest = projection.largest_eigenvalue();
            if projection.residual_is_below(largest, RESIDUAL * largest) {
                break;
            }
        }
        if step.is_power_of_two() {
            if step > PATIENCE && largest - at_half_the_steps < DRIFT * largest {
                break;
            }
            at_half_the_steps = largest;
        }
        (previous, current, next) = (current, next, previous);
    }
    1.0 / largest
}
