//! Embeds the fonts of a PDF, with a code for each character that is used.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};

use super::typeface::Typeface;
use crate::picture::font::CAPITAL_HEIGHT;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// Codes go by character and not by glyph, so one that the font lacks can still be searched and copied.
#[derive(Default)]
pub(super) struct Codes(BTreeMap<Typeface, BTreeMap<char, u16>>);

impl Codes {
    pub(super) fn encode(&mut self, typeface: Typeface, text: &str) -> Vec<u8> {
        let codes = self.0.entry(typeface).or_default();
        let code = |c| match u16::try_from(codes.len() + 1) {
            Ok(next) => *codes.entry(c).or_insert(next),
            Err(_) => codes.get(&c).copied().unwrap_or(0),
        };
        text.chars().map(code).flat_map(u16::to_be_bytes).collect()
    }

    /// `list` is the dictionary of them all.
    pub(super) fn embed(&self, pdf: &mut Pdf, list: Ref, next: &mut Ref) {
        let embed = |(&typeface, codes)| (name(typeface), embed(pdf, typeface, codes, next));
        let fonts: Vec<_> = self.0.iter().map(embed).collect();
        pdf.indirect(list).dict().pairs(fonts);
    }
}

pub(super) fn name(typeface: Typeface) -> Name<'static> {
    Name(typeface.name().as_bytes())
}

fn embed(pdf: &mut Pdf, typeface: Typeface, codes: &BTreeMap<char, u16>, next: &mut Ref) -> Ref {
    let [font, glyphs, descriptor, file, to_glyph, to_text] = [(); 6].map(|()| next.bump());
    let mut chars: Vec<char> = codes.keys().copied().collect();
    chars.sort_by_key(|c| codes[c]);

    pdf.type0_font(font)
        .base_font(name(typeface))
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs)
        .to_unicode(to_text);
    pdf.cid_font(glyphs)
        .subtype(CidFontType::Type2)
        .base_font(name(typeface))
        .system_info(IDENTITY)
        .font_descriptor(descriptor)
        .cid_to_gid_map_stream(to_glyph)
        .widths()
        .consecutive(1, chars.iter().map(|&c| (1000.0 * typeface.advance(c)) as f32));

    let face = typeface.face();
    let thousandths = |units: i16| 1000.0 * f32::from(units) / f32::from(face.units_per_em());
    let reach = face.global_bounding_box();
    let [left, bottom, right, top] =
        [reach.x_min, reach.y_min, reach.x_max, reach.y_max].map(thousandths);
    pdf.font_descriptor(descriptor)
        .name(name(typeface))
        .flags(FontFlags::SERIF | FontFlags::SYMBOLIC)
        .bbox(Rect::new(left, bottom, right, top))
        .italic_angle(0.0)
        .ascent(thousandths(face.ascender()))
        .descent(thousandths(face.descender()))
        .cap_height(1000.0 * CAPITAL_HEIGHT as f32)
        .stem_v(100.0)
        .font_file2(file);
    pdf.stream(file, &deflated(typeface.file()))
        .filter(Filter::FlateDecode)
        .pair(Name(b"Length1"), typeface.file().len() as i32);

    let ids = [0].into_iter().chain(chars.iter().map(|&c| typeface.glyph(c).0));
    pdf.stream(to_glyph, &ids.flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    let mut texts = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
    chars.iter().for_each(|&c| texts.pair(codes[&c], c));
    pdf.cmap(to_text, &deflated(&texts.finish())).filter(Filter::FlateDecode);
    font
}

pub(super) fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}
