//! Text as it comes: typed, piped, or in another encoding.

use std::io::Write;
use std::process::Stdio;

use super::{Folder, Printed};

impl Folder {
    #[track_caller]
    pub(super) fn piped(&self, input: impl AsRef<[u8]>, line: &str, status: i32) -> Printed {
        let mut command = self.command(line);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert_eq!(output.status.code(), Some(status), "dg {line}\n{out}{err}");
        Printed { out, err }
    }
}

/// As UTF-8, and as UTF-16 in both byte orders.
pub(super) fn encodings(text: &str) -> [Vec<u8>; 3] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    [text.into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)]
}

#[test]
fn a_spec_is_the_same_in_any_encoding_from_a_file_or_a_pipe() {
    let folder = Folder::new();
    let wanted = folder.run("generate maze --set cols=4 --seed 1 --format json", 0).out;
    for (name, text) in
        [("a.ron", "// é\nmaze(cols: 4)\n"), ("a.json", r#" {"maze": {"cols": 4}}"#)]
    {
        for bytes in encodings(text) {
            folder.write(name, &bytes);
            assert_eq!(
                folder.run(&format!("generate {name} --seed 1 --format json"), 0).out,
                wanted
            );
            assert_eq!(folder.piped(bytes, "generate - --seed 1 --format json", 0).out, wanted);
        }
    }
    assert!(folder.piped("maze(colz: 4)", "sweep -", 2).err.contains("standard input:1:6"));
    assert!(folder.piped(b"\xff\xfem\0a", "generate -", 2).err.contains("not UTF-16LE"));
}

#[test]
fn a_map_is_the_same_in_any_encoding_from_a_file_or_a_pipe() {
    let folder = Folder::new();
    folder.run("generate pacman --seed 1 -o a.json -o a.ron -o a.txt -o a.hex", 0);
    let wanted = folder.run("export a.json --format txt", 0).out;
    for name in folder.list(".") {
        for bytes in encodings(&folder.read(&name)) {
            folder.write(&name, &bytes);
            assert_eq!(folder.run(&format!("export {name} --format txt"), 0).out, wanted);
            assert_eq!(folder.piped(bytes, "export - --format txt", 0).out, wanted, "{name}");
        }
    }
    assert_eq!(folder.piped(wanted, "validate -", 0).out, "standard input: valid\n");
    for spec in ["maze()", "// A maze\nmaze()", r#"{"maze": {}}"#] {
        assert!(folder.piped(spec, "stats -", 2).err.contains("this is a spec"), "{spec}");
    }
}

#[test]
fn a_pipe_past_the_limit_is_refused_and_not_cut() {
    let padded = |bytes: usize| format!("maze(){}", " ".repeat(bytes - 6));
    Folder::new().piped(padded(16 << 20), "generate - --seed 1", 0);
    assert!(Folder::new().piped(padded((16 << 20) + 1), "generate -", 2).err.contains("16 MiB"));
}

#[test]
fn every_command_asks_for_the_walls_and_heeds_them() {
    let folder = Folder::with("a.txt", "+---+---+\n| < | > |\n+---+---+\n");
    for (command, status) in [("validate", 1), ("solve", 1), ("stats", 0), ("export", 0)] {
        assert!(folder.run(&format!("{command} a.txt"), 2).err.contains("--walls"));
        folder.run(&format!("{command} a.txt --walls -+|"), status);
    }
    assert_eq!(folder.json("stats a.txt --walls=-+| --json", 0)["floor_tiles"], 6);
    folder.write("a.map", "type octile\nheight 1\nwidth 5\nmap\n@.TSW\n");
    assert_eq!(folder.json("stats a.map --json", 0)["floor_tiles"], 2);
    folder.run("generate maze --seed 1 -o a.json", 0);
    assert!(folder.run("validate a.json --walls X", 0).err.contains("warning: --walls"));
}

#[test]
fn a_campaigns_text_is_read_floor_by_floor() {
    let folder = Folder::new();
    folder.run("generate campaign --seed 1 -o all.txt -o {floor}.txt", 0);
    assert_eq!(folder.run("validate all.txt", 0).out, "all.txt: valid\n");
    let floors = &folder.json("stats all.txt --json", 0)["floors"];
    assert_eq!(floors[1], folder.json("stats 1.txt --json", 0));
    assert!(folder.run("solve all.txt", 2).err.contains("{floor}"));
    folder.write("two.txt", "###\n#.#\n###\n\n###\n.#.\n###\n");
    assert!(folder.run("validate two.txt", 1).out.starts_with("two.txt, floor 1: M3"));
}
