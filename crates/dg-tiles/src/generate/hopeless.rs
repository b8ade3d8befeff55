//! What no attempt could meet.

use crate::maze::Plot;
use crate::{GenerateError, TileMapSpec, advice};

/// Refuses a checked spec that asks for more than the best packing holds.
pub(super) fn refuse(spec: &TileMapSpec) -> Result<(), GenerateError> {
    let (width, height) = spec.size();
    let packed = |size: u32, margin: u32| {
        let along = |side: usize| (side - 2 + margin as usize) / (size + margin) as usize;
        along(width) * along(height)
    };
    let (field, wanted, most, advice) = match spec {
        TileMapSpec::Rooms(spec) => {
            ("count", spec.count, packed(spec.min_size, spec.margin), advice::for_rooms(spec))
        }
        TileMapSpec::Hybrid(spec) => {
            ("count", spec.count, packed(spec.min_size, 1), advice::for_hybrid(spec))
        }
        TileMapSpec::Maze(spec) if spec.min_loops > 0 => {
            ("min_loops", spec.min_loops, Plot::new(spec)?.open.loops(), advice::for_loops(spec))
        }
        _ => return Ok(()),
    };
    match wanted as usize {
        wanted if wanted > most => Err(GenerateError::Hopeless { field, wanted, most, advice }),
        _ => Ok(()),
    }
}
