//! A map as characters.

use std::collections::BTreeSet;

use super::WfcCells;
use crate::ExportError;
use crate::words::printable;

impl WfcCells<'_> {
    /// The tiles' own characters if they all have one, or else a floor plan, with 3x3
    /// characters a cell if walls can stand between walkable cells. A map without floor has
    /// letters, then an empty line and a line for each tile that occurs.
    pub(crate) fn text(&self) -> Result<String, ExportError> {
        if self.has_floor() && !self.map.tiles().iter().all(|tile| itself(&tile.name).is_some()) {
            let plan = if self.has_thin_walls() { self.floor().0 } else { self.map.walkable() };
            return Ok(plan.to_string());
        }
        let letters = self.letters(|_| true);
        let mut text = self.lettered(&letters, 1);
        let key = self.key(&letters);
        text.extend((!key.is_empty()).then_some('\n'));
        text.extend(key.iter().map(|(letter, name)| format!("{letter} {name}\n")));
        Ok(text)
    }

    /// Every `step`th cell of every `step`th row.
    pub(super) fn lettered(&self, letters: &[char], step: usize) -> String {
        let mut text = String::new();
        for row in self.map.rows().step_by(step) {
            text.extend(row.iter().step_by(step).map(|&tile| letters[usize::from(tile)]));
            text.push('\n');
        }
        text
    }

    /// What the letters stand for. It is empty if they all stand for themselves.
    pub(super) fn key(&self, letters: &[char]) -> Vec<(char, String)> {
        let entry = |tile: usize| (letters[tile], printable(&self.map.tiles()[tile].name));
        let key: Vec<_> = self.used().into_iter().map(entry).collect();
        if key.iter().all(|(letter, name)| name.chars().eq([*letter])) { Vec::new() } else { key }
    }

    /// For each tile its name if that is one character, or else its initial or another free letter.
    /// Only a character that `suits` is used.
    pub(super) fn letters(&self, suits: fn(char) -> bool) -> Vec<char> {
        let itself = |name: &str| itself(name).filter(|&letter| suits(letter));
        let names = || self.map.tiles().iter().map(|tile| tile.name.as_str());
        let mut taken: BTreeSet<char> = names().filter_map(itself).collect();
        let mut spare = ('0'..).filter(|&letter| letter.is_alphanumeric() && suits(letter));
        let letter = |name: &str| {
            let initial = name.chars().next().filter(char::is_ascii_alphanumeric);
            let wishes = initial.into_iter().flat_map(|first| [first, first.to_ascii_uppercase()]);
            let free = || wishes.chain(&mut spare).find(|&letter| taken.insert(letter));
            itself(name).or_else(free).expect("there are more letters than tiles")
        };
        names().map(letter).collect()
    }
}

fn itself(name: &str) -> Option<char> {
    name.parse::<char>().ok().filter(|only| !only.is_control())
}
