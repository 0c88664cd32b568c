//! `--trace`: what each thread did, in the Chrome format that Perfetto opens.

use std::{
    io::{self, Write},
    path::Path,
    sync::mpsc::{self, Sender},
};

use anyhow::{Context, Result};
use last_garden_output::OutputFile;
use tracing::Level;
use tracing_chrome::ChromeLayerBuilder;
use tracing_subscriber::{Layer, filter::Targets, layer::SubscriberExt};

/// Records the game's own spans for as long as `work` runs.
pub(crate) fn record(path: &Path, work: impl FnOnce() -> Result<()>) -> Result<()> {
    let failure = || format!("the trace {} could not be written", path.display());
    let (errors, first_error) = mpsc::channel();
    let file = Some(OutputFile::create(path).with_context(failure)?);
    let (layer, writing) = ChromeLayerBuilder::new()
        .writer(Forgiving { file, errors })
        .include_locations(false)
        .build();
    let ours = Targets::new().with_target("last_garden", Level::DEBUG);
    let subscriber = tracing_subscriber::registry().with(layer.with_filter(ours));
    tracing::subscriber::set_global_default(subscriber)?;
    let result = work();
    drop(writing);
    result?;
    first_error
        .try_recv()
        .map_or(Ok(()), Err)
        .with_context(failure)
}

/// The layer panics on an error, which would end the game for the sake of its trace.
struct Forgiving {
    file: Option<OutputFile>,
    errors: Sender<io::Error>,
}

impl Drop for Forgiving {
    fn drop(&mut self) {
        if let Some(Err(error)) = self.file.take().map(OutputFile::commit) {
            self.errors.send(error).ok();
        }
    }
}

impl Write for Forgiving {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(Err(error)) = self.file.as_mut().map(|file| file.write_all(bytes)) {
            self.file = None;
            self.errors.send(error).ok();
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
