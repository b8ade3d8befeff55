//! What a spec's fields must satisfy together.

use dg_core::FieldError;

use super::{RoomsSpec, TileMapSpec, WalkSpec};
use crate::maze::Plot;

type Checked = Result<(), FieldError>;

/// A partition into more leaves than this is refused before it takes the memory.
const MOST_LEAVES: usize = 4_000_000;

impl TileMapSpec {
    /// Checks every field against its limits and against the other fields.
    /// [`generate`](crate::generate()) does so first.
    pub fn check(&self) -> Checked {
        self.check_limits()?;
        let (width, height) = self.size();
        let inside = (width.min(height) - 2) as u32;
        match self {
            TileMapSpec::Maze(spec) => return Plot::new(spec).map(drop),
            _ if (width, height) == (3, 3) => {
                return Err(FieldError::new(
                    "width",
                    3,
                    "at least 4 when height is 3, to hold a start and an exit",
                ));
            }
            TileMapSpec::Walk(spec) => check_coverage(spec)?,
            TileMapSpec::Rooms(spec) => {
                at_most("min_size", spec.min_size, spec.max_size, "max_size")?;
                fits("min_size", spec.min_size, inside)?;
                fits("boss_size", spec.boss_size.unwrap_or(0), inside)?;
                check_extra_corridors(spec)?;
            }
            TileMapSpec::Bsp(spec) => {
                at_most("min_size", spec.min_size, spec.min_leaf - 1, "one less than min_leaf")?;
                fits("min_size", spec.min_size, inside)?;
                let leaf = spec.min_leaf as usize;
                if (width / leaf) * (height / leaf) > MOST_LEAVES {
                    let least = (width * height / MOST_LEAVES).isqrt() + 1;
                    return Err(FieldError::new(
                        "min_leaf",
                        leaf,
                        format_args!("at least {least} on a map this large"),
                    ));
                }
            }
            TileMapSpec::Cave(_) => {}
            TileMapSpec::Hybrid(spec) => {
                at_most("min_size", spec.min_size, spec.max_size, "max_size")?;
                fits("min_size", spec.min_size * spec.count.min(1), inside)?;
            }
        }
        Ok(())
    }
}

fn at_most(path: &str, value: u32, most: u32, source: &str) -> Checked {
    if value > most {
        return Err(FieldError::new(
            path,
            value,
            format_args!("at most {most}, which is {source}"),
        ));
    }
    Ok(())
}

fn fits(path: &str, size: u32, inside: u32) -> Checked {
    at_most(path, size, inside, "the lesser of width and height without the border")
}

fn check_coverage(spec: &WalkSpec) -> Checked {
    let (width, height) = (f64::from(spec.width), f64::from(spec.height));
    let most = (width - 2.0) * (height - 2.0) / (width * height);
    if spec.steps.is_some() && spec.coverage != WalkSpec::default().coverage {
        return Err(FieldError::new(
            "coverage",
            spec.coverage,
            "left out beside steps, which replaces it",
        ));
    }
    if spec.steps.is_none() && spec.coverage > most {
        let allowed =
            format_args!("at most {}, since the border stays wall", (most * 1e4).floor() / 1e4);
        return Err(FieldError::new("coverage", spec.coverage, allowed));
    }
    Ok(())
}

fn check_extra_corridors(spec: &RoomsSpec) -> Checked {
    let rooms = u64::from(spec.count) + u64::from(spec.boss_size.is_some());
    let unjoined = (rooms - 1) * rooms.saturating_sub(2) / 2;
    let source = "the pairs of rooms that count leaves unjoined";
    at_most("extra_corridors", spec.extra_corridors, unjoined.min(u32::MAX.into()) as u32, source)
}
