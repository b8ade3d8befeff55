//! The fields that are set, but have no effect under the rest of their spec.

use dg_core::IdleField;

use crate::spec::{Sample, TileSpec};
use crate::{Rules, WfcSpec};

impl WfcSpec {
    /// The fields that differ from their defaults to no effect, each with what it waits on.
    /// A spec that fails its [`check`](Self::check) has none.
    pub fn idle_fields(&self) -> Vec<IdleField> {
        let Ok(rules) = Rules::new(self) else { return Vec::new() };
        let mut idle = Vec::new();
        if self.wrap && self.border.is_some() && self.sample.is_none() && self.has_two_each_way() {
            idle.push(IdleField::new("wrap", "border is left out: the edges fit already"));
        }
        for (position, tile) in self.tiles.iter().enumerate() {
            if self.tiles.len() == 1 && tile.weight != TileSpec::default().weight {
                idle.push(IdleField::new("tiles[0].weight", "tiles has another tile"));
            }
            let is_round = |labels: &Vec<String>| labels.iter().all(|label| *label == labels[0]);
            if tile.rotate && tile.sockets.as_ref().is_some_and(is_round) {
                idle.push(IdleField::new(
                    format!("tiles[{position}].rotate"),
                    format_args!("the labels of tiles[{position}].sockets differ"),
                ));
            }
        }
        if let Some(sample) = &self.sample
            && sample.symmetry > sample.most_views()
            && sample.symmetry != Sample::default().symmetry
        {
            idle.push(IdleField::new(
                "sample.symmetry",
                "it is 1 or 2, or sample.ground is off: a sample with a ground is never turned",
            ));
        }
        if self.connected && rules.tiles.iter().all(|tile| tile.walkable) && !rules.has_thin_walls()
        {
            let unless = match self.sample {
                Some(_) => "sample.walkable leaves out some tile",
                None => "some tile is not walkable, or sockets put a wall between two that are",
            };
            idle.push(IdleField::new("connected", unless));
        }
        idle
    }

    fn has_two_each_way(&self) -> bool {
        self.width > 1 && self.height > 1
    }
}
