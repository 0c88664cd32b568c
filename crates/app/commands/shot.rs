mod output;

use std::{
    io::{self, Write},
    mem,
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use glam::UVec2;
use last_garden_compositor::{ClipTiming, Direction, Presentation, Still, StillRenderer};
use last_garden_content::ThingId;
use last_garden_protocol::{Command, Look};
use last_garden_render::Gpu;
use last_garden_runtime::Session;
use last_garden_scenarios::{START, Scene, TURN_LASTS};
use last_garden_scene::Mode;

use self::output::Output;
use crate::{copies, places::Places};

const LONGEST_SIDE_PX: u32 = 8192;
const USUAL_LOOP: Duration = Duration::from_secs(6);

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// One of those that --list names, such as full-bed
    #[arg(required_unless_present = "list", value_parser = str::parse::<Scene>)]
    scene: Option<Scene>,
    /// The picture to write, as .png, or the clip, as .gif or .apng
    #[arg(long, value_name = "FILE", required_unless_present = "list", value_parser = Output::parser())]
    out: Option<Output>,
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
    /// Write this many frames: in the clip, or as FILE-0000.png and on
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    frames: Option<u32>,
    /// How many of those frames make a second
    #[arg(long, value_name = "N", default_value = "30", value_parser = clap::value_parser!(u32).range(1..=240))]
    fps: u32,
    /// Last this long, with every motion fitted so that the end meets the beginning. A clip's usual loop is 6
    #[arg(long = "loop", value_name = "SECONDS", value_parser = parse_loop, conflicts_with = "turning")]
    loops_in: Option<Duration>,
    /// Leave out the buttons, the words and their paper
    #[arg(long)]
    no_interface: bool,
    /// Draw as for a player who has asked for high contrast
    #[arg(long)]
    high_contrast: bool,
    /// Draw as for a player who has asked for reduced motion
    #[arg(long)]
    reduced_motion: bool,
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

fn parse_loop(text: &str) -> Result<Duration, String> {
    let length = parse_seconds(text)
        .ok()
        .filter(|it| (0.1..=3600.0).contains(&it.as_secs_f64()));
    length.ok_or_else(|| "give a number of seconds from 0.1 to 3600".into())
}

impl Args {
    /// The frames to draw, if there is more than a still, and the loop that they are fitted to.
    fn timing(&self, out: &Output) -> Result<(Option<ClipTiming>, Option<Duration>)> {
        let is_unstated = out.format().is_some() && self.frames.is_none();
        let loops_in = (self.loops_in).or((is_unstated && !self.turning).then_some(USUAL_LOOP));
        let of_frames = self
            .frames
            .map(|frames| Duration::from_secs(frames.into()) / self.fps);
        let Some(length) = loops_in.or(of_frames).or(is_unstated.then_some(TURN_LASTS)) else {
            return Ok((None, None));
        };
        let at_fps = (length.as_secs_f64() * f64::from(self.fps))
            .round()
            .max(1.0) as u64;
        let timing = ClipTiming::new(self.frames.map_or(at_fps, u64::from), length)?;
        out.format()
            .into_iter()
            .try_for_each(|format| format.check(timing))?;
        Ok((Some(timing), loops_in))
    }
}

pub(crate) fn run(places: &Places, args: &Args) -> Result<()> {
    let (Some(scene), Some(out)) = (args.scene, &args.out) else {
        let content = places.content()?;
        let mut scenes = Scene::all(content.rules());
        return Ok(scenes.try_for_each(|scene| writeln!(io::stdout(), "{}", scene.name()))?);
    };
    let (timing, loops_in) = args.timing(out)?;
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
        game.settings.high_contrast |= args.high_contrast;
        game.settings.reduced_motion |= args.reduced_motion;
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
    let mut direction = Direction::default();
    (direction.loops_in, direction.hides_interface) = (loops_in, args.no_interface);
    let mut draw = |after: Duration| {
        let still = Still::new(&game, &presentation, args.time + after);
        renderer.render(still.directed(direction))
    };
    out.write(args.size, timing, &mut draw)?;
    if let Some(length) = loops_in
        && !is_seamless(&draw(Duration::ZERO)?, &draw(length)?)
    {
        let warning = "warning: the end does not meet the beginning. A shader that moves by \
                       `globals.seconds` loops if it uses `cycle(SECONDS)` instead";
        writeln!(io::stderr(), "{warning}").ok();
    }
    Ok(())
}

/// Rounding may shift a few pixels a little.
fn is_seamless(first: &[u8], again: &[u8]) -> bool {
    let pairs = first.iter().zip(again);
    pairs.filter(|(a, b)| a.abs_diff(**b) > 8).count() <= first.len() / 10_000
}
