//! The formats in which a map can be written. A new one touches only this file.

use dg_export::{ExportError, Picture, Theme};

use super::store;
use crate::{InputError, Map};

macro_rules! formats {
    ($(#[doc = $doc:literal] $(#[cfg($cfg:meta)])? $variant:ident = $name:literal $extensions:expr,)*) => {
        /// A format in which a map can be written.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Format {$(#[doc = $doc] $(#[cfg($cfg)])? $variant,)*}

        impl Format {
            /// Every format.
            pub const ALL: &[Format] = &[$($(#[cfg($cfg)])? Format::$variant,)*];

            /// The name by which it is asked for.
            pub fn name(self) -> &'static str {
                match self {$($(#[cfg($cfg)])? Format::$variant => $name,)*}
            }

            /// The file extensions that imply it.
            pub fn extensions(self) -> &'static [&'static str] {
                match self {$($(#[cfg($cfg)])? Format::$variant => $extensions,)*}
            }
        }
    };
}

formats! {
    /// The stored map, in JSON.
    Json = "json" &["json"],
    /// The stored map, in RON.
    Ron = "ron" &["ron"],
    /// A picture, in SVG.
    Svg = "svg" &["svg"],
    /// A picture, in PNG.
    #[cfg(feature = "png")]
    Png = "png" &["png"],
    /// A character for each tile.
    Text = "txt" &["txt"],
    /// A maze, as a hex digit for the walls of each cell, with its solution.
    Hex = "hex" &["hex"],
}

impl Format {
    /// Whether it holds a picture, and so heeds [`ExportOptions::theme`].
    pub fn has_picture(self) -> bool {
        match self {
            Format::Json | Format::Ron | Format::Text | Format::Hex => false,
            Format::Svg => true,
            #[cfg(feature = "png")]
            Format::Png => true,
        }
    }

    /// The format of files with that extension, in any case.
    pub fn from_extension(extension: &str) -> Result<Format, InputError> {
        let lower = extension.to_ascii_lowercase();
        let found = Format::ALL.iter().find(|format| format.extensions().contains(&lower.as_str()));
        found.copied().ok_or_else(|| {
            let known = Format::ALL.iter().flat_map(|format| format.extensions());
            InputError::unknown("extension", extension, &known.copied().collect::<Vec<_>>())
        })
    }
}

/// Choices that some formats offer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ExportOptions {
    /// The look of pictures.
    pub theme: Theme,
    /// The one floor to write, counted from 0. `None` is all of them, which a stored map must be.
    pub floor: Option<usize>,
}

impl Default for ExportOptions {
    fn default() -> Self {
        ExportOptions { theme: Theme::Ink, floor: None }
    }
}

impl Map {
    /// The map as the content of a file. Reading JSON or RON and writing it again gives the same
    /// bytes.
    pub fn export(&self, format: Format, options: &ExportOptions) -> Result<Vec<u8>, ExportError> {
        if self.is_grid() && options.floor.is_some() {
            return Err(ExportError::NoFloors);
        }
        let picture = || self.inner().picture(options.floor, options.theme);
        Ok(match format {
            Format::Json | Format::Ron if options.floor.is_some() => {
                return Err(ExportError::WholeMapOnly(format.name()));
            }
            Format::Json | Format::Ron if self.seed().is_none() => {
                let needs = "the spec and seed of a generated map";
                return Err(ExportError::Unsuited { format: format.name(), needs });
            }
            Format::Json => store::json(self),
            Format::Ron => store::ron(self),
            Format::Svg => picture()?.to_svg().into_bytes(),
            #[cfg(feature = "png")]
            Format::Png => picture()?.to_png()?,
            Format::Text => self.inner().text(options.floor)?.into_bytes(),
            Format::Hex => self.inner().hex()?.into_bytes(),
        })
    }

    /// Its picture.
    pub fn picture(&self, theme: Theme) -> Result<Picture, ExportError> {
        self.inner().picture(None, theme)
    }

    /// A small, plain picture, for a sheet of many.
    pub fn thumbnail(&self) -> Result<Picture, ExportError> {
        self.inner().thumbnail()
    }

    /// The map drawn in characters to fit that many columns, with ANSI colours or without.
    pub fn drawing(&self, columns: usize, color: bool) -> Result<String, ExportError> {
        self.inner().drawing(columns, color)
    }
}
