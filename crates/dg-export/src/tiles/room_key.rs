//! The key to the rooms of a grid.

use dg_geom::DVec2;
use dg_tiles::{Role, Room};

use super::Tiles;
use crate::Scale;
use crate::room_key::{self, Entry, MOST_NAMED};
use crate::words::{capitalised, listed};

impl Tiles<'_> {
    pub(crate) fn room_key(&self, scale: Option<&Scale>) -> Vec<Entry> {
        if self.audience.told(self.rooms()).is_none_or(<[_]>::is_empty) {
            return Vec::new();
        }
        let ways = self.ways();
        let entry = |(id, room): (usize, &Room)| {
            let size = DVec2::new(room.width as f64, room.height as f64);
            let mut facts = vec![room_key::size(size, scale)];
            for (end, words) in [(self.start, "the start"), (self.exit(), "the exit")] {
                if end.is_some_and(|tile| room.rect().contains(tile)) {
                    facts.push(format!("Here is {words}"));
                }
            }
            let way = |&(side, place): &(&str, usize)| {
                let others = ways.rooms_at(place).filter(|&other| other != id);
                let mut others: Vec<_> =
                    others.take(MOST_NAMED + 1).map(|other| (other + 1).to_string()).collect();
                if let Some(rest) = others.get_mut(MOST_NAMED) {
                    *rest = "others".into();
                }
                let to = if others.is_empty() { "no other room".into() } else { listed(&others) };
                format!("{}: to {to}", capitalised(side))
            };
            Entry {
                number: id + 1,
                heading: if room.role == Role::Boss { "Boss" } else { "Room" }.into(),
                facts,
                note: None,
                ways: ways.exits[id].iter().map(way).collect(),
            }
        };
        self.rooms().iter().enumerate().map(entry).collect()
    }
}
