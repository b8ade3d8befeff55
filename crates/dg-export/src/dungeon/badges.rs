//! The colour and the label by which an item is matched with its locks.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use dg_gen::{Dungeon, Item, ItemId, ItemKind};

use crate::picture::mark::Color;
use crate::words::{letters, printable};

/// For each of [`Item::COLORS`] its paint, and the nearest of the 256 colours that terminals share.
const PAINTS: [(u32, u8); Item::COLORS.len()] = [
    (0xd1342b, 196),
    (0x2b66c9, 33),
    (0x22874a, 34),
    (0xf7d738, 226),
    (0x8445b5, 135),
    (0xf5922a, 208),
    (0x55d3e0, 51),
    (0xf7a1c8, 218),
    (0x85552f, 130),
    (0xaee03f, 154),
    (0xa3a3a3, 246),
    (0x2b2b2b, 240),
];
const GOLD: (u32, u8) = (0xf2c14e, 220);
const STEEL: (u32, u8) = (0xd9dcdc, 255);
/// Of every lever. No key has it.
const TEAL: (u32, u8) = (0x1f6f78, 37);

#[derive(Clone, Debug)]
pub(super) struct Badge {
    pub(super) kind: ItemKind,
    /// Letters for a key or switch, a number for an objective, and nothing for a small key. It is
    /// unique, which colours are not, and survives a print in grey. A lever has one, such as L1, only
    /// if it works something outside its room.
    pub(super) label: String,
    pub(super) color: Color,
    pub(super) terminal_shade: u8,
}

impl Badge {
    fn new(kind: ItemKind, label: String, (color, terminal_shade): (u32, u8)) -> Badge {
        Badge { kind, label, color: Color(color), terminal_shade }
    }

    /// A badge that stands for no one item.
    pub(super) fn blank(kind: ItemKind) -> Badge {
        let paint = match kind {
            ItemKind::Objective => GOLD,
            ItemKind::Lever => TEAL,
            _ => STEEL,
        };
        Badge::new(kind, String::new(), paint)
    }

    /// Whether it is that of a lever which stands beside all that it opens.
    pub(super) fn is_plain_lever(&self) -> bool {
        self.kind == ItemKind::Lever && self.label.is_empty()
    }
}

/// The badge of every item of a dungeon.
pub(super) struct Badges(Vec<Badge>);

impl Badges {
    pub(super) fn of(dungeon: &Dungeon) -> Badges {
        let (mut gates, mut objectives, mut levers) = (0, 0, 0);
        let remote = used_from_afar(dungeon);
        let badges = dungeon.items().map(|(id, item)| match item.kind {
            ItemKind::Key | ItemKind::Switch => {
                let paint = PAINTS[named_color(&item.name).unwrap_or(gates % PAINTS.len())];
                gates += 1;
                Badge::new(item.kind, letters(gates), paint)
            }
            ItemKind::Objective => {
                objectives += 1;
                Badge::new(item.kind, objectives.to_string(), GOLD)
            }
            ItemKind::Lever if remote.contains(&id) => {
                levers += 1;
                Badge::new(item.kind, format!("L{levers}"), TEAL)
            }
            kind => Badge::blank(kind),
        });
        Badges(badges.collect())
    }

    /// A blank one for an item of another dungeon.
    pub(super) fn get(&self, item: ItemId) -> &Badge {
        static BLANK: LazyLock<Badge> = LazyLock::new(|| Badge::blank(ItemKind::SmallKey));
        self.0.get(item.index()).unwrap_or(&BLANK)
    }

    /// An item's name, with the label that it has in pictures.
    pub(super) fn name(&self, dungeon: &Dungeon, id: ItemId) -> String {
        let name = dungeon.item(id).map(|item| printable(&item.name)).unwrap_or_default();
        match self.get(id) {
            badge if badge.kind != ItemKind::Objective && !badge.label.is_empty() => {
                format!("{name} [{}]", badge.label)
            }
            _ => name,
        }
    }
}

/// The items that another item needs, or a link that does not end in their room.
fn used_from_afar(dungeon: &Dungeon) -> BTreeSet<ItemId> {
    let by_links = dungeon.links().flat_map(|(_, link)| {
        let is_afar = |item: &Item| ![link.from, link.to].contains(&item.node.into());
        link.requires.iter().filter(move |&&id| dungeon.item(id).is_some_and(is_afar))
    });
    by_links.chain(dungeon.items().flat_map(|(_, item)| &item.needs)).copied().collect()
}

/// Its position in [`Item::COLORS`].
fn named_color(name: &str) -> Option<usize> {
    let mut words = name.split(|c: char| !c.is_alphabetic());
    words.find_map(|word| Item::COLORS.iter().position(|color| color.eq_ignore_ascii_case(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_a_whole_word_of_the_name() {
        let paint = |name| named_color(name).map(|color| PAINTS[color].0);
        let names = ["Old_Blue key", "sacred key", "lime switch 2", "black key"];
        assert_eq!(names.map(paint), [Some(0x2b66c9), None, Some(0xaee03f), Some(0x2b2b2b)]);
    }
}
