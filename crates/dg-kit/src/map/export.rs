//! The formats in which a map can be written.

use std::collections::BTreeSet;

use dg_export::{Export, ExportError, Picture, PictureOptions, Theme};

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
    /// Pages to print, with the map and its key, and a battle mat if that is asked for.
    #[cfg(feature = "pdf")]
    Pdf = "pdf" &["pdf"],
    /// The room key, in Markdown.
    Key = "key" &["md"],
    /// A character for each tile.
    Text = "txt" &["txt"],
    /// A maze, as a hex digit for the walls of each cell, with its solution.
    Hex = "hex" &["hex"],
    /// The floor as polygons, segments and triangles, in JSON.
    #[cfg(feature = "geometry")]
    Geometry = "geometry" &[],
    /// Universal VTT: a picture with sight lines and doors.
    #[cfg(feature = "vtt")]
    Vtt = "vtt" &["dd2vtt", "uvtt"],
    /// A 3D scene, in binary glTF.
    #[cfg(feature = "gltf")]
    Gltf = "glb" &["glb"],
    /// A dungeon's graph, for Graphviz.
    #[cfg(feature = "graphviz")]
    Graphviz = "dot" &["dot", "gv"],
    /// A floor or grid as JSON for tile games, with each tile's room and wall mask.
    #[cfg(feature = "tile-grid")]
    Tiles = "tiles" &[],
    /// A map for Tiled, in XML.
    #[cfg(feature = "tiled")]
    Tmx = "tmx" &["tmx"],
    /// A map for Tiled, in JSON.
    #[cfg(feature = "tiled")]
    Tmj = "tmj" &["tmj"],
    /// A scene for Godot 4.3 and later.
    #[cfg(feature = "godot")]
    Tscn = "tscn" &["tscn"],
    /// A project for LDtk, with a level for each floor.
    #[cfg(feature = "ldtk")]
    Ldtk = "ldtk" &["ldtk"],
}

impl Format {
    /// Whether it holds a picture, whose look is that of [`ExportOptions::theme`].
    pub fn has_picture(self) -> bool {
        match self {
            Format::Svg => true,
            #[cfg(feature = "png")]
            Format::Png => true,
            #[cfg(feature = "pdf")]
            Format::Pdf => true,
            #[cfg(feature = "vtt")]
            Format::Vtt => true,
            _ => false,
        }
    }

    /// The format of that [`name`](Format::name), or an error that offers the nearest.
    pub fn named(name: &str) -> Result<Format, InputError> {
        Format::ALL.iter().copied().find(|format| format.name() == name).ok_or_else(|| {
            let names: Vec<&str> = Format::ALL.iter().map(|format| format.name()).collect();
            InputError::unknown("format", name, &names)
        })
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
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ExportOptions {
    /// The look of pictures. With `player` no format holds [a secret](Export::for_players), and a
    /// stored map is refused. `None` is `player` for a virtual tabletop, and otherwise `ink`.
    pub theme: Option<Theme>,
    /// The one floor to write, counted from 0. `None` is all of them, which a stored map must be.
    pub floor: Option<usize>,
    /// The title, scale and size of pictures, pages and the key.
    pub picture: PictureOptions,
    /// How many of the map's pixels a tile covers. `None` is a dungeon's `growth.square` or `grid.snap`, or 16.
    #[cfg(feature = "tile-grid")]
    pub tile_size: Option<f64>,
    /// What Tiled and Godot files refer to: by default `tiles.png`, which is [`Map::tile_set_png`].
    #[cfg(any(feature = "godot", feature = "tiled"))]
    pub tile_set: dg_export::TileSet,
    /// What Tiled maps stamp on their Tiled rooms, from [`Map::room_art`]. Without it those have
    /// plain tiles.
    #[cfg(feature = "template-files")]
    pub room_art: Option<dg_export::RoomArt>,
}

/// The content of a file, and what it lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exported {
    /// What [`Map::export`] gives.
    pub bytes: Vec<u8>,
    /// The characters of the map's names that are drawn as boxes, since the bundled font lacks them.
    pub missing_characters: BTreeSet<char>,
}

#[cfg(any(feature = "godot", feature = "tiled"))]
impl ExportOptions {
    /// By default its tiles are as large as those of the rooms' art.
    fn sized_tile_set(&self) -> dg_export::TileSet {
        #[cfg(feature = "template-files")]
        if let (None, Some(art)) = (self.tile_set.pixels, &self.room_art) {
            let mut tile_set = self.tile_set.clone();
            tile_set.pixels = art.tile_pixels();
            return tile_set;
        }
        self.tile_set.clone()
    }
}

impl Map {
    /// The map as the content of a file. Reading JSON or RON and writing it again gives the same
    /// bytes.
    pub fn export(&self, format: Format, options: &ExportOptions) -> Result<Vec<u8>, ExportError> {
        Ok(self.exported(format, options)?.bytes)
    }

    /// The same, with what a user should be told of it.
    pub fn exported(
        &self,
        format: Format,
        options: &ExportOptions,
    ) -> Result<Exported, ExportError> {
        let floor = options.floor.map(|floor| self.inner().floor(floor)).transpose()?;
        let whole: &dyn Export = floor.as_deref().unwrap_or(self.inner());
        let for_players = (options.theme == Some(Theme::Player)).then(|| whole.for_players());
        let map = for_players.as_deref().unwrap_or(whole);
        let theme = options.theme.unwrap_or_default();
        #[allow(unused_mut, reason = "only some formats draw with the bundled font alone")]
        let mut missing_characters = BTreeSet::new();
        let bytes = match format {
            Format::Json | Format::Ron if for_players.is_some() => {
                return Err(ExportError::HoldsSecrets(format.name()));
            }
            Format::Json | Format::Ron if floor.is_some() => {
                return Err(ExportError::WholeMapOnly(format.name()));
            }
            Format::Json | Format::Ron if self.seed().is_none() => {
                let needs = "the spec and seed of a generated map";
                return Err(ExportError::Unsuited { format: format.name(), needs });
            }
            Format::Json => store::json(self),
            Format::Ron => store::ron(self),
            Format::Svg => map.picture_with(theme, &options.picture)?.to_svg().into(),
            #[cfg(feature = "png")]
            Format::Png => {
                let picture = map.picture_with(theme, &options.picture)?;
                missing_characters = picture.missing_characters();
                picture.to_png()?
            }
            #[cfg(feature = "pdf")]
            Format::Pdf => {
                let pages = map.pages(theme, &options.picture)?;
                missing_characters = pages.missing_characters();
                pages.to_pdf()
            }
            Format::Key => map.to_key(&options.picture)?.into(),
            Format::Text => map.to_text()?.into(),
            Format::Hex => map.to_hex()?.into(),
            #[cfg(feature = "geometry")]
            Format::Geometry => map.geometry()?.to_json().into(),
            #[cfg(feature = "vtt")]
            Format::Vtt => {
                map.to_vtt_with(options.theme.unwrap_or(Theme::Player), &options.picture)?.into()
            }
            #[cfg(feature = "gltf")]
            Format::Gltf => map.geometry()?.to_glb()?,
            #[cfg(feature = "graphviz")]
            Format::Graphviz => map.to_dot()?.into(),
            #[cfg(feature = "tile-grid")]
            Format::Tiles => map.to_tile_grid(options.tile_size)?.into(),
            #[cfg(feature = "template-files")]
            Format::Tmx if let Some(art) = &options.room_art => {
                map.to_stamped_tmx(options.tile_size, &options.sized_tile_set(), art)?.into()
            }
            #[cfg(feature = "template-files")]
            Format::Tmj if let Some(art) = &options.room_art => {
                map.to_stamped_tmj(options.tile_size, &options.sized_tile_set(), art)?.into()
            }
            #[cfg(feature = "tiled")]
            Format::Tmx => map.to_tmx(options.tile_size, &options.tile_set)?.into(),
            #[cfg(feature = "tiled")]
            Format::Tmj => map.to_tmj(options.tile_size, &options.tile_set)?.into(),
            #[cfg(feature = "godot")]
            Format::Tscn => map.to_tscn(options.tile_size, &options.tile_set)?.into(),
            #[cfg(feature = "ldtk")]
            Format::Ldtk => map.to_ldtk(options.tile_size)?.into(),
        };
        Ok(Exported { bytes, missing_characters })
    }

    /// The image to which Tiled maps and Godot scenes refer, unless
    /// [`ExportOptions::tile_set`] is the user's own.
    #[cfg(any(feature = "godot", feature = "tiled"))]
    pub fn tile_set_png(&self, options: &ExportOptions) -> Result<Vec<u8>, ExportError> {
        let floor = options.floor.map(|floor| self.inner().floor(floor)).transpose()?;
        floor
            .as_deref()
            .unwrap_or(self.inner())
            .tile_set_png(options.tile_size, &options.sized_tile_set())
    }

    /// Its picture.
    pub fn picture(&self, theme: Theme) -> Result<Picture, ExportError> {
        Ok(self.inner().picture(theme))
    }

    /// A small, plain picture, for a sheet of many.
    pub fn thumbnail(&self) -> Result<Picture, ExportError> {
        Ok(self.inner().thumbnail())
    }

    /// The map drawn in characters to fit that many columns, with ANSI colours or without.
    pub fn to_terminal(&self, columns: usize, color: bool) -> Result<String, ExportError> {
        self.inner().to_terminal(columns, color)
    }

    /// Like [`Map::to_terminal`], but with [`Theme::Player`] it shows no secret.
    pub fn to_themed_terminal(
        &self,
        theme: Theme,
        columns: usize,
        color: bool,
    ) -> Result<String, ExportError> {
        match theme {
            Theme::Player => self.inner().for_players().to_terminal(columns, color),
            _ => self.to_terminal(columns, color),
        }
    }
}
