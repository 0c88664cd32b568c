//! The picture, magnified and moved about, with the wipe across it.

use egui::{
    Align2, Color32, ColorImage, Context, CursorIcon, FontId, Painter, Pos2, Rect, Sense, Stroke,
    StrokeKind, TextureFilter, TextureHandle, TextureId, TextureOptions, Ui, Vec2, WidgetInfo,
    accesskit::Role, pos2, vec2,
};
use glam::UVec2;

use crate::{
    Print,
    theme::{BODY, CHALK, FAINT, OCHRE, PANEL, SEPIA},
};

const MARGIN: f32 = 10.0;
const CLOSEST: f32 = 48.0;
const FURTHEST: f32 = 0.1;
/// Magnified pixels stay square.
const SAMPLING: TextureOptions = TextureOptions {
    magnification: TextureFilter::Nearest,
    ..TextureOptions::LINEAR
};

/// Where the artist has moved the picture to.
#[derive(Clone, Copy, Debug)]
struct Zoom {
    /// Screen pixels to each of the picture's.
    scale: f32,
    /// The point in the middle of the viewport, as shares of the picture's sides.
    centre: Vec2,
}

/// Where the picture is on the screen in this pass.
pub(crate) struct Picture {
    painter: Painter,
    texture: TextureId,
    pub(crate) room: Rect,
    rect: Rect,
    pub(crate) points_per_px: f32,
    pub(crate) was_clicked: bool,
}

impl Picture {
    pub(crate) fn px_at(&self, at: Pos2) -> glam::Vec2 {
        <[f32; 2]>::from((at - self.rect.min) / self.points_per_px).into()
    }

    /// Outlines a part of the picture, and shows it as it would lie after a shift.
    pub(crate) fn show_moved(&self, min_px: glam::Vec2, max_px: glam::Vec2, shift_px: glam::Vec2) {
        let [min, max, shift] =
            [min_px, max_px, shift_px].map(|px| vec2(px.x, px.y) * self.points_per_px);
        let whole = Rect::from_min_max(self.rect.min + min, self.rect.min + max);
        let painter = self.painter.with_clip_rect(self.rect);
        if shift != Vec2::ZERO {
            let seen = whole.intersect(self.rect);
            let [min, max] =
                [seen.min, seen.max].map(|at| ((at - self.rect.min) / self.rect.size()).to_pos2());
            let faded = Color32::WHITE.gamma_multiply(0.8);
            painter.image(
                self.texture,
                seen.translate(shift),
                Rect::from_min_max(min, max),
                faded,
            );
        }
        for (width, colour) in [(3.0, PANEL), (1.5, OCHRE)] {
            painter.rect_stroke(
                whole.translate(shift),
                2.0,
                Stroke::new(width, colour),
                StrokeKind::Middle,
            );
        }
    }
}

pub(crate) struct Viewport {
    pub(crate) print: Print,
    /// The picture's textures, now and as pinned. Empty when they must be made again.
    textures: Vec<TextureHandle>,
    stale: bool,
    /// None fits the whole picture in.
    zoom: Option<Zoom>,
    /// Left of this share of the viewport, the pinned version shows.
    wipe: f32,
    pub(crate) probe_px: Option<UVec2>,
    pub(crate) pointer_px: Option<UVec2>,
    pub(crate) scale: f32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            print: Print::default(),
            textures: Vec::new(),
            stale: false,
            zoom: None,
            wipe: 0.5,
            probe_px: None,
            pointer_px: None,
            scale: 1.0,
        }
    }
}

impl Viewport {
    pub(crate) fn set_print(&mut self, print: Print) {
        (self.print, self.stale) = (print, true);
    }

    pub(crate) fn forget_textures(&mut self) {
        self.textures.clear();
        self.stale = true;
    }

    pub(crate) fn fit(&mut self) {
        self.zoom = None;
    }

    pub(crate) fn magnify(&mut self, scale: f32) {
        let probed = self
            .probe_px
            .map(|px| (to_egui(px) + Vec2::splat(0.5)) / to_egui(self.print.size_px));
        let centre = probed
            .or(self.zoom.map(|zoom| zoom.centre))
            .unwrap_or(Vec2::splat(0.5));
        self.zoom = Some(Zoom { scale, centre });
    }

    /// The largest picture of the game's own shape that fits `room` pixel for pixel.
    pub(crate) fn size_to_fit_px(room: Rect, pixels_per_point: f32) -> UVec2 {
        let shape = UVec2::new(16, 9);
        let steps = (room.shrink(MARGIN).size() * pixels_per_point / to_egui(shape)).min_elem();
        shape * (steps as u32).clamp(8, 240)
    }

    pub(crate) fn colour_at(&self, px: UVec2) -> Option<[u8; 3]> {
        let Print {
            size_px, pixels, ..
        } = &self.print;
        let start = 4 * (px.y as usize * size_px.x as usize + px.x as usize);
        pixels
            .get(start..)
            .filter(|_| px.x < size_px.x)?
            .first_chunk()
            .copied()
    }

    /// None until there is a picture.
    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<Picture> {
        let (response, painter) =
            ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The picture"));
        let room = response.rect;
        self.upload(ui.ctx());
        let Some(now) = self.textures.first().map(TextureHandle::id) else {
            painter.text(
                room.center(),
                Align2::CENTER_CENTER,
                "Mixing the paints…",
                FontId::proportional(BODY),
                FAINT,
            );
            return None;
        };
        // It is over the picture even while a piece there has it.
        let pointer = ui
            .pointer_latest_pos()
            .filter(|_| response.contains_pointer());
        let pixels_per_point = ui.pixels_per_point();
        let unscaled = to_egui(self.print.size_px) / pixels_per_point;
        let mut zoom = self.zoom.unwrap_or(Zoom {
            scale: (room.shrink(MARGIN).size() / unscaled)
                .min_elem()
                .clamp(FURTHEST, 1.0),
            centre: Vec2::splat(0.5),
        });
        let factor =
            ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 160.0).exp());
        if let Some(pointer) = pointer.filter(|_| factor != 1.0 || response.dragged()) {
            // The point under the pointer stays under it.
            let offset = (pointer - room.center()) / unscaled;
            let held = zoom.centre + (offset - response.drag_delta() / unscaled) / zoom.scale;
            zoom.scale = (zoom.scale * factor).clamp(FURTHEST, CLOSEST);
            zoom.centre = (held - offset / zoom.scale).clamp(Vec2::ZERO, Vec2::splat(1.0));
            self.zoom = Some(zoom);
        }
        self.scale = zoom.scale;
        let size = unscaled * zoom.scale;
        let corner =
            ((room.center() - zoom.centre * size) * pixels_per_point).round() / pixels_per_point;
        let picture = Rect::from_min_size(corner, size);
        let points_per_px = zoom.scale / pixels_per_point;

        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(now, picture, whole, Color32::WHITE);
        if let Some(pinned) = self.textures.get(1) {
            let left = room.with_max_x(room.left() + self.wipe * room.width());
            painter
                .with_clip_rect(left)
                .image(pinned.id(), picture, whole, Color32::WHITE);
            self.show_wipe(ui, &painter, left);
        }
        for caption in &self.print.captions {
            let at = corner + Vec2::from(caption.at_px.to_array()) * points_per_px;
            painter.text(
                at,
                Align2::CENTER_CENTER,
                &caption.text,
                FontId::proportional(BODY),
                SEPIA,
            );
        }

        let pointer = pointer.filter(|at| picture.contains(*at));
        self.pointer_px = pointer.map(|at| {
            let px = (at - corner) / points_per_px;
            UVec2::new(px.x as u32, px.y as u32).min(self.print.size_px - 1)
        });
        if let Some(px) = self.probe_px {
            let pixel = Rect::from_min_size(
                corner + to_egui(px) * points_per_px,
                Vec2::splat(points_per_px),
            );
            for (width, colour) in [(3.0, PANEL), (1.0, Color32::WHITE)] {
                let ring = pixel.expand((4.0 - points_per_px).max(1.0));
                painter.rect_stroke(ring, 0.0, Stroke::new(width, colour), StrokeKind::Middle);
            }
        }
        Some(Picture {
            painter,
            texture: now,
            room,
            rect: picture,
            points_per_px,
            was_clicked: response.clicked(),
        })
    }

    fn show_wipe(&mut self, ui: &Ui, painter: &Painter, left: Rect) {
        let (room, x) = (painter.clip_rect(), left.right());
        let grip = Rect::from_x_y_ranges(x - 8.0..=x + 8.0, room.y_range());
        let grip = ui.interact(grip, ui.make_persistent_id("wipe"), Sense::DRAG);
        self.wipe = (self.wipe + grip.drag_delta().x / room.width()).clamp(0.01, 0.99);
        grip.on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal);
        painter.vline(x, room.y_range(), Stroke::new(1.5, OCHRE));
        painter.circle(
            pos2(x, room.center().y),
            7.0,
            OCHRE,
            Stroke::new(1.5, PANEL),
        );
        for (text, side, align) in [
            ("pinned", -1.0, Align2::RIGHT_BOTTOM),
            ("now", 1.0, Align2::LEFT_BOTTOM),
        ] {
            let galley = painter.layout_no_wrap(text.into(), FontId::proportional(BODY), CHALK);
            let place =
                align.anchor_size(pos2(x + 12.0 * side, room.bottom() - 12.0), galley.size());
            painter.rect_filled(place.expand2(vec2(6.0, 2.0)), 3.0, PANEL);
            painter.galley(place.min, galley, CHALK);
        }
    }

    fn upload(&mut self, ctx: &Context) {
        if !std::mem::take(&mut self.stale) || self.print.pixels.is_empty() {
            return;
        }
        let size = self.print.size_px.to_array().map(|side| side as usize);
        let versions = [&self.print.pixels].into_iter().chain(&self.print.pinned);
        self.textures.truncate(versions.clone().count());
        for (index, pixels) in versions.enumerate() {
            let image = ColorImage::from_rgba_premultiplied(size, pixels);
            match self.textures.get_mut(index) {
                Some(texture) => texture.set(image, SAMPLING),
                None => self
                    .textures
                    .push(ctx.load_texture("picture", image, SAMPLING)),
            }
        }
    }
}

fn to_egui(px: UVec2) -> Vec2 {
    px.as_vec2().to_array().into()
}
