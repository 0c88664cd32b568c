//! Where a shot goes, and as what.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, Result};
use clap::builder::{PathBufValueParser, TypedValueParser};
use glam::UVec2;
use last_garden_compositor::{ClipFormat, ClipTiming, write_png};
use last_garden_render::RenderError;

#[derive(Clone, Debug)]
pub(super) struct Output {
    path: PathBuf,
    /// None for PNG.
    format: Option<ClipFormat>,
}

impl Output {
    /// A name with no ending, such as `/dev/stdout`, gets a PNG.
    pub(super) fn parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(|path| {
            let ending = path
                .extension()
                .unwrap_or_default()
                .to_string_lossy()
                .to_lowercase();
            let format = match ending.as_str() {
                "" | "png" => None,
                "gif" => Some(ClipFormat::Gif),
                "apng" => Some(ClipFormat::Apng),
                _ => {
                    return Err(format!(
                        "a shot is a .png, a .gif or an .apng, and cannot be a .{ending}"
                    ));
                }
            };
            Ok(Self { path, format })
        })
    }

    pub(super) fn format(&self) -> Option<ClipFormat> {
        self.format
    }

    /// `draw` gives the pixels at a time after the start. With no `timing` it is asked for one still.
    pub(super) fn write(
        &self,
        size_px: UVec2,
        timing: Option<ClipTiming>,
        mut draw: impl FnMut(Duration) -> Result<Vec<u8>, RenderError>,
    ) -> Result<()> {
        let Self { path, format } = self;
        let named = || path.display().to_string();
        let Some(timing) = timing else {
            return write_png(path, size_px, &draw(Duration::ZERO)?).with_context(named);
        };
        let mut draw = |frame| {
            if io::stderr().is_terminal() {
                let end = if frame + 1 == timing.frames() {
                    "\n"
                } else {
                    ""
                };
                write!(
                    io::stderr(),
                    "\rFrame {} of {}{end}",
                    frame + 1,
                    timing.frames()
                )
                .ok();
            }
            anyhow::Ok(draw(timing.start_of(frame))?)
        };
        match format {
            Some(format) => format
                .write(path, size_px, timing, draw)
                .with_context(named),
            None => (0..timing.frames()).try_for_each(|frame| {
                let mut name = path.file_stem().unwrap_or_default().to_owned();
                name.push(format!("-{frame:04}.png"));
                let path = path.with_file_name(name);
                write_png(&path, size_px, &draw(frame)?).with_context(|| path.display().to_string())
            }),
        }
    }
}
