//! What the wind shows and says.

use last_garden_protocol::{Note, NoteKey, Notes, Place, PlotIndex, Side};

use super::{Blowing, Record};
use crate::garden::{bed_plan::BedPlan, context::GardenRef, seam::keys};

/// How much of the wind gets into the lee.
const LEAN_IN_LEE: f32 = 0.12;

keys! {
    LEE = sign("lee");
    FROM_BACK = sign("wind_back");
    FROM_RIGHT = sign("wind_right");
    FROM_FRONT = sign("wind_front");
    FROM_LEFT = sign("wind_left");
    VEERING = sign("veering");
    DRAUGHT = link("draught");
    VEERED = cue("veered");
    SEEDED = cue("seeded");
    FLANKED = way("flanked");
    IN_A_ROW = way("in-a-row");
    VEER = feat("veer");
    FULL_CIRCLE = feat("full-circle");
    GAUGE_BACK = words("wind-from-back", &["count"]);
    GAUGE_RIGHT = words("wind-from-right", &["count"]);
    GAUGE_FRONT = words("wind-from-front", &["count"]);
    GAUGE_LEFT = words("wind-from-left", &["count"]);
    NEWS_BACK = words("wind-now-back", &[]);
    NEWS_RIGHT = words("wind-now-right", &[]);
    NEWS_FRONT = words("wind-now-front", &[]);
    NEWS_LEFT = words("wind-now-left", &[]);
    TRAY_BACK = words("tray-wind-back", &[]);
    TRAY_RIGHT = words("tray-wind-right", &[]);
    TRAY_FRONT = words("tray-wind-front", &[]);
    TRAY_LEFT = words("tray-wind-left", &[]);
    LEE_FACTOR = words("lee-factor", &["factor"]);
    EXPOSED_FACTOR = words("exposed-factor", &["factor"]);
    ROW_FACTOR = words("row-factor", &["factor"]);
    OPEN_FACTOR = words("open-factor", &["factor"]);
    IS_IN_LEE = words("plot-in-lee", &[]);
    WOULD_BE_EXPOSED = words("sowing-exposed", &[]);
    VEERS_FIRST = words("sowing-before-veer", &[]);
    SOWED_ITSELF = words("wind-seeded", &["species"]);
    TEACH_LEE = words("teach-lee", &["species"]);
    TEACH_ROW = words("teach-row", &["species"]);
    TEACH_VEER = words("teach-veer", &[]);
}

/// The keys for the wind from one side.
pub(super) struct Quarter {
    sign: NoteKey,
    gauge: NoteKey,
    on_a_tray: NoteKey,
    pub(super) news: NoteKey,
}

pub(super) fn of(from: Side) -> Quarter {
    let (sign, gauge, on_a_tray, news) = match from {
        Side::Back => (FROM_BACK, GAUGE_BACK, TRAY_BACK, NEWS_BACK),
        Side::Right => (FROM_RIGHT, GAUGE_RIGHT, TRAY_RIGHT, NEWS_RIGHT),
        Side::Front => (FROM_FRONT, GAUGE_FRONT, TRAY_FRONT, NEWS_FRONT),
        Side::Left => (FROM_LEFT, GAUGE_LEFT, TRAY_LEFT, NEWS_LEFT),
    };
    Quarter {
        sign,
        gauge,
        on_a_tray,
        news,
    }
}

impl Blowing<'_> {
    pub(super) fn harvests_left(self, record: Record) -> u32 {
        self.table
            .veers_every_harvests
            .get()
            .saturating_sub(record.harvests)
            .max(1)
    }

    /// Whether something that wants the lee will have it, once all has grown.
    pub(super) fn shelters_one(self, garden: GardenRef) -> bool {
        let bed = garden.bed_when_grown();
        (garden.plants())
            .any(|it| self.table.in_lee.contains_key(&it.rule.id) && self.is_in_lee(&bed, it.plot))
    }

    pub(super) fn describe(self, record: Record, garden: GardenRef, notes: &mut Notes) {
        let (bed, grown, quarter) = (garden.bed(), garden.bed_when_grown(), of(self.from));
        let (left, progress) = (
            self.harvests_left(record),
            record.harvests as f32 / self.table.veers_every_harvests.get() as f32,
        );
        notes.add(Place::Garden, quarter.sign.note());
        notes.add(Place::Garden, VEERING.note().with_progress(progress));
        notes.add(
            Place::Gauge,
            quarter.gauge.counting(left).with_progress(progress),
        );
        notes.add(Place::Summary, quarter.gauge.counting(left));
        // The rest of the bed will be in before anything that is sown now.
        let veers_first = (left as usize) < garden.plants().count();
        self.describe_lee(&bed, notes);
        for plot in PlotIndex::all() {
            for species in self
                .table
                .in_lee
                .keys()
                .filter(|_| !self.is_in_lee(&grown, plot))
            {
                notes.add(
                    Place::Sowing(plot, species.clone()),
                    WOULD_BE_EXPOSED.note(),
                );
            }
            let minding = [
                &self.table.in_lee,
                &self.table.per_one_in_row,
                &self.table.per_open_plot,
            ];
            for species in minding
                .into_iter()
                .flat_map(|it| it.keys())
                .filter(|_| veers_first)
            {
                notes.add(Place::Sowing(plot, species.clone()), VEERS_FIRST.note());
            }
        }
        (self.lesson(garden).into_iter()).for_each(|lesson| notes.add(Place::Prompt, lesson));
        if record.veers == 0 {
            notes.add(Place::Lesson, TEACH_VEER.note());
        }
    }

    /// A tray has no weathercock, so the wind is drawn along each line that it takes.
    pub(super) fn describe_tray(self, bed: &BedPlan, notes: &mut Notes) {
        for edge in PlotIndex::all().filter(|plot| plot.towards(self.from).is_none()) {
            let far = edge
                .line_towards(self.from.opposite())
                .last()
                .unwrap_or(edge);
            notes.add(Place::Link([edge, far]), DRAUGHT.note());
        }
        notes.add(Place::Summary, of(self.from).on_a_tray.note());
        self.describe_lee(bed, notes);
    }

    fn describe_lee(self, bed: &BedPlan, notes: &mut Notes) {
        for plot in PlotIndex::all() {
            let is_in_lee = self.is_in_lee(bed, plot);
            let strength = if is_in_lee { LEAN_IN_LEE } else { 1.0 };
            notes.lean(plot, self.from.opposite(), strength);
            if is_in_lee {
                notes.add(Place::Plot(plot), IS_IN_LEE.note());
            }
        }
    }

    fn lesson(self, garden: GardenRef) -> Option<Note> {
        let bed = garden.bed_when_grown();
        let for_lee = self
            .table
            .in_lee
            .keys()
            .find(|id| garden.is_untried(id) && !self.shelters_one(garden));
        let for_row = self.table.per_one_in_row.keys().find(|id| {
            let is_in_row = |plot| bed.has(plot, id) && self.others_in_row(&bed, plot, id) > 0;
            garden.is_untried(id) && !PlotIndex::all().any(is_in_row)
        });
        (for_lee.map(|id| TEACH_LEE.naming(id))).or(for_row.map(|id| TEACH_ROW.naming(id)))
    }
}
