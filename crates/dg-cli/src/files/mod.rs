//! Writes each file whole or not at all, never over an input, and over others' work only when asked.

mod likeness;
mod loss;
mod seal;
mod stored;
mod text;

use std::fs::{self, File, Permissions};
use std::io::{self, Read, Seek, Write};
use std::path::{Component, Path, PathBuf};

use dg_kit::{Format, Map};

use crate::error::{Error, Result};
use crate::{reading, signals};
use loss::Loss;

#[derive(clap::Args)]
pub(crate) struct ForceArgs {
    /// Replace files that are not dg's own earlier output, or that have been changed since
    #[arg(long)]
    force: bool,
}

pub(crate) struct Files {
    /// The inputs' real paths, where nothing may be written.
    inputs: Vec<PathBuf>,
    /// Whether anything else may be replaced.
    pub(crate) force: bool,
}

/// A file that is written bit by bit, and takes its place only when it is finished.
pub(crate) struct Pending {
    path: PathBuf,
    /// Without a name until then, so that even a killed program leaves nothing behind.
    content: File,
    place: Option<Place>,
}

/// Where a regular file goes. One that exists keeps its permissions and the links to it.
struct Place {
    file: PathBuf,
    permissions: Option<Permissions>,
}

impl Files {
    pub(crate) fn sparing<'a>(inputs: impl IntoIterator<Item = &'a Path>) -> Files {
        let files = inputs.into_iter().filter(|path| !reading::is_standard_input(path));
        Files { inputs: files.filter_map(|path| path.canonicalize().ok()).collect(), force: false }
    }

    pub(crate) fn forced_by(self, args: &ForceArgs) -> Files {
        Files { force: args.force, ..self }
    }

    pub(crate) fn also_sparing(mut self, input: Option<&Path>) -> Files {
        self.inputs.extend(Files::sparing(input).inputs);
        self
    }

    /// Refuses what is known to fail before anything is written.
    pub(crate) fn check(&self, file: &Path) -> Result<()> {
        self.place_of(file).map(drop)
    }

    /// Also refuses to lose what the file holds for a map's `new` content.
    pub(crate) fn check_for_map(
        &self,
        file: &Path,
        map: &Map,
        format: Format,
        new: &[u8],
    ) -> Result<()> {
        self.spare_work(file, |old| loss::by_map(old, map, format, new))
    }

    /// The same for a picture of no map.
    pub(crate) fn check_for_picture(&self, file: &Path, format: Format) -> Result<()> {
        self.spare_work(file, |old| loss::by_picture(old, format))
    }

    fn spare_work(
        &self,
        file: &Path,
        loss: impl FnOnce(&Path) -> io::Result<Option<Loss>>,
    ) -> Result<()> {
        self.check(file)?;
        if self.force {
            return Ok(());
        }
        let reason = match loss(&reached(file)) {
            Ok(None) => return Ok(()),
            Ok(Some(loss)) => loss.to_string(),
            Err(error) => format!("dg cannot see what it holds, as {error}"),
        };
        Err(Error::Spared(file.into(), reason))
    }

    pub(crate) fn check_input(&self, file: &Path) -> Result<()> {
        if !self.inputs.is_empty()
            && reached(file).canonicalize().is_ok_and(|real| self.inputs.contains(&real))
        {
            let reason = io::Error::other("it is the input, which is never overwritten");
            return Err(Error::Write(file.into(), reason));
        }
        Ok(())
    }

    pub(crate) fn write(&self, file: &Path, bytes: &[u8]) -> Result<()> {
        let written = match self.prepare(file)? {
            Some(place) => place.fill(bytes),
            None => fs::write(file, bytes),
        };
        written.map_err(|error| Error::Write(file.into(), error))
    }

    /// For a sweep's table or report.
    pub(crate) fn begin(&self, file: &Path) -> Result<Pending> {
        self.spare_work(file, loss::by_sweep)?;
        let place = self.prepare(file)?;
        let content = match &place {
            Some(place) => tempfile::tempfile_in(place.folder()),
            None => File::create(file),
        };
        let content = content.map_err(|error| Error::Write(file.into(), error))?;
        Ok(Pending { path: file.into(), content, place })
    }

    fn prepare(&self, file: &Path) -> Result<Option<Place>> {
        let make = |folder| fs::create_dir_all(folder).map_err(|e| Error::Write(file.into(), e));
        file.parent().map_or(Ok(()), make)?;
        let place = self.place_of(file)?;
        // A link may lead into another folder.
        place.as_ref().map_or(Ok(()), |place| make(place.folder()))?;
        Ok(place)
    }

    /// `None` for a device or a pipe, which is written to, not replaced.
    fn place_of(&self, file: &Path) -> Result<Option<Place>> {
        self.check_input(file)?;
        Place::of(file).map_err(|error| Error::Write(file.into(), error))
    }
}

/// Where a path will lead once its missing folders are made: `new/../old.ron` is `old.ron`.
pub(crate) fn reached(file: &Path) -> PathBuf {
    let mut reached = PathBuf::new();
    for part in file.components() {
        if part == Component::ParentDir && reached.file_name().is_some() && !reached.exists() {
            reached.pop();
        } else {
            reached.push(part);
        }
    }
    reached
}

impl Place {
    fn of(file: &Path) -> io::Result<Option<Place>> {
        let (file, permissions) = match fs::metadata(file) {
            Ok(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Ok(old) if !old.is_file() => return Ok(None),
            Ok(old) if old.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            Ok(old) => (file.canonicalize()?, Some(old.permissions())),
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            Err(_) => match fs::read_link(file) {
                Ok(target) => return Place::of(&file.with_file_name(target)),
                Err(_) => (std::path::absolute(file)?, None),
            },
        };
        Ok(Some(Place { file, permissions }))
    }

    fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(&self.file)
    }

    fn fill(self, content: impl Read) -> io::Result<()> {
        signals::uninterrupted(|| self.fill_by_renaming(content))
    }

    fn fill_by_renaming(self, mut content: impl Read) -> io::Result<()> {
        // Opened as any new file is, since a temporary file's own permissions are private.
        let mut new = tempfile::Builder::new()
            .prefix(".dg-")
            .make_in(self.folder(), |path| File::create_new(path))?;
        io::copy(&mut content, new.as_file_mut())?;
        seal::put_on(new.as_file());
        if let Some(permissions) = self.permissions {
            new.as_file().set_permissions(permissions)?;
            // Or a power cut could leave the old file's name on content that never reached the disk.
            new.as_file().sync_all()?;
        }
        new.persist(&self.file).map(drop).map_err(|error| error.error)
    }
}

impl Pending {
    pub(crate) fn error(&self, error: impl Into<io::Error>) -> Error {
        Error::Write(self.path.clone(), error.into())
    }

    pub(crate) fn finish(mut self) -> Result<()> {
        let Some(place) = self.place.take() else { return Ok(()) };
        let filled = self.content.rewind().and_then(|()| place.fill(&self.content));
        filled.map_err(|error| self.error(error))
    }
}

impl Write for Pending {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.content.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.content.flush()
    }
}
