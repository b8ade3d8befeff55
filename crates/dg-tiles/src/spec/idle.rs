//! Fields that are set, but on which the rest of the spec leaves nothing to depend.

use dg_core::IdleField;

use super::{BspSpec, CaveSpec, HybridSpec, MazeSpec, RoomsSpec, TileMapSpec};

const LARGER_MAP: &str = "width or height is raised to hold larger rooms";
const TWO_LEAVES: &str = "width or height is above twice min_leaf";

impl TileMapSpec {
    /// The fields that differ from their defaults, and yet have no effect on any map.
    pub fn idle_fields(&self) -> Vec<IdleField> {
        let mut found = Vec::new();
        match self {
            // Its one such case, `coverage` beside `steps`, is an error.
            TileMapSpec::Walk(_) => {}
            TileMapSpec::Rooms(spec) => rooms(spec, &mut found),
            TileMapSpec::Bsp(spec) => bsp(spec, &mut found),
            TileMapSpec::Cave(spec) => cave(spec, &mut found),
            TileMapSpec::Hybrid(spec) => hybrid(spec, &mut found),
            TileMapSpec::Maze(spec) => maze(spec, &mut found),
        }
        found
    }
}

fn rooms(spec: &RoomsSpec, found: &mut Vec<IdleField>) {
    let usual = RoomsSpec::default();
    let rooms = spec.count.saturating_add(spec.boss_size.is_some().into());
    if is_clipped(spec.max_size, usual.max_size, spec.width.max(spec.height)) {
        found.push(IdleField::new("max_size", LARGER_MAP));
    }
    if spec.margin != usual.margin && rooms < 2 {
        found.push(IdleField::new("margin", "count gives two rooms or more"));
    }
    if spec.connect != usual.connect && rooms < 3 {
        found.push(IdleField::new("connect", "count gives three rooms or more"));
    }
}

/// Whether the map's longer side cuts a greatest size down to the same as the usual one.
fn is_clipped(size: u32, usual: u32, side: u32) -> bool {
    size != usual && size.min(usual) >= side.saturating_sub(2)
}

fn bsp(spec: &BspSpec, found: &mut Vec<IdleField>) {
    let usual = BspSpec::default();
    // The leaves share all but the top row and the left column.
    let sides = [spec.width, spec.height].map(|side| side.saturating_sub(1));
    let is_cut = |min_leaf: u32| sides.iter().any(|side| side / 2 >= min_leaf);
    let holds_min_size = spec.min_size >= usual.min_leaf;
    if spec.min_leaf != usual.min_leaf
        && !holds_min_size
        && !is_cut(spec.min_leaf.min(usual.min_leaf))
    {
        found.push(IdleField::new("min_leaf", TWO_LEAVES));
    }
    let shortest_leaf = |side: u32| if side / 2 >= spec.min_leaf { spec.min_leaf } else { side };
    let half = shortest_leaf(sides[0]).min(shortest_leaf(sides[1])).saturating_sub(1) / 2;
    if spec.min_size != usual.min_size && spec.min_size.max(usual.min_size) <= half {
        let unless = format_args!(
            "it is above {half} or min_leaf is lower, as a room takes at least half of its leaf"
        );
        found.push(IdleField::new("min_size", unless));
    }
    if spec.connect != usual.connect && !is_cut(spec.min_leaf) {
        found.push(IdleField::new("connect", TWO_LEAVES));
    }
}

fn cave(spec: &CaveSpec, found: &mut Vec<IdleField>) {
    let usual = CaveSpec::default();
    if spec.passes == 0 {
        let fields =
            [("birth", spec.birth != usual.birth), ("survive", spec.survive != usual.survive)];
        found.extend(those_set(fields, "passes is above 0"));
    }
}

fn hybrid(spec: &HybridSpec, found: &mut Vec<IdleField>) {
    let usual = HybridSpec::default();
    if spec.count == 0 {
        let fields = [
            ("min_size", spec.min_size != usual.min_size),
            ("max_size", spec.max_size != usual.max_size),
        ];
        found.extend(those_set(fields, "count is above 0"));
    } else if is_clipped(spec.max_size, usual.max_size, spec.width.max(spec.height)) {
        found.push(IdleField::new("max_size", LARGER_MAP));
    }
}

fn maze(spec: &MazeSpec, found: &mut Vec<IdleField>) {
    let usual = MazeSpec::default();
    if spec.cols == 1 || spec.rows == 1 {
        let fields = [
            ("algorithm", spec.algorithm != usual.algorithm),
            ("braid", spec.braid != usual.braid),
        ];
        found.extend(those_set(fields, "cols and rows are both above 1"));
    }
}

fn those_set(fields: [(&str, bool); 2], unless: &str) -> impl Iterator<Item = IdleField> {
    let set = fields.into_iter().filter(|&(_, is_set)| is_set);
    set.map(move |(path, _)| IdleField::new(path, unless))
}
