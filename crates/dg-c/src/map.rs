//! Making and reading maps.

use std::ffi::c_char;
use std::ops::ControlFlow;
use std::path::Path;

use dg_kit::dg_gen::Dungeon;
use dg_kit::{Error, ErrorKind, GenerateError, Map, disk};

use crate::argument::{DgText, handle, in_argument, source};
use crate::cancel::DgCancel;
use crate::error::{DgErrorOut, answer};
use crate::point::whole;
use crate::spec::DgSpec;

/// A finished map of any kind. It never changes.
pub struct DgMap(pub(crate) Map);

impl DgMap {
    pub(crate) fn dungeon(&self) -> Result<&Dungeon, Error> {
        match &self.0 {
            Map::Dungeon(dungeon) => Ok(dungeon),
            _ => Err(Error::new(ErrorKind::Input, "the map is a grid, but must be a dungeon")),
        }
    }
}

/// What every map can tell.
#[repr(C)]
pub struct DgMapInfo {
    /// The seed that it was made from.
    pub seed: *const c_char,
    /// Whether it is floors of rooms and corridors, and not one grid.
    pub is_dungeon: bool,
    /// How many floors it has. A grid has 1.
    pub floor_count: i32,
    /// The attempts that it took, counting the one that succeeded.
    pub attempts: u32,
}

/// The map for a seed, which is a number such as `"7"` or any phrase. It has passed validation.
/// `cancel` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn dg_generate(
    spec: Option<&DgSpec>,
    seed: DgText,
    cancel: Option<&DgCancel>,
    error: DgErrorOut,
) -> *mut DgMap {
    answer(error, |_| {
        let (spec, seed) = (&handle(spec, "spec")?.0, seed.required("seed")?);
        let is_cancelled = || cancel.is_some_and(DgCancel::is_requested);
        // Short work may end before it first reports.
        if is_cancelled() {
            return Err(Error::generating(spec, GenerateError::Cancelled));
        }
        let watch =
            |_| if is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let map = spec.generator()?.generate_watched(seed, watch);
        map.map(DgMap).map_err(|error| Error::generating(spec, error))
    })
}

/// The stored map in a text, whose `syntax` is `json` or `ron`.
#[unsafe(no_mangle)]
pub extern "C" fn dg_map_read(text: DgText, syntax: DgText, error: DgErrorOut) -> *mut DgMap {
    answer(error, |_| {
        let source = source(text.required("text")?, syntax.required("syntax")?, "json or ron")?;
        Map::read(source).map(DgMap).map_err(in_argument("text"))
    })
}

/// The stored map in a file.
#[unsafe(no_mangle)]
pub extern "C" fn dg_map_open(path: DgText, error: DgErrorOut) -> *mut DgMap {
    answer(error, |_| {
        disk::open_map(Path::new(path.required("path")?)).map(DgMap).map_err(in_argument("path"))
    })
}

/// Its seed, its kind and its count of floors.
#[unsafe(no_mangle)]
pub extern "C" fn dg_map_info(map: Option<&DgMap>, error: DgErrorOut) -> *mut DgMapInfo {
    answer(error, |store| {
        let map = &handle(map, "map")?.0;
        Ok(DgMapInfo {
            seed: store.optional_text(map.seed().map(ToString::to_string).as_deref()),
            is_dungeon: !map.is_grid(),
            floor_count: whole(map.floor_count()),
            attempts: map.attempts(),
        })
    })
}
