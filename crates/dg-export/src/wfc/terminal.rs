//! A map in half blocks of its tiles' colours, or in letters where there is no colour.

use unicode_width::UnicodeWidthChar;

use super::WfcCells;
use super::dots::Dots;
use super::looks::{self, MIDDLE, upright_name};
use crate::blocks::{self, PLAIN, Shade, cell};
use crate::picture::mark::Color;
use crate::words::printable;

/// The most dots across, and down.
const MOST_DOTS: usize = 400;
const MOST_LEGEND_LINES: usize = 4;

impl WfcCells<'_> {
    /// Without colour it has letters, or for sockets a block for each light dot. Of a map that is
    /// too large, only evenly spaced cells are shown.
    pub(crate) fn terminal(&self, columns: usize, color: bool) -> String {
        let looks = looks::of(self.map.tiles());
        let dots = Dots::new(self.map, &looks, [columns.min(MOST_DOTS), MOST_DOTS]);
        let (drawing, mut key): (_, Vec<_>) = if color {
            let entry = |tile: usize| {
                let swatch = ('█', (Some(nearest_shade(looks[tile][MIDDLE])), None));
                (swatch, printable(upright_name(&self.map.tiles()[tile])))
            };
            let drawing = half_blocks(&dots, true, |dot| Some(nearest_shade(dot)));
            (drawing, self.used().into_iter().map(entry).collect())
        } else if dots.detail > 1 {
            let all = || looks.iter().flatten().copied().map(lightness);
            let middle = all().min().unwrap_or(0).midpoint(all().max().unwrap_or(0));
            (
                half_blocks(&dots, false, |dot| (lightness(dot) >= middle).then_some(PLAIN)),
                Vec::new(),
            )
        } else {
            let letters = self.letters(|letter| letter.width() == Some(1));
            let key = self.key(&letters).into_iter();
            let key = key.map(|(letter, name)| ((letter, (None, None)), name));
            (self.lettered(&letters, dots.step), key.collect())
        };
        key.dedup();
        if dots.step > 1 {
            key.insert(0, (('1', (None, None)), format!("of each {0}x{0} cells", dots.step)));
        }
        let legend = blocks::legend(&key, columns, MOST_LEGEND_LINES);
        if legend.is_empty() { drawing } else { format!("{drawing}\n{legend}") }
    }
}

fn half_blocks(dots: &Dots, color: bool, shade: impl Fn(Color) -> Option<Shade>) -> String {
    let line = |pair: &[Color]| {
        let dot = |at: usize| shade(*pair.get(at)?);
        blocks::line((0..dots.width).map(|x| cell(dot(x), dot(dots.width + x), None, color)))
    };
    dots.colors.chunks(2 * dots.width).map(line).collect()
}

fn channels(color: Color) -> [u32; 3] {
    [16, 8, 0].map(|shift| color.0 >> shift & 0xff)
}

fn lightness(color: Color) -> u32 {
    let [red, green, blue] = channels(color);
    3 * red + 6 * green + blue
}

/// The nearest in the terminal's cube of 6x6x6 colours or its 24 greys.
fn nearest_shade(color: Color) -> Shade {
    const LEVELS: [u32; 6] = [0, 95, 135, 175, 215, 255];
    let wanted = channels(color);
    let level = |value: u32| (0..6).min_by_key(|&n| LEVELS[n].abs_diff(value)).unwrap_or(0);
    let cube = wanted.map(level);
    let grey = ((wanted.iter().sum::<u32>() / 3).saturating_sub(3) / 10).min(23);
    let miss = |got: [u32; 3]| (0..3).map(|n| got[n].abs_diff(wanted[n]).pow(2)).sum::<u32>();
    if miss([8 + 10 * grey; 3]) < miss(cube.map(|n| LEVELS[n])) {
        232 + grey as Shade
    } else {
        (16 + 36 * cube[0] + 6 * cube[1] + cube[2]) as Shade
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminals_own_colours_are_found() {
        let shades =
            [0x000000, 0xff0000, 0x5f87af, 0x808080, 0xffffff].map(Color).map(nearest_shade);
        assert_eq!(shades, [16, 196, 67, 244, 231]);
    }
}
