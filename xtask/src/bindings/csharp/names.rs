//! Names as C# writes them.

/// `main_path` becomes `MainPath`.
pub(super) fn pascal(name: &str) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    name.split('_').map(capitalised).collect()
}
