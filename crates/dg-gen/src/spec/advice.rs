//! The changes to a spec that would help it meet a requirement. Each names only fields that this
//! spec has, and that can still move the right way.

use crate::spec::{
    CampaignSpec, DrawnLink, DrawnLinkKind, GraphSpec, Layout, Place, ProgressionSpec,
};
use crate::{DungeonSpec, Measures, Requirement, Shape};

/// The most cells that a side of the grid may have.
const LONGEST_SIDE: u32 = 1000;
/// More rooms than this for each route, and for each door of a hub, do not help.
const ROOMS_A_ROUTE: u32 = 10;
const ROOMS_A_HUB_DOOR: u32 = 3;
/// However large the cells, hardly a start and an exit both reach more rooms than this.
const MOST_NEIGHBOURS: u32 = 9;
/// Advice names no more drawn links than this.
const MOST_LINKS_NAMED: usize = 3;

/// What attempts are made at.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Dungeon(&'a DungeonSpec),
    /// The floor of that number, before it is stacked and locked.
    Floor(&'a CampaignSpec, usize),
    Campaign(&'a CampaignSpec),
}

impl<'a> Subject<'a> {
    pub(crate) fn floors(self) -> &'a [DungeonSpec] {
        match self {
            Subject::Dungeon(spec) => std::slice::from_ref(spec),
            Subject::Floor(campaign, number) => &campaign.floors[number..=number],
            Subject::Campaign(campaign) => &campaign.floors,
        }
    }

    pub(crate) fn floor(self) -> Option<usize> {
        match self {
            Subject::Floor(_, number) => Some(number),
            Subject::Dungeon(_) | Subject::Campaign(_) => None,
        }
    }
}

/// The changes found so far, for one floor and the locks.
struct Advice<'a> {
    floor: &'a DungeonSpec,
    /// What stands before the paths of the floor's fields.
    prefix: String,
    changes: Vec<String>,
}

pub(crate) fn changes(requirement: Requirement, subject: Subject<'_>) -> Vec<String> {
    let (floor, prefix, locks, lifts) = match subject {
        Subject::Dungeon(spec) => (spec, String::new(), &spec.progression, 0),
        Subject::Floor(campaign, _) | Subject::Campaign(campaign) => {
            let number = subject.floor().unwrap_or_else(|| floor_to_change(requirement, campaign));
            let prefix = format!("floors[{number}].");
            (&campaign.floors[number], prefix, &campaign.progression, campaign.lifts)
        }
    };
    let mut advice = Advice { floor, prefix, changes: Vec::new() };
    if floor.layout == Layout::Grown
        && matches!(requirement, Requirement::Space | Requirement::Stairs)
    {
        advice.for_space(requirement);
    } else if requirement == Requirement::Templates {
        advice.for_templates();
    } else if let Some(graph) = &floor.graph {
        advice.for_a_drawing(requirement, graph, locks);
    } else {
        advice.for_shapes(requirement);
        advice.for_topology(requirement);
        advice.for_content(requirement, locks, lifts);
    }
    advice.changes
}

/// The floor of a campaign that holds the whole back the most.
fn floor_to_change(requirement: Requirement, campaign: &CampaignSpec) -> usize {
    let floors = campaign.floors.iter().enumerate();
    let found = if requirement == Requirement::Stairs {
        // The first floor never shifts.
        let step = |floor: &DungeonSpec| match floor.measures() {
            Measures { size: [None, None], lattice, .. } => lattice.unwrap_or(0.0),
            _ => f64::INFINITY,
        };
        floors.skip(1).max_by(|(_, a), (_, b)| step(a).total_cmp(&step(b)))
    } else {
        floors.min_by_key(|(_, floor)| floor.most_rooms().0)
    };
    found.map_or(0, |(number, _)| number)
}

impl Advice<'_> {
    fn for_shapes(&mut self, requirement: Requirement) {
        let DungeonSpec { grid, rooms, corridors, content, .. } = self.floor;
        match requirement {
            Requirement::Quotas => {
                for &shape in Shape::ON_GRID {
                    let has_quota = rooms.weights.of(shape) > 0.0 && rooms.max.of(shape).is_some();
                    self.raise(&format!("rooms.max.{shape}"), has_quota);
                }
                let is_open =
                    |shape| rooms.weights.of(shape) == 0.0 && rooms.max.of(shape).is_none();
                self.raise("rooms.weights.rect", is_open(Shape::Rect));
            }
            Requirement::RoomCount => self.lower("content.leaves", content.leaves > 0),
            Requirement::Connection => {
                let too_far = corridors.min_room_distance > 2.0 * grid.gap;
                self.lower("corridors.min_room_distance", too_far);
                self.lower("corridors.exit_length", corridors.exit_length > grid.gap.max(1.0));
                self.raise("corridors.max_bends", corridors.max_bends < 2);
                for (bends, name) in ["i", "l", "z"].into_iter().enumerate() {
                    let is_forbidden = corridors.weights.of_bends(bends) == 0.0;
                    let may_bend = bends <= corridors.max_bends as usize;
                    self.raise(&format!("corridors.weights.{name}"), is_forbidden && may_bend);
                }
                let forbidden = rooms.mix.iter().position(|&(.., weight)| weight == 0.0);
                if let Some(position) = forbidden {
                    self.on_floor("remove", &[&format!("rooms.mix[{position}]")]);
                }
                self.larger_cells();
            }
            Requirement::Stairs => self.lower("grid.snap", grid.snap > 0.0),
            _ => {}
        }
    }

    fn for_templates(&mut self) {
        let templates = self.floor.templates.iter().enumerate();
        if let Some((position, _)) =
            templates.clone().filter(|(_, it)| it.min > 0).max_by_key(|(_, it)| it.min)
        {
            self.lower(&format!("templates[{position}].min"), true);
        }
        if let Some((position, _)) = templates.clone().find(|(_, it)| it.max.is_some()) {
            self.raise(&format!("templates[{position}].max"), true);
        }
        self.on_floor("add sockets to", &["templates"]);
        if let Some((position, _)) = templates.clone().find(|(_, it)| !it.turn) {
            self.on_floor("allow", &[&format!("templates[{position}].turn")]);
        }
        self.raise("growth.shapes.rect", self.floor.growth.shapes.rect == 0.0);
    }

    fn for_space(&mut self, requirement: Requirement) {
        let DungeonSpec { growth, graph, rooms, .. } = self.floor;
        let sides = ["growth.width", "growth.height"].into_iter().zip(growth.size());
        let sides: Vec<&str> = sides.filter_map(|(field, size)| size.and(Some(field))).collect();
        if !sides.is_empty() {
            self.on_floor("raise", &sides);
        }
        if requirement == Requirement::Stairs {
            return self.raise("growth.min_size", sides.is_empty());
        }
        self.lower("rooms.count", graph.is_none() || rooms.count.is_some());
        self.lower("growth.min_size", growth.min_size > growth.passage + 2 * growth.wall);
        self.lower("growth.square", sides.is_empty());
    }

    fn for_topology(&mut self, requirement: Requirement) {
        let DungeonSpec { grid, corridors, exit, topology, .. } = self.floor;
        let (has_hops, has_girth) = (exit.min_hops > 1, topology.min_girth > 3);
        let (has_routes, is_on_grid) = (topology.min_routes > 1, self.floor.layout == Layout::Grid);
        match requirement {
            Requirement::Hops => {
                self.lower("exit.min_hops", has_hops);
                self.more_rooms();
                self.lower("topology.min_routes", has_routes);
            }
            Requirement::Branches => {
                self.lower("topology.min_branches", true);
                self.lower("topology.min_branch_depth", topology.min_branch_depth > 1);
                self.more_rooms();
            }
            Requirement::Detours => {
                self.lower("topology.min_detours", true);
                self.lower("topology.min_girth", has_girth);
                self.more_rooms();
            }
            Requirement::Routes => {
                self.lower("topology.min_routes", has_routes);
                self.lower("topology.routes_from", topology.routes_from > 0.0);
                // With rooms enough, what is short is wall for the doors at the routes' ends.
                let rooms_a_route = self.floor.most_rooms().0 / topology.min_routes;
                if rooms_a_route < ROOMS_A_ROUTE.max(2 * exit.min_hops) {
                    self.more_rooms();
                } else if topology.min_routes <= MOST_NEIGHBOURS {
                    self.larger_cells();
                }
            }
            Requirement::Hub => {
                self.lower("topology.min_hub_degree", true);
                self.raise("grid.big_blocks", is_on_grid && grid.big_blocks == 0);
                self.raise("corridors.max_bends", corridors.max_bends < 2);
                if self.floor.most_rooms().0 < ROOMS_A_HUB_DOOR * topology.min_hub_degree {
                    self.more_rooms();
                }
                self.larger_cells();
            }
            Requirement::Ring => {
                self.lower("topology.min_ring", true);
                if !topology.bottlenecks.is_empty() {
                    self.on_floor("remove", &["topology.bottlenecks[0]"]);
                }
                self.more_rooms();
            }
            Requirement::Girth => {
                self.lower("topology.min_girth", has_girth);
                self.lower("topology.min_routes", has_routes);
                self.more_rooms();
            }
            Requirement::Bottlenecks => {
                let narrowest = (topology.bottlenecks.iter().enumerate())
                    .min_by(|(_, a), (_, b)| (a.to - a.from).total_cmp(&(b.to - b.from)));
                if let Some((position, narrowest)) = narrowest {
                    let path = |field| format!("topology.bottlenecks[{position}].{field}");
                    self.lower(&path("from"), narrowest.from > 0.0);
                    self.raise(&path("to"), narrowest.to < 1.0);
                }
                self.raise("topology.routes_from", has_routes && topology.routes_from < 1.0);
                self.more_rooms();
            }
            _ => {}
        }
    }

    fn for_content(&mut self, requirement: Requirement, locks: &ProgressionSpec, lifts: u32) {
        let DungeonSpec { exit, topology, .. } = self.floor;
        let has_hops = exit.min_hops > 1;
        match requirement {
            Requirement::Keys | Requirement::Switches => self.raise("exit.min_hops", true),
            Requirement::Objectives => {
                self.more_rooms();
                self.lower("exit.min_hops", has_hops);
                self.lower_for_all("progression.vaults", locks.vaults > 0);
            }
            Requirement::Vaults => {
                self.lower_for_all("progression.vaults", true);
                self.more_rooms();
                self.lower("exit.min_hops", has_hops);
            }
            Requirement::SmallKeys => {
                self.lower_for_all("progression.small_keys", true);
                self.more_rooms();
                let has_routes = topology.min_routes > 1;
                self.raise("topology.routes_from", has_routes && topology.routes_from < 1.0);
                self.lower("topology.min_ring", topology.min_ring > 0);
                self.lower("topology.min_detours", topology.min_detours > 0);
            }
            Requirement::Shortcuts | Requirement::Bolts => {
                self.more_rooms();
                self.lower_for_all(requirement.field(), true);
                self.lower("topology.min_girth", topology.min_girth > 3);
            }
            Requirement::Secrets => {
                self.lower_for_all("progression.secrets", true);
                self.more_rooms();
                match self.floor.layout {
                    Layout::Grid => {
                        self.raise("network.loop_density", self.floor.network.loop_density < 1.0)
                    }
                    Layout::Grown => self.raise("growth.loops", self.floor.growth.loops < 1.0),
                }
            }
            Requirement::Lifts => {
                self.lower_for_all("lifts", lifts > 0);
                self.more_rooms();
            }
            Requirement::Tags => {
                self.for_tags();
                self.more_rooms();
            }
            _ => {}
        }
    }

    fn for_tags(&mut self) {
        // Any floor that passes the checks has rooms enough for a tag that may be anywhere.
        let tags = self.floor.content.tags.iter().enumerate();
        let hardest = tags.max_by_key(|(_, tag)| {
            (tag.from > 0.0 || tag.to < 1.0, tag.place != Place::Anywhere, tag.count)
        });
        if let Some((position, tag)) = hardest {
            let path = |field| format!("content.tags[{position}].{field}");
            self.lower(&path("from"), tag.from > 0.0);
            self.raise(&path("to"), tag.to < 1.0);
            self.lower(&path("count"), true);
        }
    }

    /// No link is added to a drawn graph, so mostly either the spec or the drawing must give way.
    fn for_a_drawing(
        &mut self,
        requirement: Requirement,
        graph: &GraphSpec,
        locks: &ProgressionSpec,
    ) {
        use Requirement as R;
        match requirement {
            R::Doorways => {
                let is_doorway = |link: &&DrawnLink| link.kind == DrawnLinkKind::Doorway;
                let named = graph.links.iter().filter(is_doorway).take(MOST_LINKS_NAMED);
                let named: Vec<_> =
                    named.map(|it| format!("from {:?} to {:?}", it.from, it.to)).collect();
                let (prefix, named) = (&self.prefix, named.join(" or "));
                self.changes.push(format!(
                    "set `kind: any` in {prefix}graph.links, as on the link {named}"
                ));
                self.raise("growth.max_size", true);
            }
            R::Entrance => {
                self.on_floor("remove", &["growth.entrance"]);
                self.on_floor("draw a start outside all loops in", &["graph"]);
            }
            R::Zones => self.on_floor("remove one of", &["growth.zones"]),
            R::Tags => self.for_tags(),
            R::Bottlenecks => self.on_floor("widen or remove one of", &["topology.bottlenecks"]),
            R::RoomCount => self.raise("growth.shapes.rect", true),
            R::Hops | R::Branches | R::Detours | R::Routes | R::Hub | R::Ring | R::Girth => {
                self.lower(requirement.field(), true);
            }
            R::Keys
            | R::Switches
            | R::Objectives
            | R::SmallKeys
            | R::Vaults
            | R::Shortcuts
            | R::Bolts
            | R::Secrets
            | R::Lifts => self.lower_for_all(requirement.field(), true),
            R::Quotas | R::Connection | R::Space | R::Templates | R::Stairs | R::Validity => {}
        }
        self.lower_for_all("progression.vaults", requirement == R::Objectives && locks.vaults > 0);
        if matches!(requirement, R::Branches | R::Objectives | R::Vaults | R::Secrets | R::Tags) {
            let verb = if self.floor.rooms.count.is_some() { "raise" } else { "add side rooms by" };
            self.on_floor(verb, &["rooms.count"]);
        }
        let to_draw = match requirement {
            R::Hops | R::Ring | R::Girth | R::Zones => "more rooms along the way in",
            R::Detours | R::Routes | R::Shortcuts | R::Bolts => "more loops in",
            R::Keys | R::Switches | R::SmallKeys => "more rooms in a row, by two-way links, in",
            _ => return,
        };
        self.on_floor(&format!("draw {to_draw}"), &["graph"]);
    }

    fn more_rooms(&mut self) {
        let DungeonSpec { grid, rooms, .. } = self.floor;
        if self.floor.layout == Layout::Grown {
            return self.raise("rooms.count", true);
        }
        let mut fields = Vec::new();
        if rooms.count.is_some() {
            fields.push("rooms.count");
        }
        if rooms.count.is_none_or(|count| count == grid.cols * grid.rows) {
            let sides = [("grid.cols", grid.cols), ("grid.rows", grid.rows)];
            let short: Vec<_> = sides.iter().filter(|(_, side)| *side < LONGEST_SIDE).collect();
            if short.is_empty() {
                return;
            }
            fields.extend(short.iter().map(|(name, _)| name));
        }
        self.on_floor("raise", &fields);
    }

    fn larger_cells(&mut self) {
        let growth = &self.floor.growth;
        match self.floor.layout {
            Layout::Grid => self.on_floor("raise", &["grid.cell_width", "grid.cell_height"]),
            Layout::Grown if growth.shapes.rect == 0.0 => self.raise("growth.shapes.rect", true),
            Layout::Grown => self.raise("growth.max_size", true),
        }
    }

    fn raise(&mut self, field: &str, can_help: bool) {
        if can_help {
            self.on_floor("raise", &[field]);
        }
    }

    fn lower(&mut self, field: &str, can_help: bool) {
        if can_help {
            self.on_floor("lower", &[field]);
        }
    }

    /// For a field that all floors of a campaign share.
    fn lower_for_all(&mut self, field: &str, can_help: bool) {
        if can_help {
            self.changes.push(format!("lower {field}"));
        }
    }

    fn on_floor(&mut self, verb: &str, fields: &[&str]) {
        let paths: Vec<String> = fields.iter().map(|it| format!("{}{it}", self.prefix)).collect();
        self.changes.push(format!("{verb} {}", paths.join(" and ")));
    }
}
