//! The workloads that draw. A frame's time includes making it and waiting for the adapter.

use std::time::Duration;

use anyhow::{Context, Result};
use glam::{UVec2, Vec2};
use last_garden_loader::GameData;
use last_garden_protocol::GameView;
use last_garden_render::{Frame, Quad};
use last_garden_scenarios::Scene;
use last_garden_scene::{BookPage, Camera, FrameBuilder, Pace, View};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    frames::Sample,
    options::Options,
    rig::{FRAME_TIME, GARDEN_PX, Rig},
    run::Run,
};

const QUADS_PX: UVec2 = UVec2::new(1280, 720);
const USUAL_QUADS: u32 = 30_000;
/// In frames: a stay on a page, which is long enough for most of its painting, and the turn to it.
const STAY: u32 = 60;
const TURNING: usize = 28;
/// In frames, until the colour has stopped spreading.
const REVEAL: u32 = 400;

type BuildFrame = fn(&mut FrameBuilder, &View<'_>) -> Frame;

pub(crate) fn quads(data: &GameData, options: &Options) -> Result<Run> {
    let mut rig = Rig::new(data, options, QUADS_PX)?;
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
    let samples = rig.timed(options.samples_or(60), |rig, _| {
        for (quad, velocity) in frame.quads.iter_mut().zip(&mut velocities) {
            quad.centre_px += *velocity;
            let outside = quad.centre_px.cmplt(Vec2::ZERO) | quad.centre_px.cmpgt(size);
            *velocity = Vec2::select(outside, -*velocity, *velocity);
        }
        rig.draw(&frame)
    })?;
    rig.finish(&samples)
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
    let mut rig = Rig::new(data, options, GARDEN_PX)?;
    let mut scene = FrameBuilder::new(data.art.clone(), Pace::of(&rig.gpu));
    let game = options.scene().garden(&data.rulebook, None)?.view();
    let mut view = View::of(&game, rig.size_px, Duration::ZERO);
    view.effects = data.shaders.effects_in_use();
    rig.draw(&scene.finished_frame(&view))?;
    let samples = rig.timed(options.samples_or(usual_frames), |rig, number| {
        view.time = FRAME_TIME * number;
        rig.draw(&build(&mut scene, &view))
    })?;
    rig.finish(&samples)
}

pub(crate) fn page(data: &GameData, options: &Options) -> Result<Run> {
    let mut rig = Rig::new(data, options, GARDEN_PX)?;
    let game = options.scene().garden(&data.rulebook, None)?.view();
    let page = BookPage::Season(game.snapshot.season);
    let samples = in_the_book(&mut rig, data, &game, options.samples_or(240), |_| page)?;
    rig.finish(&samples)
}

/// To the page and back. Only the frames in which it is turning count.
pub(crate) fn page_turn(data: &GameData, options: &Options) -> Result<Run> {
    let game = options.scene().garden(&data.rulebook, None)?.view();
    let page_at = |frame: u32| match frame.div_ceil(STAY) {
        1 => BookPage::Season(game.snapshot.season),
        _ => BookPage::Garden,
    };
    Rig::new(data, options, GARDEN_PX)?.timed_whole(|rig| {
        let all = in_the_book(rig, data, &game, 2 * STAY, page_at)?;
        let stays = all.chunks(STAY as usize);
        Ok(stays.flat_map(|stay| &stay[..TURNING]).cloned().collect())
    })
}

fn in_the_book(
    rig: &mut Rig<'_>,
    data: &GameData,
    game: &GameView,
    frames: u32,
    page_at: impl Fn(u32) -> BookPage,
) -> Result<Vec<Sample>> {
    let mut scene = FrameBuilder::new(data.art.clone(), Pace::of(&rig.gpu));
    let mut view = View::of(game, rig.size_px, Duration::ZERO);
    (view.effects, view.camera) = (data.shaders.effects_in_use(), Camera::Page(page_at(0)));
    rig.draw(&scene.finished_frame(&view))?;
    rig.timed(frames, |rig, number| {
        (view.time, view.camera) = (FRAME_TIME * number, Camera::Page(page_at(number)));
        rig.draw(&scene.frame(&view))
    })
}

/// The costliest thing that happens in play: a close view of a page is painted twice.
pub(crate) fn reveal(data: &GameData, options: &Options) -> Result<Run> {
    let after = Scene::FullBed.garden(&data.rulebook, None)?.snapshot();
    let mut before = after.clone();
    let entry = before.journal.remove(0);
    let fragment = data
        .content
        .fragment(&entry.fragment)
        .context("there is no fragment to reveal")?;
    Rig::new(data, options, GARDEN_PX)?.timed_whole(|rig| {
        let mut scene = FrameBuilder::new(data.art.clone(), Pace::of(&rig.gpu));
        let mut view = View::new(&before, rig.size_px, Duration::ZERO);
        view.effects = data.shaders.effects_in_use();
        rig.draw(&scene.finished_frame(&view))?;
        rig.timed(REVEAL, |rig, number| {
            view.time = FRAME_TIME * number;
            if number > 0 {
                (view.snapshot, view.camera) =
                    (&after, Camera::Thing(fragment.paints.value.clone()));
            }
            rig.draw(&scene.frame(&view))
        })
    })
}
