use dg_geom::DVec2;

use super::room::Room;
use super::scatter::FreeFloor;

const MOST_POINTS: usize = 100_000;

impl Room<'_> {
    /// Up to `count` places for bodies of that radius: inside the walls, clear of the props, items,
    /// stairs and lifts, of the strip just inside each door, and of each other.
    ///
    /// They follow from the dungeon's seed, and asking for more only adds to the list. There are
    /// fewer when the room is full, and never more than 100,000.
    pub fn spawn_points(self, count: usize, radius: f64) -> Vec<DVec2> {
        let mut stream = self.dungeon.seed.derive("room", self.id().index() as u64).stream("spawn");
        let landmarks = self.shafts().chain(self.items().filter_map(|(_, item)| item.at)).collect();
        let floor =
            FreeFloor::new(self.outline(), self.props(), self.doors(), landmarks, &self.measures());
        floor.scatter(count.min(MOST_POINTS), radius.max(0.0), 0.0, &mut stream)
    }
}
