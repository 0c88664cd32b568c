//! A quiet grey room, so that the colours in the picture can be judged.

use std::sync::Arc;

use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Margin, RichText, Stroke,
    TextStyle, Theme, Ui, Visuals, vec2,
};

pub(crate) const WALL: Color32 = Color32::from_rgb(0x3b, 0x3a, 0x39);
pub(crate) const PANEL: Color32 = Color32::from_rgb(0x2a, 0x29, 0x28);
pub(crate) const CHALK: Color32 = Color32::from_rgb(0xec, 0xe5, 0xd8);
pub(crate) const FAINT: Color32 = Color32::from_rgb(0xb0, 0xa9, 0x9e);
pub(crate) const OCHRE: Color32 = Color32::from_rgb(0xe8, 0xbc, 0x66);
pub(crate) const ALARM: Color32 = Color32::from_rgb(0xff, 0xa0, 0x90);
/// For writing on the paper.
pub(crate) const SEPIA: Color32 = Color32::from_rgb(0x5a, 0x4c, 0x42);

pub(crate) const BODY: f32 = 16.0;
const SMALL: f32 = 14.0;

pub(crate) fn install(ctx: &Context, face: Vec<u8>) {
    let mut fonts = FontDefinitions::empty();
    fonts
        .font_data
        .insert("face".into(), Arc::new(FontData::from_owned(face)));
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(family, vec!["face".into()]);
    }
    ctx.set_fonts(fonts);

    let mut visuals = Visuals::dark();
    (visuals.panel_fill, visuals.window_fill) = (PANEL, PANEL);
    visuals.weak_text_color = Some(FAINT);
    visuals.selection.bg_fill = Color32::from_rgb(0x6b, 0x55, 0x2c);
    visuals.selection.stroke = Stroke::new(1.0, Color32::WHITE);
    visuals.slider_trailing_fill = true;
    visuals.widgets.noninteractive.fg_stroke.color = CHALK;
    visuals.widgets.inactive.fg_stroke.color = CHALK;
    ctx.set_theme(Theme::Dark);
    ctx.style_mut_of(Theme::Dark, |style| {
        style.visuals = visuals;
        for (kind, font) in &mut style.text_styles {
            *font = FontId::proportional(if *kind == TextStyle::Small {
                SMALL
            } else {
                BODY
            });
        }
        style.spacing.item_spacing = vec2(6.0, 5.0);
        style.spacing.button_padding = vec2(7.0, 2.0);
        style.spacing.slider_rail_height = 4.0;
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.interaction.selectable_labels = false;
    });
}

pub(crate) fn panel() -> egui::Frame {
    egui::Frame::new()
        .fill(PANEL)
        .inner_margin(Margin::symmetric(12, 9))
}

pub(crate) fn heading(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).size(19.0).color(OCHRE));
}

pub(crate) fn aside(text: impl Into<String>) -> RichText {
    RichText::new(text).size(SMALL).color(FAINT)
}
