//! A hand-made room, as a spec has it.

use std::collections::BTreeMap;

use dg_core::FieldError;
use dg_core::setting::{Form, Limits, Setting};
use serde::{Deserialize, Serialize};

use super::file::{TemplateLayers, TemplateSource};

dg_core::settings! {
    /// A hand-made room.
    ///
    /// ```
    /// use dg_gen::spec::Template;
    ///
    /// let mut spec = dg_gen::DungeonSpec::grown(12);
    /// let mut throne = Template::new("throne", ["##+##", "#.B.#", "#...#", "##<##"]);
    /// throne.use_for.push("boss".into());
    /// spec.templates.push(throne);
    /// let dungeon = dg_gen::generate(&spec, 7)?;
    /// let boss = dungeon.rooms().find(|room| room.role() == dg_gen::Role::Boss).unwrap();
    /// assert_eq!((boss.template(), &boss.markers()[0].name[..]), (Some("throne"), "B"));
    /// # Ok::<(), dg_gen::GenerateError>(())
    /// ```
    pub struct Template {
        /// What rooms and messages call it. It must differ from all others. With `file`, it is the
        /// file's stem or the LDtk level's name unless it is given.
        name: String = String::new(), in 0..=200;
        /// Its squares: `#` or a space is solid, `.` is floor, `+` is wall where a door may be, `<` is
        /// the same for the way in, and any other character is floor with a marker.
        rows: Vec<String> = Vec::new(), in 0..=256;
        /// In place of `rows`: a `.txt` of rows, a Tiled `.tmx` or `.tmj`, an LDtk project or a folder
        /// of such, relative to the spec. Reading the spec replaces it with the rooms in it.
        file: Option<String> = None, in 1..=4096;
        /// Which layers of `file` mean what, if they do not have the usual names.
        layers: Option<TemplateLayers> = None;
        /// Where `rows` came from. Reading a `file` sets it.
        source: Option<TemplateSource> = None;
        /// The roles, tags and zones whose rooms get it, and which alone do. Empty is any other room.
        use_for: Vec<String> = Vec::new(), in 1..=200;
        /// How often it is drawn, beside the weights of `growth.shapes`.
        weight: f64 = 1.0, in 0..=1_000_000;
        /// The fewest uses on a floor.
        min: u32 = 0, in 0..=100_000;
        /// The most uses on a floor.
        max: Option<u32> = None, in 0..=100_000;
        /// Whether it may be turned by quarters.
        turn: bool = true;
        /// Whether it may be mirrored.
        mirror: bool = true;
        /// The names of the markers, by their characters. Without one, a marker has its character.
        legend: BTreeMap<String, String> = BTreeMap::new(), in 1..=200;
        /// More markers: those that have properties, share a square, or lie in a wall.
        markers: Vec<TemplateMarker> = Vec::new();
    }

    /// A named place in a template.
    pub struct TemplateMarker {
        /// What it marks. It must be given.
        name: String = String::new(), in 1..=200;
        /// Its square in `rows`, from 0 on the left.
        column: u32 = 0, in 0..=255;
        /// The same from 0 at the top.
        row: u32 = 0, in 0..=255;
        /// A game's own values on it.
        properties: BTreeMap<String, Property> = BTreeMap::new(), in 0..=100_000;
    }
}

/// A value that an editor keeps on an object.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "true, false, a number or a text")]
#[non_exhaustive]
pub enum Property {
    /// True or false.
    Flag(bool),
    /// A whole number.
    Whole(i64),
    /// Any other finite number.
    Number(f64),
    /// Text, and whatever else an editor has.
    Text(String),
}

impl Setting for Property {
    fn form(_: &Limits) -> Form {
        Form::Scalar
    }

    fn check_limits(&self, limits: &Limits) -> Result<(), FieldError> {
        match self {
            Property::Flag(_) | Property::Whole(_) => Ok(()),
            Property::Number(number) => number.check_limits(&dg_core::setting::UNLIMITED),
            Property::Text(text) => text.check_limits(limits),
        }
    }
}

impl Template {
    /// A template of that name and those rows, which may be any room.
    pub fn new(name: impl Into<String>, rows: impl IntoIterator<Item: Into<String>>) -> Template {
        let rows = rows.into_iter().map(Into::into).collect();
        Template { name: name.into(), rows, ..Template::default() }
    }
}

impl TemplateMarker {
    /// A marker of that name on that square, without properties.
    pub fn new(name: impl Into<String>, column: u32, row: u32) -> TemplateMarker {
        TemplateMarker { name: name.into(), column, row, properties: BTreeMap::new() }
    }
}
