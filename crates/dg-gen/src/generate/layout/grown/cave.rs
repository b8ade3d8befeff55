//! The outline of a cave, which is drawn last, so that it can reach out to each of its doors.
//!
//! A cave is a row of strips that overlap their neighbours. So it is one piece, and has no contact
//! by a corner alone.

use dg_core::Stream;
use dg_geom::glam::IVec2;

use crate::spec::Side;

/// A wall swells or shrinks about once in this many squares.
const SQUARES_A_LOBE: i32 = 3;
/// How far it reaches toward its box, at the least and the most.
const REACH: (f64, f64) = (0.45, 1.25);
/// A wider cave has wider strips, so that a file can hold its corners.
const MOST_STRIPS: usize = 200;

/// A door: its side of the box, and its first square along that side.
pub(super) type Mouth = (Side, i32);

/// The first square of a strip, and the one after its last.
type Strip = [i32; 2];

/// The corners, clockwise from the upper left of a box of that `size`. It touches each side.
pub(super) fn corners(
    size: IVec2,
    doors: &[Mouth],
    passage: i32,
    stream: &mut Stream,
) -> Vec<IVec2> {
    let long_axis = usize::from(size.y > size.x || (size.y == size.x && stream.chance(0.5)));
    let (length, width) = (size[long_axis], size[1 - long_axis]);
    let mut mouths = doors.to_vec();
    for side in Side::CLOCKWISE {
        if mouths.iter().all(|&(other, _)| other != side) {
            let play = size[side.across()] - passage;
            mouths.push((side, (f64::from(play) * stream.between(0.2, 0.8)).round() as i32));
        }
    }
    let (at_ends, at_sides): (Vec<Mouth>, Vec<Mouth>) =
        mouths.into_iter().partition(|(side, _)| side.axis() == long_axis);

    let mut strips = blob(length, width, &at_ends, passage, stream);
    for &(side, first) in &at_ends {
        for depth in 0..=length / 2 {
            let strip = if side.is_high() { length - 1 - depth } else { depth };
            let flare = i32::from(depth > 0 && first > 1 && first + passage < width - 1);
            cover(&mut strips[strip as usize], [first - flare, first + passage + flare]);
        }
    }
    for &(side, first) in &at_sides {
        reach_out(&mut strips, side, first..first + passage, width, stream);
    }
    let mut corners = trace(&strips);
    if long_axis == 1 {
        corners.reverse();
        for corner in &mut corners {
            *corner = IVec2::new(corner.y, corner.x);
        }
    }
    corners
}

/// A lumpy oval round a line that runs from a mouth at one end, through the middle, to one at the other.
fn blob(
    length: i32,
    width: i32,
    at_ends: &[Mouth],
    passage: i32,
    stream: &mut Stream,
) -> Vec<Strip> {
    let middle = f64::from(width) / 2.0;
    let [first, last] = [false, true].map(|is_high| {
        let mouth = at_ends.iter().find(|(side, _)| side.is_high() == is_high);
        mouth.map_or(middle, |&(_, first)| f64::from(first) + f64::from(passage) / 2.0)
    });
    let lobes = (length / SQUARES_A_LOBE + 2) as usize;
    let mut lobe = |_| [(); 2].map(|()| stream.between(REACH.0, REACH.1));
    let reaches: Vec<[f64; 2]> = (0..=lobes).map(&mut lobe).collect();
    let strip = |number: i32| {
        let along = (f64::from(number) + 0.5) / f64::from(length);
        let out = 2.0 * along - 1.0;
        let line = middle + out.abs() * (if out < 0.0 { first } else { last } - middle);
        let (lobe, past) = ((along * lobes as f64) as usize, (along * lobes as f64).fract());
        let [up, down] = [0, 1].map(|side| {
            let reach = reaches[lobe][side] * (1.0 - past) + reaches[lobe + 1][side] * past;
            (reach * (1.0 - out * out).sqrt()).min(1.0)
        });
        let mut strip = [line * (1.0 - up) + 0.5, line + (f64::from(width) - line) * down + 0.5]
            .map(|it| it as i32);
        // Stairs stand in the middle.
        if (2 * number + 1 - length).abs() <= passage + 1 {
            cover(&mut strip, [(width - passage - 1) / 2, (width + passage + 2) / 2]);
        }
        strip
    };
    (0..length).map(strip).collect()
}

fn cover(strip: &mut Strip, [first, end]: Strip) {
    *strip = [strip[0].min(first), strip[1].max(end)];
}

/// Widens those strips to that side, and their neighbours ever less.
fn reach_out(
    strips: &mut [Strip],
    side: Side,
    mouth: std::ops::Range<i32>,
    width: i32,
    stream: &mut Stream,
) {
    let (before, rest) = strips.split_at_mut(mouth.start as usize);
    let (within, after) = rest.split_at_mut(mouth.len());
    let widen = |strip: &mut Strip, short: i32| match side.is_high() {
        true => strip[1] = strip[1].max(width - short),
        false => strip[0] = strip[0].min(short),
    };
    for strip in within {
        widen(strip, 0);
    }
    let flanks: [&mut dyn Iterator<Item = &mut Strip>; 2] =
        [&mut before.iter_mut().rev(), &mut after.iter_mut()];
    for flank in flanks {
        let mut short = stream.below(2) as i32;
        for strip in flank.take(width as usize / 3) {
            widen(strip, short);
            short += 1 + stream.below(2) as i32;
        }
    }
}

fn trace(strips: &[Strip]) -> Vec<IVec2> {
    let stride = strips.len().div_ceil(MOST_STRIPS);
    let (mut upper, mut lower) = (Vec::with_capacity(4 * strips.len()), Vec::new());
    let mut x = 0;
    for together in strips.chunks(stride) {
        let mut strip = together[0];
        for &other in together {
            cover(&mut strip, other);
        }
        let next = x + together.len() as i32;
        for (wall, y) in [&mut upper, &mut lower].into_iter().zip(strip) {
            match wall.last_mut() {
                Some(IVec2 { x: end, y: level }) if *level == y => *end = next,
                _ => wall.extend([IVec2::new(x, y), IVec2::new(next, y)]),
            }
        }
        x = next;
    }
    upper.extend(lower.into_iter().rev());
    upper
}
