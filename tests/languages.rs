//! Translations, as their makers and their readers meet them on the command line.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, Ran, original};

pub(crate) const JAPANESE_FONT: &str = "/usr/share/fonts/truetype/vlgothic/VL-PGothic-Regular.ttf";

/// As it is wrapped in its file.
pub(crate) const JAPANESE_PAGE: [&str; 4] = [
    "十三個で一ダース、それにもう一つ。オディールは「ちょっと待って」と言って、そのパンを戸口の",
    "低い棚（ずっと空っぽだった）に置いた。「どうしてそこに？」ときかれても、「さあ」としか",
    "答えられなかった。コーヒーとローズマリーの匂い。「腰にはこたえるし」、「猫はひょっこり来るし」、",
    "「ティーカップは割れるし」、「しょっちゅうよ」。それでも「きっと」「だれか」「来るから」と、ずーっと置いた。",
];

/// A pack with a few of the words.
pub(crate) fn polish(home: &Home, folder: &str) {
    home.write(&format!("{folder}/pack.yaml"), "name: Polski");
    home.write(
        &format!("{folder}/content/words/pl/interface.yaml"),
        r#"# en: Begin
begin: Zacznij
settings: Ustawienia
decimal-mark: ","
pigment: "Barwnik: {amount}"
plot-name: "Kolumna {column}, rząd {row}: {description}"
minutes: {one: 1 minuta, few: "{count} minuty", many: "{count} minut"}
oil: {one: 1 kropla, few: "{amount} krople", many: "{amount} kropli"}
"#,
    );
    home.write(
        &format!("{folder}/content/words/pl/01-soil/plants.yaml"),
        "species: {rosemary: {name: Rozmaryn}}",
    );
}

pub(crate) fn japanese(home: &Home, folder: &str, font: Option<&str>) {
    let write =
        |file: &str, text: &str| home.write(&format!("{folder}/content/words/ja/{file}"), text);
    home.write(&format!("{folder}/pack.yaml"), "name: 日本語");
    write(
        "interface.yaml",
        "title: 最後の庭\nbegin: はじめる\nminutes: \"{count}分\"",
    );
    write(
        "01-soil/plants.yaml",
        "species: {rosemary: {name: ローズマリー}}",
    );
    let body = JAPANESE_PAGE.join("\n    ");
    write(
        "01-soil/fragments.yaml",
        &format!("season1.soil.low-shelf:\n  title: Thirteen\n  body: >-\n    {body}"),
    );
    if let Some(font) = font {
        // As large as a font with all of Chinese, Japanese and Korean is.
        let mut bytes = fs::read(font).unwrap();
        bytes.resize(20 << 20, 0);
        home.write(&format!("{folder}/assets/fonts/Gothic.ttf"), bytes);
    }
}

fn installed(name: &str) -> String {
    format!("my garden/κήπος/packs/{name}")
}

fn coverage(ran: Ran, tag: &str) -> Value {
    ran.json()[0]["coverage"][tag].clone()
}

#[test]
fn a_translation_is_begun_filled_in_found_stale_and_carried_on() {
    let home = Home::new();
    assert!(
        home.run("translate PL polski")
            .ok()
            .contains("--files polski --language pl")
    );
    let blank = home.run("check polski --json");
    assert_eq!(blank.stderr, "");
    let blank = &blank.json()[0];
    assert_eq!(blank["languages"], json!(["en", "pl"]));
    assert_eq!(blank["coverage"]["pl"]["translated"], 0);
    assert!(blank["coverage"]["pl"]["texts"].as_u64().unwrap() > 3_000);

    let path = "polski/content/words/pl/interface.yaml";
    let text = fs::read_to_string(home.path(path)).unwrap();
    let text = text
        .replace("\nbegin: \"\"", "\nbegin: \"Zacznij\"")
        .replace("\nclose: \"\"", "\nclose: Zamknij");
    home.write(path, format!("\u{feff}{}", text.replace('\n', " \r\n")));
    let told = home.run("check polski --language pl").ok();
    assert!(
        told.contains("\npl: 2 of ") && told.contains(", 0 stale.\n  01-soil/cards.yaml: "),
        "{told}"
    );
    assert!(
        home.run("translate pl polski")
            .ok()
            .starts_with("Wrote 0 files")
    );

    let english =
        original("content/words/en/interface.yaml").replace("\nbegin: Begin\n", "\nbegin: Go in\n");
    home.write("update/content/words/en/interface.yaml", english);
    let line = text
        .lines()
        .position(|it| it.starts_with("begin:"))
        .unwrap()
        + 1;
    let stale = home.run("check polski --files update --json");
    assert!(
        stale.stderr.contains("`begin` is stale") && stale.stderr.contains("Go in"),
        "{stale:?}"
    );
    assert_eq!(
        coverage(stale, "pl")["stale"],
        json!([format!("{path}:{line}")])
    );

    home.run("translate pl nowy --files update --files polski")
        .ok();
    let carried = coverage(home.run("check nowy --files update --json"), "pl");
    assert_eq!(
        (
            &carried["translated"],
            carried["stale"].as_array().unwrap().len()
        ),
        (&json!(2), 1)
    );
    home.write(path, text.replace("# en: Begin\n", "# en: Go\n#   in\n"));
    assert_eq!(
        coverage(home.run("check polski --files update --json"), "pl")["stale"],
        json!([])
    );
}

#[test]
fn the_pseudo_language_fills_every_key_of_the_files_to_start_from() {
    let home = Home::new();
    home.run("translate en-XA long").ok();
    let checked = home.run("check long --json");
    assert_eq!(checked.stderr, "");
    let whole = coverage(checked, "en-XA");
    assert_eq!(whole["translated"], whole["texts"]);
}

#[test]
fn a_wrong_value_or_plural_is_named_with_its_file_and_line() {
    for (file, text, line, saying) in [
        (
            "pl/interface.yaml",
            "begin: Zacznij\npigment: '{ilość}'",
            2,
            "there is no value {ilość}: this text takes amount",
        ),
        (
            "pl/interface.yaml",
            "\ndays: {one: dzień, other: '{count} dni'}",
            2,
            "`days.few` is missing: pl uses that plural form for 2, 3, 4, 22…",
        ),
        (
            "ja/interface.yaml",
            "days:\n  other: '{count}日'\n  one: 一日",
            3,
            "ja has no plural form `one`: it needs other",
        ),
        (
            "pl/03-canopy/notes.yaml",
            "tree-rings:\n  one: Słój\n  few: '{count}'\n  many: '{ile}'",
            4,
            "there is no value {ile}",
        ),
        (
            "pl/interface.yaml",
            "pigment: {amount} barwnika",
            1,
            "if it starts with a brace",
        ),
        (
            "pl/interface.yaml",
            "close: Zamknij\nbegin: \"Do \"dzieła\"\"",
            2,
            "use curly ones",
        ),
        (
            "pl/interface.yaml",
            "begin:\u{a0}Start\n\n# en: Close\nclose: Zamknij",
            1,
            "no-break space",
        ),
        ("pl/interface.yaml", "days: {count}", 1, "put it in quotes"),
        (
            "pl/interface.yaml",
            "\n\nbegn: Zacznij",
            3,
            "no use for the key `begn`",
        ),
        (
            "polish/interface.yaml",
            "begin: Zacznij",
            1,
            "`polish` is not a language tag",
        ),
    ] {
        let home = Home::new();
        home.write(&format!("own/content/words/{file}"), text);
        let ran = home.run("check own");
        let place = format!("own/content/words/{file}:{line}:");
        assert!(
            ran.stderr
                .lines()
                .any(|it| it.starts_with(&place) && it.contains(saying)),
            "{ran:?}"
        );
        assert_eq!(ran.status, Some(1));
    }
}

#[test]
fn a_value_left_out_and_a_script_with_no_font_are_warned_of() {
    let home = Home::new();
    japanese(&home, "own", None);
    let russian = "days: {one: один день, few: '{count} дня', many: '{count} дней'}";
    home.write("own/content/words/ru/interface.yaml", russian);
    let ran = home.run("check own");
    assert!(
        ran.stderr
            .contains("`days.one` leaves out {count}, and is used for 1, 21, 31"),
        "{ran:?}"
    );
    assert!(ran.stderr.contains("no font here has"), "{ran:?}");
    assert_eq!((ran.status, ran.stderr.lines().count()), (Some(0), 2));
}

#[test]
#[ignore = "needs a Japanese font"]
fn a_packs_font_may_be_up_to_32_mib() {
    let home = Home::new();
    japanese(&home, "own", Some(JAPANESE_FONT));
    assert_eq!(home.run("check own").stderr, "");
    let font = fs::File::options()
        .write(true)
        .open(home.path("own/assets/fonts/Gothic.ttf"));
    font.unwrap().set_len((32 << 20) + 1).unwrap();
    home.run("check own")
        .refused(1, "Gothic.ttf:1:1: this file is over the limit of 32 MiB");
}

#[test]
#[cfg(target_os = "linux")]
fn the_flag_comes_before_the_setting_and_that_before_the_system() {
    let home = Home::new();
    polish(&home, &installed("Polski"));
    japanese(&home, &installed("nihongo"), None);
    let read = |system: &str, flag: &[&str]| {
        let mut doctor = home.command();
        doctor
            .env("LANGUAGE", system)
            .env("WGPU_BACKEND", "noop")
            .arg("doctor")
            .args(flag);
        let told = Ran::from(doctor.output().unwrap()).ok();
        let line = told
            .lines()
            .find_map(|it| it.strip_prefix("language:"))
            .unwrap();
        line.trim().split(';').next().unwrap().to_owned()
    };
    assert_eq!(read("de_DE:pl_PL:en", &[]), "pl-PL");
    assert_eq!(read("en_GB:pl", &[]), "en-GB");
    home.write("my garden/κήπος/computer.json", r#"{"language": "ja"}"#);
    assert_eq!(read("pl", &[]), "ja");
    assert_eq!(read("ja", &["--language", "pl"]), "pl");
    assert_eq!(
        home.run("check --json").json()[0]["languages"],
        json!(["en", "ja", "pl"])
    );

    home.run("check --language polish")
        .refused(2, "is not a language tag");
    let absent = home.run("shot --list --language de");
    assert!(
        absent.status == Some(0) && absent.stderr.contains("there are no words in de"),
        "{absent:?}"
    );
    home.write(
        &format!("{}/content/words/ja/watch.yaml", installed("nihongo")),
        "wards: [",
    );
    assert_eq!(
        home.simulate("", "show").len(),
        1,
        "a faulty translation stops nothing that has no words"
    );
}
