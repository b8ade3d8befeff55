use dg_kit::Preset;

use crate::error::{Result, Status};
use crate::terminal;

/// List the presets, or print one as commented RON to start a spec from
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The preset to print
    name: Option<String>,
    /// Print only the fields that differ from their defaults
    #[arg(long, requires = "name")]
    short: bool,
}

pub(crate) fn run(args: &Args) -> Result {
    terminal::print(match &args.name {
        Some(name) => {
            let preset = Preset::named(name)?;
            let spec = preset.spec();
            let text = if args.short { spec.to_short_ron() } else { spec.to_commented_ron() };
            format!("// {}\n{text}", preset.description())
        }
        None => {
            let row = |preset: &Preset| vec![preset.name().into(), preset.description().into()];
            terminal::table(&Preset::ALL.iter().map(row).collect::<Vec<_>>())
        }
    })?;
    Ok(Status::Done)
}
