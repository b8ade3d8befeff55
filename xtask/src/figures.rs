//! The figures of the docs. A new one is a row of [`FIGURES`].

use dg_kit::{Draft, Picture, Preset, Spec, Theme};

use crate::Result;

type Changes = &'static [(&'static str, &'static str)];

pub(crate) struct Figure {
    /// In `docs/figures`. It ends in `.svg` or `.png`.
    pub(crate) file: &'static str,
    pub(crate) preset: &'static str,
    /// Changes to the preset, as for `--set`.
    pub(crate) set: Changes,
    pub(crate) view: View,
}

#[derive(Clone, Copy)]
pub(crate) enum View {
    /// One seed's picture.
    Picture(u64, Theme),
    /// Thumbnails of the first seeds.
    Sheet { seeds: u64, columns: usize },
    /// Several presets with changes, side by side in `ink`.
    Presets { seed: u64, columns: usize, panels: &'static [(&'static str, Changes)] },
    /// One seed with each value of a field, side by side. The spec reference shows it by that field.
    Compare { seed: u64, field: &'static str, values: &'static [&'static str] },
}

const fn dungeon(file: &'static str, view: View) -> Figure {
    Figure { file, preset: "dungeon", set: &[], view }
}

const fn compare(
    file: &'static str,
    field: &'static str,
    values: &'static [&'static str],
) -> Figure {
    dungeon(file, View::Compare { seed: 42, field, values })
}

const fn grown(file: &'static str, field: &'static str, values: &'static [&'static str]) -> Figure {
    Figure { set: &[("layout", "grown")], ..compare(file, field, values) }
}

const GROWN: &[(&str, Changes)] =
    &[("crypt", &[]), ("temple", &[]), ("caverns", &[]), ("fortress", &[])];

const fn ink(file: &'static str, preset: &'static str, set: Changes) -> Figure {
    Figure { file, preset, set, view: View::Picture(1, Theme::Ink) }
}

const SMALL: Changes = &[("width", "47"), ("height", "31")];
const GENERATORS: &[(&str, Changes)] = &[
    ("walk", SMALL),
    ("cave", SMALL),
    ("hybrid", &[SMALL[0], SMALL[1], ("steps", "400"), ("max_size", "7")]),
    ("rooms", &[SMALL[0], SMALL[1], ("count", "6"), ("max_size", "8"), ("boss_size", "11")]),
    ("bsp", SMALL),
    ("maze", &[("cols", "23")]),
];

const fn plan(file: &'static str, preset: &'static str) -> Figure {
    Figure { file, preset, set: &[], view: View::Picture(1, Theme::Plan) }
}

const fn wfc(
    file: &'static str,
    preset: &'static str,
    field: &'static str,
    values: &'static [&'static str],
) -> Figure {
    Figure { file, preset, set: &[], view: View::Compare { seed: 1, field, values } }
}

const HILLS: Changes = &[
    ("width", "24"),
    ("height", "15"),
    ("tiles", r#"[(name: "sky", weight: 6), (name: "turf"), (name: "soil", weight: 3)]"#),
    ("adjacent[0]", r#"(a: "sky", b: "sky")"#),
    ("adjacent[1]", r#"(a: "soil", b: "soil")"#),
    ("adjacent[2]", r#"(a: "turf", b: "sky", sides: [north, east, west])"#),
    ("adjacent[3]", r#"(a: "turf", b: "soil", sides: [south, east, west])"#),
    ("adjacent[4]", r#"(a: "turf", b: "turf", sides: [east])"#),
    ("pins", r#"[(x: 12, y: 7, tile: "turf")]"#),
];
const PINS: &str = r#"[(x: 10, y: 8, tile: "grass"), (x: 37, y: 21, tile: "grass"), (x: 24, y: 15, tile: "water")]"#;

pub(crate) const FIGURES: &[Figure] = &[
    Figure { preset: "crypt", ..dungeon("crypt.svg", View::Picture(42, Theme::Ink)) },
    dungeon("grown.svg", View::Presets { seed: 1, columns: 2, panels: GROWN }),
    ink("quest.svg", "quest", &[]),
    grown("doorways.svg", "growth.doorways", &["0", "0.5", "1"]),
    grown("symmetry.svg", "growth.symmetry", &["0", "0.5", "1"]),
    grown("loops.svg", "growth.loops", &["0", "0.2", "0.5"]),
    grown("columns.svg", "growth.columns", &["0", "1"]),
    dungeon("plan.svg", View::Picture(42, Theme::Plan)),
    dungeon("seeds.svg", View::Sheet { seeds: 24, columns: 6 }),
    plan("spine.svg", "spine"),
    plan("two-routes.svg", "two-routes"),
    plan("ring.svg", "ring"),
    plan("hub.svg", "hub"),
    plan("gauntlet.svg", "gauntlet"),
    ink(
        "keep.svg",
        "keep",
        &[("grid", "(cols: 6, rows: 5, big_blocks: 3)"), ("exit.min_hops", "7")],
    ),
    ink(
        "campaign.svg",
        "campaign",
        &[
            ("floors[0].grid", "(cols: 4, rows: 4, big_blocks: 1)"),
            ("floors[1].grid", "(cols: 4, rows: 4, big_blocks: 1, jitter: 1)"),
            ("floors[2].grid", "(cols: 4, rows: 4, big_blocks: 2)"),
            ("floors[2].exit.min_hops", "4"),
        ],
    ),
    dungeon("tiles.svg", View::Presets { seed: 1, columns: 3, panels: GENERATORS }),
    plan("pacman.svg", "pacman"),
    Figure { preset: "cave", ..compare("fill.svg", "fill", &["0.4", "0.45", "0.52"]) },
    Figure {
        preset: "cave",
        set: &[("fill", "0.55")],
        ..compare("pockets.svg", "pockets", &["tunnel", "fill", "keep"])
    },
    Figure {
        preset: "maze",
        ..compare("algorithm.svg", "algorithm", &["backtracker", "wilson", "prim"])
    },
    dungeon(
        "wfc.svg",
        View::Presets {
            seed: 1,
            columns: 3,
            panels: &[("wfc", &[]), ("wfc-dungeon", &[]), ("wfc-sample", &[])],
        },
    ),
    ink("wfc-adjacent.svg", "wfc", HILLS),
    Figure { set: &[("border", "water"), ("pins", PINS)], ..plan("wfc-pins.svg", "wfc") },
    wfc("wfc-rotate.svg", "wfc", "tiles[2].rotate", &["true", "false"]),
    wfc("wfc-n.svg", "wfc-sample", "sample.n", &["2", "3", "4"]),
    wfc("wfc-symmetry.svg", "wfc-sample", "sample.symmetry", &["1", "8"]),
    wfc("wfc-weight.svg", "wfc", "tiles[1].weight", &["3", "9", "27"]),
    wfc("wfc-wrap.svg", "wfc", "wrap", &["false", "true"]),
    wfc("wfc-border.svg", "wfc", "border", &["none", "water", "grass"]),
    wfc("wfc-connected.svg", "wfc-dungeon", "connected", &["false", "true"]),
    wfc("wfc-order.svg", "wfc", "order", &["entropy", "scanline"]),
    compare("big-blocks.svg", "grid.big_blocks", &["0", "3", "8"]),
    compare("drop.svg", "grid.drop", &["0", "0.15", "0.5"]),
    compare("jitter.svg", "grid.jitter", &["0", "0.5", "1"]),
    Figure {
        set: &[("rooms.weights", "(rect: 1, disc: 1, octagon: 0, ell: 0, star: 0)")],
        ..compare("homophily.svg", "rooms.homophily", &["-1", "0", "1"])
    },
    compare("rotate.svg", "rooms.rotate", &["false", "true"]),
    compare("directions.svg", "corridors.directions", &["4", "8"]),
    compare("width.svg", "corridors.width", &["16", "32", "48"]),
    Figure {
        set: &[("network.loop_density", "1")],
        ..compare("proximity.svg", "network.proximity", &["rng", "gabriel", "delaunay"])
    },
    compare("loop-density.svg", "network.loop_density", &["0", "0.3", "1"]),
];

impl Figure {
    fn spec(&self, change: Option<(&str, &str)>) -> Result<Spec> {
        let mut draft = Draft::from(Preset::named(self.preset)?.spec());
        for (path, value) in self.set.iter().copied().chain(change) {
            draft.set(path, value)?;
        }
        Ok(draft.finish()?)
    }

    fn panel(&self, seed: u64, change: Option<(&str, &str)>) -> Result<(String, Picture)> {
        let label =
            change.map_or(format!("seed {seed}"), |(field, value)| format!("{field}: {value}"));
        Ok((label, self.spec(change)?.generate(seed)?.thumbnail()?))
    }

    pub(crate) fn draw(&self) -> Result<Vec<u8>> {
        let picture = match self.view {
            View::Picture(seed, theme) => self.spec(None)?.generate(seed)?.picture(theme)?,
            View::Sheet { seeds, columns } => {
                let panels = (0..seeds).map(|seed| self.panel(seed, None));
                Picture::sheet(panels.collect::<Result<Vec<_>>>()?, columns)
            }
            View::Presets { seed, columns, panels } => {
                let panels = panels.iter().map(|&(preset, set)| {
                    let spec = Figure { preset, set, ..*self }.spec(None)?;
                    Ok((preset.to_owned(), spec.generate(seed)?.picture(Theme::Ink)?))
                });
                Picture::sheet(panels.collect::<Result<Vec<_>>>()?, columns)
            }
            View::Compare { seed, field, values } => {
                let panels = values.iter().map(|value| self.panel(seed, Some((field, value))));
                Picture::sheet(panels.collect::<Result<Vec<_>>>()?, values.len())
            }
        };
        Ok(picture.to_svg().into())
    }
}
