//! What a room has from its template.

use std::collections::BTreeMap;

use dg_geom::DVec2;
use serde::{Deserialize, Serialize};

use crate::spec::Property;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stamp {
    pub(crate) template: String,
    pub(crate) pose: Pose,
    pub(crate) markers: Vec<Marker>,
}

/// How a template lies on the floor. An engine places its own prefab by it.
///
/// The rows are mirrored left to right, then turned clockwise, and then moved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Pose {
    /// Where the upper left corner of the mirrored and turned rows lies.
    pub at: DVec2,
    /// The quarter turns, from 0 to 3.
    #[serde(default)]
    pub turns: u8,
    /// Whether it is mirrored.
    #[serde(default)]
    pub mirror: bool,
}

/// A named place in a room, from its template.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Marker {
    /// What it marks.
    pub name: String,
    /// The middle of its square.
    pub at: DVec2,
    /// The values that it has in its template.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub properties: BTreeMap<String, Property>,
}

impl Pose {
    /// Where a `point` of rows of that `size` comes to lie. All three are in pixels.
    pub fn place(self, point: DVec2, size: DVec2) -> DVec2 {
        let mut point = if self.mirror { point.with_x(size.x - point.x) } else { point };
        let mut size = size;
        for _ in 0..self.turns % 4 {
            (point, size) = (DVec2::new(size.y - point.y, point.x), DVec2::new(size.y, size.x));
        }
        self.at + point
    }
}

impl Stamp {
    pub(crate) fn map_points(&mut self, to: impl Fn(DVec2) -> DVec2) {
        self.pose.at = to(self.pose.at);
        for marker in &mut self.markers {
            marker.at = to(marker.at);
        }
    }
}
