use dg_core::FieldError;
use dg_core::setting::{Setting, UNLIMITED};

use super::limits::{at_most_long, check_content};
use crate::spec::drawing::Drawing;
use crate::spec::{DungeonSpec, Layout, PACED_HOPS, Place, Proximity, RoomSizes};
use crate::{Role, Shape};

const MOST_TAGS: usize = 256;
const MOST_TARGETS: usize = 64;
/// Beyond this many pairs, `near` would run out of memory.
const MOST_NEAR_PAIRS: f64 = 8e6;

impl DungeonSpec {
    /// Checks every field against its limits and against the other fields.
    /// It proves the mission of a drawn graph too. [`generate`](crate::generate()) does so first.
    pub fn check(&self) -> Result<(), FieldError> {
        self.checked().map(|_| ())
    }

    /// [`check`](Self::check), and the graph if one is drawn.
    pub(crate) fn checked(&self) -> Result<Option<Drawing<'_>>, FieldError> {
        self.check_values()?;
        self.check_layout()?;
        let drawing = match (self.layout, &self.graph) {
            (Layout::Grid, _) => {
                self.check_weights()?;
                self.check_cell_size()?;
                self.check_cells()?;
                None
            }
            (Layout::Grown, graph) => {
                let library = self.library()?;
                self.check_growth(&library)?;
                let drawing = graph.as_ref().map(|graph| self.check_graph(graph)).transpose()?;
                self.check_templates(&library, drawing.as_ref())?;
                drawing
            }
        };
        let alone = std::slice::from_ref(self);
        self.check_counts()?;
        self.check_partners()?;
        self.check_tags_before_bosses()?;
        check_content(alone)?;
        self.check_topology()?;
        self.progression.check_is_needed(alone)?;
        self.progression.check_fits(alone, self.most_rooms().1)?;
        Ok(drawing)
    }

    /// Refuses a field that would have no effect without another.
    fn check_partners(&self) -> Result<(), FieldError> {
        let topology = &self.topology;
        if topology.min_branch_depth > 1 && topology.min_branches == 0 {
            let allowed =
                "1 while topology.min_branches is 0, as it is the depth of those branches";
            return Err(FieldError::new(
                "topology.min_branch_depth",
                topology.min_branch_depth,
                allowed,
            ));
        }
        if topology.routes_from > 0.0 && topology.min_routes == 1 {
            let allowed = "0 while topology.min_routes is 1, as it is where several routes begin";
            return Err(FieldError::new("topology.routes_from", topology.routes_from, allowed));
        }
        Ok(())
    }

    fn check_tags_before_bosses(&self) -> Result<(), FieldError> {
        let (rooms, source) = self.most_rooms();
        let mut drawn = self.graph.iter().flat_map(|graph| &graph.rooms);
        if drawn.any(|room| room.role == Some(Role::Boss)) {
            return Ok(());
        }
        for (position, tag) in self.content.tags.iter().enumerate() {
            if tag.place != Place::BeforeBoss || tag.count == 0 {
                continue;
            }
            let path = |field| format!("content.tags[{position}].{field}");
            if !self.content.pacing {
                let allowed =
                    "another place while content.pacing is false, as there is then no boss";
                return Err(FieldError::new(path("place"), tag.place, allowed));
            }
            if rooms as usize <= PACED_HOPS {
                let allowed = format_args!(
                    "another place, as {source} allows {rooms} rooms, too few for a boss"
                );
                return Err(FieldError::new(path("place"), tag.place, allowed));
            }
            let routes = self.topology.min_routes;
            if tag.count > routes && self.graph.is_none() {
                let allowed = format_args!(
                    "at most topology.min_routes, which is {routes}: each route has one room before its boss"
                );
                return Err(FieldError::new(path("count"), tag.count, allowed));
            }
        }
        Ok(())
    }

    /// The checks without which even a stored dungeon cannot be judged by its spec.
    pub(crate) fn check_values(&self) -> Result<(), FieldError> {
        self.check_limits(&UNLIMITED)?;
        if !matches!(self.corridors.directions, 4 | 8) {
            return Err(FieldError::new(
                "corridors.directions",
                self.corridors.directions,
                "4 or 8",
            ));
        }
        if self.grid.snap > 0.0 && self.grid.snap < 0.25 {
            return Err(FieldError::new("grid.snap", self.grid.snap, "0, or at least 0.25"));
        }
        let mix = &self.rooms.mix;
        for (position, &(a, b, _)) in mix.iter().enumerate() {
            if mix[..position].iter().any(|&(p, q, _)| (p, q) == (a, b) || (p, q) == (b, a)) {
                let found = format_args!("a second weight for {a} and {b}");
                return Err(FieldError::new(format!("rooms.mix[{position}]"), found, "a new pair"));
            }
        }
        let tags = &self.content.tags;
        at_most_long("content.tags", tags, MOST_TAGS)?;
        at_most_long("search.targets", &self.search.targets, MOST_TARGETS)?;
        self.topology.check_values()?;
        self.growth.check_values()?;
        for (position, tag) in tags.iter().enumerate() {
            if tags[..position].iter().any(|earlier| earlier.name == tag.name) {
                let (path, found) =
                    (format!("content.tags[{position}].name"), format!("{:?}", tag.name));
                return Err(FieldError::new(path, found, "a name that no other tag has"));
            }
            let path = |field| format!("content.tags[{position}].{field}");
            if tag.from > tag.to {
                let allowed = format_args!("at most {}, which is {}", path("to"), tag.to);
                return Err(FieldError::new(path("from"), tag.from, allowed));
            }
            if tag.to == 0.0 {
                return Err(FieldError::new(path("to"), 0, "above 0, as the start takes no tag"));
            }
        }
        Ok(())
    }

    fn check_weights(&self) -> Result<(), FieldError> {
        for (position, &(a, b, _)) in self.rooms.mix.iter().enumerate() {
            if let Some(shape) = [a, b].into_iter().find(|it| !Shape::ON_GRID.contains(it)) {
                let allowed = "a shape of the grid layout: rect, disc, octagon, ell or star";
                return Err(FieldError::new(format!("rooms.mix[{position}]"), shape, allowed));
            }
        }
        let (content, corridors) = (&self.content, &self.corridors);
        let any_shape =
            |holds: &dyn Fn(Shape) -> bool| Shape::ALL.iter().any(|&shape| holds(shape));
        let is_room = |shape| self.rooms.weights.of(shape) > 0.0;
        let is_leaf = |shape| content.leaf_shapes.of(shape) > 0.0;
        let roles = &content.leaf_roles;
        let no_leaves = content.leaves == 0;
        for (path, some_weight) in [
            ("rooms.weights", any_shape(&is_room)),
            ("content.leaf_shapes", no_leaves || any_shape(&is_leaf)),
            ("content.leaf_roles", no_leaves || roles.prize + roles.trap + roles.empty > 0.0),
        ] {
            if !some_weight {
                return Err(FieldError::new(path, "all 0", "above 0 for at least one choice"));
            }
        }
        let fits_a_cell = |shape| shape != Shape::Star || self.rooms.star_cells == 1;
        if !no_leaves && !any_shape(&|shape| is_leaf(shape) && fits_a_cell(shape)) {
            let allowed =
                "above 0 for another shape, or rooms.star_cells 1, since a leaf has one cell";
            return Err(FieldError::new("content.leaf_shapes", "stars alone", allowed));
        }
        let is_drawn = |shape| is_room(shape) && self.rooms.max.of(shape) != Some(0);
        if !any_shape(&is_drawn) {
            let allowed = "above 0 for a shape that has a weight in rooms.weights";
            return Err(FieldError::new(
                "rooms.max",
                "0 for every shape that may be drawn",
                allowed,
            ));
        }
        let has_a_partner = |a| any_shape(&|b| is_drawn(b) && self.rooms.mix_of(a, b) > 0.0);
        if !any_shape(&|shape| is_drawn(shape) && has_a_partner(shape)) {
            let allowed = "above 0 for some pair of the shapes in rooms.weights";
            return Err(FieldError::new(
                "rooms.mix",
                "0 for every pair that may be drawn",
                allowed,
            ));
        }
        if (0..=corridors.max_bends as usize).all(|bends| corridors.weights.of_bends(bends) == 0.0)
        {
            let allowed = "above 0 for one of i, l, z and w that corridors.max_bends allows";
            return Err(FieldError::new("corridors.weights", "0 for every direct route", allowed));
        }
        Ok(())
    }

    fn check_cell_size(&self) -> Result<(), FieldError> {
        let Some((shape, least)) = RoomSizes::least_cell(self) else {
            let allowed = "1 when stars are the only shape with a weight in rooms.weights";
            return Err(FieldError::new("rooms.star_cells", self.rooms.star_cells, allowed));
        };
        let grid = &self.grid;
        for (path, size) in
            [("grid.cell_width", grid.cell_width), ("grid.cell_height", grid.cell_height)]
        {
            if size < least {
                let allowed = format_args!(
                    "at least {} to hold the smallest {shape} that has a door for corridors.width and \
                     corridors.clearance, with grid.gap on both sides, rounded to grid.snap",
                    least.ceil()
                );
                return Err(FieldError::new(path, size, allowed));
            }
        }
        Ok(())
    }

    fn check_counts(&self) -> Result<(), FieldError> {
        self.at_most_rooms("exit.min_hops", self.exit.min_hops, 1)?;
        for (position, tag) in self.content.tags.iter().enumerate() {
            self.at_most_rooms(&format!("content.tags[{position}].count"), tag.count, 2)?;
        }
        Ok(())
    }

    fn check_cells(&self) -> Result<(), FieldError> {
        let grid = &self.grid;
        let cells = grid.cols * grid.rows;
        if cells < 2 {
            let allowed = "at least 2 when grid.rows is 1, to hold a start and an exit";
            return Err(FieldError::new("grid.cols", grid.cols, allowed));
        }
        if let Some(count) = self.rooms.count.filter(|&count| count > cells) {
            let allowed = format_args!("at most {cells}, the cells of grid.cols by grid.rows");
            return Err(FieldError::new("rooms.count", count, allowed));
        }
        let cells = f64::from(cells);
        let per_room = std::f64::consts::PI * self.network.radius * self.network.radius
            / (grid.cell_width * grid.cell_height);
        if self.network.proximity == Proximity::Near
            && cells * per_room.min(cells) / 2.0 > MOST_NEAR_PAIRS
        {
            let most = self.network.radius * (2.0 * MOST_NEAR_PAIRS / (cells * per_room)).sqrt();
            let allowed = format_args!("at most {} for `near` on a grid this large", most.floor());
            return Err(FieldError::new("network.radius", self.network.radius, allowed));
        }
        Ok(())
    }
}
