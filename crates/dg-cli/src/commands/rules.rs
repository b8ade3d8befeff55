use std::path::{Path, PathBuf};

use dg_kit::{Format, Picture};

use crate::error::{Error, Result, Status};
use crate::files::{Files, ForceArgs};
use crate::inputs::SpecArgs;
use crate::{pictures, terminal};

/// Print a spec's templates as understood, with their sockets, or a wfc spec's rules as expanded
#[derive(clap::Args)]
#[command(mut_arg("spec", |spec| spec.default_value("wfc")), mut_arg("rooms", |rooms| rooms.hide(true)))]
pub(crate) struct Args {
    #[command(flatten)]
    spec: SpecArgs,
    /// Also draw the templates in this .png or .svg file
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    #[command(flatten)]
    force: ForceArgs,
}

pub(crate) fn run(args: &Args) -> Result {
    let (spec, files) = args.spec.load()?;
    if let Some(catalogue) = spec.catalogue()? {
        if !args.output.is_empty() {
            draw(&catalogue.picture(), &args.output, &files.forced_by(&args.force))?;
        }
        terminal::print_lines(catalogue)?;
        return Ok(Status::Done);
    }
    let generator = spec.generator()?;
    let rules = generator.rules().ok_or_else(|| {
        Error::Usage(format!(
            "only a wfc spec or one with templates has rules to show, and this {} has none",
            spec.kind()
        ))
    })?;
    if !args.output.is_empty() {
        return Err(Error::Usage(
            "-o draws templates, and a wfc spec has none: leave it out".into(),
        ));
    }
    terminal::print_lines(rules)?;
    Ok(Status::Done)
}

/// All are made and checked first, so that one refusal leaves no partial set.
fn draw(picture: &Picture, outputs: &[PathBuf], files: &Files) -> Result<()> {
    let made = |file: &Path| -> Result<Vec<u8>> {
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        let (format, bytes) = match Format::from_extension(&extension) {
            Ok(Format::Png) => {
                pictures::tell_of_missing(&picture.missing_characters());
                (Format::Png, picture.to_png()?)
            }
            Ok(Format::Svg) => (Format::Svg, picture.to_svg().into()),
            _ => {
                let file = file.display();
                return Err(Error::Usage(format!(
                    "-o {file}: templates are drawn in a .png or .svg file"
                )));
            }
        };
        files.check_for_picture(file, format)?;
        Ok(bytes)
    };
    let contents = outputs.iter().map(|file| made(file)).collect::<Result<Vec<_>>>()?;
    outputs.iter().zip(contents).try_for_each(|(file, bytes)| files.write(file, &bytes))
}
