//! Templates side by side on a page, in the theme `ink`.

use std::collections::{BTreeMap, BTreeSet};

use dg_gen::spec::Stencil;
use dg_geom::DVec2;

use super::entry::{Entry, last_square};
use crate::picture::font;
use crate::picture::legend::Key;
use crate::picture::mark::{Color, Mark, Pen};
use crate::picture::page::{Page, Panel, Squares};
use crate::picture::path::Path;
use crate::rings::Ring;
use crate::themes::ink::{self, INK, START, STATIONERY};
use crate::words::counted;
use crate::{Picture, PictureOptions};

const SQUARE: f64 = 36.0;
/// A larger template is shrunk to this.
const LONGEST_SIDE: f64 = 1200.0;
const LEAST_WIDTH: f64 = 420.0;
const TITLE: f64 = 32.0;
const WORDS: f64 = 20.0;
const SOCKET: Color = Color(0xe0a94f);

pub(super) fn page(entries: &[Entry]) -> Picture {
    let markers = entries.iter().flat_map(|entry| &entry.stencil.markers);
    let names: BTreeSet<_> = markers.map(|marker| marker.name.as_str()).collect();
    let lettering: BTreeMap<_, _> = names.into_iter().zip(('a'..='z').map(String::from)).collect();
    let swatch = |color| vec![socket(DVec2::splat(-18.0), DVec2::splat(18.0), color)];
    let mut legend = vec![Key::new(swatch(SOCKET), "Socket"), Key::new(swatch(START), "Entrance")];
    legend.extend(lettering.iter().map(|(name, letter)| ink::marker_key(letter, name)));
    let map = Panel::side_by_side(entries.iter().map(|entry| panel(entry, &lettering)));
    let page = Page {
        stationery: STATIONERY,
        title: String::from("Templates").into(),
        subtitle: counted(entries.len(), "hand-made room"),
        squares: Squares::within(&map, 0.0, SQUARE),
        map,
        is_numbered: false,
        legend,
        legend_scale: 0.8,
    };
    page.lay_out(&PictureOptions::default())
}

fn panel(entry: &Entry, lettering: &BTreeMap<&str, String>) -> Panel {
    // Sockets may lie a square beyond the rows.
    let whole = (entry.stencil.size.as_dvec2() + 2.0) * SQUARE;
    let scale = (LONGEST_SIDE / whole.max_element()).min(1.0);
    let width = ((whole.x * scale).max(LEAST_WIDTH) + WORDS).round();
    let (mut marks, mut top) = (Vec::new(), WORDS);
    for (words, size, color) in [
        (entry.title(), TITLE, INK),
        (entry.size_and_doors(), WORDS, STATIONERY.faint_ink),
        (entry.purpose(), WORDS, STATIONERY.faint_ink),
    ] {
        let line = font::shortened(&words, size, width - WORDS);
        marks.push(Mark::centered_text(
            &line,
            DVec2::new(width, 2.0 * top + size) / 2.0,
            size,
            color,
        ));
        top += 1.3 * size;
    }
    let corner = DVec2::new((width - whole.x * scale) / 2.0, top) + SQUARE * scale;
    marks.push(Mark::group(corner.round(), scale, room(&entry.stencil, lettering)));
    Panel { size: DVec2::new(width, (top + whole.y * scale).round()), marks }
}

fn room(stencil: &Stencil, lettering: &BTreeMap<&str, String>) -> Vec<Mark> {
    let ring = |corners: &[DVec2]| -> Ring { corners.iter().map(|&at| at * SQUARE).collect() };
    let blocks = stencil.outline.holes().iter();
    let blocks = blocks.map(|block| ring(block.corners()).into_iter().rev().collect());
    let walls: Vec<Ring> = std::iter::once(ring(stencil.outline.corners())).chain(blocks).collect();
    let mut marks = vec![ink::slab(stencil.size.as_dvec2() * SQUARE)];
    marks.extend(ink::walls(&walls));
    marks.push(ink::grid(&walls, DVec2::ZERO, SQUARE));
    marks.extend(stencil.sockets.iter().map(|it| {
        let [min, max] = [it.first, last_square(it) + 1].map(|corner| corner.as_dvec2() * SQUARE);
        socket(min, max, if it.is_entrance { START } else { SOCKET })
    }));
    marks.extend(stencil.markers.iter().map(|marker| {
        let at = (DVec2::new(marker.column.into(), marker.row.into()) + 0.5) * SQUARE;
        let letter = lettering.get(marker.name.as_str()).map_or("", String::as_str);
        Mark::group(at, 1.0, ink::marker(letter))
    }));
    marks
}

fn socket(min: DVec2, max: DVec2, color: Color) -> Mark {
    Path::new().rect(min, max).paint(color, Pen::sharp(INK, 2.0))
}
