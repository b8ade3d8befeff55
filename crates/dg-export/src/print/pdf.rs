//! Writes sheets as PDF. Each map is stored once, however many sheets show it.

use dg_geom::DVec2;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::paper::{Sheet, Window};
use super::pdf_fonts::{self, Codes, deflated};
use super::typeface::Typeface;
use crate::picture::mark::{Color, Label, Mark, Pen};
use crate::picture::page::Panel;
use crate::picture::path::{Path, Step};
use crate::words::printable;

const MAP: Name = Name(b"Map");
const FONTS: Name = Name(b"Font");
/// As in SVG.
const MITRE_LIMIT: f32 = 4.0;
/// The handles of a cubic curve that makes a quarter of a circle, as a share of the radius.
const ROUNDING: f64 = 0.552_284_75;

/// With `is_to_scale` it asks a reader not to shrink the pages when it prints them.
pub(super) fn write(title: &str, maps: &[Panel], sheets: &[Sheet], is_to_scale: bool) -> Vec<u8> {
    let (mut pdf, mut next, mut codes) = (Pdf::new(), Ref::new(1), Codes::default());
    let [about, catalog, tree, fonts] = [(); 4].map(|()| next.bump());
    pdf.document_info(about).producer(TextStr("dg")).title(TextStr(&printable(title)));
    let mut root = pdf.catalog(catalog);
    root.pages(tree);
    if is_to_scale {
        root.viewer_preferences().pair(Name(b"PrintScaling"), Name(b"None"));
    }
    root.finish();

    let forms: Vec<Ref> = maps.iter().map(|_| next.bump()).collect();
    for (map, &id) in maps.iter().zip(&forms) {
        let mut canvas = Canvas::new(&mut codes);
        canvas.draw(&map.marks);
        let content = canvas.finish();
        let mut form = pdf.form_xobject(id, &content);
        form.bbox(from_origin(map.size)).filter(Filter::FlateDecode);
        form.resources().pair(FONTS, fonts);
    }
    let mut ids = Vec::new();
    for sheet in sheets {
        let [id, content] = [(); 2].map(|()| next.bump());
        pdf.stream(content, &draw_sheet(sheet, &mut codes)).filter(Filter::FlateDecode);
        let mut page = pdf.page(id);
        page.parent(tree).media_box(from_origin(sheet.size)).contents(content);
        let mut resources = page.resources();
        resources.pair(FONTS, fonts);
        if let Some(window) = sheet.map {
            resources.x_objects().pair(MAP, forms[window.map]);
        }
        ids.push(id);
    }
    pdf.pages(tree).count(ids.len() as i32).kids(ids);
    codes.embed(&mut pdf, fonts, &mut next);
    pdf.finish()
}

fn from_origin(size: DVec2) -> Rect {
    Rect::new(0.0, 0.0, size.x as f32, size.y as f32)
}

fn draw_sheet(sheet: &Sheet, codes: &mut Codes) -> Vec<u8> {
    let mut canvas = Canvas::new(codes);
    // A PDF's y runs up.
    canvas.content.transform([1.0, 0.0, 0.0, -1.0, 0.0, sheet.size.y as f32]);
    if let Some(Window { at, scale, clip, .. }) = sheet.map {
        canvas.content.save_state();
        canvas.trace(&Path::new().rect(clip.min, clip.max));
        canvas.content.clip_nonzero().end_path();
        canvas.content.transform(placed(at, scale)).x_object(MAP).restore_state();
    }
    canvas.draw(&sheet.marks);
    for (typeface, label) in &sheet.runs {
        canvas.write(*typeface, label);
    }
    canvas.finish()
}

struct Canvas<'a> {
    content: Content,
    codes: &'a mut Codes,
}

impl Canvas<'_> {
    fn new(codes: &mut Codes) -> Canvas<'_> {
        let mut content = Content::new();
        content.set_miter_limit(MITRE_LIMIT);
        Canvas { content, codes }
    }

    fn finish(self) -> Vec<u8> {
        deflated(&self.content.finish())
    }

    fn draw(&mut self, marks: &[Mark]) {
        for mark in marks {
            match mark {
                Mark::Shape { path, .. } if path.0.is_empty() => {}
                Mark::Shape { path, fill, pen } => self.paint(path, *fill, *pen),
                Mark::Label(label) => self.write(Typeface::Labels, label),
                Mark::Group { at, scale, marks } => {
                    self.content.save_state().transform(placed(*at, *scale));
                    self.draw(marks);
                    self.content.restore_state();
                }
            }
        }
    }

    fn write(&mut self, typeface: Typeface, Label { text, at, size, color }: &Label) {
        let ([red, green, blue], [x, y]) = (shares(*color), rounded(*at));
        self.content
            .set_fill_rgb(red, green, blue)
            .begin_text()
            .set_font(pdf_fonts::name(typeface), *size as f32)
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y])
            .show(Str(&self.codes.encode(typeface, text)))
            .end_text();
    }

    fn paint(&mut self, path: &Path, fill: Option<Color>, pen: Option<Pen>) {
        if let Some([red, green, blue]) = fill.map(shares) {
            self.content.set_fill_rgb(red, green, blue);
        }
        if let Some(Pen { color, width, round }) = pen {
            let [red, green, blue] = shares(color);
            let (cap, join) = match round {
                true => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
                false => (LineCapStyle::ButtCap, LineJoinStyle::MiterJoin),
            };
            self.content.set_stroke_rgb(red, green, blue).set_line_width(width as f32);
            self.content.set_line_cap(cap).set_line_join(join);
        }
        self.trace(path);
        match (fill, pen) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, _) => self.content.stroke(),
        };
    }

    fn trace(&mut self, path: &Path) {
        let mut here = DVec2::ZERO;
        for &step in &path.0 {
            match step {
                Step::Move(to) => {
                    self.go("m", &[to]);
                    here = to;
                }
                Step::Line(to) => {
                    self.go("l", &[to]);
                    here = to;
                }
                Step::Curve(by, to) => {
                    self.go("c", &[here.lerp(by, 2.0 / 3.0), to.lerp(by, 2.0 / 3.0), to]);
                    here = to;
                }
                Step::Close => self.go("h", &[]),
                Step::Circle(center, radius) => {
                    self.go("m", &[center + DVec2::X * radius]);
                    for way in [DVec2::X, DVec2::Y, -DVec2::X, -DVec2::Y] {
                        let (from, to) = (way * radius, way.perp() * radius);
                        let points = [from + to * ROUNDING, to + from * ROUNDING, to];
                        self.go("c", &points.map(|point| center + point));
                    }
                    self.go("h", &[]);
                }
            }
        }
    }

    fn go(&mut self, operator: &str, points: &[DVec2]) {
        self.content.op(operator).operands(points.iter().copied().flat_map(rounded));
    }
}

/// To a hundredth, which keeps the file short.
fn rounded(point: DVec2) -> [f32; 2] {
    ((point * 100.0).round() / 100.0).as_vec2().to_array()
}

fn placed(at: DVec2, scale: f64) -> [f32; 6] {
    [scale, 0.0, 0.0, scale, at.x, at.y].map(|number| number as f32)
}

fn shares(color: Color) -> [f32; 3] {
    let [_, red, green, blue] = color.0.to_be_bytes();
    [red, green, blue].map(|part| (f32::from(part) / 0.255).round() / 1000.0)
}
