use last_garden_protocol::Stage;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tints {
    sprout: Tint,
    mature: Tint,
    ready: Tint,
}

impl Tints {
    pub fn at(self, stage: Stage) -> Tint {
        match stage {
            Stage::Sprout => self.sprout,
            Stage::Mature => self.mature,
            Stage::Ready => self.ready,
        }
    }
}

/// Red, green and blue in display values, written as six hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Tint(pub [u8; 3]);

impl TryFrom<String> for Tint {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
            Ok([_, rgb @ ..]) if digits.len() == 6 && !digits.starts_with('+') => Ok(Self(rgb)),
            _ => Err(format!(
                "`{text}` is not a colour: write six hex digits, such as \"8aa17a\""
            )),
        }
    }
}
