use std::num::IntErrorKind;

use last_garden_protocol::{
    Command, Fate, Grade, OpenClass, PlotIndex, Refusal, Season, ShowCommand, Ticks, Verb,
    watch::{Cell, Planting, Steps, WardKind, WatchCommand, WatchRefusal},
};

use crate::{Player, Report, Step, verbs::verbs};

/// About 23 days. Single ticks take real time; `away` does not.
const MOST_TICKS: u64 = 10_000_000;
/// About 3,000 years, which keeps the clock within what a save can hold.
const MOST_SECONDS: f64 = 1e11;

/// A verb, every plot and a species.
const MOST_WORDS: usize = PlotIndex::COUNT + 2;

/// The steps that belong to no season's rule.
const USAGES: [&str; 33] = [
    "sow PLOT SPECIES",
    "harvest PLOT",
    "compost PLOT",
    "tend",
    "mend ID",
    "replace PLOT SPECIES",
    "pin CARD",
    "unpin",
    "give CARD",
    "turn",
    "letter open|keep",
    "visit SEASON",
    "class ID|NUMBER GRADE",
    "place PLOT SPECIES",
    "lift PLOT",
    "clear",
    "undo",
    "judge",
    "leave",
    "recolour SPECIES",
    "read",
    "wait TICKS",
    "away SECONDS",
    "show",
    "watch MEADOW",
    "plant X Y WARD",
    "upgrade X Y",
    "uproot X Y",
    "wave",
    "steps COUNT",
    "hold",
    "retry",
    "stay",
];

/// Text with one step to a line, every line of which has been checked.
#[derive(Clone, Copy, Debug)]
pub struct Script<'a>(&'a str);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct ScriptError {
    line: usize,
    problem: String,
}

enum Line {
    Blank,
    Step(Step),
    Show,
}

impl<'a> Script<'a> {
    pub fn parse(text: &'a str) -> Result<Self, ScriptError> {
        for (line, written) in (1..).zip(lines(text)) {
            parse_line(written).map_err(|problem| ScriptError { line, problem })?;
        }
        Ok(Self(text))
    }

    /// Plays as the reports are taken, one for each `show`, and to the end after the last.
    pub fn play(self, player: &mut Player) -> impl Iterator<Item = Report> {
        lines(self.0).flat_map(parse_line).filter_map(|line| {
            if let Line::Step(step) = &line {
                player.take(step);
            }
            matches!(line, Line::Show).then(|| player.report())
        })
    }
}

/// A lone carriage return ends a line too, or one comment would swallow the whole script.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

fn parse_line(written: &str) -> Result<Line, String> {
    let code = written.split('#').next().unwrap_or_default().to_lowercase();
    let words: Vec<&str> = code.split_whitespace().take(MOST_WORDS + 1).collect();
    Ok(Line::Step(match words[..] {
        [] => return Ok(Line::Blank),
        ["show"] => return Ok(Line::Show),
        ["sow", plot, species] => on_plot(plot, |plot| Command::Sow {
            plot,
            species: species.into(),
        })?,
        ["harvest", plot] => on_plot(plot, Command::Harvest)?,
        ["compost", plot] => on_plot(plot, Command::Compost)?,
        ["tend"] => Step::Play(Command::Tend),
        ["mend", id] => Step::Play(Command::Mend(id.into())),
        ["replace", plot, species] => on_plot(plot, |plot| Command::Replace {
            plot,
            species: species.into(),
        })?,
        ["pin", card] => Step::Play(Command::Pin(card.into())),
        ["unpin"] => Step::Play(Command::Unpin),
        ["give", card] => Step::Play(Command::Give(card.into())),
        ["turn"] => Step::Play(Command::Turn),
        ["letter", "open"] => Step::Play(Command::Decide(Fate::Opened)),
        ["letter", "keep"] => Step::Play(Command::Decide(Fate::Kept)),
        ["visit", season] => {
            let number: i128 = season
                .parse()
                .map_err(|_| format!("{} is not the number of a season", quoted(season)))?;
            let season = u8::try_from(number)
                .ok()
                .and_then(|number| Season::try_from(number).ok());
            step(season.map(Command::Visit).ok_or(Refusal::NoSuchSeason))
        }
        ["class", id] => Step::Play(ShowCommand::Enter(id.into()).into()),
        ["class", number, grade] => step(open_class(number, grade)?),
        ["place", plot, species] => on_plot(plot, |plot| {
            let species = species.into();
            ShowCommand::Place { plot, species }.into()
        })?,
        ["lift", plot] => on_plot(plot, |plot| ShowCommand::Lift(plot).into())?,
        ["clear"] => Step::Play(ShowCommand::Clear.into()),
        ["undo"] => Step::Play(ShowCommand::Undo.into()),
        ["judge"] => Step::Play(ShowCommand::Judge.into()),
        ["leave"] => Step::Play(ShowCommand::Leave.into()),
        ["recolour", species] => Step::Play(ShowCommand::Recolour(species.into()).into()),
        ["read"] => Step::Read,
        ["wait", ticks] => {
            let count = ticks.parse().ok().filter(|count| *count <= MOST_TICKS);
            Step::Wait(Ticks(count.ok_or_else(|| {
                format!(
                    "{} is not a whole number of ticks from 0 to {MOST_TICKS}",
                    quoted(ticks)
                )
            })?))
        }
        ["away", seconds] => {
            let length = seconds
                .parse::<f64>()
                .ok()
                .filter(|length| length.abs() <= MOST_SECONDS);
            let length = length.ok_or_else(|| {
                format!(
                    "{} is not a number of seconds within ±{MOST_SECONDS}",
                    quoted(seconds)
                )
            })?;
            Step::Away {
                offset_ms: (length * 1000.0).round() as i64,
            }
        }
        ["watch", meadow] => Step::Play(WatchCommand::Start(meadow.into()).into()),
        ["plant", x, y, ward] => match (cell(x, y)?, WardKind::from_id(ward)) {
            (cell, Some(kind)) => Step::Play(WatchCommand::Plant(Planting { cell, kind }).into()),
            (_, None) => Step::Refused(WatchRefusal::NotOffered.into()),
        },
        ["upgrade", x, y] => Step::Play(WatchCommand::Upgrade(cell(x, y)?).into()),
        ["uproot", x, y] => Step::Play(WatchCommand::Uproot(cell(x, y)?).into()),
        ["wave"] => Step::Play(WatchCommand::CallWave.into()),
        ["steps", count] => Step::Watch(Steps(count.parse().map_err(|_| {
            format!(
                "{} is not a whole number of steps from 0 to {}",
                quoted(count),
                u32::MAX
            )
        })?)),
        ["hold"] => Step::Watch(Steps(u32::MAX)),
        ["retry"] => Step::Play(WatchCommand::Retry.into()),
        ["stay"] => Step::Play(WatchCommand::StayOn.into()),
        [name, ref arguments @ ..] => match verbs().find(|verb| verb.name() == name) {
            Some(verb) => for_a_rule(verb, arguments)?,
            None => return Err(misspelt(name)),
        },
    }))
}

fn misspelt(name: &str) -> String {
    let usages = || (USAGES.map(String::from).into_iter()).chain(verbs().map(|it| it.to_string()));
    match usages().find(|usage| usage.split(' ').next() == Some(name)) {
        Some(usage) => format!("this step is written `{usage}`"),
        None => {
            let usages = usages().collect::<Vec<_>>().join(", ");
            format!("{} is not a step; the steps are {usages}", quoted(name))
        }
    }
}

fn for_a_rule(verb: Verb, arguments: &[&str]) -> Result<Step, String> {
    let plot_count = (arguments.len().checked_sub(verb.takes_species().into()))
        .filter(|count| verb.plots().contains(count))
        .ok_or_else(|| misspelt(verb.name()))?;
    let (plots, species) = arguments.split_at(plot_count);
    let plots: Vec<_> = plots
        .iter()
        .map(|word| plot(word))
        .collect::<Result<_, _>>()?;
    let species = species.first().map(|&id| id.into());
    let plots: Result<_, _> = plots.into_iter().collect();
    Ok(step(
        plots.map(|plots| Command::Rule(verb.command(plots, species))),
    ))
}

/// A whole number that is no grade is for the rules to refuse.
fn open_class(number: &str, grade: &str) -> Result<Result<Command, Refusal>, String> {
    let number = (number.parse()).map_err(|_| {
        format!(
            "{} is not a whole number from 0 to {}",
            quoted(number),
            u64::MAX
        )
    })?;
    let grade: i128 =
        (grade.parse()).map_err(|_| format!("{} is not a grade, from 1 to 3", quoted(grade)))?;
    let grade = u8::try_from(grade).ok().and_then(Grade::numbered);
    let command = grade.map(|grade| ShowCommand::Enter(OpenClass { number, grade }.id()).into());
    Ok(command.ok_or(Refusal::UnknownClass))
}

fn on_plot(word: &str, command: impl FnOnce(PlotIndex) -> Command) -> Result<Step, String> {
    Ok(step(plot(word)?.map(command)))
}

fn step(command: Result<Command, Refusal>) -> Step {
    command.map_or_else(Step::Refused, Step::Play)
}

/// A number that is no plot is for the rules to refuse. Anything else is a mistake in the script.
fn plot(word: &str) -> Result<Result<PlotIndex, Refusal>, String> {
    match word.parse::<isize>() {
        Ok(index) => Ok(PlotIndex::try_from(index.cast_unsigned())),
        Err(error)
            if matches!(
                error.kind(),
                IntErrorKind::PosOverflow | IntErrorKind::NegOverflow
            ) =>
        {
            Ok(Err(Refusal::NoSuchPlot))
        }
        Err(_) => Err(format!("{} is not the number of a plot", quoted(word))),
    }
}

/// A number that no meadow reaches gives a cell that the rules refuse.
fn cell(x: &str, y: &str) -> Result<Cell, String> {
    let coordinate = |word: &str| match word.parse::<i128>() {
        Ok(number) => Ok(number.try_into().unwrap_or(u16::MAX)),
        Err(_) => Err(format!(
            "{} is not the number of a column or row",
            quoted(word)
        )),
    };
    Ok(Cell::new(coordinate(x)?, coordinate(y)?))
}

impl Step {
    /// The line of a script for a step that a [`Warden`](crate::Warden) takes.
    pub fn watch_line(&self) -> Option<String> {
        if let Self::Watch(Steps(count)) = *self {
            return Some(match count {
                u32::MAX => "hold".into(),
                count => format!("steps {count}"),
            });
        }
        let Self::Play(Command::Watch(command)) = self else {
            return None;
        };
        Some(match command {
            WatchCommand::Start(meadow) => format!("watch {meadow}"),
            WatchCommand::Plant(Planting { cell, kind }) => {
                format!("plant {} {} {}", cell.x, cell.y, kind.id())
            }
            WatchCommand::Upgrade(Cell { x, y }) => format!("upgrade {x} {y}"),
            WatchCommand::Uproot(Cell { x, y }) => format!("uproot {x} {y}"),
            WatchCommand::CallWave => "wave".into(),
            WatchCommand::Leave
            | WatchCommand::Resume
            | WatchCommand::End
            | WatchCommand::Consider(_)
            | WatchCommand::SetPaused(_)
            | WatchCommand::SetSpeed(_)
            | WatchCommand::Retry
            | WatchCommand::StayOn => return None,
            _ => return None,
        })
    }
}

/// Short and escaped, since the "script" may be any file at all.
fn quoted(word: &str) -> String {
    format!(
        "`{}`",
        word.chars()
            .take(40)
            .flat_map(char::escape_debug)
            .collect::<String>()
    )
}
