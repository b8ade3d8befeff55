//! The one interface through which every kind of map is written.

#[cfg(any(feature = "godot", feature = "tiled"))]
use crate::TileSet;
use crate::audience::Audience;
#[cfg(feature = "geometry")]
use crate::geometry::Geometry;
#[cfg(feature = "tile-grid")]
use crate::stage::Artist;
use crate::{ExportError, Picture, Theme};

mod sealed {
    pub trait Sealed {}
}

/// A map that can be drawn and written: a `Dungeon`, `OneFloor` of one, a `TileMap`, a `TypedMap`
/// or a `WfcMap`.
///
/// A format that makes no sense for a map is refused with [`ExportError::Unsuited`], which says
/// what it needs. The formats of tiles and of tabletops hold one floor, so pass them a campaign's
/// floors one by one.
///
/// Where a method takes a `tile_size`, that is how many of a dungeon's pixels one tile covers.
/// `None` is its `grid.snap`, or half a corridor's width where that is 0: the least of any floor. A
/// grid keeps its tiles, and the size, 16 by default, is only their scale.
///
/// The trait is sealed, so that formats can be added.
pub trait Export: sealed::Sealed {
    /// The map as players may know it, in every format: walls, doors, obstacles, stairs, lifts and
    /// the way in. It has no roles, tags, items, locks, one-way marks, exit, path or seed, and its
    /// pictures have [`Theme::Player`] whatever is asked for.
    fn for_players(&self) -> Box<dyn Export + '_>;

    /// A page with the map, a title and a legend. The larger the map, the less detail it gets.
    fn picture(&self, theme: Theme) -> Picture;

    /// A light drawing, 320 units a floor, for sheets of many seeds.
    fn thumbnail(&self) -> Picture;

    /// The floor as polygons, segments and triangles, from which a 3D scene is made too. Of a WFC
    /// map, the floor is what is `walkable`.
    #[cfg(feature = "geometry")]
    fn geometry(&self) -> Result<Geometry, ExportError>;

    /// Rows of tiles (`.txt`): `#` is wall, `.` floor, `+` a door, `<` the start, `>` the exit and
    /// `B` the boss. A dungeon has more marks on its floor, and an empty line between floors.
    ///
    /// A WFC map whose tiles are named by single characters is written in those. If none of its
    /// tiles is walkable, it is written in letters, with a key.
    fn to_text(&self) -> Result<String, ExportError>;

    /// A sketch for a terminal, with a legend, and no line wider than `columns`. With `color` it
    /// holds ANSI escapes. Where it is coarse, neighbours may run together.
    fn to_terminal(&self, columns: usize, color: bool) -> Result<String, ExportError>;

    /// A maze as a row of hex digits for each row of cells, with the bits north 1, east 2, south 4
    /// and west 8 set for closed walls. After an empty line come the entry `x,y`, the exit `x,y`
    /// and a shortest path in the letters `NESW`, a line each. For players it ends with the entry.
    fn to_hex(&self) -> Result<String, ExportError> {
        Err(ExportError::Unsuited { format: "hex", needs: "a maze" })
    }

    /// A dungeon's graph for Graphviz (`.dot`), with a cluster for each of several floors.
    #[cfg(feature = "graphviz")]
    fn to_dot(&self) -> Result<String, ExportError> {
        Err(ExportError::Unsuited { format: "dot", needs: "the graph of a dungeon or a campaign" })
    }

    /// A Universal VTT file (`.dd2vtt`): a picture with sight lines and doors. A square is as wide
    /// as a corridor. With [`Theme::Player`] the whole file is [for players](Export::for_players).
    #[cfg(feature = "vtt")]
    fn to_vtt(&self, theme: Theme) -> Result<String, ExportError>;

    /// JSON for tile games: rows of `#` and `.`, each tile's room and wall mask, and the rooms,
    /// doors and items.
    #[cfg(feature = "tile-grid")]
    fn to_tile_grid(&self, tile_size: Option<f64>) -> Result<String, ExportError>;

    /// A map in Tiled's XML format.
    #[cfg(feature = "tiled")]
    fn to_tmx(&self, tile_size: Option<f64>, tile_set: &TileSet) -> Result<String, ExportError>;

    /// A map in Tiled's JSON format.
    #[cfg(feature = "tiled")]
    fn to_tmj(&self, tile_size: Option<f64>, tile_set: &TileSet) -> Result<String, ExportError>;

    /// A scene for Godot 4.3 and later.
    #[cfg(feature = "godot")]
    fn to_tscn(&self, tile_size: Option<f64>, tile_set: &TileSet) -> Result<String, ExportError>;

    /// The image of a [generated](TileSet::generated) tile set, to be saved beside a Tiled map or a
    /// Godot scene.
    #[cfg(any(feature = "godot", feature = "tiled"))]
    fn tile_set_png(
        &self,
        tile_size: Option<f64>,
        tile_set: &TileSet,
    ) -> Result<Vec<u8>, ExportError>;
}

/// Implements [`Export`] by the methods of a kind's own view of the map.
#[allow(unused_macros, reason = "there may be no kind of map")]
macro_rules! export {
    ($map:ty => $view:ty, [$($(#[$cfg:meta])? $own_format:ident)?]) => {
        impl sealed::Sealed for $map {}

        impl Export for $map {
            fn for_players(&self) -> Box<dyn Export + '_> {
                Box::new(<$view>::from(self).themed(Theme::Player).0)
            }

            fn picture(&self, theme: Theme) -> Picture {
                let (view, theme) = <$view>::from(self).themed(theme);
                view.picture(theme)
            }

            fn thumbnail(&self) -> Picture {
                <$view>::from(self).thumbnail()
            }

            #[cfg(feature = "geometry")]
            fn geometry(&self) -> Result<Geometry, ExportError> {
                <$view>::from(self).geometry()
            }

            fn to_text(&self) -> Result<String, ExportError> {
                <$view>::from(self).text()
            }

            fn to_terminal(&self, columns: usize, color: bool) -> Result<String, ExportError> {
                if columns == 0 {
                    return Err(ExportError::NoColumns);
                }
                Ok(<$view>::from(self).terminal(columns, color))
            }

            $($(#[$cfg])? fn $own_format(&self) -> Result<String, ExportError> {
                <$view>::from(self).$own_format()
            })?

            #[cfg(feature = "vtt")]
            fn to_vtt(&self, theme: Theme) -> Result<String, ExportError> {
                let (view, theme) = <$view>::from(self).themed(theme);
 view.table(theme)?.write()
            }

            #[cfg(feature = "tile-grid")]
            fn to_tile_grid(&self, size: Option<f64>) -> Result<String, ExportError> {
                Ok(<$view>::from(self).stage(size, Artist::Dg)?.to_tile_grid())
            }

            #[cfg(feature = "tiled")]
            fn to_tmx(&self, size: Option<f64>, set: &TileSet) -> Result<String, ExportError> {
                <$view>::from(self).stage(size, set.artist())?.to_tmx(set)
            }

            #[cfg(feature = "tiled")]
            fn to_tmj(&self, size: Option<f64>, set: &TileSet) -> Result<String, ExportError> {
                <$view>::from(self).stage(size, set.artist())?.to_tmj(set)
            }

            #[cfg(feature = "godot")]
            fn to_tscn(&self, size: Option<f64>, set: &TileSet) -> Result<String, ExportError> {
                <$view>::from(self).stage(size, set.artist())?.to_tscn(set)
            }

            #[cfg(any(feature = "godot", feature = "tiled"))]
            fn tile_set_png(
                &self,
                size: Option<f64>,
                set: &TileSet,
            ) -> Result<Vec<u8>, ExportError> {
                <$view>::from(self).palette(size, set.artist())?.to_png(set)
            }
        }
    };
}

/// Implements [`Export`] for a view, which has an `audience`, and for the maps that it shows.
#[allow(unused_macros, reason = "there may be no kind of map")]
macro_rules! view {
    ($module:ident::$view:ident of [$($map:ty),*] with $own_format:tt) => {
        impl crate::$module::$view<'_> {
            /// A view for players has their theme, and their theme has a view for players.
            fn themed(mut self, theme: Theme) -> (Self, Theme) {
                if theme == Theme::Player {
                    self.audience = Audience::Players;
                }
                let theme = self.audience.told(theme).unwrap_or(Theme::Player);
                (self, theme)
            }
        }

        impl<'a> From<&crate::$module::$view<'a>> for crate::$module::$view<'a> {
            fn from(view: &Self) -> Self {
                view.clone()
            }
        }

        export!(crate::$module::$view<'_> => crate::$module::$view, $own_format);
        $(export!($map => crate::$module::$view, $own_format);)*
    };
}

#[cfg(feature = "dungeon")]
view!(dungeon::Floors of [dg_gen::Dungeon, crate::OneFloor<'_>] with [#[cfg(feature = "graphviz")] to_dot]);
#[cfg(feature = "tiles")]
view!(tiles::Tiles of [dg_tiles::TileMap, dg_tiles::TypedMap] with [to_hex]);
#[cfg(feature = "wfc")]
view!(wfc::Mosaic of [dg_wfc::WfcMap] with []);
