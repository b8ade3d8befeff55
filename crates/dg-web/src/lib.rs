//! dg as a WebAssembly module. `cargo xtask web build` makes the npm package and the lab of it.
//!
//! Its functions take and return JSON text, and keep nothing between calls. They are no interface
//! of their own: `package/index.js` wraps them, and `package/index.d.ts` is what is promised.

// Only WebAssembly exports anything. Other targets compile it for the lints.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

mod error;
mod exports;
mod lab;
mod maps;
mod specs;

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}
