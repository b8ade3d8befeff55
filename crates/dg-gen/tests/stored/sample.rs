//! A small valid floor, and ways to change its file.
//!
//! ```text
//! 0 start ─0─ 1 rest ─1─ 2 ambush ─2─ 3 boss ─3─ 4 exit
//!   rect        disc       ell          octagon    rect
//!               │4         │6
//!             5 shop ─5─ 6 junction ─7─┐
//!               star                 7 prize, a leaf
//! ```

use dg_gen::{Dungeon, LinkId, Room};
use serde_json::{Value, json};

pub(crate) fn file() -> Value {
    serde_json::from_str(include_str!("floor.json")).unwrap()
}

pub(crate) fn dungeon() -> Dungeon {
    read(file())
}

pub(crate) fn read(file: Value) -> Dungeon {
    serde_json::from_value(file).unwrap()
}

/// The sample after [`edited`].
pub(crate) fn with(edits: Value) -> Dungeon {
    read(edited(edits))
}

/// The file with a value set at each dotted path. One past the end of a list appends, and a path
/// that starts with a group of the spec leads into the spec.
pub(crate) fn edited(edits: Value) -> Value {
    changed(file(), edits)
}

/// The same for any file.
pub(crate) fn changed(mut file: Value, edits: Value) -> Value {
    for (path, value) in edits.as_object().unwrap() {
        let in_file = file.get(path.split('.').next().unwrap()).is_some() || path == "items";
        let mut place = if in_file { &mut file } else { &mut file["spec"]["dungeon"] };
        for key in path.split('.') {
            place = match key.parse::<usize>() {
                Ok(position) => {
                    let list = place.as_array_mut().unwrap();
                    list.resize(list.len().max(position + 1), Value::Null);
                    &mut list[position]
                }
                Err(_) => &mut place[key],
            };
        }
        *place = value.clone();
    }
    file
}

pub(crate) fn corridor(from: usize, to: usize, path: Value) -> Value {
    json!({"kind": "corridor", "from": from, "to": to, "path": path})
}

pub(crate) fn room(dungeon: &Dungeon, position: usize) -> Room<'_> {
    dungeon.rooms().find(|room| room.id().index() == position).unwrap()
}

pub(crate) fn link(dungeon: &Dungeon, position: usize) -> LinkId {
    dungeon.links().nth(position).unwrap().0
}

pub(crate) fn item(kind: &str, room: usize) -> Value {
    json!({"kind": kind, "name": kind, "node": room})
}
