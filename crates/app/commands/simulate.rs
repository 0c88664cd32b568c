use std::{
    fs::File,
    io::{self, IsTerminal, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use last_garden_content::Content;
use last_garden_loader::read_text;
use last_garden_playtest::{Bot, FirstAnswers, Player, Script, Step, Warden};
use last_garden_protocol::{Beat, MeadowId, Season};
use last_garden_runtime::Session;
use last_garden_scenarios::START;
use serde::Serialize;

use crate::{copies, places::Places};

const MOST_SCRIPT_MIB: u64 = 16;
const MOST_HOURS: f64 = 10_000.0;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The script; standard input if there is none, or for -
    #[arg(conflicts_with_all = ["bot", "warden"])]
    script: Option<PathBuf>,
    /// Start from this copy instead of a new garden
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Write a copy of the garden at the end
    #[arg(long, value_name = "FILE")]
    pub(crate) export: Option<PathBuf>,
    /// Seed the random bot; the rules themselves leave nothing to chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Let a bot play: steady, careless, daily, weekly or random
    #[arg(long, value_name = "NAME", requires = "hours")]
    bot: Option<Bot>,
    /// How long the bot plays, in hours of wall time
    #[arg(long, value_name = "H", requires = "bot", value_parser = parse_hours)]
    hours: Option<Duration>,
    /// Stop the bot sooner, just after the turn into this season
    #[arg(long, value_name = "N", requires = "bot", value_parser = parse_season)]
    until_season: Option<Season>,
    /// Let a bot keep the Night Watch, and print what it did as a script: sensible, newcomer, idle
    /// or the one kind of ward to plant
    #[arg(long, value_name = "NAME", requires = "meadow", conflicts_with = "bot")]
    warden: Option<Warden>,
    /// The meadow for it to keep, such as cart-track
    #[arg(long, value_name = "ID", requires = "warden")]
    meadow: Option<String>,
}

fn parse_hours(text: &str) -> Result<Duration, String> {
    let hours = text
        .trim()
        .parse::<f64>()
        .ok()
        .filter(|hours| (0.0..=MOST_HOURS).contains(hours));
    hours
        .map(|hours| Duration::from_secs_f64(hours * 3600.0))
        .ok_or_else(|| format!("give a number from 0 to {MOST_HOURS}"))
}

fn parse_season(text: &str) -> Result<Season, String> {
    let season = text
        .trim()
        .parse::<u8>()
        .ok()
        .and_then(|it| Season::try_from(it).ok());
    season
        .filter(|it| *it >= Season::FIRST)
        .ok_or_else(|| "give a number from 1 to 7".into())
}

pub(crate) fn run(places: &Places, args: &Args) -> Result<()> {
    let content = places.content()?;
    let rules = &last_garden_loader::load_rulebook(&content)?;
    let session = match &args.from {
        Some(path) => copies::read_file(path, rules, START)?,
        None => Session::start(rules, START),
    };
    let mut player = Player::new(rules.rules(), session, first_answers(&content));
    if let Some((bot, length)) = args.bot.zip(args.hours) {
        if let Some(season) = args.until_season {
            ensure!(
                rules.rules().season(season).is_some(),
                "this content has no season {}",
                season.number()
            );
        }
        play_bot(&mut player, bot, length, args)?;
    } else if let Some((warden, meadow)) = args.warden.zip(args.meadow.as_deref()) {
        keep_watch(&mut player, warden, &meadow.trim().to_lowercase().into())?;
    } else {
        let path = args
            .script
            .as_deref()
            .filter(|path| path.as_os_str() != "-");
        let name = || path.map_or("standard input".into(), |path| path.display().to_string());
        let text = read_script(path).with_context(name)?;
        Script::parse(&text)
            .with_context(name)?
            .play(&mut player)
            .try_for_each(|report| print(&report))?;
    }
    if let Some(path) = &args.export {
        last_garden_output::write(path, copies::write(player.session())?)
            .with_context(|| path.display().to_string())?;
    }
    Ok(())
}

fn play_bot(player: &mut Player, bot: Bot, length: Duration, args: &Args) -> Result<()> {
    let watched = io::stderr().is_terminal();
    let mut shown_percent = 0;
    for (played, events) in bot.play_until(player, length, args.seed, args.until_season) {
        events.iter().try_for_each(print)?;
        let percent = (played.div_duration_f64(length) * 100.0) as u8;
        if watched && percent > shown_percent {
            shown_percent = percent;
            // The next line of output writes over it.
            write!(io::stderr(), "{percent}%\r").ok();
        }
    }
    if let Some(season) = args
        .until_season
        .filter(|it| player.snapshot().season < *it)
    {
        writeln!(
            io::stderr(),
            "warning: the time ran out before season {}; give more --hours",
            season.number()
        )
        .ok();
    }
    print(&player.report())
}

fn keep_watch(player: &mut Player, warden: Warden, meadow: &MeadowId) -> Result<()> {
    let meadows = player.snapshot().watch.meadows;
    let ids: Vec<_> = meadows.iter().map(|view| view.id.as_str()).collect();
    ensure!(
        ids.contains(&meadow.as_str()),
        "there is no meadow `{meadow}`; the meadows are {}",
        ids.join(", ")
    );
    let steps = warden.keep(player, meadow);
    let lines: Vec<_> = steps.iter().filter_map(Step::watch_line).collect();
    Ok(writeln!(io::stdout(), "{}\nshow", lines.join("\n"))?)
}

fn print(line: &impl Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(line)?)?)
}

fn read_script(path: Option<&Path>) -> Result<String> {
    let source: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    Ok(read_text(source, "a script", MOST_SCRIPT_MIB)?)
}

fn first_answers(content: &Content) -> FirstAnswers {
    let beats = (content.seasons()).flat_map(|season| Beat::IN_ORDER.map(|beat| (season, beat)));
    let firsts = beats.filter_map(|(season, beat)| {
        let pages = content.season(season).lura.scene(beat)?.pages.iter();
        let answers = pages.filter_map(|page| Some(page.answers.first()?.id.value.clone()));
        Some(((season, beat), answers.collect()))
    });
    firsts.collect()
}
