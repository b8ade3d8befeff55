//! Where a map goes, and in which formats.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use dg_kit::{ExportOptions, Format, Map, Seed, Theme};

use crate::error::{Error, Result};
use crate::files::Files;
use crate::inputs::MOST_MAP_MIB;
use crate::terminal;
use crate::tiling::{TilingArgs, plain};

const SEED_MARK: &str = "{seed}";
const FLOOR_MARK: &str = "{floor}";

#[derive(clap::Args)]
pub(crate) struct OutputArgs {
    /// Write this file, in the format of its extension; - is standard output, {seed} stands for
    /// the seed, and {floor} gives each floor a file [default: draw the map in the terminal]
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// The format, whatever the extension
    #[arg(long, ignore_case = true, value_parser = one_of(Format::ALL, Format::name))]
    format: Option<Format>,
    /// The look of pictures [default: ink, and player for a virtual tabletop]
    #[arg(long, ignore_case = true, value_parser = one_of(Theme::ALL, Theme::name))]
    theme: Option<Theme>,
    #[command(flatten)]
    tiling: TilingArgs,
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |text| {
        all.iter().copied().find(|&one| name(one).eq_ignore_ascii_case(&text)).ok_or("unknown")
    })
}

/// Outputs that have been checked as far as they can be without a map.
pub(crate) struct Outputs {
    /// Without any, the map is drawn in the terminal.
    targets: Vec<Target>,
    options: ExportOptions,
    tiling: TilingArgs,
    files: Files,
}

struct Target {
    /// `None` is standard output.
    file: Option<PathBuf>,
    format: Format,
}

impl OutputArgs {
    pub(crate) fn check(&self, files: Files) -> Result<Outputs> {
        let mut targets =
            self.output.iter().map(|path| self.target(path)).collect::<Result<Vec<_>>>()?;
        if targets.is_empty() && self.format.is_some() {
            targets.push(self.target(Path::new("-"))?);
        }
        let mut options = ExportOptions::default();
        options.theme = self.theme;
        if self.theme.is_some() && !targets.iter().any(|target| target.format.has_picture()) {
            terminal::note("warning: --theme is for pictures, and no output is one");
        }
        let places: Vec<_> = targets.iter().map(|t| (t.file.as_deref(), t.format)).collect();
        self.tiling.check(&places)?;
        let files = files.also_sparing(self.tiling.input());
        Ok(Outputs { targets, options, tiling: self.tiling.clone(), files })
    }

    fn target(&self, path: &Path) -> Result<Target> {
        let file = (path != Path::new("-")).then(|| path.to_owned());
        let format = match (self.format, path.extension()) {
            (Some(format), _) => format,
            (None, Some(extension)) => Format::from_extension(&extension.to_string_lossy())?,
            (None, None) => {
                let path = path.display();
                return Err(Error::Usage(format!(
                    "-o {path} has no extension, so it needs --format"
                )));
            }
        };
        if matches!(format, Format::Json | Format::Ron)
            && path.to_string_lossy().contains(FLOOR_MARK)
        {
            return Err(Error::Usage(format!(
                "-o {}: a stored map holds all floors in one file, so leave out {FLOOR_MARK}",
                path.display()
            )));
        }
        Ok(Target { file, format })
    }
}

impl Outputs {
    /// Whether every seed's map gets files of its own.
    pub(crate) fn differ_by_seed(&self) -> bool {
        let marked = |file: &PathBuf| file.to_str().is_some_and(|name| name.contains(SEED_MARK));
        !self.targets.is_empty() && self.targets.iter().all(|t| t.file.as_ref().is_some_and(marked))
    }

    pub(crate) fn write(&self, map: &Map) -> Result<()> {
        if self.targets.is_empty() {
            return terminal::print(map.to_themed_terminal(
                self.options.theme.unwrap_or_default(),
                terminal::columns(),
                console::colors_enabled(),
            )?);
        }
        // All are made before any is written, so that one refusal leaves no partial set.
        let (mut made, mut tile_sets) = (Vec::new(), BTreeMap::new());
        for Target { file, format } in &self.targets {
            let file = file.as_ref().map(|file| with_seed(file, map.seed())).transpose()?;
            for (file, floor) in by_floor(file, map.floor_count()) {
                file.as_ref().map_or(Ok(()), |file| self.files.check(file))?;
                let mut options = self.options.clone();
                options.floor = floor;
                tile_sets.extend(self.tiling.prepare(
                    map,
                    (file.as_deref(), *format),
                    &mut options,
                )?);
                let bytes = map.export(*format, &options)?;
                refuse_unreadable(*format, bytes.len())?;
                made.push((file, bytes));
            }
        }
        for image in tile_sets.keys() {
            self.files.check(image)?;
            let is_image = |file: &Path| plain(file).ok() == plain(image).ok();
            if made.iter().any(|(file, _)| file.as_deref().is_some_and(is_image)) {
                let image = image.display();
                return Err(Error::Usage(format!("-o {image}: a map's tile set takes that name")));
            }
        }
        // First, so that no map lacks its tile set.
        tile_sets.iter().try_for_each(|(image, bytes)| self.files.write(image, bytes))?;
        made.into_iter().try_for_each(|(file, bytes)| match file {
            Some(file) => self.files.write(&file, &bytes),
            None if io::stdout().is_terminal() && str::from_utf8(&bytes).is_err() => {
                Err(Error::Usage("this format is not text: send it to a file or a pipe".into()))
            }
            None => terminal::print(bytes),
        })
    }
}

/// What is stored must open again.
fn refuse_unreadable(format: Format, bytes: usize) -> Result<()> {
    if matches!(format, Format::Json | Format::Ron) && bytes as u64 > MOST_MAP_MIB << 20 {
        return Err(Error::Usage(format!(
            "as {} this map is larger than the {MOST_MAP_MIB} MiB that dg reads: make it smaller",
            format.name()
        )));
    }
    Ok(())
}

/// A file for each floor if the name asks for that, or else the one file for all of them.
fn by_floor(file: Option<PathBuf>, floors: usize) -> Vec<(Option<PathBuf>, Option<usize>)> {
    match file.as_ref().and_then(|file| file.to_str()).filter(|name| name.contains(FLOOR_MARK)) {
        Some(name) => (0..floors)
            .map(|floor| (Some(name.replace(FLOOR_MARK, &floor.to_string()).into()), Some(floor)))
            .collect(),
        None => vec![(file, None)],
    }
}

/// A phrase may hold anything, but must not lead the file into another folder.
fn with_seed(file: &Path, seed: Option<&Seed>) -> Result<PathBuf> {
    let Some(name) = file.to_str().filter(|name| name.contains(SEED_MARK)) else {
        return Ok(file.into());
    };
    let seed = seed.ok_or_else(|| {
        Error::Usage(format!("-o {name}: a typed map has no seed, so leave out {SEED_MARK}"))
    })?;
    let seed = seed.to_string().replace(|c: char| !c.is_alphanumeric() && !" -".contains(c), "_");
    Ok(name.replace(SEED_MARK, if seed.is_empty() { "_" } else { &seed }).into())
}

#[test]
fn a_map_too_large_to_read_is_not_stored() {
    let most = (MOST_MAP_MIB << 20) as usize;
    assert!(refuse_unreadable(Format::Json, most).is_ok());
    assert!(refuse_unreadable(Format::Ron, most + 1).is_err());
    assert!(refuse_unreadable(Format::Png, most + 1).is_ok());
}
