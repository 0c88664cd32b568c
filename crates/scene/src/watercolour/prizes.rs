//! The rosettes and cups that have been won, in the shed and in the tent.

use super::canvas::{Canvas, Clock, Playing};
use crate::art::{Motion, Spot};
use crate::drawing::Dice;
use crate::{BookPage, Camera, Exhibitor};

pub(super) fn draw(canvas: &mut Canvas<'_>, page: BookPage, opacity: f32) {
    let (art, view) = (canvas.art, canvas.view);
    let Some(show) = view.show.filter(|_| opacity > 0.0) else {
        return;
    };
    let mut drawn = 0_u32;
    let mut put = |motions: &[Motion], spot: Spot| {
        drawn += 1;
        // Each stirs in its own time.
        let clock =
            Clock::Looping(view.ambient_time() + std::time::Duration::from_millis(730) * drawn);
        let playing = Playing {
            opacity,
            painted_scale: spot.scale(),
            dice: Dice::new(drawn.into()),
            ..Playing::new(art.scope(&art.show.parts), spot.sheet_from_local(), clock)
        };
        canvas.play(motions, &playing);
    };
    for section in &show.sections {
        let place = usize::from(section.season.number().saturating_sub(1));
        let Some(trophies) = art.show.seasons.get(place) else {
            continue;
        };
        let cup_at = match page {
            BookPage::Shed => trophies.cup_in_shed,
            BookPage::Show => trophies.cup_in_tent,
            BookPage::Garden | BookPage::Season(_) => return,
        };
        if section.cup.is_some() {
            put(&trophies.cup, cup_at);
        }
        for ((class, _), &hook) in section.classes.iter().zip(&trophies.hooks) {
            if let Some(&prize) = show.rosettes.get(class).filter(|_| page == BookPage::Shed) {
                put(art.show.rosette(prize), hook);
            }
        }
    }
    let own = (show.class.as_ref()).filter(|_| view.camera == Camera::Tray(Exhibitor::Player));
    let held = own.and_then(|class| class.verdict.or(show.rosettes.get(&class.id).copied()));
    if let Some((prize, spot)) = held.zip(art.show.on_the_table) {
        put(art.show.rosette(prize), spot);
    }
}
