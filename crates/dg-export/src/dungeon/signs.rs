//! The characters that stand for things in text and in a terminal.

use dg_gen::{ItemKind, LinkKind, PropKind, Role};

use super::ShownFloor;
use super::badges::Badge;
use super::puzzle::Shaft;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    Role(Role),
    Item(ItemKind),
    Gate,
    SmallKeyDoor,
    Bolt,
    SecretDoor,
    OneWay,
    Lift,
    LockedLift,
    Tunnel,
    Prop(PropKind),
}

impl Sign {
    pub(super) fn of_lock(badges: &[Badge]) -> Sign {
        if badges.iter().all(|badge| badge.kind == ItemKind::SmallKey) {
            Sign::SmallKeyDoor
        } else if badges.iter().all(Badge::is_plain_lever) {
            Sign::Bolt
        } else {
            Sign::Gate
        }
    }

    /// Stairs are the exit of the floor above, and the start of the floor below.
    pub(super) fn of_shaft(floor: &ShownFloor, shaft: Shaft) -> Sign {
        match shaft.link.kind {
            LinkKind::Lift if floor.is_locked(shaft.link) => Sign::LockedLift,
            LinkKind::Lift => Sign::Lift,
            LinkKind::Tunnel => Sign::Tunnel,
            _ if shaft.other_floor < floor.index => Sign::Role(Role::Start),
            _ => Sign::Role(Role::Exit),
        }
    }

    /// Its character and its meaning.
    pub(super) fn written(self) -> Option<(char, &'static str)> {
        Some(match self {
            Sign::Role(Role::Start) => ('<', "start"),
            Sign::Role(Role::Exit) => ('>', "exit"),
            Sign::Role(Role::Boss) => ('B', "boss"),
            Sign::Role(Role::Rest) => ('R', "rest"),
            Sign::Role(Role::Ambush) => ('A', "ambush"),
            Sign::Role(Role::Trap) => ('^', "trap"),
            Sign::Role(Role::Prize) => ('$', "prize"),
            Sign::Item(ItemKind::Key) => ('k', "key"),
            Sign::Item(ItemKind::Switch) => ('s', "switch"),
            Sign::Item(ItemKind::Objective) => ('*', "objective"),
            Sign::Item(ItemKind::SmallKey) => ('v', "small key"),
            Sign::Item(ItemKind::Lever) => ('/', "lever"),
            Sign::Gate => ('=', "gate"),
            Sign::SmallKeyDoor => ('V', "small-key door"),
            Sign::Bolt => ('!', "bolt"),
            Sign::SecretDoor => ('S', "secret door"),
            Sign::OneWay => ('~', "one-way"),
            Sign::Lift => ('L', "lift"),
            Sign::LockedLift => ('H', "locked lift"),
            Sign::Tunnel => ('T', "tunnel"),
            Sign::Prop(PropKind::Rock) => ('o', "rock"),
            Sign::Prop(PropKind::Crystal) => ('x', "crystal"),
            Sign::Prop(PropKind::Column) => ('O', "column"),
            _ => return None,
        })
    }
}
