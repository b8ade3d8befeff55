//! Random missions, in the DOT language.

use arbitrary::{Arbitrary, Result, Unstructured};

const MOST_ROOMS: usize = 14;
const MOST_LOOPS: usize = 8;
const OF_A_ROOM: &[&str] = &[
    "role=boss",
    "role=rest",
    "role=prize",
    "role=exit",
    "size=small",
    "size=large",
    "shape=disc",
    "shape=cave",
    "shape=cross",
    "shape=ell",
    "shape=octagon",
    "chance=0.5",
    "junction=true",
    "tags=shop",
    "small_keys=1",
    "switch=winch",
    "objective=idol",
    "key=orb, needs=hook",
];
const OF_A_LINK: &[&str] = &[
    "requires=hook",
    "small_key=true",
    "one_way=true",
    "secret=true",
    "kind=doorway",
    "kind=corridor",
    "kind=tunnel",
    "min_rooms=2",
    "max_rooms=3",
];
const SCRAPS: &[&str] = &[
    "",
    "{",
    "}",
    "[",
    "]",
    "\"",
    "\\",
    "<",
    ">",
    "->",
    "--",
    "=",
    ",",
    ":",
    "+",
    "#",
    "/*",
    "\n",
    "é",
    "&#",
    " subgraph s ",
    " node ",
    " strict ",
    "-.",
];

/// A connected graph with a few attributes. Many such are missions that can be won.
#[derive(Debug)]
pub struct DrawnGraph(pub String);

/// Such a graph, with a few stretches of its text replaced.
#[derive(Debug)]
pub struct ChangedDot(pub String);

impl Arbitrary<'_> for DrawnGraph {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<DrawnGraph> {
        let rooms = bytes.int_in_range(2..=MOST_ROOMS)?;
        let mut text = String::from("graph {\nr0\n");
        for link in 1..rooms + bytes.int_in_range(0..=MOST_LOOPS)? {
            let to = if link < rooms { link } else { bytes.choose_index(rooms)? };
            let from = bytes.choose_index(link.min(rooms))?;
            text += &format!("r{from} -- r{to} [{}]\n", now_and_then(OF_A_LINK, bytes)?);
        }
        for room in 0..rooms {
            text += &format!("r{room} [{}]\n", now_and_then(OF_A_ROOM, bytes)?);
        }
        if text.contains("hook") {
            text += &format!("r{} [key=hook]\n", bytes.choose_index(rooms)?);
        }
        Ok(DrawnGraph(text + "}\n"))
    }
}

impl Arbitrary<'_> for ChangedDot {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<ChangedDot> {
        let DrawnGraph(mut text) = bytes.arbitrary()?;
        for _ in 0..bytes.int_in_range(1..=3)? {
            let start = text.floor_char_boundary(bytes.choose_index(text.len())?);
            let end = text.ceil_char_boundary(start + bytes.choose_index(3)?);
            text.replace_range(start..end, bytes.choose(SCRAPS)?);
        }
        Ok(ChangedDot(text))
    }
}

fn now_and_then(choices: &[&'static str], bytes: &mut Unstructured<'_>) -> Result<&'static str> {
    Ok(if bytes.ratio(1, 4)? { bytes.choose(choices)? } else { "" })
}
