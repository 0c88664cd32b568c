//! Meadows, wards and pests that have been edited.

use last_garden_content::{Icon, Piece};
use last_garden_protocol::watch::WardKind;

use crate::support::{CONTENT, Home, original};

const TRACK: &str = "content/meadows/01-cart-track.yaml";
const GREEN: &str = "content/meadows/02-drying-green.yaml";
const WARDS: &str = "content/meadows/wards.yaml";
const RULES: &str = "content/meadows/rules.yaml";
const WORDS: &str = "content/words/en/watch.yaml";

#[test]
fn each_mistake_in_a_meadow_is_named_at_its_line() {
    for (file, from, to, message) in [
        (
            TRACK,
            "..TTTTTT.........TTT....",
            "..TTT",
            "this row has 5 cells, and the others have 24",
        ),
        (TRACK, "E======.", "E===#==.", "cell 5 of this row is '#'"),
        (TRACK, "E======.", "E===.==.", "there is no unbroken road"),
        (
            TRACK,
            "....TTTTTT.....~",
            "L...TTTTTT.....~",
            "a second lantern",
        ),
        (TRACK, "pest: moth", "pest: goat", "unknown variant"),
        (
            TRACK,
            "count: 10,",
            "count: 0,",
            "0 is not between 1 and 10000",
        ),
        (TRACK, "every: 2,", "every: -2,", "-2 is not between"),
        (TRACK, "bounty: 3", "bonty: 3", "unknown field `bonty`"),
        (
            TRACK,
            "  - - {pest: silverfish",
            "  - []\n  - - {pest: silverfish",
            "this wave has no pests",
        ),
        (
            GREEN,
            "id: drying-green",
            "id: cart-track",
            "already called `cart-track`",
        ),
        (
            WORDS,
            "[[icon:slow]]",
            "[[icon:snore]]",
            "there is no such icon",
        ),
        (WORDS, "[[icon:slow]]", "[[slow]]", "[[icon:key]]"),
        (WORDS, "{rate}", "{splash}", "there is no value {splash}"),
        (WARDS, "pace: 0.6", "pace: 0", "0 is not between 0.1 and 1"),
        (WORDS, "name: Moth", "name: \"\"", "empty"),
        (RULES, "flames: 20", "flames: 0", "0 is not between"),
    ] {
        let (home, text) = (Home::new(), original(file));
        let line = text[..text.find(from).unwrap()].matches('\n').count() + 1;
        home.write(&format!("art/{file}"), text.replacen(from, to, 1));
        let ran = home.run("--files art simulate");
        assert!(
            ran.stderr.contains(&format!("{file}:{line}:")),
            "{to}: {}",
            ran.stderr
        );
        ran.refused(1, message);
    }
}

#[test]
fn a_map_needs_a_lantern_an_entrance_and_a_way_between_them() {
    let text = original(GREEN);
    let (head, tail) = (
        &text[..text.find("map:").unwrap()],
        &text[text.find("\nwaves:").unwrap()..],
    );
    for (map, message) in [
        ("[]", "no lantern"),
        ("[..L]", "no entrance"),
        ("[E~L]", "there is no way"),
        (&format!("[E{}L]", ".".repeat(63)), "at most 64 cells"),
    ] {
        let home = Home::new();
        home.write(&format!("art/{GREEN}"), format!("{head}map: {map}{tail}"));
        home.run("--files art simulate").refused(1, message);
    }
}

#[test]
fn a_meadow_from_any_editor_plays_the_same() {
    let home = Home::new();
    let edited = original(TRACK)
        .replace('\n', " \r\n")
        .replace("E==", " e==");
    home.write(&format!("art/{TRACK}"), format!("\u{feff}{edited}"));
    let script = "watch cart-track; plant 1 3 rosemary; wave; steps 500; show";
    assert_eq!(
        home.simulate("--files art", script),
        home.simulate("", script)
    );
}

#[test]
fn an_inspection_line_is_icons_and_numbers() {
    let hedge = CONTENT.rules().watch.ward(WardKind::Hedge).levels[0];
    assert_eq!(
        CONTENT.watch().inspect_ward(WardKind::Hedge, &hedge),
        [
            Piece::Icon(Icon::Oil),
            Piece::Text(format!(" {} oil for each length", hedge.price))
        ]
    );
}
