use super::shape::{PerShape, Shape};

/// A main path with fewer hops has no room for a rest, an ambush and a boss.
pub(crate) const PACED_HOPS: usize = 4;
/// With pacing, a floor of this many rooms gets those hops wherever its requirements allow.
pub(crate) const ROOMS_FOR_A_BOSS: usize = 8;
/// A boss should have one of this many largest rooms.
pub(crate) const HALLS: usize = 3;

/// Whether a room of that `area` is a hall, on a floor whose rooms have `all` these.
pub(crate) fn is_a_hall(area: f64, all: impl Iterator<Item = f64>) -> bool {
    // Rounding must not tell equal rooms apart.
    all.filter(|&other| other > area * (1.0 + 1e-4)).count() < HALLS
}

dg_core::choices! {
    /// The rooms that may take a tag. The start and the exit never do.
    pub enum Place {
        /// Any room.
        Anywhere = "anywhere",
        /// A room on the main path.
        MainPath = "main_path",
        /// A room off the main path.
        Side = "side",
        /// A room with one door.
        DeadEnd = "dead_end",
        /// A room from which a boss is entered.
        BeforeBoss = "before_boss",
    }
}

dg_core::settings! {
    /// Leaves, roles and labels.
    pub struct ContentSpec {
        /// The most leaves: small rooms in empty cells, each on one corridor.
        leaves: u32 = 2, in 0..=1_000_000;
        /// How often a leaf has each shape. 0 forbids it.
        leaf_shapes: LeafShapes = LeafShapes::default();
        /// How often a leaf has each role. With pacing, a deep leaf is a prize rather than empty.
        leaf_roles: LeafRoles = LeafRoles::default();
        /// Rooms with the role `ambush`, as many as there are rooms for.
        ambushes: u32 = 2, in 0..=1_000_000;
        /// Ends each route with a boss in a large room, puts a rest and ambushes on the way there, and
        /// prizes in deep dead ends. It takes a main path of 4 hops, which it gives a floor of 8 rooms.
        pacing: bool = true;
        /// A game's own labels, such as a shop.
        tags: Vec<Tag> = Vec::new();
        /// Obstacles in the rooms.
        props: PropSpec = PropSpec::default();
    }

    /// Round obstacles. Each room gets a random number of each kind, as many as fit.
    pub struct PropSpec {
        /// The most rocks in a room.
        rocks: u32 = 0, in 0..=100;
        /// The most crystals in a room.
        crystals: u32 = 0, in 0..=100;
        /// The radius of a prop.
        radius: f64 = 10.0, in 0.25..=5000;
        /// The least distance from a prop to a wall or to another prop.
        spacing: f64 = 20.0, in 0..=5000;
    }

    /// How often a leaf has each shape.
    pub struct LeafShapes {
        /// Rectangles.
        rect: f64 = 1.0, in 0..=1_000_000;
        /// Circles.
        disc: f64 = 1.0, in 0..=1_000_000;
        /// Regular octagons.
        octagon: f64 = 0.0, in 0..=1_000_000;
        /// Rectangles less one corner.
        ell: f64 = 0.0, in 0..=1_000_000;
        /// Stars, if `rooms.star_cells` is 1.
        star: f64 = 0.0, in 0..=1_000_000;
    }

    /// How often a leaf has each role.
    pub struct LeafRoles {
        /// A reward.
        prize: f64 = 3.0, in 0..=1_000_000;
        /// A hazard.
        trap: f64 = 1.0, in 0..=1_000_000;
        /// Nothing.
        empty: f64 = 1.0, in 0..=1_000_000;
    }

    /// A label that some rooms carry.
    pub struct Tag {
        /// The label. It must be given.
        name: String = String::new(), in 1..=200;
        /// Exactly this many rooms carry it.
        count: u32 = 1, in 0..=1_000_000;
        /// Which rooms may.
        place: Place = Place::Anywhere;
        /// The least depth of those rooms, as a share of the floor's greatest.
        from: f64 = 0.0, in 0..=1;
        /// The greatest depth of those rooms, as a share of the floor's greatest.
        to: f64 = 1.0, in 0..=1;
    }
}

impl Tag {
    /// A label for `count` rooms in that place.
    pub fn new(name: impl Into<String>, count: u32, place: Place) -> Tag {
        Tag { name: name.into(), count, place, ..Tag::default() }
    }

    /// Whether a room that many hops from the start is deep enough, and not too deep.
    pub(crate) fn admits_depth(&self, depth: u32, greatest: u32) -> bool {
        (self.from..=self.to).contains(&(f64::from(depth) / f64::from(greatest.max(1))))
    }
}

impl LeafShapes {
    pub(crate) fn of(&self, shape: Shape) -> f64 {
        let Self { rect, disc, octagon, ell, star } = *self;
        PerShape::on_grid([rect, disc, octagon, ell, star]).of(shape)
    }
}
