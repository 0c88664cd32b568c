//! The Night Watch's picture at its busiest.

use std::{iter, time::Duration};

use anyhow::{Context, Result};
use glam::Vec2;
use last_garden_loader::GameData;
use last_garden_playtest::{FirstAnswers, Player, Step, Warden};
use last_garden_protocol::{
    Snapshot,
    watch::{STEPS_PER_SECOND, Steps},
};
use last_garden_render::Rect;
use last_garden_runtime::Session;
use last_garden_scenarios::START;
use last_garden_scene::{FrameBuilder, Meadow, Pace, View};

use crate::{
    options::Options,
    rig::{FRAME_TIME, GARDEN_PX, Rig},
    run::Run,
};

const FRAMES: u32 = 240;
const STEPS_PER_FRAME: Steps = Steps(2);
const INTO_WAVE: Steps = Steps(33 * STEPS_PER_SECOND);
/// The share of the window that the watch's bars leave to the cells.
const ROOM: Vec2 = Vec2::new(0.96, 0.82);

/// The last wave of the last meadow, through a full maze, with the cursor on a ward.
pub(crate) fn busy_wave(data: &GameData, options: &Options) -> Result<Run> {
    let rules = data.content.rules();
    let meadow = rules.watch.meadows.last().context("there is no meadow")?;
    let mut player = Player::new(
        rules,
        Session::start(&data.rulebook, START),
        FirstAnswers::new(),
    );
    Warden::Sensible.keep_until(
        &mut player,
        &meadow.id,
        meadow.waves.len() as u32,
        INTO_WAVE,
    );
    let moments = iter::repeat_with(|| {
        player.take(&Step::Watch(STEPS_PER_FRAME));
        player.snapshot()
    });
    let moments: Vec<Snapshot> = moments.take(FRAMES as usize + 1).collect();
    let night = moments[0]
        .watch
        .attended()
        .context("the watch did not begin")?;

    let size_px = options.size_px.unwrap_or(GARDEN_PX);
    let cells = Vec2::new(
        meadow.terrain.width().into(),
        meadow.terrain.height().into(),
    );
    let cell_px = (size_px.as_vec2() * ROOM / cells).min_element();
    let mut view = View::new(&moments[0], size_px, Duration::ZERO);
    view.meadow = Some(Meadow {
        grid_px: Rect::centred(size_px.as_vec2() / 2.0, cells * cell_px),
        cursor: night
            .wards
            .iter()
            .find_map(|ward| ward.attack.and(Some(ward.cell))),
        blend: 0.5,
    });

    Rig::new(data, options, size_px)?.timed_whole(|rig| {
        let mut scene = FrameBuilder::new(data.art.clone(), Pace::of(&rig.gpu));
        (view.snapshot, view.time) = (&moments[0], Duration::ZERO);
        rig.draw(&scene.finished_frame(&view))?;
        rig.timed(FRAMES, |rig, number| {
            (view.snapshot, view.time) = (&moments[number as usize], FRAME_TIME * number);
            rig.draw(&scene.frame(&view))
        })
    })
}
