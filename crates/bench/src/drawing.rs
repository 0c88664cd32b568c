//! The workloads that draw. A frame's time includes making it and waiting for the adapter.

use std::time::Duration;

use anyhow::{Context, Result};
use glam::{UVec2, Vec2};
use last_garden_loader::GameData;
use last_garden_protocol::Season;
use last_garden_render::{Frame, Quad};
use last_garden_scenarios::Scene;
use last_garden_scene::{BookPage, Camera, FrameBuilder, Pace, View};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    options::Options,
    rig::{FRAME_TIME, GARDEN_PX, Rig},
    run::{Run, timed},
};

const QUADS_PX: UVec2 = UVec2::new(1280, 720);
const USUAL_QUADS: u32 = 30_000;

type BuildFrame = fn(&mut FrameBuilder, &View<'_>) -> Frame;

pub(crate) fn quads(data: &GameData, options: &Options) -> Result<Run> {
    let mut rig = Rig::new(data, options.size_px.unwrap_or(QUADS_PX))?;
    let (mut frame, size) = (Frame::new(rig.size_px, [0; 3]), rig.size_px.as_vec2());
    let mut random = Pcg32::seed_from_u64(1);
    let mut velocities = Vec::new();
    for _ in 0..options.count_or(USUAL_QUADS) {
        frame.quads.push(Quad {
            centre_px: Vec2::from_array(random.random()) * size,
            half_size_px: Vec2::splat(2.0),
            colour: [random.random(), random.random(), random.random(), 127],
            ..Quad::default()
        });
        velocities.push(Vec2::from_array(random.random()) * 4.0 - 2.0);
    }
    let times = timed(options.samples_or(60), |_| {
        for (quad, velocity) in frame.quads.iter_mut().zip(&mut velocities) {
            quad.centre_px += *velocity;
            let outside = quad.centre_px.cmplt(Vec2::ZERO) | quad.centre_px.cmpgt(size);
            *velocity = Vec2::select(outside, -*velocity, *velocity);
        }
        rig.draw(&frame)
    })?;
    rig.finish(times)
}

pub(crate) fn garden(data: &GameData, options: &Options) -> Result<Run> {
    full_bed(data, options, FrameBuilder::frame, 240)
}

pub(crate) fn garden_uncached(data: &GameData, options: &Options) -> Result<Run> {
    full_bed(data, options, FrameBuilder::uncached_frame, 20)
}

fn full_bed(
    data: &GameData,
    options: &Options,
    build: BuildFrame,
    usual_frames: u32,
) -> Result<Run> {
    let mut rig = Rig::new(data, options.size_px.unwrap_or(GARDEN_PX))?;
    let mut scene = FrameBuilder::new(data.art.clone(), Pace::of(&rig.gpu));
    let game = options.scene().garden(&data.rulebook, None)?.view();
    let mut view = View::of(&game, rig.size_px, Duration::ZERO);
    view.effects = data.shaders.effects_in_use();
    rig.draw(&scene.finished_frame(&view))?;
    let times = timed(options.samples_or(usual_frames), |number| {
        view.time = FRAME_TIME * number;
        rig.draw(&build(&mut scene, &view))
    })?;
    rig.finish(times)
}

pub(crate) fn page(data: &GameData, options: &Options) -> Result<Run> {
    in_the_book(data, options, |_, season| BookPage::Season(season))
}

/// Each stay is long enough for the turn and for most of the painting.
pub(crate) fn page_turn(data: &GameData, options: &Options) -> Result<Run> {
    in_the_book(data, options, |frame, season| {
        match frame.div_ceil(60) % 2 {
            0 => BookPage::Garden,
            _ => BookPage::Season(season),
        }
    })
}

fn in_the_book(
    data: &GameData,
    options: &Options,
    page_at: fn(u32, Season) -> BookPage,
) -> Result<Run> {
    let mut rig = Rig::new(data, options.size_px.unwrap_or(GARDEN_PX))?;
    let mut scene = FrameBuilder::new(data.art.clone(), Pace::of(&rig.gpu));
    let game = options.scene().garden(&data.rulebook, None)?.view();
    let page_at = |frame| page_at(frame, game.snapshot.season);
    let mut view = View::of(&game, rig.size_px, Duration::ZERO);
    (view.effects, view.camera) = (data.shaders.effects_in_use(), Camera::Page(page_at(0)));
    rig.draw(&scene.finished_frame(&view))?;
    let times = timed(options.samples_or(240), |number| {
        (view.time, view.camera) = (FRAME_TIME * number, Camera::Page(page_at(number)));
        rig.draw(&scene.frame(&view))
    })?;
    rig.finish(times)
}

/// The costliest thing that happens in play: a close view of a page is painted twice.
pub(crate) fn reveal(data: &GameData, options: &Options) -> Result<Run> {
    let mut rig = Rig::new(data, options.size_px.unwrap_or(GARDEN_PX))?;
    let mut scene = FrameBuilder::new(data.art.clone(), Pace::of(&rig.gpu));
    let after = Scene::FullBed.garden(&data.rulebook, None)?.snapshot();
    let mut before = after.clone();
    let entry = before.journal.remove(0);
    let fragment = data
        .content
        .fragment(&entry.fragment)
        .context("there is no fragment to reveal")?;
    let size_px = rig.size_px;
    let view_at = |time| {
        let mut view = View::new(&before, size_px, time);
        view.effects = data.shaders.effects_in_use();
        view
    };
    rig.draw(&scene.finished_frame(&view_at(Duration::ZERO)))?;
    let times = timed(options.samples_or(400), |number| {
        let mut view = view_at(FRAME_TIME * number);
        if number > 0 {
            (view.snapshot, view.camera) = (&after, Camera::Thing(fragment.paints.value.clone()));
        }
        rig.draw(&scene.frame(&view))
    })?;
    rig.finish(times)
}
