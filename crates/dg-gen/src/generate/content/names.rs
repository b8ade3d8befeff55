use crate::{Item, ItemKind};

impl Item {
    /// The colours after which generated keys and switches are named, in turn.
    #[doc(hidden)]
    pub const COLORS: [&'static str; 12] = [
        "red", "blue", "green", "yellow", "purple", "orange", "cyan", "pink", "brown", "lime",
        "grey", "black",
    ];
}

/// The name of the item that opens gate `number`, such as "red key" or "blue switch 2".
pub(super) fn of_gate(number: usize, kind: ItemKind) -> String {
    let (colour, round) = (Item::COLORS[number % Item::COLORS.len()], number / Item::COLORS.len());
    if round == 0 { format!("{colour} {kind}") } else { format!("{colour} {kind} {}", round + 1) }
}
