//! Reads specs and maps from files, for the front ends that have files. Nothing else in dg-kit does.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use dg_core::text::printable;

use crate::{
    Draft, Error, ErrorKind, Format, InputError, Map, Source, Spec, Syntax, TemplateFiles,
};

/// The largest spec, graph or sample.
pub const MOST_SPEC_MIB: u64 = 16;
/// The largest stored map.
pub const MOST_MAP_MIB: u64 = 1024;
const MOST_ROOM_MIB: u64 = 64;

/// The spec in a file, with all the files that it names.
pub fn open_spec(path: &Path) -> Result<Spec, Error> {
    check_spec_name(path).map_err(|error| unread(path, error))?;
    let mut draft = draft_of(path, &name(path), text(path, MOST_SPEC_MIB)?)?;
    read_named_files(&mut draft, path.parent().unwrap_or(Path::new("")))?;
    Ok(draft.finish()?)
}

/// The stored map in a file.
pub fn open_map(path: &Path) -> Result<Map, Error> {
    let text = text(path, MOST_MAP_MIB)?;
    Ok(Map::read(Source::new(name(path), syntax_of(&text), text))?)
}

/// Takes in its graphs, its sample's image and its rooms, whose names lead from that folder.
pub fn read_named_files(draft: &mut Draft, folder: &Path) -> Result<(), InputError> {
    let read = |name: &str| bytes(&folder.join(name), MOST_SPEC_MIB);
    draft.read_graph_files(|name| decoded(&read(name)?))?;
    draft.read_image(read)?;
    draft.read_template_files(&mut Folder::new(folder))
}

/// One step of what a front end's `--set` and `--rooms` ask of a draft.
pub enum Change<'a> {
    /// A field's path and its value, for [`Draft::set`].
    Set(&'a str, &'a str),
    /// For [`Draft::set_rooms`].
    Rooms(u32),
    /// The next change is inside a graph, whose file must have been read.
    ReadGraphs,
}

/// The count of rooms suits the layout, and comes before the rest so that they can overrule its grid.
pub fn in_order(
    settings: &[(impl AsRef<str>, impl AsRef<str>)],
    rooms: Option<u32>,
) -> Vec<Change<'_>> {
    let settings = settings.iter().map(|(path, value)| (path.as_ref(), value.as_ref()));
    let (layouts, others): (Vec<_>, Vec<_>) =
        settings.partition(|(path, _)| path.trim() == "layout");
    let mut changes =
        Vec::from_iter(layouts.into_iter().map(|(path, value)| Change::Set(path, value)));
    changes.extend(rooms.map(Change::Rooms));
    for (path, value) in others {
        if path.contains("graph.") && !path.trim().ends_with("graph.file") {
            changes.push(Change::ReadGraphs);
        }
        changes.push(Change::Set(path, value));
    }
    changes
}

fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn text(path: &Path, most_mib: u64) -> Result<String, Error> {
    bytes(path, most_mib).and_then(|bytes| decoded(&bytes)).map_err(|error| unread(path, error))
}

fn unread(path: &Path, error: io::Error) -> Error {
    Error::new(ErrorKind::Input, format_args!("cannot read {}: {error}", name(path)))
}

fn syntax_named(path: &Path) -> Option<Syntax> {
    Syntax::from_extension(&path.extension()?.to_string_lossy())
}

/// Whether its extension is one of Graphviz's.
pub fn has_graphviz_name(path: &Path) -> bool {
    let is_named = |ours| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ours));
    Format::Graphviz.extensions().iter().any(is_named)
}

/// Refuses an extension that no spec has.
pub fn check_spec_name(path: &Path) -> io::Result<()> {
    if path.extension().is_some() && syntax_named(path).is_none() && !has_graphviz_name(path) {
        return Err(io::Error::other("its name must end in .ron, .json, .dot or .gv"));
    }
    Ok(())
}

/// The text of a spec's file, in the syntax of its extension or else of its look. Messages call it `name`.
pub fn draft_of(path: &Path, name: &str, text: String) -> Result<Draft, InputError> {
    match syntax_named(path) {
        None if has_graphviz_name(path) || Draft::is_graphviz(&text) => {
            Draft::read_graphviz(name, &text)
        }
        syntax => Draft::read(Source::new(name, syntax.unwrap_or_else(|| syntax_of(&text)), text)),
    }
}

/// UTF-8, or UTF-16 after a byte order mark.
pub fn decoded(bytes: &[u8]) -> io::Result<String> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (_, encoding, true) => {
            Err(io::Error::other(format!("it is not {} text: save it as UTF-8", encoding.name())))
        }
    }
}

/// For a spec or a stored map that has no extension to go by.
pub fn syntax_of(text: &str) -> Syntax {
    if text.trim_start().starts_with('{') { Syntax::Json } else { Syntax::Ron }
}

/// All of a file, unless it is too large.
pub fn bytes(path: &Path, most_mib: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > most_mib << 20 {
        return Err(too_large(most_mib));
    }
    whole(file, most_mib)
}

/// A pipe has no size to ask for, so it is read one byte past the limit.
pub fn whole(input: impl Read, most_mib: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let most = most_mib << 20;
    if input.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(too_large(most_mib));
    }
    Ok(bytes)
}

fn too_large(most_mib: u64) -> io::Error {
    io::Error::other(format!("it is larger than the limit of {most_mib} MiB"))
}

/// The files that lead from a folder.
pub struct Folder<'a> {
    /// Never empty.
    pub path: &'a Path,
    /// Those that have been asked for.
    pub read: Vec<PathBuf>,
}

impl Folder<'_> {
    /// An empty path is the current folder.
    pub fn new(path: &Path) -> Folder<'_> {
        Folder { path: if path == Path::new("") { Path::new(".") } else { path }, read: Vec::new() }
    }
}

impl TemplateFiles for Folder<'_> {
    fn text(&mut self, file: &str) -> io::Result<String> {
        let path = self.path.join(file);
        // Files name each other, and a pipe among them would be waited for without end.
        if !fs::metadata(&path)?.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        self.read.push(path.clone());
        decoded(&bytes(&path, MOST_ROOM_MIB)?)
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.path.join(folder))? {
            let entry = entry?;
            names.extend(
                (!entry.path().is_dir()).then(|| entry.file_name().to_string_lossy().into()),
            );
        }
        Ok(names)
    }
}
