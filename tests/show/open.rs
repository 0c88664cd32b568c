//! The open class.

use last_garden_protocol::{ClassView, Grade, OpenClass, Prize, ShowCommand};
use last_garden_runtime::Session;
use serde_json::json;

use super::at_the_show;
use crate::{
    rules::{open_in, play_from, session_of},
    support::{BOOK, Home},
};

fn class_in(session: &Session) -> std::sync::Arc<ClassView> {
    session.show().unwrap().class.unwrap()
}

fn play(session: &mut Session, command: ShowCommand) {
    session.apply(&command.into()).unwrap();
}

#[test]
fn a_thousand_are_each_won_by_their_proof_and_not_by_greed() {
    let mut session = session_of(&at_the_show());
    for (count, grade) in (0..1000_u64).zip(Grade::ALL.into_iter().cycle()) {
        let number = count.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (count % 60);
        let id = OpenClass { number, grade }.id();
        play(&mut session, ShowCommand::Enter(id.clone()));
        // Greed as a player would practise it, from the marks that are shown.
        let appeal = |it: &&last_garden_protocol::Placing| {
            let weakest = it.marking.plants.values().flatten().min().copied();
            let is_for_the_weakest = class_in(&session).aim == last_garden_protocol::Aim::Weakest;
            (
                weakest
                    .filter(|_| is_for_the_weakest)
                    .unwrap_or(it.marking.marks),
                it.marking.total,
            )
        };
        let mut greedy = session.clone();
        while let Some(next) = class_in(&greedy).placings.iter().max_by_key(appeal) {
            assert!(next.marking.marks < class_in(&greedy).best, "{id}");
            let (plot, species) = (next.plot, next.species.clone());
            play(&mut greedy, ShowCommand::Place { plot, species });
        }

        let mut keen = session.clone();
        for (plot, species) in BOOK.prove(&id).unwrap().best_entry.iter() {
            if let Some(species) = species.clone() {
                play(&mut keen, ShowCommand::Place { plot, species });
            }
        }
        play(&mut keen, ShowCommand::Judge);
        let class = class_in(&keen);
        assert_eq!(class.verdict, Some(Prize::First), "{id}");
        assert!(class.rival.marking.marks < class.best, "{id}");
    }
}

#[test]
fn a_number_gives_the_same_class_in_any_garden() {
    let script = "class 18446744073709551615 3; show; class 0 1; show; class 0 2; show; CLASS open-0-2; show";
    let [early, late] = [open_in(2), at_the_show()].map(|garden| play_from(&garden, script));
    for (early, late) in early.iter().zip(&late) {
        assert_eq!(early["class"], late["class"]);
    }
    assert_ne!(late[1]["class"]["tray"], late[2]["class"]["tray"]);
    assert_eq!(late[2]["class"], late[3]["class"]);
}

/// Players pass numbers to each other, so these must not change from one release to the next.
#[test]
fn the_classes_that_numbers_make_are_frozen() {
    let ids =
        (1..=7).flat_map(|season| (1..=3).map(move |grade| format!("open-41{season}-{grade} ")));
    let proofs = Home::new()
        .run(&format!("classes --json {}", String::from_iter(ids)))
        .json();
    let bests = Vec::from_iter(proofs.iter().map(|it| &it["best"]));
    assert_eq!(
        json!(bests),
        json!([
            86, 137, 130, 96, 123, 239, 14, 227, 255, 15, 36, 207, 117, 214, 25, 152, 190, 242,
            136, 211, 279
        ])
    );
}
