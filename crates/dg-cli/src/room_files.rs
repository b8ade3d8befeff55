//! The art that a Tiled map takes from the files of hand-made rooms.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use dg_core::text::printable;
use dg_kit::disk::Folder;
use dg_kit::{Map, RoomArt};

use crate::error::{Error, Result};
use crate::terminal;

#[derive(Clone, clap::Args)]
pub(crate) struct ArtArgs {
    /// The folder of the spec that named a stored map's Tiled rooms, for tmx and tmj [default: the
    /// input's folder, or else the current one]
    #[arg(long, value_name = "FOLDER", conflicts_with = "no_art")]
    art_folder: Option<PathBuf>,
    /// Write Tiled rooms in plain tiles, without their own layers and objects
    #[arg(long)]
    no_art: bool,
}

/// The rooms' art, the folder from which its paths lead, and the files that hold it.
#[derive(Clone)]
pub(crate) struct Found {
    pub(crate) art: RoomArt,
    pub(crate) folder: PathBuf,
    pub(crate) files: Vec<PathBuf>,
}

/// It is read once, however many seeds and floors are written.
pub(crate) struct Art {
    args: ArtArgs,
    /// The folder of the spec or of the stored map.
    pub(crate) home: PathBuf,
    found: Mutex<Option<Option<Found>>>,
}

impl Art {
    pub(crate) fn new(args: &ArtArgs, has_a_tiled_output: bool) -> Art {
        if (args.no_art || args.art_folder.is_some()) && !has_a_tiled_output {
            terminal::note("warning: the art of rooms is for tmx and tmj, and no output is one");
        }
        Art { args: args.clone(), home: PathBuf::new(), found: Mutex::default() }
    }

    pub(crate) fn of(&self, map: &Map) -> Result<Option<Found>> {
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        if found.is_none() && !self.args.no_art {
            *found = Some(self.read(map)?);
        }
        Ok(found.clone().flatten())
    }

    fn read(&self, map: &Map) -> Result<Option<Found>> {
        let read_in = |path: &Path| {
            let mut folder = Folder::new(path);
            (map.room_art(&mut folder), folder.path.to_owned(), folder.read)
        };
        let (reading, folder, files) =
            match read_in(self.args.art_folder.as_ref().unwrap_or(&self.home)) {
                (Err(_), _, files) if files.is_empty() && self.args.art_folder.is_none() => {
                    read_in(Path::new(""))
                }
                beside => beside,
            };
        let reading = reading.map_err(|error| {
            // The library has advice for a room that has changed, but cannot know where one has gone.
            let advice = error.hints().first().map(String::as_str);
            let advice = advice.unwrap_or("name the folder of the map's spec with --art-folder");
            let message = error.message();
            Error::Usage(format!("{message}; {advice}, or write plain tiles with --no-art"))
        })?;
        let Some(reading) = reading else { return Ok(None) };
        for file in &reading.changed {
            terminal::note(format_args!(
                "warning: {} has changed since the map was stored: its art is stamped as it is now, \
                 and its markers stay as they were",
                printable(file)
            ));
        }
        Ok(Some(Found { art: reading.art, folder, files }))
    }
}
