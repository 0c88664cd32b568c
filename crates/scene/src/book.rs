//! What one garden has earned, and which page of the book each thing is on.

use std::collections::HashMap;

use last_garden_content::ThingId;
use last_garden_protocol::{
    Arrangement, Beat, CardsView, EndingView, FragmentId, MendingId, Passage, Reading, Season,
    SenderId, ShowView, Snapshot, Whereabouts,
};

use crate::art::{Piece, Role};
use crate::{Art, BookPage, PoseName, Target};

/// How far one piece has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Showing {
    Absent,
    Faint,
    Pencil,
    Painted,
}

/// The pictures of one garden.
#[derive(Debug)]
pub struct Book<'a> {
    pub(crate) art: &'a Art,
    pub(crate) snapshot: &'a Snapshot,
    arrangement: &'a Arrangement,
    pub(crate) cards: &'a CardsView,
    /// The season whose dress the garden has.
    pub(crate) season_in_view: Season,
    is_over: bool,
    has_rosettes: bool,
    /// The things that fragments have painted back. One that is queued waits for its reveal.
    recovered: HashMap<&'a ThingId, &'a FragmentId>,
}

/// A thing that the player may have in the garden or in the shed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Movable {
    /// Which.
    pub thing: ThingId,
    /// The fragment or the mending that it is.
    pub target: Target,
    /// Whether it is in the garden now.
    pub is_out: bool,
    /// What would go to the shed to make room for it.
    pub rival: Option<Target>,
}

impl<'a> Book<'a> {
    pub(crate) fn new(
        art: &'a Art,
        snapshot: &'a Snapshot,
        arrangement: &'a Arrangement,
        cards: &'a CardsView,
        ending: Option<EndingView>,
        show: Option<&ShowView>,
    ) -> Self {
        let shown = snapshot.journal.iter().filter(|entry| {
            entry.reading != Reading::Queued || snapshot.reveal.as_ref() == Some(&entry.fragment)
        });
        let recovered =
            shown.filter_map(|entry| Some((art.painted_by(&entry.fragment)?, &entry.fragment)));
        Self {
            art,
            snapshot,
            arrangement,
            cards,
            season_in_view: ending.and_then(|it| it.visiting).unwrap_or(snapshot.season),
            is_over: ending.is_some_and(|it| it.is_over),
            has_rosettes: show.is_some_and(|it| !it.rosettes.is_empty()),
            recovered: recovered.collect(),
        }
    }

    /// Those that can be turned to from the garden, in order.
    pub fn pages(&self) -> Vec<BookPage> {
        let is_open = |page: &BookPage| match page.season() {
            Some(season) => season <= self.snapshot.season,
            None if *page == BookPage::Show => false,
            None => self.has_rosettes || self.earned_movables().next().is_some(),
        };
        self.art
            .pages
            .all()
            .map(|(page, _)| page)
            .filter(is_open)
            .collect()
    }

    /// All that has been earned on a page, and its people, from left to right.
    pub fn things_on(&self, page: BookPage) -> Vec<Target> {
        let mut pieces = Vec::from_iter(
            self.art
                .pieces
                .iter()
                .filter(|piece| piece.page == page && self.showing(piece) == Showing::Painted),
        );
        pieces.sort_by(|a, b| a.bounds.centre().x.total_cmp(&b.bounds.centre().x));
        pieces
            .into_iter()
            .filter_map(|piece| self.target_of(piece))
            .collect()
    }

    /// How many things fragments can paint back on a page.
    pub fn room_on(&self, page: BookPage) -> usize {
        let is_here = |piece: &&Piece| piece.page == page && piece.role == Role::Memory;
        self.pieces().filter(is_here).count()
    }

    /// Each that has been earned, the oldest seasons' first.
    pub fn movables(&self) -> Vec<Movable> {
        let mut pieces = Vec::from_iter(self.earned_movables());
        pieces.sort_by_key(|piece| (piece.from, &piece.id));
        let describe = |piece: &Piece| {
            let rival = self.rivals(piece).find(|rival| self.is_out(rival));
            Some(Movable {
                thing: piece.id.clone(),
                target: self.target_of(piece)?,
                is_out: self.is_out(piece),
                rival: rival.and_then(|rival| self.target_of(rival)),
            })
        };
        pieces.into_iter().filter_map(describe).collect()
    }

    /// The arrangement once the player has put a thing somewhere.
    pub fn after_moving(&self, thing: &ThingId, to: Whereabouts) -> Arrangement {
        let mut arrangement = self.arrangement.clone();
        let piece = self.art.find(thing).map(|index| &*self.art.pieces[index]);
        for rival in piece.into_iter().flat_map(|piece| self.rivals(piece)) {
            if to == Whereabouts::Garden && arrangement.choice(rival.id.as_str()) == Some(to) {
                arrangement.choose(rival.id.as_str(), None);
            }
        }
        arrangement.choose(thing.as_str(), Some(to));
        arrangement
    }

    /// How Lura looks on one page of a scene, or in small talk. None if she has no portrait.
    pub fn pose_for(&self, moment: Option<(Beat, usize)>) -> Option<&'a PoseName> {
        self.art.portrait.pose_for(self.snapshot.season, moment)
    }

    /// How she looks on one page of a last scene.
    pub fn last_pose_for(&self, passage: Passage, page: usize) -> Option<&'a PoseName> {
        self.art.portrait.last_pose_for(passage, page)
    }

    /// Whether [`Subject::Handwriting`](crate::Subject) has every letter of a text, and room for it.
    pub fn can_write(&self, text: &str) -> bool {
        self.art.hand.can_write(text)
    }

    /// What is painted once the credits are over.
    pub fn last_thing(&self) -> Option<&'a ThingId> {
        self.pieces()
            .find(|piece| piece.role == Role::Ending)
            .map(|piece| &piece.id)
    }

    /// Whether a person has a picture, to which the view can go.
    pub fn has_painted(&self, sender: &SenderId) -> bool {
        self.pieces()
            .any(|piece| matches!(&piece.role, Role::Sender(id) if id == sender))
    }

    /// The index of the piece that shows a thing where it is now.
    pub(crate) fn find(&self, thing: &ThingId) -> Option<usize> {
        (self.art.pieces.iter()).position(|piece| piece.id == *thing && self.is_in_place(piece))
    }

    /// On its own page.
    pub(crate) fn showing(&self, piece: &Piece) -> Showing {
        match self.is_in_place(piece) {
            true => self.progress(piece),
            false => Showing::Absent,
        }
    }

    pub(crate) fn target_of(&self, piece: &Piece) -> Option<Target> {
        match &piece.role {
            Role::Memory => self
                .recovered
                .get(&piece.id)
                .map(|&id| Target::Memory(id.clone())),
            Role::Mending(id) => Some(Target::Mending(id.clone())),
            Role::Sender(id) => Some(Target::Person(id.clone())),
            Role::Always
            | Role::Ground
            | Role::Sketch { .. }
            | Role::Later { .. }
            | Role::Ending
            | Role::Held { .. } => None,
        }
    }

    /// How many fragments count towards a page: its own season's, or in the garden those `since` one.
    pub(crate) fn memories(&self, page: BookPage, since: Season) -> usize {
        let counts = |from: Season| page.season().map_or(from >= since, |own| from == own);
        (self.pieces())
            .filter(|piece| counts(piece.from) && self.recovered.contains_key(&piece.id))
            .count()
    }

    /// Of the present season's fragments.
    pub(crate) fn share_remembered(&self) -> f32 {
        let season = self.snapshot.season;
        let all = self
            .pieces()
            .filter(|piece| piece.role == Role::Memory && piece.from == season);
        self.memories(BookPage::Season(season), season) as f32 / all.count().max(1) as f32
    }

    fn pieces(&self) -> impl Iterator<Item = &'a Piece> + use<'a> {
        self.art.originals().map(|piece| &**piece)
    }

    fn earned_movables(&self) -> impl Iterator<Item = &'a Piece> {
        (self.pieces())
            .filter(|piece| piece.file.shed.is_some() && self.progress(piece) == Showing::Painted)
    }

    /// Wherever it is.
    fn progress(&self, piece: &Piece) -> Showing {
        let snapshot = self.snapshot;
        let once = |is_due, showing| if is_due { showing } else { Showing::Absent };
        let is_back = |after: usize| after <= self.memories(piece.page, piece.from);
        // A visit changes the land, and takes away nothing that has been earned.
        let is_land = piece.page == BookPage::Garden
            && !(piece.role.is_earned() || piece.role == Role::Ending);
        match &piece.role {
            _ if !piece.belongs_in(if is_land {
                self.season_in_view
            } else {
                snapshot.season
            }) =>
            {
                Showing::Absent
            }
            Role::Ending if self.is_over => Showing::Painted,
            Role::Ending => Showing::Pencil,
            Role::Always | Role::Ground => Showing::Painted,
            Role::Memory => once(self.recovered.contains_key(&piece.id), Showing::Painted),
            Role::Sketch { after } => once(is_back(*after), Showing::Pencil),
            Role::Later { after } => once(is_back(*after), Showing::Painted),
            Role::Sender(id) => once(self.cards.is_back(id.as_str()), Showing::Painted),
            Role::Held { after } => {
                let held = snapshot.watch.meadows.iter().filter(|meadow| meadow.held);
                once(*after <= held.count(), Showing::Painted)
            }
            Role::Mending(id) => match snapshot.mendings.iter().find(|it| it.id == *id) {
                Some(mending) if mending.bought => Showing::Painted,
                Some(_) if self.is_next(id, piece.from) => Showing::Pencil,
                Some(_) => Showing::Faint,
                None => Showing::Absent,
            },
        }
    }

    /// An earlier season's mendings may still be for sale, so each season has its own next.
    fn is_next(&self, id: &MendingId, season: Season) -> bool {
        let mut on_sale = self
            .snapshot
            .mendings
            .iter()
            .filter(|mending| !mending.bought);
        let next = on_sale.find(|it| self.art.season_of(&it.id.as_str().into()) == Some(season));
        next.is_some_and(|next| next.id == *id)
    }

    /// False for whichever of a garden thing and its copy in the shed is not the one to show.
    fn is_in_place(&self, piece: &Piece) -> bool {
        piece.file.shed.is_none() || self.is_out(piece) != piece.is_put_away()
    }

    fn is_out(&self, piece: &Piece) -> bool {
        let beats = |rival: &Piece| (self.claim(rival), &piece.id) > (self.claim(piece), &rival.id);
        self.claim(piece) != Claim::None && !self.rivals(piece).any(beats)
    }

    fn claim(&self, piece: &Piece) -> Claim {
        match self.arrangement.choice(piece.id.as_str()) {
            Some(Whereabouts::Garden) => Claim::Chosen,
            None if piece.from == self.season_in_view => Claim::InSeason,
            Some(Whereabouts::Shed) | None => Claim::None,
        }
    }

    /// The other things that are there to be had, and want the same spot.
    fn rivals(&self, piece: &Piece) -> impl Iterator<Item = &'a Piece> {
        let wanted = piece.spot();
        self.pieces().filter(move |other| {
            wanted.is_some()
                && other.spot() == wanted
                && other.id != piece.id
                && self.progress(other) != Showing::Absent
        })
    }
}

/// A thing's claim to its spot in the garden, from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    None,
    InSeason,
    Chosen,
}
