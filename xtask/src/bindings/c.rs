//! The C library, used from C. `csharp` builds on what is here.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use dg_kit::Format;

use crate::Result;
use crate::workspace::{self, run};

pub(super) const HEADER: &str = "crates/dg-c/include/dg.h";
const STRICT: [&str; 6] =
    ["-Wall", "-Wextra", "-Wpedantic", "-Werror", "-I", "crates/dg-c/include"];
const SEED: &str = "grüne Tür";
const CASTLE: &str = "examples/handmade/castle.ron";

pub(crate) fn check() -> Result {
    let cbindgen = workspace::root().join("target/cbindgen/bin/cbindgen");
    keep_current(HEADER, &output(at_root(cbindgen).arg("crates/dg-c"))?)?;
    run(at_root("c++").args(STRICT).args(["-std=c++11", "-fsyntax-only", "-x", "c++", HEADER]))?;

    let libraries = build()?;
    let folder = tempfile::tempdir()?;
    let first = folder.path().join("first.c");
    fs::write(&first, first_program("docs/c.md", "c")?)?;
    run(at_root("cppcheck")
        .args(["--quiet", "--error-exitcode=1", "--enable=warning,performance,portability"])
        .args(["-I", "crates/dg-c/include", "crates/dg-c"])
        .arg(&first))?;

    let shown = libraries.display();
    let shared = [format!("-L{shown}"), format!("-Wl,-rpath,{shown}"), "-ldg_c".into()];
    let compile = |source: &Path, name: &str, library: &[String]| -> Result<PathBuf> {
        let program = folder.path().join(name);
        let mut cc = at_root("cc");
        cc.args(STRICT).args(["-std=c99", "-g"]).arg(source).args(library);
        run(cc.args(["-lm", "-lpthread", "-ldl", "-o"]).arg(&program)).map(|()| program)
    };
    for program in [
        compile(&first, "shared", &shared)?,
        compile(&first, "static", &[format!("{shown}/libdg_c.a")])?,
    ] {
        draws_the_crypt(&mut valgrind(&program))?;
    }
    run(&mut valgrind(&compile(Path::new("crates/dg-c/tests/calls.c"), "calls", &shared)?))?;
    compile(Path::new("crates/dg-c/benches/cost.c"), "cost", &shared)?;
    let export = compile(Path::new("crates/dg-c/examples/export.c"), "export", &shared)?;
    output(valgrind(&export).args([CASTLE, "7", "svg"]))?;
    exports_as_dg_does(|| at_root(&export))
}

/// The folder of the libraries.
pub(super) fn build() -> Result<PathBuf> {
    // With all the rest, it takes the libraries that the tests have built.
    workspace::cargo("build --workspace --lib --examples", &[])?;
    let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    Ok(workspace::root().join(target).join("debug"))
}

fn valgrind(program: &Path) -> Command {
    let mut valgrind = at_root("valgrind");
    // Without fair turns, a busy thread may never let the one run that cancels it.
    valgrind.args(["--quiet", "--error-exitcode=1", "--leak-check=full", "--fair-sched=yes"]);
    valgrind.arg(program);
    valgrind
}

/// The program that opens a page must end with the rows of that map.
pub(super) fn draws_the_crypt(program: &mut Command) -> Result {
    let file = dg(&["generate", "crypt", "--seed", "7", "--format", "tiles"])?;
    let mut file: serde_json::Value = serde_json::from_slice(&file)?;
    let rows: Vec<String> = serde_json::from_value(file["rows"].take())?;
    let printed = String::from_utf8(output(program)?)?;
    if !printed.trim_end().ends_with(&rows.join("\n")) {
        return Err(format!("{program:?} does not draw the crypt, but prints:\n{printed}").into());
    }
    Ok(())
}

/// `program` takes a preset or a file, a seed, a format and options in JSON, and prints the map.
pub(super) fn exports_as_dg_does(program: impl Fn() -> Command) -> Result {
    let formats = Format::ALL.iter().map(|format| format.name());
    let mut cases: Vec<_> =
        formats.map(|format| (if format == "hex" { "maze" } else { "quest" }, format)).collect();
    cases.extend([CASTLE, "campaign", "cave", "wfc-sample"].map(|spec| (spec, "json")));
    let folder = tempfile::tempdir()?;
    for (spec, format) in cases {
        let file = folder.path().join(format!("map.{format}")).display().to_string();
        dg(&["generate", spec, "--seed", SEED, "--format", format, "-o", &file])?;
        // `dg` names the tile set after the file.
        let options = r#"{"tileImage": "map.tiles.png"}"#;
        let mut program = program();
        if output(program.args([spec, SEED, format, options]))? != fs::read(&file)? {
            return Err(format!("{program:?} does not give the bytes of dg").into());
        }
    }
    Ok(())
}

fn dg(words: &[&str]) -> Result<Vec<u8>> {
    output(at_root(env::current_exe()?).arg("dg").args(words))
}

/// The first block of code in a page, which must be in that language.
pub(super) fn first_program(page: &str, language: &str) -> Result<String> {
    let text = fs::read_to_string(workspace::root().join(page))?;
    let block = text.split("```").nth(1).and_then(|it| it.strip_prefix(&format!("{language}\n")));
    Ok(block.ok_or(format!("{page} does not begin with a program in {language}"))?.into())
}

/// Rewrites a generated file that is out of date, and then fails, so that it gets committed.
pub(super) fn keep_current(file: &str, content: &[u8]) -> Result {
    let path = workspace::root().join(file);
    if fs::read(&path).is_ok_and(|found| found == content) {
        return Ok(());
    }
    fs::write(path, content)?;
    Err(format!("{file} was out of date, and has been rewritten: commit it").into())
}

pub(super) fn at_root(program: impl Into<PathBuf>) -> Command {
    let mut command = Command::new(program.into());
    command.current_dir(workspace::root());
    command
}

/// What it prints, if it succeeds.
fn output(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.map_err(|error| format!("cannot run {command:?}: {error}"))?;
    if output.status.success() {
        Ok(output.stdout)
    } else {
        Err(format!("{command:?} failed").into())
    }
}
