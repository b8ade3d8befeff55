//! Paints marks on a band of pixels.

mod round_pen;

use dg_geom::DVec2;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::font;
use super::mark::{Color, Mark, Pen};
use super::path::{Path, Step};

/// In pixels. Under it, [`round_pen`] would make dots and corners too dark.
const THINNEST_ROUND_PEN: f64 = 0.8;

/// Some rows of a picture.
pub(super) struct Band(Pixmap);

/// From a mark's units to the band's pixels.
#[derive(Clone, Copy)]
struct Placing {
    at: DVec2,
    scale: f64,
}

impl Placing {
    fn of(self, point: DVec2) -> DVec2 {
        self.at + point * self.scale
    }

    fn within(self, at: DVec2, scale: f64) -> Placing {
        Placing { at: self.of(at), scale: self.scale * scale }
    }
}

impl Band {
    pub(super) fn new(width: u32, height: u32) -> Band {
        Band(Pixmap::new(width, height).expect("the size is above 0 and within the limits"))
    }

    /// Each pixel is red, green, blue and a full alpha.
    pub(super) fn rows(&self) -> impl Iterator<Item = &[[u8; 4]]> {
        self.0.data().as_chunks().0.chunks(self.0.width() as usize)
    }

    /// With the marks' origin at that pixel.
    pub(super) fn draw(&mut self, paper: Color, marks: &[Mark], at: DVec2, scale: f64) {
        self.0.fill(opaque(paper));
        self.draw_marks(marks, Placing { at, scale });
    }

    fn draw_marks(&mut self, marks: &[Mark], placing: Placing) {
        for mark in marks {
            match mark {
                Mark::Shape { path, fill, pen } => {
                    if let Some(color) = fill {
                        self.fill(path, *color, placing);
                    }
                    if let Some(pen) = pen {
                        self.stroke(path, *pen, placing);
                    }
                }
                Mark::Label(label) => {
                    let line = placing.within(label.at, label.size / font::em());
                    if self.meets([line.at.y; 2], 1.5 * label.size * placing.scale) {
                        for (glyph, x) in font::glyphs(&label.text) {
                            self.fill(
                                &font::outline(glyph),
                                label.color,
                                line.within(DVec2::X * x, 1.0),
                            );
                        }
                    }
                }
                Mark::Group { at, scale, marks } => {
                    self.draw_marks(marks, placing.within(*at, *scale))
                }
            }
        }
    }

    fn fill(&mut self, path: &Path, color: Color, placing: Placing) {
        if let Some(path) = convert(self.figures(path, placing, 1.0), placing) {
            self.0.fill_path(&path, &paint(color), FillRule::Winding, Transform::identity(), None);
        }
    }

    fn stroke(&mut self, path: &Path, pen: Pen, placing: Placing) {
        let width = pen.width * placing.scale;
        // A mitre reaches up to twice the width.
        let figures = self.figures(path, placing, 2.0 * width + 1.0);
        let is_straight = |step: &Step| !matches!(step, Step::Curve(..) | Step::Circle(..));
        if pen.round && width >= THINNEST_ROUND_PEN && path.0.iter().all(is_straight) {
            for ends in figures.into_iter().flat_map(segments) {
                let ends = ends.map(|end| placing.of(end).as_vec2());
                round_pen::draw(&mut self.0, ends, width as f32 / 2.0, pen.color);
            }
        } else if let Some(path) = convert(figures, placing) {
            let mut stroke = Stroke { width: width as f32, ..Stroke::default() };
            if pen.round {
                (stroke.line_cap, stroke.line_join) = (LineCap::Round, LineJoin::Round);
            }
            self.0.stroke_path(&path, &paint(pen.color), &stroke, Transform::identity(), None);
        }
    }

    /// The unbroken parts of a path that come within `reach` pixels of the band.
    fn figures<'a>(&self, path: &'a Path, placing: Placing, reach: f64) -> Vec<&'a [Step]> {
        let is_near = |figure: &&[Step]| {
            let [mut top, mut bottom] = [f64::INFINITY, f64::NEG_INFINITY];
            for step in *figure {
                let [high, low] = match *step {
                    Step::Move(to) | Step::Line(to) => [to.y; 2],
                    Step::Curve(by, to) => [by.y.min(to.y), by.y.max(to.y)],
                    Step::Circle(at, radius) => [at.y - radius, at.y + radius],
                    Step::Close => continue,
                };
                [top, bottom] = [top.min(high), bottom.max(low)];
            }
            self.meets([top, bottom].map(|y| placing.of(DVec2::splat(y)).y), reach)
        };
        let figures = path.0.chunk_by(|_, next| !matches!(next, Step::Move(_) | Step::Circle(..)));
        figures.filter(is_near).collect()
    }

    fn meets(&self, [top, bottom]: [f64; 2], reach: f64) -> bool {
        bottom + reach >= 0.0 && top - reach <= self.0.height().into()
    }
}

/// Those of a figure that has no curves.
fn segments(figure: &[Step]) -> impl Iterator<Item = [DVec2; 2]> {
    let point = |step: &Step| match (step, &figure[0]) {
        (Step::Move(at) | Step::Line(at), _) | (Step::Close, Step::Move(at)) => Some(*at),
        _ => None,
    };
    figure.array_windows().filter_map(move |[from, to]| Some([point(from)?, point(to)?]))
}

fn convert(figures: Vec<&[Step]>, placing: Placing) -> Option<tiny_skia::Path> {
    let pixel = |point| placing.of(point).as_vec2();
    let mut builder = PathBuilder::new();
    for &step in figures.into_iter().flatten() {
        match step {
            Step::Move(to) => builder.move_to(pixel(to).x, pixel(to).y),
            Step::Line(to) => builder.line_to(pixel(to).x, pixel(to).y),
            Step::Curve(by, to) => {
                builder.quad_to(pixel(by).x, pixel(by).y, pixel(to).x, pixel(to).y)
            }
            Step::Close => builder.close(),
            Step::Circle(at, radius) => {
                builder.push_circle(pixel(at).x, pixel(at).y, (radius * placing.scale) as f32);
            }
        }
    }
    builder.finish()
}

fn opaque(color: Color) -> tiny_skia::Color {
    let [_, red, green, blue] = color.0.to_be_bytes();
    tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX)
}

fn paint(color: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(opaque(color));
    paint
}
