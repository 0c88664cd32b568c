//! What `check` makes of an artist's cards.

use crate::support::{Home, Ran, original};

const CARDS: &str = "content/seasons/01-soil/cards.yaml";

fn check_with(from: &str, to: &str) -> (Ran, usize) {
    let (home, text) = (Home::new(), original(CARDS));
    let line = text[..text.find(from).unwrap()].lines().count();
    home.write(&format!("mine/{CARDS}"), text.replacen(from, to, 1));
    (home.run("check mine"), line)
}

#[test]
fn a_card_that_cannot_be_met_is_refused_at_the_part_that_fails() {
    for (from, to, lines_above, saying) in [
        (
            "yarrow rosemary yarrow .",
            "yarrow rosemary . yarrow",
            2,
            "gives 1 of these 2; the nearest, in row 1 and column 4, lacks `bees`",
        ),
        (
            "yarrow, grown: [bees]",
            "yarrow, grown: [wasps]",
            0,
            "nothing is grown `wasps`",
        ),
        (
            "yarrow, grown: [bees]",
            "yarrow, grown: [bees, alone]",
            0,
            "lacks `alone`",
        ),
        (
            "rosemary yarrow rosemary .",
            "rosemary yarrow rosemary winter-rose",
            0,
            "`winter-rose` can't be grown yet",
        ),
        (
            "rosemary yarrow rosemary .",
            "rosemary yarrow rosmary .",
            0,
            "no species `rosmary`",
        ),
        (
            "rosemary yarrow rosemary .",
            "rosemary yarrow rosemary",
            0,
            "a row has 4 plots",
        ),
        (
            "yarrow* . . .",
            "yarrow* .* .* .",
            0,
            "only 4 plots can be rich",
        ),
        (
            "comes_at: 30",
            "comes_at: 33",
            0,
            "the season has 32 fragments",
        ),
        (
            "count: 2, species: rosemary}",
            "count: 8, species: rosemary}",
            3,
            "2 to 8 stems, and this has 9",
        ),
    ] {
        let (ran, line) = check_with(from, to);
        let said = ran.stderr.replace('\\', "/");
        assert!(
            said.contains(&format!("mine/{CARDS}:{}:", line - lines_above)),
            "{to}: {said}"
        );
        ran.refused(1, saying);
    }
}

#[test]
fn a_file_as_people_save_it_gives_the_same_cards() {
    let home = Home::new();
    let untidy = original(CARDS)
        .replace("- rosemary yarrow", "- Rosemary,  YARROW")
        .replace("from: odile", "from: Odile")
        .replace("[bees]", "[ Bees ]");
    home.write(
        &format!("mine/{CARDS}"),
        format!("\u{feff}{}", untidy.replace('\n', " \r\n")),
    );
    let [mine, ours] = ["--files mine", ""].map(|files| {
        home.run(&format!("{files} simulate --bot steady --hours 0.3"))
            .ok()
    });
    assert!(mine == ours && ours.contains("for-the-bow"));
    assert_eq!(home.run("check mine --json").json()[0]["cards"], 56);
}

#[test]
fn rules_written_before_there_were_cards_still_load() {
    let (home, plants) = (Home::new(), "content/seasons/01-soil/plants.yaml");
    home.write(
        &format!("mine/{plants}"),
        original(plants).replace("unlocks_at: 3", "unlocks_at: 5"),
    );
    let ran = home.run("check mine --json");
    assert!(
        ran.stderr
            .contains("warning: your rules leave out the card `for-the-counter`"),
        "{ran:?}"
    );
    assert_eq!(ran.json()[0]["cards"], 55);
}
