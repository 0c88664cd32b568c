//! Translations, on the screen.

use last_garden_content::Phrase;

use super::*;
use crate::{
    languages::{JAPANESE_FONT, JAPANESE_PAGE, japanese, polish},
    support::Home,
};

fn game_in(tag: &str, home: &Home, pack: &str, session: Session) -> Game {
    let files = last_garden::built_in_files().overridden_by(&home.path(pack));
    let mut game = game(session);
    read_from(&mut game, files.unwrap().in_language(tag.parse().unwrap()));
    game
}

#[test]
fn polish_counts_in_its_three_forms_and_english_fills_the_gaps_in_its_two() {
    let home = Home::new();
    polish(&home, "polski");
    let mut payload = after_minutes(3).payload();
    payload.pigment = "3.75e31".into();
    let game = game_in(
        "pl-PL",
        &home,
        "polski",
        Session::restore(&BOOK, &payload).unwrap(),
    );
    assert!(shows(&game, "Ustawienia") && shows(&game, "Mendings"));
    assert!(shows(&game, "Barwnik: 37,5\u{a0}nonillion"), "{game:?}");
    assert!(shows(&game, "Kolumna 2, rząd 3: Rozmaryn"));

    let strings = game.state().content.strings();
    let counted = |phrase| {
        [1, 2, 5, 12, 21, 22]
            .map(|count| strings.count(phrase, count))
            .join(", ")
    };
    assert_eq!(
        counted(Phrase::Minutes),
        "1 minuta, 2 minuty, 5 minut, 12 minut, 21 minut, 22 minuty"
    );
    assert_eq!(
        counted(Phrase::Hours),
        "1 hour, 2 hours, 5 hours, 12 hours, 21 hours, 22 hours"
    );
    // English needs no forms here.
    let oil = [1, 3, 7].map(|amount| strings.fill(Phrase::Oil, &[("amount", &amount)]));
    assert_eq!(oil, ["1 kropla", "3 krople", "7 kropli"]);
}

#[test]
#[ignore = "needs a Japanese font"]
fn japanese_is_set_in_the_packs_font_beside_ours_and_wraps_by_its_own_rules() {
    let home = Home::new();
    japanese(&home, "nihongo", Some(JAPANESE_FONT));
    let mut session = new_garden();
    session.run(Ticks(100));
    let width_of_a_latin_title = |game: &Game| {
        let texts = painted_texts(game).into_iter();
        let mut title = texts.filter(|(_, it)| it.galley.text() == "Thirteen");
        title.next().map(|(_, it)| it.galley.size().x).unwrap()
    };
    // This harness has no system fonts, and panics at a character that nothing can draw.
    let mut game = game_in("ja", &home, "nihongo", session);
    choose(&mut game, "Row 3, column 2: ローズマリー");
    game.run_steps(5);
    let ours = self::game(new_garden()).ctx.fonts_mut(|fonts| {
        let heading = egui::FontId::proportional(28.0);
        fonts.layout_no_wrap("Thirteen".into(), heading, egui::Color32::BLACK)
    });
    assert_eq!(width_of_a_latin_title(&game), ours.size().x);

    let mut line_ends = 0;
    for width in (700..1280).step_by(29) {
        game.set_size(vec2(width as f32, 720.0));
        game.run_steps(3);
        let texts = painted_texts(&game);
        let (_, page) = (texts
            .iter()
            .find(|(_, it)| it.galley.text().contains("パン")))
        .unwrap();
        assert_eq!(page.galley.text().replace('\n', ""), JAPANESE_PAGE.concat());
        for rows in page.galley.rows.windows(2) {
            let (line, next) = (rows[0].text(), rows[1].text());
            assert!(!line.ends_with(['「', '（']), "{line}");
            assert!(
                !next.starts_with(['。', '、', '」', '）', 'ー', 'っ', 'ょ', 'ィ']),
                "{next}"
            );
            line_ends += 1;
        }
    }
    assert!(line_ends > 50, "{line_ends}");
}
