use std::fmt;

use dg_core::FieldError;
use dg_core::watch::Cancelled;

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
    /// The watcher of [`generate_watched`](crate::generate_watched()) asked to stop.
    #[error("generation was cancelled")]
    Cancelled,
}

impl GenerateError {
    /// A name to group failures by: the field that was not met, `spec` for a wrong one, or
    /// `cancelled`.
    pub fn cause(&self) -> &'static str {
        match self {
            GenerateError::Field(_) => "spec",
            GenerateError::Unmet(unmet) => unmet.requirement.field(),
            GenerateError::Cancelled => "cancelled",
        }
    }
}

/// The requirement on which most attempts failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
    /// The number of attempts, whatever they failed on. It is below `search.attempts` if they fell
    /// so far short that more could not help.
    pub attempts: u32,
    /// Changes to this spec that would help, such as `raise rooms.count`, the likeliest first.
    pub changes: Vec<String>,
}

impl fmt::Display for Unmet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Unmet { requirement, floor, wanted, best, attempts, changes } = self;
        if let Some(floor) = floor {
            write!(f, "floors[{floor}].")?;
        }
        let (field, unit) = (requirement.field(), requirement.unit());
        let plural = if *attempts == 1 { "" } else { "s" };
        write!(f, "{field} was not met in {attempts} attempt{plural}: ")?;
        write!(f, "the best reached {best} of {wanted} {unit}; {}", requirement.advice())?;
        if !changes.is_empty() {
            write!(f, ": {}", changes.join(", or "))?;
        }
        Ok(())
    }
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

            /// What helps, whatever the spec. [`Unmet::changes`] names the fields.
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
    Quotas: "rooms.max", "rooms with a shape", "leave a shape for every room";
    /// The floor has exactly that many rooms.
    RoomCount: "rooms.count", "rooms", "spend fewer rooms on leaves";
    /// Corridors reach every room.
    Connection: "corridors", "connected rooms", "give corridors more freedom";
    /// Each drawn link of `kind: doorway` is a doorway.
    Doorways: "graph.links", "doorways", "let the rooms of some doorway stand apart";
    /// The floor fits its `growth.width` and `growth.height`.
    Space: "growth", "rooms within the floor's size", "leave more space for each room";
    /// The start of a drawn graph lies at the floor's edge.
    Entrance: "growth.entrance", "starts at the edge", "leave the start a way out";
    /// The main path of a drawn graph has a room for each zone.
    Zones: "growth.zones", "zones on the main path", "leave more rooms for the main path";
    /// Each room gets a template that is for it and has sockets enough, and each template its `min`.
    Templates: "templates", "rooms with a template that fits", "give rooms more templates to choose from";
    /// The exit is far enough from the start.
    Hops: "exit.min_hops", "hops", "leave more rooms for the main path";
    /// T1: enough deep branches.
    Branches: "topology.min_branches", "branches", "leave more rooms for each branch";
    /// T2: enough detours.
    Detours: "topology.min_detours", "detours", "leave more rooms for each detour";
    /// T3: enough routes to the exit.
    Routes: "topology.min_routes", "routes", "leave more rooms for each route";
    /// T4: a hub.
    Hub: "topology.min_hub_degree", "corridors at one room", "leave more space for each door, or draw more links";
    /// T5: a long ring.
    Ring: "topology.min_ring", "corridors in a ring", "leave more rooms for the ring";
    /// T6: no short cycle among the required ones.
    Girth: "topology.min_girth", "corridors in the shortest cycle", "leave more rooms for each cycle";
    /// T7: a place for every bottleneck.
    Bottlenecks: "topology.bottlenecks", "bottlenecks", "leave more places for a bottleneck";
    /// A cut for the keys' gates.
    Keys: "progression.keys", "gates", "put a room between the start and the gate";
    /// A cut for the switches' gates.
    Switches: "progression.switches", "gates", "put a room between the start and the gate";
    /// A side room for the objectives.
    Objectives: "progression.objectives", "objectives in side rooms", "leave more side rooms";
    /// A corridor that every way to the exit passes, for each small-key door on the way.
    SmallKeys: "progression.small_keys", "corridors that every way passes", "leave a longer stretch with one way on";
    /// A dead end for each vault.
    Vaults: "progression.vaults", "dead ends", "leave more side rooms";
    /// A loop for each shortcut.
    Shortcuts: "progression.shortcuts", "loops that lead back", "leave more rooms for loops";
    /// A loop for each bolt, which leads back and saves two hops or more.
    Bolts: "progression.bolts", "loops that lead back and save a walk", "leave more rooms for loops";
    /// A dead end or a spare loop for each secret.
    Secrets: "progression.secrets", "dead ends and spare loops", "leave more side rooms";
    /// A point inside both rooms for each flight of stairs.
    Stairs: "floors", "stairs that line up", "let the floors shift more freely";
    /// Rooms one above the other for each lift.
    Lifts: "lifts", "lifts", "leave more rooms one above the other";
    /// Each tag finds enough rooms in its place.
    Tags: "content.tags", "rooms for a tag", "leave more rooms in the tag's place";
    /// The finished dungeon passes [`validate`](crate::validate()). Failing this is a fault in dg.
    Validity: "validation", "valid dungeons", "this is a fault in dg: please report the spec and seed";
}

/// Why an attempt ended without a result.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stop {
    /// Another attempt may do better.
    Short(Shortfall),
    /// No other attempt is to follow.
    Final(GenerateError),
}

impl From<Shortfall> for Stop {
    fn from(shortfall: Shortfall) -> Stop {
        Stop::Short(shortfall)
    }
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Stop {
        Stop::Final(GenerateError::Cancelled)
    }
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
}
