use std::{
    io::{self, IsTerminal, Write},
    mem,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use glam::UVec2;
use last_garden_compositor::{Presentation, Still, StillRenderer, write_png};
use last_garden_content::ThingId;
use last_garden_protocol::{Command, Look};
use last_garden_render::Gpu;
use last_garden_runtime::Session;
use last_garden_scenarios::{START, Scene};
use last_garden_scene::Mode;

use crate::{copies, places::Places};

const LONGEST_SIDE_PX: u32 = 8192;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[arg(required_unless_present = "list", ignore_case = true)]
    scene: Option<Scene>,
    /// The PNG to write
    #[arg(long, value_name = "FILE.png", required_unless_present = "list")]
    out: Option<PathBuf>,
    /// In pixels, up to 8192 on a side
    #[arg(long, value_name = "WxH", default_value = "1600x900", value_parser = parse_size)]
    size: UVec2,
    /// The moment to draw, for whatever sways and pulses
    #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = parse_seconds)]
    time: Duration,
    /// Watercolour, unless this or the copy says otherwise
    #[arg(long, ignore_case = true)]
    look: Option<LookName>,
    /// Draw the garden in this copy instead of the scene's own
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Draw the scene's garden as it is with this many fragments recovered
    #[arg(long, value_name = "N", conflicts_with = "from")]
    fragments: Option<usize>,
    /// Look closely at one piece of scenery: in its place, or alone if the scene is `things`
    #[arg(long, value_name = "ID")]
    thing: Option<String>,
    /// Write this many frames, as FILE-0000.png and on
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    frames: Option<u32>,
    /// How many of those frames make a second
    #[arg(long, value_name = "N", default_value = "30", value_parser = clap::value_parser!(u32).range(1..=240))]
    fps: u32,
    /// Turn the season, and count the time from then
    #[arg(long, conflicts_with = "thing")]
    turning: bool,
    /// Name the scenes, one to a line
    #[arg(long, conflicts_with = "scene")]
    pub(crate) list: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum LookName {
    Watercolour,
    Plain,
}

/// Reads `WxH`.
pub(crate) fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| (1..=LONGEST_SIDE_PX).contains(side))
    };
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| {
        format!("write a size such as 1600x900, with each side from 1 to {LONGEST_SIDE_PX}")
    })
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .trim()
        .parse()
        .ok()
        .filter(|seconds| (0.0..=1e9).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "give a number of seconds from 0 to 1e9".into())
}

pub(crate) fn run(places: &Places, args: &Args) -> Result<()> {
    let (Some(scene), Some(out)) = (args.scene, &args.out) else {
        return Ok(Scene::all().try_for_each(|scene| writeln!(io::stdout(), "{}", scene.name()))?);
    };
    let data = places.load()?;
    let mut session = match &args.from {
        Some(path) => copies::read_file(path, &data.rulebook, START)?,
        None => scene.garden(&data.rulebook, args.fragments)?,
    };
    let view_of = |session: &Session| {
        let mut game = session.view();
        game.settings.look = match args.look {
            Some(LookName::Watercolour) => Look::Watercolour,
            Some(LookName::Plain) => Look::Plain,
            None => game.settings.look,
        };
        game
    };
    let mut game = view_of(&session);
    let presentation = match args.thing.as_deref().map(ThingId::from) {
        None if args.turning => Presentation::Bare(Mode::Garden),
        None => scene.presentation(&game.snapshot),
        Some(thing) if !data.art.things().any(|known| *known == thing) => {
            bail!("there is no {thing}.yaml under assets/scenery")
        }
        Some(thing) if scene == Scene::Things => Presentation::Bare(Mode::Thing(thing)),
        Some(thing) => Presentation::CloseOn(thing),
    };
    let mut renderer = StillRenderer::new(&Gpu::headless()?, &data, args.size)?;
    if args.turning {
        session
            .apply(&Command::Turn)
            .context("this garden's season cannot be turned")?;
        let before = mem::replace(&mut game, view_of(&session));
        renderer.begin_turn([&before, &game]);
    }
    for frame in 0..args.frames.unwrap_or(1) {
        let time = args.time + Duration::from_secs(frame.into()) / args.fps;
        let pixels = renderer.render(Still::new(&game, &presentation, time))?;
        let path = if args.frames.is_some() {
            numbered(out, frame)
        } else {
            out.clone()
        };
        write_png(&path, args.size, &pixels).with_context(|| path.display().to_string())?;
        if args.frames.is_some() && io::stderr().is_terminal() {
            writeln!(io::stderr(), "{}", path.display()).ok();
        }
    }
    Ok(())
}

fn numbered(path: &Path, frame: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{frame:04}.png"));
    path.with_file_name(name)
}
