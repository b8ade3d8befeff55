//! Pages to print: a floor with its key, and a battle mat.

mod columns;
mod front;
mod mat;
mod paper;
mod pdf;
mod pdf_fonts;
mod typeface;

use std::collections::BTreeSet;

use paper::{MARGIN, Sheet, sizes};

use crate::picture::font;
use crate::picture::page::{Demands, Page, Panel};
use crate::room_key::Entry;
use crate::{ExportError, PictureOptions};

/// Of a page's sides, what the title, the legend and a key usually leave to the map.
const MAP_SHARE: f64 = 0.8;
const MOST_PAGES: usize = 2000;

/// A finished document, from [`Export::pages`](crate::Export::pages).
///
/// ```
/// # #[cfg(feature = "dungeon")] {
/// use dg_export::{Export, PictureOptions, Theme};
///
/// let dungeon = dg_gen::generate(&dg_gen::DungeonSpec::grown(12), 7)?;
/// let mut options = PictureOptions::default();
/// options.title = Some("The Sunken Chapel".into());
/// options.scale = Some("5 ft".parse()?);
/// let pages = dungeon.pages(Theme::Ink, &options)?;
/// assert!(pages.count() == 1 && pages.to_pdf().starts_with(b"%PDF"));
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Pages {
    title: String,
    /// One for each floor. Many sheets may show a part of one.
    maps: Vec<Panel>,
    sheets: Vec<Sheet>,
    is_to_scale: bool,
}

pub(crate) fn demands(options: &PictureOptions) -> Demands {
    Demands { paper: Some(MAP_SHARE * (sizes(options.paper)[0] - 2.0 * MARGIN)), ..options.into() }
}

impl Pages {
    pub(crate) fn of(
        title: String,
        floors: impl Iterator<Item = (Page, Vec<Entry>)>,
        options: &PictureOptions,
    ) -> Result<Pages, ExportError> {
        let is_to_scale = options.square_mm.is_some();
        let mut pages = Pages { title, maps: Vec::new(), sheets: Vec::new(), is_to_scale };
        for (map, (mut page, key)) in floors.enumerate() {
            page.legend.retain(|key| !key.tells_square);
            let cut = |mm| mat::Mat::cut(&page.squares, mm, sizes(options.paper));
            let mat = options.square_mm.map(cut).transpose()?;
            let index = mat.as_ref().map(mat::Mat::index);
            pages.sheets.extend(front::sheets(&page, map, &key, index, options));
            let title = page.title.text(options);
            pages.sheets.extend(mat.iter().flat_map(|mat| mat.sheets(map, &title)));
            pages.maps.push(page.map);
            if pages.count() > MOST_PAGES {
                return Err(ExportError::TooLarge { format: "a PDF", most: "2,000 pages" });
            }
        }
        if pages.maps.is_empty() { Err(ExportError::AllWall) } else { Ok(pages) }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.sheets.len()
    }

    /// The characters that the bundled font lacks. Each is shown as a box.
    pub fn missing_characters(&self) -> BTreeSet<char> {
        let mut missing = BTreeSet::new();
        let marks = self.sheets.iter().flat_map(|sheet| &sheet.marks);
        for mark in marks.chain(self.maps.iter().flat_map(|map| &map.marks)) {
            mark.add_missing(&mut missing);
        }
        let runs = self.sheets.iter().flat_map(|sheet| &sheet.runs);
        missing.extend(runs.flat_map(|(_, label)| font::missing(&label.text)));
        missing
    }

    /// A PDF file, in vectors and real text, with its fonts.
    pub fn to_pdf(&self) -> Vec<u8> {
        pdf::write(&self.title, &self.maps, &self.sheets, self.is_to_scale)
    }
}
