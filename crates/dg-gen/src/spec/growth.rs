use super::shape::Shape;
use super::side::Side;

/// The share of a regular octagon's width that one wall takes, rounded down.
const OCTAGON_WALL: f64 = 0.4142;
/// One at each pole.
const DOORS_OF_A_DISC: usize = 4;

dg_core::choices! {
    /// A way to place rooms and links.
    pub enum Layout {
        /// Rooms stand in the blocks of a grid, and the links are those that their places allow.
        Grid = "grid",
        /// The graph comes first, and its rooms are placed door to door.
        Grown = "grown",
    }
}

dg_core::settings! {
    /// The measures, shapes and manner of a grown floor. Lengths are squares.
    pub struct GrowthSpec {
        /// The side of a square, in pixels.
        square: f64 = 32.0, in 1..=1000;
        /// The width of a corridor and of a door.
        passage: u32 = 1, in 1..=16;
        /// The least thickness of a wall.
        wall: u32 = 1, in 1..=16;
        /// The least side of a room's box.
        min_size: u32 = 3, in 1..=100;
        /// The greatest side of a room's box. A room of more than 4 doors grows past it if they
        /// need that.
        max_size: u32 = 13, in 1..=100;
        /// How often each shape is drawn. 0 forbids it, unless `graph` gives it to a room.
        shapes: GrownShapes = GrownShapes::default();
        /// The share of links wanted as a bare door in a wall that two rooms share. The rest are
        /// corridors.
        doorways: f64 = 0.5, in 0..=1;
        /// How strongly rooms line up on axes, with doors in the middle of walls and wings that
        /// mirror each other.
        symmetry: f64 = 0.5, in 0..=1;
        /// The loops wanted for each room. A drawn graph has its own.
        loops: f64 = 0.2, in 0..=2;
        /// The share of large halls that have rows of columns, and of large round rooms with a ring
        /// of them.
        columns: f64 = 0.5, in 0..=1;
        /// The floor, with its outer wall, fits in this many squares from x = 0, and its exports
        /// are just that wide.
        width: Option<u32> = None, in 3..=10_000;
        /// The same from y = 0.
        height: Option<u32> = None, in 3..=10_000;
        /// No floor lies further that way than the start.
        entrance: Option<Side> = None;
        /// Parts of the floor in a manner of their own, in order along the main path.
        zones: Vec<Zone> = Vec::new();
    }

    /// A connected part of a grown floor. What it leaves out is as on the floor.
    pub struct Zone {
        /// What its rooms are marked with. It must be given, and differ from all others.
        name: String = String::new(), in 1..=200;
        /// Weighs its number of rooms against the other zones'.
        share: f64 = 1.0, in 0.001..=1_000_000;
        /// How often each shape is drawn.
        shapes: Option<GrownShapes> = None;
        /// The share of links wanted as a bare door.
        doorways: Option<f64> = None, in 0..=1;
        /// How strongly rooms line up and mirror each other.
        symmetry: Option<f64> = None, in 0..=1;
    }

    /// How often a room of a grown floor has each shape.
    pub struct GrownShapes {
        /// Rectangles.
        rect: f64 = 8.0, in 0..=1_000_000;
        /// Circles, which have at most 4 doors.
        disc: f64 = 1.0, in 0..=1_000_000;
        /// Regular octagons.
        octagon: f64 = 1.0, in 0..=1_000_000;
        /// Rectangles less one corner.
        ell: f64 = 1.0, in 0..=1_000_000;
        /// Rectangles less all four corners.
        cross: f64 = 1.0, in 0..=1_000_000;
        /// Irregular blobs of squares.
        cave: f64 = 0.0, in 0..=1_000_000;
    }
}

impl GrownShapes {
    pub(crate) fn of(&self, shape: Shape) -> f64 {
        match shape {
            Shape::Rect => self.rect,
            Shape::Disc => self.disc,
            Shape::Octagon => self.octagon,
            Shape::Ell => self.ell,
            Shape::Cross => self.cross,
            Shape::Cave => self.cave,
            Shape::Star | Shape::Template => 0.0,
        }
    }
}

impl Zone {
    /// A zone of that name, in the floor's own manner.
    pub fn new(name: impl Into<String>) -> Zone {
        Zone { name: name.into(), ..Zone::default() }
    }
}

impl GrowthSpec {
    /// The width and the height, in squares.
    pub(crate) fn size(&self) -> [Option<u32>; 2] {
        [self.width, self.height]
    }

    pub(crate) fn zone(&self, name: &str) -> Option<usize> {
        self.zones.iter().position(|zone| zone.name == name)
    }

    /// The weights for a room in that zone, or in none.
    pub(crate) fn shapes_in(&self, zone: Option<usize>) -> &GrownShapes {
        zone.and_then(|zone| self.zones.get(zone)?.shapes.as_ref()).unwrap_or(&self.shapes)
    }

    /// Those of each zone, or else the floor's.
    pub(crate) fn all_shapes(&self) -> impl Iterator<Item = &GrownShapes> {
        (0..self.zones.len().max(1)).map(|zone| self.shapes_in(Some(zone)))
    }

    /// The least side of a room of that shape, or `None` if no side up to `max_size` holds a door.
    pub(crate) fn least_side(&self, shape: Shape) -> Option<u32> {
        Some(self.side_needed(shape)?).filter(|&side| side <= self.max_size)
    }

    /// The most doors of a room that has one of those shapes. It is 0 if all are forbidden.
    pub(crate) fn most_doors_among(&self, shapes: &GrownShapes) -> usize {
        let may_be =
            |shape: &&Shape| shapes.of(**shape) > 0.0 && self.least_side(**shape).is_some();
        Shape::ALL.iter().filter(may_be).map(|&shape| most_doors(shape)).max().unwrap_or(0)
    }

    /// The least side, whatever `max_size` is. A grown floor has no stars.
    pub(super) fn side_needed(&self, shape: Shape) -> Option<u32> {
        // The corridors of two sides keep a wall between them at the corner.
        let with_corners = self.min_size.max(self.passage + 2 * self.wall);
        // A door in the middle of a side lies on the lattice only if as many squares flank it.
        let centred = |side: u32| side + (side - self.passage) % 2;
        match shape {
            Shape::Rect | Shape::Ell | Shape::Cross | Shape::Cave => Some(with_corners),
            Shape::Disc => Some(centred(with_corners)),
            Shape::Octagon => {
                let for_a_door = (f64::from(self.passage) / OCTAGON_WALL).ceil() as u32;
                Some(centred(with_corners.max(for_a_door)))
            }
            Shape::Star | Shape::Template => None,
        }
    }
}

/// Of a made room of that shape.
pub(crate) fn most_doors(shape: Shape) -> usize {
    if shape == Shape::Disc { DOORS_OF_A_DISC } else { usize::MAX }
}
