//! What a game asks about a dungeon's rooms, beyond what its file says.

use dg_kit::plain;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::json::to_json;
use crate::maps::map_of;

/// A dungeon's doors, in the order of their ids.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn doors(map: String) -> Result {
    Ok(plain::doors(&map_of(map)?)?.to_string())
}

/// Seeded free places in one room.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn spawn_points(map: String, request: &str) -> Result {
    Ok(to_json(&plain::spawn_points(&map_of(map)?, request)?))
}

#[cfg(test)]
mod tests {
    use dg_gen::{Dungeon, Room};
    use dg_kit::ErrorKind;
    use serde_json::{Value, json};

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
