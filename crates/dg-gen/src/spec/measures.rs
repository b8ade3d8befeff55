use super::{DungeonSpec, Layout};

/// The lengths to which a floor is built, in pixels, whichever fields of its spec they come from.
///
/// ```
/// let dungeon = dg_gen::generate(&dg_gen::DungeonSpec::default(), 7)?;
/// let measures = dungeon.measures(0).unwrap();
/// assert_eq!((measures.corridor_width, measures.lattice), (32.0, Some(16.0)));
/// # Ok::<(), dg_gen::GenerateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measures {
    /// The width of a corridor and of its doors.
    pub corridor_width: f64,
    /// The least rock that the spec asks for between a corridor and anything that it does not join.
    pub least_wall: f64,
    /// The spacing of the lines on which walls that run along an axis lie, if they do.
    pub lattice: Option<f64>,
    /// The width and the height that the spec gives the floor, from the origin on. Its exports have
    /// just that size.
    pub size: [Option<f64>; 2],
    /// The least distance between two rooms.
    pub(crate) room_gap: f64,
    /// The same for two rooms that a corridor joins.
    pub(crate) joined_room_gap: f64,
    /// The length of floor that stays straight and free on both sides of a door.
    pub(crate) exit_length: f64,
    pub(crate) least_segment: f64,
    pub(crate) most_bends: usize,
    /// 4 or 8.
    pub(crate) directions: u32,
    /// The positions for doors round a disc.
    pub(crate) disc_ports: u32,
    /// Whether a room may stand diagonally.
    pub(crate) diagonal_rooms: bool,
}

impl DungeonSpec {
    pub(crate) fn measures(&self) -> Measures {
        match self.layout {
            Layout::Grid => self.grid_measures(),
            Layout::Grown => self.grown_measures(),
        }
    }

    fn grown_measures(&self) -> Measures {
        let square = self.growth.square;
        let passage = f64::from(self.growth.passage) * square;
        let wall = f64::from(self.growth.wall) * square;
        Measures {
            corridor_width: passage,
            least_wall: wall,
            lattice: Some(square),
            size: self.growth.size().map(|squares| Some(f64::from(squares?) * square)),
            room_gap: wall,
            joined_room_gap: wall,
            exit_length: passage,
            least_segment: 0.0,
            most_bends: usize::MAX,
            directions: 4,
            disc_ports: 4,
            diagonal_rooms: false,
        }
    }

    fn grid_measures(&self) -> Measures {
        let DungeonSpec { grid, corridors, rooms, .. } = self;
        Measures {
            corridor_width: corridors.width,
            least_wall: corridors.clearance,
            lattice: (grid.snap > 0.0).then_some(grid.snap),
            size: [None; 2],
            room_gap: 2.0 * grid.gap,
            joined_room_gap: corridors.min_room_distance,
            exit_length: corridors.exit_length,
            least_segment: corridors.min_segment,
            most_bends: corridors.max_bends as usize,
            directions: corridors.directions,
            disc_ports: corridors.disc_ports,
            diagonal_rooms: rooms.rotate && corridors.directions == 8,
        }
    }
}
