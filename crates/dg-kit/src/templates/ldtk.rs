//! The levels of an LDtk project as sheets.
//!
//! Only the few fields that are needed are read. Readers made from LDtk's schema refuse the projects
//! of any other version of it.

use std::collections::BTreeMap;

use dg_export::DVec2;
use dg_export::tiled_rooms::MOST_ROOM_SIDE;
use dg_gen::geom::glam::IVec2;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::files::{TemplateFiles, joined, plain};
use super::meanings::Meanings;
use super::sheet::{Area, Lattice, Sheet, Thing, properties};

const MOST_ENTITIES: usize = 10_000;

#[derive(Deserialize)]
pub(super) struct Project {
    defs: Definitions,
    #[serde(default)]
    levels: Vec<Level>,
    #[serde(default)]
    worlds: Vec<World>,
}

#[derive(Deserialize)]
struct Definitions {
    layers: Vec<LayerDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LayerDefinition {
    uid: i64,
    #[serde(default)]
    int_grid_values: Vec<ValueDefinition>,
}

#[derive(Deserialize)]
struct ValueDefinition {
    value: Option<i64>,
    identifier: Option<String>,
}

#[derive(Deserialize)]
struct World {
    levels: Vec<Level>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Level {
    pub(super) identifier: String,
    external_rel_path: Option<String>,
    layer_instances: Option<Vec<Layer>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Layer {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    columns: i32,
    #[serde(rename = "__cHei")]
    rows: i32,
    #[serde(rename = "__gridSize")]
    square: f64,
    #[serde(rename = "__pxTotalOffsetX", default)]
    offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY", default)]
    offset_y: f64,
    layer_def_uid: i64,
    int_grid_csv: Option<Vec<i64>>,
    #[serde(default)]
    grid_tiles: Vec<Tile>,
    #[serde(default)]
    entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
struct Tile {
    px: DVec2,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entity {
    #[serde(rename = "__identifier")]
    class: String,
    #[serde(rename = "__pivot", default)]
    pivot: DVec2,
    px: DVec2,
    #[serde(default)]
    width: f64,
    #[serde(default)]
    height: f64,
    #[serde(default)]
    field_instances: Vec<Field>,
}

#[derive(Deserialize)]
struct Field {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__value", default)]
    value: Value,
}

fn open<T: DeserializeOwned>(file: &str, files: &mut dyn TemplateFiles) -> Result<T, String> {
    let text = files.text(file).map_err(|error| error.to_string())?;
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| format!("it is not as LDtk saves it ({error})"))
}

impl Project {
    pub(super) fn read(file: &str, files: &mut dyn TemplateFiles) -> Result<Project, String> {
        open(file, files)
    }

    pub(super) fn levels(&self) -> impl Iterator<Item = &Level> {
        self.levels.iter().chain(self.worlds.iter().flat_map(|world| &world.levels))
    }

    /// `file` is the project's own.
    pub(super) fn sheet(
        &self,
        level: &Level,
        file: &str,
        files: &mut dyn TemplateFiles,
        meanings: &mut Meanings,
    ) -> Result<Sheet, String> {
        let apart: Level;
        let layers = match (&level.layer_instances, &level.external_rel_path) {
            (None, Some(path)) => {
                let file = plain(&joined(file.rsplit_once('/').unwrap_or_default().0, path));
                apart = open(&file, files).map_err(|why| format!("its file {file}: {why}"))?;
                &apart.layer_instances
            }
            (layers, _) => layers,
        };
        let mut sheet = Sheet::default();
        for layer in layers.iter().flatten() {
            let within = |why| format!("in the layer {:?}, {why}", layer.name);
            sheet.areas.extend(self.areas(layer).map_err(within)?);
            sheet
                .things
                .extend(layer.entity_instances.iter().map(|entity| thing(entity, layer, meanings)));
        }
        match sheet.things.len() {
            ..=MOST_ENTITIES => Ok(sheet),
            count => Err(format!("it has {count} entities, but may have {MOST_ENTITIES} at most")),
        }
    }

    fn areas(&self, layer: &Layer) -> Result<Vec<Area>, String> {
        match layer.kind.as_str() {
            "IntGrid" => self.values(layer),
            "Tiles" => {
                // Fine tiles for show do not make a room too large.
                let Ok(lattice) = layer.lattice() else { return Ok(Vec::new()) };
                let under =
                    |tile: &Tile| lattice.position(lattice.under(lattice.corner + tile.px)?);
                let squares = layer.grid_tiles.iter().filter_map(under).collect();
                let (label, names) = (layer.name.clone(), vec![layer.name.clone()]);
                Ok(vec![Area { label, names, is_a_value: false, lattice, squares }])
            }
            _ => Ok(Vec::new()),
        }
    }

    /// An area for each value of an IntGrid. That of 0, the empty squares, is no part of the layer.
    fn values(&self, layer: &Layer) -> Result<Vec<Area>, String> {
        let lattice = layer.lattice()?;
        let cells = layer
            .int_grid_csv
            .as_ref()
            .ok_or("there is no `intGridCsv`: save it with LDtk 0.8 or later")?;
        if cells.len() != lattice.cells() {
            return Err(format!(
                "the values are not those of {}x{} squares",
                layer.columns, layer.rows
            ));
        }
        let definition = self.defs.layers.iter().find(|it| it.uid == layer.layer_def_uid);
        let mut values: BTreeMap<i64, (Option<&String>, Vec<usize>)> = BTreeMap::new();
        for (defined, position) in definition.iter().flat_map(|it| &it.int_grid_values).zip(1..) {
            values.entry(defined.value.unwrap_or(position)).or_default().0 =
                defined.identifier.as_ref();
        }
        for (square, &value) in cells.iter().enumerate() {
            values.entry(value).or_default().1.push(square);
        }
        let area = |(value, (name, squares)): (i64, (Option<&String>, _))| {
            let own: Vec<String> = name.cloned().into_iter().chain([value.to_string()]).collect();
            let mut names: Vec<String> =
                own.iter().map(|own| format!("{}/{own}", layer.name)).collect();
            names.extend(own.into_iter().chain((value != 0).then(|| layer.name.clone())));
            Area { label: names[0].clone(), names, is_a_value: true, lattice, squares }
        };
        Ok(values.into_iter().map(area).collect())
    }
}

impl Layer {
    fn offset(&self) -> DVec2 {
        DVec2::new(self.offset_x, self.offset_y)
    }

    fn lattice(&self) -> Result<Lattice, String> {
        let size = IVec2::new(self.columns, self.rows);
        if size.min_element() < 1 || size.max_element() > MOST_ROOM_SIDE || self.square < 1.0 {
            return Err(format!(
                "there are {}x{} squares of {} pixels, but a room has 1 to {MOST_ROOM_SIDE} a side",
                size.x, size.y, self.square
            ));
        }
        Ok(Lattice { size, corner: self.offset(), square: DVec2::splat(self.square) })
    }
}

fn thing(entity: &Entity, layer: &Layer, meanings: &mut Meanings) -> Thing {
    let size = DVec2::new(entity.width, entity.height);
    let low = entity.px + layer.offset() - entity.pivot * size;
    let fields = entity.field_instances.iter().map(|field| (field.name.as_str(), &field.value));
    let class = entity.class.clone();
    let meaning = meanings.of_thing("", &class);
    Thing {
        name: String::new(),
        class,
        meaning,
        low,
        high: low + size,
        properties: properties(fields),
    }
}
