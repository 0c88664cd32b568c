use std::{
    io::{self, BufWriter, IsTerminal, Write},
    num::{NonZeroU16, NonZeroU32},
    path::PathBuf,
};

use anyhow::{Context, Result};
use hound::{SampleFormat, WavSpec, WavWriter};
use last_garden_output::OutputFile;
use last_garden_protocol::{Command, Settings, Volume};
use last_garden_runtime::Session;
use last_garden_scenarios::Scene;
use last_garden_soundtrack::Soundtrack;

use crate::places::Places;

const RATE_HZ: NonZeroU32 = NonZeroU32::new(48_000).unwrap();
const CHANNELS: NonZeroU16 = NonZeroU16::new(2).unwrap();
/// Four hours, which is well inside the 4 GiB that a WAV file can hold.
const MOST_SECONDS: f64 = 14_400.0;
const EFFECT_EVERY_S: usize = 4;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// One of those that `shot --list` names
    #[arg(value_parser = str::parse::<Scene>)]
    scene: Scene,
    /// The WAV to write: 48 kHz, 16 bits, stereo
    #[arg(long, value_name = "FILE.wav")]
    out: PathBuf,
    /// How long, up to 14400
    #[arg(long, value_name = "N", default_value = "60", value_parser = parse_seconds)]
    seconds: f64,
    /// Another seed gives another performance
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// Play the scene's garden as it is with this many fragments recovered
    #[arg(long, value_name = "N")]
    fragments: Option<usize>,
    /// Turn the other two buses right down
    #[arg(long, value_name = "BUS", ignore_case = true)]
    only: Option<BusName>,
    /// Also play each effect in turn, four seconds apart
    #[arg(long)]
    effects: bool,
    /// Turn the season after this many seconds
    #[arg(long, value_name = "SECONDS")]
    turn_at: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum BusName {
    Music,
    Ambience,
    Effects,
}

fn parse_seconds(text: &str) -> Result<f64, String> {
    (text.trim().parse().ok())
        .filter(|&seconds| seconds > 0.0 && seconds <= MOST_SECONDS)
        .ok_or_else(|| format!("give a number of seconds above 0 and up to {MOST_SECONDS}"))
}

pub(crate) fn run(places: &Places, args: &Args) -> Result<()> {
    let data = places.load()?;
    let mut session = args.scene.garden(&data.rulebook, args.fragments)?;
    let usual = session.settings();
    let volume = |bus, usual| match args.only {
        Some(only) if only != bus => Volume::clamped(0.0),
        _ => usual,
    };
    let settings = Settings {
        music: volume(BusName::Music, usual.music),
        ambience: volume(BusName::Ambience, usual.ambience),
        effects: volume(BusName::Effects, usual.effects),
        // Nothing is heard until Begin is pressed.
        muted: args.scene == Scene::Begin,
        ..usual.clone()
    };
    let follow = |session: &Session| {
        let mut game = session.view();
        game.settings = settings.clone();
        data.soundtrack.follow(&game);
    };
    follow(&session);
    if args.turn_at.is_some() {
        session
            .apply(&Command::Turn)
            .context("this garden's season cannot be turned")?;
    }
    let turn = || follow(&session);
    record(&data.soundtrack, args, turn).with_context(|| args.out.display().to_string())
}

fn record(soundtrack: &Soundtrack, args: &Args, turn: impl Fn()) -> Result<()> {
    let spec = WavSpec {
        channels: CHANNELS.get(),
        sample_rate: RATE_HZ.get(),
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut file = BufWriter::new(OutputFile::create(&args.out)?);
    let mut wav = WavWriter::new(&mut file, spec)?;
    let mut mixer = soundtrack.mixer(RATE_HZ, args.seed);
    let samples_in = |seconds: f64| {
        (seconds * f64::from(RATE_HZ.get())).round() as usize * usize::from(CHANNELS.get())
    };
    let (total, mut buffer) = (samples_in(args.seconds), vec![0.0; samples_in(1.0)]);
    let shows_progress = io::stderr().is_terminal();
    for (second, written) in (0..total).step_by(buffer.len()).enumerate() {
        if args.effects && second % EFFECT_EVERY_S == 1 {
            soundtrack.audition(second / EFFECT_EVERY_S);
        }
        if args.turn_at == Some(second) {
            turn();
        }
        buffer.truncate(total - written);
        mixer.fill(&mut buffer, CHANNELS);
        let mut writer = wav.get_i16_writer(buffer.len() as u32);
        for sample in &buffer {
            writer.write_sample((sample * f32::from(i16::MAX)).round() as i16);
        }
        writer.flush()?;
        if shows_progress {
            write!(
                io::stderr(),
                "\r{}%",
                100 * (written + buffer.len()) / total
            )
            .ok();
        }
    }
    if shows_progress {
        writeln!(io::stderr()).ok();
    }
    wav.finalize()?;
    file.flush()?;
    Ok(file.into_parts().0.commit()?)
}
