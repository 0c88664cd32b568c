//! The released ways to make a game, from [`Rules`] alone.

use alloc::sync::Arc;

use last_garden_protocol::Rules;
use serde_json::json;

use crate::{
    game::Game,
    garden::Rulebook,
    watch::{Jar, MemoryJar},
};

/// [`Rules`] holds the table of crosses and of no later rule, so only crosses come into force.
impl From<Arc<Rules>> for Rulebook {
    fn from(rules: Arc<Rules>) -> Self {
        let tables = rules.seasons.iter().map(|season| {
            let table = (season.crosses).map(|it| json!({"form_in_ticks": it.form_in_ticks}));
            (
                season.season,
                "crosses",
                table.unwrap_or_else(Self::resting),
            )
        });
        Self::unchecked(rules.clone(), tables)
    }
}

impl Game {
    #[deprecated = "use `Game::start`, which also plays the rules of later seasons"]
    pub fn new(rules: Arc<Rules>) -> Self {
        Self::start(&rules.into(), MemoryJar::default())
    }
}

impl<J: Jar> Game<J> {
    #[deprecated = "use `Game::start`, which also plays the rules of later seasons"]
    pub fn with_jar(rules: Arc<Rules>, jar: J) -> Self {
        Self::start(&rules.into(), jar)
    }

    #[deprecated = "use `Game::resume`, which also takes what the seasons' rules remember"]
    pub fn restore(
        &mut self,
        garden: crate::GardenState,
        watch: crate::WatchState,
    ) -> Result<(), crate::ImpossibleState> {
        self.resume(garden, crate::RuleRecords::new(), watch)
    }
}
