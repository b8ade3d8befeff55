//! The one interface through which every kind of map is written.
//!
//! Each kind of map has a *view*, which shows it to an audience. A format is a row of the table
//! `formats!`, which says how it is made from a view.

#[cfg(feature = "pdf")]
use crate::Pages;
#[cfg(feature = "template-files")]
use crate::RoomArt;
#[cfg(any(feature = "godot", feature = "tiled"))]
use crate::TileSet;
use crate::audience::Audience;
#[cfg(feature = "geometry")]
use crate::geometry::Geometry;
use crate::picture::page::Demands;
use crate::room_key::{self, Entry};
#[cfg(feature = "tile-grid")]
use crate::tile_grid::Artist;
use crate::{ExportError, Picture, PictureOptions, Scale, Theme};

mod sealed {
    pub trait Sealed {}
}

/// What the views of all kinds of map share.
trait View: Clone {
    fn audience_mut(&mut self) -> &mut Audience;

    /// A view for players has their theme, and their theme has a view for players.
    fn themed(mut self, theme: Theme) -> (Self, Theme) {
        let audience = self.audience_mut();
        if theme == Theme::Player {
            *audience = Audience::Players;
        }
        let theme = audience.told(theme).unwrap_or(Theme::Player);
        (self, theme)
    }

    /// For a view that has no method of this name itself.
    fn floors_apart(&self) -> Vec<Self> {
        vec![self.clone()]
    }

    /// For a view that has no method of this name itself.
    fn room_key(&self, _: Option<&Scale>) -> Vec<Entry> {
        Vec::new()
    }

    /// For a view that has no method of this name itself.
    fn hex(&self) -> Result<String, ExportError> {
        Err(ExportError::Unsuited { format: "hex", needs: "a maze" })
    }

    /// For a view that has no method of this name itself.
    fn dot(&self) -> Result<String, ExportError> {
        Err(ExportError::Unsuited { format: "dot", needs: "the graph of a dungeon or a campaign" })
    }
}

/// From the table, declares [`Export`], and a macro `export!(Map => View)` that implements it.
macro_rules! formats {
    ($(
        $(#[doc = $doc:literal])*
        $(#[cfg($feature:meta)])?
        fn $name:ident($view:ident $(, $argument:ident: $type:ty)*) -> $result:ty $body:block
    )*) => {
        /// A map that can be drawn and written: a `Dungeon`, `OneFloor` of one, a `TileMap`, a `TypedMap`
        /// or a `WfcMap`.
        ///
        /// A format that makes no sense for a map is refused with [`ExportError::Unsuited`], which says
        /// what it needs. The formats of tiles and of tabletops hold one floor, except LDtk, so pass them
        /// a campaign's floors one by one.
        ///
        /// Where a method takes a `tile_size`, that is how many of a dungeon's pixels one tile covers.
        /// `None` is its `grid.snap`, or half a corridor's width where that is 0: the least of any floor. A
        /// grid keeps its tiles, and the size, 16 by default, is only their scale.
        ///
        /// The trait is sealed, so that formats can be added.
        pub trait Export: sealed::Sealed {$(
            $(#[doc = $doc])*
            $(#[cfg($feature)])?
            fn $name(&self $(, $argument: $type)*) -> $result;
        )*}

        macro_rules! export {
            ($map:ty => $view_type:ty) => {
                impl sealed::Sealed for $map {}

                impl Export for $map {$(
                    $(#[cfg($feature)])?
                    fn $name(&self $(, $argument: $type)*) -> $result {
                        let $view = <$view_type>::from(self);
                        $body
                    }
                )*}
            };
        }
    };
}

formats! {
    /// The map as players may know it, in every format: walls, doors, obstacles, stairs, lifts and
    /// the way in. It has no roles, tags, items, locks, one-way marks, exit, path or seed, and wall
    /// for a secret door and all that lies only behind it. Its pictures
    /// have [`Theme::Player`] whatever is asked for.
    fn for_players(view) -> Box<dyn Export + '_> {
        Box::new(view.themed(Theme::Player).0)
    }

    /// A page with the map, a title and a legend. The larger the map, the less detail it gets.
    fn picture(view, theme: Theme) -> Picture {
        let (view, theme) = view.themed(theme);
        let options = PictureOptions::default();
        view.page(theme, Demands::default()).lay_out(&options)
    }

    /// The same with a title, a scale or a size of your own.
    fn picture_with(view, theme: Theme, options: &PictureOptions) -> Result<Picture, ExportError> {
        options.check()?;
        let (view, theme) = view.themed(theme);
        Ok(view.page(theme, options.into()).lay_out(options))
    }

    /// Pages to print: for each floor its title, map and legend, and in [`Theme::Ink`] its
    /// [key](Export::to_key). With [`square_mm`](PictureOptions::square_mm) a battle mat follows.
    #[cfg(feature = "pdf")]
    fn pages(view, theme: Theme, options: &PictureOptions) -> Result<Pages, ExportError> {
        options.check()?;
        options.check_lettering()?;
        let (view, theme) = view.themed(theme);
        let floors = view.floors_apart().into_iter().map(|floor| {
            let page = floor.page(theme, crate::print::demands(options));
            let key = page.is_numbered.then(|| floor.room_key(options.scale.as_ref()));
            (page, key.unwrap_or_default())
        });
        Pages::of(view.title().text(options), floors, options)
    }

    /// The room key in Markdown. Under a heading `## N ...` it has each numbered room's size, what
    /// lies there, and each way out with what that takes. Of `options` it uses the title and the scale.
    fn to_key(view, options: &PictureOptions) -> Result<String, ExportError> {
        options.check()?;
        view.audience.told(()).ok_or(ExportError::HoldsSecrets("key"))?;
        let scale = options.scale.as_ref();
        let floors = view.floors_apart().into_iter();
        let floors: Vec<_> = floors.map(|it| (it.title().text(options), it.room_key(scale))).collect();
        if floors.iter().all(|(_, entries)| entries.is_empty()) {
            return Err(ExportError::Unsuited { format: "key", needs: "numbered rooms, as of a dungeon or the preset `bsp`" });
        }
        Ok(room_key::markdown(&floors, scale))
    }

    /// A light drawing, 320 units a floor, for sheets of many seeds.
    fn thumbnail(view) -> Picture {
        view.thumbnail()
    }

    /// The floor as polygons, segments and triangles, from which a 3D scene is made too. Of a WFC
    /// map, the floor is what is `walkable`.
    #[cfg(feature = "geometry")]
    fn geometry(view) -> Result<Geometry, ExportError> {
        view.geometry()
    }

    /// Rows of tiles (`.txt`): `#` is wall, `.` floor, `+` a door, `<` the start, `>` the exit and
    /// `B` the boss. A dungeon has more marks on its floor, and an empty line between floors.
    ///
    /// A WFC map whose tiles are named by single characters is written in those. If none of its
    /// tiles is walkable, it is written in letters, with a key.
    fn to_text(view) -> Result<String, ExportError> {
        view.text()
    }

    /// A sketch for a terminal, with a legend, and no line wider than `columns`. With `color` it
    /// holds ANSI escapes. Where it is coarse, neighbours may run together.
    fn to_terminal(view, columns: usize, color: bool) -> Result<String, ExportError> {
        if columns == 0 {
            return Err(ExportError::NoColumns);
        }
        Ok(view.terminal(columns, color))
    }

    /// A maze as a row of hex digits for each row of cells, with the bits north 1, east 2, south 4
    /// and west 8 set for closed walls. After an empty line come the entry `x,y`, the exit `x,y`
    /// and a shortest path in the letters `NESW`, a line each. For players it ends with the entry.
    fn to_hex(view) -> Result<String, ExportError> {
        view.hex()
    }

    /// A dungeon's graph for Graphviz (`.dot`), with a cluster for each of several floors.
    #[cfg(feature = "graphviz")]
    fn to_dot(view) -> Result<String, ExportError> {
        view.dot()
    }

    /// A Universal VTT file (`.dd2vtt`): a picture with sight lines and doors. A square is as wide
    /// as a corridor. With [`Theme::Player`] the whole file is [for players](Export::for_players).
    #[cfg(feature = "vtt")]
    fn to_vtt(view, theme: Theme) -> Result<String, ExportError> {
        let (view, theme) = view.themed(theme);
        view.tabletop(theme)?.write(None)
    }

    /// The same with the [`square_pixels`](PictureOptions::square_pixels) of `options`.
    #[cfg(feature = "vtt")]
    fn to_vtt_with(view, theme: Theme, options: &PictureOptions) -> Result<String, ExportError> {
        options.check()?;
        let (view, theme) = view.themed(theme);
        view.tabletop(theme)?.write(options.square_pixels)
    }

    /// JSON for tile games: rows of `#` and `.`, each tile's room and wall mask, and the rooms,
    /// doors and items.
    #[cfg(feature = "tile-grid")]
    fn to_tile_grid(view, tile_size: Option<f64>) -> Result<String, ExportError> {
        Ok(view.tile_grid(tile_size, Artist::Dg)?.to_json())
    }

    /// A map in Tiled's XML format.
    #[cfg(feature = "tiled")]
    fn to_tmx(view, tile_size: Option<f64>, tile_set: &TileSet) -> Result<String, ExportError> {
        view.tile_grid(tile_size, tile_set.artist())?.to_tmx(tile_set)
    }

    /// A map in Tiled's JSON format.
    #[cfg(feature = "tiled")]
    fn to_tmj(view, tile_size: Option<f64>, tile_set: &TileSet) -> Result<String, ExportError> {
        view.tile_grid(tile_size, tile_set.artist())?.to_tmj(tile_set)
    }

    /// Like [`to_tmx`](Export::to_tmx), with the layers and objects of each Tiled room stamped in
    /// its place. `tile_set` has the tiles for all else, and its `pixels` must be the rooms'.
    /// The default `tile_size` is the rooms' `growth.square`.
    #[cfg(feature = "template-files")]
    fn to_stamped_tmx(view, tile_size: Option<f64>, tile_set: &TileSet, art: &RoomArt) -> Result<String, ExportError> {
        let grid = |size| view.tile_grid(size, tile_set.artist());
        crate::tile_grid::TileGrid::for_stamping(tile_size, grid)?.to_stamped_tmx(tile_set, art)
    }

    /// The same in Tiled's JSON format.
    #[cfg(feature = "template-files")]
    fn to_stamped_tmj(view, tile_size: Option<f64>, tile_set: &TileSet, art: &RoomArt) -> Result<String, ExportError> {
        let grid = |size| view.tile_grid(size, tile_set.artist());
        crate::tile_grid::TileGrid::for_stamping(tile_size, grid)?.to_stamped_tmj(tile_set, art)
    }

    /// A scene for Godot 4.3 and later.
    #[cfg(feature = "godot")]
    fn to_tscn(view, tile_size: Option<f64>, tile_set: &TileSet) -> Result<String, ExportError> {
        view.tile_grid(tile_size, tile_set.artist())?.to_tscn(tile_set)
    }

    /// A project for LDtk 1.5.3, with a level for each floor: an IntGrid of tiles, and entities.
    #[cfg(feature = "ldtk")]
    fn to_ldtk(view, tile_size: Option<f64>) -> Result<String, ExportError> {
        Ok(crate::tile_grid::ldtk::project(&view.tile_grids(tile_size)?))
    }

    /// The image of a [generated](TileSet::generated) tile set, to be saved beside a Tiled map or a
    /// Godot scene.
    #[cfg(any(feature = "godot", feature = "tiled"))]
    fn tile_set_png(view, tile_size: Option<f64>, tile_set: &TileSet) -> Result<Vec<u8>, ExportError> {
        view.palette(tile_size, tile_set.artist())?.to_png(tile_set)
    }
}

/// Implements [`Export`] for a view, which has an `audience`, and for the maps that it shows.
macro_rules! view {
    ($module:ident::$view:ident of [$($map:ty),*]) => {
        impl View for crate::$module::$view<'_> {
            fn audience_mut(&mut self) -> &mut Audience {
                &mut self.audience
            }
        }

        impl<'a> From<&crate::$module::$view<'a>> for crate::$module::$view<'a> {
            fn from(view: &Self) -> Self {
                view.clone()
            }
        }

        export!(crate::$module::$view<'_> => crate::$module::$view);
        $(export!($map => crate::$module::$view);)*
    };
}

#[cfg(feature = "dungeon")]
view!(dungeon::Floors of [dg_gen::Dungeon, crate::OneFloor<'_>]);
#[cfg(feature = "tiles")]
view!(tiles::Tiles of [dg_tiles::TileMap, dg_tiles::TypedMap]);
#[cfg(feature = "wfc")]
view!(wfc::WfcCells of [dg_wfc::WfcMap]);
