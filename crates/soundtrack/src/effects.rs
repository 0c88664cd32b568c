//! A score's effects: one for each general occasion, and any that the seasons' rules name.

use std::collections::BTreeMap;

use last_garden_audio::{Effect, EffectId, Score};
use last_garden_content::Fault;

/// An effect as it is written, and where, as a fault with no message yet.
pub(crate) type Written = BTreeMap<String, (Effect, Fault)>;

macro_rules! effects {
    ($effects:ident: $($name:ident),+) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct $effects {
            $(pub(crate) $name: EffectId),+
        }

        impl $effects {
            /// Moves its own from `written` into the score. The error names one that is missing.
            pub(crate) fn take(written: &mut Written, score: &mut Score) -> Result<Self, &'static str> {
                let mut take = |name| Ok::<_, &str>(score.add_effect(written.remove(name).ok_or(name)?.0));
                Ok(Self { $($name: take(stringify!($name))?),+ })
            }

            pub(crate) fn all(self) -> impl Iterator<Item = EffectId> + Clone {
                [$(self.$name),+].into_iter()
            }
        }
    };
}

effects!(
    GeneralEffects: begin, button, page, sown, ripened, harvested, composted, recovered, unlocked,
    mended, lura, refused, card, given, rosette, turned
);
effects!(
    WatchEffects: begin, button, page, planted, upgraded, uprooted, wave_begun, splashed, painted,
    run_ended, flame_out, wave_held, held, lost, refused
);

#[derive(Debug)]
pub(crate) struct GardenEffects {
    pub(crate) general: GeneralEffects,
    /// By the key of a rule's cue.
    pub(crate) of_rules: BTreeMap<String, (EffectId, Fault)>,
}

impl GardenEffects {
    pub(crate) fn take(written: &mut Written, score: &mut Score) -> Result<Self, &'static str> {
        let general = GeneralEffects::take(written, score)?;
        let of_rules = std::mem::take(written).into_iter();
        let of_rules =
            of_rules.map(|(name, (effect, place))| (name, (score.add_effect(effect), place)));
        Ok(Self {
            general,
            of_rules: of_rules.collect(),
        })
    }

    /// With the turn of the season last.
    pub(crate) fn all(&self) -> impl Iterator<Item = EffectId> + Clone {
        let turned = self.general.turned;
        (self.general.all().filter(move |id| *id != turned))
            .chain(self.of_rules.values().map(|(id, _)| *id))
            .chain([turned])
    }
}

pub(crate) fn unused(name: &str, place: &Fault) -> Fault {
    Fault {
        message: format!("the game has no use for an effect `{name}`"),
        ..place.clone()
    }
}
