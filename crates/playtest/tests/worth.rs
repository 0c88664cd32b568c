//! Each season's rule earns its place: using it, and each of its species, makes a better bed.

#![cfg(test)]

use std::sync::LazyLock;

use last_garden_playtest::{Planting, Search};
use last_garden_protocol::{Bed, Season, SpeciesRule};
use last_garden_runtime::{Appraiser, RuleRecords, Rulebook};
use last_garden_test_support::CONTENT;
use serde_json::{Value, json};

const STEPS: u32 = 20_000;
const SEEDS: u64 = 2;

static BOOK: LazyLock<Rulebook> =
    LazyLock::new(|| Rulebook::new(CONTENT.rules().clone(), CONTENT.rule_tables()).unwrap());

fn season(number: u8) -> Season {
    Season::try_from(number).unwrap()
}

fn late_in(number: u8, records: Value) -> Appraiser {
    let records: RuleRecords = serde_json::from_value(records).unwrap();
    Appraiser::late_in(&BOOK, season(number), records).unwrap()
}

fn search(number: u8, appraiser: Appraiser) -> Search<'static> {
    let come = CONTENT
        .rules()
        .species
        .iter()
        .filter(|it| it.season <= season(number));
    // The season's own are tried as often as all the rest together.
    let own = come.clone().filter(|it| it.season == season(number));
    let species = come.clone().chain(own.cycle().take(come.count()));
    let mut search = Search::new(appraiser, species.collect(), STEPS);
    search.start.rich = Bed::from_fn(|plot| plot.index() < CONTENT.rules().bed.most_rich_plots);
    search.moves_rich = true;
    search.makes_ties = number == 6;
    // Ties make the going rougher.
    search.steps *= 1 + 3 * u32::from(search.makes_ties);
    search
}

fn best(search: &Search<'static>) -> Planting<'static> {
    let found = (0..SEEDS).map(|seed| search.run(seed));
    found
        .max_by(|a, b| a.per_minute.total_cmp(&b.per_minute))
        .unwrap()
}

fn best_without(search: &Search<'static>, is_barred: impl Fn(&SpeciesRule) -> bool) -> f64 {
    let mut search = search.clone();
    search.species.retain(|it| !is_barred(it));
    best(&search).per_minute
}

/// `unused` is the best that makes no use of the rule. Returns the season's best.
#[track_caller]
fn assert_earns_its_place(number: u8, unused: f64) -> f64 {
    let whole = search(number, late_in(number, json!({})));
    let found = best(&whole);
    let most = found.per_minute;
    let last_season = best(&search(number - 1, late_in(number - 1, json!({})))).per_minute;
    let own = CONTENT
        .rules()
        .species
        .iter()
        .filter(|it| it.season == season(number));
    let lacking =
        Vec::from_iter(own.map(|one| (&one.id, best_without(&whole, |it| it.id == one.id) / most)));
    let bed = Vec::from_iter(found.bed.plants.values().flatten().map(|it| it.id.as_str()));
    let figures = format!(
        "season {number}: {most:.0} a minute; last season {:.2}, rule unused {:.2}, without {lacking:.2?}\n{bed:?} {:?}",
        last_season / most,
        unused / most,
        found.ties
    );
    println!("{figures}");
    assert!(
        last_season <= 0.75 * most && unused <= 0.65 * most,
        "{figures}"
    );
    assert!(lacking.iter().all(|(_, share)| *share <= 0.97), "{figures}");
    most
}

#[test]
fn trees_earn_their_place() {
    let whole = search(3, late_in(3, json!({})));
    let trees = whole.appraisers[0].perennials();
    assert_earns_its_place(3, best_without(&whole, |it| trees.contains(&it.id)));
}

#[test]
fn the_wind_earns_its_place_and_pays_for_replanting() {
    let winds = Vec::from_iter((0..4).map(|veers| late_in(4, json!({"wind": {"veers": veers}}))));
    // A bed that is planned as if there were no wind, and then stands in all four.
    let still = json!("rests");
    let tables = CONTENT
        .rule_tables()
        .map(|(from, name, table)| (from, name, if name == "wind" { &still } else { table }));
    let calm = Rulebook::new(CONTENT.rules().clone(), tables).unwrap();
    let blind = best(&search(
        4,
        Appraiser::late_in(&calm, season(4), RuleRecords::new()).unwrap(),
    ));
    let unused = winds
        .iter()
        .map(|wind| wind.per_minute(&blind.bed))
        .sum::<f64>()
        / 4.0;
    let replanted = assert_earns_its_place(4, unused);

    let mut for_all = search(4, winds[0].clone());
    for_all.appraisers = winds;
    let gain = replanted / best(&for_all).per_minute;
    println!("replanting for each wind gives {gain:.2} times a bed for all four");
    assert!((1.3..=1.7).contains(&gain), "{gain}");
}

#[test]
fn diggings_earn_their_place() {
    assert_earns_its_place(
        5,
        best(&search(5, late_in(5, json!({"diggings": {}})))).per_minute,
    );
}

#[test]
fn withies_earn_their_place() {
    let mut untied = search(6, late_in(6, json!({})));
    (untied.makes_ties, untied.steps) = (false, STEPS);
    assert_earns_its_place(6, best(&untied).per_minute);
}

#[test]
fn the_round_earns_its_place() {
    assert_earns_its_place(
        7,
        best(&search(7, late_in(7, json!({"round": {}})))).per_minute,
    );
}
