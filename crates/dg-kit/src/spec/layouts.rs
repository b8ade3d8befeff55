//! A floor's file leaves out the fields of the layouts that it does not have. Tools need them all.

use dg_gen::DungeonSpec;
use dg_gen::spec::{DrawnItem, DrawnLink, DrawnRoom, Layout};
use serde_json::{Value, json};

use crate::Spec;
use crate::input::{Path, Step};

impl Spec {
    /// Its dungeon specs, each with its path.
    pub(super) fn floors_mut(&mut self) -> Vec<(Path, &mut DungeonSpec)> {
        match self {
            Spec::Dungeon(floor) => vec![(Path::default(), floor)],
            Spec::Campaign(campaign) => (campaign.floors.iter_mut().enumerate())
                .map(|(index, floor)| (Path::of("floors").join(&[Step::Index(index)]), floor))
                .collect(),
            #[allow(unreachable_patterns, reason = "dungeons may be the only kind")]
            _ => Vec::new(),
        }
    }

    /// Changes each floor's part of `values`, which are this spec's.
    fn for_floors(&self, values: &mut Value, change: impl Fn(&mut DungeonSpec, &mut Value)) {
        for (path, floor) in self.clone().floors_mut() {
            if let Some(values) = values.pointer_mut(&path.pointer()) {
                change(floor, values);
            }
        }
    }

    /// Adds what its floors' files leave out.
    pub(super) fn add_other_layouts(&self, values: &mut Value) {
        self.for_floors(values, |floor, values| {
            values["layout"] = json!(floor.layout);
            // A graph is written under any layout, and may be long.
            floor.graph = None;
            for &layout in Layout::ALL {
                floor.layout = layout;
                add_missing(values, json!(floor));
            }
        });
    }

    /// Names each floor's layout, and cuts what is drawn down to what is not a default.
    pub(super) fn suit_floors_to_print(&self, values: &mut Value) {
        self.for_floors(values, |floor, values| {
            values["layout"] = json!(floor.layout);
            for (list, default) in [
                ("/graph/rooms", json!(DrawnRoom::default())),
                ("/graph/links", json!(DrawnLink::default())),
                ("/graph/items", json!(DrawnItem::default())),
            ] {
                let entries = values.pointer_mut(list).and_then(Value::as_array_mut);
                for fields in entries.into_iter().flatten().filter_map(Value::as_object_mut) {
                    fields.retain(|name, value| *value != default[name]);
                }
            }
        });
    }
}

fn add_missing(values: &mut Value, more: Value) {
    let (Value::Object(fields), Value::Object(more)) = (values, more) else { return };
    for (name, value) in more {
        match fields.get_mut(&name) {
            Some(known) => add_missing(known, value),
            None => drop(fields.insert(name, value)),
        }
    }
}
