//! Draws the frames that a player saw, as fast as they will come.

use std::{cmp::Reverse, fs::File, mem, path::Path, time::Duration};

use anyhow::{Context, Result};
use last_garden_compositor::{Compositor, Playback};
use last_garden_loader::{GameData, read_text};
use last_garden_render::{Gpu, Offscreen};
use last_garden_runtime::{Recorder, Replay};

use crate::{
    frames::{Notable, Sample},
    options::Options,
    run::Run,
};

const SLOWEST_LISTED: usize = 5;

pub(crate) fn frames(data: &GameData, options: &Options) -> Result<Run> {
    let path =
        (options.recording.as_ref()).context("`replay` needs a recording: give --from FILE")?;
    play(path, data, options).with_context(|| path.display().to_string())
}

fn play(path: &Path, data: &GameData, options: &Options) -> Result<Run> {
    let text = read_text(File::open(path)?, "a recording", Recorder::MOST_MIB)?;
    let open = || Replay::open(&text, &data.rulebook, options.is_unfinished);
    // This takes a moment, and drawing may take hours.
    open()?.finish()?;

    let (mut replay, gpu) = (open()?, Gpu::headless()?);
    let mut compositor = Compositor::new(&gpu, data, Offscreen::FORMAT)?;
    compositor.time_passes(Some(options.clock(&gpu)));
    let (mut playback, mut target) = (Playback::default(), None);
    let (mut game, mut steps_seen) = (replay.view(), 0);
    let (mut samples, mut moments, mut in_overlays) = (Vec::new(), Vec::new(), Duration::ZERO);
    while let Some(line) = replay.next_of_host()? {
        if steps_seen != replay.steps_taken() {
            (game, steps_seen) = (replay.view(), replay.steps_taken());
        }
        let (time, frame) = options.time(|| playback.take(&mut compositor, line, &game));
        in_overlays += time;
        let Some((size_px, at, moment)) = frame else {
            continue;
        };
        let (_, canvas) = match target.take().filter(|(size, _)| *size == size_px) {
            Some(kept) => target.insert(kept),
            None => target.insert((size_px, Offscreen::new(&gpu, size_px)?)),
        };
        let (time, is_drawn) = options.time(|| {
            let staged = compositor.stage(moment, &game);
            let is_new = staged.is_new();
            match is_new {
                true => compositor.draw_staged(staged, canvas.view()),
                false => compositor.pass_over(staged),
            };
            gpu.wait().map(|()| is_new)
        });
        let time = time + mem::take(&mut in_overlays);
        if is_drawn? {
            samples.push(Sample::of(time, compositor.stats(), compositor.renderer())?);
            moments.push(at);
        }
    }
    let (size_px, canvas) = target
        .filter(|_| !samples.is_empty())
        .context("it has no frames")?;
    let mut slowest = Vec::from_iter(moments.into_iter().zip(&samples));
    slowest.sort_by_key(|(_, sample)| Reverse(sample.time));
    let listed = slowest.into_iter().take(SLOWEST_LISTED);
    let listed = listed.map(|(at, sample)| Notable::new(Some(at), sample));
    Ok(Run::of_frames(&gpu, size_px, &samples, &canvas.read()?).noting(listed.collect()))
}
