//! The overlapping model: each window of the sample is a pattern, and two fit where they agree.

use std::collections::BTreeMap;

use dg_core::FieldError;

use super::palette::{Palette, color};
use super::patterns::{MOST_PATTERNS, Patterns};
use crate::TileKind;
use crate::spec::{Sample, Side};

const MOST_SAMPLE_CELLS: usize = 1 << 18;

type Picture = Vec<Vec<u16>>;

/// In a picture of more, it is the colours that make the windows too many.
const PIXEL_ART_COLOURS: usize = 64;

/// Where a window occurs in the views of the sample.
#[derive(Default)]
struct Occurrences {
    all: u32,
    /// Whether one of them does not run over an edge.
    is_inner: bool,
    /// As in [`Patterns::heights`].
    heights: u8,
}

pub(super) fn read(sample: &Sample) -> Result<(Palette, Patterns), FieldError> {
    let (mut palette, picture) = read_picture(sample)?;
    for (position, name) in sample.walkable.iter().enumerate() {
        let tile = palette.find(&format!("walkable[{position}]"), name)?;
        palette.tiles[usize::from(tile)].walkable = true;
    }
    for (position, (name, text)) in sample.colors.iter().enumerate() {
        let path = format!("colors[{position}]");
        let tile = palette.find(&path, name)?;
        palette.tiles[usize::from(tile)].color = Some(color(&path, text)?);
    }

    let n = sample.n as usize;
    let is_photo = sample.rows.is_empty() && palette.tiles.len() > PIXEL_ART_COLOURS;
    let counts = count_windows(picture, sample)
        .map_err(|error| if is_photo { too_many_tiles("pixels", false) } else { error })?;
    let symbols = counts.keys().flatten().copied().collect();
    let mut patterns =
        Patterns::new(n, symbols, counts.values().map(|count| count.all.into()).collect());
    if sample.ground {
        patterns.heights = counts.values().map(|count| count.heights).collect();
    }
    if counts.values().any(|count| !count.is_inner) {
        let windows = counts.values().enumerate();
        patterns.inner = windows.filter(|(_, count)| count.is_inner).map(|(it, _)| it).collect();
    }
    for (side, (dx, dy)) in [(Side::East, (1, 0)), (Side::South, (0, 1))] {
        let overlap = |window: &[u16], left: usize, top: usize| -> Vec<u16> {
            window
                .chunks(n)
                .skip(top)
                .take(n - dy)
                .flat_map(|row| &row[left..][..n - dx])
                .copied()
                .collect()
        };
        let mut by_overlap: BTreeMap<Vec<u16>, Vec<usize>> = BTreeMap::new();
        counts
            .keys()
            .enumerate()
            .for_each(|(b, window)| by_overlap.entry(overlap(window, 0, 0)).or_default().push(b));
        for (a, window) in counts.keys().enumerate() {
            by_overlap
                .get(&overlap(window, dx, dy))
                .into_iter()
                .flatten()
                .for_each(|&b| patterns.allow(a, side, b));
        }
    }
    Ok((palette, patterns))
}

fn read_picture(sample: &Sample) -> Result<(Palette, Picture), FieldError> {
    let is_text = !sample.rows.is_empty();
    let (field, rows) = match (is_text, &sample.image, sample.pixels.is_empty()) {
        (true, None, true) => ("rows", &sample.rows),
        (true, ..) => {
            return Err(FieldError::new(
                "rows",
                "given beside an image",
                "left out, or the image must be",
            ));
        }
        (false, _, false) => ("pixels", &sample.pixels),
        (false, None, true) => {
            return Err(FieldError::new("rows", "empty", "the sample, unless image names one"));
        }
        (false, Some(image), true) => {
            let allowed = "read into sample.pixels first, which needs the image file itself";
            return Err(FieldError::new("image", format_args!("{image:?}"), allowed));
        }
    };
    let (mut palette, mut picture) = (Palette::default(), Picture::new());
    for (y, text) in rows.iter().enumerate() {
        let path = format!("{field}[{y}]");
        let names: Vec<&str> = if is_text {
            text.matches(|_| true).collect()
        } else {
            text.split_whitespace().collect()
        };
        if names.len() * rows.len() > MOST_SAMPLE_CELLS {
            let found = format_args!("{}x{}", names.len(), rows.len());
            return Err(FieldError::new(
                field,
                found,
                format_args!("at most {MOST_SAMPLE_CELLS} cells"),
            ));
        }
        if let Some(first) = picture.first().filter(|first| first.len() != names.len()) {
            return Err(FieldError::new(
                path,
                format_args!("{} long", names.len()),
                format_args!("{} long, like the first", first.len()),
            ));
        }
        let number = |name: &str| match palette.get(name) {
            Some(number) => Ok(number),
            None if palette.tiles.len() == MOST_PATTERNS => Err(too_many_tiles(field, is_text)),
            None => {
                let color = (!is_text).then(|| color(&path, name)).transpose()?;
                let name = if is_text { name.to_owned() } else { name.to_ascii_lowercase() };
                palette.add(&path, TileKind { name, color, walkable: false, sockets: None })
            }
        };
        picture.push(names.into_iter().map(number).collect::<Result<_, _>>()?);
    }
    let shorter = picture.len().min(picture[0].len());
    if shorter < 2 {
        let found = format_args!("{}x{}", picture[0].len(), picture.len());
        return Err(FieldError::new(field, found, "at least 2x2"));
    }
    if shorter < sample.n as usize {
        return Err(FieldError::new(
            "n",
            sample.n,
            format_args!("at most {shorter}, the sample's shorter side"),
        ));
    }
    Ok((palette, picture))
}

/// How often each window occurs in the views of the sample.
fn count_windows(
    mut picture: Picture,
    sample: &Sample,
) -> Result<BTreeMap<Vec<u16>, Occurrences>, FieldError> {
    let n = sample.n as usize;
    let mut counts = BTreeMap::new();
    for view in 0..sample.symmetry.min(sample.most_views()) {
        // Each quarter turn is followed by its mirror.
        let is_mirrored = view % 2 == 1;
        if view > 0 && !is_mirrored {
            picture = (0..picture[0].len())
                .map(|x| picture.iter().rev().map(|row| row[x]).collect())
                .collect();
        }
        let (width, height) = (picture[0].len(), picture.len());
        let at = |x: usize, y: usize| {
            picture[y % height][if is_mirrored { width - 1 - x % width } else { x % width }]
        };
        let spare = if sample.wrap { 0 } else { n - 1 };
        for (left, top) in
            (0..height - spare).flat_map(|top| (0..width - spare).map(move |left| (left, top)))
        {
            let window: Vec<u16> = (0..n * n).map(|k| at(left + k % n, top + k / n)).collect();
            let count: &mut Occurrences = counts.entry(window).or_default();
            count.all += 1;
            count.is_inner |= left + n <= width && top + n <= height;
            count.heights |= 1 << (height - 1 - top).min(n);
            if counts.len() > MOST_PATTERNS {
                return Err(too_many_windows(sample, view));
            }
        }
    }
    Ok(counts)
}

fn too_many_tiles(field: &str, is_text: bool) -> FieldError {
    let (things, allowed) = if is_text {
        ("characters", format!("one of at most {MOST_PATTERNS}, as each is a tile"))
    } else {
        ("colours", "pixel art: reduce a photo to a handful of colours".into())
    };
    FieldError::new(field, format_args!("a picture of too many {things}"), allowed)
}

/// The windows became too many in that view, counted from 0.
fn too_many_windows(sample: &Sample, view: u32) -> FieldError {
    let limit = format!("such that the sample has at most {MOST_PATTERNS} different windows");
    let simpler = "use a smaller sample or fewer colours";
    if sample.n > 2 {
        let or_symmetry = if view > 0 { " or symmetry" } else { "" };
        FieldError::new("n", sample.n, format_args!("{limit}: lower it{or_symmetry}, or {simpler}"))
    } else if view > 0 {
        let allowed = format_args!("{limit}: lower it to {view}, or {simpler}");
        FieldError::new("symmetry", sample.symmetry, allowed)
    } else {
        let field = if sample.rows.is_empty() { "pixels" } else { "rows" };
        FieldError::new(field, "too varied", format_args!("{limit}: {simpler}"))
    }
}
