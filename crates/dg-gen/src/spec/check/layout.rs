use dg_core::FieldError;

use crate::spec::{DungeonSpec, Layout};

/// The first of those paths at which the two specs differ.
macro_rules! first_set {
    ($spec:ident, $default:ident; $($group:ident: $($field:ident),+;)+) => {
        [$($(($spec.$group.$field != $default.$group.$field, concat!(stringify!($group), ".", stringify!($field))),)+)+]
            .into_iter()
            .find_map(|(is_set, path)| is_set.then_some(path))
    };
}

impl DungeonSpec {
    /// Refuses a field of the other layout that differs from its default.
    pub(super) fn check_layout(&self) -> Result<(), FieldError> {
        let (foreign, other) = match self.layout {
            Layout::Grid => (self.first_grown_field(), Layout::Grown),
            Layout::Grown => (self.first_grid_field(), Layout::Grid),
        };
        let Some(path) = foreign else { return Ok(()) };
        let allowed = format_args!(
            "left out while layout is {}: it applies only to layout {other}",
            self.layout
        );
        Err(FieldError::new(path, "set", allowed))
    }

    fn first_grown_field(&self) -> Option<&'static str> {
        let default = DungeonSpec::default();
        let field = first_set!(self, default;
            growth: square, passage, wall, min_size, max_size, shapes, doorways, symmetry, loops,
                columns, width, height, entrance, zones;
        );
        field
            .or((!self.templates.is_empty()).then_some("templates"))
            .or(self.graph.as_ref().map(|_| "graph"))
    }

    fn first_grid_field(&self) -> Option<&'static str> {
        let default = DungeonSpec::default();
        first_set!(self, default;
            grid: cols, rows, cell_width, cell_height, gap, big_blocks, drop, jitter, snap;
            rooms: weights, max, star_cells, homophily, rotate, mix;
            corridors: directions, width, clearance, exit_length, min_segment, min_room_distance,
                max_bends, port_step, disc_ports, weights, costs, junction_conductance;
            network: proximity, radius, loop_density;
            content: leaves, leaf_shapes, leaf_roles;
        )
    }
}
