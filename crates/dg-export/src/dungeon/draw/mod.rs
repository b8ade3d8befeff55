//! Pictures of a dungeon. A theme is a list of layers, each a function from a [`View`] of one floor
//! to marks, and a legend.

mod hatching;
mod ink;
mod plan;
mod sketch;
mod symbols;
mod view;
mod wear;

use dg_gen::Dungeon;
use view::{Detail, View};

use super::Floors;
use crate::picture::mark::Mark;
use crate::picture::page::{Key, Page, Panel, Stationery};
use crate::{ExportError, Picture, Theme};

type Layer = fn(&View) -> Vec<Mark>;

struct Style {
    stationery: Stationery,
    /// From the bottom up, each with the least detail at which it is drawn.
    layers: &'static [(Detail, Layer)],
    legend: fn(&[View]) -> Vec<Key>,
}

impl Picture {
    /// A page with the dungeon's floors side by side, a title and a legend. The larger a floor,
    /// the less detail it gets.
    pub fn of_dungeon<'a>(
        floors: impl Into<Floors<'a>>,
        theme: Theme,
    ) -> Result<Picture, ExportError> {
        let floors = floors.into();
        let dungeon = floors.dungeon;
        let style = match theme {
            Theme::Ink => ink::STYLE,
            Theme::Plan => plan::STYLE,
        };
        let views: Vec<_> = floors.levels().map(View::for_page).collect();
        let is_sketch = |view: &View| view.detail == Detail::Sketch;
        let panel = |view: &View| {
            if is_sketch(view) {
                return sketch::panel(view, style.stationery.faint_ink);
            }
            let layers = style.layers.iter().filter(|(least, _)| view.detail >= *least);
            Panel { size: view.size, marks: layers.flat_map(|(_, layer)| layer(view)).collect() }
        };
        let page = Page {
            stationery: style.stationery,
            title: title(dungeon),
            subtitle: subtitle(dungeon),
            map: Panel::side_by_side(views.iter().map(panel)),
            legend: if views.iter().all(is_sketch) {
                sketch::legend()
            } else {
                (style.legend)(&views)
            },
        };
        Ok(page.lay_out())
    }

    /// A light drawing, 320 units a floor, for sheets of many seeds: the floor, the main path, and
    /// dots for the start (green), the exit (blue) and the boss (red).
    pub fn thumbnail(dungeon: &Dungeon) -> Result<Picture, ExportError> {
        let Stationery { paper, faint_ink, .. } = ink::STYLE.stationery;
        let panel = |level| sketch::panel(&View::for_thumbnail(level), faint_ink);
        let Panel { size, marks } = Panel::side_by_side(Floors::from(dungeon).levels().map(panel));
        Ok(Picture { title: title(dungeon), size, paper, marks })
    }
}

fn title(dungeon: &Dungeon) -> String {
    let seed = dungeon.seed().to_string();
    if seed == dungeon.seed().value().to_string() {
        format!("Dungeon {seed}")
    } else {
        format!("“{seed}”")
    }
}

fn subtitle(dungeon: &Dungeon) -> String {
    let counted =
        |count: usize, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let exit = dungeon.floors().last().and_then(|floor| dungeon.room(floor.exit));
    let mut facts = vec![
        counted(dungeon.rooms().count(), "room"),
        counted(dg_gen::graph::loops(dungeon.graph()), "loop"),
    ];
    facts.extend(
        exit.and_then(|room| room.depth())
            .map(|hops| counted(hops as usize, "hop") + " to the exit"),
    );
    facts.join("  ·  ")
}
