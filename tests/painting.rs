//! The frame builder and its cache. A frame is plain data, so most of this needs no adapter.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock},
    time::Duration,
};

use glam::{UVec2, Vec2};
use last_garden_protocol::{
    Beat, BigQty, Factors, FragmentId, JournalEntry, PlantView, PlotIndex, Presence, Reading,
    Snapshot, Tick, Ticks,
};
use last_garden_render::{Effect, Frame, Gpu, Item, LayerId, Offscreen, Rect, Renderer, Shaders};
use last_garden_scene::{Art, BookPage, Camera, FrameBuilder, Pace, Target, View};

use crate::support::{CONTENT, Home};

const SIZE_PX: UVec2 = UVec2::new(1600, 900);
const FRAME: Duration = Duration::from_millis(50);

pub(crate) static ART: LazyLock<Arc<Art>> =
    LazyLock::new(|| Arc::new(Art::load(&last_garden::built_in_files(), &CONTENT).unwrap()));

pub(crate) fn builder() -> FrameBuilder {
    FrameBuilder::new(ART.clone(), Pace::Software)
}

fn full_bed(growth: f32) -> Snapshot {
    let mut snapshot = Snapshot::default();
    for (plot, species) in PlotIndex::all().zip(CONTENT.all_species().iter().cycle()) {
        snapshot.plots[plot].plant = Some(PlantView {
            species: species.id.value.clone(),
            planted_at: Tick::default(),
            stage: if growth < 1.0 {
                last_garden_protocol::Stage::Mature
            } else {
                last_garden_protocol::Stage::Ready
            },
            growth,
            ready_in: Ticks::default(),
            standing_blooms: 0,
            bears_memory: false,
            factors: Factors {
                company: 1.0,
                shade: 1.0,
                bees: 1.0,
                richness: 1.0,
            },
            worth: BigQty::ZERO,
        });
    }
    snapshot
}

/// A grid of 400.
pub(crate) fn points_in(rect: Rect) -> impl Iterator<Item = Vec2> {
    (0..400)
        .map(move |n| rect.min + rect.size() * Vec2::new((n % 20) as f32, (n / 20) as f32) / 19.0)
}

fn chimney() -> FragmentId {
    "season1.soil.chimney".into()
}

fn with_chimney(mut snapshot: Snapshot, reading: Reading) -> Snapshot {
    snapshot.journal.push(JournalEntry {
        fragment: chimney(),
        reading,
    });
    snapshot
}

/// Plays a few eventful seconds: growth, a resize, a reveal seen close, and the way back.
fn play_through(
    builder: &mut FrameBuilder,
    size_px: UVec2,
    mut draw: impl FnMut(&Frame),
) -> (Snapshot, Duration) {
    let mut time = Duration::ZERO;
    let last = with_chimney(full_bed(1.0), Reading::Read);
    let close = Camera::Thing("bakery-chimney".into());
    for (snapshot, size_px, camera, frames) in [
        (&full_bed(0.5), size_px / 2, Camera::Bed, 40),
        (&full_bed(0.8), size_px, Camera::Bed, 40),
        (&last, size_px, close, 200),
        (&last, size_px, Camera::Bed, 400),
    ] {
        for _ in 0..frames {
            time += FRAME;
            let mut view = View::new(snapshot, size_px, time);
            view.camera = camera.clone();
            draw(&builder.frame(&view));
        }
    }
    (last, time)
}

#[test]
#[ignore = "needs an adapter"]
fn a_played_frame_agrees_with_one_painted_afresh() {
    let (gpu, files) = (Gpu::headless().unwrap(), last_garden::built_in_files());
    let shaders = Shaders::load(|path| files.text(path)).unwrap();
    let size_px = SIZE_PX / 2;
    let targets = [size_px, size_px / 2].map(|size_px| Offscreen::new(&gpu, size_px).unwrap());
    let renderer = || Renderer::new(&gpu, &shaders, Offscreen::FORMAT).unwrap();

    let mut playing = renderer();
    let (snapshot, time) = play_through(&mut builder(), size_px, |frame| {
        playing.draw(frame, targets[usize::from(frame.size_px != size_px)].view());
        gpu.wait().unwrap();
    });
    let played = targets[0].read().unwrap();
    renderer().draw(
        &builder().uncached_frame(&View::new(&snapshot, size_px, time)),
        targets[0].view(),
    );
    let fresh = targets[0].read().unwrap();

    let differences: Vec<u8> = played
        .iter()
        .zip(&fresh)
        .map(|(a, b)| a.abs_diff(*b))
        .collect();
    let mean = differences.iter().map(|&d| f64::from(d)).sum::<f64>() / differences.len() as f64;
    let far = differences.iter().filter(|&&d| d > 12).count();
    assert!(
        mean < 1.0 && far * 100 < differences.len(),
        "mean {mean}, {far} far apart"
    );
    assert!(
        fresh.iter().filter(|&&value| value < 128).count() > 10_000,
        "nothing was painted"
    );
}

#[test]
fn repainting_is_spread_over_frames_and_never_shown_half_done() {
    let mut unpainted_px: HashMap<LayerId, u32> = HashMap::new();
    let (mut most_px, mut last_px) = (0, 0);
    play_through(&mut builder(), SIZE_PX, |frame| {
        for layer in &frame.released {
            unpainted_px.remove(layer);
        }
        for painting in &frame.paintings {
            let whole_px = painting.support.size_px.element_product();
            *unpainted_px.entry(painting.layer).or_insert(whole_px) -=
                painting.tile_px.element_product();
        }
        for item in &frame.items {
            if let Item::Sprite(sprite) = item
                && !matches!(sprite.effect, Effect::Spread { .. })
            {
                assert_eq!(unpainted_px.get(&sprite.layer), Some(&0));
            }
        }
        last_px = frame
            .paintings
            .iter()
            .map(|painting| painting.tile_px.element_product())
            .sum();
        most_px = most_px.max(last_px);
    });
    assert!(
        most_px < SIZE_PX.element_product() / 3,
        "one frame painted {most_px} pixels"
    );
    assert_eq!(last_px, 0, "a settled frame paints nothing");
    assert!(
        unpainted_px.len() < 40,
        "{} layers are still held",
        unpainted_px.len()
    );
}

#[test]
fn under_reduced_motion_the_view_cuts_and_the_stage_comes_to_rest() {
    let (mut builder, snapshot) = (builder(), with_chimney(full_bed(1.0), Reading::Read));
    let mut view = View::new(&snapshot, SIZE_PX, Duration::ZERO);
    let mut gate_width = |view: &View<'_>| {
        builder.frame(view);
        builder.layout().rect(&Target::Gate).unwrap().size().x
    };
    let from_the_bed = gate_width(&view);
    view.camera = Camera::OverWall;
    assert_eq!(gate_width(&view), from_the_bed, "otherwise it travels");
    view.reduced_motion = true;
    assert!(gate_width(&view) > 1.8 * from_the_bed);
    assert!(builder.is_moving(), "the close view is still to paint");
    builder.finished_frame(&view);
    assert!(!builder.is_moving());
}

#[test]
fn every_plot_of_a_full_bed_can_be_picked_at_any_size() {
    let snapshot = full_bed(1.0);
    for size_px in [SIZE_PX, UVec2::new(600, 1000), UVec2::new(3440, 1440)] {
        let mut builder = builder();
        builder.finished_frame(&View::new(&snapshot, size_px, Duration::ZERO));
        let (layout, mut picked_by_their_tops) = (builder.layout(), 0);
        for plot in PlotIndex::all() {
            let picked = |rect: Rect| {
                points_in(rect)
                    .filter(|&point| layout.pick(point) == Some(Target::Plot(plot)))
                    .count()
            };
            let soil = layout.plot_rect(plot);
            assert!(
                picked(soil) > 400 / 4,
                "plot {plot} is hidden: {}",
                picked(soil)
            );
            let above = Rect::new(
                soil.min - Vec2::Y * soil.size().y,
                soil.max.with_y(soil.min.y - 1.0),
            );
            picked_by_their_tops += usize::from(picked(above) > 0);
        }
        // The lowest plants do not reach past their own soil.
        assert!(picked_by_their_tops >= 10, "{picked_by_their_tops}");
    }
}

#[test]
fn a_thing_waits_for_its_reveal() {
    let target = Target::Memory(chimney());
    let picked = |snapshot: &Snapshot| {
        let mut builder = builder();
        let mut view = View::new(snapshot, SIZE_PX, Duration::ZERO);
        view.camera = Camera::Page(BookPage::Season(snapshot.season));
        builder.finished_frame(&view);
        let rect = builder.layout().rect(&target)?;
        points_in(rect).find_map(|point| builder.layout().pick(point))
    };
    let mut queued = with_chimney(Snapshot::default(), Reading::Queued);
    assert_eq!(picked(&queued), None);
    queued.reveal = Some(chimney());
    assert_eq!(picked(&queued), Some(target.clone()));
    assert_eq!(
        picked(&with_chimney(Snapshot::default(), Reading::Pressed)),
        Some(target.clone())
    );
}

#[test]
fn lura_walks_up_to_the_gate() {
    let (mut builder, mut snapshot) = (builder(), Snapshot::default());
    builder.finished_frame(&View::new(&snapshot, SIZE_PX, Duration::ZERO));
    let gate = builder.layout().rect(&Target::Gate).unwrap().centre();
    assert_eq!(builder.layout().pick(gate), Some(Target::Gate));
    snapshot.lura.presence = Presence::Waiting(Beat::Arrival);
    let mut height_after = |frames: std::ops::Range<u32>| {
        frames.for_each(|frame| drop(builder.frame(&View::new(&snapshot, SIZE_PX, FRAME * frame))));
        builder.layout().rect(&Target::Lura).unwrap().size().y
    };
    assert!(height_after(0..20) < 0.6 * height_after(20..200));
    assert_eq!(builder.layout().pick(gate), Some(Target::Lura));
}

#[test]
#[ignore = "needs an adapter"]
fn the_cached_and_uncached_benchmarks_draw_the_same_picture() {
    let home = Home::new();
    let [played, uncached] = ["garden", "garden-uncached"].map(|name| {
        home.run(&format!("bench {name} --frames 2 --size 320x180 --json"))
            .json()
            .remove(0)
    });
    assert_eq!(played["hash"], uncached["hash"]);
    assert!(played["draw_calls"].as_u64() < uncached["draw_calls"].as_u64());
    home.run("bench quads --count 2000001")
        .refused(2, "2000000");
}
