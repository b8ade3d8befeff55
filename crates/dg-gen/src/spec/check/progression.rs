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
        let gate = format_args!("a gate needs a floor with a room between its start and its exit");
        let vault =
            format_args!("exit.min_hops takes {on_path} of them, while a vault is a side room");
        let objective = format_args!(
            "exit.min_hops takes {on_path} of them and progression.vaults {}, while an objective \
             needs a side room",
            self.vaults
        );
        let has_bridges = |floor: &&DungeonSpec| {
            floor.topology.min_routes == 1 || floor.topology.routes_from > 0.0
        };
        let bridges: u32 = floors.iter().filter(has_bridges).map(|it| it.most_rooms().0 - 1).sum();
        if self.small_keys > 0 && bridges == 0 {
            let allowed = "0 while topology.min_routes is above 1 and topology.routes_from is 0: a door \
                           that cannot be walked round needs a stretch with one route";
            return Err(FieldError::new("progression.small_keys", self.small_keys, allowed));
        }
        let small_key = format_args!("each door needs a hop of a stretch with one route");
        let bolt = format_args!("each bolt needs a loop of four rooms besides the exit");
        let secret = format_args!("each secret needs a dead end or a loop");
        for (field, found, most, reason) in [
            ("keys", self.keys, any_if(inner > 0), gate),
            ("switches", self.switches, any_if(inner > 0), gate),
            ("vaults", self.vaults, aside, vault),
            ("small_keys", self.small_keys, bridges, small_key),
            ("objectives", self.objectives, any_if(aside > self.vaults), objective),
            ("shortcuts", self.shortcuts, 2 * inner, format_args!("each shortcut needs a loop")),
            ("bolts", self.bolts, 2 * inner.saturating_sub(2), bolt),
            ("secrets", self.secrets, 2 * inner, secret),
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
