//! Mutated input for all that the game parses itself. Each is taken or refused, and none panics.

mod mutate;

use std::{fs, sync::Arc, time::Duration};

use glam::UVec2;
use last_garden::built_in_files;
use last_garden_content::{Content, Faults, Files};
use last_garden_loader::load_rulebook;
use last_garden_playtest::{FirstAnswers, Player, RandomSteps, Script, Warden};
use last_garden_protocol::{WallTime, watch::Steps};
use last_garden_render::Shaders;
use last_garden_runtime::Session;
use last_garden_save::copy;
use last_garden_scene::{Art, FrameBuilder, Pace, View};
use last_garden_soundtrack::Soundtrack;
use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_pcg::Pcg64;

use crate::support::{
    BOOK, CONTENT, checkout, original,
    seal::{sealed, unsealed},
    seeds::{Tally, for_each_seed},
    with_file,
};

const SCRIPT: &str = "wait 100\nharvest 9\nsow 9 rosemary # again\naway 3600.5\nread\ntend\n\
    mend watering-can\nturn\nask thyme\ncompost 9\nwatch cart-track\nplant 3 3 rosemary\n\
    upgrade 3 3\nwave\nshow\n";

/// A fuzzer whose input is always refused, or never, is testing nothing.
#[track_caller]
fn assert_both_verdicts(tally: &Tally) {
    assert!(
        tally.contains_key("taken") && tally.contains_key("refused"),
        "{tally:?}"
    );
}

fn frozen_copy(rng: &mut Pcg64) -> String {
    let folder = checkout().join("crates/save/tests/fixtures");
    let mut copies: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    copies.retain(|path| path.extension() == Some("txt".as_ref()));
    copies.sort();
    fs::read_to_string(copies.choose(rng).unwrap()).unwrap()
}

/// The built-in files, with one of those that `is_target` picks mutated.
fn files_with_one_mutated(rng: &mut Pcg64, is_target: impl Fn(&str) -> bool) -> Files {
    let files = built_in_files();
    let target = files
        .paths()
        .filter(|path| is_target(path))
        .choose(rng)
        .unwrap();
    let mutated = mutate::text(rng, &original(target));
    with_file(&files, target, &mutated)
}

fn refused(faults: Faults) -> &'static str {
    let faults: Vec<_> = faults.into_iter().collect();
    assert!(!faults.is_empty());
    for fault in faults {
        assert!(
            fault.line > 0 && !fault.path.is_empty() && !fault.message.is_empty(),
            "{fault}"
        );
    }
    "refused"
}

/// Plays on at random, and expects a garden that can be saved and opened again.
fn play(content: &Content, session: Session, rng: &mut Pcg64) -> Player {
    let rules = content.rules();
    let mut player = Player::new(rules, session, FirstAnswers::new());
    for step in RandomSteps::new(rules, rng.random()).take(25) {
        player.take(&step);
    }
    player.report();
    let written = copy::encode(&player.session().payload()).unwrap();
    Session::restore(
        &load_rulebook(content).unwrap(),
        &copy::decode(written.as_bytes(), 0).unwrap(),
    )
    .unwrap();
    player
}

fn new_garden(content: &Content) -> Session {
    Session::start(&load_rulebook(content).unwrap(), WallTime::default())
}

#[test]
fn a_damaged_copy_is_refused_or_is_the_same_garden() {
    assert_both_verdicts(&for_each_seed(300, |rng| {
        let copy = frozen_copy(rng);
        let Ok(payload) = copy::decode(&mutate::text(rng, &copy), 0) else {
            return "refused";
        };
        assert_eq!(payload, copy::decode(copy.as_bytes(), 0).unwrap());
        "taken"
    }));
}

#[test]
fn a_copy_with_a_good_checksum_is_refused_or_plays_and_saves() {
    assert_both_verdicts(&for_each_seed(300, |rng| {
        let payload = copy::decode(frozen_copy(rng).as_bytes(), 0).unwrap();
        let mut json = unsealed(&copy::encode(&payload).unwrap());
        mutate::json(rng, &mut json);
        let payload = copy::decode(sealed(&json).as_bytes(), 0).ok();
        match payload.and_then(|payload| Session::restore(&BOOK, &payload).ok()) {
            Some(session) => drop(play(&CONTENT, session, rng)),
            None => return "refused",
        }
        "taken"
    }));
}

#[test]
fn a_script_is_refused_at_a_line_or_plays() {
    assert_both_verdicts(&for_each_seed(300, |rng| {
        let bytes = mutate::text(rng, SCRIPT);
        let mut player = Player::new(CONTENT.rules(), new_garden(&CONTENT), FirstAnswers::new());
        match Script::parse(&String::from_utf8_lossy(&bytes)) {
            Ok(script) => script.play(&mut player).for_each(drop),
            Err(error) => {
                assert!(error.to_string().starts_with("line "), "{error}");
                return "refused";
            }
        }
        "taken"
    }));
}

#[test]
fn a_shader_is_refused_within_its_file_or_its_controls_can_be_written_back() {
    assert_both_verdicts(&for_each_seed(40, |rng| {
        let files = files_with_one_mutated(rng, |path| path.ends_with(".wgsl"));
        let shaders = match Shaders::load(|path| files.text(path)) {
            Ok(shaders) => shaders,
            Err(faults) => {
                for fault in faults {
                    let lines = files
                        .text(&fault.path)
                        .map_or(1, |text| text.lines().count());
                    assert!((1..=lines + 1).contains(&(fault.line as usize)), "{fault}");
                }
                return "refused";
            }
        };
        for control in shaders.controls() {
            let text = files.text(&control.path).unwrap();
            assert_eq!(
                control.rewrite(&text, &control.values).as_ref(),
                Some(&text)
            );
            let moved = control.rewrite(&text, &vec![0.25; control.values.len()]);
            assert_eq!(moved.unwrap().lines().count(), text.lines().count());
        }
        "taken"
    }));
}

#[test]
fn a_meadow_is_refused_or_can_be_kept() {
    assert_both_verdicts(&for_each_seed(25, |rng| {
        let files = files_with_one_mutated(rng, |path| {
            path.starts_with("content/meadows") || path.ends_with("/watch.yaml")
        });
        let content = match Content::load(&files) {
            Ok(content) => content,
            Err(faults) => return refused(faults),
        };
        for meadow in &content.rules().watch.meadows {
            let mut player =
                Player::new(content.rules(), new_garden(&content), FirstAnswers::new());
            Warden::Sensible.keep_until(&mut player, &meadow.id, 1, Steps(600));
            player.report();
        }
        "taken"
    }));
}

#[test]
fn front_matter_and_other_words_are_refused_or_play() {
    assert_both_verdicts(&for_each_seed(25, |rng| {
        let ending = if rng.random() { ".md" } else { ".yaml" };
        let is_target = |path: &str| {
            path.starts_with("content/") && !path.contains("/meadows/") && path.ends_with(ending)
        };
        let loaded = Content::load(&files_with_one_mutated(rng, is_target));
        let loaded = loaded.and_then(|content| load_rulebook(&content).map(|_| content));
        match loaded.and_then(|content| content.word_count().map(|_| content)) {
            Ok(content) => drop(play(&content, new_garden(&content), rng)),
            Err(faults) => return refused(faults),
        }
        "taken"
    }));
}

#[test]
fn a_drawing_is_refused_or_is_drawn() {
    let is_drawing = |path: &str| {
        path.starts_with("assets") && path.ends_with(".yaml") && !path.contains("/sound/")
    };
    let unedited = Art::load(&last_garden::built_in_files(), &CONTENT).unwrap();
    assert_both_verdicts(&for_each_seed(48, |rng| {
        let art = match unedited.revised(&files_with_one_mutated(rng, is_drawing), &CONTENT) {
            Ok(art) => Arc::new(art),
            Err(faults) => return refused(faults),
        };
        let payload = copy::decode(frozen_copy(rng).as_bytes(), 0).unwrap();
        let snapshot = Session::restore(&BOOK, &payload).unwrap().snapshot();
        let view = View::new(&snapshot, UVec2::new(320, 180), Duration::from_secs(1));
        assert!(
            !FrameBuilder::new(art, Pace::Software)
                .finished_frame(&view)
                .items
                .is_empty()
        );
        "taken"
    }));
}

#[test]
fn a_score_is_refused_or_sounds_within_range() {
    assert_both_verdicts(&for_each_seed(25, |rng| {
        let files = files_with_one_mutated(rng, |path| path.starts_with("assets/sound/"));
        let sound = match Soundtrack::load(&files, &CONTENT) {
            Ok(sound) => sound,
            Err(faults) => return refused(faults),
        };
        sound.follow(&new_garden(&CONTENT).view());
        let mut samples = vec![0.0; 48_000];
        let mut mixer = sound.mixer(24_000.try_into().unwrap(), 0);
        mixer.fill(&mut samples, 2.try_into().unwrap());
        assert!(samples.iter().all(|sample| sample.abs() <= 1.0));
        "taken"
    }));
}
