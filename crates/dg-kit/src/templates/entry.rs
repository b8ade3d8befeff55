//! Replaces each entry of `templates` that names a file with the rooms in it.

use std::collections::BTreeSet;

use dg_core::FieldError;
use dg_gen::spec::{Template, TemplateSource};

use super::files::{
    Editor, STRAY_ADVICE, TemplateFiles, is_an_export, is_stray, joined, plain, stem_and_editor,
};
use super::ldtk::Project;
use super::meanings::{Meanings, listed};
use super::refusal::Refusal;
use super::rows::{self, Drawing};
use super::tiled;

/// Reading stops here, so that a folder of too much is refused before all of it is held.
const MOST_ROOMS: usize = 10_000;
const MOST_SQUARES: usize = 4_000_000;

struct Room {
    /// As its file has it.
    name: String,
    editor: Editor,
    source: TemplateSource,
    drawing: Drawing,
}

struct Reader<'a> {
    entry: &'a Template,
    files: &'a mut dyn TemplateFiles,
    meanings: Meanings,
    rooms: Vec<Room>,
    squares: usize,
    /// The names of the rooms that `name` did not pick.
    passed_over: Vec<String>,
}

/// All templates, each with the position of its entry. The paths of errors begin inside the list.
///
/// A room that has an entry to itself is left out of a folder or a project that holds it too.
pub(crate) fn expand(
    entries: &[Template],
    files: &mut dyn TemplateFiles,
) -> Result<Vec<(usize, Template)>, Refusal<FieldError>> {
    let mut read = Vec::new();
    for (position, entry) in entries.iter().enumerate() {
        let rooms = entry.file.as_ref().map(|file| rooms(entry, file, files)).transpose();
        read.push(rooms.map_err(|it| it.map(|error| error.within(&format!("[{position}]"))))?);
    }
    let identity = |room: &Room| (room.source.file.clone(), room.name.clone());
    let alone = read.iter().flatten().filter(|rooms| rooms.len() == 1);
    let alone: BTreeSet<_> = alone.map(|rooms| identity(&rooms[0])).collect();
    let mut templates = Vec::new();
    for (position, (entry, rooms)) in entries.iter().zip(read).enumerate() {
        let Some(mut rooms) = rooms else {
            templates.push((position, entry.clone()));
            continue;
        };
        if rooms.len() > 1 {
            rooms.retain(|room| !alone.contains(&identity(room)));
        }
        templates.extend(rooms.into_iter().map(|room| (position, template(entry, room))));
    }
    Ok(templates)
}

/// For an error that is found later in a template that `entry` gave.
pub(crate) fn hints_on_file(entry: &Template, template: &Template) -> Vec<String> {
    let Some((named, source)) = entry.file.as_ref().zip(template.source.as_ref()) else {
        return Vec::new();
    };
    let mut hints = vec![format!("it was read from {}", source.file)];
    hints.extend((plain(named) != source.file).then(|| STRAY_ADVICE.into()));
    hints
}

fn template(entry: &Template, room: Room) -> Template {
    let mut template = entry.clone();
    if template.name.is_empty() {
        template.name = room.name;
    }
    match room.editor {
        Editor::Text => template.layers = None,
        _ => template.legend.clear(),
    }
    (template.file, template.source, template.rows) = (None, Some(room.source), room.drawing.rows);
    template.markers.splice(..0, room.drawing.markers);
    template
}

fn rooms(
    entry: &Template,
    file: &str,
    files: &mut dyn TemplateFiles,
) -> Result<Vec<Room>, Refusal<FieldError>> {
    let refused = |allowed: &str| FieldError::new("file", format_args!("{file:?}"), allowed);
    if !entry.rows.is_empty() {
        return Err(refused("left out of a template that has rows").into());
    }
    let meanings = Meanings::new(entry.layers.as_ref());
    let mut reader =
        Reader { entry, files, meanings, rooms: Vec::new(), squares: 0, passed_over: Vec::new() };
    reader
        .read(&plain(file))
        .map_err(|it| it.map(|why| refused(&format!("a file or folder of rooms: {why}"))))?;
    let Reader { rooms, meanings, passed_over, .. } = reader;
    let has = |is_text| rooms.iter().any(|room| (room.editor == Editor::Text) == is_text);
    let checked = if rooms.is_empty() && passed_over.is_empty() {
        Err(refused(
            "a project with a level that is not empty, or a folder with a .txt, .tmx, .tmj or .ldtk file",
        ))
    } else if rooms.is_empty() {
        let allowed =
            format!("left out, or one of the rooms in {file}: {}", listed(passed_over.iter()));
        Err(FieldError::new("name", format_args!("{:?}", entry.name), allowed))
    } else if entry.layers.is_some() && !has(false) {
        Err(FieldError::new(
            "layers",
            "set",
            format_args!("left out, as {file} is not from Tiled or LDtk"),
        ))
    } else if !entry.legend.is_empty() && !has(true) {
        Err(FieldError::new(
            "legend",
            "set",
            format_args!("left out, as {file} names its own markers"),
        ))
    } else if let Some((field, name, found)) = meanings.unmet() {
        let allowed = format_args!("one of the layers, values and classes in {file}: {found}");
        Err(FieldError::new(format!("layers.{field}"), format_args!("{name:?}"), allowed))
    } else {
        Ok(rooms)
    };
    Ok(checked?)
}

impl Reader<'_> {
    fn read(&mut self, name: &str) -> Result<(), Refusal> {
        if stem_and_editor(name).is_some() {
            return self.read_file(name, true);
        }
        if name.to_ascii_lowercase().ends_with(".ldtkl") {
            let folder = name.rsplit_once('/').map_or("world", |(folder, _)| folder);
            return Err(Refusal::new("it is one level of an LDtk project".to_owned()).hint(
                format!("name the project, such as {folder}.ldtk, and pick the level with `name`"),
            ));
        }
        let mut names = self.files.list(name).map_err(|error| {
            format!("its name does not end in .txt, .tmx, .tmj or .ldtk, and as a folder it gives: {error}")
        })?;
        names.retain(|name| !is_stray(name));
        names.sort();
        for inner in names {
            let file = joined(name, &inner);
            let is_a_map =
                stem_and_editor(&inner).is_some_and(|(_, editor)| editor != Editor::Text);
            if is_a_map && self.files.text(&file).is_ok_and(|text| is_an_export(&text)) {
                continue;
            }
            let read = self.read_file(&file, false);
            read.map_err(|it| it.map(|why| format!("in {inner}, {why}")).hint(STRAY_ADVICE))?;
        }
        Ok(())
    }

    /// A `name` renames a room that `is_named` alone, and picks one of several.
    fn wants(&mut self, name: &str, is_named: bool) -> bool {
        let is_wanted = is_named || self.entry.name.is_empty() || self.entry.name == name;
        self.passed_over.extend((!is_wanted).then(|| name.to_owned()));
        is_wanted
    }

    fn read_file(&mut self, file: &str, is_named: bool) -> Result<(), Refusal> {
        let Some((stem, editor)) = stem_and_editor(file) else { return Ok(()) };
        let mut source = TemplateSource::default();
        source.file = file.into();
        let drawing = match editor {
            Editor::Ldtk => return self.read_project(&source, is_named),
            _ if !self.wants(stem, is_named) => return Ok(()),
            Editor::Text => typed(&self.files.text(file).map_err(|error| error.to_string())?),
            Editor::Tiled => {
                let (room, drawing) = tiled::read(file, self.files, &mut self.meanings)?;
                source.checksum = Some(room.checksum());
                drawing
            }
        };
        self.add(Room { name: stem.into(), editor, source, drawing })
    }

    fn read_project(&mut self, source: &TemplateSource, is_named: bool) -> Result<(), Refusal> {
        let project = Project::read(&source.file, self.files)?;
        let is_one_of_several = project.levels().count() > 1;
        for level in project.levels() {
            let name = level.identifier.clone();
            if !self.wants(&name, is_named && !is_one_of_several) {
                continue;
            }
            let is_unasked = is_one_of_several && self.entry.name.is_empty();
            let in_the_level = |refusal: Refusal| {
                let refusal = refusal.map(|why| format!("in the level {name:?}, {why}"));
                match is_unasked {
                    true => {
                        refusal.hint("to read only some levels, give each an entry with its `name`")
                    }
                    false => refusal,
                }
            };
            let sheet = project.sheet(level, &source.file, self.files, &mut self.meanings);
            let sheet = sheet.map_err(|why| in_the_level(why.into()))?;
            if is_unasked && sheet.is_blank() {
                continue;
            }
            let (drawing, _) = rows::draw(&sheet, &mut self.meanings).map_err(in_the_level)?;
            self.add(Room { name, editor: Editor::Ldtk, source: source.clone(), drawing })?;
        }
        Ok(())
    }

    fn add(&mut self, room: Room) -> Result<(), Refusal> {
        self.squares += room.drawing.rows.iter().map(|row| row.chars().count()).sum::<usize>();
        self.rooms.push(room);
        if self.rooms.len() > MOST_ROOMS || self.squares > MOST_SQUARES {
            return Err(format!(
                "the rooms exceed {MOST_ROOMS} in number, or {MOST_SQUARES} squares"
            )
            .into());
        }
        Ok(())
    }
}

/// Blanks at the ends of rows and empty rows round them mean nothing, so editors may add or drop them.
fn typed(text: &str) -> Drawing {
    let text = text.trim_matches(['\u{feff}', '\u{1a}']).replace("\r\n", "\n");
    let rows = text.trim_end().split(['\n', '\r']).map(|row| row.trim_end().to_owned());
    Drawing { rows: rows.skip_while(String::is_empty).collect(), markers: Vec::new() }
}
