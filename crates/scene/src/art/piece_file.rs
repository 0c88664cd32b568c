//! A file of `assets/scenery`, as it is written.

use glam::{Affine2, Vec2};
use last_garden_content::{Fault, Files, Spanned};
use last_garden_protocol::PlotIndex;
use serde::Deserialize;

use super::effect::Sliders;
use super::{Bed, Motion};
use crate::drawing::{Context, Dice, Drawing, Node, Painter, Parts, Scope};

const WIDEST_MARGIN: f32 = 4000.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Shown {
    /// When a fragment paints it back, or as the mending of the same name.
    #[default]
    Earned,
    Always,
    Ground,
    Sketch,
    Held,
    Later,
    /// When the sender of the same name is first given a card.
    Sender,
    /// When the credits are over.
    Ending,
}

/// A garden thing's other place.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShedPlace {
    pub(super) at: Vec2,
    pub(super) scale: f32,
    pub(super) depth: Option<f32>,
    /// Of the things that share a spot in the garden, one is out at a time.
    pub(crate) spot: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PieceFile {
    pub(super) shown: Shown,
    pub(super) after: usize,
    /// Whether later seasons dress it as they do the land, though it is earned.
    pub(super) dressed: bool,
    pub(super) page: Option<Spanned<String>>,
    pub(crate) shed: Option<ShedPlace>,
    pub(super) from: Option<Spanned<String>>,
    pub(super) until: Option<Spanned<String>>,
    pub(crate) at: Vec2,
    scale: Option<f32>,
    pub(super) depth: Option<f32>,
    pub(super) spreads: Option<Vec2>,
    pub(super) effect: Option<Spanned<String>>,
    pub(super) sliders: Sliders,
    margin: Option<Spanned<f32>>,
    pub(crate) parts: Parts,
    /// Once the file is read, this is at the back of `draw`.
    svg: Option<Spanned<String>>,
    pub(super) draw: Drawing,
    pub(super) each_plot: Drawing,
    pub(crate) life: Vec<Motion>,
    #[serde(skip)]
    is_trimmed: bool,
}

impl PieceFile {
    pub(super) fn read(files: &Files, path: &str) -> Result<Self, Fault> {
        let mut file: Self = files.yaml(path)?;
        if file.effect.is_none() && (file.margin.is_some() || !file.sliders.is_empty()) {
            return Err(files.fault(
                path,
                "`sliders` and `margin` are for an `effect`, and this has none",
            ));
        }
        if let Some(margin) =
            (file.margin.as_ref()).filter(|it| !(0.0..=WIDEST_MARGIN).contains(&it.value))
        {
            return Err(files.fault_at(
                path,
                margin,
                format!("a margin is from 0 to {WIDEST_MARGIN}"),
            ));
        }
        file.draw.splice(..0, file.svg.take().map(Node::of_svg));
        Ok(file)
    }

    /// Frees its largest part, which can be read again.
    pub(super) fn forget_drawings(&mut self) {
        (self.draw, self.each_plot) = Default::default();
        self.is_trimmed = true;
    }

    pub(super) fn has_drawings(&self) -> bool {
        !self.is_trimmed
    }

    pub(crate) fn scale(&self) -> f32 {
        self.scale.unwrap_or(1.0)
    }

    pub(crate) fn margin(&self) -> f32 {
        self.margin.as_ref().map_or(0.0, |margin| margin.value)
    }

    pub(crate) fn sheet_from_local(&self) -> Affine2 {
        Affine2::from_scale_angle_translation(Vec2::splat(self.scale()), 0.0, self.at)
    }

    /// What stands still.
    pub(super) fn paint<'a>(&'a self, scope: Scope<'a>, bed: &Bed, dice: &Dice) -> Painter<'a> {
        let (mut painter, context) = (Painter::new(scope), Context::grown());
        painter.paint(&self.draw, self.sheet_from_local(), context, dice.clone());
        for plot in PlotIndex::all() {
            let t = plot.index() as f32 / (PlotIndex::COUNT - 1) as f32;
            painter.paint(
                &self.each_plot,
                bed.sheet_from_soil(plot),
                context.of_copy(plot.index(), t, 0.0),
                dice.split(1000 + plot.index() as u64),
            );
        }
        painter
    }

    /// The same in the shed, less whatever belongs out of doors.
    pub(super) fn paint_in_shed<'a>(
        &'a self,
        scope: Scope<'a>,
        place: &ShedPlace,
        dice: &Dice,
    ) -> Painter<'a> {
        let mut painter = Painter::new(scope).indoors();
        let sheet_from_local =
            Affine2::from_scale_angle_translation(Vec2::splat(place.scale), 0.0, place.at);
        painter.paint(&self.draw, sheet_from_local, Context::grown(), dice.clone());
        painter
    }

    /// Its life, standing as it starts.
    pub(super) fn paint_at_rest<'a>(&'a self, scope: Scope<'a>, dice: &Dice) -> Painter<'a> {
        let mut painter = Painter::new(scope);
        for motion in &self.life {
            for copy in 0..motion.count.get() {
                let pose = motion.pose(copy, motion.phase_of(copy, 0.0), dice);
                if pose.opacity >= 0.5 {
                    let sheet_from_local = self.sheet_from_local() * pose.parent_from_local;
                    painter.paint(
                        &motion.draw,
                        sheet_from_local,
                        Context::grown(),
                        Motion::dice(copy),
                    );
                }
            }
        }
        painter
    }
}
