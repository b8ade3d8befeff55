//! What only the lab needs. `lab/types.d.ts` describes the results.

use dg_gen::spec::Layout;
use dg_gen::{Dungeon, DungeonSpec};
use dg_kit::plain::{Way, measured, way};
use dg_kit::{Draft, Error, Format, Map, Metric, Spec};
use serde::Serialize;
use serde_json::{Value, json};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

use crate::carried::Carried;
use crate::error::Result;
use crate::json::to_json;
use crate::specs::{source, spec_of};

/// On a dungeon with more nodes, the costly metrics wait until they are asked for.
const MOST_NODES_MEASURED_AT_ONCE: usize = 300;

/// What the schema does not say: each kind's metrics, the formats, and each layout's fields.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn lab_catalogue() -> String {
    let metric = |metric: Metric| json!({"name": metric.name, "description": metric.description});
    let kind =
        |spec: &Spec| (spec.kind(), spec.metrics().into_iter().map(metric).collect::<Value>());
    let format =
        |format: &Format| json!({"name": format.name(), "extension": format.extensions().first()});
    json!({
        "metrics": Spec::defaults().iter().map(kind).collect::<Value>(),
        "formats": Format::ALL.iter().map(format).collect::<Value>(),
        "layouts": Layout::ALL.iter().map(|&it| (it.name(), fields_of(it))).collect::<Value>(),
    })
    .to_string()
}

/// A default floor, which is written with just the fields that apply to its layout.
fn fields_of(layout: Layout) -> Value {
    let mut floor = DungeonSpec::default();
    floor.layout = layout;
    let mut fields = json!(floor);
    fields["layout"] = json!(layout);
    fields
}

/// A map with all that is shown on it and beside it.
#[derive(Serialize)]
struct Scene<'a> {
    map: Carried<'a>,
    metrics: Vec<Value>,
    solution: Option<Way>,
    network: Option<Network>,
    /// A wfc map as SVG, which shows its sockets.
    mosaic: Option<String>,
    /// Broken rules of a stored map, or doubts about a spec.
    remarks: Vec<String>,
}

#[derive(Serialize)]
struct Network {
    bridges: Vec<u32>,
    /// These two are by node, and have nothing for a junction.
    depths: Vec<Option<u32>>,
    regions: Vec<Option<u32>>,
    /// The items gained at the start, and then by each step of the solution.
    gains: Vec<Vec<dg_gen::ItemId>>,
}

impl Network {
    fn of(dungeon: &Dungeon) -> Network {
        let rooms = || dungeon.nodes().map(|(id, _)| dungeon.room(id));
        let gains = dungeon.walkthrough().map(|walk| {
            let steps = walk.steps().iter().map(|step| step.gained.clone());
            [walk.gained_at_start().to_vec()].into_iter().chain(steps).collect()
        });
        Network {
            bridges: dg_gen::graph::cuts(dungeon.graph())
                .bridges
                .iter()
                .map(|edge| edge.0)
                .collect(),
            depths: rooms().map(|room| room?.depth()).collect(),
            regions: rooms().map(|room| room?.region()).collect(),
            gains: gains.unwrap_or_default(),
        }
    }
}

fn scene(map: &Map, remarks: Vec<String>) -> Result {
    let dungeon = if let Map::Dungeon(dungeon) = map { Some(dungeon) } else { None };
    let is_small = dungeon.is_some_and(|it| it.nodes().len() <= MOST_NODES_MEASURED_AT_ONCE);
    let mut metrics = map.metrics();
    metrics.retain(|metric| is_small || !metric.costly);
    Ok(to_json(&Scene {
        map: Carried(map),
        metrics: measured(map, &metrics),
        solution: way(map).ok(),
        network: dungeon.map(Network::of),
        mosaic: matches!(map, Map::Wfc(_)).then(|| thumbnail(map)).transpose()?,
        remarks,
    }))
}

fn thumbnail(map: &Map) -> Result {
    Ok(map.thumbnail()?.to_svg())
}

/// The scene of a spec and a seed.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn lab_generate(spec: &str, seed: &str) -> Result {
    let spec = spec_of(spec)?;
    let generator = spec.generator()?;
    let map = generator.generate(seed).map_err(|error| Error::generating(&spec, error))?;
    scene(&map, generator.warnings())
}

/// The scene of a stored map's text.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn lab_open(text: &str, syntax: &str) -> Result {
    let map = Map::read(source(text, syntax)?)?;
    scene(&map, map.validate().into_iter().map(|violation| violation.message).collect())
}

/// By floor the values of those metrics, or `null` if the seed gives no map.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn lab_try_seed(spec: &str, seed: u32, names: Vec<String>) -> Result {
    let spec = spec_of(spec)?;
    let metrics = names.iter().map(|name| Ok(spec.metric(name)?)).collect::<Result<Vec<_>>>()?;
    let floors = spec.generator()?.generate(u64::from(seed)).ok().map(|map| map.measure(&metrics));
    Ok(to_json(&floors))
}

/// A seed's small picture, as SVG.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn lab_thumbnail(spec: &str, seed: u32) -> Result {
    let spec = spec_of(spec)?;
    thumbnail(&spec.generate(u64::from(seed)).map_err(|error| Error::generating(&spec, error))?)
}

/// Like `print_spec`, but also for a spec that breaks its limits, so that it can be mended as text.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn lab_print(spec: &str) -> Result {
    match serde_json::from_str::<Spec>(spec) {
        Ok(spec) => Ok(spec.to_commented_ron()),
        Err(_) => crate::specs::print_spec(spec),
    }
}

/// The place of a field in a spec's RON, or `null`.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn lab_place(ron: &str, field: &str) -> Result {
    Ok(to_json(&Draft::read(source(ron, "ron")?)?.place_of(field)))
}
