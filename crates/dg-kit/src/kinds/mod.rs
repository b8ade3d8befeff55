//! The list of all kinds. A new kind is a module beside `dungeon`, a feature, and its lines here.

#[cfg(feature = "dungeon")]
mod dungeon;
#[cfg(feature = "tiles")]
mod tiles;
#[cfg(feature = "wfc")]
mod wfc;

use dg_core::setting::{Form, Setting, UNLIMITED};
use dg_core::watch::Watch;
use dg_core::{FieldError, IdleField, Seed};
use dg_export::Export;
use serde::{Deserialize, Serialize};

use crate::{
    ExportError, GenerateError, InputError, Metric, Solution, SolveError, Source, Violation,
};

macro_rules! specs {
    ($(#[cfg($cfg:meta)] #[doc = $doc:literal] $name:literal => $variant:ident($type:ty),)*) => {
        /// What to generate. In a file it is the kind's name with its settings, such as
        /// `dungeon(grid: (cols: 8))`.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Spec {
            $(#[cfg($cfg)] #[doc = $doc] #[serde(rename = $name)] $variant(Box<$type>),)*
        }

        $(#[cfg($cfg)]
        impl From<$type> for Spec {
            fn from(spec: $type) -> Spec {
                Spec::$variant(Box::new(spec))
            }
        })*

        impl Spec {
            /// The default spec of each kind.
            pub fn defaults() -> Vec<Spec> {
                vec![$(#[cfg($cfg)] <$type>::default().into(),)*]
            }

            /// The name of its kind.
            pub fn kind(&self) -> &'static str {
                match *self { $(#[cfg($cfg)] Spec::$variant(_) => $name,)* }
            }

            /// What its kind makes, in a sentence.
            pub fn description(&self) -> &'static str {
                match *self { $(#[cfg($cfg)] Spec::$variant(_) => $doc.trim(),)* }
            }

            /// The settings of its kind, with their descriptions and limits.
            #[doc(hidden)]
            pub fn form(&self) -> Form {
                match *self { $(#[cfg($cfg)] Spec::$variant(_) => <$type>::form(&UNLIMITED),)* }
            }

            /// Checks each field on its own.
            pub(crate) fn check_limits(&self) -> Result<(), FieldError> {
                match *self {
                    $(#[cfg($cfg)] Spec::$variant(ref spec) => spec.check_limits(&UNLIMITED),)*
                }
            }

            pub(crate) fn inner(&self) -> &dyn SpecKind {
                match *self { $(#[cfg($cfg)] Spec::$variant(ref spec) => &**spec,)* }
            }

            pub(crate) fn inner_mut(&mut self) -> &mut dyn SpecKind {
                match *self { $(#[cfg($cfg)] Spec::$variant(ref mut spec) => &mut **spec,)* }
            }
        }
    };
}

macro_rules! maps {
    ($(#[cfg($cfg:meta)] #[doc = $doc:literal] $variant:ident($type:ty),)*) => {
        /// A finished map. It serialises as its kind's own document.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        #[allow(clippy::large_enum_variant, reason = "a map is far larger on the heap than here")]
        #[non_exhaustive]
        pub enum Map {
            $(#[cfg($cfg)] #[doc = $doc] $variant($type),)*
            /// A grid that was typed as text. It has no seed, no spec and no document.
            #[cfg(feature = "tiles")]
            #[serde(skip)]
            Typed(dg_tiles::TypedMap),
        }

        impl Map {
            pub(crate) const DOCUMENTS: &[Document] = &[$(#[cfg($cfg)] Document {
                format: <$type>::FORMAT,
                version: <$type>::VERSION,
                read: |source| crate::input::document::parse(source).map(Map::$variant),
            },)*];

            pub(crate) fn inner(&self) -> &dyn MapKind {
                match *self {
                    $(#[cfg($cfg)] Map::$variant(ref map) => map,)*
                    #[cfg(feature = "tiles")]
                    Map::Typed(ref map) => map,
                }
            }
        }
    };
}

specs! {
    #[cfg(feature = "dungeon")]
    /// One floor of shaped rooms and corridors.
    "dungeon" => Dungeon(dg_gen::DungeonSpec),
    #[cfg(feature = "dungeon")]
    /// Several floors of a dungeon, joined by stairs and lifts and locked as a whole.
    "campaign" => Campaign(dg_gen::CampaignSpec),
    #[cfg(feature = "tiles")]
    /// A winding cavern, opened by a random walk.
    "walk" => Walk(dg_tiles::spec::WalkSpec),
    #[cfg(feature = "tiles")]
    /// Scattered rectangular rooms, joined by corridors.
    "rooms" => Rooms(dg_tiles::spec::RoomsSpec),
    #[cfg(feature = "tiles")]
    /// Rooms that fill the map evenly, one in each part of a binary partition.
    "bsp" => Bsp(dg_tiles::spec::BspSpec),
    #[cfg(feature = "tiles")]
    /// A cave, smoothed from noise by a cellular automaton.
    "cave" => Cave(dg_tiles::spec::CaveSpec),
    #[cfg(feature = "tiles")]
    /// A random walk, with rooms joined to it.
    "hybrid" => Hybrid(dg_tiles::spec::HybridSpec),
    #[cfg(feature = "tiles")]
    /// A maze of cells with walls between them.
    "maze" => Maze(dg_tiles::spec::MazeSpec),
    #[cfg(feature = "wfc")]
    /// Cells that each hold a tile which fits its neighbours, by Wave Function Collapse.
    "wfc" => Wfc(dg_wfc::WfcSpec),
}

maps! {
    #[cfg(feature = "dungeon")]
    /// Floors of rooms and corridors.
    Dungeon(dg_gen::Dungeon),
    #[cfg(feature = "tiles")]
    /// A grid of floor and wall.
    Tiles(dg_tiles::TileMap),
    #[cfg(feature = "wfc")]
    /// A grid of named tiles.
    Wfc(dg_wfc::WfcMap),
}

/// A kind of stored map.
pub(crate) struct Document {
    pub(crate) format: &'static str,
    /// The newest that can be read.
    pub(crate) version: u32,
    pub(crate) read: fn(&Source) -> Result<Map, InputError>,
}

/// What each kind of spec provides. [`Spec`] documents the methods.
pub(crate) trait SpecKind {
    fn check(&self) -> Result<(), FieldError>;
    fn idle_fields(&self) -> Vec<IdleField> {
        Vec::new()
    }
    fn generate(&self, seed: Seed, watch: Watch<'_>) -> Result<Map, GenerateError>;
    fn metrics(&self) -> Vec<Metric>;
    /// `None` if the kind has nothing to work out ahead of the seed.
    fn compile(&self) -> Result<Option<Box<dyn Compiled>>, FieldError> {
        Ok(None)
    }
    /// Asks for that many rooms, and returns the field that holds the count. `None` if the kind
    /// has no rooms to count.
    fn set_rooms(&mut self, _count: u32) -> Option<&'static str> {
        None
    }
}

/// Rules that are expanded once for many seeds, and print as expanded.
pub(crate) trait Compiled: std::fmt::Display + Send + Sync {
    fn generate(&self, seed: Seed, watch: Watch<'_>) -> Result<Map, GenerateError>;
    fn warnings(&self) -> Vec<String>;
}

/// What each kind of map provides. [`Map`] documents the methods.
pub(crate) trait MapKind: Export {
    fn seed(&self) -> Option<&Seed>;
    fn attempts(&self) -> u32;
    /// `None` for a single grid.
    fn floors(&self) -> Option<usize> {
        None
    }
    fn validate(&self) -> Vec<Violation>;
    fn metrics(&self) -> Vec<Metric>;
    fn solve(&self) -> Result<Solution, SolveError>;
    fn measure(&self, metrics: &[Metric]) -> Vec<Vec<Option<f64>>>;
    /// That floor alone.
    fn floor(&self, _floor: usize) -> Result<Box<dyn Export + '_>, ExportError> {
        Err(ExportError::NoFloors)
    }
}

/// Describes the metrics that a generator declares with `dg_core::metrics!`.
macro_rules! metrics_of {
    ($type:ty, $is_costly:expr) => {
        (<$type>::ALL.iter().enumerate())
            .map(|(position, metric)| crate::Metric {
                name: metric.name(),
                description: metric.description(),
                costly: $is_costly(*metric),
                position,
            })
            .collect()
    };
}
use metrics_of;
