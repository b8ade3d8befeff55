//! The fields that are set, but have no effect under the rest of their spec.

use dg_core::IdleField;

use crate::rules::Source;
use crate::spec::{Adjacency, Sample, Side, TileSpec};
use crate::{Rules, WfcSpec};

impl WfcSpec {
    /// The fields that differ from their defaults to no effect, each with what it waits on.
    /// A spec that fails its [`check`](Self::check) has none.
    pub fn idle_fields(&self) -> Vec<IdleField> {
        let Ok(rules) = Rules::new(self) else { return Vec::new() };
        let mut idle = Vec::new();
        if self.wrap && self.border.is_some() && self.sample.is_none() && self.has_two_each_way() {
            idle.push(IdleField::new("wrap", "border is left out: the edges fit already"));
        } else if self.wrap && self.sample.is_none() && rules.lets_all_fit() {
            idle.push(IdleField::new("wrap", "some two tiles may not lie side by side"));
        }
        if rules.tiles.len() == 1 {
            let choices = [
                ("pins", !self.pins.is_empty()),
                ("border", self.border.is_some()),
                ("order", self.order != WfcSpec::default().order),
            ];
            for (path, _) in choices.into_iter().filter(|&(_, is_set)| is_set) {
                idle.push(IdleField::new(path, "there is another tile"));
            }
        }
        idle.extend(self.idle_adjacencies());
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
        if self.connected && !rules.can_part_the_floor() {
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

    /// Those that allow nothing but what the sockets do.
    fn idle_adjacencies(&self) -> Vec<IdleField> {
        if self.adjacent.is_empty() {
            return Vec::new();
        }
        let sockets_alone = WfcSpec { adjacent: Vec::new(), ..self.clone() };
        let Ok(Source { palette, patterns }) = Source::new(&sockets_alone) else {
            return Vec::new();
        };
        let is_idle = |rule: &Adjacency| match (palette.get(&rule.a), palette.get(&rule.b)) {
            (Some(a), Some(b)) => {
                rule.sides.iter().all(|&side| patterns.allows(a.into(), side, b.into()))
            }
            _ => false,
        };
        let unless = "the sockets of its tiles do not fit: they allow it already";
        let idle = self.adjacent.iter().enumerate().filter(|(_, rule)| is_idle(rule));
        idle.map(|(position, _)| IdleField::new(format!("adjacent[{position}]"), unless)).collect()
    }
}

impl Rules {
    fn lets_all_fit(&self) -> bool {
        let all = || 0..self.patterns.count();
        let fits_all = |a, side| all().all(|b| self.patterns.allows(a, side, b));
        all().all(|a| fits_all(a, Side::East) && fits_all(a, Side::South))
    }
}
