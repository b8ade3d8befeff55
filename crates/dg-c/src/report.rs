//! What `dg validate`, `stats` and `solve` do.

use std::ffi::c_char;

use dg_kit::dg_export::Tile;
use dg_kit::plain;
use serde_json::Value;

use crate::argument::{DgText, handle, in_argument};
use crate::error::{DgErrorOut, answer};
use crate::map::DgMap;
use crate::point::{DG_NONE, DgPoint, DgTile, whole};

/// A rule that a map breaks.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgViolation {
    /// The rule's name, such as `V2`.
    pub rule: *const c_char,
    /// The rule, the place and the amount.
    pub message: *const c_char,
    /// The floor of a dungeon, from 0, or `DG_NONE`.
    pub floor: i32,
    /// Whether it has a place.
    pub has_at: bool,
    /// That place, in a dungeon's pixels or a grid's tiles.
    pub at: DgPoint,
}

/// A list of violations.
#[repr(C)]
pub struct DgViolations {
    /// The violations.
    pub violations: *const DgViolation,
    /// Their count.
    pub count: usize,
}

/// Every rule that the map breaks. A generated map breaks none.
#[unsafe(no_mangle)]
pub extern "C" fn dg_map_validate(map: Option<&DgMap>, error: DgErrorOut) -> *mut DgViolations {
    answer(error, |store| {
        let found = handle(map, "map")?.0.validate();
        let violations = store.list(found.iter().map(|violation| DgViolation {
            rule: store.text(&violation.rule),
            message: store.text(&violation.message),
            floor: violation.floor.map_or(DG_NONE, whole),
            has_at: violation.at.is_some(),
            at: violation.at.map(|(x, y)| DgPoint { x, y }).unwrap_or_default(),
        }));
        Ok(DgViolations { violations, count: found.len() })
    })
}

/// One metric of one floor.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgStat {
    /// The floor, from 0.
    pub floor: i32,
    /// The metric's name.
    pub name: *const c_char,
    /// NaN where the floor has no such thing, like the girth of a tree.
    pub value: f64,
}

/// A list of metrics, floor by floor.
#[repr(C)]
pub struct DgStats {
    /// The metrics.
    pub stats: *const DgStat,
    /// Their count.
    pub count: usize,
}

/// Measures the map. `metrics` is names with commas between them, or `all`.
/// NULL is all but a grid's costly `diameter`.
#[unsafe(no_mangle)]
pub extern "C" fn dg_map_stats(
    map: Option<&DgMap>,
    metrics: DgText,
    error: DgErrorOut,
) -> *mut DgStats {
    answer(error, |store| {
        let split = |names: &str| names.split(',').map(|name| name.trim().to_owned()).collect();
        let names: Option<Vec<String>> = metrics.optional("metrics")?.map(split);
        let measured = plain::stats(&handle(map, "map")?.0, names.as_deref())
            .map_err(in_argument("metrics"))?;
        let floors = measured.get("floors").and_then(Value::as_array);
        let floors = floors.map_or(std::slice::from_ref(&measured), Vec::as_slice);
        let mut stats = Vec::new();
        for (floor, values) in floors.iter().filter_map(Value::as_object).enumerate() {
            stats.extend(values.iter().map(|(name, value)| DgStat {
                floor: whole(floor),
                name: store.text(name),
                value: value.as_f64().unwrap_or(f64::NAN),
            }));
        }
        Ok(DgStats { stats: store.slice(&stats), count: stats.len() })
    })
}

/// A way to win a map. A dungeon's has links, nodes and items, and a grid's has tiles.
#[repr(C)]
pub struct DgSolution {
    /// The links, in the order walked.
    pub links: *const i32,
    /// Their count.
    pub link_count: usize,
    /// The start, then the room or junction to which each link leads.
    pub nodes: *const i32,
    /// Their count.
    pub node_count: usize,
    /// The items, in the order gained.
    pub items: *const i32,
    /// Their count.
    pub item_count: usize,
    /// A shortest path, from the start to the exit.
    pub tiles: *const DgTile,
    /// Their count.
    pub tile_count: usize,
    /// The same as numbered steps for people.
    pub text: *const c_char,
}

/// A way to win the map. A `wfc` map has nothing to win, which is an error.
#[unsafe(no_mangle)]
pub extern "C" fn dg_map_solve(map: Option<&DgMap>, error: DgErrorOut) -> *mut DgSolution {
    answer(error, |store| {
        let way = handle(map, "map")?.0.solve()?;
        let ids = |ids: &[usize]| store.list(ids.iter().copied().map(whole));
        Ok(DgSolution {
            links: ids(&way.links),
            link_count: way.links.len(),
            nodes: ids(&way.nodes),
            node_count: way.nodes.len(),
            items: ids(&way.items),
            item_count: way.items.len(),
            tiles: store.list(way.tiles.iter().map(|&tile| Tile::from(tile).into())),
            tile_count: way.tiles.len(),
            text: store.text(&way.text),
        })
    })
}
