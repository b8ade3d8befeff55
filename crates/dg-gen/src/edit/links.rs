//! Locks, secrets and one-way links.

use dg_geom::DVec2;

use super::error::EditError;
use super::main_path::follow_directions;
use crate::{Dungeon, ItemId, ItemKind, Link, LinkId, LinkKind, NodeId};

impl Dungeon {
    /// Shuts a link until an item has been gained, beside any lock that it has.
    pub fn lock(&mut self, link: LinkId, item: ItemId) -> Result<(), EditError> {
        self.item(item).ok_or(EditError::UnknownItem(item))?;
        self.change_lock(link, |link| require(link, item))
    }

    /// Shuts a link until a small key is spent on it, beside any lock that it has.
    pub fn lock_small(&mut self, link: LinkId) -> Result<(), EditError> {
        self.change_lock(link, |link| link.small_key = true)
    }

    /// Takes every lock off a link. The items stay.
    pub fn unlock(&mut self, link: LinkId) -> Result<(), EditError> {
        self.change_lock(link, |link| {
            link.requires.clear();
            link.small_key = false;
        })
    }

    /// Takes every lock off one link, and adds them to another.
    pub fn move_lock(&mut self, from: LinkId, to: LinkId) -> Result<(), EditError> {
        self.known_link(to)?;
        let old = self.known_link(from)?.clone();
        if !old.is_locked() {
            return Err(EditError::NotLocked(from));
        }
        self.unlock(from)?;
        self.change_lock(to, |link| {
            old.requires.iter().for_each(|&item| require(link, item));
            link.small_key |= old.small_key;
        })
    }

    /// Sets whether a corridor's doors look like wall until the player finds them.
    pub fn set_secret(&mut self, link: LinkId, is_secret: bool) -> Result<(), EditError> {
        let &Link { kind, from, to, .. } = self.known_link(link)?;
        let has_door = kind == LinkKind::Corridor && self.room(from).or(self.room(to)).is_some();
        if is_secret && !has_door {
            return Err(EditError::NoDoor(link));
        }
        self.links[link.index()].secret = is_secret;
        self.note_edit();
        Ok(())
    }

    /// Lets a link be passed only from that end. If that is its `to`, the link is turned round, and
    /// so a corridor's two doors swap their ids.
    pub fn set_one_way(&mut self, link: LinkId, from: impl Into<NodeId>) -> Result<(), EditError> {
        let (node, old) = (from.into(), self.known_link(link)?);
        if node != old.from && node != old.to {
            return Err(EditError::NotAnEnd { link, node });
        }
        let link = &mut self.links[link.index()];
        if node != link.from {
            std::mem::swap(&mut link.from, &mut link.to);
            link.path.reverse();
        }
        link.one_way = true;
        self.note_edit();
        follow_directions(self);
        Ok(())
    }

    /// Lets a link be passed from both ends.
    pub fn set_two_way(&mut self, link: LinkId) -> Result<(), EditError> {
        self.known_link(link)?;
        self.links[link.index()].one_way = false;
        self.note_edit();
        follow_directions(self);
        Ok(())
    }

    fn known_link(&self, link: LinkId) -> Result<&Link, EditError> {
        self.link(link).ok_or(EditError::UnknownLink(link))
    }

    fn change_lock(&mut self, id: LinkId, change: impl FnOnce(&mut Link)) -> Result<(), EditError> {
        self.known_link(id)?;
        let had_lever = self.has_lever(id);
        change(&mut self.links[id.index()]);
        self.note_edit();
        if had_lever || self.has_lever(id) {
            follow_directions(self);
        }
        let link = &self.links[id.index()];
        let place = link.is_locked().then(|| link.lock_at.unwrap_or_else(|| self.lock_place(id)));
        self.links[id.index()].lock_at = place;
        Ok(())
    }

    fn has_lever(&self, link: LinkId) -> bool {
        let is_lever = |item: &ItemId| self.items[item.index()].kind == ItemKind::Lever;
        self.links[link.index()].requires.iter().any(is_lever)
    }

    /// At the door of the lever's room, or else of the deeper one. Never in a junction, where a
    /// lock would seem to bar the other arms too.
    fn lock_place(&self, id: LinkId) -> DVec2 {
        let link = &self.links[id.index()];
        let rooms = [link.from, link.to].into_iter().filter_map(|end| self.room(end));
        let deeper = || rooms.max_by_key(|room| room.depth()).map(|room| room.id());
        match (self.lever_end(id).or_else(deeper), link.path.as_slice()) {
            (None, &[first, second, ..]) => first.midpoint(second),
            (room, _) => link.end_at(room.map_or(link.from, NodeId::from)),
        }
    }
}

fn require(link: &mut Link, item: ItemId) {
    if !link.requires.contains(&item) {
        link.requires.push(item);
    }
}
