//! Compiles a spec into patterns and the table of which fit.

mod diagnosis;
mod overlapping;
mod palette;
mod patterns;
mod tiled;

use std::sync::Arc;

use dg_core::FieldError;
use dg_core::setting::{Setting, UNLIMITED};

use crate::spec::Side;
use crate::{TileKind, WfcSpec};
pub use diagnosis::Warning;
use palette::Palette;
pub(crate) use patterns::Patterns;

/// The choices of all cells may take this many words: 512 MiB.
const MOST_WORDS: usize = 1 << 26;

/// A spec's tiles and patterns.
pub(crate) struct Source {
    pub(crate) palette: Palette,
    pub(crate) patterns: Patterns,
}

impl Source {
    pub(crate) fn new(spec: &WfcSpec) -> Result<Source, FieldError> {
        spec.check_limits(&UNLIMITED)?;
        let (palette, patterns) = match &spec.sample {
            None if spec.tiles.is_empty() => {
                Err(FieldError::new("tiles", "empty", "a list of tiles, unless there is a sample"))
            }
            None => tiled::read(spec),
            Some(_) if spec.tiles.len() + spec.adjacent.len() > 0 => Err(FieldError::new(
                "sample",
                "given beside tiles or adjacent",
                "left out, or those must be",
            )),
            Some(sample) => overlapping::read(sample).map_err(|error| error.within("sample")),
        }?;
        let source = Source { palette, patterns };
        source.check_size(spec)?;
        source.pins(spec)?;
        source.border(spec)?;
        if spec.connected && !source.palette.tiles.iter().any(|tile| tile.walkable) {
            return Err(FieldError::new("connected", true, "false while no tile is walkable"));
        }
        Ok(source)
    }

    fn check_size(&self, spec: &WfcSpec) -> Result<(), FieldError> {
        let (width, height, n) = (spec.width as usize, spec.height as usize, self.patterns.n);
        if let Some((path, side)) =
            [("width", width), ("height", height)].into_iter().find(|&(_, side)| side < n)
        {
            return Err(FieldError::new(
                path,
                side,
                format_args!("at least {n}, which is sample.n"),
            ));
        }
        let most = MOST_WORDS / self.patterns.words().next_power_of_two() / height;
        if width > most {
            let allowed = format_args!(
                "at most {most} with this height and {} tiles or windows",
                self.patterns.count()
            );
            return Err(FieldError::new("width", width, allowed));
        }
        Ok(())
    }

    fn pins(&self, spec: &WfcSpec) -> Result<Vec<u16>, FieldError> {
        let tile = |pin: &crate::spec::Pin| {
            for (path, at, size, side) in
                [("x", pin.x, spec.width, "width"), ("y", pin.y, spec.height, "height")]
            {
                if at >= size {
                    return Err(FieldError::new(
                        path,
                        at,
                        format_args!("below {size}, the {side}, for the pin to lie on the map"),
                    ));
                }
            }
            self.palette.find("tile", &pin.tile)
        };
        let pins = spec.pins.iter().enumerate();
        pins.map(|(position, pin)| {
            tile(pin).map_err(|error| error.within(&format!("pins[{position}]")))
        })
        .collect()
    }

    fn border(&self, spec: &WfcSpec) -> Result<Option<u16>, FieldError> {
        spec.border.as_ref().map(|name| self.palette.find("border", name)).transpose()
    }
}

impl WfcSpec {
    /// Checks every field against its limits and against the other fields.
    /// [`generate`](crate::generate()) does so first.
    pub fn check(&self) -> Result<(), dg_core::FieldError> {
        Source::new(self).map(drop)
    }
}

/// A checked spec, compiled once for any number of maps. Printing it shows the rules as expanded.
pub struct Rules {
    pub(crate) spec: Arc<WfcSpec>,
    pub(crate) tiles: Arc<[TileKind]>,
    pub(crate) patterns: Patterns,
    /// The tile of each of the spec's pins.
    pub(crate) pins: Vec<u16>,
    pub(crate) border: Option<u16>,
}

impl Rules {
    /// Checks every field, and expands rotations, sockets or the sample's windows.
    pub fn new(spec: &WfcSpec) -> Result<Rules, FieldError> {
        let source = Source::new(spec)?;
        let (pins, border) = (source.pins(spec)?, source.border(spec)?);
        let Source { palette, patterns } = source;
        Ok(Rules {
            spec: Arc::new(spec.clone()),
            tiles: palette.tiles.into(),
            patterns,
            pins,
            border,
        })
    }

    /// The tiles, in the order by which cells refer to them.
    pub fn tiles(&self) -> &[TileKind] {
        &self.tiles
    }

    /// Whether two walkable tiles may lie side by side with a wall between them.
    pub fn has_thin_walls(&self) -> bool {
        let walkable = || self.tiles.iter().enumerate().filter(|(_, tile)| tile.walkable);
        walkable().any(|(a, tile)| {
            let mut walls = Side::ALL.iter().filter(|&&side| tile.has_wall(side));
            walls.any(|&side| walkable().any(|(b, _)| self.patterns.allows(a, side, b)))
        })
    }

    /// Whether anything can stand between two walkable cells. If not, `connected` has nothing to do.
    pub(crate) fn can_part_the_floor(&self) -> bool {
        self.tiles.iter().any(|tile| !tile.walkable) || self.has_thin_walls()
    }
}
