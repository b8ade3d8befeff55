//! The specs, maps and seeds that a command line names.

mod maps;

use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::{Path, PathBuf};

use dg_kit::disk::{self, Change, Folder};
use dg_kit::{Draft, Metric, Preset, Seeds, Spec};

pub(crate) use maps::{MapArgs, WallArgs};

use crate::error::{Error, Result};
use crate::files::Files;
use crate::reading::{self, MOST_SPEC_MIB};
use crate::{progress, terminal};

#[derive(clap::Args)]
pub(crate) struct SpecArgs {
    /// A preset's name (see `dg presets`), a .ron or .json file, a graph in .dot or .gv, or - for standard input
    #[arg(default_value = "dungeon")]
    spec: PathBuf,
    /// Change one field, such as grid.cols=8 or 'content.tags[0].name=shop'
    #[arg(long, value_name = "PATH=VALUE", value_parser = assignment)]
    set: Vec<(String, String)>,
    /// Exactly this many rooms: a grid is sized to suit, and a drawn graph gains side rooms
    #[arg(long, value_name = "N")]
    rooms: Option<u32>,
}

impl SpecArgs {
    /// The file that holds the spec, unless it is a preset.
    fn file(&self) -> Option<&Path> {
        let is_path = self.spec.extension().is_some() || self.spec.components().count() > 1;
        (is_path || reading::is_standard_input(&self.spec)).then_some(&self.spec)
    }

    /// The folder from which the files that it names lead.
    pub(crate) fn folder(&self) -> &Path {
        self.file().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    /// The preset's name, or the file's without its folders.
    pub(crate) fn name(&self) -> String {
        reading::name(Path::new(self.spec.file_name().unwrap_or_default()))
    }

    /// The spec, and files that spare what it was read from. Its warnings are printed here.
    pub(crate) fn load(&self) -> Result<(Spec, Files)> {
        let mut draft = match self.file() {
            Some(path) => draft_in(path)?,
            None => Preset::named(&self.spec.to_string_lossy())?.spec().into(),
        };
        let folder = self.folder();
        let mut inputs: Vec<PathBuf> = self.file().into_iter().map(Path::to_owned).collect();
        let mut read = |name: &str| {
            inputs.push(folder.join(name));
            reading::bytes(&folder.join(name), MOST_SPEC_MIB)
        };
        let mut read_graphs =
            |draft: &mut Draft| draft.read_graph_files(|name| reading::decoded(&read(name)?));
        for change in disk::in_order(&self.set, self.rooms) {
            match change {
                Change::Set(path, value) => draft.set(path, value)?,
                Change::Rooms(count) => draft.set_rooms(count)?,
                Change::ReadGraphs => read_graphs(&mut draft)?,
            }
        }
        read_graphs(&mut draft)?;
        draft.read_image(read)?;
        let mut rooms = Folder::new(folder);
        draft.read_template_files(&mut rooms)?;
        inputs.extend(rooms.read);
        let spec = draft.finish()?;
        let warnings = progress::during("preparing", || spec.generator().map(|it| it.warnings()))?;
        for warning in warnings {
            terminal::note(format_args!("warning: {warning}"));
        }
        Ok((spec, Files::sparing(inputs.iter().map(PathBuf::as_path))))
    }
}

fn assignment(text: &str) -> std::result::Result<(String, String), &'static str> {
    let (path, value) = text.split_once('=').ok_or("expected PATH=VALUE, such as grid.cols=8")?;
    Ok((path.to_owned(), value.to_owned()))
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

fn draft_in(path: &Path) -> Result<Draft> {
    let name = reading::name(path);
    let unread = |error| Error::Read(name.clone().into(), error);
    disk::check_spec_name(path).map_err(unread)?;
    let text = reading::text(path, MOST_SPEC_MIB).map_err(unread)?;
    Ok(disk::draft_of(path, &name, text)?)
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
