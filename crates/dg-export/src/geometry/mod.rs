//! A map as polygons, segments and triangles, for physics, light and navigation.
//!
//! Points are in the map's own coordinates, with y down: pixels for a dungeon, and tiles or
//! cells for a grid. Ids are positions in the stored map's lists.
//!
//! ```
//! # #[cfg(feature = "dungeon")] {
//! use dg_export::Export;
//!
//! let dungeon = dg_gen::generate(&dg_gen::DungeonSpec::default(), 42)?;
//! let floor = &dungeon.geometry()?.floors[0];
//! assert_eq!(floor.holes.len(), dg_gen::graph::loops(dungeon.graph()));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contents;
#[cfg(any(feature = "tiles", feature = "wfc"))]
mod grid;
mod triangles;
pub(crate) mod walls;

pub use contents::{Contents, Door, Doorway, Item, Lock, Marker, Pose, Prop, Room, Shaft};
use dg_geom::DVec2;
use serde::Serialize;

use crate::ExportError;
use crate::rings::Polygon;

pub(crate) const FORMAT: &str = "geometry or a mesh";

/// The shape of a map, and what stands in it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Geometry {
    /// That of the whole map's first floor, which sets the scale of a 3D scene.
    pub corridor_width: f64,
    /// The floors that were asked for.
    pub floors: Vec<Floor>,
}

/// One floor. Its rings repeat no corner, and the floor lies to their right as seen on the screen.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Floor {
    /// Its position in the whole map.
    pub floor: usize,
    /// The width of its corridors. That of a grid is 1, or a third where a WFC map's sockets draw
    /// walls within its cells.
    pub corridor_width: f64,
    /// The ring round its main region: that of the start, or else the largest.
    pub outline: Vec<DVec2>,
    /// The ring round each island of wall. A dungeon has one for each loop and solid block.
    pub holes: Vec<Vec<DVec2>>,
    /// They cover the main region once, and turn as the outline does.
    pub triangles: Vec<[DVec2; 3]>,
    /// The regions that cannot be reached from the main one. A dungeon has none, unless only
    /// tunnels lead there, or secret doors part a floor for players.
    pub pockets: Vec<Pocket>,
    /// The sides of all rings, those of pockets too, also cut at both ends of every door.
    pub walls: Vec<[DVec2; 2]>,
    /// Its doors, rooms and things.
    #[serde(flatten)]
    pub contents: Contents,
}

/// A region of floor apart from the main one. It may lie in a hole of another.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Pocket {
    /// The ring round it.
    pub outline: Vec<DVec2>,
    /// The ring round each island of wall in it.
    pub holes: Vec<Vec<DVec2>>,
    /// They cover it once, and turn as the outline does.
    pub triangles: Vec<[DVec2; 3]>,
}

impl Geometry {
    /// The `dg-geometry` document, in JSON.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Document<'a> {
            format: &'static str,
            version: u32,
            #[serde(flatten)]
            geometry: &'a Geometry,
        }
        let document = Document { format: "dg-geometry", version: 1, geometry: self };
        serde_json::to_string(&document).expect("geometry is plain data") + "\n"
    }
}

impl Floor {
    /// The first polygon is the main region. `unit` is the side of a tile, or a pixel.
    pub(crate) fn new(
        floor: usize,
        corridor_width: f64,
        unit: f64,
        polygons: Vec<Polygon>,
        mut contents: Contents,
    ) -> Result<Floor, ExportError> {
        let rings: Vec<_> = polygons.iter().cloned().flat_map(Polygon::into_rings).collect();
        let lines = walls::hang_doors(&rings, &mut contents.doors);
        let walls = lines.iter().flat_map(|line| line.array_windows().copied()).collect();
        let mut regions = polygons.into_iter().map(|polygon| Pocket {
            triangles: triangles::triangles(&polygon, unit),
            outline: polygon.outline,
            holes: polygon.holes,
        });
        let Pocket { outline, holes, triangles } = regions.next().ok_or(ExportError::AllWall)?;
        let pockets = regions.collect();
        Ok(Floor { floor, corridor_width, outline, holes, triangles, pockets, walls, contents })
    }
}

pub(crate) fn too_large(most: &'static str) -> ExportError {
    ExportError::TooLarge { format: FORMAT, most }
}
