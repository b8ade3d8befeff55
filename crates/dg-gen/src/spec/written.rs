//! A spec as files hold it: without the fields of the other layout.
//!
//! One that is set all the same is kept, so that a spec which is refused stays refused.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{ContentSpec, DungeonSpec, Layout, RoomSpec};

pub(super) struct Written(DungeonSpec);

impl From<DungeonSpec> for Written {
    fn from(spec: DungeonSpec) -> Written {
        Written(spec)
    }
}

/// Writes `$value`, a `$type`, with each field that has no condition, or meets it, or is set. The
/// pattern makes the compiler ask for a new field here.
macro_rules! write_fields {
    ($output:ident, $value:expr, $type:ident {
        $($field:ident $(if $applies:expr)? $(=> $view:expr)?,)*
    }) => {{
        let $type { $($field,)* } = $value;
        let default = $type::default();
        let kept = [$(true $(&& $applies)? || *$field != default.$field,)*];
        let count = kept.iter().filter(|&&is_kept| is_kept).count();
        let mut fields = $output.serialize_struct(stringify!($type), count)?;
        let mut kept = kept.into_iter();
        $(if kept.next() == Some(true) {
            $(let $field = &$view;)?
            fields.serialize_field(stringify!($field), $field)?;
        })*
        fields.end()
    }};
}

impl Serialize for Written {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let on_grid = self.0.layout == Layout::Grid;
        write_fields!(output, &self.0, DungeonSpec {
            layout if !on_grid,
            grid if on_grid,
            rooms => Group { fields: rooms, on_grid },
            growth if !on_grid,
            templates if !on_grid,
            graph if !on_grid,
            corridors if on_grid,
            network if on_grid,
            exit,
            topology,
            content => Group { fields: content, on_grid },
            progression,
            search,
        })
    }
}

/// A group of which only some fields apply to both layouts.
struct Group<'a, T> {
    fields: &'a T,
    on_grid: bool,
}

impl Serialize for Group<'_, RoomSpec> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        write_fields!(output, self.fields, RoomSpec {
            count,
            weights if self.on_grid,
            max if self.on_grid,
            star_cells if self.on_grid,
            homophily if self.on_grid,
            rotate if self.on_grid,
            mix if self.on_grid,
        })
    }
}

impl Serialize for Group<'_, ContentSpec> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        write_fields!(output, self.fields, ContentSpec {
            leaves if self.on_grid,
            leaf_shapes if self.on_grid,
            leaf_roles if self.on_grid,
            ambushes,
            pacing,
            tags,
            props,
        })
    }
}
