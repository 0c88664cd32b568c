//! Colours as a painter mixes them: `sap`, `sap with pine 0.4`, `rose or white`.

use glam::Vec3;
use last_garden_content::Tint;
use serde::Deserialize;

use super::amount::MOST_TERMS;
use super::{Amount, Context, Dice};

/// One or more mixtures, of which each mark takes one.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Colour(Vec<Vec<Addition>>);

/// A pigment, and its share of the mixture once it has been added.
#[derive(Clone, Debug)]
struct Addition {
    pigment: String,
    share: Amount,
}

impl Colour {
    pub(super) fn pigments(&self) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .flatten()
            .map(|addition| addition.pigment.as_str())
    }

    pub(super) fn mixed(
        &self,
        find: impl Fn(&str) -> Option<Tint>,
        context: &Context,
        dice: &mut Dice,
    ) -> Vec3 {
        let mixture = &self.0[(dice.roll() * self.0.len() as f32) as usize % self.0.len()];
        mixture.iter().fold(Vec3::ONE, |colour, addition| {
            let Tint(rgb) = find(&addition.pigment).unwrap_or(Tint([u8::MAX; 3]));
            let share = addition.share.value(context, dice).clamp(0.0, 1.0);
            colour.lerp(Vec3::from(rgb.map(f32::from)) / 255.0, share)
        })
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let addition = |(index, text): (usize, &str)| {
            let unstated = if index == 0 { "1" } else { "0.5" };
            let (pigment, share) = text
                .trim()
                .split_once(' ')
                .unwrap_or((text.trim(), unstated));
            Ok(Addition {
                pigment: pigment.into(),
                share: share.parse()?,
            })
        };
        let mixtures = text
            .split(" or ")
            .map(|mixture| mixture.split(" with ").enumerate().map(addition).collect());
        let mixtures: Vec<Vec<_>> = mixtures.collect::<Result<_, String>>()?;
        let terms = |mixture: &[Addition]| mixture.iter().map(|it| it.share.terms()).sum::<usize>();
        if mixtures.iter().any(|mixture| terms(mixture) > MOST_TERMS) {
            return Err(format!("a mixture has at most {MOST_TERMS} terms"));
        }
        Ok(Self(mixtures))
    }
}
