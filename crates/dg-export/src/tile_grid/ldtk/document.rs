//! What all parts of the file are written with.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use crate::tile_grid::TileGrid;

/// An object with one more field, which is too large to be held as a `Value`.
#[derive(Serialize)]
pub(super) struct With<Large> {
    #[serde(flatten)]
    small: Value,
    #[serde(flatten)]
    large: BTreeMap<&'static str, Large>,
}

impl<Large> With<Large> {
    pub(super) fn new(mut small: Value, name: &'static str, large: Large) -> With<Large> {
        // Or the order would depend on a feature of serde_json that any crate may turn on.
        small.sort_all_objects();
        With { small, large: [(name, large)].into() }
    }
}

/// UUIDs of version 8, which leaves their bits to us: a checksum of the tiles, and a count. So they
/// differ from map to map, and tell nothing that the file does not.
pub(super) struct Iids {
    checksum: u32,
    count: u64,
}

impl Iids {
    pub(super) fn of(floors: &[TileGrid]) -> Iids {
        let mut checksum = crc32fast::Hasher::new();
        for cell in floors.iter().flat_map(|floor| &floor.cells) {
            checksum.update(&cell.to_le_bytes());
        }
        Iids { checksum: checksum.finalize(), count: 0 }
    }

    pub(super) fn issue(&mut self) -> String {
        self.count += 1;
        format!("{:08x}-0000-8000-8000-{:012x}", self.checksum, self.count)
    }
}
