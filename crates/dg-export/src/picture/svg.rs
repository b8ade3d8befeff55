use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::io;

use dg_geom::DVec2;
use quick_xml::Writer;
use quick_xml::events::BytesText;
use ttf_parser::GlyphId;

use super::mark::{Color, Label, Mark, Pen};
use super::path::{Path, Step};
use super::{Picture, font};
use crate::words::printable;

type Xml = Writer<Vec<u8>>;
type Attributes = Vec<(&'static str, String)>;

impl Picture {
    /// The picture as an SVG document that needs no other file. Several may stand in one HTML page.
    pub fn to_svg(&self) -> String {
        let mut xml = Writer::new(Vec::new());
        write_document(&mut xml, self).expect("writing to memory cannot fail");
        String::from_utf8(xml.into_inner()).expect("only text was written") + "\n"
    }
}

fn write_document(xml: &mut Xml, picture: &Picture) -> io::Result<()> {
    let (width, height) = (picture.size.x.to_string(), picture.size.y.to_string());
    let size = [("width", width.as_str()), ("height", height.as_str())];
    let outer = picture.size.to_array().map(|side| match picture.unit_mm() {
        Some(mm) => format!("{:.3}mm", side * mm),
        None => side.to_string(),
    });
    xml.create_element("svg")
        .with_attribute(("xmlns", "http://www.w3.org/2000/svg"))
        .with_attribute(("viewBox", format!("0 0 {width} {height}").as_str()))
        .with_attributes([("width", outer[0].as_str()), ("height", outer[1].as_str())])
        .write_inner_content(|xml| {
            let title = printable(&picture.title);
            xml.create_element("title").write_text_content(BytesText::new(&title))?;
            let paper = xml.create_element("rect").with_attributes(size);
            paper.with_attribute(("fill", hex(picture.paper).as_str())).write_empty()?;
            let mut glyphs = BTreeSet::new();
            write_marks(xml, &picture.marks, &mut glyphs)?;
            write_glyphs(xml, &glyphs)
        })?;
    Ok(())
}

fn write_marks(xml: &mut Xml, marks: &[Mark], glyphs: &mut BTreeSet<GlyphId>) -> io::Result<()> {
    marks.iter().try_for_each(|mark| match mark {
        Mark::Shape { path, .. } if path.0.is_empty() => Ok(()),
        Mark::Shape { path, fill, pen } => {
            let mut attributes = vec![("fill", fill.map_or("none".into(), hex))];
            attributes.extend(pen.iter().flat_map(stroke));
            attributes.push(("d", path_data(path)));
            element(xml, "path", &attributes).write_empty().map(drop)
        }
        Mark::Label(label) => write_label(xml, label, glyphs),
        Mark::Group { at, scale, marks } => element(xml, "g", &vec![transform(*at, *scale)])
            .write_inner_content(|xml| write_marks(xml, marks, glyphs))
            .map(drop),
    })
}

fn write_label(xml: &mut Xml, label: &Label, glyphs: &mut BTreeSet<GlyphId>) -> io::Result<()> {
    let mut attributes =
        vec![transform(label.at, label.size / font::em()), ("fill", hex(label.color))];
    if font::missing(&label.text).next().is_some() {
        // The viewer's own fonts may know the script.
        attributes.extend([("font-family", "serif".into()), ("font-size", font::em().to_string())]);
        let text = BytesText::new(&label.text);
        return element(xml, "text", &attributes).write_text_content(text).map(drop);
    }
    attributes.push(("aria-label", label.text.clone()));
    let write_uses = |xml: &mut Xml| {
        font::glyphs(&label.text).try_for_each(|(glyph, x)| {
            glyphs.insert(glyph);
            let attributes = vec![("href", format!("#dg{}", glyph.0)), ("x", x.to_string())];
            element(xml, "use", &attributes).write_empty().map(drop)
        })
    };
    element(xml, "g", &attributes).write_inner_content(write_uses).map(drop)
}

/// An id means the same shape in every picture, so pictures in one page cannot spoil each other.
fn write_glyphs(xml: &mut Xml, glyphs: &BTreeSet<GlyphId>) -> io::Result<()> {
    if glyphs.is_empty() {
        return Ok(());
    }
    let write_outlines = |xml: &mut Xml| {
        glyphs.iter().try_for_each(|&glyph| {
            let (id, data) = (format!("dg{}", glyph.0), path_data(&font::outline(glyph)));
            element(xml, "path", &vec![("id", id), ("d", data)]).write_empty().map(drop)
        })
    };
    xml.create_element("defs").write_inner_content(write_outlines).map(drop)
}

fn element<'a>(
    xml: &'a mut Xml,
    name: &'static str,
    attributes: &Attributes,
) -> quick_xml::ElementWriter<'a, Vec<u8>> {
    let pairs = attributes.iter().map(|(name, value)| (*name, value.as_str()));
    xml.create_element(name).with_attributes(pairs)
}

fn hex(color: Color) -> String {
    format!("#{:06x}", color.0)
}

fn stroke(pen: &Pen) -> Attributes {
    let width = (pen.width * 100.0).round() / 100.0;
    let mut attributes = vec![("stroke", hex(pen.color)), ("stroke-width", width.to_string())];
    if pen.round {
        attributes.extend(["stroke-linecap", "stroke-linejoin"].map(|name| (name, "round".into())));
    }
    attributes
}

fn transform(at: DVec2, scale: f64) -> (&'static str, String) {
    let DVec2 { x, y } = tenths(at) / 10.0;
    ("transform", format!("translate({x} {y})scale({})", scale as f32))
}

fn tenths(point: DVec2) -> DVec2 {
    (point * 10.0).round()
}

/// Relative commands between points rounded to a tenth: short, and no error builds up.
fn path_data(path: &Path) -> String {
    let mut data = String::new();
    let (mut here, mut start) = (DVec2::ZERO, DVec2::ZERO);
    for &step in &path.0 {
        let offset = |to| (tenths(to) - here).to_array();
        here = match step {
            Step::Move(to) => {
                command(&mut data, 'm', &offset(to));
                start = tenths(to);
                start
            }
            Step::Line(to) => {
                match offset(to) {
                    [x, 0.0] => command(&mut data, 'h', &[x]),
                    [0.0, y] => command(&mut data, 'v', &[y]),
                    both => command(&mut data, 'l', &both),
                }
                tenths(to)
            }
            Step::Curve(control, to) => {
                command(&mut data, 'q', [offset(control), offset(to)].as_flattened());
                tenths(to)
            }
            Step::Close => {
                data.push('z');
                start
            }
            Step::Circle(center, radius) => {
                let (left, r) = (center - DVec2::X * radius, (radius * 10.0).round());
                command(&mut data, 'm', &offset(left));
                for across in [2.0 * r, -2.0 * r] {
                    command(&mut data, 'a', &[r, r, 0.0, 0.0, 10.0, across, 0.0]);
                }
                data.push('z');
                start = tenths(left);
                start
            }
        };
    }
    data
}

fn command(data: &mut String, letter: char, tenths: &[f64]) {
    data.push(letter);
    for (position, &value) in tenths.iter().enumerate() {
        let value = value as i64;
        let lead = if value < 0 { "-" } else { &" "[..position.min(1)] };
        let _ = match (value.unsigned_abs() / 10, value.unsigned_abs() % 10) {
            (whole, 0) => write!(data, "{lead}{whole}"),
            (whole, tenth) => write!(data, "{lead}{whole}.{tenth}"),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_are_relative_and_short() {
        let path = Path::new().rect([10.0, 20.0], [30.04, 25.5]).line([[9.7, 20.0], [5.0, 18.0]]);
        assert_eq!(path_data(&path), "m10 20h20v5.5h-20zm-0.3 0l-4.7-2");
        let circle = Path::new().circle([5.0, 5.0], 2.0);
        assert_eq!(path_data(&circle), "m3 5a2 2 0 0 1 4 0a2 2 0 0 1-4 0z");
    }
}
