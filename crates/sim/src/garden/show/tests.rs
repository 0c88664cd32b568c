//! The search against marking every entry by the rules themselves.

use alloc::vec::Vec;

use last_garden_protocol::{Aim, Entry, Grade, Merit, OpenClass, PlotIndex};
use last_garden_test_support::CONTENT;

use super::{judge::Judge, proof::Proof};
use crate::Rulebook;

fn book() -> Rulebook {
    let book = Rulebook::new(CONTENT.rules().clone(), CONTENT.rule_tables()).unwrap();
    let (book, faults) = book.with_classes(CONTENT.all_classes().map(|it| (it.season, &it.rules)));
    assert_eq!(faults, []);
    book
}

/// The best marks and the number of entries, with no tables and no pruning.
fn brute_force(judge: &Judge, entry: &mut Entry, rest: &[PlotIndex]) -> (Merit, u64) {
    let Some((&plot, later)) = rest.split_first() else {
        return (judge.marking(entry).marks, 1);
    };
    let (mut best, mut ways) = brute_force(judge, entry, later);
    for species in judge.class.hand.keys() {
        if judge.class.left(entry, species) > 0 {
            entry[plot] = Some(species.clone());
            let (marks, more) = brute_force(judge, entry, later);
            (best, ways, entry[plot]) = (best.max(marks), ways + more, None);
        }
    }
    (best, ways)
}

#[track_caller]
fn assert_agrees(judge: &Judge) -> Proof {
    let (proof, open) = (
        Proof::of(judge),
        Vec::from_iter(judge.class.tray.open_plots()),
    );
    let whole = brute_force(judge, &mut Entry::default(), &open);
    assert_eq!((proof.best, proof.ways), whole, "{:?}", judge.class);
    assert_eq!(judge.marking(&proof.best_entry).marks, proof.best);
    proof
}

#[test]
fn the_search_finds_what_brute_force_does_for_every_aim_under_every_rule() {
    let (book, mut weighed, mut ways) = (book(), 0, 0);
    for (numbers, grade) in [(0..140, Grade::ALL[0]), (0..20, Grade::ALL[1])] {
        for number in numbers {
            let (mut judge, _) = book.proved(&OpenClass { number, grade }.id()).unwrap();
            judge.class.judged = Aim::Most;
            let most = assert_agrees(&judge).best.0;
            let finest = judge.class.species().next().unwrap().clone();
            let [near, half] = [Merit(most - 7), Merit(most / 2)];
            for aim in [
                Aim::Weakest,
                Aim::Finest(finest),
                Aim::Exactly(near),
                Aim::Fewest(half),
            ] {
                judge.class.judged = aim;
                let proof = assert_agrees(&judge);
                (weighed, ways) = (weighed + proof.weighed, ways + proof.ways);
            }
        }
    }
    assert!(4 * weighed < ways, "{weighed} of {ways} were weighed");
}

#[test]
fn every_written_class_has_the_best_that_brute_force_finds() {
    let book = book();
    assert_eq!(book.classes().count(), 42);
    for (_, id) in book.classes() {
        assert_agrees(&book.proved(id).unwrap().0);
    }
}
