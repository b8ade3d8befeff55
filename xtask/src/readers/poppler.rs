//! Poppler must read our PDFs without a complaint, find the key's every word, and measure a mat true.

use std::fs;
use std::path::Path;
use std::process::Command;

use dg_kit::{ExportOptions, Format, Map, Source, Spec, Syntax, Theme};

use super::samples::{self, Sample};
use super::tools::place;
use crate::Result;

pub(super) fn check() -> Result {
    let samples = samples::write(&["crypt", "fortress", "campaign", "quest", "bsp"], Format::Pdf)?;
    eprintln!("$ pdftotext, on {} documents", samples.len());
    for Sample { file, map } in samples {
        has_the_key(&file, &map).map_err(|error| format!("{}: {error}", file.display()))?;
    }
    mat_is_to_scale()
}

fn poppler(program: &str, options: &str, file: &Path, last: Option<&str>) -> Result<Vec<u8>> {
    let output = (Command::new(program).args(options.split(' ')).arg(file).args(last).output())
        .map_err(|error| format!("cannot run {program}, which .ci/run installs: {error}"))?;
    if !output.status.success() || !output.stderr.is_empty() {
        return Err(format!("{program} says: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(output.stdout)
}

/// Each way out must be there, in the key's order.
fn has_the_key(file: &Path, map: &Map) -> Result {
    let bare = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
    let text = bare(&String::from_utf8(poppler("pdftotext", "-raw", file, Some("-"))?)?);
    let key = String::from_utf8(map.export(Format::Key, &ExportOptions::default())?)?;
    let mut rest = text.as_str();
    for line in key.lines().filter(|line| line.starts_with("## ") || line.starts_with("- ")) {
        rest = rest.split_once(&bare(line)).ok_or_else(|| format!("it lacks {line:?}"))?.1;
    }
    Ok(())
}

/// A maze's passages lie two squares apart, or more.
fn mat_is_to_scale() -> Result {
    const DOTS_A_SQUARE: usize = 100;
    let spec = Spec::read(Source::new("mat.ron", Syntax::Ron, "maze()"))?;
    let mut options = ExportOptions::default();
    options.theme = Some(Theme::Player);
    options.picture.square_mm = Some(25.4);
    let file = place("samples/mat.pdf");
    fs::write(&file, spec.generate(1)?.export(Format::Pdf, &options)?)?;
    let image = poppler("pdftoppm", "-f 2 -l 2 -r 100 -gray", &file, None)?;
    let mut parts = image.splitn(5, u8::is_ascii_whitespace);
    let width: usize = str::from_utf8(parts.nth(1).ok_or("no width")?)?.parse()?;
    let pixels = parts.last().ok_or("no pixels")?;
    let mut counts = vec![0; width];
    for row in pixels.chunks(width) {
        let is_wall = |x: &usize| row[*x] < 128;
        let ends_a_passage = |x: &usize| !(x - DOTS_A_SQUARE * 3 / 4..*x).any(|x| is_wall(&x));
        let ends: Vec<usize> =
            (DOTS_A_SQUARE..width).filter(is_wall).filter(ends_a_passage).collect();
        ends.array_windows().for_each(|[left, right]| counts[right - left] += 1);
    }
    // Hatching and grit give other distances, in a few rows each.
    match (0..width).find(|&length| counts[length] >= DOTS_A_SQUARE) {
        Some(length) if length == 2 * DOTS_A_SQUARE => Ok(()),
        length => {
            Err(format!("two squares of an inch are {length:?} hundredths on the mat").into())
        }
    }
}
