//! Builds a target of `crates/dg-fuzz` with coverage, and runs it under libFuzzer.

use std::ffi::OsString;
use std::fs;

use crate::Result;
use crate::workspace::{self, root};

/// What libFuzzer needs to see which paths an input takes.
const COVERAGE: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares --cfg fuzzing";

/// The dev profile leaves the readers unoptimised, and a fuzzer needs many runs.
const OPTIMISED: &str = "-Copt-level=1 -Cdebug-assertions";

/// Without these, the inputs of a target that draws its values stay too short to change much.
const DRAWN: &[&str] = &["-len_control=0", "-max_len=96"];

/// Each target, with the folders that it starts from, or its options.
const TARGETS: [(&str, &[&str]); 9] = [
    ("spec", &["crates/dg-kit/presets", "fixtures/released/specs"]),
    ("settings", DRAWN),
    ("dot", &["crates/dg-fuzz/graphs"]),
    ("missions", DRAWN),
    ("room", &["crates/dg-fuzz/rooms"]),
    ("map", &["fixtures/released/maps"]),
    ("edits", &[]),
    ("typed", &[]),
    ("sample", &[]),
];

pub(crate) fn run(target: &str, options: Vec<OsString>) -> Result {
    let (_, start) = TARGETS.iter().find(|(name, _)| *name == target).ok_or_else(|| {
        format!("no target is called `{target}`: try {}", TARGETS.map(|it| it.0).join(", "))
    })?;
    let corpus = format!("target/fuzz/corpus/{target}");
    fs::create_dir_all(root().join(&corpus))?;
    // Naming the platform keeps the flags from build scripts.
    let mut cargo = workspace::command(&format!(
        "run --package dg-fuzz --features libfuzzer --example {target} --target host-tuple \
         --target-dir target/fuzz -- -timeout=20 -artifact_prefix=target/fuzz/{target}- {corpus}"
    ));
    cargo.env("RUSTFLAGS", format!("{COVERAGE} {OPTIMISED}"));
    workspace::run(cargo.args(*start).args(options))
}
