//! Recordings, made on the real threads under a clock that is moved by hand.

use std::fs::{self, File};

use last_garden_protocol::{
    Arrangement, Command, LayoutSlot, PlotIndex, ShowCommand, Whereabouts,
    watch::{Cell, Planting, Speed, WardKind, WatchCommand},
};
use last_garden_runtime::{FakeClock, Opened, Recorder, Request, Rulebook, Session, SimThread};
use last_garden_save::{Change, Reason};
use last_garden_scenarios::{START, Scene};

use crate::{
    book::staged,
    support::{BOOK, CONTENT, Home},
};

/// A new garden, then one in Loom and a night's wave, with an absence and a clock put back.
/// Returns the garden as it ended.
fn record(home: &Home) -> Session {
    let (clock, plot) = (FakeClock::at(START), |it| PlotIndex::try_from(it).unwrap());
    let recorder = Recorder::new(File::create(home.path("play.rec")).unwrap());
    let mut opened = Opened::load(&home.path("elsewhere"), &BOOK, START).unwrap();
    opened.record(&recorder);
    let mut sim = SimThread::start(opened, clock.clone(), |_| {}).unwrap();

    let mut settings = sim.view().settings.clone();
    settings.muted = true;
    let mut arrangement = Arrangement::NONE;
    arrangement.choose("hive", Some(Whereabouts::Garden));
    let loom = staged(Scene::Garden(6.try_into().unwrap()), None);
    let tie = loom
        .rule_report()
        .into_iter()
        .find(|it| it.0 == "ties")
        .unwrap()
        .1[0]
        .clone();
    let ends = [0, 1].map(|end| plot(tie[end].as_u64().unwrap() as usize));
    let mut verbs = Rulebook::outlines().flat_map(|it| it.verbs);
    let untie = verbs.find(|it| it.name() == "untie").unwrap();
    let ward = Planting {
        cell: Cell::new(3, 3),
        kind: WardKind::Rosemary,
    };
    let meadow = CONTENT.rules().watch.meadows[0].id.clone();
    let commands = [
        Command::Rule(untie.command(vec![ends[0]], None)),
        Command::KeepLayout(LayoutSlot::all().next().unwrap()),
        ShowCommand::Enter("open-16-1".into()).into(),
        Command::Tend,
        WatchCommand::Start(meadow).into(),
        WatchCommand::Plant(ward).into(),
        WatchCommand::Upgrade(ward.cell).into(),
        WatchCommand::SetSpeed(Speed::Fourfold).into(),
        WatchCommand::CallWave.into(),
    ];
    let requests = [
        (900, Request::Begin),
        (40, Request::Play(Command::SowAll("rosemary".into()))),
        (-70_000, Request::ChangeSettings(settings)),
        (10, Request::Replace(Change::Import, Box::new(loom))),
        (7_200_000, Request::Arrange(arrangement)),
    ];
    let waits = (0..12).map(|wait| (wait * 37, Request::Doze(false)));
    for (wait_ms, request) in (requests.into_iter())
        .chain(commands.map(|it| (333, Request::Play(it))))
        .chain(waits)
    {
        clock.move_by_ms(wait_ms);
        sim.send(request).unwrap();
        sim.view();
    }
    let ended = sim.session().unwrap();
    sim.stop(Reason::Closed).unwrap();
    assert!(recorder.take_failure().is_none());
    ended
}

#[test]
fn a_recording_replays_to_its_hash_however_it_was_saved_and_touches_no_garden() {
    let home = Home::new();
    let ended = record(&home);
    assert!(!ended.night().unwrap().pests.is_empty());
    let shown = home.run("replay play.rec").json();
    assert_eq!(shown[0]["hash"], ended.hash().to_string());
    assert_eq!(shown[0]["class"]["id"], "open-16-1");

    let text = fs::read_to_string(home.path("play.rec")).unwrap();
    home.write(
        "sent.txt",
        format!("\u{feff}\r\n{}", text.replace('\n', " \r\n\r\n")),
    );
    assert_eq!(home.run("replay sent.txt").json(), shown);
    assert!(!home.data_dir().exists());
}

#[test]
fn a_cut_changed_or_foreign_recording_is_refused_with_the_cause() {
    let home = Home::new();
    record(&home);
    let text = fs::read_to_string(home.path("play.rec")).unwrap();
    let tend = text.find("\"tend\"").unwrap();
    let line = text[..tend].lines().count();
    for (damaged, cause) in [
        (text[..tend].into(), format!("cut short at line {line}")),
        (text[..200].into(), "line 1: it is cut short".into()),
        (
            text.replace("\"tend\"", "\"dance\""),
            format!("line {line}: unknown variant `dance`"),
        ),
        (
            text.replace("\"tend\"", "\"unpin\""),
            "the rules differ".into(),
        ),
        (
            text.replace("untie", "unpick"),
            "no rule has the verb `unpick`".into(),
        ),
        (
            text.replace("\"recording\":1", "\"recording\":2"),
            "needs a newer game".into(),
        ),
        (String::new(), "not a recording".into()),
        ("wait 100\nshow".into(), "not a recording".into()),
    ] {
        home.write("bad.rec", damaged);
        home.run("replay bad.rec").refused(1, &cause);
    }
    home.write("crashed.rec", &text[..tend]);
    let shown = &home.run("replay crashed.rec --unfinished").json()[0];
    assert_eq!((&shown["season"], &shown["watch"]), (&6.into(), &().into()));
    home.run("--record again.rec check")
        .refused(2, "--record is for playing");
}

/// Written out, so that renaming anything in the code cannot change what it holds.
#[test]
fn the_first_format_is_still_read() {
    let home = Home::new();
    let garden = crate::support::original("crates/save/tests/fixtures/v2-turned.txt");
    let lines = r#"{"step":200}
{"ask":[300,"begin"]}
{"ask":[400,{"play":{"replace":{"plot":5,"species":"yarrow"}}}]}
{"ask":[400,{"play":{"keep-layout":1}}]}
{"ask":[400,{"rule":{"verb":"dig","plots":[3],"species":null}}]}
{"ask":[400,{"settings":{"muted":true}}]}
{"ask":[400,{"arrange":{"hive":"shed"}}]}
{"host":{"frame":[1000,0]}}
{"ask":[500,{"play":{"show":{"enter":"open-11-1"}}}]}
{"ask":[500,{"play":{"watch":{"set-speed":"double"}}}]}
{"ask":[500,{"play":{"watch":{"plant":{"cell":{"x":1,"y":2},"kind":"hedge"}}}}]}"#;
    let heading = serde_json::json!({"recording": 1, "game": "0.1.0", "at": 0, "begun": true, "garden": garden});
    home.write("first.rec", format!("{heading}\n{lines}"));
    let shown = &home.run("replay first.rec --unfinished").json()[0];
    assert_eq!(shown["plots"][5]["plant"], "yarrow");
    assert_eq!(shown["class"]["id"], "open-11-1");
}
