//! Any named scene with its interface, pass by pass.

use anyhow::Result;
use last_garden_compositor::{Still, StillRenderer};
use last_garden_loader::GameData;
use last_garden_render::Gpu;

use crate::{
    frames::{Notable, Sample},
    options::Options,
    rig::{FRAME_TIME, GARDEN_PX},
    run::{Run, WARM_UP_SAMPLES},
};

const USUAL_FRAMES: u32 = 60;

pub(crate) fn of_a_scene(data: &GameData, options: &Options) -> Result<Run> {
    let (gpu, size_px) = (Gpu::headless()?, options.size_px.unwrap_or(GARDEN_PX));
    let scene = options.scene.unwrap_or(options.scene());
    let game = scene.garden(&data.rulebook, None)?.view();
    let presentation = scene.presentation(&game.snapshot);
    let still = |number| Still::new(&game, &presentation, FRAME_TIME * number);
    let mut stills = StillRenderer::new(&gpu, data, size_px)?;
    stills.renderer().time_passes(Some(options.clock(&gpu)));
    let mut draw = |number| {
        let (time, stats) = options.time(|| {
            let stats = stills.draw(still(number));
            gpu.wait().map(|()| stats)
        });
        Sample::of(time, stats?, stills.renderer())
    };
    let first = Notable::new(None, &draw(0)?);
    (0..WARM_UP_SAMPLES).try_for_each(|_| draw(0).map(drop))?;
    let samples: Vec<_> = (1..=options.samples_or(USUAL_FRAMES))
        .map(draw)
        .collect::<Result<_>>()?;
    let pixels = stills.render(still(0))?;
    Ok(Run::of_frames(&gpu, size_px, &samples, &pixels).noting(vec![first]))
}
