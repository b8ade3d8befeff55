//! Traces the walls of a template.

use dg_geom::glam::IVec2;

use super::squares::Squares;

/// The corners of the outer wall and then of each solid block, all clockwise. The floor must be one
/// piece, with no contact by a corner alone.
pub(super) fn trace(squares: &Squares) -> Vec<Vec<IVec2>> {
    // The square on the right of the step from a corner, or on its left.
    let beside =
        |corner: IVec2, step: IVec2, hand: i32| (2 * corner + step + step.perp() * hand - 1) / 2;
    let mut is_traced = vec![false; squares.size.element_product() as usize];
    let mut rings: Vec<Vec<IVec2>> = Vec::new();
    // Every ring passes along the top of some square, with the floor on its right.
    for first in squares.floor().filter(|&at| !squares.is_floor(at - IVec2::Y)) {
        let (mut ring, mut corner, mut step) = (Vec::new(), first, IVec2::X);
        loop {
            if step == IVec2::X {
                let position = squares.position(corner).expect("floor lies in the rows");
                if std::mem::replace(&mut is_traced[position], true) {
                    break;
                }
            }
            corner += step;
            let next = match [-1, 1].map(|hand| squares.is_floor(beside(corner, step, hand))) {
                [_, false] => step.perp(),
                [true, true] => -step.perp(),
                [false, true] => continue,
            };
            ring.push(corner);
            step = next;
        }
        // The topmost floor lies on the outer wall. Round a block, the same hand leads the other way.
        if !rings.is_empty() {
            ring.reverse();
        }
        rings.extend((!ring.is_empty()).then_some(ring));
    }
    rings
}
