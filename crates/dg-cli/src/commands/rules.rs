use crate::error::{Error, Result, Status};
use crate::inputs::SpecArgs;
use crate::terminal;

/// Print the rules of a wfc spec as expanded, and warn of tiles that cannot be placed
#[derive(clap::Args)]
#[command(mut_arg("spec", |spec| spec.default_value("wfc")), mut_arg("rooms", |rooms| rooms.hide(true)))]
pub(crate) struct Args {
    #[command(flatten)]
    spec: SpecArgs,
}

pub(crate) fn run(args: &Args) -> Result {
    let (spec, _) = args.spec.load()?;
    let generator = spec.generator()?;
    let rules = generator.rules().ok_or_else(|| {
        Error::Usage(format!("only a wfc spec has rules to expand, and this is a {}", spec.kind()))
    })?;
    terminal::print_lines(rules)?;
    Ok(Status::Done)
}
