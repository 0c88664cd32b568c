//! A page in watercolour, which fills the window. Its things are chosen where they stand.

use egui::{
    Align2, FontId, Id, Label, LayerId, PointerButton, Sense, Stroke, Ui, UiBuilder, WidgetInfo,
    accesskit::Role, vec2,
};
use last_garden_content::Phrase;
use last_garden_scene::{BookPage, Target};

use super::{Asked, controls};
use crate::{
    book_words::{count, name_of, title},
    corners::{MARGIN, slip},
    ink, margin,
    pass::Pass,
    theme::SMALL,
    widgets::{TextKind, focus_by_default},
};

pub(super) fn show(
    pass: &mut Pass,
    page: BookPage,
    focus: &mut Option<Target>,
    passing: Option<String>,
    clicked: impl FnOnce(&mut Pass) -> Option<Target>,
) -> Option<Asked> {
    let things = pass.things_on(page);
    let (by_keys, focused) = offer_things(pass, &things, focus);
    let (_, heading) = slip(pass, "page", Align2::LEFT_TOP, f32::INFINITY, |ui, pass| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(
            Label::new(
                TextKind::Entry
                    .set(pass.palette, title(pass, page))
                    .size(20.0),
            )
            .extend(),
        );
        ui.add(Label::new(TextKind::Caption.set(pass.palette, &count(pass, page))).extend());
    });
    let room = pass.canvas().width() - heading.right() - 60.0;
    let (by_button, _) = slip(
        pass,
        "page controls",
        Align2::RIGHT_TOP,
        room,
        |ui, pass| {
            ui.style_mut().override_font_id = Some(FontId::proportional(SMALL));
            ui.spacing_mut().item_spacing = vec2(1.0, 0.0);
            ui.horizontal_wrapped(|ui| controls(ui, pass, page, things.is_empty()))
                .inner
        },
    );
    let by_pointer = clicked(pass);
    pass.output.pointer_px.take_if(|_| pass.by_keyboard);
    let hovered = pass.output.pointer_px.and_then(|at| pass.picture.pick(at));
    let said = hovered
        .or(focused)
        .and_then(|thing| match name_of(pass, &thing) {
            (_, Some(_)) => Some(spoken(pass, &thing)),
            (_, None) => margin::describe(pass, &thing),
        });
    let teaches_keys = pass.by_keyboard.then(|| {
        pass.say(pass.for_the_hands(Phrase::PageKeys, Phrase::PagePad))
            .to_owned()
    });
    if let Some(line) = passing.or(said).or(teaches_keys) {
        slip(pass, MARGIN, Align2::CENTER_BOTTOM, 1240.0, |ui, pass| {
            ui.add(
                Label::new(
                    TextKind::Note
                        .set(pass.palette, &line)
                        .color(pass.palette.ink),
                )
                .wrap(),
            )
        });
    }
    by_button.or(by_pointer.or(by_keys).map(Asked::Thing))
}

fn spoken(pass: &Pass, thing: &Target) -> String {
    match name_of(pass, thing) {
        (caption, Some(title)) => pass.fill(
            Phrase::ThingOnPage,
            &[("caption", &caption), ("title", &title)],
        ),
        (name, None) => name.into(),
    }
}

/// Makes each a stop for Tab. Returns the one that was chosen, and the one to mark as the keyboard's.
fn offer_things(
    pass: &Pass,
    things: &[Target],
    focus: &mut Option<Target>,
) -> (Option<Target>, Option<Target>) {
    let builder = UiBuilder::new()
        .layer_id(LayerId::background())
        .max_rect(pass.canvas());
    let ui = Ui::new(pass.ctx.clone(), Id::unique("things"), builder);
    let usual = focus
        .clone()
        .filter(|it| things.contains(it))
        .or(things.first().cloned());
    let (mut chosen, mut marked) = (None, None);
    for thing in things {
        let Some(rect) = pass
            .picture
            .rect(thing)
            .map(|it| pass.scale.rect_in_points(it))
        else {
            // The picture is a frame behind a page that has just been turned to.
            pass.ctx.request_repaint();
            continue;
        };
        let name = spoken(pass, thing);
        let response = ui.interact(rect, Id::unique(("thing", &name)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        if usual.as_ref() == Some(thing) {
            focus_by_default(&response);
        }
        if response.has_focus() {
            *focus = Some(thing.clone());
        }
        if response.has_focus() && pass.by_keyboard {
            marked = Some(thing.clone());
            // Paper under the pen, so that the ring shows on any paint.
            let width = if pass.settings.high_contrast {
                3.0
            } else {
                2.0
            };
            for pen in [
                Stroke::new(width + 3.0, pass.palette.paper),
                Stroke::new(width, pass.palette.accent),
            ] {
                ui.painter().add(ink::ring(rect.expand(5.0), pen));
            }
        }
        if response.clicked() && !response.clicked_by(PointerButton::Primary) {
            chosen = Some(thing.clone());
        }
    }
    (chosen, marked)
}
