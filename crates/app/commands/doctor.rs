use std::io::{self, Write};

use anyhow::Result;
use last_garden_audio::describe_device;
use last_garden_render::Gpu;

use super::save;
use crate::{computer::ComputerSettings, fatal, places::Places};

const NAME_WIDTH: usize = 13;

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
        ("adapter", or_why(describe_adapters(places))),
        ("audio", describe_device()),
        ("files", or_why(files)),
        ("language", describe_language(places)),
        (
            "data folder",
            or_why(places.data_dir().map(|folder| folder.display().to_string())),
        ),
        ("error log", fatal::log_path().display().to_string()),
        ("save", or_why(save::verify(places))),
    ];
    for (name, finding) in lines {
        writeln!(io::stdout(), "{:<NAME_WIDTH$}{finding}", format!("{name}:"))?;
    }
    Ok(())
}

/// The one that the game would take and why, and then the others.
fn describe_adapters(places: &Places) -> Result<String> {
    let settings = ComputerSettings::read(&places.data_dir().unwrap_or_default());
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let (gpu, report) = Gpu::choose(&instance, &settings.adapter_wish(), |_| Ok(()))?;
    let kind = if gpu.is_software() {
        "software rendering"
    } else {
        "hardware"
    };
    let mut lines = vec![
        format!("{}, {kind}", gpu.name()),
        format!("taken because {}", report.reason),
    ];
    let missing = (settings.adapter)
        .filter(|chosen| report.listed.iter().all(|it| it.0.to_string() != *chosen));
    lines.extend(
        missing.map(|chosen| format!("{chosen} was chosen in the settings, and is not there")),
    );
    for (name, refusal) in report.listed.iter().filter(|(name, _)| *name != gpu.name()) {
        lines.push(match refusal {
            Some(why) => format!("{name} was tried first, but {why}"),
            None => format!("{name} is there too"),
        });
    }
    Ok(lines.join(&format!("\n{:NAME_WIDTH$}", "")))
}

fn describe_language(places: &Places) -> String {
    let languages = places.languages();
    let read = languages.to_read(places.wanted_language());
    let others = Vec::from_iter(languages.names().keys().map(ToString::to_string));
    match &others[..] {
        [] => format!("{read}, and no translation is installed"),
        _ => format!("{read}; the translations are {}", others.join(", ")),
    }
}
