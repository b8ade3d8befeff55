//! Pictures of a dungeon. A theme is a list of layers, each a function from a [`View`] of one floor
//! to marks, and a legend.

mod free_space;
mod furniture;
mod ground;
mod ink;
mod locks;
mod markers;
mod plan;
mod player;
mod rough;
mod secret_doors;
mod sketch;
mod style;
mod symbols;
#[cfg(feature = "vtt")]
mod tabletop;
mod tokens;
mod view;
mod wear;
mod zones;

use dg_geom::DVec2;
use style::Style;
pub(super) use view::ruled_square;
use view::{Detail, View};

use super::Floors;
use crate::picture::page::{self, Demands, Page, Panel, Squares, Stationery, Title};
use crate::words::counted;
use crate::{Picture, Theme};

fn style_of(theme: Theme) -> Style {
    match theme {
        Theme::Ink => ink::STYLE,
        Theme::Plan => plan::STYLE,
        Theme::Player => player::STYLE,
    }
}

impl Floors<'_> {
    /// The floors side by side.
    pub(crate) fn page(&self, theme: Theme, demands: Demands) -> Page {
        let style = style_of(theme);
        let mut views = View::for_page(self.iter().collect());
        views.iter_mut().for_each(|view| view.demands = demands);
        let is_sketch = |view: &View| view.detail == Detail::Sketch;
        let panel = |view: &View| {
            if is_sketch(view) {
                return sketch::panel(view, style.stationery.faint_ink);
            }
            Panel { size: view.size, marks: style.draw(view) }
        };
        let squares = views.first().map_or_else(no_squares, View::squares);
        let to_scale = |view: &View| match squares.side / (view.square() * view.scale) {
            scale if demands.is_to_scale && scale != 1.0 => panel(view).scaled(scale),
            _ => panel(view),
        };
        let mut panels: Vec<_> = views.iter().map(to_scale).collect();
        if views.len() > 1 {
            let size = panels.iter().map(|panel| panel.size.x).fold(0.0, f64::max) / 22.0;
            let titled = |(panel, view): (Panel, &View)| {
                panel.titled(&format!("Floor {}", view.floor.index), size, style.stationery.ink)
            };
            panels = panels.into_iter().zip(&views).map(titled).collect();
        }
        let legend = if views.iter().all(is_sketch) {
            sketch::legend(&views)
        } else {
            (style.legend)(&views)
        };
        Page {
            stationery: style.stationery,
            title: self.title(),
            legend_scale: if views.len() > 1 || legend.len() > 30 { 0.62 } else { 1.0 },
            subtitle: self.audience.told(self).map(subtitle).unwrap_or_default(),
            map: Panel::side_by_side(panels),
            squares,
            is_numbered: theme == Theme::Ink && !views.iter().any(is_sketch),
            legend,
        }
    }

    pub(crate) fn title(&self) -> Title {
        Title { own: title(self), floor: self.one_of_several() }
    }

    pub(crate) fn thumbnail(&self) -> Picture {
        let Stationery { paper, faint_ink, .. } = ink::STYLE.stationery;
        let panel = |floor| sketch::panel(&View::for_thumbnail(floor), faint_ink);
        let Panel { size, marks } = Panel::side_by_side(self.iter().map(panel));
        Picture::new(title(self), size, paper, marks)
    }
}

/// For a floor that is all hidden.
fn no_squares() -> Squares {
    Squares { origin: DVec2::ZERO, side: 32.0, ground: Vec::new() }
}

pub(super) fn title(floors: &Floors) -> String {
    let kind = if floors.dungeon.campaign().is_some() { "Campaign" } else { "Dungeon" };
    page::title(kind, floors.seed())
}

fn subtitle(floors: &Floors) -> String {
    let dungeon = floors.dungeon;
    if let Some(floor) = floors.one_of_several() {
        let rooms = dungeon.rooms().filter(|room| room.floor() == floor).count();
        return format!("{} of {}", counted(rooms, "room"), dungeon.rooms().count());
    }
    let exit = dungeon.floors().last().and_then(|floor| dungeon.room(floor.exit));
    let mut facts = vec![
        counted(dungeon.rooms().count(), "room"),
        counted(dg_gen::graph::loops(dungeon.graph()), "loop"),
    ];
    if floors.range.len() > 1 {
        facts.insert(0, counted(floors.range.len(), "floor"));
    }
    facts.extend(
        exit.and_then(|room| room.depth())
            .map(|hops| counted(hops as usize, "hop") + " to the exit"),
    );
    facts.join("  ·  ")
}
