//! Signals that come while a file is being written.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};

use nix::sys::signal::{SigSet, Signal, kill};
use nix::unistd::Pid;

use super::Folder;

const LINE: &str = "generate bsp --set width=1500 --set height=1500 -o {seed}.txt --seeds";

fn has_litter(folder: &Folder) -> bool {
    folder.list(".").iter().any(|name| name.starts_with(".dg-"))
}

/// Sends it as soon as a file is being written, or has been.
fn send(signal: Signal, child: &mut Child, folder: &Folder) {
    while folder.list(".").is_empty() {
        assert_eq!(child.try_wait().unwrap(), None);
    }
    kill(Pid::from_raw(child.id().cast_signed()), signal).unwrap();
}

#[test]
fn a_signal_ends_the_program_and_leaves_only_whole_files() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        let folder = Folder::new();
        let mut child = folder.command(&format!("{LINE} 0..40")).spawn().unwrap();
        send(signal, &mut child, &folder);
        let status = child.wait().unwrap();
        // The tests may themselves run with SIGINT or SIGHUP ignored.
        assert!(
            status.signal() == Some(signal as i32) || signal != Signal::SIGTERM && status.success()
        );
        assert!(!has_litter(&folder));
        assert!(folder.list(".").iter().all(|name| folder.read(name).len() == 1501 * 1500));
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let folder = Folder::new();
    let script = format!("trap '' HUP; exec \"$0\" {LINE} 0..6");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_dg")]).current_dir(folder.path("."));
    let mut child = shell.spawn().unwrap();
    send(Signal::SIGHUP, &mut child, &folder);
    assert!(child.wait().unwrap().success());
    assert_eq!(folder.list(".").len(), 6);
}

#[test]
fn as_a_library_it_blocks_no_signal() {
    let folder = Folder::new();
    let before = SigSet::thread_get_mask().unwrap();
    dg_cli::run([
        "dg",
        "generate",
        "maze",
        "--seed",
        "1",
        "-o",
        folder.path("a.txt").to_str().unwrap(),
    ]);
    assert_eq!((SigSet::thread_get_mask().unwrap(), folder.list(".").len()), (before, 1));
}
