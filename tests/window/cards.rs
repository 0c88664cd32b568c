//! Every card, sown, pinned and given through the real window.

use last_garden_protocol::{CardRule, PlotIndex, SpeciesId};
use last_garden_runtime::{Clock, SystemClock};
use last_garden_save::Look;

use super::saved_when;
use crate::{
    cards::with_every_card_waiting,
    rules::session_of,
    support::{BOOK, CONTENT, desktop::Desktop, screen_reader::ScreenReader},
};

/// Just too short for a letter.
const LEAP_SECONDS: i64 = 280;

struct Gardener<'a> {
    desktop: &'a Desktop,
    reader: ScreenReader,
    ahead_seconds: i64,
}

fn name_of(plot: PlotIndex) -> String {
    format!("Row {}, column {}: ", plot.row() + 1, plot.column() + 1)
}

impl Gardener<'_> {
    fn wait(&mut self, leaps: usize) {
        for _ in 0..leaps {
            self.ahead_seconds += LEAP_SECONDS;
            self.desktop.set_clock_ahead(self.ahead_seconds);
            let due = SystemClock.now().unix_ms + 1000 * (self.ahead_seconds - LEAP_SECONDS / 2);
            saved_when(&self.desktop.home, "the time pass", |saved| {
                saved.last_tick_at > due
            });
        }
    }

    fn sow(&mut self, plot: PlotIndex, species: &SpeciesId) {
        let name = &CONTENT.species(species).unwrap().name;
        self.reader
            .press(&format!("{}An empty plot", name_of(plot)));
        self.reader.press(&format!("{name}, "));
        self.reader.focus(&format!("{}{name}", name_of(plot)));
    }

    /// The plots that are to be rich get a crop to dig in first.
    fn sow_for(&mut self, card: &CardRule, compost: impl Fn()) {
        let rich = || {
            card.witness
                .iter()
                .filter(|(_, wanted)| wanted.is_rich)
                .map(|(plot, _)| plot)
        };
        rich().for_each(|plot| self.sow(plot, &"winter-rose".into()));
        self.wait(rich().count().min(1));
        for plot in rich() {
            self.reader.focus(&name_of(plot));
            compost();
            self.reader
                .focus(&format!("{}An empty plot", name_of(plot)));
        }
        for (plot, wanted) in card.witness.iter() {
            wanted
                .species
                .iter()
                .for_each(|species| self.sow(plot, species));
        }
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus, AT-SPI and an adapter"]
fn the_sixteen_cards_of_the_first_two_seasons_are_given() {
    let (desktop, mut payload) = (Desktop::new(), with_every_card_waiting().payload());
    (payload.settings.look, payload.settings.reduced_motion) = (Look::Plain, true);
    (payload.last_tick_at, payload.offline_events) = (SystemClock.now().unix_ms, None);
    desktop.home.import(&payload);
    let reader = ScreenReader::start(&desktop);
    let window = desktop.open_with(reader.attach(desktop.command()));
    let mut gardener = Gardener {
        desktop: &desktop,
        reader,
        ahead_seconds: 0,
    };

    let cards = &BOOK.cards()[..16];
    for (earlier, card) in cards.iter().enumerate() {
        gardener.reader.press("Cards, ");
        gardener.reader.press("Pin it");
        gardener.sow_for(card, || window.press("c"));
        gardener.wait(2);
        gardener.reader.press("Give the posy");
        gardener.reader.press("Keep it");
        let saved = saved_when(&desktop.home, "the posy", |saved| {
            session_of(saved).cards().given.len() > earlier
        });
        let left = session_of(&saved).snapshot();
        for (plot, _) in left.plants() {
            gardener.reader.press(&name_of(plot));
            gardener
                .reader
                .focus(&format!("{}An empty plot", name_of(plot)));
        }
    }
    window.close();
    let given = session_of(&desktop.home.saved().unwrap()).cards().given;
    assert!(
        given
            .iter()
            .map(|posy| &posy.card)
            .eq(cards.iter().map(|card| &card.id))
    );
}
