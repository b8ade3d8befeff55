use dg_core::FieldError;

use super::{read, set};
#[cfg(feature = "graphviz")]
use crate::graphviz::{self, DotFile};
use crate::input::{Path, Step};
#[cfg(feature = "template-files")]
use crate::templates::{self, TemplateFiles};
use crate::{InputError, Place, Source, Spec};

/// A spec that is still being changed. It remembers where each value came from, so that an error
/// found at the end still points to the line or the change that caused it.
#[derive(Clone, Debug)]
pub struct Draft {
    spec: Spec,
    source: Option<Source>,
    /// The path of each change, and how errors name it.
    changes: Vec<(Path, String)>,
    #[cfg(feature = "graphviz")]
    drawn: Vec<Drawn>,
    #[cfg(feature = "template-files")]
    expanded: Vec<Expanded>,
}

/// A list of templates whose files have been read.
#[cfg(feature = "template-files")]
#[derive(Clone, Debug)]
struct Expanded {
    path: Path,
    /// For each template, the position of the entry that gave it, and hints on its file.
    origins: Vec<(usize, Vec<String>)>,
}

/// A graph that came from Graphviz.
#[cfg(feature = "graphviz")]
#[derive(Clone, Debug)]
struct Drawn {
    path: Path,
    file: DotFile,
    /// How many changes it overrules, since they came first.
    earlier_changes: usize,
}

impl Spec {
    /// Reads a spec and checks it. To change it on the way, use a [`Draft`].
    pub fn read(source: Source) -> Result<Spec, InputError> {
        Draft::read(source)?.finish()
    }
}

impl Draft {
    /// Reads a spec and checks each field on its own.
    pub fn read(source: Source) -> Result<Draft, InputError> {
        let mut draft = Draft::from(read::parse(&source)?);
        draft.source = Some(source);
        draft.spec.check_limits().map_err(|error| draft.locate(error))?;
        Ok(draft)
    }

    /// Changes the setting at a path below the kind, such as `grid.cols` or `content.tags[0].count`.
    ///
    /// Text and choices need no quotes, `none` clears an option, and a list or a group is written
    /// in RON or JSON. An index just past the end of a list adds an entry.
    pub fn set(&mut self, path: &str, value: &str) -> Result<(), InputError> {
        let origin = format!("{path}={value}");
        let path = Path::parse(path.trim()).ok_or_else(|| {
            InputError::new(format_args!("`{path}` is not the path of a field"))
                .help("a path looks like `grid.cols` or `content.tags[0].count`")
        })?;
        self.spec = set::set(&self.spec, &path, value.trim()).map_err(|e| e.within(&origin))?;
        self.changes.push((path, origin));
        Ok(())
    }

    /// Asks for exactly `count` rooms. A grid is sized to suit.
    pub fn set_rooms(&mut self, count: u32) -> Result<(), InputError> {
        let kind = self.spec.kind();
        let mut spec = self.spec.clone();
        let path = spec.inner_mut().set_rooms(count);
        let path = path.ok_or_else(|| {
            let error = InputError::new(format!("a {kind} has no count of rooms"));
            match self.spec.fields().iter().find(|field| field.path.ends_with(".rooms.count")) {
                Some(field) => error.help(format_args!("each floor has its own: `{}`", field.path)),
                None => error,
            }
        })?;
        // A count out of range must be named itself, not the grid that is derived from it.
        self.set(path, &count.to_string())?;
        self.spec.check_limits().map_err(|error| self.locate(error))?;
        self.spec = spec;
        Ok(())
    }

    /// Fills a `wfc` spec's `sample.pixels` from its `sample.image`, if it names one. `read` is given
    /// that name as it was typed, and returns the PNG file.
    ///
    /// A spec from a stored map has its pixels already, and keeps them if the file is not found,
    /// unless [`set`](Draft::set) named it.
    #[cfg(feature = "wfc")]
    pub fn read_image(
        &mut self,
        read: impl FnOnce(&str) -> std::io::Result<Vec<u8>>,
    ) -> Result<(), InputError> {
        let sample = match &mut self.spec {
            Spec::Wfc(spec) => spec.sample.as_mut(),
            #[allow(unreachable_patterns, reason = "wfc may be the only kind")]
            _ => None,
        };
        let Some(sample) = sample else { return Ok(()) };
        let Some(name) = sample.image.clone() else { return Ok(()) };
        let is_changed = |field: &str| {
            let field = Path::parse(field).unwrap_or_default();
            self.changes.iter().any(|(changed, _)| changed.0.starts_with(&field.0))
        };
        let has_its_pixels = !sample.pixels.is_empty() && !is_changed("sample.image");
        let pixels = match read(&name) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound && has_its_pixels => {
                return Ok(());
            }
            Ok(_) if is_changed("sample.pixels") && !sample.pixels.is_empty() => {
                let allowed = "left to sample.image, unless that is none";
                return Err(self.locate(FieldError::new("sample.pixels", "changed", allowed)));
            }
            file => file.map_err(Into::into).and_then(|file| super::image::pixels(&file)),
        };
        pixels.map(|pixels| sample.pixels = pixels).map_err(|reason| {
            let allowed = format_args!("a PNG file that can be read: {reason}");
            self.locate(FieldError::new("sample.image", format_args!("{name:?}"), allowed))
        })
    }

    /// Checks the fields against their limits and each other.
    pub fn finish(self) -> Result<Spec, InputError> {
        self.spec.check().map_err(|error| self.locate(error))?;
        Ok(self.spec)
    }

    #[cfg(feature = "dungeon")]
    pub(crate) fn spec(&self) -> &Spec {
        &self.spec
    }

    /// Where the text gives that field, or else the nearest group round it. With it, a
    /// requirement that was not met can be shown at its line.
    pub fn place_of(&self, field: &str) -> Option<Place> {
        self.locate(FieldError::new(field, "", "")).place()
    }

    fn locate(&self, error: FieldError) -> InputError {
        #[cfg(feature = "template-files")]
        if let Some((path, hints)) = self.entry_of(&error.path) {
            let error = self.locate_as_written(FieldError::new(path, error.found, error.allowed));
            return hints.iter().fold(error, InputError::help);
        }
        self.locate_as_written(error)
    }

    fn locate_as_written(&self, error: FieldError) -> InputError {
        let path = Path::parse(&error.path).unwrap_or_default();
        let error = InputError::from(error);
        #[cfg(feature = "graphviz")]
        if let Some((file, below)) = self.drawn_in(&path) {
            return file.locate(error, &below);
        }
        let last_change = |matches: &dyn Fn(&[Step]) -> bool| {
            self.changes.iter().rfind(|(changed, _)| matches(&changed.0)).map(|(_, origin)| origin)
        };
        if let Some(origin) =
            last_change(&|changed| path.0.starts_with(changed) || changed.starts_with(&path.0))
        {
            return error.within(origin);
        }
        // A field that kept its default is shown by the nearest group that is written out.
        let whole = Path::of(self.spec.kind()).join(&path.0);
        let written =
            self.source.as_ref().and_then(|source| Some((source, source.nearest_entry(&whole)?)));
        if let Some((source, entry)) = &written
            && entry.path == whole
        {
            return error.at(source, entry.value.clone());
        }
        let group = path.0.split_last().map_or(&[][..], |(_, group)| group);
        let error = match (last_change(&|changed| changed.starts_with(group)), written) {
            (Some(origin), _) => error.within(origin),
            (None, Some((source, entry))) => error.at(source, entry.key.unwrap_or(entry.value)),
            (None, None) => return error,
        };
        if self.source.is_none() {
            error
        } else {
            error.help(format_args!("`{path}` is not given, so it has its default"))
        }
    }
}

#[cfg(feature = "graphviz")]
impl Draft {
    /// Reads a graph in Graphviz's DOT language as a grown dungeon, with the default for all else.
    /// Errors call the text `name`.
    ///
    /// ```
    /// let text = r#"digraph { gate -> { cellar lair } cellar [key=hook] lair [role=exit] }"#;
    /// let spec = dg_kit::Draft::read_graphviz("mission.dot", text)?.finish()?;
    /// assert!(spec.to_commented_ron().contains(r#"(name: "hook", room: "cellar")"#));
    /// # Ok::<(), dg_kit::InputError>(())
    /// ```
    pub fn read_graphviz(name: &str, text: &str) -> Result<Draft, InputError> {
        let (graph, file) = DotFile::read(name, text)?;
        let mut draft = Draft::from(Spec::from(dg_gen::DungeonSpec::with_graph(graph)));
        draft.drawn.push(Drawn { path: Path::of("graph"), file, earlier_changes: 0 });
        draft.spec.check_limits().map_err(|error| draft.locate(error))?;
        Ok(draft)
    }

    /// Whether a text that has no extension to go by is for [`read_graphviz`](Draft::read_graphviz).
    pub fn is_graphviz(text: &str) -> bool {
        graphviz::is_dot(text)
    }

    /// Replaces each `graph.file` with the graph in that file. `read` is given the name as it was
    /// typed, and returns the text.
    ///
    /// A file that [`set`](Draft::set) named takes the place of any graph that the spec had.
    pub fn read_graph_files(
        &mut self,
        mut read: impl FnMut(&str) -> std::io::Result<String>,
    ) -> Result<(), InputError> {
        let mut spec = self.spec.clone();
        for (path, floor) in spec.floors_mut() {
            let Some(graph) = &mut floor.graph else { continue };
            let Some(name) = graph.file.take() else { continue };
            let path = path.join(&Path::of("graph").0);
            let field = path.join(&Path::of("file").0);
            let refused = |allowed: &str| {
                self.locate(FieldError::new(field.to_string(), format!("{name:?}"), allowed))
            };
            let is_set = self.changes.iter().any(|(changed, _)| *changed == field);
            if !is_set && *graph != Default::default() {
                return Err(refused("left out of a graph that lists rooms, links or items"));
            }
            let text = read(&name)
                .map_err(|why| refused(&format!("a Graphviz file that can be read: {why}")))?;
            let (drawn, file) = DotFile::read(&name, &text)?;
            *graph = drawn;
            self.drawn.push(Drawn { path, file, earlier_changes: self.changes.len() });
        }
        self.spec = spec;
        Ok(())
    }

    /// The file that gave a field, unless it has been changed since, and the field's path in it.
    fn drawn_in(&self, path: &Path) -> Option<(&DotFile, Path)> {
        let drawn = self.drawn.iter().rfind(|drawn| path.0.starts_with(&drawn.path.0))?;
        let mut later = self.changes[drawn.earlier_changes..].iter();
        let is_changed = later.any(|(changed, _)| path.0.starts_with(&changed.0));
        (!is_changed).then(|| (&drawn.file, Path(path.0[drawn.path.0.len()..].to_vec())))
    }
}

#[cfg(feature = "template-files")]
impl Draft {
    /// Replaces each template that has a `file` with the rooms in it, as `rows`. Call it after the
    /// last [`set`](Draft::set), whose positions in `templates` are those that were written.
    ///
    /// A file that `set` named takes the place of any rows that its template had.
    ///
    /// ```
    /// use std::collections::BTreeMap;
    ///
    /// use dg_kit::{Draft, Source, Syntax};
    ///
    /// let text = r#"dungeon(layout: grown, templates: [(file: "rooms")])"#;
    /// let mut files = BTreeMap::from([("rooms/cell.txt".to_owned(), "...\n...\n...".to_owned())]);
    /// let mut draft = Draft::read(Source::new("keep.ron", Syntax::Ron, text))?;
    /// draft.read_template_files(&mut files)?;
    /// assert!(draft.finish()?.to_commented_ron().contains(r#"name: "cell""#));
    /// # Ok::<(), dg_kit::InputError>(())
    /// ```
    pub fn read_template_files(&mut self, files: &mut dyn TemplateFiles) -> Result<(), InputError> {
        let mut spec = self.spec.clone();
        let mut expanded = Vec::new();
        for (path, floor) in spec.floors_mut() {
            if floor.templates.iter().all(|template| template.file.is_none()) {
                continue;
            }
            let path = path.join(&Path::of("templates").0);
            for (position, entry) in floor.templates.iter_mut().enumerate() {
                let is_changed = |name: &str| {
                    let field = path.join(&[Step::Index(position), Step::Name(name.into())]);
                    self.changes.iter().any(|(changed, _)| changed.0.starts_with(&field.0))
                };
                let Some(file) = entry.file.as_ref().filter(|_| is_changed("file")) else {
                    continue;
                };
                // The legend was for the rows that the file replaces.
                if !templates::is_text(file) && !is_changed("legend") {
                    entry.legend.clear();
                }
                entry.rows.clear();
                entry.markers.retain(|_| entry.source.is_none());
            }
            let read = templates::expand(&floor.templates, files).map_err(|refusal| {
                let error = self.locate(refusal.why.within(&path.to_string()));
                refusal.hints.iter().fold(error, InputError::help)
            })?;
            let origins = read.iter().map(|(entry, template)| {
                (*entry, templates::hints_on_file(&floor.templates[*entry], template))
            });
            expanded.push(Expanded { path, origins: origins.collect() });
            floor.templates = read.into_iter().map(|(_, template)| template).collect();
        }
        self.spec = spec;
        self.expanded.extend(expanded);
        Ok(())
    }

    /// The path as it was written of a field in a list that has been expanded, and hints on its file.
    fn entry_of(&self, field: &str) -> Option<(String, &[String])> {
        let mut path = Path::parse(field)?;
        let list = self.expanded.iter().rfind(|list| path.0.starts_with(&list.path.0))?;
        let Step::Index(position) = path.0.get_mut(list.path.0.len())? else { return None };
        let (entry, hints) = list.origins.get(*position)?;
        *position = *entry;
        Some((path.to_string(), hints))
    }
}

impl From<Spec> for Draft {
    fn from(spec: Spec) -> Draft {
        Draft {
            spec,
            source: None,
            changes: Vec::new(),
            #[cfg(feature = "graphviz")]
            drawn: Vec::new(),
            #[cfg(feature = "template-files")]
            expanded: Vec::new(),
        }
    }
}
