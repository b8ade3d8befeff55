use dg_core::watch::Watch;
use dg_core::{FieldError, IdleField, Seed};
use dg_export::Export;
use dg_tiles::spec::{BspSpec, CaveSpec, HybridSpec, MazeSpec, RoomsSpec, WalkSpec};
use dg_tiles::{Grid, Room, Tile, TileMap, TileMapSpec, TypedMap};

use super::{MapKind, SpecKind, metrics_of};
use crate::{GenerateError, Map, Metric, Solution, SolveError, Violation};

/// Rooms are scattered at random, so they need this many times the ground that they cover.
const GROUND_A_ROOM: f64 = 3.0;

fn metrics() -> Vec<Metric> {
    metrics_of!(dg_tiles::Metric, dg_tiles::Metric::is_costly)
}

fn generate(spec: TileMapSpec, seed: Seed, watch: Watch<'_>) -> Result<Map, GenerateError> {
    dg_tiles::generate_watched(spec, seed, watch.0).map(Map::Tiles).map_err(|error| match error {
        dg_tiles::GenerateError::Field(error) => error.into(),
        dg_tiles::GenerateError::Cancelled => GenerateError::Cancelled,
        _ => GenerateError::Unmet { cause: error.cause(), floor: None, message: error.to_string() },
    })
}

macro_rules! spec_kinds {
    ($($spec:ty $(, $set_rooms:ident)?;)*) => {$(
        impl SpecKind for $spec {
            fn check(&self) -> Result<(), FieldError> {
                TileMapSpec::from(self).check()
            }

            fn idle_fields(&self) -> Vec<IdleField> {
                TileMapSpec::from(self).idle_fields()
            }

            fn generate(&self, seed: Seed, watch: Watch<'_>) -> Result<Map, GenerateError> {
                generate(self.into(), seed, watch)
            }

            fn metrics(&self) -> Vec<Metric> {
                metrics()
            }

            $(fn set_rooms(&mut self, count: u32) -> Option<&'static str> {
                self.count = count;
                (self.width, self.height) = $set_rooms(self);
                Some("count")
            })?
        }
    )*};
}

spec_kinds! {
    WalkSpec;
    RoomsSpec, size_for_rooms;
    BspSpec;
    CaveSpec;
    HybridSpec, size_for_hybrid;
    MazeSpec;
}

fn size_for_rooms(spec: &RoomsSpec) -> (u32, u32) {
    let boss = spec.boss_size.map_or(0.0, |size| ground(1, [size; 2], spec.margin));
    let rooms = ground(spec.count, [spec.min_size, spec.max_size], spec.margin);
    grown([spec.width, spec.height], boss + rooms)
}

fn size_for_hybrid(spec: &HybridSpec) -> (u32, u32) {
    let rooms = ground(spec.count, [spec.min_size, spec.max_size], 1);
    grown([spec.width, spec.height], rooms + f64::from(spec.steps))
}

fn ground(count: u32, sizes: [u32; 2], margin: u32) -> f64 {
    let side = (f64::from(sizes[0]) + f64::from(sizes[1])) / 2.0 + f64::from(margin);
    GROUND_A_ROOM * f64::from(count) * side * side
}

/// The size in the same proportions, enlarged if it has less than that area.
fn grown(size: [u32; 2], area: f64) -> (u32, u32) {
    let size = size.map(f64::from);
    let factor = (area / (size[0] * size[1])).sqrt().max(1.0);
    size.map(|side| (side * factor).ceil().min(Grid::MAX_SIDE as f64) as u32).into()
}

/// What tells a generated grid from a typed one.
trait TileKind: Export {
    /// Its grid, with the start and the exit that it has.
    fn course(&self) -> (&Grid, Option<Tile>, Option<Tile>);
    fn generated(&self) -> Option<&TileMap>;
    fn violations(&self) -> Vec<dg_tiles::Violation>;
    fn gauge(&self) -> dg_tiles::Metrics<'_>;
}

impl TileKind for TileMap {
    fn course(&self) -> (&Grid, Option<Tile>, Option<Tile>) {
        (self.grid(), Some(self.start()), Some(self.exit()))
    }

    fn generated(&self) -> Option<&TileMap> {
        Some(self)
    }

    fn violations(&self) -> Vec<dg_tiles::Violation> {
        dg_tiles::validate(self)
    }

    fn gauge(&self) -> dg_tiles::Metrics<'_> {
        self.metrics()
    }
}

impl TileKind for TypedMap {
    fn course(&self) -> (&Grid, Option<Tile>, Option<Tile>) {
        (&self.grid, self.start, self.exit)
    }

    fn generated(&self) -> Option<&TileMap> {
        None
    }

    fn violations(&self) -> Vec<dg_tiles::Violation> {
        self.validate()
    }

    fn gauge(&self) -> dg_tiles::Metrics<'_> {
        self.metrics()
    }
}

fn tile_of(violation: &dg_tiles::Violation, rooms: &[Room]) -> Option<Tile> {
    use dg_tiles::Violation::*;
    match *violation {
        OpenBorder { at, .. }
        | EndInWall { at, .. }
        | StartIsExit { at, .. }
        | NoPath { start: at, .. }
        | LoneEnd { at, .. }
        | Pocket { at, .. }
        | CornerContact { at, .. }
        | ExitOutsideBossRoom { at, .. }
        | OpenPost { at, .. }
        | WrongCell { at, .. }
        | LoosePassage { at, .. }
        | WrongEnd { at, .. }
        | DeadEnd { at, .. }
        | Hall { at, .. } => Some(at),
        RoomSize { room, .. } | RoomNotFloor { room, .. } | RoomsTooClose { room, .. } => {
            rooms.get(room).map(|room| Tile::new(room.x, room.y))
        }
        _ => None,
    }
}

impl<T: TileKind> MapKind for T {
    fn seed(&self) -> Option<&Seed> {
        self.generated().map(TileMap::seed)
    }

    fn attempts(&self) -> u32 {
        self.generated().map_or(0, TileMap::attempts)
    }

    fn validate(&self) -> Vec<Violation> {
        let rooms = self.generated().map_or(&[][..], TileMap::rooms);
        let describe = |found: &dg_tiles::Violation| {
            let at = tile_of(found, rooms).map(Into::into);
            Violation::on_grid(found.rule().to_string(), found.to_string(), at)
        };
        self.violations().iter().map(describe).collect()
    }

    fn metrics(&self) -> Vec<Metric> {
        metrics()
    }

    fn solve(&self) -> Result<Solution, SolveError> {
        let (grid, start, exit) = self.course();
        let lacks = |what: &str| SolveError::Unwinnable(format!("it needs {what}"));
        let (start, exit) = match (start, exit) {
            (Some(start), Some(exit)) => (start, exit),
            (Some(_), None) => return Err(lacks("an exit, marked >")),
            (None, Some(_)) => return Err(lacks("a start, marked <")),
            (None, None) => return Err(lacks("a start, marked <, and an exit, marked >")),
        };
        let path = (grid.shortest_path(start, exit)).ok_or_else(|| {
            SolveError::Unwinnable(format!("no path leads from {start} to {exit}"))
        })?;
        let text = dg_export::walkthrough::of_path(&path);
        Ok(Solution {
            tiles: path.into_iter().map(Into::into).collect(),
            text,
            ..Solution::default()
        })
    }

    fn measure(&self, metrics: &[Metric]) -> Vec<Vec<Option<f64>>> {
        let ours = |metric: &Metric| {
            dg_tiles::Metric::ALL.get(metric.position).filter(|ours| ours.name() == metric.name)
        };
        let gauge = self.gauge();
        vec![metrics.iter().map(|metric| gauge.get(*ours(metric)?)).collect()]
    }
}
