//! Where doors may stand.

use crate::float::{greater, halfway, lesser, nearest_multiple};
use crate::gauge::SLACK;
use crate::{DVec2, Dir, Extent, Gauge, Outline, Piece, TOLERANCE};

/// A point on a wall, and the way out through it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Door {
    /// The middle of the doorway.
    pub at: DVec2,
    /// The wall's outward normal.
    pub dir: Dir,
}

impl Door {
    /// The floor just outside: a corridor's width by its `exit_length`.
    pub fn exit_strip(&self, gauge: &Gauge) -> Piece {
        Piece::between(self.at, self.at + self.dir.unit() * gauge.exit_length, gauge.width)
    }
}

/// A stretch of wall on which a door is admissible. On a disc it is a single point.
///
/// A corridor that runs straight on from any of its doors never comes near its own room again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Port {
    dir: Dir,
    along: f64,
    low: f64,
    high: f64,
}

impl Port {
    /// The way that its doors face.
    #[inline]
    pub fn dir(&self) -> Dir {
        self.dir
    }

    /// The first and last position of a door, as values of [`Dir::across`].
    #[inline]
    pub fn span(&self) -> (f64, f64) {
        (self.low, self.high)
    }

    /// The point halfway along it.
    #[inline]
    pub fn middle(&self) -> DVec2 {
        self.door_at(halfway(self.low, self.high)).at
    }

    /// The door at a value of [`Dir::across`], which should lie in the [`span`](Self::span).
    #[inline]
    pub fn door_at(&self, across: f64) -> Door {
        Door { at: self.dir.point(self.along, across), dir: self.dir }
    }

    /// The door nearest to `wish` on the lattice or, without one, at a whole number of
    /// `port_step`s from the middle.
    #[inline]
    pub fn door_near(&self, wish: DVec2, gauge: &Gauge) -> Door {
        let snapped = gauge.is_snapped(self.dir);
        let middle = halfway(self.low, self.high);
        let (origin, step) =
            if snapped { (self.low, gauge.snap) } else { (middle, gauge.port_step) };
        let wish = lesser(greater(self.dir.across(wish), self.low), self.high);
        let mut across = origin + nearest_multiple(wish - origin, step);
        if (across - middle).abs() > self.high - middle + SLACK {
            across -= step.copysign(across - middle);
        }
        self.door_at(across)
    }

    /// The [door nearest](Self::door_near) to its middle.
    #[inline]
    #[doc(hidden)]
    pub fn middle_door(&self, gauge: &Gauge) -> Door {
        let mut across = halfway(self.low, self.high);
        if gauge.is_snapped(self.dir) {
            across = self.low + nearest_multiple(across - self.low, gauge.snap);
        }
        self.door_at(across)
    }

    /// The positions, as values of this port's [`Dir::across`], at which a straight line meets both
    /// ports. They must face opposite ways.
    #[inline]
    #[doc(hidden)]
    pub fn shared_span(&self, other: &Port) -> Option<(f64, f64)> {
        if other.dir != self.dir.opposite() {
            return None;
        }
        let (low, high) = (greater(self.low, -other.high), lesser(self.high, -other.low));
        (low <= high + SLACK).then_some((low, high))
    }

    #[inline]
    fn on_lattice(dir: Dir, along: f64, low: f64, high: f64, gauge: &Gauge) -> Option<Port> {
        let (low, high) = gauge.outer_lanes(dir, low, high)?;
        Some(Port { dir, along, low, high })
    }
}

impl Outline {
    /// Every port that has a door on the gauge's alphabet and lattice, in the order of the walls.
    pub fn ports<'a>(&'a self, gauge: &'a Gauge) -> impl Iterator<Item = Port> + 'a {
        let mut ports = Vec::new();
        self.for_each_port(&Extent::from(self), gauge, |port| ports.push(port));
        ports.into_iter()
    }

    /// Visits its [`ports`](Self::ports), for a caller that has its extent.
    #[inline]
    #[doc(hidden)]
    pub fn for_each_port(&self, extent: &Extent, gauge: &Gauge, mut visit: impl FnMut(Port)) {
        if let Outline::Disc { center, radius } = *self {
            for dir in gauge.alphabet.dirs() {
                if let Some(port) = disc_port(center, radius, dir, gauge) {
                    visit(port);
                }
            }
            return;
        }
        let outward = if self.is_clockwise() { -2 } else { 2 };
        for (a, b) in self.walls() {
            if let Some(dir) = Dir::of(b - a)
                && let Some(port) = self.wall_port((a, b), dir.turned(outward), extent, gauge)
            {
                visit(port);
            }
        }
    }

    #[inline]
    fn wall_port(
        &self,
        (a, b): (DVec2, DVec2),
        dir: Dir,
        extent: &Extent,
        gauge: &Gauge,
    ) -> Option<Port> {
        if !gauge.alphabet.contains(dir) {
            return None;
        }
        let (along, inset) = (dir.along(a), gauge.inset());
        let (a, b) = (dir.across(a), dir.across(b));
        let (mut low, mut high) = (lesser(a, b), greater(a, b));
        let ahead = |corner: DVec2| dir.along(corner) > along + TOLERANCE;
        // Where the room itself stands before the wall, keep the longer free side.
        if extent.reach(dir) > along + TOLERANCE {
            for (p, q) in self.walls().filter(|&(p, q)| ahead(p) || ahead(q)) {
                let (p, q) = (dir.across(p), dir.across(q));
                if lesser(p, q) - low > high - greater(p, q) {
                    high = lesser(high, lesser(p, q));
                } else {
                    low = greater(low, greater(p, q));
                }
            }
        }
        Port::on_lattice(dir, along, low + inset, high - inset, gauge)
    }
}

#[inline]
fn disc_port(center: DVec2, radius: f64, dir: Dir, gauge: &Gauge) -> Option<Port> {
    let is_position = (dir.index() as u32 * (gauge.disc_ports % 8)).is_multiple_of(8);
    if !is_position || radius < gauge.width / 2.0 {
        return None;
    }
    let across = dir.across(center);
    Port::on_lattice(dir, dir.along(center) + radius, across, across, gauge)
}
