//! The generated tile set beside a map, which users repaint and several maps share.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use dg_kit::dg_export::tile_set_sign::unsigned;
use dg_kit::{ExportOptions, Map};

use crate::reading::{self, MOST_MAP_MIB};

pub(crate) const EXTENSION: &str = "tiles.png";
/// The files of Tiled and Godot that can refer to an image.
const USERS: [&str; 6] = ["tmx", "tmj", "tsx", "tsj", "tscn", "tres"];

/// What to do about the file that is there.
pub(crate) enum Verdict {
    Write,
    /// It has been repainted, and fits the new map.
    Keep,
    Refuse(String),
}

fn size(image: &[u8]) -> Option<(u32, u32)> {
    png::Decoder::new(Cursor::new(image)).read_header_info().ok().map(png::Info::size)
}

/// Whether dg would write these very bytes for its pixels, as a painting program would not.
fn is_encoded_as_ours(image: &[u8]) -> bool {
    let encoded = || {
        let mut reader = png::Decoder::new(Cursor::new(image)).read_info().ok()?;
        let (width, height) = reader.info().size();
        let (mut pixels, mut file) = (Vec::new(), Vec::new());
        while let Some(row) = reader.next_row().ok()? {
            pixels.extend_from_slice(row.data());
        }
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().ok()?.write_image_data(&pixels).ok()?;
        Some(file)
    };
    encoded().is_some_and(|file| file == image)
}

/// A map's tile set, and where it goes.
pub(crate) struct TileImage {
    pub(crate) file: PathBuf,
    pub(crate) image: Vec<u8>,
    pub(crate) options: ExportOptions,
}

impl TileImage {
    /// `rewritten` are the files that will refer to the new image.
    pub(crate) fn judge(
        &self,
        map: &Map,
        rewritten: &[&Path],
        users: &Users,
    ) -> io::Result<Verdict> {
        if !fs::metadata(&self.file).is_ok_and(|old| old.is_file() && old.len() > 0) {
            return Ok(Verdict::Write);
        }
        let old = reading::bytes(&self.file, MOST_MAP_MIB)?;
        let (Some((width, height)), Some(needed)) = (size(&old), size(&self.image)) else {
            return Ok(Verdict::Refuse("it is no PNG image".into()));
        };
        // A tile set from before they were signed is untouched if dg would paint it so again.
        let repaint = self.as_wide_as(map, width);
        let untouched = if unsigned(&old).is_some() {
            Some(&old)
        } else {
            let image = repaint.as_ref().map(|(_, image)| image);
            image.filter(|image| unsigned(image).as_ref() == Some(&old))
        };
        let advice = match &repaint {
            Some((pixels, _)) if width != needed.0 => format!("; --tile-pixels {pixels} fits it"),
            _ => String::new(),
        };
        Ok(match untouched {
            Some(old) if *old == self.image => Verdict::Write,
            Some(_) => match users.other_than(rewritten, &self.file)? {
                Some(user) => Verdict::Refuse(format!(
                    "{} relies on its tiles as they are, and is not written again{advice}",
                    user.display()
                )),
                None => Verdict::Write,
            },
            // Without a sign it may be an untouched one of other tiles, which would not suit the map.
            None if is_encoded_as_ours(&old) => Verdict::Refuse(
                "it differs from the new map's tile set, and dg cannot tell whether it wrote it"
                    .into(),
            ),
            None if width == needed.0 && height >= needed.1 => Verdict::Keep,
            None => Verdict::Refuse(format!(
                "it has been repainted, and has {width}x{height} pixels where the new map needs {}x{}{advice}",
                needed.0, needed.1
            )),
        })
    }

    /// The pixels a tile that give the map's tile set that width, and the image.
    fn as_wide_as(&self, map: &Map, width: u32) -> Option<(u32, Vec<u8>)> {
        let painted = |pixels| {
            let mut options = self.options.clone();
            options.tile_set.pixels = Some(pixels);
            map.tile_set_png(&options).ok()
        };
        let (columns, _) = size(&painted(1)?)?;
        let pixels = width.is_multiple_of(columns).then_some(width / columns)?;
        Some((pixels, painted(pixels)?))
    }
}

/// The files of a folder that refer to generated tile sets, each with those images' names.
type References = Vec<(PathBuf, BTreeSet<String>)>;

/// Who uses which tile set. A folder is read once, however many seeds go there.
#[derive(Default)]
pub(crate) struct Users(Mutex<BTreeMap<PathBuf, References>>);

impl Users {
    fn other_than(&self, rewritten: &[&Path], image: &Path) -> io::Result<Option<PathBuf>> {
        let folder = std::path::absolute(image)?.with_file_name("");
        let mut folders = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !folders.contains_key(&folder) {
            folders.insert(folder.clone(), references(&folder)?);
        }
        let rewritten: Vec<_> = rewritten.iter().flat_map(|file| file.canonicalize()).collect();
        let name = image.file_name().unwrap_or_default();
        let user = folders[&folder].iter().find(|(file, images)| {
            // Its namesake counts however the name is escaped in it.
            (file.with_extension(EXTENSION) == name || images.contains(&*name.to_string_lossy()))
                && !folder.join(file).canonicalize().is_ok_and(|real| rewritten.contains(&real))
        });
        Ok(user.map(|(file, _)| image.with_file_name(file)))
    }
}

fn references(folder: &Path) -> io::Result<References> {
    let mut found = References::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        let extension = path.extension().unwrap_or_default();
        if !USERS.iter().any(|user| extension.eq_ignore_ascii_case(user)) || !path.is_file() {
            continue;
        }
        let text = reading::text(&path, MOST_MAP_MIB).unwrap_or_default();
        let names = text.split(['"', '/']).filter(|name| name.ends_with(EXTENSION));
        let images: BTreeSet<String> = names.map(String::from).collect();
        if !images.is_empty() {
            found.push((entry.file_name().into(), images));
        }
    }
    found.sort();
    Ok(found)
}
