//! The Society's schedule: a section for each season so far, and the open class.

use egui::{FontId, Sense, Ui, vec2};
use last_garden_content::Phrase;
use last_garden_protocol::{ClassId, Cup, Season, ShowCommand, ShowView};
use last_garden_scene::Subject;

use super::{Section, ShowScreen, card};
use crate::{
    dialog::{Flow, scrolling},
    input::Action,
    pass::Pass,
    theme::SMALL,
    widgets::{TextKind, Weight, focus_by_default},
};

/// It is as tall for every section, so that the tabs hold still.
const HEIGHT: f32 = 570.0;
const BUTTON_ROW: f32 = 46.0;

impl ShowScreen {
    pub(super) fn show_schedule(&mut self, pass: &mut Pass, show: &ShowView) -> Flow {
        let dialog = card(pass);
        let height = (dialog.room(pass).y - BUTTON_ROW).min(HEIGHT);
        let has_classes = |it: &&last_garden_protocol::Section| it.classes.iter().any(|it| it.1);
        let mut offered = show.sections.iter().filter(has_classes);
        // A newcomer begins at the beginning, however old their garden.
        let latest = if show.rosettes.is_empty() {
            offered.next()
        } else {
            offered.next_back()
        };
        let mut section = (self.section)
            .or(latest.map(|it| Section::Season(it.season)))
            .unwrap_or(Section::Open);
        let mut chosen = None;
        let (is_done, _) = dialog.show(pass, |ui, pass| {
            scrolling(ui, pass.actions, "schedule", height, |ui| {
                ui.set_min_height(height);
                pass.text(ui, TextKind::Heading, pass.say(Phrase::ShowTitle));
                pass.text(ui, TextKind::Caption, pass.say(Phrase::ShowAbout));
                let body = ui.next_auto_id();
                show_tabs(ui, pass, show, &mut section);
                pass.rule(ui);
                ui.push_id(body, |ui| {
                    chosen = match section {
                        Section::Season(season) => show_classes(ui, pass, show, season),
                        Section::Open => self.form.show(ui, pass, show),
                    }
                });
            });
            pass.button(ui, Weight::Quiet, pass.say(Phrase::ShowLeave))
                .clicked()
        });
        self.section = Some(section);
        chosen
            .into_iter()
            .for_each(|class| pass.play(ShowCommand::Enter(class).into()));
        Flow::close_if(is_done || pass.actions.has(Action::Back))
    }
}

fn show_tabs(ui: &mut Ui, pass: &Pass, show: &ShowView, current: &mut Section) {
    let seasons = (show.sections.iter()).map(|it| {
        (
            Section::Season(it.season),
            &*pass.content.season(it.season).title,
        )
    });
    ui.horizontal_wrapped(|ui| {
        ui.style_mut().override_font_id = Some(FontId::proportional(SMALL + 1.0));
        ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
        for (section, title) in seasons.chain([(Section::Open, pass.say(Phrase::OpenClass))]) {
            let chosen = *current == section;
            let spoken = pass.content.series([title, pass.say(Phrase::ShowSections)]);
            let tab = pass.button(ui, Weight::Option { chosen }, title);
            if tab.accessible_name(spoken).clicked() {
                *current = section;
            }
        }
    });
}

/// Returns one that was chosen.
fn show_classes(ui: &mut Ui, pass: &mut Pass, show: &ShowView, season: Season) -> Option<ClassId> {
    let section = show.sections.iter().find(|it| it.season == season)?;
    let offered =
        || (section.classes.iter()).filter_map(|(id, is_offered)| is_offered.then_some(id));
    let next = (offered().find(|id| !show.rosettes.contains_key(*id))).or(offered().next());
    let mut chosen = None;
    ui.spacing_mut().item_spacing.y = 2.0;
    for (id, is_offered) in &section.classes {
        let words = pass.class_words(season, id).filter(|_| *is_offered);
        let title = words.map_or(pass.say(Phrase::ShowNotYet), |it| &it.title);
        let prize = show
            .rosettes
            .get(id)
            .map_or("", |prize| pass.prize_name(*prize));
        let note = TextKind::Caption.set(pass.palette, prize);
        let is_next = next == Some(id);
        let is_new = is_next && prize.is_empty();
        let row = ui
            .add_enabled_ui(*is_offered, |ui| pass.list_row(ui, is_new, title, note))
            .inner;
        if is_next {
            focus_by_default(&row);
        }
        chosen = row.clicked().then(|| id.clone()).or(chosen);
    }
    ui.spacing_mut().item_spacing.y = 8.0;
    ui.add_space(6.0);
    pass.rule(ui);
    match &section.cup {
        Some(cup) => show_cup(ui, pass, season, cup),
        None => {
            let is_whole = offered().count() == section.classes.len();
            let help = if is_whole {
                Phrase::ShowCupHelp
            } else {
                Phrase::ShowNotYetHelp
            };
            pass.text(ui, TextKind::Caption, pass.say(help));
        }
    }
    chosen
}

/// With its flower, and the choice of growing that.
pub(super) fn show_cup(ui: &mut Ui, pass: &mut Pass, season: Season, cup: &Cup) {
    let Some(words) = pass.content.classes(season).and_then(|it| it.cup.as_ref()) else {
        return;
    };
    ui.horizontal_top(|ui| {
        if !pass.is_cramped() {
            let (rect, _) = ui.allocate_exact_size(vec2(84.0, 104.0), Sense::hover());
            pass.plate(ui, rect, Subject::Colouring(cup.flower.clone()));
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            pass.text(ui, TextKind::Subheading, &words.name);
            pass.text(ui, TextKind::Note, &words.citation);
        });
    });
    let label = pass.fill(Phrase::ShowGrow, &[("colouring", &words.colouring)]);
    if pass.toggle(ui, &label, &mut { cup.is_grown }).clicked() {
        pass.play(ShowCommand::Recolour(cup.flower.clone()).into());
    }
}
