//! All that content says, as lines that can be compared.

use last_garden_content::{Content, Prose, Rotation};
use last_garden_protocol::{
    AnswerId, Beat, BedTopic, Letter, Season, Tone,
    watch::{PestKind, WardKind},
};

use crate::support::{release, text_of};

/// More than any list has entries, so that each takes its turn.
const TURNS: u64 = 40;
const MEADOWS: [&str; 3] = ["cart-track", "drying-green", "water-meadow"];

/// The rules and words of all that the first release had, whatever has been added since.
pub(crate) fn transcript(content: &Content) -> Vec<String> {
    let mut lines = Vec::new();
    let rules = content.rules();
    lines.push(format!(
        "{:?}",
        (&rules.starter, &rules.bed, &rules.soil, &rules.lura)
    ));
    let keys = text_of(&release(), "seasons/01-soil/ui-strings.yaml");
    let keys = keys
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic));
    for (key, _) in keys.map(|line| line.split_once(':').unwrap()) {
        let forms = [1, 2].map(|count| content.strings().by_key(key, Some(count), &[]).unwrap());
        lines.push(format!("{key}: {forms:?}"));
    }
    for season in content.seasons().take(2) {
        lines.extend(season_rules(content, season));
        lines.extend(season_words(content, season));
        lines.extend(lura(content, season));
        lines.extend(letters(content, season));
    }
    lines.extend(watch(content));
    lines
}

/// The lines of `after` that differ from those of `before`.
pub(crate) fn changes(before: &Content, after: &Content) -> Vec<String> {
    let (before, after) = (transcript(before), transcript(after));
    assert_eq!(before.len(), after.len());
    let pairs = before.into_iter().zip(after);
    pairs
        .filter(|(old, new)| old != new)
        .map(|(_, new)| new)
        .collect()
}

fn turns(rotation: &Rotation<Prose>) -> String {
    Vec::from_iter((0..TURNS).map(|turn| rotation.at_turn(turn).to_string())).join(" | ")
}

fn season_rules(content: &Content, season: Season) -> Vec<String> {
    let rules = content.rules();
    let mut lines = vec![format!("{:?}", rules.season(season))];
    let species = rules.species.iter().filter(|rule| rule.season == season);
    lines.extend(species.map(|rule| format!("{rule:?}")));
    lines.extend(rules.threads_of(season).map(|rule| format!("{rule:?}")));
    lines.extend(rules.discoveries_of(season).map(|rule| format!("{rule:?}")));
    lines.extend(rules.mendings_of(season).map(|rule| format!("{rule:?}")));
    lines
}

fn season_words(content: &Content, season: Season) -> Vec<String> {
    let (rules, words) = (content.rules(), content.season(season));
    let turn = words
        .turn
        .as_ref()
        .map(|turn| [&*turn.offer, &turn.dying, &turn.begun]);
    let threads = [Tone::Warm, Tone::Contemplative, Tone::Heavy]
        .map(|tone| words.thread_title(tone).map(Prose::to_string));
    let mut lines = vec![
        format!(
            "{} | {} | {} | {turn:?} | {threads:?}",
            words.title, words.time, words.epigraph
        ),
        turns(words.compost_lines()),
    ];
    for rule in rules.species.iter().filter(|rule| rule.season == season) {
        let one = content.species(&rule.id).unwrap();
        let hint = one.cross_hint().map(Prose::to_string);
        lines.extend([&one.name, &one.latin, &one.habit, &one.note].map(Prose::to_string));
        lines.extend([turns(&one.passing), format!("{hint:?} {:?}", one.tints)]);
    }
    for rule in rules.mendings_of(season) {
        let one = content.mending(&rule.id).unwrap();
        lines.extend([&one.name, &one.note, &one.done].map(Prose::to_string));
    }
    for one in content.fragments_of(season).unwrap() {
        let hint = content.hint(&one.id).map(Prose::to_string);
        lines.push(format!(
            "{} {} {:?} {hint:?}",
            one.id, one.paints.value, one.tags
        ));
        lines.extend([&one.title, &one.caption, &one.body].map(Prose::to_string));
    }
    lines
}

fn lura(content: &Content, season: Season) -> Vec<String> {
    let scenes =
        |season| Beat::IN_ORDER.map(|beat| content.season(season).lura.scene(beat).unwrap());
    let pages = content
        .seasons()
        .take(2)
        .flat_map(scenes)
        .flat_map(|scene| &scene.pages);
    let answers = pages.flat_map(|page| &page.answers);
    let answers: Vec<AnswerId> = answers.map(|answer| answer.id.value.clone()).collect();
    let lura = &content.season(season).lura;
    let mut lines = vec![lura.name.to_string()];
    for scene in scenes(season) {
        lines.push(scene.title.to_string());
        for page in &scene.pages {
            lines.extend(
                page.lines(&answers)
                    .map(|line| format!("{:?}: {}", line.voice, line.text)),
            );
            let shown = answers.chunks(1).map(|given| page.lines(given).count());
            lines.push(format!("{:?}", Vec::from_iter(shown)));
            lines.extend(
                page.answers
                    .iter()
                    .map(|one| format!("{}: {}", one.id.value, one.text)),
            );
        }
    }
    use BedTopic::*;
    for topic in [
        Any,
        EmptyBed,
        FullBed,
        AllReady,
        OneSpecies,
        Shade,
        Bees,
        Rich,
        Standing,
        CrossForming,
        CrossGrowing,
    ] {
        let remarks = (0..TURNS).filter_map(|visit| lura.remark(&[Any, topic], visit));
        lines.push(Vec::from_iter(remarks.map(Prose::to_string)).join(" | "));
    }
    lines
}

fn letters(content: &Content, season: Season) -> Vec<String> {
    let species = || (content.rules().species.iter()).filter(|rule| rule.season <= season);
    let mut lines = Vec::new();
    for (count, waiting) in (0..).zip(Beat::IN_ORDER) {
        for signed in [false, true] {
            let letter = Letter {
                season,
                bloom_count: count,
                blooms: species().map(|rule| (rule.id.clone(), count)).collect(),
                crossed: count,
                pressed: vec!["season1.soil.goat".into(); count as usize],
                waiting: Some(waiting),
                signed,
            };
            lines.extend((0..TURNS).map(|turn| content.write_letter(&letter, turn).join(" | ")));
        }
    }
    lines
}

fn watch(content: &Content) -> Vec<String> {
    let (rules, words) = (&content.rules().watch, content.watch());
    let limits = (rules.flames, rules.most_pests, rules.most_shots);
    let mut lines = vec![format!(
        "{:?}",
        (
            limits,
            &rules.run,
            &rules.endless,
            &rules.wards,
            &rules.pests
        )
    )];
    for (id, rule) in MEADOWS.into_iter().zip(&rules.meadows) {
        let one = words.meadow(&id.into()).unwrap();
        lines.push(format!("{rule:?}"));
        lines.extend([&one.name, &one.note, &one.page.title, &one.page.body].map(Prose::to_string));
    }
    for kind in WardKind::ALL {
        lines.push(format!("{:?}", words.ward(kind)));
    }
    lines.extend(PestKind::ALL.map(|kind| format!("{:?}", words.pest(kind))));
    lines
}
