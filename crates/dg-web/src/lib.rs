//! dg as a WebAssembly module. `cargo xtask web build` makes the npm package and the lab of it.
//!
//! Its functions take and return JSON text, and keep nothing between calls. They are no interface
//! of their own: `package/index.js` wraps them, and `package/index.d.ts` is what is promised.
//!
//! ```
//! let map = dg_web::generate(r#"{"dungeon": {"rooms": {"count": 12}}}"#, "42")?;
//! assert_eq!(dg_web::validate(map.clone())?, "[]");
//! assert_eq!(dg_web::stats(map, r#"["rooms"]"#)?, r#"{"floors":[{"rooms":12.0}]}"#);
//! # Ok::<(), dg_web::Error>(())
//! ```

mod carried;
mod editors;
mod error;
mod exports;
mod json;
mod lab;
mod maps;
mod panics;
mod rooms;
mod specs;

pub use editors::{
    lab_graph_fault, lab_open_graph, lab_open_rooms, lab_print_graph, lab_read_spec,
};
pub use error::Error;
pub use exports::{export_map, tile_image};
pub use lab::{
    lab_catalogue, lab_generate, lab_open, lab_place, lab_print, lab_thumbnail, lab_try_seed,
};
pub use maps::{generate, read_map, solve, stats, validate};
pub use panics::{keep_panic_message, panic_message};
pub use rooms::{doors, spawn_points};
pub use specs::{presets, print_spec, read_spec, schema, warnings};
