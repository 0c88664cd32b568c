//! Which effect answers each cue, and where between left and right. A thing is heard where it is seen.

use last_garden_audio::EffectId;
use last_garden_protocol::{
    Cue, PlotIndex, ShowCue,
    watch::{NightView, Point, WatchCue},
};

use crate::effects::{GardenEffects, WatchEffects};

pub(crate) const CENTRE: f32 = 0.0;

impl GardenEffects {
    pub(crate) fn answer(&self, cue: &Cue) -> Option<(EffectId, f32)> {
        const BED_WIDTH: f32 = 0.8;
        let pan_of = |plot: PlotIndex| {
            BED_WIDTH * (f32::from(plot.column()) / f32::from(PlotIndex::SIDE - 1) - 0.5)
        };
        let general = &self.general;
        Some(match *cue {
            Cue::Sown { plot, .. } => (general.sown, pan_of(plot)),
            Cue::Ripened { plot, .. } => (general.ripened, pan_of(plot)),
            Cue::Harvested { plot, .. } => (general.harvested, pan_of(plot)),
            Cue::Composted { plot, .. } => (general.composted, pan_of(plot)),
            Cue::Turned { .. } => (general.turned, CENTRE),
            Cue::Recovered(_) => (general.recovered, CENTRE),
            Cue::Unlocked(_) => (general.unlocked, CENTRE),
            Cue::Mended(_) => (general.mended, CENTRE),
            Cue::LuraArrived => (general.lura, CENTRE),
            Cue::CardCame => (general.card, CENTRE),
            Cue::CardGiven { .. } => (general.given, CENTRE),
            Cue::Show(ShowCue::Opened) => (general.card, CENTRE),
            Cue::Show(ShowCue::Placed(plot)) => (general.sown, pan_of(plot)),
            Cue::Show(ShowCue::Judged(_)) => (general.rosette, CENTRE),
            Cue::Show(_) => return None,
            Cue::Refused(_) => (general.refused, CENTRE),
            Cue::Rule(_) | Cue::Crossed { .. } => {
                let cue = cue.of_a_rule()?;
                let (effect, _) = self.of_rules.get(cue.key.name())?;
                (*effect, cue.plot.map_or(CENTRE, pan_of))
            }
            _ => return None,
        })
    }
}

impl WatchEffects {
    pub(crate) fn answer(&self, cue: WatchCue, night: &NightView) -> Option<(EffectId, f32)> {
        const MEADOW_WIDTH: f32 = 1.2;
        let columns = f32::from(night.meadow.terrain.width());
        let pan_of = |point: Point| MEADOW_WIDTH * (point.x / columns - 0.5);
        Some(match cue {
            WatchCue::Planted(planting) => (self.planted, pan_of(planting.cell.centre())),
            WatchCue::Upgraded { cell, .. } => (self.upgraded, pan_of(cell.centre())),
            WatchCue::Uprooted { cell, .. } => (self.uprooted, pan_of(cell.centre())),
            WatchCue::WaveBegun { .. } => (self.wave_begun, CENTRE),
            WatchCue::Splashed { at, .. } => (self.splashed, pan_of(at)),
            WatchCue::Painted { at, .. } => (self.painted, pan_of(at)),
            WatchCue::RunEnded { .. } => (self.run_ended, CENTRE),
            WatchCue::FlameOut { .. } => (self.flame_out, pan_of(night.meadow.lantern.centre())),
            WatchCue::WaveHeld { .. } => (self.wave_held, CENTRE),
            WatchCue::Held { .. } => (self.held, CENTRE),
            WatchCue::Lost => (self.lost, CENTRE),
            WatchCue::Refused(_) => (self.refused, CENTRE),
            _ => return None,
        })
    }
}
