//! A piece's marks, from the shelf or made again.

use std::sync::Arc;

use last_garden_protocol::Season;
use last_garden_render::Marks;

use super::piece_file::PieceFile;
use super::shelf::Aspect;
use super::{Art, BookPage, Piece, Role};
use crate::drawing::Dice;

impl Piece {
    /// What stands still, in a season that has a setting.
    pub(crate) fn marks(&self, art: &Art, season: Season) -> Arc<Marks> {
        let marks = match self.dressed_in.contains(&season) {
            true => self.in_aspect(art, Aspect::Still(Some(season))),
            false => self.still(art),
        };
        match self.role == Role::Ground {
            true => Arc::new(Marks::clone(&marks).grounded()),
            false => marks,
        }
    }

    /// All of it, for when nothing can move.
    pub(crate) fn portrait(&self, art: &Art) -> Marks {
        let mut both = Marks::clone(&self.still(art));
        both.append(&self.resting(art));
        both
    }

    /// What an effect is run on, in its own colours.
    pub(crate) fn still(&self, art: &Art) -> Arc<Marks> {
        match self.is_put_away() {
            true => self.in_aspect(art, Aspect::InShed),
            false => self.in_aspect(art, Aspect::Still(None)),
        }
    }

    /// Its life at rest, which lies over that.
    pub(crate) fn resting(&self, art: &Art) -> Arc<Marks> {
        match self.is_put_away() {
            true => Arc::default(),
            false => self.in_aspect(art, Aspect::Resting),
        }
    }

    fn in_aspect(&self, art: &Art, aspect: Aspect) -> Arc<Marks> {
        // It was read and painted without fault when the art was loaded.
        let make = || self.paint_again(art, aspect).unwrap_or_default();
        art.shelf.get((self.id.clone(), aspect), make)
    }

    fn paint_again(&self, art: &Art, aspect: Aspect) -> Option<Marks> {
        let file = match self.file.has_drawings() || aspect == Aspect::Resting {
            true => Arc::clone(&self.file),
            false => Arc::new(PieceFile::read(&art.files, &self.path).ok()?),
        };
        let page = if self.is_put_away() {
            BookPage::Garden
        } else {
            self.page
        };
        let scope = art.pages.over(page, art.scope(&file.parts));
        let dice = Dice::named(self.id.as_str());
        let painter = match aspect {
            Aspect::Still(season) => {
                let scope = season.map_or(scope, |it| art.seasons.of(it).over(scope));
                file.paint(scope, &art.picture.bed, &dice)
            }
            Aspect::Resting => file.paint_at_rest(scope, &dice),
            Aspect::InShed => file.paint_in_shed(scope, file.shed.as_ref()?, &dice),
        };
        Some(painter.into_marks())
    }
}
