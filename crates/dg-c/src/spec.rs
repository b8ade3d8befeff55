//! Presets, the schema, and specs from text and files.

use std::ffi::c_char;
use std::io;
use std::path::Path;

use dg_kit::disk::Change;
use dg_kit::{Draft, Error, Format, Preset, Spec, TemplateFiles, disk, plain};

use crate::argument::{DgText, array, handle, in_argument, source, wrong};
use crate::error::{DgErrorOut, answer};
use crate::owned::DgBytes;

/// What to generate. It has been checked, holds all the files that it named, and never changes.
pub struct DgSpec(pub(crate) Spec);

/// A spec that ships with dg.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgPreset {
    /// What `dg_spec_preset` takes.
    pub name: *const c_char,
    /// What it makes, in a sentence.
    pub description: *const c_char,
}

/// A list of presets.
#[repr(C)]
pub struct DgPresets {
    /// The presets.
    pub presets: *const DgPreset,
    /// Their count.
    pub count: usize,
}

/// A list of texts.
#[repr(C)]
pub struct DgTexts {
    /// The texts.
    pub texts: *const *const c_char,
    /// Their count.
    pub count: usize,
}

/// The release of the library, such as `0.2.0`.
#[unsafe(no_mangle)]
pub extern "C" fn dg_version(error: DgErrorOut) -> *mut DgBytes {
    answer(error, |store| Ok(store.bytes(env!("CARGO_PKG_VERSION").as_bytes())))
}

/// The specs that ship with dg.
#[unsafe(no_mangle)]
pub extern "C" fn dg_presets(error: DgErrorOut) -> *mut DgPresets {
    answer(error, |store| {
        let presets = store.list(Preset::ALL.iter().map(|preset| DgPreset {
            name: store.text(preset.name()),
            description: store.text(preset.description()),
        }));
        Ok(DgPresets { presets, count: Preset::ALL.len() })
    })
}

/// The JSON Schema of specs, with each field's description, default and limits.
#[unsafe(no_mangle)]
pub extern "C" fn dg_schema(error: DgErrorOut) -> *mut DgBytes {
    answer(error, |store| Ok(store.bytes(format!("{:#}\n", Spec::schema()).as_bytes())))
}

/// The preset of that name.
#[unsafe(no_mangle)]
pub extern "C" fn dg_spec_preset(name: DgText, error: DgErrorOut) -> *mut DgSpec {
    answer(error, |_| {
        let preset = Preset::named(name.required("name")?).map_err(in_argument("name"))?;
        Ok(DgSpec(preset.spec()))
    })
}

/// The spec in a `.ron`, `.json` or `.dot` file, with the rooms, graphs and image that it names.
#[unsafe(no_mangle)]
pub extern "C" fn dg_spec_open(path: DgText, error: DgErrorOut) -> *mut DgSpec {
    answer(error, |_| {
        disk::open_spec(Path::new(path.required("path")?)).map(DgSpec).map_err(in_argument("path"))
    })
}

/// The spec in a text, whose `syntax` is `ron`, `json` or `dot`.
/// The files that it names lead from `folder`. If that is NULL, no file is opened.
#[unsafe(no_mangle)]
pub extern "C" fn dg_spec_read(
    text: DgText,
    syntax: DgText,
    folder: DgText,
    error: DgErrorOut,
) -> *mut DgSpec {
    answer(error, |_| finish(draft(text, syntax)?, folder))
}

/// A `wfc` spec in a text, with the content of the PNG file that its `sample.image` names.
///
/// # Safety
/// `image` points to `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_spec_read_with_image(
    text: DgText,
    syntax: DgText,
    image: *const u8,
    size: usize,
    error: DgErrorOut,
) -> *mut DgSpec {
    answer(error, |_| {
        // SAFETY: the caller answers for the size.
        let mut image = Some(unsafe { array(image, size, "image") }?);
        let mut draft = draft(text, syntax)?;
        draft.read_image(|_| Ok(image.take().unwrap_or_default().to_vec()))?;
        if image.is_some() {
            return Err(wrong("sample.image", "none", "a name for the image that is given"));
        }
        Ok(DgSpec(draft.finish()?))
    })
}

/// A new spec with those changes, each written as for `dg generate --set`, such as `grid.cols=8`.
/// `folder` is as for `dg_spec_read`.
///
/// # Safety
/// `changes` points to `count` texts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_spec_with(
    spec: Option<&DgSpec>,
    changes: *const DgText,
    count: usize,
    folder: DgText,
    error: DgErrorOut,
) -> *mut DgSpec {
    answer(error, |_| {
        let mut draft = Draft::from(handle(spec, "spec")?.0.clone());
        let mut assignments = Vec::new();
        // SAFETY: the caller answers for the count.
        for change in unsafe { array(changes, count, "changes") }? {
            let change = change.required("changes")?;
            let unsplit = || wrong("changes", format_args!("{change:?}"), "written as FIELD=VALUE");
            assignments.push(change.split_once('=').ok_or_else(unsplit)?);
        }
        for change in disk::in_order(&assignments, None) {
            match change {
                Change::Set(field, value) => {
                    draft.set(field, value).map_err(in_argument("changes"))?
                }
                Change::Rooms(count) => draft.set_rooms(count)?,
                Change::ReadGraphs => read_graphs(&mut draft, folder)?,
            }
        }
        finish(draft, folder)
    })
}

/// A new spec for exactly `count` rooms, as with `dg generate --rooms`. A grid is sized to suit.
#[unsafe(no_mangle)]
pub extern "C" fn dg_spec_with_rooms(
    spec: Option<&DgSpec>,
    count: u32,
    error: DgErrorOut,
) -> *mut DgSpec {
    answer(error, |_| {
        let mut draft = Draft::from(handle(spec, "spec")?.0.clone());
        draft.set_rooms(count).map_err(in_argument("count"))?;
        Ok(DgSpec(draft.finish()?))
    })
}

/// The spec as JSON, with every field. It reads back without the files that it named.
#[unsafe(no_mangle)]
pub extern "C" fn dg_spec_json(spec: Option<&DgSpec>, error: DgErrorOut) -> *mut DgBytes {
    answer(error, |store| {
        Ok(store.bytes(plain::complete(&handle(spec, "spec")?.0).to_string().as_bytes()))
    })
}

/// The spec as RON, with a comment on each field.
#[unsafe(no_mangle)]
pub extern "C" fn dg_spec_ron(spec: Option<&DgSpec>, error: DgErrorOut) -> *mut DgBytes {
    answer(error, |store| Ok(store.bytes(handle(spec, "spec")?.0.to_commented_ron().as_bytes())))
}

/// What the spec may hold but is unlikely to mean, such as a field that has no effect.
#[unsafe(no_mangle)]
pub extern "C" fn dg_spec_warnings(spec: Option<&DgSpec>, error: DgErrorOut) -> *mut DgTexts {
    answer(error, |store| {
        let warnings = handle(spec, "spec")?.0.generator()?.warnings();
        Ok(DgTexts { texts: store.texts(&warnings), count: warnings.len() })
    })
}

fn draft(text: DgText, syntax: DgText) -> Result<Draft, Error> {
    let (text, syntax) = (text.required("text")?, syntax.required("syntax")?);
    if Format::Graphviz.extensions().contains(&syntax) {
        return Draft::read_graphviz("text", text).map_err(in_argument("text"));
    }
    Draft::read(source(text, syntax, "ron, json or dot")?).map_err(in_argument("text"))
}

fn read_graphs(draft: &mut Draft, folder: DgText) -> Result<(), Error> {
    let folder = folder.optional("folder")?.map(Path::new);
    Ok(draft.read_graph_files(|name| match folder {
        Some(folder) => disk::decoded(&disk::bytes(&folder.join(name), disk::MOST_SPEC_MIB)?),
        None => no_folder(),
    })?)
}

fn finish(mut draft: Draft, folder: DgText) -> Result<DgSpec, Error> {
    if let Some(folder) = folder.optional("folder")? {
        disk::read_named_files(&mut draft, Path::new(folder))?;
    } else {
        draft.read_graph_files(|_| no_folder())?;
        draft.read_image(|_| no_folder())?;
        draft.read_template_files(&mut NoFolder)?;
    }
    Ok(DgSpec(draft.finish()?))
}

fn no_folder<T>() -> io::Result<T> {
    Err(io::Error::new(io::ErrorKind::NotFound, "give the `folder` in which to look for it"))
}

struct NoFolder;

impl TemplateFiles for NoFolder {
    fn text(&mut self, _: &str) -> io::Result<String> {
        no_folder()
    }

    fn list(&mut self, _: &str) -> io::Result<Vec<String>> {
        no_folder()
    }
}
