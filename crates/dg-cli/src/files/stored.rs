//! What one stored map would lose to another.

use dg_kit::{ExportOptions, Format, Map, Spec};
use serde_json::Value;

/// A stored map, whatever its syntax and layout.
pub(super) fn tree(map: &Map) -> Value {
    let json = map.export(Format::Json, &ExportOptions::default()).unwrap_or_default();
    serde_json::from_slice(&json).unwrap_or_default()
}

/// Whether a game's field with the first value lives on in the second.
pub(super) type Keeps = fn(&Value, Option<&Value>) -> bool;

/// The name of a game's field that `new` does not keep at the same place.
pub(super) fn lost_field(old: &Value, new: &Value, keeps: Keeps) -> Option<String> {
    match old {
        Value::Array(values) => values
            .iter()
            .enumerate()
            .find_map(|(index, value)| lost_field(value, &new[index], keeps)),
        Value::Object(fields) => fields.iter().find_map(|(name, value)| match name.as_str() {
            "spec" => None,
            _ if name.starts_with("x_") => (!keeps(value, new.get(name))).then(|| name.clone()),
            _ => lost_field(value, &new[name], keeps),
        }),
        _ => None,
    }
}

/// Whether a map's file opens more comments than the map's own strings account for.
pub(super) fn has_comment(file: &[u8], map: &Map) -> bool {
    let openings =
        |text: &[u8]| text.windows(2).filter(|&two| two == b"//" || two == b"/*").count();
    openings(file) > 0 && openings(file) > openings(tree(map).to_string().as_bytes())
}

/// Whether `old` holds an edit that `new` lacks, game's fields aside. Of another release's map
/// only its own word tells that, since its seed may give another map now.
pub(super) fn loses_edit(old: &Map, new: &Map) -> bool {
    let plain = |map: &Map| {
        let mut tree = tree(map);
        drop_game_fields(&mut tree);
        tree
    };
    let stored = plain(old);
    let made_again = || {
        let spec: Spec = serde_json::from_value(stored["spec"].clone()).ok()?;
        spec.generate(old.seed()?.clone()).ok()
    };
    let is_of_this_release = stored["generator"] == env!("CARGO_PKG_VERSION");
    stored != plain(new)
        && (stored["edited"] == true
            || is_of_this_release && made_again().is_none_or(|map| plain(&map) != stored))
}

fn drop_game_fields(tree: &mut Value) {
    match tree {
        Value::Array(values) => values.iter_mut().for_each(drop_game_fields),
        Value::Object(fields) => {
            fields.retain(|name, _| !name.starts_with("x_"));
            let parts = fields.iter_mut().filter(|(name, _)| *name != "spec");
            parts.for_each(|(_, value)| drop_game_fields(value));
        }
        _ => {}
    }
}
