//! Text and controls in ink. They behave as egui's own do, and look like none of them.

use egui::{
    CursorIcon, FontId, Frame, Id, Label, Rect, Response, RichText, Sense, Stroke, TextEdit,
    TextStyle, TextWrapMode, Ui, Vec2, WidgetInfo, WidgetText, accesskit::Role, pos2, vec2,
};

use last_garden_content::Phrase;

use crate::{
    ink,
    input::PointedControl,
    line_breaks,
    list::Row,
    pass::Pass,
    theme::{BODY, HEADING, Palette, SMALL, italic},
};

const PADDING: Vec2 = vec2(12.0, 5.0);

/// A kind of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextKind {
    Heading,
    Subheading,
    Body,
    /// A short item among several.
    Entry,
    /// Narration and passing lines.
    Aside,
    /// Small print.
    Note,
    /// A small line over a heading, or under a plate.
    Caption,
}

impl TextKind {
    pub(crate) fn set(self, palette: Palette, text: &str) -> RichText {
        let (font, colour, leading) = match self {
            Self::Heading => (FontId::proportional(HEADING), palette.ink, 1.15),
            Self::Subheading => (italic(22.0), palette.accent, 1.2),
            Self::Entry => (FontId::proportional(SMALL + 1.0), palette.ink, 1.25),
            Self::Body => (FontId::proportional(BODY), palette.ink, 1.35),
            Self::Aside => (italic(BODY), palette.ink, 1.35),
            Self::Note => (FontId::proportional(SMALL), palette.pencil, 1.25),
            Self::Caption => (italic(SMALL), palette.pencil, 1.25),
        };
        RichText::new(text)
            .line_height(Some(font.size * leading))
            .font(font)
            .color(colour)
    }
}

/// How much a button draws the eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Quiet,
    /// The obvious thing to do here.
    Washed,
    /// One of several, of which one is current.
    Option {
        chosen: bool,
    },
    /// The same for a painting, which a wash would stain.
    Framed {
        chosen: bool,
    },
}

impl Pass<'_> {
    pub(crate) fn text(&self, ui: &mut Ui, kind: TextKind, text: &str) -> Response {
        self.narrate(text);
        self.unspoken_text(ui, kind, text)
    }

    /// Text that a screen reader can find, but does not read out when its dialog opens.
    pub(crate) fn unspoken_text(&self, ui: &mut Ui, kind: TextKind, text: &str) -> Response {
        ui.add(self.wrapping(ui, kind, text))
    }

    fn wrapping(&self, ui: &Ui, kind: TextKind, text: &str) -> Label {
        let set = |text: &str| kind.set(self.palette, text);
        Label::new(line_breaks::mended(ui, text, ui.available_width(), set)).wrap()
    }

    pub(crate) fn paragraphs(&self, ui: &mut Ui, kind: TextKind, text: &str) {
        self.narrate(text);
        for paragraph in text.split("\n\n") {
            ui.add(self.wrapping(ui, kind, paragraph).selectable(true));
        }
    }

    pub(crate) fn rule(&self, ui: &mut Ui) {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 3.0), Sense::hover());
        ink::line(
            ui.painter(),
            rect.x_range(),
            rect.center().y,
            Stroke::new(0.8, self.palette.pencil.gamma_multiply(0.55)),
        );
    }

    pub(crate) fn button(&self, ui: &mut Ui, weight: Weight, label: &str) -> Response {
        let galley = WidgetText::from(label).into_galley(
            ui,
            Some(TextWrapMode::Wrap),
            ui.max_rect().width() - 2.0 * PADDING.x,
            TextStyle::Body,
        );
        let (rect, response) =
            ui.allocate_exact_size(galley.size() + 2.0 * PADDING, Sense::click());
        self.dress(ui, &response, weight, label);
        if weight == Weight::Quiet {
            let across = rect.x_range().shrink(PADDING.x);
            ink::line(
                ui.painter(),
                across,
                rect.bottom() - 5.0,
                Stroke::new(0.8, self.palette.pencil.gamma_multiply(0.5)),
            );
        }
        ui.painter().galley(
            rect.min + PADDING - galley.rect.min.to_vec2(),
            galley,
            self.palette.ink,
        );
        response
    }

    /// A line that stands alone, as wide as its column, with a note at its far end.
    pub(crate) fn list_row(
        &self,
        ui: &mut Ui,
        chosen: bool,
        label: &str,
        note: RichText,
    ) -> Response {
        let row = Row {
            chapter: "",
            group: "",
            label,
            note,
        };
        self.row(
            ui,
            ui.next_auto_id().with("row"),
            Sense::click(),
            chosen,
            &row,
        )
    }

    pub(crate) fn row(
        &self,
        ui: &mut Ui,
        id: Id,
        sense: Sense,
        chosen: bool,
        row: &Row,
    ) -> Response {
        let (width, label) = (ui.available_width(), row.label);
        let parts = [label, row.note.text(), row.group, row.chapter]
            .into_iter()
            .filter(|part| !part.is_empty());
        let spoken = self.content.series(parts);
        let note = WidgetText::from(row.note.clone()).into_galley(
            ui,
            Some(TextWrapMode::Wrap),
            width * 0.5,
            FontId::default(),
        );
        let room = width - note.size().x - 2.0 * PADDING.x;
        let galley = WidgetText::from(RichText::new(label).size(BODY - 1.0)).into_galley(
            ui,
            Some(TextWrapMode::Wrap),
            room,
            FontId::default(),
        );
        let (_, rect) = ui.allocate_space(vec2(width, galley.size().y.max(note.size().y) + 8.0));
        let response = ui.interact(rect, id, sense);
        self.dress(ui, &response, Weight::Option { chosen }, &spoken);
        ui.painter()
            .galley(rect.min + vec2(PADDING.x, 4.0), galley, self.palette.ink);
        ui.painter().galley(
            rect.right_center() - vec2(note.size().x + 10.0, note.size().y / 2.0),
            note,
            self.palette.pencil,
        );
        response
    }

    /// Names a clickable patch, and paints what shows that it is chosen, pointed at or focused.
    pub(crate) fn dress(&self, ui: &Ui, response: &Response, weight: Weight, label: &str) {
        response.widget_info(|| match weight {
            Weight::Option { chosen } | Weight::Framed { chosen } => {
                WidgetInfo::selected(Role::Button, ui.is_enabled(), chosen, label)
            }
            Weight::Quiet | Weight::Washed => {
                WidgetInfo::labeled(Role::Button, ui.is_enabled(), label)
            }
        });
        let washed = matches!(weight, Weight::Washed | Weight::Option { chosen: true });
        let strength = 0.7 * f32::from(washed) + 0.3 * f32::from(response.hovered());
        if strength > 0.0 {
            ui.painter().add(ink::wash(
                response.rect.shrink(1.0),
                self.palette.wash.gamma_multiply(strength),
            ));
        }
        if weight == (Weight::Framed { chosen: true }) {
            let edge = Stroke::new(3.5, self.palette.wash.lerp_to_gamma(self.palette.ink, 0.25));
            ui.painter().add(ink::ring(response.rect.shrink(4.0), edge));
        }
        // A wash alone is too faint for some eyes.
        if washed && self.settings.high_contrast {
            let edge = Stroke::new(1.2, self.palette.ink);
            ui.painter().add(ink::ring(response.rect.shrink(2.0), edge));
        }
        self.mark_attention(ui, response, label);
    }

    /// Whether it is what the player is on, by whichever of keyboard and pointer was used last.
    pub(crate) fn attends_to(&self, response: &Response) -> bool {
        if self.by_keyboard {
            response.has_focus()
        } else {
            response.hovered()
        }
    }

    /// Quick clicks all count on controls that have the same `purpose` and place, page after page.
    pub(crate) fn note_if_pointed_at(&self, response: &Response, purpose: &str) {
        if response.contains_pointer() {
            (self.pointed_control).set(Some(PointedControl::new(response, purpose)));
        }
    }

    fn mark_attention(&self, ui: &Ui, response: &Response, label: &str) {
        self.note_if_pointed_at(response, label);
        if response.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.has_focus() && self.by_keyboard {
            let width = if self.settings.high_contrast {
                3.0
            } else {
                1.8
            };
            let pen = Stroke::new(width, self.palette.accent);
            ui.painter().add(ink::ring(response.rect.shrink(1.5), pen));
        }
    }

    pub(crate) fn toggle(&self, ui: &mut Ui, label: &str, on: &mut bool) -> Response {
        let text = WidgetText::from(RichText::new(label).size(BODY));
        let galley = text.into_galley(
            ui,
            Some(TextWrapMode::Wrap),
            ui.max_rect().width() - 50.0,
            FontId::default(),
        );
        let (rect, response) =
            ui.allocate_exact_size(galley.size() + vec2(48.0, 2.0 * PADDING.y), Sense::click());
        *on ^= response.clicked();
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *on, label));
        let square =
            Rect::from_center_size(rect.left_center() + vec2(18.0, 0.0), Vec2::splat(16.0));
        ui.painter().rect_stroke(
            square,
            3,
            Stroke::new(1.0, self.palette.pencil),
            egui::StrokeKind::Inside,
        );
        if *on {
            ink::tick(ui.painter(), square, self.palette.ink);
        }
        ui.painter()
            .galley(rect.min + vec2(36.0, PADDING.y), galley, self.palette.ink);
        self.mark_attention(ui, &response, label);
        response
    }

    /// A line to type on. It shows its `name` while it is empty.
    pub(crate) fn field(&self, ui: &mut Ui, id: Id, name: Phrase, text: &mut String) {
        let hint = TextKind::Aside.set(self.palette, self.say(name));
        let field = TextEdit::singleline(text)
            .id(id)
            .hint_text(hint.color(self.palette.pencil).line_height(None))
            .char_limit(200)
            .frame(Frame::NONE.inner_margin(vec2(12.0, 4.0)))
            .desired_width(f32::INFINITY);
        let response = ui.add(field).accessible_name(self.say(name));
        let stroke = if response.has_focus() {
            Stroke::new(2.0, self.palette.accent)
        } else {
            Stroke::new(0.8, self.palette.pencil)
        };
        let rect = response.rect;
        ink::line(
            ui.painter(),
            rect.x_range().shrink(10.0),
            rect.bottom(),
            stroke,
        );
    }

    /// Buttons of which one is current. That one takes the keyboard if nothing else has it.
    pub(crate) fn options<T: PartialEq>(
        &self,
        ui: &mut Ui,
        group: Phrase,
        current: &mut T,
        options: impl IntoIterator<Item = (T, String)>,
    ) {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (option, label) in options {
            let chosen = *current == option;
            let spoken = self.content.series([&label, self.say(group)]);
            let response = self
                .button(ui, Weight::Option { chosen }, &label)
                .accessible_name(spoken);
            if chosen {
                focus_by_default(&response);
            }
            if response.clicked() {
                *current = option;
            }
        }
    }

    /// A slider from 0 to 1: egui's, made invisible, with a brush stroke in its place.
    pub(crate) fn slider(&self, ui: &mut Ui, label: &str, value: &mut f64) {
        let mut moved = *value;
        let response = ui.scope(|ui| {
            ui.set_opacity(0.0);
            ui.spacing_mut().slider_width = (ui.available_width() - 60.0).clamp(60.0, 260.0);
            ui.spacing_mut().interact_size.y = 28.0;
            ui.add(
                egui::Slider::new(&mut moved, 0.0..=1.0)
                    .step_by(0.05)
                    .show_value(false),
            )
        });
        let response = response.inner.accessible_name(label);
        // Stepping alone moves a value that came from a save by a rounding error.
        if (moved - *value).abs() > 1e-4
            && (response.has_focus() || response.contains_pointer() || response.dragged())
        {
            *value = moved;
        }
        let (track, y) = (
            response.rect.x_range().shrink(11.0),
            response.rect.center().y,
        );
        let handle = pos2(egui::lerp(track, *value as f32), y);
        let painter = ui.painter();
        painter.add(ink::wash(
            Rect::from_min_max(pos2(track.min - 5.0, y - 5.0), handle + vec2(5.0, 5.0)),
            self.palette.wash,
        ));
        ink::line(painter, track, y, Stroke::new(1.0, self.palette.pencil));
        painter.add(ink::drop(
            handle,
            6.5,
            self.palette.accent,
            Stroke::new(1.0, self.palette.ink),
        ));
        self.mark_attention(ui, &response, label);
    }
}

pub(crate) fn button_width(ui: &Ui, label: &str) -> f32 {
    let unwrapped = Some(TextWrapMode::Extend);
    let galley = WidgetText::from(label).into_galley(ui, unwrapped, f32::INFINITY, TextStyle::Body);
    galley.size().x + 2.0 * PADDING.x
}

/// The room that a row of buttons takes as it wraps, with the gap above it.
pub(crate) fn buttons_height<'a>(ui: &Ui, labels: impl Iterator<Item = &'a str>) -> f32 {
    let (mut rows, mut used) = (1.0, 0.0);
    for label in labels {
        let width = button_width(ui, label);
        if used + width > ui.available_width() {
            (rows, used) = (rows + 1.0, 0.0);
        }
        used += width + ui.spacing().item_spacing.x;
    }
    4.0 + rows * 41.0
}

/// How tall `text` is once it is wrapped to `width`.
pub(crate) fn text_height(ui: &Ui, text: RichText, width: f32) -> f32 {
    let wrapped = Some(TextWrapMode::Wrap);
    WidgetText::from(text)
        .into_galley(ui, wrapped, width, FontId::default())
        .size()
        .y
}

/// Gives the keyboard to `response` if nothing else has it.
pub(crate) fn focus_by_default(response: &Response) {
    if response.enabled() && response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}
