//! A map on its way to JavaScript. `package/game-fields.js` is the other end.

use dg_kit::{GameFields, Map};
use serde::ser::Error as _;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

/// Serialises with each of a game's fields as its JSON text, which `JSON.parse` cannot round.
pub(crate) struct Carried<'a>(pub(crate) &'a Map);

impl Serialize for Carried<'_> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        if !self.0.has_game_fields() {
            return self.0.serialize(output);
        }
        let mut document = serde_json::to_value(self.0).map_err(S::Error::custom)?;
        wrap_game_fields(&mut document);
        document.serialize(output)
    }
}

fn wrap_game_fields(value: &mut Value) {
    match value {
        Value::Array(entries) => entries.iter_mut().for_each(wrap_game_fields),
        Value::Object(members) => {
            for (name, member) in members {
                if !GameFields::takes(name) {
                    wrap_game_fields(member);
                } else if member.get("$dg_json").is_none() {
                    *member = json!({"$dg_json": member.to_string()});
                }
            }
        }
        _ => {}
    }
}
