//! Knows dg's outputs by their content, for files that carry no seal.

use std::io::Cursor;

use dg_kit::dg_export::checksum;
use dg_kit::{Format, Map};

use crate::reading;

/// How much of a file holds its signs, but for a picture's, a text's and an engine's.
pub(super) const HEAD: usize = 4096;

/// The paper and the ink of each look that pictures have.
const STATIONERY: [[u32; 2]; 2] = [[0xf5eedd, 0x221d19], [0xffffff, 0x1f2a37]];

/// The `format` that a document of dg's names at its start.
pub(super) fn declared_format(old: &[u8]) -> Option<String> {
    let head = String::from_utf8_lossy(&old[..old.len().min(HEAD)]);
    let value = head.split_once("format")?.1.trim_start_matches(['"', ':', ' ']);
    Some(value.split_once('"')?.0.to_owned()).filter(|name| name.starts_with("dg-"))
}

/// Whether `old` is an export like `map`'s `new` one, which no editor has saved since.
pub(super) fn is_export(old: &[u8], map: &Map, format: Format, new: &[u8]) -> bool {
    // A checkout may have changed the line ends, and a shell the encoding.
    let text = reading::decoded(old).unwrap_or_default().replace("\r\n", "\n");
    match format {
        Format::Svg => is_svg(old),
        Format::Png => is_picture(old),
        Format::Pdf => is_pdf(old),
        Format::Text => super::text::is_export(&text, map, &String::from_utf8_lossy(new)),
        Format::Hex => {
            let (cells, ends) = text.split_once("\n\n").unwrap_or_default();
            let is_cell = |line: &str| {
                line.split_once(',')
                    .is_some_and(|(x, y)| [x, y].iter().all(|n| n.parse::<u16>().is_ok()))
            };
            let has_ends = match ends.lines().collect::<Vec<_>>()[..] {
                [entry] => is_cell(entry),
                [entry, exit, path] => {
                    is_cell(entry)
                        && is_cell(exit)
                        && path.chars().all(|step| "NESW".contains(step))
                }
                _ => false,
            };
            has_ends && cells.lines().flat_map(str::chars).all(|digit| digit.is_ascii_hexdigit())
        }
        Format::Vtt => text.starts_with(r#"{"dg":"#),
        Format::Gltf => {
            old.starts_with(b"glTF") && String::from_utf8_lossy(old).contains(r#""generator":"dg""#)
        }
        // A graph is also an input, which people edit.
        Format::Graphviz => checksum::DOT.is_unedited(&text),
        Format::Key => checksum::MARKDOWN.is_unedited(&text),
        // Tiled adds its version when it saves, and Godot an id.
        Format::Tmx | Format::Tmj => {
            text.contains(r#""origin_x""#) && !text.contains("tiledversion")
        }
        // LDtk names itself here when it saves.
        Format::Ldtk => text.starts_with(r#"{"__header__":{"app":"dg","#),
        Format::Tscn => text.contains("metadata/origin_x") && !text.contains(r#" uid="uid://"#),
        _ => false,
    }
}

pub(super) fn is_sweep(head: &[u8]) -> bool {
    let head = String::from_utf8_lossy(head);
    head.starts_with("seed,valid,")
        && head.lines().next().is_some_and(|row| row.ends_with(",cause,error"))
        || head.starts_with("<!DOCTYPE html><html") && head.contains("<title>Sweep of ")
}

pub(super) fn is_svg(old: &[u8]) -> bool {
    let text = reading::decoded(old).unwrap_or_default();
    text.starts_with(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 "#)
        && text.contains("</title><rect width=")
}

/// Editors write a file anew, or append to it with another end.
fn is_pdf(old: &[u8]) -> bool {
    let text = String::from_utf8_lossy(old);
    text.starts_with("%PDF-")
        && text.contains("\n1 0 obj\n<<\n  /Producer (dg)\n")
        && text.matches("%%EOF").count() == 1
}

/// Editors add chunks before the pixels, and other pictures have other colours.
pub(super) fn is_picture(old: &[u8]) -> bool {
    const SECOND_CHUNK: usize = 37;
    const RESOLUTION_CHUNK: usize = 21;
    let is_chunk = |at: usize, name: &[u8]| old.get(at..at + 4) == Some(name);
    let pixels = SECOND_CHUNK + if is_chunk(SECOND_CHUNK, b"pHYs") { RESOLUTION_CHUNK } else { 0 };
    let is_on_stationery = || {
        let mut reader = png::Decoder::new(Cursor::new(old)).read_info().ok()?;
        let (mut ink, channels) = (None, reader.info().bytes_per_pixel().max(3));
        while let Some(row) = reader.next_row().ok()? {
            let mut pixels = row
                .data()
                .chunks_exact(channels)
                .map(|it| u32::from_be_bytes([0, it[0], it[1], it[2]]));
            if ink.is_none() {
                let paper = pixels.next()?;
                ink = Some(STATIONERY.iter().find(|colors| colors[0] == paper)?[1]);
            }
            if pixels.any(|pixel| Some(pixel) == ink) {
                return Some(());
            }
        }
        None
    };
    is_chunk(pixels, b"IDAT") && is_on_stationery().is_some()
}
