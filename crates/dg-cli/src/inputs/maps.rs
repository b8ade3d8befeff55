//! The stored and typed maps that a command line names.

use std::io;
use std::path::{Path, PathBuf};

use dg_kit::{Map, Source, Syntax};

use crate::error::{Error, Result};
use crate::reading::{self, MOST_MAP_MIB};
use crate::{progress, terminal};

const TYPED_EXTENSIONS: [&str; 3] = ["txt", "hex", "map"];

#[derive(clap::Args)]
pub(crate) struct MapArgs {
    /// A stored map in .json or .ron, a typed one in .txt, .hex or .map, or - for standard input
    pub(crate) file: PathBuf,
    #[command(flatten)]
    walls: WallArgs,
}

impl MapArgs {
    /// One map, or one for each floor of a typed text.
    pub(crate) fn load_floors(&self) -> Result<Vec<Map>> {
        self.walls.load(&self.file)
    }

    pub(crate) fn load(&self) -> Result<Map> {
        <[Map; 1]>::try_from(self.load_floors()?).map(|[map]| map).map_err(|floors| {
            Error::Usage(format!(
                "{} holds {} floors, but this command takes one typed floor: name the stored map, \
                 or give each floor a file, as -o '{{floor}}.txt' does",
                reading::name(&self.file),
                floors.len()
            ))
        })
    }
}

#[derive(clap::Args)]
pub(crate) struct WallArgs {
    /// The characters that are wall in a typed map, such as '+-|' [default: #, and @OTW in a
    /// MovingAI map]
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    walls: Option<String>,
}

impl WallArgs {
    /// One map, or one for each floor of a typed text.
    pub(crate) fn load(&self, path: &Path) -> Result<Vec<Map>> {
        let name = reading::name(path);
        let unread = |error| Error::Read(name.clone().into(), error);
        let extension = path.extension().map(|text| text.to_string_lossy().to_ascii_lowercase());
        let syntax = extension.as_deref().and_then(Syntax::from_extension);
        if reading::has_graphviz_name(path) {
            let reason = "it is a graph, where a map is needed: generate a map from it first";
            return Err(unread(io::Error::other(reason)));
        }
        if syntax.is_none() && extension.as_deref().is_some_and(|e| !TYPED_EXTENSIONS.contains(&e))
        {
            let reason = "its name must end in .ron, .json, .txt, .hex or .map";
            return Err(unread(io::Error::other(reason)));
        }
        let text = reading::text(path, MOST_MAP_MIB).map_err(unread)?;
        let syntax = if extension.is_some() { syntax } else { stored_syntax(&text) };
        if syntax.is_some() && self.walls.is_some() {
            terminal::note(format_args!("warning: --walls is for typed maps, and {name} is none"));
        }
        Ok(progress::during("reading", || match syntax {
            Some(syntax) => Map::read(Source::new(&name, syntax, text)).map(|map| vec![map]),
            None => Map::read_typed_floors(&name, &text, self.walls.as_deref()),
        })?)
    }
}

/// For a text that has no extension to go by. `None` is a typed map.
fn stored_syntax(text: &str) -> Option<Syntax> {
    let text = text.trim_start();
    let after_name = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    if text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}'])) {
        Some(Syntax::Json)
    } else if text.starts_with("#![") || after_name.starts_with('(') {
        Some(Syntax::Ron)
    } else {
        let is_comment = text.starts_with("//") || text.starts_with("/*");
        (is_comment && text.contains('(')).then_some(Syntax::Ron)
    }
}
