//! What the species of Season 2 do to the bed.

use last_garden_protocol::Snapshot;
use last_garden_save::{Payload, Plant};

use super::{LETTERS, pigment, play_from, roots_with, session_of, sow, species_of};
use crate::support::CONTENT;

/// The best bed known, as `docs/seasons.md` gives it.
const BEST_BED: &str = "BMTFTFHBMBMTFTFH";
const RICH_PLOTS: [u8; 4] = [1, 6, 8, 10];

/// Pigment a minute once the whole bed has grown.
pub(crate) fn rate(seen: &Snapshot) -> f64 {
    let rates = seen.plants().map(|(plot, plant)| {
        let ticks = CONTENT
            .rules()
            .species(&plant.species)
            .unwrap()
            .growth_ticks;
        seen.plots[plot].outlooks[0].worth.to_number() * 300.0 / ticks.get() as f64
    });
    rates.sum()
}

fn rate_of(start: &Payload, bed: &str) -> f64 {
    let mut payload = start.clone();
    for (tile, letter) in payload.garden.tiles.iter_mut().zip(bed.chars()) {
        tile.plant = species_of(letter).map(|species| Plant {
            plant_type_id: species.into(),
            planted_at_tick: 0,
            blooms_collected: 0,
        });
    }
    rate(&session_of(&payload).snapshot())
}

#[test]
fn each_has_a_way_of_its_own() {
    let enrich = |species| format!("wait 600; compost 0; sow 0 {species};");
    for (why, bed, first, worth) in [
        (
            "foxglove casts shade",
            "W... F",
            String::new(),
            35.0 * 1.25 * 2.0,
        ),
        ("and loves bees", "FR", String::new(), 26.0 * 1.25 * 2.5),
        ("honesty loves company", "HY.. W", String::new(), 23.0 * 3.0),
        (
            "thyme sends bees every way",
            "Y... T",
            String::new(),
            18.0 * 1.25 * 1.5,
        ),
        (
            "and dislikes shade",
            "T... Y",
            String::new(),
            18.0 * 1.25 * 0.5,
        ),
        (
            "harebell is company for three",
            "YB.. B",
            String::new(),
            18.0 * 1.75,
        ),
        ("and indifferent to compost", "R", enrich("harebell"), 36.0),
        (
            "forget-me-not loves it",
            "R",
            enrich("forget-me-not"),
            32.0 * 2.5,
        ),
        ("and shade", "M... Y", String::new(), 32.0 * 1.25 * 2.0),
    ] {
        // Long enough for the plant in plot 0 to be ready, and not to bloom again.
        let wait = if bed.starts_with('W') {
            1_500
        } else if bed.starts_with('T') {
            600
        } else {
            1_200
        };
        let script = format!("{} {first} wait {wait}; harvest 0; show", sow(bed));
        assert_eq!(
            pigment(&play_from(&roots_with("HTBM"), &script)[0]),
            worth,
            "{why}"
        );
    }
}

#[test]
fn the_best_bed_needs_all_five() {
    let mut start = roots_with("HTBM");
    start.garden.rich_plots = RICH_PLOTS.into();
    let best = rate_of(&start, BEST_BED);
    assert!(best > 2.5 * rate_of(&start, "WWRWYYRYWRWWYRYY"));
    for other in LETTERS.chars().map(String::from) {
        for plot in 0..BEST_BED.len() {
            let mut bed = BEST_BED.to_owned();
            bed.replace_range(plot..=plot, &other);
            assert!(rate_of(&start, &bed) <= best, "{bed}");
        }
        for species in ["F", "H", "T", "B", "M"]
            .into_iter()
            .filter(|one| *one != other)
        {
            let bed = BEST_BED.replace(species, &other);
            assert!(rate_of(&start, &bed) < 0.97 * best, "{bed}");
        }
    }
}
