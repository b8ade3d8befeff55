use dg_geom::DVec2;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::mark::{Color, Mark, Pen};
use super::path::{Path, Step};
use super::{Picture, font};
use crate::ExportError;

const MOST_PIXELS: f64 = 4096.0 * 4096.0;
const LONGEST_SIDE: f64 = 8000.0;

impl Picture {
    /// The picture as a PNG file, at the SVG's size or scaled down to 8,000 pixels a side and
    /// 4096² in all.
    pub fn to_png(&self) -> Result<Vec<u8>, ExportError> {
        let by_area = (MOST_PIXELS / self.size.element_product()).sqrt();
        self.png_at(by_area.min(LONGEST_SIDE / self.size.max_element()).min(1.0))
    }

    /// At that many pixels a unit. The caller keeps the size within reason.
    pub(crate) fn png_at(&self, scale: f64) -> Result<Vec<u8>, ExportError> {
        let pixels = (self.size * scale).max(DVec2::ONE);
        let mut pixmap = Pixmap::new(pixels.x as u32, pixels.y as u32)
            .expect("the size is above 0 and within the limits");
        pixmap.fill(opaque(self.paper));
        draw(&mut pixmap, &self.marks, placed(Transform::identity(), DVec2::ZERO, scale));
        pixmap.encode_png().map_err(|error| ExportError::Png(error.to_string()))
    }
}

fn draw(pixmap: &mut Pixmap, marks: &[Mark], view: Transform) {
    for mark in marks {
        match mark {
            Mark::Shape { path, fill, pen } => draw_shape(pixmap, path, *fill, *pen, view),
            Mark::Label(label) => {
                let line = placed(view, label.at, label.size / font::em());
                for (glyph, x) in font::glyphs(&label.text) {
                    let view = placed(line, DVec2::X * x, 1.0);
                    draw_shape(pixmap, &font::outline(glyph), Some(label.color), None, view);
                }
            }
            Mark::Group { at, scale, marks } => draw(pixmap, marks, placed(view, *at, *scale)),
        }
    }
}

fn draw_shape(
    pixmap: &mut Pixmap,
    path: &Path,
    fill: Option<Color>,
    pen: Option<Pen>,
    view: Transform,
) {
    let Some(path) = convert(path) else { return };
    if let Some(color) = fill {
        pixmap.fill_path(&path, &paint(color), FillRule::Winding, view, None);
    }
    if let Some(pen) = pen {
        let mut stroke = Stroke { width: pen.width as f32, ..Stroke::default() };
        if pen.round {
            (stroke.line_cap, stroke.line_join) = (LineCap::Round, LineJoin::Round);
        }
        pixmap.stroke_path(&path, &paint(pen.color), &stroke, view, None);
    }
}

fn convert(path: &Path) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for &step in &path.0 {
        match step {
            Step::Move(to) => builder.move_to(to.x as f32, to.y as f32),
            Step::Line(to) => builder.line_to(to.x as f32, to.y as f32),
            Step::Curve(by, to) => {
                builder.quad_to(by.x as f32, by.y as f32, to.x as f32, to.y as f32);
            }
            Step::Close => builder.close(),
            Step::Circle(at, r) => builder.push_circle(at.x as f32, at.y as f32, r as f32),
        }
    }
    builder.finish()
}

fn placed(view: Transform, at: DVec2, scale: f64) -> Transform {
    view.pre_translate(at.x as f32, at.y as f32).pre_scale(scale as f32, scale as f32)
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
