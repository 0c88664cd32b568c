//! Sliders that a shader declares, moved and written back in the workbench.

use std::fs;

use egui::{Key, accesskit::Role, vec2};
use egui_kittest::{Harness, kittest::Queryable};
use last_garden_content::Face;
use last_garden_studio::{Catalogue, News, Order, SceneName, Workbench};

use super::shaders_with;
use crate::support::{Home, original};

const PULSE: &str = "shaders/lib/pulse.wgsl";

#[derive(Default)]
pub(super) struct Host {
    pub(super) workbench: Option<Workbench>,
    pub(super) order: Option<Order>,
}

pub(super) type Studio = Harness<'static, Host>;

pub(super) fn studio(home: &Home) -> Studio {
    let root = home.path("");
    let pass = move |ui: &mut egui::Ui, host: &mut Host| match &mut host.workbench {
        Some(workbench) => host.order = workbench.show(ui),
        // The face arrives with the next pass.
        None => {
            let files = last_garden::built_in_files();
            let face = files.bytes(Face::Regular.path()).unwrap().into_owned();
            let scene = SceneName("full-bed".into());
            host.workbench = Some(Workbench::new(ui.ctx(), face, root.clone(), scene));
        }
    };
    let builder = Harness::builder().with_size(vec2(1360.0, 1200.0));
    builder.build_ui_state(pass, Host::default())
}

/// Writes the pulse's file, and tells the workbench as its host would.
fn save(studio: &mut Studio, home: &Home, text: &str) {
    home.write(PULSE, text);
    let shaders = shaders_with(PULSE, |_| text.trim_start_matches('\u{feff}').into());
    let workbench = studio.state_mut().workbench.as_mut().unwrap();
    workbench.hear(News::Catalogue(Catalogue {
        scenes: vec![SceneName("full-bed".into())],
        controls: shaders.controls(),
        ..Catalogue::default()
    }));
    studio.run_steps(3);
}

pub(super) fn nudge(studio: &mut Studio, name: &str) {
    studio.get_by_role_and_label(Role::Slider, name).focus();
    studio.run_steps(2);
    studio.key_press(Key::ArrowLeft);
    studio.run_steps(3);
}

/// `text` as the picture is painted with it.
fn tuned(studio: &Studio, text: &str) -> String {
    let order = studio.state().order.as_ref().unwrap();
    order.tuning.apply(PULSE, text.into())
}

#[test]
fn a_moved_value_outlasts_every_edit_but_one_to_itself() {
    let (home, text) = (Home::new(), original(PULSE));
    let mut studio = studio(&home);
    save(&mut studio, &home, &text);
    nudge(&mut studio, "PULSE_FAINTEST");
    let moved = tuned(&studio, &text);
    assert_ne!(moved, text);

    let edit = |text: &str| format!("// A new first line.\n{}", text.replace("= 1.2;", "= 2.0;"));
    save(&mut studio, &home, &edit(&text));
    assert_eq!(tuned(&studio, &edit(&text)), edit(&moved));

    let retyped = text.replace("= 0.7;", "= 0.1;");
    save(&mut studio, &home, &retyped);
    assert_eq!(tuned(&studio, &retyped), retyped);
}

#[test]
fn writing_back_changes_only_the_literal() {
    let home = Home::new();
    let text = format!("\u{feff}{}", original(PULSE).replace('\n', "\r\n"));
    let mut studio = studio(&home);
    save(&mut studio, &home, &text);
    nudge(&mut studio, "PULSE_FAINTEST");
    studio.get_by_label("Write back").click_accesskit();
    studio.run_steps(3);

    let written = fs::read_to_string(home.path(PULSE)).unwrap();
    let (before, after) = text.split_once("0.7").unwrap();
    let literal = written.strip_prefix(before).unwrap().strip_suffix(after);
    assert!((0.6..0.7).contains(&literal.unwrap().parse::<f64>().unwrap()));
}

#[test]
fn writing_back_finds_the_file_by_any_spelling_and_leaves_comments_alone() {
    let (home, path) = (Home::new(), "shaders/lib/Pulse.WGSL");
    let comment = "/*\nconst PULSE_FAINTEST = 0.2; // @slider 0..1\n*/\n";
    let mut studio = studio(&home);
    save(&mut studio, &home, &format!("{comment}{}", original(PULSE)));
    fs::rename(home.path(PULSE), home.path(path)).unwrap();
    nudge(&mut studio, "PULSE_FAINTEST");
    let moved = tuned(&studio, &original(PULSE));
    studio.get_by_label("Write back").click_accesskit();
    studio.run_steps(3);

    assert_ne!(moved, original(PULSE));
    let written = fs::read_to_string(home.path(path)).unwrap();
    assert_eq!(written, format!("{comment}{moved}"));
}

#[test]
fn a_literal_keeps_its_type() {
    for (value, values, expected) in [
        ("2", &[2.6][..], "3"),
        ("2u", &[3.0], "3u"),
        ("2.5f", &[3.0], "3.0f"),
        ("vec2f(1,  2.50)", &[0.5, 2.5], "vec2f(0.5,  2.50)"),
    ] {
        let line = |value| format!("const MINE = {value}; // @slider 0..4\n");
        let controls = shaders_with(PULSE, |text| text + &line(value)).controls();
        let mine = controls.iter().find(|it| it.name == "MINE").unwrap();
        assert_eq!(mine.rewrite(&line(value), values), Some(line(expected)));
    }
}

#[test]
fn a_mistake_in_a_control_is_named_at_its_line() {
    let home = Home::new();
    for (line, saying) in [
        ("const A = 1.0; // @slider 3..1", "the slider's ends"),
        ("const A = 1.0; // @colour", "three numbers"),
        ("const A = 1.0; // @knob", "a control is"),
        ("const A = 1.0 / 3.0; // @slider 0..1", "must be a number"),
    ] {
        home.write(PULSE, format!("\n{line}\n{}", original(PULSE)));
        let ran = home.run("check .");
        assert!(ran.stderr.contains("pulse.wgsl:2:"), "{ran:?}");
        ran.refused(1, saying);
    }
}
