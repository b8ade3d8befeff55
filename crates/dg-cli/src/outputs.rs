//! Where a map goes, and in which formats.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use dg_kit::{ExportOptions, Exported, Format, Map, RoomArt, Seed, Theme};

use crate::choice::one_of;
use crate::error::{Error, Result};
use crate::files::{Files, ForceArgs, reached};
use crate::pictures::{self, PictureArgs};
use crate::reading::MOST_MAP_MIB;
use crate::room_files::{Art, ArtArgs};
use crate::terminal;
use crate::tile_image::{TileImage, Users, Verdict};
use crate::tiling::{TilingArgs, plain, seen_from};

const SEED_MARK: &str = "{seed}";
const FLOOR_MARK: &str = "{floor}";
/// Extensions that promise something in which no map is written.
const OTHER_EXTENSIONS: [&str; 12] =
    ["bmp", "csv", "gif", "gltf", "htm", "html", "jpeg", "jpg", "tres", "tsj", "tsx", "webp"];

#[derive(clap::Args)]
pub(crate) struct OutputArgs {
    /// Write this file, in the format of its extension; - is standard output, {seed} stands for
    /// the seed, and {floor} gives each floor a file [default: draw the map in the terminal]
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// The format, where the extension does not tell it
    #[arg(long, ignore_case = true, value_parser = one_of(Format::ALL, Format::name))]
    format: Option<Format>,
    /// The look of pictures; player also keeps secrets out of every other export [default: ink, and player for a virtual tabletop]
    #[arg(long, ignore_case = true, value_parser = one_of(Theme::ALL, Theme::name))]
    theme: Option<Theme>,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    tiling: TilingArgs,
    #[command(flatten)]
    art: ArtArgs,
    #[command(flatten)]
    force: ForceArgs,
}

/// Outputs that have been checked as far as they can be without a map.
pub(crate) struct Outputs {
    /// Without any, the map is drawn in the terminal.
    targets: Vec<Target>,
    options: ExportOptions,
    tiling: TilingArgs,
    art: Art,
    files: Files,
    users: Users,
}

/// A map's outputs, made and checked, so that one refusal leaves no partial set.
#[derive(Default)]
pub(crate) struct Made {
    /// In the order of writing. `None` is standard output.
    contents: Vec<(Option<PathBuf>, Vec<u8>)>,
    remarks: Remarks,
}

/// What a user is told once the files are written.
#[derive(Default)]
#[must_use]
pub(crate) struct Remarks {
    /// The repainted tile sets that stay.
    kept: Vec<PathBuf>,
    missing_characters: BTreeSet<char>,
}

struct Target {
    /// `None` is standard output.
    file: Option<PathBuf>,
    format: Format,
}

impl OutputArgs {
    pub(crate) fn check(&self, files: Files) -> Result<Outputs> {
        let files = files.also_sparing(self.tiling.input()).forced_by(&self.force);
        let target = |path: &Path| self.target(path, &files);
        let mut targets =
            self.output.iter().map(|path| target(path)).collect::<Result<Vec<_>>>()?;
        if targets.is_empty() && self.format.is_some() {
            targets.push(target(Path::new("-"))?);
        }
        let mut options = ExportOptions::default();
        options.theme = self.theme;
        self.check_theme(&targets)?;
        let formats: Vec<_> = targets.iter().map(|target| target.format).collect();
        options.picture = self.picture.options(&formats)?;
        let places: Vec<_> = targets.iter().map(|t| (t.file.as_deref(), t.format)).collect();
        self.tiling.check(&places)?;
        Ok(Outputs {
            art: Art::new(&self.art, targets.iter().any(|target| is_tiled(target.format))),
            targets,
            options,
            tiling: self.tiling.clone(),
            files,
            users: Users::default(),
        })
    }

    fn check_theme(&self, targets: &[Target]) -> Result<()> {
        let mut formats = targets.iter().map(|target| target.format);
        match self.theme {
            Some(Theme::Player) => formats.find(|&format| is_stored(format)).map_or(Ok(()), |format| {
                Err(Error::Usage(format!(
                    "--theme player keeps secrets out, but a stored map in {} holds everything: \
                     store it in a run without that theme, and export the player's files from it",
                    format.name()
                )))
            }),
            Some(theme) if !formats.any(Format::has_picture) => {
                let name = theme.name();
                terminal::note(format_args!("warning: --theme {name} is for pictures, and no output is one"));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn target(&self, path: &Path, files: &Files) -> Result<Target> {
        let file = (path != Path::new("-")).then(|| path.to_owned());
        file.as_ref().map_or(Ok(()), |file| files.check_input(file))?;
        let format = match (self.format, path.extension()) {
            (Some(format), Some(extension)) if !files.force && contradicts(format, extension) => {
                return Err(Error::Usage(format!(
                    "-o {}: --format {} does not go with that extension; change one of them, or \
                     insist with --force",
                    path.display(),
                    format.name()
                )));
            }
            (Some(format), _) => format,
            (None, Some(extension)) => Format::from_extension(&extension.to_string_lossy())?,
            (None, None) => {
                let path = path.display();
                return Err(Error::Usage(format!(
                    "-o {path} has no extension, so it needs --format"
                )));
            }
        };
        if is_stored(format) && path.to_string_lossy().contains(FLOOR_MARK) {
            return Err(Error::Usage(format!(
                "-o {}: a stored map holds all floors in one file, so leave out {FLOOR_MARK}",
                path.display()
            )));
        }
        Ok(Target { file, format })
    }
}

fn is_tiled(format: Format) -> bool {
    matches!(format, Format::Tmx | Format::Tmj)
}

fn is_stored(format: Format) -> bool {
    matches!(format, Format::Json | Format::Ron)
}

/// Whether a program that goes by the extension would expect something else.
fn contradicts(format: Format, extension: &OsStr) -> bool {
    let extension = extension.to_string_lossy().to_ascii_lowercase();
    match (Format::from_extension(&extension), format) {
        (
            Ok(Format::Json),
            Format::Geometry | Format::Tiles | Format::Tmj | Format::Ldtk | Format::Vtt,
        ) => false,
        (Ok(Format::Text), _) => matches!(format, Format::Png | Format::Pdf | Format::Gltf),
        (Ok(Format::Key), Format::Text | Format::Hex) => false,
        (Err(_), Format::Svg) if matches!(extension.as_str(), "htm" | "html") => false,
        (Ok(implied), _) => implied != format,
        (Err(_), _) => OTHER_EXTENSIONS.contains(&extension.as_str()),
    }
}

impl Outputs {
    /// With the folder of the spec or the stored map, from which the files of its rooms lead.
    pub(crate) fn at_home_in(mut self, folder: &Path) -> Outputs {
        self.art.home = folder.into();
        self
    }

    /// With paths that lead from the folder of `file`.
    fn room_art(&self, map: &Map, file: Option<&Path>) -> Result<Option<RoomArt>> {
        let Some(mut found) = self.art.of(map)? else { return Ok(None) };
        let file = file.unwrap_or(Path::new("-"));
        Files::sparing(found.files.iter().map(PathBuf::as_path)).check_input(file)?;
        found.art.folder = seen_from(file, &found.folder)?;
        Ok(Some(found.art))
    }

    /// Whether every seed's map gets files of its own.
    pub(crate) fn differ_by_seed(&self) -> bool {
        let marked = |file: &PathBuf| file.to_str().is_some_and(|name| name.contains(SEED_MARK));
        !self.targets.is_empty() && self.targets.iter().all(|t| t.file.as_ref().is_some_and(marked))
    }

    pub(crate) fn make(&self, map: &Map) -> Result<Made> {
        if self.targets.is_empty() {
            let theme = self.options.theme.unwrap_or_default();
            let color = console::colors_enabled();
            let drawing = map.to_themed_terminal(theme, terminal::columns(), color)?;
            return Ok(Made { contents: vec![(None, drawing.into())], ..Made::default() });
        }
        let (mut maps, mut made) = (Vec::new(), Made::default());
        let mut tile_sets = BTreeMap::new();
        for &Target { ref file, format } in &self.targets {
            let file = file.as_ref().map(|file| with_seed(file, map.seed())).transpose()?;
            for (file, floor) in by_floor(file, map.floor_count()) {
                file.as_ref().map_or(Ok(()), |file| self.files.check(file))?;
                let mut options = self.options.clone();
                options.floor = floor;
                if is_tiled(format) {
                    options.room_art = self.room_art(map, file.as_deref())?;
                }
                let tile_set = self.tiling.prepare(map, (file.as_deref(), format), &mut options)?;
                tile_sets.extend(tile_set.map(|tile_set| (tile_set.file.clone(), tile_set)));
                let Exported { bytes, missing_characters, .. } = map.exported(format, &options)?;
                made.remarks.missing_characters.extend(missing_characters);
                refuse_unreadable(format, bytes.len())?;
                match &file {
                    Some(file) => self.files.check_for_map(file, map, format, &bytes)?,
                    None if io::stdout().is_terminal() && str::from_utf8(&bytes).is_err() => {
                        let advice = "this format is not text: send it to a file or a pipe";
                        return Err(Error::Usage(advice.into()));
                    }
                    None => {}
                }
                maps.push((file, bytes));
            }
        }
        // The tile sets come first, so that no map lacks its own.
        let files: Vec<&Path> = maps.iter().filter_map(|(file, _)| file.as_deref()).collect();
        for tile_set in tile_sets.into_values() {
            self.add_tile_set(tile_set, map, &files, &mut made)?;
        }
        made.contents.extend(maps);
        Ok(made)
    }

    fn add_tile_set(
        &self,
        mut set: TileImage,
        map: &Map,
        maps: &[&Path],
        made: &mut Made,
    ) -> Result<()> {
        let file = set.file.clone();
        if maps.iter().any(|map| plain(map).ok() == plain(&file).ok()) {
            let file = file.display();
            return Err(Error::Usage(format!("-o {file}: a map's tile set takes that name")));
        }
        self.files.check_input(&file)?;
        set.file = reached(&file);
        let verdict =
            if self.files.force { Ok(Verdict::Write) } else { set.judge(map, maps, &self.users) };
        match verdict.map_err(|error| Error::Read(file.clone(), error))? {
            Verdict::Write => {
                self.files.check(&file)?;
                made.contents.push((Some(file), set.image));
            }
            Verdict::Keep => made.remarks.kept.push(file),
            Verdict::Refuse(reason) => return Err(Error::Spared(file, reason)),
        }
        Ok(())
    }

    pub(crate) fn write(&self, made: Made) -> Result<Remarks> {
        made.contents.into_iter().try_for_each(|(file, bytes)| match file {
            Some(file) => self.files.write(&file, &bytes),
            None => terminal::print(bytes),
        })?;
        Ok(made.remarks)
    }
}

impl Remarks {
    pub(crate) fn is_empty(&self) -> bool {
        self.kept.is_empty() && self.missing_characters.is_empty()
    }

    pub(crate) fn tell(&self) {
        for file in &self.kept {
            let file = file.display();
            terminal::note(format_args!(
                "note: {file} has been repainted, and is kept; --force replaces it"
            ));
        }
        pictures::tell_of_missing(&self.missing_characters);
    }
}

/// What is stored must open again.
fn refuse_unreadable(format: Format, bytes: usize) -> Result<()> {
    if is_stored(format) && bytes as u64 > MOST_MAP_MIB << 20 {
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
