//! Finds the places in a room where its tunnels come up.

use dg_geom::{DVec2, Outline};

/// That many places of a corridor's `width` on the lattice, each as far as can be from the others
/// and from the points that are `taken`.
pub(super) fn places(
    count: usize,
    outline: &Outline,
    mut taken: Vec<DVec2>,
    square: f64,
    width: f64,
) -> Vec<DVec2> {
    let bounds = outline.bounds();
    let squares = ((bounds.size() - width) / square).round().as_ivec2();
    let all =
        (0..=squares.y).flat_map(|y| (0..=squares.x).map(move |x| DVec2::new(x.into(), y.into())));
    let mut free: Vec<DVec2> = all.map(|at| bounds.min + at * square + width / 2.0).collect();
    free.retain(|&at| outline.depth(at) >= 0.499 * width);
    let already = taken.len();
    for _ in 0..count {
        let distance =
            |at: &DVec2| taken.iter().map(|it| it.distance_squared(*at)).fold(f64::MAX, f64::min);
        let farthest = free.iter().map(|at| (distance(at), *at)).max_by(|a, b| a.0.total_cmp(&b.0));
        taken.push(farthest.map_or(taken[0], |(_, at)| at));
    }
    taken.split_off(already)
}
