//! Digits drawn in closed cells.

use crate::Rect;

/// For each digit, which strokes it has: top, upper right, lower right, bottom, lower left, upper
/// left and middle, from the lowest bit.
const STROKES: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const UPPER_RING: u8 = 0x63;
const LOWER_RING: u8 = 0x5c;

/// A label's width and height, and rectangles to close (true) or open again, in order.
pub(super) fn strokes(digits: &[u8]) -> (usize, usize, Vec<(Rect, bool)>) {
    // A ring would shut cells in, so it gets a slit like a stencil's, which needs larger digits.
    let (width, height) =
        if digits.iter().any(|digit| [0, 6, 8, 9].contains(digit)) { (5, 7) } else { (3, 5) };
    let (mut shapes, middle) = (Vec::new(), height / 2);
    for (position, &digit) in digits.iter().enumerate() {
        let (left, strokes) = (position * (width + 1), STROKES[usize::from(digit)]);
        let right = if digit == 1 { left + width / 2 } else { left + width - 1 };
        let bar = |y| Rect { x: left, y, width, height: 1 };
        let post = |x, y| Rect { x, y, width: 1, height: middle + 1 };
        let all = [
            bar(0),
            post(right, 0),
            post(right, middle),
            bar(height - 1),
            post(left, middle),
            post(left, 0),
            bar(middle),
        ];
        shapes.extend(
            (0..7).filter(|stroke| strokes >> stroke & 1 == 1).map(|stroke| (all[stroke], true)),
        );
        for (ring, y) in [(UPPER_RING, 0), (LOWER_RING, height - 1)] {
            if strokes & ring == ring || (digit == 0 && y == 0) {
                shapes.push((Rect { x: left + width / 2, y, width: 1, height: 1 }, false));
            }
        }
    }
    (digits.len() * (width + 1) - 1, height, shapes)
}
