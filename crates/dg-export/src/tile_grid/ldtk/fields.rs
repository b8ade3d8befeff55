//! The fields of levels and entities. Every project has them all, so that code which is generated
//! from one suits any other.

use serde_json::{Value, json};

use crate::tile_grid::{Class, Properties};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Int,
    Float,
    Bool,
    String,
    Point,
}

/// Its name, its kind, and whether it is a list of such.
type Declared = (&'static str, Kind, bool);

const fn one(name: &'static str, kind: Kind) -> Declared {
    (name, kind, false)
}

const fn many(name: &'static str, kind: Kind) -> Declared {
    (name, kind, true)
}

/// `None` is a level.
fn declared(class: Option<Class>) -> Vec<Declared> {
    use Kind::*;
    let [id, link, room, to_room] = ["id", "link", "room", "to_room"].map(|name| one(name, Int));
    let [kind, name] = ["kind", "name"].map(|name| one(name, String));
    let passage = [
        id,
        link,
        room,
        to_room,
        one("secret", Bool),
        one("locked", Bool),
        many("requires", Int),
        one("small_key", Bool),
        one("opens_from", Int),
    ];
    match class {
        None => vec![
            one("seed", String),
            one("floor", Int),
            one("origin_x", Float),
            one("origin_y", Float),
            one("tile_size", Float),
            many("tile_names", String),
        ],
        Some(Class::Room) => vec![
            id,
            name,
            one("role", String),
            one("shape", String),
            many("tags", String),
            one("note", String),
            one("zone", String),
            one("number", Int),
            many("spawn_points", Point),
            one("depth", Int),
            one("region", Int),
            one("template", String),
            one("pose_x", Float),
            one("pose_y", Float),
            one("pose_turns", Int),
            one("pose_mirror", Bool),
        ],
        Some(Class::Door) => {
            let own = [
                one("facing", String),
                one("one_way", String),
                one("width", Float),
                many("tiles", Point),
            ];
            [&passage[..], &own].concat()
        }
        Some(Class::Shaft) => {
            [&passage[..], &[kind, one("to_floor", Int), one("arrival_only", Bool)]].concat()
        }
        Some(Class::Item) => vec![id, kind, name, room, many("needs", Int)],
        Some(Class::Prop) => vec![id, kind, room, one("radius", Float)],
        Some(Class::Marker) => vec![id, name, room, one("properties", String)],
        Some(Class::Start | Class::Exit) => Vec::new(),
    }
}

pub(super) struct Field {
    name: &'static str,
    kind: Kind,
    is_list: bool,
    uid: usize,
}

/// Those of a class, or with `None` of a level.
pub(super) fn of(class: Option<Class>, mut uid: impl FnMut() -> usize) -> Vec<Field> {
    let field = |(name, kind, is_list)| Field { name, kind, is_list, uid: uid() };
    declared(class).into_iter().map(field).collect()
}

pub(super) fn instances(fields: &[Field], properties: &Properties) -> Vec<Value> {
    debug_assert!(
        properties.iter().all(|(name, _)| fields.iter().any(|field| field.name == *name)),
        "one of {properties:?} is not declared"
    );
    let given = |field: &Field| properties.iter().find(|(name, _)| *name == field.name);
    fields
        .iter()
        .map(|field| field.instance(given(field).map_or(&Value::Null, |it| &it.1)))
        .collect()
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Kind::Int => "Int",
            Kind::Float => "Float",
            Kind::Bool => "Bool",
            Kind::String => "String",
            Kind::Point => "Point",
        }
    }

    /// A value as games read it, and as the editor does.
    fn written(self, value: &Value) -> (Value, Value) {
        let plain = if value.is_object() { value.to_string().into() } else { value.clone() };
        if self == Kind::Point {
            let [x, y] = [&value[0], &value[1]];
            return (
                json!({"cx": x, "cy": y}),
                json!({"id": "V_String", "params": [format!("{x},{y}")]}),
            );
        }
        let for_the_editor = json!({"id": format!("V_{}", self.name()), "params": [plain]});
        (plain, for_the_editor)
    }
}

impl Field {
    fn type_name(&self) -> String {
        if self.is_list { format!("Array<{}>", self.kind.name()) } else { self.kind.name().into() }
    }

    fn instance(&self, given: &Value) -> Value {
        let (value, for_the_editor) = match given {
            Value::Array(list) => {
                let (values, raw): (Vec<_>, _) =
                    list.iter().map(|it| self.kind.written(it)).unzip();
                (values.into(), raw)
            }
            Value::Null if self.is_list => (json!([]), Vec::new()),
            // LDtk has no flag that is not set.
            Value::Null if self.kind == Kind::Bool => (false.into(), Vec::new()),
            Value::Null => (Value::Null, Vec::new()),
            _ => {
                let (value, raw) = self.kind.written(given);
                (value, vec![raw])
            }
        };
        json!({
            "__identifier": self.name,
            "__type": self.type_name(),
            "__value": value,
            "__tile": null,
            "defUid": self.uid,
            "realEditorValues": for_the_editor,
        })
    }

    pub(super) fn definition(&self) -> Value {
        let is_shown = ["name", "role", "kind"].contains(&self.name);
        json!({
            "identifier": self.name,
            "uid": self.uid,
            "__type": self.type_name(),
            "type": format!("F_{}", self.kind.name()),
            "isArray": self.is_list,
            "canBeNull": !self.is_list && self.kind != Kind::Bool,
            "editorDisplayMode": if is_shown { "ValueOnly" } else { "Hidden" },
            "editorDisplayPos": "Above",
            "editorDisplayScale": 1,
            "editorLinkStyle": "StraightArrow",
            "editorAlwaysShow": false,
            "editorShowInWorld": true,
            "editorCutLongValues": true,
            "useForSmartColor": false,
            "exportToToc": false,
            "searchable": is_shown,
            "symmetricalRef": false,
            "autoChainRef": true,
            "allowOutOfLevelRef": true,
            "allowedRefs": "OnlySame",
            "allowedRefTags": [],
        })
    }
}
