//! A program that has only `Rules` and bare snapshots must see what the game itself does.

use alloc::{collections::BTreeSet, format, string::ToString, sync::Arc, vec::Vec};

use last_garden_protocol::{Command, Medium, Notes, PlotIndex, Rules};

use super::{CONTENT, book_of_only, game_in, play::steps, roots};
use crate::Rulebook;

#[test]
fn the_notes_read_off_a_snapshot_are_those_that_crosses_give() {
    let crosses = Rulebook::outlines()
        .find(|it| it.name == "crosses")
        .unwrap();
    let book = book_of_only(
        CONTENT
            .rule_tables()
            .filter(|(_, name, _)| *name == crosses.name),
    );
    let mut keys_met = BTreeSet::new();
    for seed in 0..6 {
        let mut game = game_in(&book, roots());
        for step in steps(crosses.verbs, roots(), seed) {
            step.take(&mut game);
            let (given, read) = (
                game.notes(),
                Notes::of_snapshot(&game.snapshot(), book.rules()),
            );
            for (place, _) in given.placed().chain(read.placed()) {
                let [given, read] = [&given, &read].map(|it| Vec::from_iter(it.at(place.clone())));
                assert_eq!(given, read, "seed {seed}, {place:?}");
            }
            assert!(PlotIndex::all().all(|plot| given.is_reserved(plot) == read.is_reserved(plot)));
            assert_eq!(given.collections(), read.collections(), "seed {seed}");
            let shown = format!("{given:?}");
            keys_met.extend(
                crosses
                    .keys
                    .iter()
                    .map(|key| key.name())
                    .filter(|name| shown.contains(&format!("{name:?}"))),
            );
        }
    }
    // The rest are a cue's and a refusal's, which are no part of a snapshot's notes.
    let unmet = (crosses.keys.iter()).filter(|key| {
        !matches!(key.medium(), Medium::Cue | Medium::Way) && !keys_met.contains(key.name())
    });
    assert_eq!(
        Vec::from_iter(unmet.map(ToString::to_string)),
        ["cross-sprouted", "cross-spared"]
    );
}

#[test]
fn rules_alone_bring_crosses_exactly_where_they_say() {
    let sprouts = |rules: Rules| {
        let mut game = game_in(&Arc::new(rules).into(), roots());
        for (plot, species) in [(0, "rosemary"), (2, "yarrow")] {
            let (plot, species) = (plot.try_into().unwrap(), species.into());
            game.apply(&Command::Sow { plot, species }).unwrap();
        }
        (0..1_200).for_each(|_| game.tick());
        game.snapshot().plants().count() == 3
    };
    let mut rules = Rules::clone(CONTENT.rules());
    assert!(sprouts(rules.clone()));
    rules.seasons[0].crosses = rules.seasons[1].crosses.take();
    assert!(!sprouts(rules));
}
