use dg_core::FieldError;
use dg_core::setting::{Setting, UNLIMITED};

use super::DungeonSpec;

dg_core::settings! {
    /// Locks, and what opens them. Every dungeon is proved to be winnable from every state that a
    /// player can reach.
    pub struct ProgressionSpec {
        /// Gates that a key opens. A gate locks every way to the exit, and its key lies before it.
        keys: u32 = 0, in 0..=1000;
        /// Gates that a switch opens.
        switches: u32 = 0, in 0..=1000;
        /// Goals in side rooms that must all be held to win. Later ones may need earlier ones.
        objectives: u32 = 0, in 0..=1000;
        /// Dead ends behind a small-key door, with as many small keys. They hold nothing that is
        /// needed to win.
        vaults: u32 = 0, in 0..=10_000;
        /// Loop corridors that lead only back toward the start. They outrank `network.loop_density`.
        shortcuts: u32 = 0, in 0..=10_000;
    }

    /// Several floors in one graph. Stairs join each exit to the next floor's start.
    pub struct CampaignSpec {
        /// A dungeon spec for each floor, 1 to 64 of them. Their `progression` must stay empty.
        floors: Vec<DungeonSpec> = vec![DungeonSpec::default(); 3];
        /// Further links between rooms of neighbouring floors.
        lifts: u32 = 0, in 0..=1000;
        /// The locks of the whole campaign. A key may lie on another floor than its gate.
        progression: ProgressionSpec = ProgressionSpec::default();
    }
}

const MOST_FLOORS: usize = 64;
const MOST_CELLS: u32 = 4_000_000;

impl ProgressionSpec {
    pub(crate) fn gates(&self) -> usize {
        (self.keys + self.switches) as usize
    }

    /// Refuses what so few rooms, of which `ends` are a start or an exit, can never hold.
    pub(super) fn check_fits(&self, rooms: u32, ends: u32, source: &str) -> Result<(), FieldError> {
        let (spare, unlimited) = (rooms.saturating_sub(ends), u32::MAX);
        let if_spare = |least: u32| if spare >= least { unlimited } else { 0 };
        // A key may also lie in an exit or start that the stairs lead through.
        let gates = if rooms > 2 { unlimited } else { 0 };
        for (field, found, most, reason) in [
            ("keys", self.keys, gates, "a key needs a room between the start and its gate"),
            (
                "switches",
                self.switches,
                gates,
                "a switch needs a room between the start and its gate",
            ),
            ("vaults", self.vaults, spare, "a vault is neither a start nor an exit"),
            (
                "objectives",
                self.objectives,
                if_spare(self.vaults + 1),
                "an objective needs a side room",
            ),
            ("shortcuts", self.shortcuts, 2 * spare, "each shortcut needs a loop"),
        ] {
            if found > most {
                let allowed =
                    format_args!("at most {most}: {source} allows {rooms} rooms, and {reason}");
                return Err(FieldError::new(format!("progression.{field}"), found, allowed));
            }
        }
        Ok(())
    }
}

impl CampaignSpec {
    /// Checks every field against its limits and against the other fields.
    /// [`generate_campaign`](crate::generate_campaign()) does so first.
    pub fn check(&self) -> Result<(), FieldError> {
        self.check_values()?;
        self.check_floors(DungeonSpec::check)?;
        let cells: u32 = self.floors.iter().map(|floor| floor.grid.cols * floor.grid.rows).sum();
        if cells > MOST_CELLS {
            let allowed = format_args!("at most {MOST_CELLS} cells in all");
            return Err(FieldError::new("floors", format_args!("{cells} cells"), allowed));
        }
        if self.floors.len() == 1 && self.lifts > 0 {
            return Err(FieldError::new("lifts", self.lifts, "0 while floors has only one floor"));
        }
        let rooms = self.floors.iter().map(|floor| floor.most_rooms().0).sum();
        self.progression.check_fits(rooms, 2 * self.floors.len() as u32, "floors")
    }

    /// The checks without which even a stored campaign cannot be judged by its spec.
    pub(crate) fn check_values(&self) -> Result<(), FieldError> {
        if self.floors.is_empty() {
            return Err(FieldError::new("floors", "empty", "a list of at least one dungeon spec"));
        }
        super::check::at_most_long("floors", &self.floors, MOST_FLOORS)?;
        self.check_limits(&UNLIMITED)?;
        self.check_floors(|floor| {
            if floor.progression != ProgressionSpec::default() {
                let allowed =
                    "left out: locks span the floors, so set the campaign's own progression";
                return Err(FieldError::new("progression", "set on one floor", allowed));
            }
            floor.check_values()
        })
    }

    fn check_floors(
        &self,
        check: impl Fn(&DungeonSpec) -> Result<(), FieldError>,
    ) -> Result<(), FieldError> {
        self.floors.iter().enumerate().try_for_each(|(position, floor)| {
            check(floor).map_err(|error| error.within(&format!("floors[{position}]")))
        })
    }
}
