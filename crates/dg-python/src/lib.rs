//! `dg._native`, the compiled half of the Python package.
//!
//! It holds specs and maps behind handles, and answers in records or JSON. It is no interface
//! of its own: `python/dg` wraps it, and `python/dg/_native.pyi` types it.

mod error;
mod interrupt;
mod map;
mod parts;
mod spec;
mod sweep;
mod tile_grid;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::map::Map;
    #[pymodule_export]
    use crate::spec::{Spec, presets, schema};
    #[pymodule_export]
    use crate::sweep::sweep;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
