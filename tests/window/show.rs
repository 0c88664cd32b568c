//! The Show, through the real window.

use last_garden_protocol::Prize;
use last_garden_runtime::{Clock, SystemClock};

use super::saved_when;
use crate::{
    rules::session_of,
    show::at_the_show,
    support::{BOOK, CONTENT, desktop::Desktop, screen_reader::ScreenReader},
};

#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus, AT-SPI and an adapter"]
fn a_class_of_each_season_is_won() {
    let (desktop, mut payload) = (Desktop::new(), at_the_show());
    payload.settings.reduced_motion = true;
    (payload.last_tick_at, payload.offline_events) = (SystemClock.now().unix_ms, None);
    desktop.home.import(&payload);
    let mut reader = ScreenReader::start(&desktop);
    let window = desktop.open_with(reader.attach(desktop.command()));
    reader.press("Show");
    let classes = Vec::from_iter(BOOK.classes().step_by(6));
    for &(season, id) in &classes {
        reader.press(&format!("{}, Sections", CONTENT.season(season).title));
        reader.press(&CONTENT.classes(season).unwrap().words(id).unwrap().title);
        let best = BOOK.prove(id).unwrap().best_entry;
        for (plot, species) in best
            .iter()
            .filter_map(|(plot, it)| Some((plot, it.as_ref()?)))
        {
            let name = &CONTENT.species(species).unwrap().name;
            let place = format!("Row {}, column {}: ", plot.row() + 1, plot.column() + 1);
            reader.press(&format!("{name}, "));
            reader.press(&format!("{place}An empty plot"));
            reader.focus(&format!("{place}{name}"));
        }
        reader.press("Call the judge");
        reader.focus("See his entry");
        reader.press("Schedule");
    }
    let rosettes = |saved: &_| session_of(saved).show().unwrap().rosettes;
    let saved = saved_when(&desktop.home, "the rosettes", |saved| {
        rosettes(saved).len() == 7
    });
    window.close();
    assert!(
        classes
            .iter()
            .all(|(_, id)| rosettes(&saved)[*id] == Prize::First)
    );
}
