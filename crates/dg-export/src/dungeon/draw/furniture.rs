//! What stands in rooms, in every theme: props, items, stairs, lifts and the ends of tunnels.

use std::collections::{BTreeMap, BTreeSet};

use dg_gen::{ItemId, ItemKind, LinkKind, NodeId, PropKind, Room, RoomId};
use dg_geom::DVec2;

use super::free_space::FreeSpace;
use super::symbols::{self, FLOOR, INK};
use super::view::View;
use super::{locks, secret_doors, tokens};
use crate::dungeon::ShownFloor;
use crate::dungeon::badges::Badge;
use crate::dungeon::mouths::End;
use crate::dungeon::puzzle::Shaft;
use crate::picture::font;
use crate::picture::legend::Key;
use crate::picture::mark::{Mark, Pen};
use crate::picture::path::Path;
use crate::words::letters;

const ITEM_RADIUS: f64 = 31.0;
/// How much larger than in the legend a symbol is drawn, in a room with space for it.
const LARGEST: f64 = 1.25;
const NEEDS: f64 = 18.0;
/// The type of a caption, which keeps its size in a crowded room so that it can be read in print.
const CAPTION: f64 = 33.0;
const CAPTION_LINE: f64 = 28.0;
const MOST_NAMED_ITEMS: usize = 72;

/// Marks within `radius` of their origin, and where they belong.
struct Symbol {
    wanted: DVec2,
    radius: f64,
    marks: Vec<Mark>,
    /// Lines that stand below them.
    caption: Vec<String>,
}

impl Symbol {
    fn caption_size(&self) -> DVec2 {
        let widths = self.caption.iter().map(|line| font::width(line, CAPTION) + 8.0);
        DVec2::new(widths.fold(0.0, f64::max), self.caption.len() as f64 * CAPTION_LINE)
    }

    /// To the lower corners of its caption, if it has one.
    fn reach(&self, scale: f64) -> f64 {
        (self.caption_size() / 2.0 + DVec2::Y * self.radius * scale).length()
    }

    fn placed(self, at: DVec2, scale: f64) -> Vec<Mark> {
        let size = self.caption_size();
        let middle = at - DVec2::Y * size.y / 2.0;
        let mut marks = vec![Mark::group(middle, scale, self.marks)];
        if !self.caption.is_empty() {
            let top = middle + DVec2::Y * (23.0 * scale + 2.0);
            let corner = top - DVec2::new(size.x / 2.0, 2.0);
            let plate = Path::new().rect(corner, corner + size + DVec2::Y * 4.0);
            marks.push(plate.paint(FLOOR, Pen::round(INK, 1.2)));
            marks.extend((0..).zip(&self.caption).map(|(row, line)| {
                let at = top + DVec2::Y * (f64::from(row) + 0.5) * CAPTION_LINE;
                Mark::centered_text(line, at, CAPTION, INK)
            }));
        }
        marks
    }
}

pub(super) struct Furniture<'a> {
    view: &'a View<'a>,
    items: BTreeMap<RoomId, Vec<(ItemId, DVec2)>>,
    /// What the theme calls the node at the far end of stairs or a lift.
    name: &'a dyn Fn(NodeId) -> String,
}

impl<'a> Furniture<'a> {
    pub(super) fn new(view: &'a View<'a>, name: &'a dyn Fn(NodeId) -> String) -> Furniture<'a> {
        let mut items = BTreeMap::<_, Vec<_>>::new();
        for (id, item, at) in view.floor.items() {
            items.entry(item.node).or_default().push((id, at));
        }
        Furniture { view, items, name }
    }

    /// A room's symbols, each as near to its true place as the walls and the others allow.
    pub(super) fn arrange(&self, room: Room, space: &mut FreeSpace) -> Vec<Mark> {
        self.clear_doors(room, space);
        let shafts = self.view.floor.shafts_in(room).map(|shaft| self.shaft(shaft));
        let items = self.items.get(&room.id()).into_iter().flatten();
        let unplaced: Vec<_> = shafts.chain(items.map(|&(id, at)| self.item(id, at))).collect();
        // A long room or an ell holds more than the circle round its centre.
        let breadth = room.outline().bounds().size().element_product().sqrt() * self.view.scale;
        let reach = self.view.space_in(room).max(0.42 * breadth);
        // The rest is left to its label. Many small symbols pack closer than a few large ones.
        let share = if unplaced.len() > 3 { 0.8 } else { 0.62 };
        let asked: f64 = unplaced.iter().map(|symbol| symbol.reach(1.0) * symbol.reach(1.0)).sum();
        let scale = (share * reach / asked.sqrt()).clamp(0.2, LARGEST);
        let place = |symbol: Symbol| {
            let least = if symbol.caption.is_empty() { 0.0 } else { 0.6 };
            let scale = scale.max(least);
            let at = space.take(self.view.at(symbol.wanted), symbol.reach(scale));
            symbol.placed(at, scale)
        };
        unplaced.into_iter().flat_map(place).collect()
    }

    /// The marks of bolts and secret doors reach into the room, and so may those of a doorway.
    fn clear_doors(&self, room: Room, space: &mut FreeSpace) {
        let floor = &self.view.floor;
        for door in room.doors() {
            let Some(link) = floor.dungeon.link(door.link) else { continue };
            if link.doorway {
                let end = End::at(link, room.id().into());
                let has_mark = match end {
                    End::From => link.secret && link.is_locked(),
                    End::To => link.one_way && (link.secret || link.is_locked()),
                };
                if has_mark {
                    space.reserve(locks::beside_doorway(self.view, link, end), 24.0);
                }
            } else if floor.lever_end(door.link) == Some(room.id()) {
                space.reserve(self.view.at(door.at) - door.outward * 14.0, 20.0);
            } else if link.secret {
                space.reserve(self.view.at(door.at), 15.0);
            }
        }
    }

    fn item(&self, id: ItemId, wanted: DVec2) -> Symbol {
        let floor = &self.view.floor;
        let marks = tokens::item(floor.badges.get(id));
        let needs = floor.dungeon.item(id).map_or(&[][..], |item| &item.needs);
        if needs.is_empty() {
            return Symbol { wanted, radius: ITEM_RADIUS, marks, caption: Vec::new() };
        }
        let mut marks = vec![Mark::group(DVec2::Y * -15.0, 1.0, marks)];
        marks.push(Mark::centered_text("needs", DVec2::new(-16.0, 27.0), NEEDS, INK));
        let needed = needs.iter().map(|&need| tokens::item(floor.badges.get(need))).collect();
        let scale = if needs.len() == 1 { 0.6 } else { 0.28 };
        marks.push(Mark::group(DVec2::new(28.0, 26.0), scale, locks::cluster(needed, DVec2::X)));
        Symbol { wanted, radius: 50.0, marks, caption: Vec::new() }
    }

    fn shaft(&self, shaft: Shaft) -> Symbol {
        let floor = &self.view.floor;
        let (symbol, _) = shaft_symbol(shaft, floor);
        let way = match (shaft.is_arrival_only, floor.is_one_way(shaft.link)) {
            (true, _) => "from",
            (false, true) => "only to",
            (false, false) => "to",
        };
        let mut caption = vec![format!("{way} {}", (self.name)(shaft.there))];
        if shaft.other_floor != floor.index {
            caption.push(format!("floor {}", shaft.other_floor));
        }
        let mut held: Vec<_> = floor.badges_of(shaft.link).iter().map(tokens::lock).collect();
        held.extend(shaft.link.secret.then(tokens::secret));
        let (left, lock_scale) =
            (if held.is_empty() { 0.0 } else { -21.0 }, 0.8 / (held.len() as f64).sqrt());
        let mut marks = vec![Mark::group(DVec2::X * left, 1.0, symbol)];
        if !held.is_empty() {
            marks.push(Mark::group(DVec2::X * 29.0, lock_scale, locks::cluster(held, DVec2::X)));
        }
        Symbol { wanted: shaft.at, radius: 30.0, marks, caption }
    }
}

/// Stairs have a black arrow, which tells them from the start and the exit. The two ends of a tunnel
/// have the same small letter.
pub(super) fn shaft_symbol(shaft: Shaft, floor: &ShownFloor) -> (Vec<Mark>, &'static str) {
    match shaft.link.kind {
        LinkKind::Lift => (tokens::lift(), "Lift"),
        LinkKind::Tunnel => {
            let number = floor.tunnel_number(shaft.id);
            (tokens::tunnel(&letters(number).to_lowercase()), "Tunnel to the same letter")
        }
        _ if shaft.other_floor < floor.index => (symbols::stairs(true, INK), "Stairs up"),
        _ => (symbols::stairs(false, INK), "Stairs down"),
    }
}

/// At their true size, since they are obstacles.
pub(super) fn props(view: &View) -> Vec<Mark> {
    let props = view.floor.rooms.iter().flat_map(|room| room.props());
    let draw = |prop: &dg_gen::Prop| {
        let symbol = tokens::prop(prop.kind, prop.at.element_sum() % 6.0);
        Mark::group(view.at(prop.at), prop.radius * view.scale / 20.0, symbol)
    };
    props.map(draw).collect()
}

/// The shafts, props, locks and items that the views show. `case` is applied to all but names.
pub(super) fn legend(views: &[View], case: fn(&str) -> String) -> Vec<Key> {
    let mut keys: Vec<_> = secret_doors::door_key(views).into_iter().collect();
    keys.extend(fixture_legend(views));
    keys.extend(locks::legend(views));
    for key in &mut keys {
        key.meaning = case(&key.meaning);
    }
    keys.extend(item_legend(views, case));
    keys
}

/// The shafts and props alone.
pub(super) fn fixture_legend(views: &[View]) -> Vec<Key> {
    let floors = || views.iter().map(|view| &view.floor);
    let mut shafts = BTreeMap::new();
    for floor in floors() {
        let symbols = floor.shafts().map(|shaft| shaft_symbol(shaft, floor));
        for (symbol, meaning) in symbols {
            shafts.entry(meaning).or_insert(symbol);
        }
    }
    let mut keys: Vec<_> =
        shafts.into_iter().map(|(meaning, icon)| Key::new(icon, meaning)).collect();

    let rooms = floors().flat_map(|floor| &floor.rooms);
    let props: BTreeSet<_> = rooms.flat_map(|room| room.props()).map(|prop| prop.kind).collect();
    keys.extend(props.into_iter().map(|kind| {
        let meaning = match kind {
            PropKind::Crystal => "Crystal",
            PropKind::Column => "Column",
            _ => "Rock",
        };
        Key::new(tokens::prop(kind, 0.0), meaning)
    }));
    keys
}

/// Items by name, whether they or only their locks are shown. Too many are told by kind.
fn item_legend(views: &[View], case: fn(&str) -> String) -> Vec<Key> {
    let Some(View { floor: any, .. }) = views.first() else { return Vec::new() };
    let mut shown = BTreeSet::new();
    for floor in views.iter().map(|view| &view.floor) {
        shown
            .extend(floor.items().flat_map(|(id, item, _)| item.needs.iter().copied().chain([id])));
        shown.extend(floor.passages().flat_map(|link| &link.requires));
    }
    let items =
        shown.into_iter().filter_map(|id| Some((any.badges.get(id), any.dungeon.item(id)?)));
    let (mut named, mut by_kind): (Vec<_>, Vec<_>) =
        items.partition(|(badge, _)| !badge.label.is_empty());
    if named.len() > MOST_NAMED_ITEMS {
        by_kind.append(&mut named);
    }
    let kinds: BTreeSet<_> = by_kind.iter().map(|(_, item)| item.kind).collect();
    let kinds = kinds.into_iter().map(|kind| {
        let meaning = match kind {
            ItemKind::Key => "Key",
            ItemKind::Switch => "Switch",
            ItemKind::Objective => "Objective",
            ItemKind::Lever => "Lever",
            _ => "Small key",
        };
        Key::new(tokens::item(&Badge::blank(kind)), case(meaning))
    });
    let named = named
        .into_iter()
        .map(|(badge, item)| Key::new(tokens::item(badge), font::shortened(&item.name, 1.0, 12.0)));
    kinds.chain(named).collect()
}
