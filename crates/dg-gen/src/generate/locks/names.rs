use crate::ItemKind;

const COLOURS: [&str; 12] = [
    "red", "blue", "green", "yellow", "purple", "orange", "cyan", "pink", "brown", "lime", "grey",
    "black",
];

/// The name of the item that opens gate `number`, such as "red key" or "blue switch 2".
pub(super) fn of_gate(number: usize, kind: ItemKind) -> String {
    let (colour, round) = (COLOURS[number % COLOURS.len()], number / COLOURS.len());
    if round == 0 { format!("{colour} {kind}") } else { format!("{colour} {kind} {}", round + 1) }
}
