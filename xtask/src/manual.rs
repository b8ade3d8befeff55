//! The Rust examples of the manual's first pages, as doctests.
#![cfg(doctest)]
// The lessons name their files as `title="FILE"`, which rustdoc does not know.
#![allow(rustdoc::invalid_codeblock_attributes)]

#[doc = include_str!("../../README.md")]
struct Readme;

#[doc = include_str!("../../docs/tutorial.md")]
struct Tutorial;

#[doc = include_str!("../../docs/guides/roguelike.md")]
struct Roguelike;

#[doc = include_str!("../../docs/guides/zelda.md")]
struct Zelda;

#[doc = include_str!("../../docs/guides/prefabs.md")]
struct Prefabs;
