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

    /// Refuses what those floors, each sound in itself, can never hold. `source` sets their rooms.
    pub(super) fn check_fits(
        &self,
        floors: &[DungeonSpec],
        source: &str,
    ) -> Result<(), FieldError> {
        let rooms: u32 = floors.iter().map(|floor| floor.most_rooms().0).sum();
        let on_path: u32 = floors.iter().map(|floor| floor.exit.min_hops + 1).sum();
        let (inner, aside) = (rooms - 2 * floors.len() as u32, rooms - on_path);
        let any_if = |holds: bool| if holds { u32::MAX } else { 0 };
        let gate = "a gate needs a floor with a room between its start and its exit";
        let vault = format!("exit.min_hops takes {on_path} of them, while a vault is a side room");
        let objective = format!(
            "exit.min_hops takes {on_path} of them and progression.vaults {}, while an objective \
             needs a side room",
            self.vaults
        );
        for (field, found, most, reason) in [
            ("keys", self.keys, any_if(inner > 0), gate),
            ("switches", self.switches, any_if(inner > 0), gate),
            ("vaults", self.vaults, aside, &vault),
            ("objectives", self.objectives, any_if(aside > self.vaults), &objective),
            ("shortcuts", self.shortcuts, 2 * inner, "each shortcut needs a loop"),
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
        let last = format!("floors[{}]", self.floors.len() - 1);
        super::check::check_content(&self.floors).map_err(|error| error.within(&last))?;
        if self.floors.len() == 1 && self.lifts > 0 {
            return Err(FieldError::new("lifts", self.lifts, "0 while floors has only one floor"));
        }
        self.progression.check_fits(&self.floors, "floors")?;
        let most = self.most_lifts();
        if self.lifts > most {
            let allowed = format_args!(
                "at most {most}, as floors allows no more pairs of rooms: a room takes one lift, and \
                 a start, an exit or one of progression.vaults none"
            );
            return Err(FieldError::new("lifts", self.lifts, allowed));
        }
        Ok(())
    }

    /// Each floor pairs as many rooms as it can with those left free on the floor above.
    fn most_lifts(&self) -> u32 {
        let (mut lifts, mut free_above, mut inner) = (0, 0, 0);
        for rooms in self.floors.iter().map(|floor| floor.most_rooms().0 - 2) {
            let paired = rooms.min(free_above);
            (lifts, free_above, inner) = (lifts + paired, rooms - paired, inner + rooms);
        }
        lifts.min((inner - self.progression.vaults) / 2)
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
