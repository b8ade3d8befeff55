//! Text for people, in any format.

pub(crate) use dg_core::text::printable;

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// With commas, and `and` before the last.
pub(crate) fn listed(parts: &[String]) -> String {
    match parts {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => parts.concat(),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// A for 1, Z for 26, AA for 27.
pub(crate) fn letters(number: usize) -> String {
    let Some(rest) = number.checked_sub(1) else { return String::new() };
    format!("{}{}", letters(rest / 26), char::from(b'A' + (rest % 26) as u8))
}

#[test]
fn letters_count_like_the_columns_of_a_spreadsheet() {
    assert_eq!([1, 26, 27, 64, 703].map(letters), ["A", "Z", "AA", "BL", "AAA"]);
}
