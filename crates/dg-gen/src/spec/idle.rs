//! Fields that are set, but have no effect under the rest of the spec.
//!
//! A field counts as set when it differs from its default. Forbidding what cannot occur anyway,
//! or favouring the only shape that can, is left alone, since the designer gets what they asked for.

use std::fmt::Display;

use dg_core::IdleField;
use dg_geom::DVec2;

use super::{
    CampaignSpec, DrawnLink, DrawnLinkKind, DrawnRoom, DungeonSpec, Layout, LeafRoles, LeafShapes,
    Proximity, RoomSizes, Zone,
};
use crate::Shape;

/// The fewest `rooms.count` of which one may be a leaf.
const ROOMS_FOR_A_LEAF: u32 = 5;
/// The rooms of a loop, where no two have a second link.
const SHORTEST_MADE_LOOP: u32 = 3;

impl DungeonSpec {
    /// The fields that are set but have no effect, each with what it waits on.
    ///
    /// ```
    /// let mut spec = dg_gen::DungeonSpec::default();
    /// spec.network.radius = 100.0;
    /// assert_eq!(spec.idle_fields()[0].unless, "network.proximity is delaunay or near");
    /// ```
    pub fn idle_fields(&self) -> Vec<IdleField> {
        // A spec that is refused has no effect at all, and its numbers may be anything.
        if self.check().is_err() {
            return Vec::new();
        }
        let mut idle = Idle { spec: self, default: DungeonSpec::default(), found: Vec::new() };
        match self.layout {
            Layout::Grid => {
                idle.grid();
                idle.shapes();
                idle.routes();
                idle.doors_and_junctions();
                idle.network();
                idle.leaves();
            }
            Layout::Grown => {
                idle.growth();
                idle.roles();
            }
        }
        idle.girth();
        idle.tags_and_props();
        idle.search();
        idle.found
    }
}

impl CampaignSpec {
    /// The fields of its floors that are set but have no effect, each with what it waits on.
    pub fn idle_fields(&self) -> Vec<IdleField> {
        let mut found = Vec::new();
        for (number, floor) in self.floors.iter().enumerate() {
            for IdleField { path, unless, .. } in floor.idle_fields() {
                let unless = format_args!("{unless} on that floor");
                found.push(IdleField::new(format!("floors[{number}].{path}"), unless));
            }
        }
        found
    }
}

struct Idle<'a> {
    spec: &'a DungeonSpec,
    default: DungeonSpec,
    found: Vec<IdleField>,
}

/// Notes the field at that path if it differs from its default.
macro_rules! if_set {
    ($idle:ident, $($name:ident).+, $unless:expr) => {
        if $idle.spec.$($name).+ != $idle.default.$($name).+ {
            $idle.note([$(stringify!($name)),+].join("."), $unless);
        }
    };
}

impl Idle<'_> {
    fn note(&mut self, path: impl Into<String>, unless: impl Display) {
        self.found.push(IdleField::new(path, unless));
    }

    /// A weight above 0 that is not its default.
    fn weight(&mut self, path: String, [weight, default]: [f64; 2], unless: impl Display) {
        if weight > 0.0 && weight != default {
            self.note(path, unless);
        }
    }

    fn grid(&mut self) {
        let DungeonSpec { grid, rooms, .. } = self.spec;
        if rooms.count.is_some() {
            if_set!(self, grid.drop, "rooms.count is none");
        }
        if rooms.count == Some(grid.cols * grid.rows) && grid.big_blocks > 0 {
            if_set!(self, grid.big_blocks, "rooms.count leaves cells to merge");
        }
        let sizes = RoomSizes::new(self.spec);
        let sways = |cells: u32, size: f64| cells > 1 && sizes.most_sway(size) > 0.0;
        let can_move = sways(grid.cols, grid.cell_width) || sways(grid.rows, grid.cell_height);
        if grid.jitter > 0.0 && !can_move {
            let unless = "grid.cell_width or grid.cell_height is more than the smallest room needs";
            if_set!(self, grid.jitter, unless);
        }
        if grid.gap < self.default.grid.gap && sizes.margin >= self.default.grid.gap {
            let unless = "corridors.min_room_distance and corridors.exit_length are lowered too, \
                          as rooms stand a corridor's length apart";
            self.note("grid.gap", unless);
        }
    }

    fn shapes(&mut self) {
        let DungeonSpec { rooms, corridors, .. } = self.spec;
        for &shape in Shape::ON_GRID {
            let weights = [rooms.weights.of(shape), self.default.rooms.weights.of(shape)];
            if let Some(unless) = self.obstacle(shape, self.largest_block()) {
                self.weight(format!("rooms.weights.{shape}"), weights, unless);
            }
            let has_quota = rooms.max.of(shape).is_some_and(|most| most > 0);
            if has_quota && !self.may_occur(shape) {
                self.note(format!("rooms.max.{shape}"), self.what_it_lacks(shape));
            }
        }
        if rooms.weights.star == 0.0 && !self.may_be_a_leaf(Shape::Star) {
            if_set!(self, rooms.star_cells, "rooms.weights.star is above 0");
        } else if rooms.star_cells > self.largest_block() {
            if_set!(self, rooms.star_cells, "it is 1, or grid.big_blocks is above 0");
        }
        if Shape::ON_GRID.iter().filter(|&&shape| self.may_be_a_room(shape)).count() < 2 {
            if_set!(self, rooms.homophily, "two shapes of rooms.weights may be drawn");
        }
        if corridors.directions == 4 {
            if_set!(self, rooms.rotate, "corridors.directions is 8");
        }
        for (position, &(a, b, weight)) in rooms.mix.iter().enumerate() {
            let missing = [a, b].into_iter().find(|&shape| !self.may_occur(shape));
            if let Some(shape) = missing.filter(|_| weight > 0.0) {
                self.note(format!("rooms.mix[{position}]"), self.what_it_lacks(shape));
            }
        }
    }

    fn routes(&mut self) {
        let (corridors, default) = (&self.spec.corridors, self.default.corridors.clone());
        let most_bends = corridors.max_bends as usize;
        for (bends, name) in [(1, "l"), (2, "z"), (3, "w")] {
            if bends > most_bends {
                let weights = [corridors.weights.of_bends(bends), default.weights.of_bends(bends)];
                let unless = format_args!("corridors.max_bends is at least {bends}");
                self.weight(format!("corridors.weights.{name}"), weights, unless);
            }
        }
        if most_bends > 2 && corridors.weights.w == 0.0 {
            self.note("corridors.max_bends", "corridors.weights.w is above 0");
        }
        if (1..=most_bends).all(|bends| corridors.weights.of_bends(bends) == 0.0) {
            let unless = "corridors.max_bends and corridors.weights allow a bend";
            if_set!(self, corridors.costs.bend, unless);
            if_set!(self, corridors.costs.diagonal, unless);
        } else if corridors.directions == 4 {
            if_set!(self, corridors.costs.diagonal, "corridors.directions is 8");
        }
    }

    fn doors_and_junctions(&mut self) {
        let DungeonSpec { grid, corridors, network, .. } = self.spec;
        // An octagon's diagonal walls are too short for any but a finer step to move a door.
        let is_finer = corridors.port_step < self.default.corridors.port_step;
        let has_diagonal_walls = corridors.directions == 8
            && (self.spec.rooms.rotate || is_finer && self.may_occur(Shape::Octagon));
        if corridors.max_bends == 0 {
            if_set!(self, corridors.port_step, "corridors.max_bends is above 0");
        } else if grid.snap > 0.0 && !has_diagonal_walls {
            let unless = "grid.snap is 0, or rooms.rotate turns rooms to 8 corridors.directions";
            if_set!(self, corridors.port_step, unless);
        }
        if !self.may_occur(Shape::Disc) {
            if_set!(self, corridors.disc_ports, self.what_it_lacks(Shape::Disc));
        } else if corridors.disc_ports.is_multiple_of(corridors.directions) {
            let unless = "it leaves out some of corridors.directions, in which all doors must face";
            if corridors.disc_ports > self.default.corridors.disc_ports {
                self.note("corridors.disc_ports", unless);
            }
        }
        let (weights, default) = (&corridors.weights, self.default.corridors.weights.clone());
        if network.loop_density == 0.0 {
            let unless = "network.loop_density is above 0, as every junction closes a loop";
            self.weight("corridors.weights.t".into(), [weights.t, default.t], unless);
            self.weight("corridors.weights.x".into(), [weights.x, default.x], unless);
            if_set!(self, corridors.junction_conductance, unless);
        } else if weights.t + weights.x == 0.0 {
            let unless = "corridors.weights.t or corridors.weights.x is above 0";
            if_set!(self, corridors.junction_conductance, unless);
        }
    }

    fn network(&mut self) {
        if matches!(self.spec.network.proximity, Proximity::Rng | Proximity::Gabriel) {
            if_set!(self, network.radius, "network.proximity is delaunay or near");
        }
    }

    fn girth(&mut self) {
        // Only a drawn graph can have two links between the same rooms.
        let shortest = if self.spec.graph.is_some() { 2 } else { SHORTEST_MADE_LOOP };
        if self.spec.topology.min_girth <= shortest {
            let unless = format_args!("it is above {shortest}, as no cycle is shorter");
            if_set!(self, topology.min_girth, unless);
        }
    }

    fn growth(&mut self) {
        let DungeonSpec { growth, graph, .. } = self.spec;
        let has_side_rooms = self.spec.rooms.count.is_some() && self.has_unnamed_rooms();
        let is_free = |link: &DrawnLink| match link.kind {
            DrawnLinkKind::Tunnel => link.most_rooms() > 0,
            kind => kind == DrawnLinkKind::Any,
        };
        if !has_side_rooms && graph.as_ref().is_some_and(|it| !it.links.iter().any(is_free)) {
            if_set!(self, growth.doorways, "a link of graph has the kind any");
        }
        let for_a_door = growth.passage + 2 * growth.wall;
        if growth.min_size < for_a_door {
            let unless = format_args!("it is above {for_a_door}, a passage between two walls");
            if_set!(self, growth.min_size, unless);
        }
        if self.spec.most_rooms().0 <= self.spec.topology.min_girth.max(SHORTEST_MADE_LOOP) {
            if_set!(self, growth.loops, "rooms.count leaves rooms for a loop");
        }
        let all_zones =
            |has: fn(&Zone) -> bool| !growth.zones.is_empty() && growth.zones.iter().all(has);
        let unless = "one of growth.zones leaves it out";
        if all_zones(|zone| zone.doorways.is_some()) {
            if_set!(self, growth.doorways, unless);
        }
        if all_zones(|zone| zone.symmetry.is_some()) {
            if_set!(self, growth.symmetry, unless);
        }
        if let [only] = &growth.zones[..]
            && only.share != Zone::default().share
        {
            self.note("growth.zones[0].share", "growth.zones has a second entry");
        }
        let all_have_shapes = self.all_rooms_are_drawn(|room| room.shape.is_some());
        for &shape in Shape::ALL {
            let weights = [growth.shapes.of(shape), self.default.growth.shapes.of(shape)];
            let path = format!("growth.shapes.{shape}");
            if all_have_shapes {
                self.weight(path, weights, "a room of graph has no shape");
            } else if all_zones(|zone| zone.shapes.is_some()) {
                self.weight(path, weights, "one of growth.zones leaves its shapes out");
            } else if let Some(side) = growth.side_needed(shape).filter(|&it| it > growth.max_size)
            {
                self.weight(path, weights, format_args!("growth.max_size is at least {side}"));
            }
        }
        if growth.columns > 0.0 && !self.may_have_columns() {
            let unless = "growth.max_size and growth.shapes allow a hall or a round room that is \
                          wide enough";
            if_set!(self, growth.columns, unless);
        }
    }

    fn may_have_columns(&self) -> bool {
        let growth = &self.spec.growth;
        let may_be = |shape| {
            let mut drawn = self.spec.graph.iter().flat_map(|graph| &graph.rooms);
            growth.all_shapes().any(|shapes| shapes.of(shape) > 0.0)
                || drawn.any(|room| room.shape == Some(shape))
        };
        self.spec.colonnade().is_some_and(|colonnade| colonnade.least_side() <= growth.max_size)
            && [Shape::Rect, Shape::Disc, Shape::Octagon].into_iter().any(may_be)
    }

    fn roles(&mut self) {
        if self.all_rooms_are_drawn(|room| room.role.is_some()) {
            let unless = "a room of graph has no role";
            if_set!(self, content.ambushes, unless);
            if_set!(self, content.pacing, unless);
        }
    }

    fn has_unnamed_rooms(&self) -> bool {
        let drawn = self.spec.graph.iter().flat_map(|graph| &graph.rooms);
        let named = drawn.filter(|room| !room.junction);
        // With a count, a side room takes the place of one that chance leaves out.
        let is_sure = |room: &&DrawnRoom| room.chance == 1.0 || self.spec.rooms.count.is_none();
        named.filter(is_sure).count() < self.spec.most_rooms().0 as usize
    }

    /// Whether the floor has only named rooms, and that `holds` for each.
    fn all_rooms_are_drawn(&self, holds: impl Fn(&DrawnRoom) -> bool) -> bool {
        let mut drawn = self.spec.graph.iter().flat_map(|graph| &graph.rooms);
        !self.has_unnamed_rooms() && drawn.all(|room| room.junction || holds(room))
    }

    fn leaves(&mut self) {
        let (content, default) = (&self.spec.content, self.default.content.clone());
        let lack = self.what_leaves_lack();
        if let Some(unless) = lack.filter(|_| content.leaves > 0) {
            if_set!(self, content.leaves, unless);
        }
        for &shape in Shape::ON_GRID {
            let weights =
                [&content.leaf_shapes, &default.leaf_shapes].map(|it: &LeafShapes| it.of(shape));
            if let Some(unless) = lack.map(String::from).or_else(|| self.obstacle(shape, 1)) {
                self.weight(format!("content.leaf_shapes.{shape}"), weights, unless);
            }
        }
        let Some(unless) = lack else { return };
        let LeafRoles { prize, trap, empty } = content.leaf_roles;
        for (role, weights) in [
            ("prize", [prize, default.leaf_roles.prize]),
            ("trap", [trap, default.leaf_roles.trap]),
            ("empty", [empty, default.leaf_roles.empty]),
        ] {
            self.weight(format!("content.leaf_roles.{role}"), weights, unless);
        }
    }

    fn tags_and_props(&mut self) {
        let content = &self.spec.content;
        for (position, tag) in content.tags.iter().enumerate() {
            if tag.count == 0 {
                self.note(format!("content.tags[{position}]"), "its count is above 0");
            }
        }
        if content.props.rocks + content.props.crystals == 0 {
            let unless = "content.props.rocks or content.props.crystals is above 0";
            if_set!(self, content.props.radius, unless);
            if !self.may_have_columns() {
                if_set!(self, content.props.spacing, unless);
            }
        } else if !self.has_room_for_a_prop() {
            let unless = "content.props.radius or content.props.spacing is lowered to fit a room";
            if_set!(self, content.props.rocks, unless);
            if_set!(self, content.props.crystals, unless);
        }
    }

    fn search(&mut self) {
        let search = &self.spec.search;
        match (&search.targets[..], search.candidates) {
            ([], 1) => {}
            ([], _) => if_set!(self, search.candidates, "search.targets has an entry"),
            (_, 1) => self.note("search.targets", "search.candidates is above 1"),
            ([only], _) if only.weight != 0.0 && only.weight != 1.0 => {
                self.note("search.targets[0].weight", "search.targets has a second entry");
            }
            (targets, _) => {
                for (position, target) in targets.iter().enumerate() {
                    if target.weight == 0.0 {
                        self.note(format!("search.targets[{position}]"), "its weight is above 0");
                    }
                }
            }
        }
    }

    /// The cells of the largest block that there may be.
    fn largest_block(&self) -> u32 {
        let DungeonSpec { grid, rooms, .. } = self.spec;
        let has_spare_cells = rooms.count != Some(grid.cols * grid.rows);
        if grid.big_blocks > 0 && has_spare_cells { grid.cols.min(2) * grid.rows.min(2) } else { 1 }
    }

    /// The most width and height that a room can have in a block of up to that many cells.
    fn largest_room(&self, cells: u32) -> DVec2 {
        let (grid, sizes) = (&self.spec.grid, RoomSizes::new(self.spec));
        let side = |count: u32, size: f64| {
            let sway = if count > 1 && grid.jitter > 0.0 { sizes.most_sway(size) } else { 0.0 };
            let block = if cells > 1 && count > 1 { 2.0 * size } else { size };
            sizes.snap_up(block) + 2.0 * (sway - sizes.margin)
        };
        DVec2::new(side(grid.cols, grid.cell_width), side(grid.rows, grid.cell_height))
    }

    /// A prop keeps off the walls, and leaves a corridor's width free round the room's middle.
    fn has_room_for_a_prop(&self) -> bool {
        let props = &self.spec.content.props;
        let growth = &self.spec.growth;
        let largest = match self.spec.layout {
            Layout::Grid => self.largest_room(self.largest_block()),
            Layout::Grown => DVec2::splat(f64::from(growth.max_size) * growth.square),
        };
        let free = largest / 2.0 - props.radius - props.spacing;
        let width = self.spec.measures().corridor_width;
        free.min_element() >= 0.0 && free.length() >= props.radius + width / 2.0
    }

    /// What keeps the shape from blocks of up to that many cells, whatever its weight.
    fn obstacle(&self, shape: Shape, cells: u32) -> Option<String> {
        let rooms = &self.spec.rooms;
        let least_span = RoomSizes::new(self.spec).least_span(shape);
        if rooms.max.of(shape) == Some(0) {
            Some(format!("rooms.max.{shape} is above 0"))
        } else if shape == Shape::Star && rooms.star_cells > cells {
            Some(format!("rooms.star_cells is at most {cells}, the cells of its block"))
        } else if least_span > self.largest_room(cells).min_element() + dg_geom::TOLERANCE {
            Some(format!("grid.cell_width and grid.cell_height have room for a {shape} with doors"))
        } else {
            None
        }
    }

    fn what_leaves_lack(&self) -> Option<&'static str> {
        let DungeonSpec { grid, rooms, content, .. } = self.spec;
        let dropped = (grid.drop * f64::from(grid.cols * grid.rows)).round();
        match rooms.count {
            _ if content.leaves == 0 => Some("content.leaves is above 0"),
            Some(count) if count < ROOMS_FOR_A_LEAF => Some("rooms.count is at least 5"),
            None if dropped == 0.0 => Some("grid.drop empties a cell"),
            _ => None,
        }
    }

    fn may_be_a_room(&self, shape: Shape) -> bool {
        self.spec.rooms.weights.of(shape) > 0.0
            && self.obstacle(shape, self.largest_block()).is_none()
    }

    fn may_be_a_leaf(&self, shape: Shape) -> bool {
        self.spec.content.leaf_shapes.of(shape) > 0.0
            && self.what_leaves_lack().is_none()
            && self.obstacle(shape, 1).is_none()
    }

    fn may_occur(&self, shape: Shape) -> bool {
        self.may_be_a_room(shape) || self.may_be_a_leaf(shape)
    }

    /// For a shape that never occurs.
    fn what_it_lacks(&self, shape: Shape) -> String {
        let obstacle = self.obstacle(shape, self.largest_block());
        obstacle.unwrap_or_else(|| format!("rooms.weights.{shape} is above 0"))
    }
}
