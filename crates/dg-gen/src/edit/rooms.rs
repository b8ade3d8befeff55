//! Roles and tags.

use super::error::EditError;
use crate::model::RoomData;
use crate::{Dungeon, Role, RoomId};

impl Dungeon {
    /// Gives a room another role. `start` and `exit` stay where they are.
    pub fn set_role(&mut self, room: RoomId, role: Role) -> Result<(), EditError> {
        let data = self.room_data(room)?;
        let fixed = [data.role, role].into_iter().find(|it| matches!(it, Role::Start | Role::Exit));
        if let Some(fixed) = fixed.filter(|_| data.role != role) {
            return Err(EditError::FixedRole(fixed));
        }
        data.role = role;
        self.note_edit();
        Ok(())
    }

    /// Gives a room a tag, unless it has that one.
    pub fn add_tag(&mut self, room: RoomId, tag: &str) -> Result<(), EditError> {
        let tags = &mut self.room_data(room)?.tags;
        if !tags.iter().any(|other| other == tag) {
            tags.push(tag.to_owned());
        }
        self.note_edit();
        Ok(())
    }

    /// Takes a tag from a room, if it has that one.
    pub fn remove_tag(&mut self, room: RoomId, tag: &str) -> Result<(), EditError> {
        self.room_data(room)?.tags.retain(|other| other != tag);
        self.note_edit();
        Ok(())
    }

    fn room_data(&mut self, room: RoomId) -> Result<&mut RoomData, EditError> {
        let node = self.nodes.get_mut(room.index());
        node.and_then(|node| node.room.as_mut()).ok_or(EditError::UnknownRoom(room))
    }
}
