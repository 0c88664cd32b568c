//! The workloads that pass a day. Both end in the same state, so their hashes are equal.

use anyhow::Result;
use last_garden_loader::GameData;
use last_garden_protocol::Ticks;
use last_garden_runtime::Session;

use crate::{
    options::Options,
    run::{Run, WARM_UP_SAMPLES},
};

const DAY: Ticks = Ticks(432_000);
const USUAL_SAMPLES: u32 = 30;
/// Early enough in the season for memories to rise and be pressed.
const FRAGMENTS: usize = 12;

pub(crate) fn at_once(data: &GameData, options: &Options) -> Result<Run> {
    pass_days(data, options, |session| {
        session.advance_to(
            session
                .last_tick_at()
                .plus_ms(DAY.duration().as_millis() as i64),
        );
    })
}

pub(crate) fn stepped(data: &GameData, options: &Options) -> Result<Run> {
    pass_days(data, options, |session| session.run(DAY))
}

fn pass_days(data: &GameData, options: &Options, pass_day: fn(&mut Session)) -> Result<Run> {
    let (mut times, mut hash) = (Vec::new(), String::new());
    let garden = options.scene().garden(&data.rulebook, Some(FRAGMENTS))?;
    for _ in 0..WARM_UP_SAMPLES + options.samples_or(USUAL_SAMPLES) {
        let mut session = garden.clone();
        times.push(options.time(|| pass_day(&mut session)).0);
        hash = session.hash().to_string();
    }
    Ok(Run {
        times: times.split_off(WARM_UP_SAMPLES as usize),
        hash,
        extra: None,
    })
}
