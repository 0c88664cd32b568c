//! What the host tells the overlays, and what they ask of it.

use last_garden_protocol::Arrangement;
use last_garden_scene::{BookPage, Camera};
use last_garden_ui::{
    AdapterList, Companion, EarlierGarden, Gauges, Opening, PackList, PackRequest, PassGauges,
    SaveNews, WindowRequest,
};

use super::Compositor;

impl Compositor {
    /// Opens an overlay, as if the player had.
    pub fn open(&mut self, opening: Opening) {
        self.overlays.open(opening);
    }

    /// Tells the player what was amiss in the data folder.
    pub fn tell_of_save(&mut self, news: SaveNews) {
        self.overlays.tell_of_save(news);
    }

    /// Tells the player what came of something that they asked for.
    pub fn report_status(&mut self, status: String) {
        self.overlays.report(status);
    }

    /// Answers the overlays' request for the history.
    pub fn list_earlier_gardens(&mut self, gardens: Vec<EarlierGarden>) {
        self.overlays.list_earlier_gardens(gardens);
    }

    /// What the last pass through the overlays asked of the packs.
    pub fn take_pack_request(&mut self) -> Option<PackRequest> {
        self.asked.pack_request.take()
    }

    /// How the last pass through the overlays asked for the garden's things to be arranged.
    pub fn take_arrangement(&mut self) -> Option<Arrangement> {
        self.asked.arrangement.take()
    }

    /// The page that the player has the book open at, or else the garden.
    pub fn open_page(&self) -> BookPage {
        let Camera::Page(page) = self.asked.camera else {
            return BookPage::Garden;
        };
        page
    }

    /// What the last pass through the overlays asked of the window.
    pub fn take_window_request(&mut self) -> Option<WindowRequest> {
        self.asked.window_request.take()
    }

    /// Shows only the bed, for a small window, or with None the whole garden again.
    pub fn set_companion(&mut self, companion: Option<Companion>) {
        self.overlays.set_companion(companion);
    }

    /// Offers these in the settings.
    pub fn list_adapters(&mut self, adapters: AdapterList) {
        self.overlays.list_adapters(adapters);
    }

    /// Answers [`Self::take_pack_request`].
    pub fn list_packs(&mut self, packs: PackList) {
        self.overlays.list_packs(packs);
    }

    /// Tells the player that a pack is off because of a fault.
    pub fn tell_of_faulty_pack(&mut self, name: String, cause: String) {
        self.overlays.tell_of_faulty_pack(name, cause);
    }

    /// Has the overlays forget the garden that they were showing.
    pub fn garden_replaced(&mut self) {
        self.overlays.garden_replaced();
    }

    /// Calls `measure` only if the gauges are showing.
    pub fn update_gauges(&mut self, measure: impl FnOnce() -> Gauges) {
        if self.asked.wants_gauges {
            self.overlays.set_gauges(measure());
        }
    }

    /// Shown under the gauges.
    pub fn set_pass_gauges(&mut self, passes: PassGauges) {
        self.overlays.set_pass_gauges(passes);
    }

    /// Whether the gauges are showing.
    pub fn wants_gauges(&self) -> bool {
        self.asked.wants_gauges
    }

    pub fn companion(&self) -> Option<Companion> {
        self.overlays.companion()
    }
}
