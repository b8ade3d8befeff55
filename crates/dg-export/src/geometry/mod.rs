//! A map as polygons, segments and triangles, for physics, light and navigation.
//!
//! Points are in the map's own coordinates, with y down: pixels for a dungeon, and tiles for a
//! grid. Ids are positions in the stored map's lists.
//!
//! ```
//! # #[cfg(feature = "dungeon")] {
//! use dg_export::geometry::Geometry;
//!
//! let dungeon = dg_gen::generate(&dg_gen::DungeonSpec::default(), 42)?;
//! let floor = &Geometry::of_dungeon(&dungeon)?.floors[0];
//! assert_eq!(floor.holes.len(), dg_gen::graph::loops(dungeon.graph()));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contents;
pub(crate) mod walls;

pub use contents::{Contents, Door, Item, Lock, Prop, Room, Shaft};
use dg_geom::DVec2;
use serde::Serialize;

use crate::ExportError;
use crate::rings::{Ring, area};

/// The shape of a map, and what stands in it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Geometry {
    /// The width of a corridor on the map's first floor, and 1 for a grid.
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
    /// The ring round all that can be walked on.
    pub outline: Vec<DVec2>,
    /// The ring round each island of wall. A dungeon has one for each loop.
    pub holes: Vec<Vec<DVec2>>,
    /// The sides of those rings, also cut at both ends of every door.
    pub walls: Vec<[DVec2; 2]>,
    /// They cover the floor once, and turn as the outline does.
    pub triangles: Vec<[DVec2; 3]>,
    /// Its doors, rooms and things.
    #[serde(flatten)]
    pub contents: Contents,
}

impl Geometry {
    /// The document that `--format geometry` writes.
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
    /// `rings` are the outline and the holes, in any order.
    pub(crate) fn new(
        floor: usize,
        rings: Vec<Ring>,
        mut contents: Contents,
    ) -> Result<Floor, ExportError> {
        let lines = walls::hang_doors(&rings, &mut contents.doors);
        let walls = lines.iter().flat_map(|line| line.array_windows().copied()).collect();
        let (outlines, holes): (Vec<_>, Vec<_>) =
            rings.into_iter().partition(|ring| area(ring) > 0.0);
        let [outline] = outlines.try_into().map_err(|_| unsuited("its floor in one piece"))?;
        Ok(Floor { floor, triangles: triangles(&outline, &holes), outline, holes, walls, contents })
    }
}

pub(crate) fn unsuited(needs: &'static str) -> ExportError {
    ExportError::Unsuited { format: "geometry or a mesh", needs }
}

fn triangles(outline: &Ring, holes: &[Ring]) -> Vec<[DVec2; 3]> {
    let (mut corners, mut starts, mut indices) = (outline.clone(), Vec::new(), Vec::new());
    for hole in holes {
        starts.push(corners.len());
        corners.extend(hole);
    }
    earcut::Earcut::new().earcut(corners.iter().map(DVec2::to_array), &starts, &mut indices);
    let placed = indices.as_chunks().0.iter().map(|ids: &[usize; 3]| ids.map(|id| corners[id]));
    placed.map(|[a, b, c]| if area(&[a, b, c]) < 0.0 { [a, c, b] } else { [a, b, c] }).collect()
}
