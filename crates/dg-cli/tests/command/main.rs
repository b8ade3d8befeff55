//! The built command, from outside.

mod engines;
mod graphviz;
mod ldtk;
mod messages;
mod printing;
mod progression;
mod reading;
mod replacing;
mod room_files;
mod rules;
#[cfg(unix)]
mod signals;
mod sweep;
mod tiles;
mod tooling;
mod wfc;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;

const CLEAN: &str = "dungeon(\n  grid: (cols: 5, rows: 4, gap: 48.0),\n  rooms: (count: 12)\n)\n";
/// The only dead ends of one column of rooms are the start and the exit, which take no tags.
const IMPOSSIBLE: &str = r#"dungeon(grid: (cols: 1, rows: 4), content: (tags: [(name: "a", count: 2, place: dead_end)]))"#;

/// An empty folder in which `dg` runs.
struct Folder(tempfile::TempDir);

struct Printed {
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn with(name: &str, text: impl AsRef<[u8]>) -> Folder {
        let folder = Folder::new();
        folder.write(name, text);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn parsed(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `~` in the line is a space inside a word.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dg"));
        command.args(line.split_whitespace().map(|word| word.replace('~', " ")));
        command.current_dir(&self.0).env_remove("CLICOLOR_FORCE");
        command
    }

    #[track_caller]
    fn run(&self, line: &str, status: i32) -> Printed {
        let output = self.command(line).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        assert_eq!(output.status.code(), Some(status), "dg {line}\n{out}{err}");
        Printed { out, err }
    }

    #[track_caller]
    fn json(&self, line: &str, status: i32) -> Value {
        serde_json::from_str(&self.run(line, status).out).unwrap()
    }
}

#[test]
fn one_run_writes_every_format_and_export_gives_the_same() {
    let folder = Folder::new();
    let outputs = |name| {
        ["json", "RON", "svg", "png", "txt"].map(|end| format!(" -o {name}/map.{end}")).concat()
    };
    let printed = folder.run(&format!("generate --seed a~damp~crypt {}", outputs("a/new")), 0);
    assert_eq!(printed.out + &printed.err, "");
    folder.run(&format!("export a/new/map.RON {}", outputs("b")), 0);
    assert_eq!(folder.list("b"), ["map.RON", "map.json", "map.png", "map.svg", "map.txt"]);
    for name in folder.list("b") {
        let [a, b] = ["a/new", "b"].map(|dir| fs::read(folder.path(dir).join(&name)).unwrap());
        assert!(a == b, "{name}");
    }
    assert!(fs::read(folder.path("b/map.png")).unwrap().starts_with(b"\x89PNG"));
    let plan = folder.run("export b/map.json --format svg --theme plan", 0).out;
    assert!(plan.contains("<svg") && plan != folder.read("b/map.svg"));
    assert_eq!(folder.run("validate b/map.json b/map.RON", 0).out.matches(": valid").count(), 2);
}

#[test]
fn a_fresh_seed_is_printed_and_draws_the_same_map_again() {
    let folder = Folder::new();
    let first = folder.run("generate", 0);
    assert!(first.out.lines().count() > 10 && !first.out.contains('\x1b'));
    assert_eq!(folder.run(&format!("generate --{}", first.err), 0).out, first.out);
}

#[test]
fn files_as_editors_save_them_and_flags_give_one_map() {
    let folder = Folder::with("clean.ron", CLEAN);
    folder.write("Cripta Nº 1.RON", format!("\u{feff}// é\n{CLEAN}").replace('\n', "\r\n"));
    folder.write(
        "a.Json",
        "\u{feff}{\"dungeon\": {\"grid\": {\"cols\": 5, \"rows\": 4}, \"rooms\": {\"count\": 12}}}",
    );
    let made =
        |spec: &str| folder.run(&format!("generate {spec} --seed 3 --format json -o -"), 0).out;
    for spec in [
        "Cripta~Nº~1.RON",
        "a.Json",
        "--set grid.cols=5 --set grid.rows=4 --set rooms.count=12",
        "--set grid=(cols:5,rows:4) --rooms 12",
    ] {
        assert_eq!(made(spec), made("clean.ron"), "{spec}");
    }
    for line in folder.run("presets", 0).out.lines() {
        let name = line.split(' ').next().unwrap();
        folder.write("preset.ron", folder.run(&format!("presets {name}"), 0).out);
        assert_eq!(made("preset.ron"), made(name));
    }
}

#[test]
fn bad_input_is_status_2_and_leaves_nothing() {
    let folder = Folder::with("typo.ron", "dungeon(\n  grid: (colls: 5),\n)");
    folder.write("wide.ron", b"maze() // caf\xe9");
    folder.write("empty.json", "");
    for (line, words) in [
        ("generate typo.ron -o a.svg", "typo.ron:2:10"),
        ("generate wide.ron -o a.svg", "save it as UTF-8"),
        ("generate empty.json -o a.svg", "empty.json"),
        ("generate missing.ron -o a.svg", "cannot read missing.ron"),
        ("generate spec.toml -o a.svg", "must end in .ron, .json, .dot or .gv"),
        ("generate dungen -o a.svg", "did you mean `dungeon`"),
        ("generate --set grid.cols -o a.svg", "PATH=VALUE"),
        ("generate --set grid.cell_width=60 -o a.svg", "grid.cell_width is 60"),
        ("generate --rooms 1 -o a.svg", "rooms.count is 1"),
        ("generate --rooms 4000000000 -o a.svg", "rooms.count is 4000000000"),
        ("generate -o a.svg -o a.pgn", "expected one of: json"),
        ("generate -o -", "needs --format"),
        ("generate -o typo.ron/a.svg", "cannot write typo.ron/a.svg"),
        ("generate --seeds 0..3 -o a.svg", "{seed}"),
        ("generate --seeds 3..3 -o {seed}.svg", "leaves out B"),
        ("generate --seed 1 --seeds 0..3 -o {seed}.svg", "cannot be used with"),
        ("sweep --metrics hopz", "did you mean `hops`"),
        ("sweep --threads 0", "--threads"),
        ("stats typo.ron", "this is a spec"),
        ("validate empty.json", "not a stored map"),
        ("presets dungen", "did you mean `dungeon`"),
    ] {
        let Printed { out, err } = folder.run(line, 2);
        assert!(out.is_empty() && err.contains(words), "dg {line}\n{err}");
        assert_eq!(folder.list("."), ["empty.json", "typo.ron", "wide.ron"]);
    }
}

#[test]
fn a_spec_that_no_map_meets_is_status_1_and_keeps_the_old_file() {
    let folder = Folder::with("hard.ron", IMPOSSIBLE);
    folder.write("map.json", "old");
    assert!(folder.run("generate hard.ron --seed 1 -o map.json", 1).err.contains("content.tags"));
    assert_eq!(folder.read("map.json"), "old");
    assert!(folder.run("sweep hard.ron --seeds 0..3", 1).out.contains("3 failed on content.tags"));
}

#[test]
fn failing_seeds_are_reported_and_the_rest_are_written() {
    let folder = Folder::with("hard.ron", IMPOSSIBLE);
    let spec = "hard.ron --set grid.cols=3 --set search.attempts=1 --seeds 0..60";
    let err = folder.run(&format!("generate {spec} --threads 3 -o out/{{seed}}.json"), 1).err;
    let report = folder.json(&format!("sweep {spec} --json"), 1);
    assert!(report["valid"] == folder.list("out").len() && report["valid"] != 0);
    for failure in report["failures"].as_array().unwrap() {
        assert!(err.contains(&format!("seed {}: ", failure["seed"])));
        assert!(!folder.path(&format!("out/{}.json", failure["seed"])).exists());
    }
}

#[test]
fn validate_names_the_rule_and_goes_on_past_a_bad_file() {
    let folder = Folder::new();
    folder.run("generate --seed 1 -o good.json", 0);
    let good = folder.read("good.json");
    folder.write("tight.json", good.replace("\"gap\": 48", "\"gap\": 150"));
    folder.write("cut.json", &good[..good.len() / 2]);
    assert!(folder.run("validate tight.json", 1).out.starts_with("tight.json: V2"));
    let printed = folder.run("validate cut.json tight.json good.json", 2);
    assert!(printed.err.contains("cut.json") && printed.out.ends_with("good.json: valid\n"));
}

#[test]
fn stats_and_sweep_agree() {
    let folder = Folder::new();
    let spec = "--rooms 9 --set network.loop_density=0";
    folder.run(&format!("generate {spec} --seed 7 -o map.json"), 0);
    let floor = &folder.json("stats map.json --json", 0)["floors"][0];
    assert!(floor["rooms"].is_u64() && floor["rooms"] == 9 && floor["girth"].is_null());
    let report = folder.json(&format!("sweep {spec} --seeds 7..8 --metrics all --json"), 0);
    let tables =
        ["stats map.json", "sweep --seeds 0..2 --metrics all"].map(|line| folder.run(line, 0).out);
    for (name, value) in floor.as_object().unwrap() {
        assert_eq!(&report["metrics"][name]["mean"], value, "{name}");
        assert!(tables.iter().all(|table| table.contains(&format!("{name} "))), "{name}");
    }
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = Folder::with("1.ron", CLEAN);
    for output in ["1.ron", "./1.ron", "new/../1.ron", "{seed}.ron"] {
        assert!(
            folder.run(&format!("generate 1.ron --seed 1 -o {output}"), 2).err.contains("input")
        );
    }
    folder.run("generate 1.ron --seeds 0..3 -o {seed}.ron", 2);
    folder.run("export 0.ron --format json -o 0.ron", 2);
    assert_eq!(folder.read("1.ron"), CLEAN);
}

#[test]
fn a_phrase_in_a_file_name_stays_in_its_folder() {
    let folder = Folder::new();
    folder.run("generate --seed ../a/b -o out/{seed}.json", 0);
    assert_eq!(folder.list("out"), ["___a_b.json"]);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let folder = Folder::new();
    let output =
        folder.command("generate --seed 1").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(unix)]
#[test]
fn files_get_usual_permissions_and_keep_their_own_and_their_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::with("old.txt", "old");
    let mode = |name| fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777;
    let usual = mode("old.txt");
    fs::set_permissions(folder.path("old.txt"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("old.txt", folder.path("link.txt")).unwrap();
    folder.run("generate --seed 1 -o new.txt -o link.txt --force", 0);
    assert_eq!((mode("new.txt"), mode("old.txt")), (usual, 0o640));
    assert_eq!(folder.read("old.txt"), folder.read("new.txt"));

    symlink("new/later.txt", folder.path("early.txt")).unwrap();
    folder.run("generate --seed 1 -o early.txt", 0);
    assert_eq!(folder.read("new/later.txt"), folder.read("new.txt"));
    symlink("ring.txt", folder.path("ring.txt")).unwrap();
    assert!(folder.run("generate --seed 1 -o ring.txt", 2).err.contains("cannot write ring.txt"));
}

#[test]
fn an_output_that_must_fail_stops_the_others_before_they_are_written() {
    let folder = Folder::with("kept.svg", "kept");
    let mut permissions = fs::metadata(folder.path("kept.svg")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("kept.svg"), permissions).unwrap();
    for (outputs, words) in [
        ("a.json -o kept.svg", "read-only"),
        ("a.svg -o . --format svg", "directory"),
        ("./a.tmx -o a.tiles.png", "takes that name"),
    ] {
        assert!(folder.run(&format!("generate --seed 1 -o {outputs}"), 2).err.contains(words));
        assert_eq!(folder.list("."), ["kept.svg"]);
    }
}

#[test]
fn threads_without_seeds_are_refused() {
    for line in ["generate --threads 2", "generate --seed 1 --threads 2"] {
        assert!(Folder::new().run(line, 2).err.contains("--seed"));
    }
}

#[test]
fn a_spec_file_and_threads_are_taken_up_to_their_limits() {
    let padded = |bytes: usize| format!("maze(){}", " ".repeat(bytes - 6));
    let folder = Folder::with("most.ron", padded(16 << 20));
    folder.write("more.ron", padded((16 << 20) + 1));
    folder.run("generate most.ron --seed 1", 0);
    assert!(folder.run("generate more.ron --seed 1", 2).err.contains("16 MiB"));
    assert!(folder.run("sweep --threads 1025", 2).err.contains("1024"));
}
