use dg_core::FieldError;

use crate::spec::{DungeonSpec, ProgressionSpec};

impl ProgressionSpec {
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
