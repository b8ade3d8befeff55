//! Specs: where they come from, the changes made on the way, and generating from them.

use std::path::{Path, PathBuf};

use dg_kit::disk::Change;
use dg_kit::{Draft, Error, ErrorKind, Preset, Source, Syntax, disk, plain};
use pyo3::prelude::*;

use crate::error::{Result, in_argument};
use crate::interrupt;
use crate::map::Map;

/// A spec that has been checked, with all that its files held.
#[pyclass(frozen, module = "dg._native")]
pub(crate) struct Spec(pub(crate) dg_kit::Spec);

/// What `dg` takes as `--rooms` and `--set`, and the folder from which the names of files lead.
#[derive(FromPyObject)]
struct Changes {
    rooms: Option<u32>,
    settings: Vec<(String, String)>,
    folder: PathBuf,
}

impl Changes {
    fn finish(&self, mut draft: Draft) -> Result<Spec> {
        for change in disk::in_order(&self.settings, self.rooms) {
            match change {
                Change::Set(path, value) => draft.set(path, value)?,
                Change::Rooms(count) => draft.set_rooms(count).map_err(in_argument("rooms"))?,
                Change::ReadGraphs => {
                    draft.read_graph_files(|name| text_in(&self.folder.join(name)))?
                }
            }
        }
        disk::read_named_files(&mut draft, &self.folder)?;
        Ok(Spec(draft.finish()?))
    }
}

fn text_in(path: &Path) -> std::io::Result<String> {
    disk::decoded(&disk::bytes(path, disk::MOST_SPEC_MIB)?)
}

#[pymethods]
impl Spec {
    #[staticmethod]
    fn preset(py: Python<'_>, name: &str, changes: Changes) -> Result<Spec> {
        py.detach(|| {
            changes.finish(Preset::named(name).map_err(in_argument("spec"))?.spec().into())
        })
    }

    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf, changes: Changes) -> Result<Spec> {
        py.detach(|| {
            let name = dg_core::text::printable(&path.to_string_lossy());
            let text =
                disk::check_spec_name(&path).and_then(|()| text_in(&path)).map_err(|error| {
                    Error::new(ErrorKind::Input, format_args!("cannot read {name}: {error}"))
                });
            changes.finish(disk::draft_of(&path, &name, text.map_err(in_argument("spec"))?)?)
        })
    }

    /// RON, JSON or Graphviz, by its look.
    #[staticmethod]
    fn parse(py: Python<'_>, text: String, changes: Changes) -> Result<Spec> {
        py.detach(|| changes.finish(disk::draft_of(Path::new(""), "text", text)?))
    }

    /// The JSON of a spec that has been finished before, so that no file is read.
    #[staticmethod]
    fn restore(py: Python<'_>, json: String) -> Result<Spec> {
        py.detach(|| Ok(Spec(dg_kit::Spec::read(Source::new("spec", Syntax::Json, json))?)))
    }

    fn changed(&self, py: Python<'_>, changes: Changes) -> Result<Spec> {
        py.detach(|| changes.finish(self.0.clone().into()))
    }

    fn kind(&self) -> &'static str {
        self.0.kind()
    }

    fn to_json(&self) -> String {
        plain::complete(&self.0).to_string()
    }

    fn to_ron(&self) -> String {
        self.0.to_commented_ron()
    }

    fn metrics(&self) -> Vec<(&'static str, &'static str)> {
        self.0.metrics().iter().map(|metric| (metric.name, metric.description)).collect()
    }

    fn warnings(&self, py: Python<'_>) -> Result<Vec<String>> {
        py.detach(|| Ok(self.0.generator()?.warnings()))
    }

    fn generate(&self, py: Python<'_>, seed: &str) -> PyResult<Map> {
        let made = interrupt::on_this_thread(py, |go_on| -> Result<Map> {
            let made = self.0.generator()?.generate_watched(seed, |_| go_on());
            Ok(Map(made.map_err(|error| Error::generating(&self.0, error))?))
        });
        Ok(made??)
    }
}

/// The name and description of each.
#[pyfunction]
pub(crate) fn presets() -> Vec<(&'static str, &'static str)> {
    Preset::ALL.iter().map(|preset| (preset.name(), preset.description())).collect()
}

#[pyfunction]
pub(crate) fn schema() -> String {
    dg_kit::Spec::schema().to_string()
}
