//! A spec as a tree of plain values.

use serde_json::Value;

use super::json::JsonSpec;
use crate::input::json_reason;
use crate::{InputError, Spec};

impl Spec {
    /// All its settings as a tree, without the kind's name above them.
    #[doc(hidden)]
    pub fn values(&self) -> Value {
        #[allow(unused_mut, reason = "only dungeons have layouts")]
        let mut values = self.written_values();
        #[cfg(feature = "dungeon")]
        self.add_other_layouts(&mut values);
        values
    }

    /// Those that apply to it, as its file has them.
    pub(super) fn written_values(&self) -> Value {
        let mut tree = serde_json::to_value(self).expect("a spec is plain data");
        tree[self.kind()].take()
    }

    /// A spec of the same kind with other settings.
    pub(super) fn with_values(&self, values: Value) -> Result<Spec, InputError> {
        let tree = Value::from_iter([(self.kind(), values)]);
        // By way of text, since reading from a tree would compile every spec's reader once more.
        match serde_json::from_str(&tree.to_string()) {
            Ok(JsonSpec(spec)) => Ok(spec),
            Err(error) => Err(InputError::new(json_reason(&error))),
        }
    }
}
