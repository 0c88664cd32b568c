//! Faces, colours and sizes.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke,
    TextStyle, Theme, Vec2, Visuals, vec2,
};
use last_garden_content::{Face, Fault, Files, InterfaceInks, Tint};
use last_garden_protocol::{Look, Settings};

pub(crate) const SMALL: f32 = 16.0;
pub(crate) const BODY: f32 = 19.0;
pub(crate) const HEADING: f32 = 28.0;

/// The interface grows with the window beyond this size, as the picture does.
const ROOMY: Vec2 = vec2(1440.0, 810.0);
/// It shrinks only when the window is smaller than this.
const CRAMPED: Vec2 = vec2(1024.0, 576.0);

/// The least room that the overlays are laid out for. Large text gives way to keep it.
pub(crate) const SMALLEST: Vec2 = vec2(600.0, 340.0);

/// The scale at which to run the overlays in a window of this many pixels.
pub fn pixels_per_point(size_px: Vec2, display_scale: f32, settings: &Settings) -> f32 {
    let least = display_scale.min((size_px / CRAMPED).min_elem());
    let scale = (size_px / ROOMY).min_elem().max(least) * settings.text_scale.get() as f32;
    // In steps, so that dragging the window's edge does not redraw every glyph each frame.
    let most = (size_px / SMALLEST).min_elem();
    ((scale * 16.0).round().min((most * 16.0).floor()) / 16.0).clamp(0.25, 8.0)
}

pub(crate) fn italic(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(Face::Italic.path().into()))
}

/// Sets all text in the book face from `files`, with their other fonts behind it.
pub fn install_faces(ctx: &Context, files: &Files) -> Result<(), Fault> {
    let mut fonts = FontDefinitions::empty();
    let upright = [Face::Regular.path()]
        .into_iter()
        .chain(Face::fallback_paths(files));
    let upright = Vec::from_iter(upright.map(String::from));
    let slanted = [&[Face::Italic.path().into()], &upright[..]].concat();
    for path in &slanted {
        let data = FontData::from_owned(files.bytes(path)?.into_owned());
        fonts.font_data.insert(path.clone(), Arc::new(data));
    }
    fonts.families.extend([
        (FontFamily::Proportional, upright.clone()),
        (FontFamily::Monospace, upright),
        (italic(BODY).family, slanted),
    ]);
    ctx.set_fonts(fonts);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.sync_window_theme = false;
    });
    Ok(())
}

/// The colours of one look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Palette {
    pub(crate) ink: Color32,
    /// Secondary text, still above 4.5:1 on its paper.
    pub(crate) pencil: Color32,
    /// Whatever is new, or asks to be looked at.
    pub(crate) accent: Color32,
    /// Behind the thing that is chosen, or is the obvious one to choose.
    pub(crate) wash: Color32,
    pub(crate) good: Color32,
    pub(crate) paper: Color32,
}

impl Palette {
    pub(crate) fn of(settings: &Settings, changed: &InterfaceInks) -> Self {
        let rgb = |hex: u32| {
            let [_, r, g, b] = hex.to_be_bytes();
            Color32::from_rgb(r, g, b)
        };
        let [ink, pencil, accent, wash, good, paper] =
            match (settings.look, settings.high_contrast) {
                (Look::Watercolour, false) => {
                    [0x3a2e27, 0x60534a, 0x963331, 0xe2b45c, 0x35604a, 0xfbf5e8]
                }
                (Look::Watercolour, true) => {
                    [0x000000, 0x2b231d, 0x7c1513, 0xe2b45c, 0x0f3d24, 0xfffcf4]
                }
                (Look::Plain, false) => {
                    [0xe8e0d0, 0xbdb8ae, 0xf5ad9b, 0x56565e, 0xb6c7a8, 0x2a2a2e]
                }
                (Look::Plain, true) => [0xffffff, 0xf0eadc, 0xffcfc2, 0x505058, 0xd2f0c0, 0x2a2a2e],
            }
            .map(rgb);
        let changed = match (settings.look, settings.high_contrast) {
            (Look::Watercolour, false) => changed.watercolour,
            (Look::Watercolour, true) => changed.watercolour_high_contrast,
            (Look::Plain, false) => changed.plain,
            (Look::Plain, true) => changed.plain_high_contrast,
        };
        let or = |tint: Option<Tint>, usual| {
            tint.map_or(usual, |Tint([r, g, b])| Color32::from_rgb(r, g, b))
        };
        Self {
            ink: or(changed.ink, ink),
            pencil: or(changed.pencil, pencil),
            accent: or(changed.accent, accent),
            wash: or(changed.wash, wash),
            good: or(changed.good, good),
            paper: or(changed.paper, paper),
        }
    }

    pub(crate) fn apply(self, ctx: &Context, settings: &Settings) {
        let (theme, mut visuals) = match settings.look {
            Look::Watercolour => (Theme::Light, Visuals::light()),
            Look::Plain => (Theme::Dark, Visuals::dark()),
        };
        visuals.override_text_color = Some(self.ink);
        visuals.weak_text_color = Some(self.pencil);
        visuals.selection.bg_fill = self.wash.gamma_multiply(0.5);
        visuals.selection.stroke = Stroke::new(1.0, self.ink);
        visuals.text_cursor.stroke = Stroke::new(1.5, self.ink);
        visuals.text_cursor.blink = !settings.reduced_motion;
        visuals.extreme_bg_color = self.pencil.gamma_multiply(0.1);
        let widgets = &mut visuals.widgets;
        for state in [
            &mut widgets.inactive,
            &mut widgets.hovered,
            &mut widgets.active,
        ] {
            state.bg_fill = self.pencil.gamma_multiply(0.75);
            state.corner_radius = CornerRadius::same(3);
        }
        ctx.set_theme(theme);
        ctx.style_mut_of(theme, |style| {
            style.visuals = visuals;
            style
                .text_styles
                .insert(TextStyle::Body, FontId::proportional(BODY));
            style.spacing.item_spacing = vec2(10.0, 8.0);
            style.spacing.scroll = egui::style::ScrollStyle::solid();
            style.spacing.scroll.bar_width = 4.0;
            style.spacing.scroll.fade.strength = 0.0;
            style.interaction.selectable_labels = false;
            let usual = egui::Style::default();
            (style.animation_time, style.scroll_animation) = if settings.reduced_motion {
                (0.0, egui::style::ScrollAnimation::none())
            } else {
                (usual.animation_time, usual.scroll_animation)
            };
        });
    }
}

#[cfg(test)]
mod tests {
    use egui::Rgba;

    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b]
            .map(Rgba::from)
            .map(|it| 0.2126 * it.r() + 0.7152 * it.g() + 0.0722 * it.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn every_ink_stands_out_from_the_paper_and_from_a_wash_on_it() {
        for look in [Look::Watercolour, Look::Plain] {
            for (high_contrast, least) in [(false, 4.5), (true, 7.0)] {
                let palette = Palette::of(
                    &Settings {
                        look,
                        high_contrast,
                        ..Settings::default()
                    },
                    &InterfaceInks::default(),
                );
                let washed = palette.paper.blend(palette.wash.gamma_multiply(0.62));
                for ink in [palette.ink, palette.pencil, palette.accent, palette.good] {
                    for ground in [palette.paper, washed] {
                        let ratio = contrast(ink, ground);
                        assert!(ratio >= least, "{look:?}: {ink:?} on {ground:?} is {ratio}");
                    }
                }
            }
        }
    }
}
