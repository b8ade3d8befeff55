//! Builds the Python wheel, and uses it as a stranger would: in a clean environment elsewhere.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::Result;
use crate::workspace::{self, run};

const PAGE: &str = "docs/python.md";

pub(crate) fn check() -> Result {
    let folder = tempfile::tempdir()?;
    let wheel = build(&folder.path().join("wheels"))?;
    let user = Environment::new(folder.path().join("user"))?;
    run(user.python("-m pip install --quiet --no-index").arg(wheel))?;

    let program = user.folder.join("first.py");
    fs::write(&program, first_program()?)?;
    run(user.python("").arg(&program))?;

    let dg = serde_json::to_string(&[env::current_exe()?, "dg".into()])?;
    for packages in ["pytest", "numpy networkx"] {
        user.install(packages)?;
        let mut pytest = user.python("-m pytest --quiet -p no:cacheprovider");
        run(pytest.arg(package().join("tests")).env("DG_COMMAND", &dg))?;
    }

    user.install("mypy ruff types-networkx")?;
    run(user.python("-m mypy --strict").arg(&program))?;
    run(&mut user.python("-m mypy.stubtest dg._native"))?;
    for words in ["-m ruff format --check", "-m ruff check", "-m mypy"] {
        run(user.python(words).current_dir(package()))?;
    }
    Ok(())
}

fn package() -> PathBuf {
    workspace::root().join("crates/dg-python")
}

fn build(wheels: &Path) -> Result<PathBuf> {
    // It keeps its place, since PyO3 is built again for each new path to Python.
    let builder = Environment::new(workspace::root().join("target/python"))?;
    builder.install("maturin")?;
    let mut maturin = builder.python("-m maturin build --profile dev --locked --strip --out");
    run(maturin.arg(wheels).current_dir(package()))?;
    let wheel = fs::read_dir(wheels)?.next().ok_or("maturin made no wheel")??;
    if !wheel.file_name().to_string_lossy().contains("-abi3-") {
        return Err(format!("{} is no abi3 wheel", wheel.path().display()).into());
    }
    Ok(wheel.path())
}

/// Taken from the page itself, so that the two cannot drift apart.
fn first_program() -> Result<String> {
    let page = fs::read_to_string(workspace::root().join(PAGE))?;
    let program = page.split("```").nth(1).and_then(|block| block.strip_prefix("python"));
    Ok(program.ok_or(format!("{PAGE} must begin with a Python program"))?.to_owned())
}

/// A virtual environment.
struct Environment {
    folder: PathBuf,
}

impl Environment {
    fn new(folder: PathBuf) -> Result<Environment> {
        let python = if cfg!(windows) { "python" } else { "python3" };
        run(Command::new(python).args(["-m", "venv"]).arg(&folder))?;
        Ok(Environment { folder })
    }

    /// Its Python with those words, in its folder. It leaves no cache in the checkout.
    fn python(&self, words: &str) -> Command {
        let python = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };
        let mut command = Command::new(self.folder.join(python));
        command.args(words.split_whitespace()).current_dir(&self.folder);
        command.env_remove("PYTHONPATH").env("PYTHONDONTWRITEBYTECODE", "1");
        command.env("PIP_DISABLE_PIP_VERSION_CHECK", "1").env("RUFF_NO_CACHE", "true");
        command.env("MYPY_CACHE_DIR", self.folder.join("mypy"));
        command
    }

    /// In their pinned versions.
    fn install(&self, packages: &str) -> Result {
        let mut pip = self.python(&format!("-m pip install --quiet {packages} --constraint"));
        run(pip.arg(package().join("requirements.txt")))
    }
}
