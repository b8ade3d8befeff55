use dg_core::FieldError;
use dg_core::setting::{Setting, UNLIMITED};

use super::graph::prove_together;
use super::limits::{at_most_long, check_content};
use crate::spec::drawing::Drawing;
use crate::spec::{CampaignSpec, DungeonSpec, Layout, ProgressionSpec};

const MOST_FLOORS: usize = 64;
const MOST_CELLS: u32 = 4_000_000;

impl CampaignSpec {
    /// Checks every field against its limits and against the other fields.
    /// [`generate_campaign`](crate::generate_campaign()) does so first.
    pub fn check(&self) -> Result<(), FieldError> {
        self.checked().map(|_| ())
    }

    /// [`check`](Self::check), and each floor's graph if it is drawn.
    pub(crate) fn checked(&self) -> Result<Vec<Option<Drawing<'_>>>, FieldError> {
        self.check_values()?;
        let drawings = self.check_floors(DungeonSpec::checked)?;
        prove_together(&drawings.iter().flatten().collect::<Vec<_>>())?;
        self.progression.check_is_needed(&self.floors)?;
        let cells_of = |floor: &DungeonSpec| match floor.layout {
            Layout::Grid => floor.grid.cols * floor.grid.rows,
            Layout::Grown => floor.most_rooms().0,
        };
        let cells: u32 = self.floors.iter().map(cells_of).sum();
        if cells > MOST_CELLS {
            let allowed = format_args!("at most {MOST_CELLS} cells in all");
            return Err(FieldError::new("floors", format_args!("{cells} cells"), allowed));
        }
        let last = format!("floors[{}]", self.floors.len() - 1);
        check_content(&self.floors).map_err(|error| error.within(&last))?;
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
        Ok(drawings)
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
        at_most_long("floors", &self.floors, MOST_FLOORS)?;
        self.check_limits(&UNLIMITED)?;
        self.check_floors(|floor| {
            if floor.progression != ProgressionSpec::default() {
                let allowed =
                    "left out: locks span the floors, so set the campaign's own progression";
                return Err(FieldError::new("progression", "set on one floor", allowed));
            }
            floor.check_values()
        })?;
        Ok(())
    }

    fn check_floors<'a, T>(
        &'a self,
        check: impl Fn(&'a DungeonSpec) -> Result<T, FieldError>,
    ) -> Result<Vec<T>, FieldError> {
        let within = |(position, floor)| {
            check(floor).map_err(|error| error.within(&format!("floors[{position}]")))
        };
        self.floors.iter().enumerate().map(within).collect()
    }
}
