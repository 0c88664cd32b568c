//! Which plant to buy next, and where to put it.

use last_garden_protocol::watch::{
    Attack, Cell, NightView, Oil, PestKind, Planting, Point, Terrain, WardKind, WatchCommand,
};

use super::Warden;

/// The part of its oil that a mixed planting gives to each kind.
const SHARES: [(WardKind, f32); 3] = [
    (WardKind::Rosemary, 0.5),
    (WardKind::WinterRose, 0.35),
    (WardKind::Yarrow, 0.15),
];
/// What a cell of the moths' line is worth beside a cell of the route.
const FLIGHT_WEIGHT: f32 = 1.5;
/// The newcomer passes over this many better buys.
const OVERLOOKED: usize = 25;

struct Buy {
    gain_per_oil: f32,
    commands: Vec<WatchCommand>,
}

/// The commands for one purchase, or none if the oil is better saved.
pub(super) fn choose(warden: Warden, night: &NightView) -> Option<Vec<WatchCommand>> {
    let kind = match warden {
        Warden::Only(kind) => kind,
        Warden::Idle | Warden::Newcomer | Warden::Sensible => most_wanting(night)?,
    };
    let is_new = warden == Warden::Newcomer;
    let traffic = Traffic::new(night, !is_new || has_met_moths(night));
    let mut buys: Vec<_> = plantings(night, kind, &traffic)
        .chain(upgrades(night, kind, &traffic))
        .collect();
    buys.sort_by(|a, b| b.gain_per_oil.total_cmp(&a.gain_per_oil));
    buys.truncate(if is_new { OVERLOOKED + 1 } else { 1 });
    buys.pop().map(|buy| buy.commands)
}

fn has_met_moths(night: &NightView) -> bool {
    let past = night.meadow.waves.iter().take(night.wave as usize - 1);
    past.flat_map(|wave| &wave.groups)
        .any(|group| group.kind == PestKind::Moth)
}

fn most_wanting(night: &NightView) -> Option<WardKind> {
    let filled = SHARES.map(|(kind, share)| {
        let wards = night.wards.iter().filter(|ward| ward.kind == kind);
        let offers = night.offers.iter().filter(|offer| offer.kind == kind);
        let spent = wards
            .map(|ward| ward.refund)
            .chain(offers.map(|offer| offer.level.price));
        (spent.sum::<Oil>().0 as f32 / share, kind)
    });
    filled
        .into_iter()
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, kind)| kind)
}

/// Beside the route or in place of a hedge, so that the route stays as it is.
fn plantings(night: &NightView, kind: WardKind, traffic: &Traffic) -> impl Iterator<Item = Buy> {
    let offer = night
        .offers
        .iter()
        .find(|offer| offer.kind == kind && offer.affordable);
    let mut is_free = night
        .meadow
        .terrain
        .map(|terrain| *terrain == Terrain::Ground);
    let plants = night
        .wards
        .iter()
        .filter(|ward| ward.attack.is_some())
        .map(|ward| &ward.cell);
    for &cell in night.routes.iter().flatten().chain(plants) {
        is_free[cell] = false;
    }
    let cells = night.meadow.terrain.iter().map(|(cell, _)| cell);
    cells
        .filter(move |&cell| is_free[cell])
        .filter_map(move |cell| {
            let level = offer?.level;
            let uproot = night.ward_at(cell).map(|_| WatchCommand::Uproot(cell));
            Some(Buy {
                gain_per_oil: traffic.worth(cell, &level.attack?) / level.price.0 as f32,
                commands: uproot
                    .into_iter()
                    .chain([WatchCommand::Plant(Planting { cell, kind })])
                    .collect(),
            })
        })
}

fn upgrades(night: &NightView, kind: WardKind, traffic: &Traffic) -> impl Iterator<Item = Buy> {
    night
        .wards
        .iter()
        .filter(move |ward| ward.kind == kind)
        .filter_map(|ward| {
            let next = ward.upgrade.filter(|next| next.price <= night.oil)?;
            let gain =
                traffic.worth(ward.cell, &next.attack?) - traffic.worth(ward.cell, &ward.attack?);
            Some(Buy {
                gain_per_oil: gain / next.price.0 as f32,
                commands: vec![WatchCommand::Upgrade(ward.cell)],
            })
        })
}

/// Where pests will pass, a point to each cell of the way.
struct Traffic {
    walked: Vec<Point>,
    flown: Vec<Point>,
}

impl Traffic {
    fn new(night: &NightView, minds_moths: bool) -> Self {
        let lantern = night.meadow.lantern.centre();
        let flown = night.meadow.entrances.iter().flat_map(|entrance| {
            let length = (lantern - entrance.centre()).length();
            (0..length as u16)
                .map(move |along| entrance.centre().lerp(lantern, f32::from(along) / length))
        });
        Self {
            walked: night
                .routes
                .iter()
                .flatten()
                .map(|cell| cell.centre())
                .collect(),
            flown: flown.filter(|_| minds_moths).collect(),
        }
    }

    /// A rough measure, good only for comparing plants of one kind.
    fn worth(&self, cell: Cell, attack: &Attack) -> f32 {
        let (centre, range_squared) = (cell.centre(), attack.range_cells.powi(2));
        let reached = |points: &[Point]| {
            points
                .iter()
                .filter(|&&point| (point - centre).length_squared() <= range_squared)
                .count() as f32
        };
        let flown = if attack.reaches_fliers {
            reached(&self.flown) * FLIGHT_WEIGHT
        } else {
            0.0
        };
        let strength = attack.damage as f32 * attack.shots_per_second();
        strength * attack.splash_cells.unwrap_or(1.0) * (reached(&self.walked) + flown)
    }
}
