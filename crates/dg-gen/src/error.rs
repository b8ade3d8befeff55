use dg_core::FieldError;

/// Why no dungeon was returned.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The spec is wrong in itself: a value is out of range, or two fields contradict each other.
    #[error(transparent)]
    Field(#[from] FieldError),
    /// Every attempt fell short of the spec.
    #[error(transparent)]
    Unmet(#[from] Unmet),
}

impl GenerateError {
    /// A name to group failures by: the field that was not met, or `spec` for a wrong one.
    pub fn cause(&self) -> &'static str {
        match self {
            GenerateError::Field(_) => "spec",
            GenerateError::Unmet(unmet) => unmet.requirement.field(),
        }
    }
}

/// The requirement on which most attempts failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{}{} was not met with search.attempts at {attempts}: the best reached {best} of {wanted} {}; {}",
    floor.map_or(String::new(), |floor| format!("floors[{floor}].")),
    requirement.field(), requirement.unit(), requirement.advice()
)]
#[non_exhaustive]
pub struct Unmet {
    /// What could not be built.
    pub requirement: Requirement,
    /// The floor of a campaign whose spec asks for it.
    pub floor: Option<usize>,
    /// The value that it asks for.
    pub wanted: usize,
    /// The best value that an attempt reached.
    pub best: usize,
    /// The number of attempts, whatever they failed on.
    pub attempts: u32,
}

macro_rules! requirements {
    ($($(#[$doc:meta])* $variant:ident: $field:literal, $unit:literal, $advice:literal;)*) => {
        /// Something that a spec asks for and an attempt can fail to build.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Requirement {$($(#[$doc])* $variant,)*}

        impl Requirement {
            /// The field of the spec that asks for it.
            pub fn field(self) -> &'static str {
                match self {$(Requirement::$variant => $field,)*}
            }

            /// What to change in the spec.
            pub fn advice(self) -> &'static str {
                match self {$(Requirement::$variant => $advice,)*}
            }

            fn unit(self) -> &'static str {
                match self {$(Requirement::$variant => $unit,)*}
            }
        }
    };
}

requirements! {
    /// Every block gets a shape within the quotas.
    Quotas: "rooms.max", "rooms with a shape",
        "raise a quota, or give a shape without one a weight in rooms.weights";
    /// The floor has exactly that many rooms.
    RoomCount: "rooms.count", "rooms", "lower content.leaves, or raise search.attempts";
    /// Corridors reach every room.
    Connection: "corridors", "connected rooms",
        "raise corridors.max_bends or grid.gap, lower corridors.min_room_distance, or forbid less in \
         rooms.mix and corridors.weights";
    /// The exit is far enough from the start.
    Hops: "exit.min_hops", "hops", "lower it, or raise grid.cols and grid.rows";
    /// T1: enough deep branches.
    Branches: "topology.min_branches", "branches",
        "lower it or topology.min_branch_depth, or raise grid.cols and grid.rows";
    /// T2: enough detours.
    Detours: "topology.min_detours", "detours",
        "lower it or topology.min_girth, or raise exit.min_hops, grid.cols and grid.rows";
    /// T3: enough routes to the exit.
    Routes: "topology.min_routes", "routes",
        "lower it, grid.drop or topology.routes_from, or raise grid.cols and grid.rows";
    /// T4: a hub.
    Hub: "topology.min_hub_degree", "corridors at one room",
        "lower it, or raise grid.big_blocks, corridors.max_bends or the size of the cells";
    /// T5: a long ring.
    Ring: "topology.min_ring", "corridors in a ring",
        "lower it or grid.drop, take out a bottleneck, or raise grid.cols and grid.rows";
    /// T6: no short cycle among the required ones.
    Girth: "topology.min_girth", "corridors in the shortest cycle",
        "lower it or topology.min_routes, or raise grid.cols and grid.rows";
    /// T7: a place for every bottleneck.
    Bottlenecks: "topology.bottlenecks", "bottlenecks",
        "widen their stretches, or move them further before topology.routes_from";
    /// A cut for the keys' gates.
    Keys: "progression.keys", "gates", "raise exit.min_hops to 2 or more, so that a room lies before the gate";
    /// A cut for the switches' gates.
    Switches: "progression.switches", "gates",
        "raise exit.min_hops to 2 or more, so that a room lies before the gate";
    /// A side room for the objectives.
    Objectives: "progression.objectives", "objectives in side rooms",
        "lower exit.min_hops or progression.vaults, or raise grid.cols and grid.rows";
    /// A dead end for each vault.
    Vaults: "progression.vaults", "dead ends", "lower it, or raise content.leaves, grid.cols and grid.rows";
    /// A loop for each shortcut.
    Shortcuts: "progression.shortcuts", "loops that cross no gate",
        "lower it, the keys and switches or topology.min_girth, or raise grid.cols and grid.rows";
    /// A point inside both rooms for each flight of stairs.
    Stairs: "floors", "stairs that line up", "give the floors a smaller grid.snap";
    /// Rooms one above the other for each lift.
    Lifts: "lifts", "lifts", "lower it, or give neighbouring floors larger and more similar grids";
    /// Each tag finds enough rooms in its place.
    Tags: "content.tags", "rooms for a tag",
        "lower its count, widen its place, or raise grid.cols and grid.rows";
    /// The finished dungeon passes [`validate`](crate::validate()). Failing this is a fault in dg.
    Validity: "validation", "valid dungeons", "this is a fault in dg: please report the spec and seed";
}

/// How one attempt fell short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortfall {
    pub(crate) requirement: Requirement,
    pub(crate) wanted: usize,
    pub(crate) reached: usize,
}

impl Requirement {
    /// Fails if `reached` is less than `wanted`.
    pub(crate) fn demand(self, wanted: usize, reached: usize) -> Result<(), Shortfall> {
        if reached < wanted { Err(self.missed(wanted, reached)) } else { Ok(()) }
    }

    /// Whether more blocks would help to meet it.
    pub(crate) fn wants_rooms(self) -> bool {
        !matches!(self, Requirement::Quotas | Requirement::Connection | Requirement::Validity)
    }

    pub(crate) fn missed(self, wanted: usize, reached: usize) -> Shortfall {
        Shortfall { requirement: self, wanted, reached }
    }
}

impl Shortfall {
    /// The nearest miss on the requirement that failed most often.
    pub(crate) fn commonest(all: &[Shortfall]) -> Shortfall {
        let count = |of: &Shortfall| all.iter().filter(|s| s.requirement == of.requirement).count();
        let rank = |s: &&Shortfall| (count(s), s.requirement, s.reached as i64 - s.wanted as i64);
        all.iter().max_by_key(rank).copied().unwrap_or(Requirement::Validity.missed(1, 0))
    }

    pub(crate) fn after(self, attempts: u32) -> Unmet {
        let Shortfall { requirement, wanted, reached: best } = self;
        Unmet { requirement, floor: None, wanted, best, attempts }
    }
}
