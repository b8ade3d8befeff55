//! A graph as a designer draws it.

use std::collections::BTreeMap;

use super::shape::Shape;
use super::templates::{Labels, Library};
use crate::{ItemKind, Role};

dg_core::choices! {
    /// How large a drawn room is, between `growth.min_size` and `growth.max_size`.
    pub enum RoomSize {
        /// Near the least size.
        Small = "small",
        /// Between the two.
        Medium = "medium",
        /// Near the greatest size.
        Large = "large",
    }

    /// What a drawn link is built as.
    pub enum DrawnLinkKind {
        /// A doorway or a corridor, as the layout finds best.
        Any = "any",
        /// A bare door in a wall that the two rooms share.
        Doorway = "doorway",
        /// A corridor, never a bare door.
        Corridor = "corridor",
        /// A pair of stairs with no floor between them, so it may cross anything.
        Tunnel = "tunnel",
    }
}

dg_core::settings! {
    /// The rooms, links and items of a floor. The floor has exactly these links.
    ///
    /// ```
    /// use dg_gen::Role;
    /// use dg_gen::spec::{DrawnItem, DrawnLink, DrawnRoom, GraphSpec};
    ///
    /// let mut graph = GraphSpec::default();
    /// graph.rooms = ["gate", "cellar", "out"].map(DrawnRoom::new).into();
    /// graph.rooms[0].role = Some(Role::Start);
    /// graph.rooms[2].role = Some(Role::Exit);
    /// graph.links = vec![DrawnLink::new("gate", "cellar"), DrawnLink::new("gate", "out")];
    /// graph.links[1].requires.push("iron key".into());
    /// graph.items.push(DrawnItem::new("iron key", "cellar"));
    /// assert_eq!(dg_gen::DungeonSpec::with_graph(graph).check(), Ok(()));
    /// ```
    pub struct GraphSpec {
        /// A Graphviz file that holds the graph, relative to the spec. Reading the spec replaces
        /// it with the rooms, links and items in it.
        file: Option<String> = None, in 1..=4096;
        /// The rooms and junctions. One has the role `start`, and one `exit`.
        rooms: Vec<DrawnRoom> = Vec::new();
        /// The links between them. Two rooms may have several.
        links: Vec<DrawnLink> = Vec::new();
        /// The keys and other items. With none, `progression` may add locks.
        items: Vec<DrawnItem> = Vec::new();
    }

    /// A room or a junction of a drawn graph.
    pub struct DrawnRoom {
        /// What links, items and messages call it. It must be given, and differ from all others.
        name: String = String::new(), in 1..=200;
        /// What it is for. Without one, it gets a role as any room does.
        role: Option<Role> = None;
        /// A game's own labels on it.
        tags: Vec<String> = Vec::new(), in 1..=200;
        /// The name of its template. Without one, it is chosen by `use_for` and the weights.
        template: Option<String> = None, in 1..=200;
        /// Its shape. Without one, it is drawn by `growth.shapes`.
        shape: Option<Shape> = None;
        /// Its size. Without one, a boss's room is large and any other is left to the seed.
        size: Option<RoomSize> = None;
        /// The zone that it is in, by name. Rooms without one take that of the nearest with one.
        zone: Option<String> = None, in 1..=200;
        /// Words about it for the game master, which exports carry.
        note: Option<String> = None, in 1..=10_000;
        /// The chance that it is there, with whatever only it leads to.
        chance: f64 = 1.0, in 0..=1;
        /// Makes it a meeting of 3 or 4 corridors instead of a room.
        junction: bool = false;
    }

    /// A link of a drawn graph. Its lock or secret stands on the stretch at `to`.
    pub struct DrawnLink {
        /// The name of the room at one end.
        from: String = String::new(), in 1..=200;
        /// The name of the room at the other end.
        to: String = String::new(), in 1..=200;
        /// The names of the items that must all be held to pass.
        requires: Vec<String> = Vec::new(), in 1..=200;
        /// Locks it with a door on which a small key is spent.
        small_key: bool = false;
        /// Lets it be passed only from `from` to `to`.
        one_way: bool = false;
        /// Hides it behind a secret door.
        secret: bool = false;
        /// What it is built as.
        kind: DrawnLinkKind = DrawnLinkKind::Any;
        /// The fewest unnamed rooms along it.
        min_rooms: u32 = 0, in 0..=5000;
        /// The most unnamed rooms along it. Without it, `min_rooms`.
        max_rooms: Option<u32> = None, in 0..=5000;
    }

    /// An item of a drawn graph.
    pub struct DrawnItem {
        /// What links and messages call it. Only small keys may share a name.
        name: String = String::new(), in 1..=200;
        /// The name of the room in which it lies.
        room: String = String::new(), in 1..=200;
        /// What it does.
        kind: ItemKind = ItemKind::Key;
        /// The names of the items that must be held before it can be taken.
        needs: Vec<String> = Vec::new(), in 1..=200;
    }
}

impl GraphSpec {
    /// The rooms, unnamed ones included, if all that may be there are.
    pub(crate) fn most_rooms(&self) -> u32 {
        let named = self.rooms.iter().filter(|room| !room.junction).count() as u32;
        self.links.iter().map(DrawnLink::most_rooms).fold(named, u32::saturating_add)
    }

    /// The named rooms that no `chance` can take away.
    pub(crate) fn least_rooms(&self) -> u32 {
        let mut onward = BTreeMap::<&str, Vec<&str>>::new();
        for link in &self.links {
            onward.entry(&link.from).or_default().push(&link.to);
            onward.entry(&link.to).or_default().extend((!link.one_way).then_some(&*link.from));
        }
        let sure = self.rooms.iter().filter(|room| room.chance >= 1.0);
        let mut unreached: BTreeMap<_, _> = sure.map(|room| (&*room.name, room)).collect();
        let start = self.rooms.iter().find(|room| room.role == Some(Role::Start));
        let (mut open, mut rooms) = (Vec::from_iter(start.map(|room| &*room.name)), 0);
        while let Some(name) = open.pop() {
            if let Some(room) = unreached.remove(name) {
                rooms += u32::from(!room.junction);
                open.extend(onward.get(name).into_iter().flatten());
            }
        }
        rooms
    }
}

impl DrawnRoom {
    /// A room of that name, with all else left to the generator.
    pub fn new(name: impl Into<String>) -> DrawnRoom {
        DrawnRoom { name: name.into(), ..DrawnRoom::default() }
    }

    /// Those that are drawn. Of its tags, the first that a template is for counts.
    pub(crate) fn labels(&self, library: &Library) -> Labels<'_> {
        let tag = self.tags.iter().map(String::as_str).find(|tag| library.names(tag));
        Labels { role: self.role.map(|role| role.name()), tag, zone: self.zone.as_deref() }
    }
}

impl DrawnLink {
    /// An open two-way link between the rooms of those names.
    pub fn new(from: impl Into<String>, to: impl Into<String>) -> DrawnLink {
        DrawnLink { from: from.into(), to: to.into(), ..DrawnLink::default() }
    }

    /// The most unnamed rooms along it.
    pub(crate) fn most_rooms(&self) -> u32 {
        self.max_rooms.unwrap_or(self.min_rooms)
    }
}

impl DrawnItem {
    /// A key of that name, which lies in the room of that name.
    pub fn new(name: impl Into<String>, room: impl Into<String>) -> DrawnItem {
        DrawnItem { name: name.into(), room: room.into(), ..DrawnItem::default() }
    }
}
