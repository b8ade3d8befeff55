//! What a game asks about a dungeon's rooms, beyond what its file says.

use dg_gen::{Door, Dungeon, Room};
use dg_kit::{Error, ErrorKind, Map};
use serde::Deserialize;
use serde_json::{Value, json};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::json::to_json;
use crate::maps::map_of;

/// A dungeon's doors, in the order of their ids.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn doors(map: String) -> Result {
    let dungeon = dungeon_of(map)?;
    let mut doors: Vec<_> = dungeon.all_doors().collect();
    doors.sort_by_key(|(_, door)| door.id);
    let record = |(room, door): (Room<'_>, Door)| {
        let Door { id, link, at, hangs_at, outward, width, .. } = door;
        json!({"id": id, "room": room.id(), "link": link, "at": at, "hangs_at": hangs_at, "outward": outward, "width": width})
    };
    Ok(to_json(&doors.into_iter().map(record).collect::<Vec<_>>()))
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

/// Seeded free places in one room.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn spawn_points(map: String, request: &str) -> Result {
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
    Ok(to_json(&spawner.salt(salt).away_from_doors(distance).points(count)))
}

fn dungeon_of(map: String) -> Result<Dungeon> {
    match map_of(map)? {
        Map::Dungeon(dungeon) => Ok(dungeon),
        _ => Err(Error::new(ErrorKind::Input, "the map is a grid, but must be a dungeon").into()),
    }
}

fn whole(name: &str, value: &Value) -> Result<u64> {
    value.as_u64().ok_or_else(|| mistake(name, value, "a whole number from 0 up"))
}

fn length(name: &str, value: &Value) -> Result<f64> {
    let length = value.as_f64().filter(|&length| length >= 0.0);
    length.ok_or_else(|| mistake(name, value, "a number from 0 up"))
}

fn mistake(name: &str, found: &Value, allowed: &str) -> crate::error::Error {
    let found = if found.is_null() { "missing".to_owned() } else { found.to_string() };
    dg_kit::FieldError::new(name, found, allowed).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> (Dungeon, String) {
        let dungeon = dg_gen::generate(&dg_gen::DungeonSpec::default(), 7).unwrap();
        let map = to_json(&dungeon);
        (dungeon, map)
    }

    #[test]
    fn each_door_lies_at_the_end_of_its_link_that_its_id_tells() {
        let (dungeon, map) = sample();
        let stored: Value = serde_json::from_str(&map).unwrap();
        let doors: Vec<Value> = serde_json::from_str(&doors(map).unwrap()).unwrap();
        assert_eq!(doors.len(), dungeon.rooms().flat_map(Room::doors).count());
        for door in doors {
            let id = door["id"].as_u64().unwrap() as usize;
            let (link, width) = (&stored["links"][id / 2], &stored["spec"]["dungeon"]["corridors"]);
            let path = link["path"].as_array().unwrap();
            assert_eq!(door["room"], link[["from", "to"][id % 2]]);
            assert_eq!(door["at"], path[id % 2 * (path.len() - 1)]);
            assert_eq!((&door["link"], &door["width"]), (&json!(id / 2), &width["width"]));
        }
    }

    #[test]
    fn spawn_points_are_those_of_rust_and_a_mistake_is_named() {
        let (dungeon, map) = sample();
        let room = dungeon.room(dungeon.floors()[0].exit).unwrap();
        let request =
            json!({"room": room.id(), "count": 3, "radius": 8, "salt": 2, "awayFromDoors": 50});
        let points = room.spawner(8.0).salt(2).away_from_doors(50.0).points(3);
        assert_eq!(spawn_points(map.clone(), &request.to_string()).unwrap(), to_json(&points));
        for (name, value) in [
            ("room", json!(9999)),
            ("count", json!(null)),
            ("radius", json!(-1)),
            ("salt", json!(0.5)),
            ("awayFromDoors", json!("far")),
        ] {
            let mut request = request.clone();
            request[name] = value;
            let error = spawn_points(map.clone(), &request.to_string()).unwrap_err().0;
            assert_eq!((error.kind, error.field.as_deref()), (ErrorKind::Input, Some(name)));
        }
    }
}
