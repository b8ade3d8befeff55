//! Follows the tutorial and the guides as a reader would, each in an empty folder.
//!
//! | A block that begins | Is |
//! |---|---|
//! | `LANGUAGE title="FILE"` | saved as that file |
//! | `diff title="FILE"` | a change to it |
//! | `sh` | run, a `dg` command a line. One that ends in `# fails` must fail. |
//! | `text output` | replaced with what the last command printed |
//!
//! A picture `figures/PAGE-FILE` is the `FILE` that the commands leave.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::Result;
use crate::workspace::{self, root};

const FENCE: &str = "```";

/// The pages and their pictures as they should be.
pub(crate) fn files() -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let mut files = Vec::new();
    for page in
        [root().join("docs/tutorial.md")].into_iter().chain(workspace::files("docs/guides")?)
    {
        let folder = tempfile::tempdir()?;
        let text = follow(&fs::read_to_string(&page)?, folder.path())
            .map_err(|error| format!("{}: {error}", page.display()))?;
        let prefix = format!("{}-", page.file_stem().unwrap_or_default().display());
        for link in text.split(&format!("figures/{prefix}")).skip(1) {
            let name = link.split([')', '"']).next().unwrap_or_default();
            let picture = fs::read(folder.path().join(name))
                .map_err(|_| format!("{}: no command makes {name}", page.display()))?;
            files.push((root().join(format!("docs/figures/{prefix}{name}")), picture));
        }
        files.push((page, text.into_bytes()));
    }
    Ok(files)
}

/// The page, with the output that its commands really give.
fn follow(page: &str, folder: &Path) -> Result<String> {
    let mut parts: Vec<String> = page.split(FENCE).map(String::from).collect();
    let mut printed = String::new();
    for block in parts.iter_mut().skip(1).step_by(2) {
        let (head, body) = block.split_once('\n').ok_or("a block has no second line")?;
        let file = head.split('"').nth(1).map(|name| folder.join(name));
        match file {
            Some(file) if head.starts_with("diff") => {
                fs::write(&file, patched(&fs::read_to_string(&file)?, body)?)?;
            }
            Some(file) => {
                fs::create_dir_all(file.parent().unwrap_or(folder))?;
                fs::write(file, body)?;
            }
            None if head == "sh" => {
                for line in body.lines() {
                    printed = run(line, folder)?;
                }
            }
            None if head == "text output" => *block = format!("{head}\n{printed}"),
            None => {}
        }
    }
    Ok(parts.join(FENCE))
}

fn patched(text: &str, diff: &str) -> Result<String> {
    let without = |sign: char| -> String {
        let kept = diff.lines().filter(|line| !line.starts_with(sign));
        kept.map(|line| format!("{}\n", line.get(1..).unwrap_or_default())).collect()
    };
    let (old, new) = (without('+'), without('-'));
    match text.matches(&old).count() {
        1 => Ok(text.replace(&old, &new)),
        count => Err(format!("this change fits in {count} places:\n{diff}").into()),
    }
}

/// Returns what it printed, or sent to a file with `>`.
fn run(line: &str, folder: &Path) -> Result<String> {
    let words = shlex::split(line).filter(|words| words.first().is_some_and(|word| word == "dg"));
    let words = words.ok_or_else(|| format!("`{line}` is no dg command"))?;
    let (words, file) = match &words[..] {
        [words @ .., sign, file] if sign == ">" => (words, Some(folder.join(file))),
        words => (words, None),
    };
    let mut dg = Command::new(env::current_exe()?);
    let output = dg.args(words).current_dir(folder).env("NO_COLOR", "1").output()?;
    let printed = String::from_utf8([&output.stdout[..], &output.stderr].concat())?;
    if output.status.success() == line.ends_with("# fails") {
        return Err(format!("`{line}` ended with {}:\n{printed}", output.status).into());
    }
    file.map(|file| fs::write(file, output.stdout)).transpose()?;
    Ok(printed)
}
