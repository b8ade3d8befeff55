use dg_kit::Preset;

use crate::error::{Result, Status};
use crate::terminal;

/// List the presets, or print one as commented RON to start a spec from
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The preset to print
    name: Option<String>,
}

pub(crate) fn run(args: &Args) -> Result {
    terminal::print(match &args.name {
        Some(name) => {
            let preset = Preset::named(name)?;
            format!("// {}\n{}", preset.description(), preset.spec().to_commented_ron())
        }
        None => {
            let row = |preset: &Preset| vec![preset.name().into(), preset.description().into()];
            terminal::table(&Preset::ALL.iter().map(row).collect::<Vec<_>>())
        }
    })?;
    Ok(Status::Done)
}
