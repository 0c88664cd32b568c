//! What the book's pages and the things on them are called.

use last_garden_content::Phrase;
use last_garden_scene::{BookPage, Target};

use crate::pass::Pass;

pub(crate) fn title<'a>(pass: &Pass<'a>, page: BookPage) -> &'a str {
    match page.season().map(|season| pass.content.season(season)) {
        Some(season) => season.page().map_or(&season.title, |page| &page.title),
        None if page == BookPage::Shed => pass.say(Phrase::Shed),
        None => pass.say(Phrase::Book),
    }
}

/// How much there is on a page, in words.
pub(crate) fn count(pass: &Pass, page: BookPage) -> String {
    let (painted, all) = (
        pass.things_on(page)
            .iter()
            .filter(|it| !matches!(it, Target::Person(_)))
            .count(),
        pass.book.map_or(0, |book| book.room_on(page)),
    );
    match page == BookPage::Shed {
        true => {
            let sections = || pass.show.into_iter().flat_map(|show| &show.sections);
            let is_won = |id| pass.show.is_some_and(|show| show.rosettes.contains_key(id));
            let rosettes = sections()
                .flat_map(|it| &it.classes)
                .filter(|(id, _)| is_won(id))
                .count();
            let cups = sections().filter(|it| it.cup.is_some()).count();
            let prizes = [(Phrase::ShowRosettes, rosettes), (Phrase::ShowCups, cups)];
            let counts = [(Phrase::ShedCount, painted)]
                .into_iter()
                .chain(prizes.into_iter().filter(|it| it.1 > 0));
            (pass.content).list(
                counts
                    .map(|(phrase, count)| pass.count(phrase, count as u64))
                    .collect(),
            )
        }
        false => pass.fill(Phrase::PageCount, &[("painted", &painted), ("all", &all)]),
    }
}

pub(crate) fn news(pass: &Pass, page: BookPage) -> String {
    let about = match page.season() {
        Some(season) => pass
            .content
            .season(season)
            .page()
            .map_or("", |page| &page.about),
        None => pass.say(Phrase::ShedAbout),
    };
    let (title, count) = (title(pass, page), count(pass, page));
    pass.fill(
        Phrase::PageNews,
        &[("title", &title), ("about", &about), ("count", &count)],
    )
}

/// What a thing is called, and the title of its fragment if it has one.
pub(crate) fn name_of<'a>(pass: &Pass<'a>, target: &Target) -> (&'a str, Option<&'a str>) {
    if let Target::Memory(id) = target
        && let Some(fragment) = pass.content.fragment(id)
    {
        return (&fragment.caption, Some(&fragment.title));
    }
    if let Target::Person(who) = target {
        return (pass.sender_name(who), None);
    }
    let Target::Mending(id) = target else {
        return ("", None);
    };
    (
        pass.content.mending(id).map_or("", |mending| &mending.name),
        None,
    )
}
