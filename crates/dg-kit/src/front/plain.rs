//! The answers that every front end gives, in one shape.

use dg_export::DVec2;
use dg_gen::{Door, Dungeon, Room};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::error::{Error, ErrorKind};
use crate::{Draft, FieldError, Map, Metric, Preset, Solution, Spec};

type Result<T> = std::result::Result<T, Error>;

/// With the fields of other layouts too.
pub fn complete(spec: &Spec) -> Value {
    json!({spec.kind(): spec.values()})
}

/// The same of a spec whose fields have not been checked against each other.
pub fn unchecked(draft: &Draft) -> Value {
    complete(draft.spec())
}

/// The name, description and spec of each.
pub fn presets() -> Value {
    let describe = |it: &Preset| json!({"name": it.name(), "description": it.description(), "spec": complete(&it.spec())});
    Preset::ALL.iter().map(describe).collect()
}

/// A map's metrics. `names` may be `["all"]`. `None` is all but those that are costly on a grid.
pub fn stats(map: &Map, names: Option<&[String]>) -> Result<Value> {
    let mut metrics = map.metrics();
    match names {
        Some(names) if names == ["all"] => {}
        Some(names) => {
            let named = names.iter().map(|name| Ok(Metric::named(name, &metrics)?));
            metrics = named.collect::<Result<_>>()?;
        }
        None => metrics.retain(|metric| !(metric.costly && map.is_grid())),
    }
    let mut floors = measured(map, &metrics);
    Ok(if map.is_grid() { floors[0].take() } else { json!({ "floors": floors }) })
}

/// For each floor, the values by name.
pub fn measured(map: &Map, metrics: &[Metric]) -> Vec<Value> {
    let named = |values| metrics.iter().map(|metric| metric.name).zip(values).collect();
    map.measure(metrics).into_iter().map(named).collect()
}

/// A solution, with the fields of its kind of map.
#[allow(missing_docs, reason = "they are those of `Solution`")]
#[derive(Serialize)]
#[serde(untagged)]
pub enum Way {
    Links { links: Vec<usize>, nodes: Vec<usize>, items: Vec<usize>, text: String },
    Tiles { tiles: Vec<(usize, usize)>, text: String },
}

/// A way from the start to the exit.
pub fn way(map: &Map) -> Result<Way> {
    let Solution { links, nodes, items, tiles, text, .. } = map.solve()?;
    Ok(if map.is_grid() {
        Way::Tiles { tiles, text }
    } else {
        Way::Links { links, nodes, items, text }
    })
}

/// A dungeon's doors, in the order of their ids.
pub fn doors(map: &Map) -> Result<Value> {
    let dungeon = dungeon_of(map)?;
    let mut doors: Vec<_> = dungeon.all_doors().collect();
    doors.sort_by_key(|(_, door)| door.id);
    let record = |(room, door): (Room<'_>, Door)| {
        let Door { id, link, at, hangs_at, outward, width, .. } = door;
        json!({"id": id, "room": room.id(), "link": link, "at": at, "hangs_at": hangs_at, "outward": outward, "width": width})
    };
    Ok(doors.into_iter().map(record).collect())
}

/// Each value is checked by name, so that an error can tell which is at fault.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[serde(expecting = "an object with room, count and radius")]
struct SpawnRequest {
    room: Value,
    count: Value,
    radius: Value,
    salt: Option<Value>,
    away_from_doors: Option<Value>,
}

/// Seeded free places in one room. `request` is JSON, such as `{"room": 3, "count": 2, "radius": 8}`.
pub fn spawn_points(map: &Map, request: &str) -> Result<Vec<DVec2>> {
    let dungeon = dungeon_of(map)?;
    let request: SpawnRequest = serde_json::from_str(request)?;
    let position = whole("room", &request.room)?;
    let room = dungeon.rooms().find(|room| room.id().index() as u64 == position);
    let room =
        room.ok_or_else(|| mistake("room", &request.room, "the position of a room in nodes"))?;
    let count = usize::try_from(whole("count", &request.count)?).unwrap_or(usize::MAX);
    let salt = request.salt.map_or(Ok(0), |salt| whole("salt", &salt))?;
    let distance = request.away_from_doors.map_or(Ok(0.0), |it| length("awayFromDoors", &it))?;
    let spawner = room.spawner(length("radius", &request.radius)?);
    Ok(spawner.salt(salt).away_from_doors(distance).points(count))
}

fn dungeon_of(map: &Map) -> Result<&Dungeon> {
    match map {
        Map::Dungeon(dungeon) => Ok(dungeon),
        #[allow(unreachable_patterns, reason = "dungeons may be the only kind")]
        _ => Err(Error::new(ErrorKind::Input, "the map is a grid, but must be a dungeon")),
    }
}

fn whole(name: &str, value: &Value) -> Result<u64> {
    value.as_u64().ok_or_else(|| mistake(name, value, "a whole number from 0 up"))
}

fn length(name: &str, value: &Value) -> Result<f64> {
    let length = value.as_f64().filter(|&length| length >= 0.0);
    length.ok_or_else(|| mistake(name, value, "a number from 0 up"))
}

fn mistake(name: &str, found: &Value, allowed: &str) -> Error {
    let found = if found.is_null() { "missing".to_owned() } else { found.to_string() };
    FieldError::new(name, found, allowed).into()
}
