//! Tells dg's attributes from Graphviz's and other programs', and from slips of the pen.

use std::collections::BTreeMap;
use std::rc::Rc;

use dg_core::setting::{Field, Form, Setting, UNLIMITED};
use dg_gen::ItemKind;
use dg_gen::spec::{DrawnLink, DrawnRoom};

use super::mistake::{Mistake, Span};

pub(super) const SMALL_KEYS: &str = "small_keys";
pub(super) const NEEDS: &str = "needs";
/// Before an item's name, for a room whose items differ in what they need.
pub(super) const NEEDS_OF: &str = "needs of ";

/// Words that people try for one of a link's attributes.
const LINK_GUESSES: [(&str, &str); 5] = [
    ("lock", "requires"),
    ("locked", "requires"),
    ("needs", "requires"),
    ("hidden", "secret"),
    ("tunnel", "kind=tunnel"),
];
/// And for a room's.
const ROOM_GUESSES: [(&str, &str); 5] = [
    ("item", "key"),
    ("items", "key"),
    ("start", "role=start"),
    ("exit", "role=exit"),
    ("boss", "role=boss"),
];
/// The shapes that Graphviz has too.
const SHARED_SHAPES: [&str; 2] = ["rect", "octagon"];

#[derive(Clone)]
pub(super) struct Attribute {
    pub(super) value: Rc<str>,
    /// From its name to the end of its value.
    pub(super) span: Span,
}

/// Only those that dg reads.
pub(super) type Attributes = BTreeMap<String, Attribute>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Owner {
    Graph,
    Node,
    /// `node [...]`
    EveryNode,
    Edge,
}

/// The attributes are the spec's own fields, so a new field is one by itself.
pub(super) struct Vocabulary {
    pub(super) room: Vec<Field>,
    pub(super) link: Vec<Field>,
    of_nodes: Vec<&'static str>,
    of_edges: Vec<&'static str>,
}

impl Vocabulary {
    pub(super) fn new() -> Vocabulary {
        let fields = |form| if let Form::Group(fields) = form { fields } else { Vec::new() };
        let room = fields(DrawnRoom::form(&UNLIMITED));
        let mut link = fields(DrawnLink::form(&UNLIMITED));
        link.retain(|field| !["from", "to"].contains(&field.name));
        let items = ItemKind::ALL.iter().map(|kind| kind.name()).chain([SMALL_KEYS, NEEDS]);
        let of_nodes = room.iter().map(|field| field.name).chain(items).collect();
        let of_edges = link.iter().map(|field| field.name).collect();
        Vocabulary { room, link, of_nodes, of_edges }
    }

    /// Whether dg reads that attribute. One that looks meant for dg, and is not read, is an error.
    pub(super) fn reads(
        &self,
        owner: Owner,
        name: &str,
        attribute: &Attribute,
    ) -> Result<bool, Mistake> {
        let (own, others, guesses) = match owner {
            Owner::Graph => return self.check_loose(name, attribute).map(|()| false),
            Owner::Node | Owner::EveryNode => (&self.of_nodes, &self.of_edges, &ROOM_GUESSES[..]),
            Owner::Edge => (&self.of_edges, &self.of_nodes, &LINK_GUESSES[..]),
        };
        match (owner, name) {
            // Graphviz's, but they tell which edge is meant and where its arrow points.
            (Owner::Edge, "key" | "dir") => return Ok(true),
            (Owner::Edge, "name" | "shape" | "size") => return Ok(false),
            (Owner::EveryNode, "shape") => return Ok(!SHARED_SHAPES.contains(&&*attribute.value)),
            // Graphviz's too, and an editor puts the room there.
            (Owner::Node, "pos") => return Ok(true),
            (Owner::Node, _) if name.starts_with(NEEDS_OF) => return Ok(true),
            // dg's own export lists their ids.
            (Owner::Node, "items")
                if attribute.value.chars().all(|c| c.is_ascii_digit() || c == ',') =>
            {
                return Ok(false);
            }
            _ if own.contains(&name) => return Ok(true),
            _ if name.starts_with("x_") || attribute.value.is_empty() => return Ok(false),
            _ => {}
        }
        let (here, there) = if owner == Owner::Edge { ("link", "room") } else { ("room", "link") };
        let guess = guesses.iter().find(|guess| guess.0 == name).map(|guess| guess.1);
        let help = match guess.or_else(|| near_miss(name, own)) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None if others.contains(&name) => format!("it belongs on a {there}"),
            None => return Ok(false),
        };
        let message = format_args!("a {here} has no attribute `{name}`");
        let mut mistake = Mistake::new(&attribute.span, message, help);
        mistake.error =
            mistake.error.help(format_args!("to keep it as your own, call it `x_{name}`"));
        Err(mistake)
    }

    /// In `hall role=start`, DOT gives the role to the graph.
    fn check_loose(&self, name: &str, attribute: &Attribute) -> Result<(), Mistake> {
        // Graphviz's own `start` is a way to place nodes, or a seed.
        let way = attribute.value.trim_end_matches(|c: char| c.is_ascii_digit());
        if name == "exit" || name == "start" && !["", "regular", "self", "random"].contains(&way) {
            let help = format_args!("give the room `[role={name}]`");
            return Err(Mistake::new(
                &attribute.span,
                format_args!("a graph has no `{name}`"),
                help,
            ));
        }
        let is_ours = self.of_nodes.contains(&name) || self.of_edges.contains(&name);
        if !is_ours || ["name", "shape", "size"].contains(&name) {
            return Ok(());
        }
        let help = format_args!("it stands in brackets after its room or link: `[{name}=...]`");
        Err(Mistake::new(&attribute.span, format_args!("a graph has no attribute `{name}`"), help))
    }
}

/// The known word that differs by case, by `_`, or by one slip; in a long word, by two.
pub(super) fn near_miss(word: &str, known: &[&'static str]) -> Option<&'static str> {
    const LONG: usize = 8;
    let plain = |word: &str| word.replace(['_', '-', ' '], "").to_lowercase();
    let word = Some(plain(word)).filter(|word| word.len() < 4 * LONG)?;
    let slips = known.iter().map(|&it| (strsim::osa_distance(&word, &plain(it)), it));
    let near = slips.filter(|(slips, it)| *slips <= 1 + usize::from(it.len() >= LONG));
    near.min().map(|(_, it)| it)
}
