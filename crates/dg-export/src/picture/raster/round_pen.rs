//! Straight strokes of a round pen, painted by each pixel's distance from the line.
//!
//! Hatching is tens of thousands of them. To outline each and fill the outlines, as a general
//! rasteriser does, takes several times as long as all the rest of a picture.

use dg_geom::glam::Vec2;
use tiny_skia::Pixmap;

use crate::picture::mark::Color;

/// In pixels. A broader pen has a core that is worth filling in one go.
const BROAD: f32 = 4.0;

struct Segment {
    ends: [Vec2; 2],
    /// Its unit vector.
    along: Vec2,
    length: f32,
}

pub(super) fn draw(pixmap: &mut Pixmap, ends: [Vec2; 2], radius: f32, color: Color) {
    let [a, b] = ends;
    let segment = Segment { ends, along: (b - a).normalize_or(Vec2::X), length: a.distance(b) };
    let ink = (color.0 << 8 | 0xff).to_be_bytes();
    let (outer, densest) = (radius + 0.5, (2.0 * radius).min(1.0));
    let (width, height) = (pixmap.width() as usize, pixmap.height() as usize);
    let pixels: &mut [[u8; 4]] = pixmap.data_mut().as_chunks_mut().0;
    for y in middles_in([a.y.min(b.y) - outer, a.y.max(b.y) + outer], height) {
        let (row, middle) = (&mut pixels[y * width..][..width], y as f32 + 0.5);
        let touched = middles_in(segment.chord(middle, outer), width);
        let mut core = touched.end..touched.end;
        if radius > BROAD {
            let inner = middles_in(segment.chord(middle, radius - 0.5), width);
            if !inner.is_empty() {
                row[inner.clone()].fill(ink);
                core = inner;
            }
        }
        for edge in [touched.start..core.start, core.end..touched.end] {
            for x in edge {
                let cover = outer - segment.distance(Vec2::new(x as f32 + 0.5, middle));
                row[x] = blend(row[x], ink, (cover.clamp(0.0, densest) * 256.0) as u32);
            }
        }
    }
}

impl Segment {
    fn distance(&self, point: Vec2) -> f32 {
        let offset = point - self.ends[0];
        offset.distance(self.along * offset.dot(self.along).max(0.0).min(self.length))
    }

    /// From where to where a row lies within `radius` of it. The start exceeds the end if nowhere.
    fn chord(&self, y: f32, radius: f32) -> [f32; 2] {
        let [mut left, mut right] = [f32::INFINITY, f32::NEG_INFINITY];
        let mut include = |x: f32| {
            left = if x < left { x } else { left };
            right = if x > right { x } else { right };
        };
        for end in self.ends {
            let square = radius * radius - (y - end.y) * (y - end.y);
            if square > 0.0 {
                include(end.x - square.sqrt());
                include(end.x + square.sqrt());
            }
        }
        for side in [radius, -radius] {
            let start = self.ends[0] + self.along.perp() * side;
            let distance = (y - start.y) / self.along.y;
            if (0.0..=self.length).contains(&distance) {
                include(start.x + self.along.x * distance);
            }
        }
        [left, right]
    }
}

/// Of `count` pixels in a line, those whose middles lie in a span.
fn middles_in(span: [f32; 2], count: usize) -> std::ops::Range<usize> {
    let [start, end] = span.map(|end| ((end + 0.5) as u32 as usize).min(count));
    start..end
}

/// With `share` in 256ths. Two channels are weighed in each product.
fn blend(under: [u8; 4], ink: [u8; 4], share: u32) -> [u8; 4] {
    const EVEN: u32 = 0x00ff_00ff;
    let [under, ink] = [under, ink].map(u32::from_le_bytes);
    let mix = |shift: u32| {
        let sum = (under >> shift & EVEN) * (256 - share) + (ink >> shift & EVEN) * share;
        ((sum + 0x0080_0080) >> 8 & EVEN) << shift
    };
    (mix(0) | mix(8)).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;

    use super::*;

    /// The share of a pixel that the pen covers, from 16 by 16 samples.
    fn cover(ends: [Vec2; 2], radius: f32, pixel: Vec2) -> f32 {
        let [a, b] = ends;
        let is_covered = |sample: &u32| {
            let point =
                pixel + (Vec2::new((sample % 16) as f32, (sample / 16) as f32) + 0.5) / 16.0;
            let share = ((point - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0);
            point.distance(a.lerp(b, share)) <= radius
        };
        (0..256).filter(is_covered).count() as f32 / 256.0
    }

    #[test]
    fn each_pixel_is_as_dark_as_it_is_covered() {
        let mut random = Seed::from(1).stream("strokes");
        for case in 0..60 {
            let mut point =
                || Vec2::new(random.between(-8.0, 32.0) as f32, random.between(-8.0, 32.0) as f32);
            let (a, b) = (point(), point());
            let ends = [a, [b, b.with_x(a.x), b.with_y(a.y)][case % 3]];
            let radius = [0.75, 1.5, 4.5, 9.0][case % 4];
            let mut pixmap = Pixmap::new(24, 24).unwrap();
            pixmap.fill(tiny_skia::Color::BLACK);
            draw(&mut pixmap, ends, radius, Color(0xffffff));
            for (position, pixel) in (0..).zip(pixmap.pixels()) {
                let corner = Vec2::new((position % 24) as f32, (position / 24) as f32);
                let error = f32::from(pixel.green()) / 255.0 - cover(ends, radius, corner);
                assert!(error.abs() < 0.12 && pixel.alpha() == 255, "{ends:?} {radius} {corner}");
            }
        }
    }
}
