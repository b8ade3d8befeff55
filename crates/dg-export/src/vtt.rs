//! Universal VTT: a picture with sight lines and doors, measured in the squares of its grid.

use base64::prelude::{BASE64_STANDARD, Engine};
use dg_geom::{Bounds, DVec2};
use serde_json::{Value, json};

use crate::geometry::walls::hang_doors;
use crate::geometry::{Contents, Door, Prop};
use crate::picture::mark::{Color, Mark};
use crate::picture::png;
use crate::rings::{Ring, sides};
use crate::{ExportError, Picture};

/// Foundry's importer leaves a scene's grid at this, whatever the file says.
const PIXELS_A_SQUARE: f64 = 100.0;
/// Along a side. This leaves each 20 pixels.
const MOST_SQUARES: f64 = 400.0;
/// Browsers cannot be trusted with a larger texture.
const LONGEST_SIDE: f64 = 8192.0;
/// In squares. An edge this near to a line of the grid lies on it.
const SLACK: f64 = 1e-6;

pub(crate) const FORMAT: &str = "Universal VTT";
pub(crate) const TOO_LARGE: ExportError = ExportError::TooLarge {
    format: FORMAT,
    most: "400 squares a side, with few enough walls to draw",
};

/// One floor, in the map's own coordinates.
pub(crate) struct Tabletop {
    pub(crate) square: f64,
    /// What the picture must show.
    pub(crate) area: Bounds,
    /// In squares, how far the tabletop's grid lies off the map's own.
    pub(crate) phase: DVec2,
    pub(crate) rings: Vec<Ring>,
    pub(crate) contents: Contents,
    pub(crate) paper: Color,
    pub(crate) drawing: Mark,
}

impl Tabletop {
    pub(crate) fn check_size(area: Bounds, square: f64) -> Result<(), ExportError> {
        if area.size().max_element() / square <= MOST_SQUARES + SLACK {
            Ok(())
        } else {
            Err(TOO_LARGE)
        }
    }

    pub(crate) fn write(mut self, square_pixels: Option<u32>) -> Result<String, ExportError> {
        let (square, phase) = (self.square, self.phase);
        let corner = (self.area.min / square - phase + SLACK).floor() + phase;
        let size = (self.area.max / square - corner - SLACK).ceil();
        let pixels = match square_pixels {
            Some(pixels) => png::allowed(pixels, size)?,
            None => (LONGEST_SIDE / size.max_element()).floor().min(PIXELS_A_SQUARE),
        };
        let marks = vec![Mark::group(-corner * pixels, pixels / square, vec![self.drawing])];
        let picture = Picture::new(String::new(), size * pixels, self.paper, marks);

        // Foundry's importer has moved walls by `map_origin` but not doors, and others ignore it. So
        // it stays 0, and where the picture cannot start at the origin, the points are moved.
        let point = |at: DVec2| {
            let at = ((at / square - corner) * 1e4).round() / 1e4;
            json!({"x": at.x, "y": at.y})
        };
        let portal = |&Door { ends: [a, b], .. }: &Door| {
            json!({
                "position": point(a.midpoint(b)),
                "bounds": [point(a), point(b)],
                "rotation": libm::atan2(b.y - a.y, b.x - a.x),
                "closed": true,
                "freestanding": false,
            })
        };
        let lines = hang_doors(&self.rings, &mut self.contents.doors);
        let lines = lines.into_iter().map(|line| line.into_iter().map(point).collect::<Value>());
        let column = |prop: &Prop| {
            let rim = Prop::rim(8);
            let closed = rim.iter().chain(rim.first());
            closed.map(|&corner| point(prop.at + corner * prop.radius)).collect::<Value>()
        };
        let columns = self.contents.props.iter().filter(|prop| prop.full_height).map(column);
        let mut document = json!({
            "format": 0.3,
            "resolution": {
                "map_origin": {"x": 0, "y": 0},
                "map_size": {"x": size.x as u32, "y": size.y as u32},
                "pixels_per_grid": pixels as u32,
            },
            "line_of_sight": lines.collect::<Value>(),
            "objects_line_of_sight": columns.collect::<Value>(),
            "portals": self.contents.doors.iter().map(portal).collect::<Value>(),
            "lights": [],
            "environment": {"baked_lighting": false, "ambient_light": "ffffffff"},
            "dg": {"origin": corner * square, "square": square, "contents": self.contents},
            "image": BASE64_STANDARD.encode(picture.png_at(1.0)?),
        });
        // Or the order would depend on a feature of serde_json that any crate may turn on.
        document.sort_all_objects();
        Ok(format!("{document}\n"))
    }

    /// For each axis, half a square if most straight walls lie that far off the map's own grid, as
    /// they do when the middles of corridors lie on it. Otherwise 0.
    pub(crate) fn phase(rings: &[Ring], square: f64) -> DVec2 {
        DVec2::from_array([0, 1].map(|axis| {
            let (mut straight, mut halfway) = (0.0, 0.0);
            for (a, b) in rings.iter().flat_map(|ring| sides(ring)) {
                let (a, b) = (a / square, b / square);
                if (a[axis] - b[axis]).abs() < 1e-3 {
                    straight += a.distance(b);
                    if (a[axis].rem_euclid(1.0) - 0.5).abs() < 1e-3 {
                        halfway += a.distance(b);
                    }
                }
            }
            if halfway > 0.75 * straight { 0.5 } else { 0.0 }
        }))
    }
}
