//! Where the files of templates come from, and what their names say.

use std::collections::BTreeMap;
use std::io;

pub(super) const STRAY_ADVICE: &str =
    "if that file is no room, move it out of the folder or begin its name with a dot";

/// The files that a spec's templates name. Names are as the spec has them, so they lead from its
/// folder, and have `/` between their parts.
///
/// A map from names to texts is one.
pub trait TemplateFiles {
    /// The text of a file.
    fn text(&mut self, file: &str) -> io::Result<String>;

    /// The names of the files in a folder, without the folder's own and in any order.
    fn list(&mut self, folder: &str) -> io::Result<Vec<String>>;
}

impl TemplateFiles for BTreeMap<String, String> {
    fn text(&mut self, file: &str) -> io::Result<String> {
        self.get(file).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let inside = self.keys().filter_map(|file| file.strip_prefix(&joined(folder, "")));
        Ok(inside.filter(|name| !name.contains('/')).map(String::from).collect())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Editor {
    Text,
    Tiled,
    Ldtk,
}

/// Its name without folders and extension, and what wrote it.
pub(super) fn stem_and_editor(file: &str) -> Option<(&str, Editor)> {
    let (stem, extension) = file.rsplit(['/', '\\']).next()?.rsplit_once('.')?;
    match extension.to_ascii_lowercase().as_str() {
        "txt" => Some((stem, Editor::Text)),
        "tmx" | "tmj" | "json" => Some((stem, Editor::Tiled)),
        "ldtk" => Some((stem, Editor::Ldtk)),
        _ => None,
    }
}

pub(super) fn is_tiled(file: &str) -> bool {
    matches!(stem_and_editor(file), Some((_, Editor::Tiled)))
}

pub(crate) fn is_text(file: &str) -> bool {
    matches!(stem_and_editor(file), Some((_, Editor::Text)))
}

/// Whether a file in a folder is no room, by its name. JSON is as likely to be a spec or a tile set.
pub(super) fn is_stray(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let notes = ["readme.txt", "license.txt", "licence.txt", "credits.txt"];
    name.starts_with('.') || name.ends_with(".json") || notes.contains(&name.as_str())
}

/// Whether it is a whole map for Tiled or LDtk, with the properties that dg gives each.
pub(super) fn is_an_export(text: &str) -> bool {
    [r#""origin_x""#, r#""origin_y""#, r#""tile_size""#].iter().all(|name| text.contains(name))
}

/// Without the parts that lead nowhere, so that a file has one name.
pub(super) fn plain(name: &str) -> String {
    let parts = name.split(['/', '\\']).enumerate();
    let parts =
        parts.filter(|&(position, part)| part != "." && (position == 0 || !part.is_empty()));
    parts.map(|(_, part)| part).collect::<Vec<_>>().join("/")
}

pub(super) fn joined(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.into() } else { format!("{folder}/{name}") }
}
