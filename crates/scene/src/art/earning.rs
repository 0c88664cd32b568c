//! What the content says earns each thing.

use std::collections::BTreeMap;
use std::sync::Arc;

use last_garden_content::{Content, Fault, Faults, Files, ThingId};
use last_garden_protocol::{FragmentId, Season};

use super::Role;
use super::piece::FOLDER;

/// Which thing each fragment paints back.
#[derive(Debug)]
pub(super) enum Paintings {
    /// Every fragment has been read, and checked against the scenery.
    Known(BTreeMap<FragmentId, ThingId>),
    /// A season's fragments are read when one of them is first asked about.
    Unread(Arc<Content>),
}

impl Paintings {
    pub(super) fn read(content: &Content) -> Result<Self, Faults> {
        let all = content.all_fragments()?;
        let pairs = all.map(|fragment| (fragment.id.clone(), fragment.paints.value.clone()));
        Ok(Self::Known(pairs.collect()))
    }

    pub(super) fn of(&self, fragment: &FragmentId) -> Option<&ThingId> {
        match self {
            Self::Known(things) => things.get(fragment),
            Self::Unread(content) => Some(&content.fragment(fragment)?.paints.value),
        }
    }
}

pub(super) struct Earner {
    pub(super) role: Role,
    pub(super) season: Season,
    /// What to report if its thing has no file.
    pub(super) missing: Fault,
}

pub(super) struct Earners {
    /// By the id of the thing.
    pub(super) unclaimed: BTreeMap<String, Earner>,
    /// The seasons for which every earner is listed.
    known: Vec<Season>,
}

impl Earners {
    pub(super) fn of(
        files: &Files,
        content: &Content,
        paintings: &Paintings,
        faults: &mut Faults,
    ) -> Result<Self, Faults> {
        let missing =
            |id: &str| format!("this paints nothing: there is no {id}.yaml under {FOLDER}");
        let (rules, mut unclaimed) = (content.rules(), BTreeMap::new());
        for mending in content.all_mendings() {
            let id = &mending.id.value;
            let earner = Earner {
                role: Role::Mending(id.clone()),
                season: rules
                    .mending(id)
                    .map(|rule| rule.season)
                    .unwrap_or_default(),
                missing: files.fault_at(&mending.path, &mending.id, missing(id.as_str())),
            };
            unclaimed.insert(id.to_string(), earner);
        }
        let known = match paintings {
            Paintings::Known(_) => content.seasons().collect(),
            Paintings::Unread(_) => Vec::new(),
        };
        for &season in &known {
            for fragment in content.fragments_of(season)? {
                let id = fragment.paints.value.as_str();
                let fault = |message| files.fault_at(&fragment.path, &fragment.paints, message);
                let earner = Earner {
                    role: Role::Memory,
                    season,
                    missing: fault(missing(id)),
                };
                if unclaimed.insert(id.into(), earner).is_some() {
                    faults.push(fault(format!(
                        "this paints nothing of its own: something else paints `{id}`"
                    )));
                }
            }
        }
        // The game's own things of such a season are still there, with nothing to paint them.
        let known = known
            .into_iter()
            .filter(|&it| !content.is_home_made(it))
            .collect();
        Ok(Self { unclaimed, known })
    }

    /// Whether a fragment that has not been read, or not yet written, may paint a season's thing.
    pub(super) fn may_lack(&self, season: Season) -> bool {
        !self.known.contains(&season)
    }
}
