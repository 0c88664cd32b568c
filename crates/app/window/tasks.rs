//! Files, the clipboard and the history. Whatever may block runs on a thread of its own.

use std::{path::Path, thread, time::Duration};

use anyhow::Result;
use glam::UVec2;
use last_garden_compositor::{Presentation, Still, StillRenderer, write_png};
use last_garden_content::Phrase;
use last_garden_loader::GameData;
use last_garden_protocol::Look;
use last_garden_render::Gpu;
use last_garden_runtime::{Clock, Session, SystemClock};
use last_garden_save::{Archive, Change, Entry, Reason};
use last_garden_scene::BookPage;
use last_garden_ui::{EarlierGarden, HostTask};
use rfd::FileDialog;
use winit::{event_loop::EventLoopProxy, window::Window};

use super::{
    input::Input,
    wake::{Outcome, Wake},
};
use crate::copies;

const PICTURE_PX: UVec2 = UVec2::new(3840, 2160);

/// Its name, and its extension.
type FileKind = (Phrase, &'static str);
const COPY: FileKind = (Phrase::CopyKind, "txt");
const JOURNAL: FileKind = (Phrase::JournalKind, "md");
const PICTURE: FileKind = (Phrase::PictureKind, "png");

#[derive(Debug)]
pub(super) struct Tasks {
    runner: Runner,
    /// The gardens that the player was last shown. They are held here because the history may be
    /// pruned while the list is open.
    listed: Vec<Session>,
}

#[derive(Clone, Debug)]
struct Runner {
    data: GameData,
    archive: Archive,
    proxy: EventLoopProxy<Wake>,
}

impl Tasks {
    pub(super) fn new(data: GameData, folder: &Path, proxy: EventLoopProxy<Wake>) -> Self {
        Self {
            runner: Runner {
                data,
                archive: Archive::new(folder),
                proxy,
            },
            listed: Vec::new(),
        }
    }

    pub(super) fn use_data(&mut self, data: GameData) {
        self.runner.data = data;
    }

    pub(super) fn remember(
        &mut self,
        gardens: Vec<(EarlierGarden, Session)>,
    ) -> Vec<EarlierGarden> {
        let shown;
        (shown, self.listed) = gardens.into_iter().unzip();
        shown
    }

    /// Returns the outcome if there is one already. Otherwise it comes as a [`Wake`].
    pub(super) fn run(
        &self,
        task: HostTask,
        session: Session,
        page: BookPage,
        (window, clipboard): (&Window, &mut Input),
    ) -> Option<Outcome> {
        let runner = &self.runner;
        let rules = &runner.data.rulebook;
        let dialog = |kind| runner.dialog(window, kind);
        match task {
            HostTask::CopyToClipboard => Some(match copies::write(&session) {
                Ok(copy) => {
                    clipboard.set_clipboard_text(copy);
                    Outcome::Status(runner.say(Phrase::Copied))
                }
                Err(error) => runner.failure(Phrase::Failed, &error),
            }),
            HostTask::RestoreFromClipboard => {
                let pasted = clipboard.clipboard_text().unwrap_or_default();
                Some(runner.restored(
                    Change::Import,
                    copies::read(pasted.as_bytes(), rules, SystemClock.now()),
                ))
            }
            HostTask::GoBackTo(place) => {
                Some(runner.restored(Change::Restore, Ok(self.listed.get(place)?.clone())))
            }
            HostTask::BeginAgain => Some(Outcome::Replace {
                change: Change::FreshStart,
                session: Box::new(Session::start(rules, SystemClock.now())),
                status: None,
            }),
            HostTask::ListEarlierGardens => runner.spawn(Runner::list_history),
            HostTask::RestoreFromFile => {
                let dialog = dialog(COPY).add_filter(runner.say(Phrase::AnyKind), &["*"]);
                runner.spawn(|runner| runner.restore_from_file(dialog))
            }
            HostTask::CopyToFile => {
                runner.save_as(dialog(COPY), Phrase::CopyFileName, move |_, path| {
                    Ok(last_garden_output::write(path, copies::write(&session)?)?)
                })
            }
            HostTask::ExportJournal { markdown } => {
                runner.save_as(dialog(JOURNAL), Phrase::JournalFileName, |_, path| {
                    Ok(last_garden_output::write(path, markdown)?)
                })
            }
            HostTask::SavePicture => runner.save_as(
                dialog(PICTURE),
                Phrase::PictureFileName,
                move |runner, path| runner.paint(&session, page, path),
            ),
        }
    }
}

impl Runner {
    fn spawn(&self, work: impl FnOnce(&Self) -> Outcome + Send + 'static) -> Option<Outcome> {
        let runner = self.clone();
        let spawned = thread::Builder::new()
            .name("task".into())
            .spawn(move || runner.tell(work(&runner)));
        spawned
            .err()
            .map(|error| self.failure(Phrase::Failed, &error.into()))
    }

    fn tell(&self, outcome: Outcome) {
        self.proxy.send_event(Wake::TaskDone(outcome)).ok();
    }

    fn say(&self, phrase: Phrase) -> String {
        self.data.content.strings().get(phrase).into()
    }

    fn failure(&self, phrase: Phrase, error: &anyhow::Error) -> Outcome {
        Outcome::Status(
            self.data
                .content
                .strings()
                .fill(phrase, &[("cause", &format!("{error:#}"))]),
        )
    }

    fn restored(&self, change: Change, session: Result<Session>) -> Outcome {
        match session {
            Ok(session) => Outcome::Replace {
                change,
                session: Box::new(session),
                status: Some(self.say(Phrase::Restored)),
            },
            Err(error) => self.failure(Phrase::NotRestored, &error),
        }
    }

    /// It stays over the window, and lists only files of one kind.
    fn dialog(&self, window: &Window, (name, extension): FileKind) -> FileDialog {
        (FileDialog::new().set_parent(window)).add_filter(self.say(name), &[extension])
    }

    fn restore_from_file(&self, dialog: FileDialog) -> Outcome {
        match dialog.set_title(self.say(Phrase::RestoreCopy)).pick_file() {
            Some(path) => self.restored(
                Change::Import,
                copies::read_file(&path, &self.data.rulebook, SystemClock.now()),
            ),
            None => Outcome::Status(self.say(Phrase::NoFileChosen)),
        }
    }

    fn save_as(
        &self,
        dialog: FileDialog,
        name: Phrase,
        write: impl FnOnce(&Self, &Path) -> Result<()> + Send + 'static,
    ) -> Option<Outcome> {
        self.spawn(move |runner| {
            let Some(path) = dialog.set_file_name(runner.say(name)).save_file() else {
                return Outcome::Status(runner.say(Phrase::NoFileChosen));
            };
            let strings = runner.data.content.strings();
            Outcome::Status(match write(runner, &path) {
                Ok(()) => strings.fill(Phrase::Written, &[("path", &path.display())]),
                Err(error) => strings.fill(
                    Phrase::NotWritten,
                    &[("path", &path.display()), ("cause", &format!("{error:#}"))],
                ),
            })
        })
    }

    /// On a device of its own, so that the window's frames do not queue behind it.
    fn paint(&self, session: &Session, page: BookPage, path: &Path) -> Result<()> {
        self.tell(Outcome::Status(self.say(Phrase::Working)));
        let gpu = Gpu::headless()?;
        let size_px = PICTURE_PX / PICTURE_PX.x.div_ceil(gpu.longest_side_px());
        let (mut game, bare) = (session.view(), Presentation::Page(page));
        // The plain look has only a small plate of a page.
        if page != BookPage::Garden {
            game.settings.look = Look::Watercolour;
        }
        let still = Still::new(&game, &bare, Duration::ZERO);
        let pixels = StillRenderer::new(&gpu, &self.data, size_px)?.render(still)?;
        Ok(write_png(path, size_px, &pixels)?)
    }

    fn list_history(&self) -> Outcome {
        let history = match self.archive.history(SystemClock.now().unix_ms) {
            Ok(history) => history,
            Err(error) => return self.failure(Phrase::Failed, &error.into()),
        };
        let strings = self.data.content.strings();
        let date = |entry: &Entry| copies::date(entry.saved_at_ms, strings.get(Phrase::DateFormat));
        let is_replaced = |entry: &Entry| matches!(entry.reason, Reason::Before(_));
        // The newest is the garden being played.
        let playable = history.iter().skip(1).filter_map(|entry| {
            let session = Session::restore(&self.data.rulebook, &entry.payload).ok()?;
            Some((entry, session))
        });
        let mut playable: Vec<_> = playable.collect();
        playable.dedup_by(|(older, _), (newer, _)| {
            !is_replaced(older) && !older.is_furthest && date(older) == date(newer)
        });
        let gardens = playable.into_iter().map(|(entry, session)| {
            let mark = if entry.reason == Reason::Before(Change::Swap) {
                Some(Phrase::EarlierOther)
            } else {
                entry.is_furthest.then_some(Phrase::EarlierFurthest)
            };
            let date = date(entry);
            let shown = EarlierGarden {
                date: (mark.map(|mark| strings.fill(mark, &[("date", &date)]))).unwrap_or(date),
                replaced: mark.is_none() && is_replaced(entry),
                snapshot: session.snapshot(),
            };
            (shown, session)
        });
        Outcome::History(gardens.collect())
    }
}
