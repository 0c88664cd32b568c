//! What a screen reader says besides the names of controls.

use std::{cell::RefCell, mem};

use egui::{
    Context, Id,
    accesskit::{Live, Role},
};
use last_garden_content::run_on;

use crate::pass::Pass;

/// Several passes may make one frame, so news must outlast the pass that brought it.
const NEWS_SECONDS: f64 = 3.0;

/// What one pass has to say.
#[derive(Debug, Default)]
pub(crate) struct Speech {
    page: RefCell<Vec<String>>,
    news: RefCell<Vec<String>>,
}

impl Pass<'_> {
    /// Adds to the text of the open dialog, which is read out after the control that has the focus.
    pub(crate) fn narrate(&self, text: impl Into<String>) {
        self.speech.page.borrow_mut().push(text.into());
    }

    /// Shows something that is no part of a dialog, without adding its words to the page.
    pub(crate) fn quietly(&self, show: impl FnOnce()) {
        let before = self.speech.page.borrow().len();
        show();
        self.speech.page.borrow_mut().truncate(before);
    }

    /// Says something once, wherever the focus is.
    pub(crate) fn announce(&self, text: impl Into<String>) {
        self.speech.news.borrow_mut().push(text.into());
    }
}

#[derive(Debug, Default)]
pub(crate) struct Voice {
    page: String,
    /// The first control to have had the focus on this page. The others don't repeat it.
    teller: Option<Id>,
    news: Vec<News>,
    news_count: u64,
}

#[derive(Debug)]
struct News {
    /// New each time, since the same words in the same node would not be said again.
    id: Id,
    text: String,
    since_seconds: Option<f64>,
}

impl Voice {
    pub(crate) fn announce(&mut self, text: String) {
        self.news_count += 1;
        self.news.push(News {
            id: Id::unique(("news", self.news_count)),
            text,
            since_seconds: None,
        });
    }

    pub(crate) fn speak(&mut self, ctx: &Context, speech: Speech) {
        let page = speech.page.into_inner().join("\n");
        if mem::replace(&mut self.page, page) != self.page {
            self.teller = None;
        }
        self.teller = self.teller.or(ctx.memory(|memory| memory.focused()));
        if let Some(teller) = self.teller
            && !self.page.is_empty()
            && ctx.has_accesskit_node(teller)
        {
            ctx.accesskit_node_builder(teller, |node| node.set_description(&*self.page));
        }

        let fresh = speech.news.into_inner();
        if !fresh.is_empty() {
            self.announce(run_on(fresh));
        }
        let now = ctx.input(|input| input.time);
        self.news
            .retain_mut(|news| now - *news.since_seconds.get_or_insert(now) < NEWS_SECONDS);
        for news in &self.news {
            ctx.accesskit_node_builder(news.id, |node| {
                node.set_role(Role::Status);
                node.set_live(Live::Polite);
                node.set_label(&*news.text);
            });
        }
    }
}
