//! The book, open at a page: leafing through it, and choosing the things that are painted there.

mod listing;
mod painted;

use egui::{FocusDirection, Ui};
use last_garden_content::Phrase;
use last_garden_protocol::{KeyAction, Look};
use last_garden_scene::{BookPage, Camera, Target};

use crate::{
    HostTask,
    book_words::news,
    input::{Action, Direction},
    pass::Pass,
    widgets::{Weight, focus_by_default},
};

/// A wheel that is spun, or a touchpad that coasts, turns a page no more often than this.
const WHEEL_SECONDS: f64 = 0.7;

#[derive(Debug, Default)]
pub(crate) struct OpenBook {
    /// None until it has been shown, when it falls open at the present season.
    page: Option<BookPage>,
    /// The page that was last announced.
    announced: Option<BookPage>,
    /// The thing that the keyboard is on, or comes back to after a dialog.
    focus: Option<Target>,
    wheeled_at_seconds: Option<f64>,
}

/// What the player has asked of the book.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Asked {
    Close,
    Thing(Target),
    Arrange,
    Earlier,
    Later,
}

impl OpenBook {
    pub(crate) fn at(page: BookPage) -> Self {
        Self {
            page: Some(page),
            ..Self::default()
        }
    }

    /// Where the view is while it is open. A host with no pages looks over the wall instead.
    pub(crate) fn camera(&mut self, pass: &Pass) -> Camera {
        let pages = pass.pages();
        let latest = pages
            .iter()
            .rfind(|page| page.season().is_some())
            .or(pages.first());
        self.page = self
            .page
            .filter(|page| pages.contains(page))
            .or(latest.copied());
        self.page.map_or(Camera::OverWall, Camera::Page)
    }

    /// Turns its own pages, and returns anything else that is asked for. `passing` is a line to show. `clicked` follows
    /// the pointer over the picture, and gives the thing that it has chosen.
    pub(crate) fn show(
        &mut self,
        pass: &mut Pass,
        passing: Option<String>,
        clicked: impl FnOnce(&mut Pass) -> Option<Target>,
    ) -> Option<Asked> {
        let page = self.page.unwrap_or_default();
        if self.announced.replace(page) != Some(page) && self.page.is_some() {
            pass.announce(news(pass, page));
        }
        let by_control = match pass.settings.look {
            Look::Watercolour => painted::show(pass, page, &mut self.focus, passing, clicked),
            Look::Plain => listing::show(pass, page, &mut self.focus, passing),
        };
        let asked = by_control.or_else(|| self.follow_keys(pass))?;
        let to = match asked {
            // The garden is the book's first spread.
            Asked::Earlier => pass.pages().into_iter().rfind(|it| *it < page),
            Asked::Later => Some(later_than(pass, page)?),
            Asked::Close => None,
            Asked::Thing(_) | Asked::Arrange => return Some(asked),
        };
        pass.turn_page();
        pass.ctx.request_repaint();
        (self.page, self.focus) = (to, None);
        to.is_none().then_some(Asked::Close)
    }

    fn follow_keys(&mut self, pass: &Pass) -> Option<Asked> {
        let actions = pass.actions;
        if actions.has(Action::Back) || actions.bound == Some(KeyAction::LookOut) {
            return Some(Asked::Close);
        }
        let is_rested = self
            .wheeled_at_seconds
            .is_none_or(|at| pass.seconds() - at > WHEEL_SECONDS);
        // In the plain look the wheel scrolls the list.
        let wheel = actions
            .wheel
            .filter(|_| is_rested && pass.settings.look == Look::Watercolour);
        self.wheeled_at_seconds = wheel.map(|_| pass.seconds()).or(self.wheeled_at_seconds);
        let asks =
            |arrow, key| actions.has(Action::Move(arrow)) || actions.has(key) || wheel == Some(key);
        let earlier = asks(Direction::Left, Action::PageUp).then_some(Asked::Earlier);
        let asked = earlier.or(asks(Direction::Right, Action::PageDown).then_some(Asked::Later))?;
        pass.ctx
            .memory_mut(|memory| memory.move_focus(FocusDirection::None));
        Some(asked)
    }
}

fn later_than(pass: &Pass, page: BookPage) -> Option<BookPage> {
    pass.pages().into_iter().find(|it| *it > page)
}

/// The buttons that both looks have, in a row.
fn controls(ui: &mut Ui, pass: &mut Pass, page: BookPage, takes_focus: bool) -> Option<Asked> {
    let is_first = pass.pages().first().is_none_or(|first| *first == page);
    let mut asked = None;
    for (phrase, is_offered, asks) in [
        (
            Phrase::Arrange,
            page == BookPage::Shed,
            Some(Asked::Arrange),
        ),
        (Phrase::EarlierPage, !is_first, Some(Asked::Earlier)),
        (
            Phrase::LaterPage,
            later_than(pass, page).is_some(),
            Some(Asked::Later),
        ),
        (Phrase::SavePage, true, None),
        (Phrase::LookBack, true, Some(Asked::Close)),
    ] {
        if !is_offered {
            // Keeps the ids of the others, and so the keyboard's place, as this one comes and goes.
            ui.skip_ahead_auto_ids(1);
            continue;
        }
        let is_way_back = asks == Some(Asked::Close);
        let weight = if is_way_back {
            Weight::Washed
        } else {
            Weight::Quiet
        };
        let button = pass.button(ui, weight, pass.say(phrase));
        if is_way_back && takes_focus {
            focus_by_default(&button);
        }
        match asks {
            _ if !button.clicked() => {}
            None => pass.ask_host(HostTask::SavePicture),
            Some(_) => asked = asks,
        }
    }
    asked
}
