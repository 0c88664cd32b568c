use std::io::{self, Write};

use anyhow::Result;
use last_garden_audio::describe_device;
use last_garden_render::Gpu;

use super::save;
use crate::places::Places;

/// Describes whatever it finds, so a missing adapter or a damaged save is no failure here.
pub(crate) fn run(places: &Places) -> Result<()> {
    let or_why = |result: Result<String>| result.unwrap_or_else(|error| format!("{error:#}"));
    let files = places.load().map(|_| {
        if places.is_built_in() {
            "built in"
        } else {
            "edited, and sound"
        }
        .into()
    });
    let lines = [
        ("version", env!("CARGO_PKG_VERSION").into()),
        ("adapter", or_why(describe_adapter())),
        ("audio", describe_device()),
        ("files", or_why(files)),
        (
            "data folder",
            or_why(places.data_dir().map(|folder| folder.display().to_string())),
        ),
        ("save", or_why(save::verify(places))),
    ];
    for (name, finding) in lines {
        writeln!(io::stdout(), "{:<13}{finding}", format!("{name}:"))?;
    }
    Ok(())
}

fn describe_adapter() -> Result<String> {
    let gpu = Gpu::headless()?;
    let info = gpu.adapter.get_info();
    let kind = if gpu.is_software() {
        "software rendering"
    } else {
        "hardware"
    };
    Ok(format!("{} on {}, {kind}", info.name, info.backend))
}
