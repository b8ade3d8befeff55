//! The specs, maps and seeds that a command line names.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::{Path, PathBuf};

use dg_kit::{Draft, Map, Metric, Preset, Seeds, Source, Spec, Syntax};

use crate::error::{Error, Result};
use crate::files::Files;
use crate::terminal;

const MOST_SPEC_MIB: u64 = 16;
pub(crate) const MOST_MAP_MIB: u64 = 1024;

#[derive(clap::Args)]
pub(crate) struct SpecArgs {
    /// A preset's name (see `dg presets`), or a .ron or .json file
    #[arg(default_value = "dungeon")]
    spec: PathBuf,
    /// Change one field, such as grid.cols=8 or 'content.tags[0].name=shop'
    #[arg(long, value_name = "PATH=VALUE", value_parser = assignment)]
    set: Vec<(String, String)>,
    /// Exactly this many rooms, on a grid to suit
    #[arg(long, value_name = "N")]
    rooms: Option<u32>,
}

impl SpecArgs {
    /// The file that holds the spec, unless it is a preset.
    fn file(&self) -> Option<&Path> {
        let is_path = self.spec.extension().is_some() || self.spec.components().count() > 1;
        is_path.then_some(&self.spec)
    }

    /// The preset's name, or the file's without its folders.
    pub(crate) fn name(&self) -> String {
        self.spec.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The spec, and files that spare what it was read from. Its warnings are printed here.
    pub(crate) fn load(&self) -> Result<(Spec, Files)> {
        let mut draft = match self.file() {
            Some(path) => Draft::read(source(path, MOST_SPEC_MIB)?)?,
            None => Preset::named(&self.spec.to_string_lossy())?.spec().into(),
        };
        // First, so that --set can overrule the grid that it picks.
        if let Some(count) = self.rooms {
            draft.set_rooms(count)?;
        }
        for (path, value) in &self.set {
            draft.set(path, value)?;
        }
        let mut image = None;
        draft.read_image(|name| {
            let path = image
                .insert(self.file().and_then(Path::parent).unwrap_or(Path::new("")).join(name));
            let mut bytes = Vec::new();
            open(path, MOST_SPEC_MIB)?.read_to_end(&mut bytes)?;
            Ok(bytes)
        })?;
        let spec = draft.finish()?;
        for warning in spec.generator()?.warnings() {
            terminal::note(format_args!("warning: {warning}"));
        }
        Ok((spec, Files::sparing(self.file().into_iter().chain(image.as_deref()))))
    }
}

fn assignment(text: &str) -> std::result::Result<(String, String), &'static str> {
    let (path, value) = text.split_once('=').ok_or("expected PATH=VALUE, such as grid.cols=8")?;
    Ok((path.to_owned(), value.to_owned()))
}

pub(crate) fn map(path: &Path) -> Result<Map> {
    let unread = |error| Error::Read(path.into(), error);
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    if extension.eq_ignore_ascii_case("txt") {
        let text = text(path, MOST_MAP_MIB).map_err(unread)?;
        return Ok(Map::read_typed(&path.display().to_string(), &text)?);
    }
    if Syntax::from_extension(&extension).is_none() {
        return Err(unread(io::Error::other("its name must end in .ron, .json or .txt")));
    }
    Ok(Map::read(source(path, MOST_MAP_MIB)?)?)
}

/// The metrics that `--metrics` names. Without any, those that are not costly.
pub(crate) fn metrics(all: Vec<Metric>, names: &[String]) -> Result<Vec<Metric>> {
    Ok(match names {
        [] => all.into_iter().filter(|metric| !metric.costly).collect(),
        [only] if only == "all" => all,
        _ => {
            names.iter().map(|name| Ok(Metric::named(name.trim(), &all)?)).collect::<Result<_>>()?
        }
    })
}

fn source(path: &Path, most_mib: u64) -> Result<Source> {
    let syntax = path.extension().and_then(|extension| Syntax::from_extension(extension.to_str()?));
    let read = || {
        let syntax =
            syntax.ok_or_else(|| io::Error::other("its name must end in .ron or .json"))?;
        Ok(Source::new(path.display().to_string(), syntax, text(path, most_mib)?))
    };
    read().map_err(|error| Error::Read(path.into(), error))
}

fn open(path: &Path, most_mib: u64) -> io::Result<impl Read + use<>> {
    let (file, most) = (File::open(path)?, most_mib << 20);
    if file.metadata()?.len() > most {
        return Err(io::Error::other(format!("it is larger than the limit of {most_mib} MiB")));
    }
    Ok(file.take(most))
}

fn text(path: &Path, most_mib: u64) -> io::Result<String> {
    io::read_to_string(open(path, most_mib)?).map_err(|error| match error.kind() {
        io::ErrorKind::InvalidData => io::Error::other("it is not UTF-8 text: save it as UTF-8"),
        _ => error,
    })
}

#[derive(clap::Args)]
pub(crate) struct ThreadArgs {
    /// Threads for --seeds; results do not depend on it [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadArgs {
    pub(crate) fn on(&self, range: &Range<u64>) -> Seeds {
        let mut seeds = Seeds::new(range.clone());
        seeds.threads = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        seeds
    }
}

pub(crate) fn seed_range(text: &str) -> std::result::Result<Range<u64>, &'static str> {
    let ends = text.split_once("..");
    match ends.and_then(|(first, end)| Some(first.parse().ok()?..end.parse().ok()?)) {
        None => Err("expected two whole numbers as A..B, such as 0..100"),
        Some(range) if range.is_empty() => Err("A..B leaves out B, so B must be above A"),
        Some(range) => Ok(range),
    }
}
