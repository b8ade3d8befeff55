//! Adding, moving and removing items.

use dg_geom::DVec2;

use super::error::EditError;
use super::main_path::follow_directions;
use crate::model::FreeFloor;
use crate::table::Id;
use crate::{Dungeon, GameFields, Item, ItemId, ItemKind, RoomId};

/// The free radius round a new item, as shares of the corridors' width. The first that fits is taken.
const RADII: [f64; 6] = [0.5, 0.35, 0.25, 0.125, 0.05, 0.01];

impl Dungeon {
    /// Lays a new item at a free place in a room. Only small keys may share a name.
    ///
    /// ```
    /// use dg_gen::{DungeonSpec, ItemKind, Rule, validate};
    ///
    /// let mut dungeon = dg_gen::generate(&DungeonSpec::default(), 7)?;
    /// let floor = dungeon.floors()[0].clone();
    /// let key = dungeon.add_item(ItemKind::Key, "bone key", floor.start)?;
    /// dungeon.lock(*floor.main_path.last().unwrap(), key)?;
    /// assert_eq!(validate(&dungeon), []);
    ///
    /// dungeon.move_item(key, floor.exit)?;
    /// assert_eq!(validate(&dungeon)[0].rule(), Rule::P1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_item(
        &mut self,
        kind: ItemKind,
        name: &str,
        room: RoomId,
    ) -> Result<ItemId, EditError> {
        let at = Some(self.free_place(room)?);
        let (name, game_fields) = (name.to_owned(), GameFields::default());
        self.items.push(Item { kind, name, node: room, at, needs: Vec::new(), game_fields });
        self.note_edit();
        Ok(ItemId::at(self.items.len() - 1))
    }

    /// Moves an item to a free place in another room.
    pub fn move_item(&mut self, item: ItemId, room: RoomId) -> Result<(), EditError> {
        let &Item { kind, node, at, .. } = self.item(item).ok_or(EditError::UnknownItem(item))?;
        let at = if node == room { at } else { Some(self.free_place(room)?) };
        let moved = &mut self.items[item.index()];
        (moved.node, moved.at) = (room, at);
        self.note_edit();
        if kind == ItemKind::Lever {
            follow_directions(self);
        }
        Ok(())
    }

    /// Sets the items that must be held before this one can be gained.
    pub fn set_needs(&mut self, item: ItemId, needs: &[ItemId]) -> Result<(), EditError> {
        if let Some(&unknown) = [item].iter().chain(needs).find(|&&id| self.item(id).is_none()) {
            return Err(EditError::UnknownItem(unknown));
        }
        self.items[item.index()].needs = needs.to_vec();
        self.note_edit();
        Ok(())
    }

    /// Takes an item out of the dungeon, and out of all that required or needed it. The id of each
    /// later item falls by one.
    pub fn remove_item(&mut self, item: ItemId) -> Result<(), EditError> {
        self.item(item).ok_or(EditError::UnknownItem(item))?;
        let removed = self.items.remove(item.index());
        let renumber = |ids: &mut Vec<ItemId>| {
            ids.retain(|&id| id != item);
            for id in ids.iter_mut().filter(|id| **id > item) {
                *id = ItemId::at(id.index() - 1);
            }
        };
        for other in &mut self.items {
            renumber(&mut other.needs);
        }
        for link in &mut self.links {
            renumber(&mut link.requires);
            if !link.is_locked() {
                link.lock_at = None;
            }
        }
        self.note_edit();
        if removed.kind == ItemKind::Lever {
            follow_directions(self);
        }
        Ok(())
    }

    /// A seeded place clear of the room's walls, doors, props, items, stairs, lifts and middle.
    fn free_place(&self, id: RoomId) -> Result<DVec2, EditError> {
        let room = self.room(id).ok_or(EditError::UnknownRoom(id))?;
        let items = room.items().filter_map(|(_, item)| item.at);
        let markers = room.markers().iter().map(|marker| marker.at);
        let taken: Vec<_> =
            items.chain(room.shafts()).chain(markers).chain([room.center()]).collect();
        let seed = self.seed.derive("room", id.index() as u64).derive("item", taken.len() as u64);
        let (stream, measures) = (&mut seed.stream("place"), room.measures());
        let floor = FreeFloor::new(room.outline(), room.props(), room.doors(), taken, &measures);
        let place = |share| floor.scatter(1, share * measures.corridor_width, 0.0, stream).pop();
        let at = RADII.into_iter().find_map(place).ok_or(EditError::NoFreePlace(id))?;
        // Files hold four decimals.
        Ok(at.map(|length| dg_geom::rounded(length * 1e4) / 1e4))
    }
}
