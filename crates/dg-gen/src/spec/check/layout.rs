use dg_core::FieldError;

use crate::spec::{DungeonSpec, Layout};

/// Those of the paths at which the two specs differ.
macro_rules! all_set {
    ($spec:ident, $default:ident; $($group:ident: $($field:ident),+;)+) => {
        [$($(($spec.$group.$field != $default.$group.$field, concat!(stringify!($group), ".", stringify!($field))),)+)+]
            .into_iter()
            .filter_map(|(is_set, path)| is_set.then_some(path))
    };
}

impl DungeonSpec {
    /// Refuses a field of the other layout that differs from its default.
    pub(super) fn check_layout(&self) -> Result<(), FieldError> {
        let (foreign, other) = match self.layout {
            Layout::Grid => (self.grown_fields(), Layout::Grown),
            Layout::Grown => (self.grid_fields(), Layout::Grid),
        };
        let Some((&path, others)) = foreign.split_first() else { return Ok(()) };
        let mut allowed =
            format!("left out while layout is {}: it applies only to layout {other}", self.layout);
        if !others.is_empty() {
            allowed += &format!("; also leave out {}", others.join(", "));
        }
        Err(FieldError::new(path, "set", allowed))
    }

    fn grown_fields(&self) -> Vec<&'static str> {
        let default = DungeonSpec::default();
        let fields = all_set!(self, default;
            growth: square, passage, wall, min_size, max_size, shapes, doorways, symmetry, loops,
                columns, width, height, entrance, zones;
        );
        let templates = (!self.templates.is_empty()).then_some("templates");
        fields.chain(templates).chain(self.graph.as_ref().map(|_| "graph")).collect()
    }

    fn grid_fields(&self) -> Vec<&'static str> {
        let default = DungeonSpec::default();
        all_set!(self, default;
            grid: cols, rows, cell_width, cell_height, gap, big_blocks, drop, jitter, snap;
            rooms: weights, max, star_cells, homophily, rotate, mix;
            corridors: directions, width, clearance, exit_length, min_segment, min_room_distance,
                max_bends, port_step, disc_ports, weights, costs, junction_conductance;
            network: proximity, radius, loop_density;
            content: leaves, leaf_shapes, leaf_roles;
        )
        .collect()
    }
}
