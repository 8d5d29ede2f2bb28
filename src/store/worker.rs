//! The thread that does all the waiting for the disk.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use strum::VariantArray;

use super::{
    folder::Folder,
    format::ReadError,
    history::History,
    statistics::Statistics,
    unsaved::{SavedFile, Unsaved},
    warning::StoreWarning,
};
use crate::{
    engine::Position,
    session::{Change, Saved},
};

/// The longest that starting waits for the disk.
const LOAD_TIMEOUT: Duration = Duration::from_secs(1);
/// The longest that quitting waits for the disk.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(2);
/// How soon a failed save is tried again, if no other change comes first.
const RETRY_INTERVAL: Duration = Duration::from_secs(3);

/// A message from the saving thread to the front end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Warning(StoreWarning),
    Statistics(Box<Statistics>),
}

/// A message to the saving thread, which saves all waiting changes before it handles any.
enum Request {
    Save,
    Statistics,
    HistoryRead(Result<History, ReadError>),
    /// Answer on this channel, to show that all earlier requests have been handled.
    Flush(Sender<()>),
}

/// A handle on the saving thread. Only `open` and `flush` ever wait.
#[derive(Clone)]
pub struct Store {
    requests: Sender<Request>,
    /// Shared, so that the unsaved games can be listed even while the thread is stuck on the disk.
    unsaved: Arc<Mutex<Unsaved>>,
}

impl Store {
    /// Starts the thread and loads what was saved. With no folder, nothing is ever saved.
    pub fn open(
        folder: Option<Folder>,
        report: impl Fn(Report) + Clone + Send + 'static,
    ) -> (Self, Saved) {
        let (requests, queue) = mpsc::channel();
        let store = Self { requests, unsaved: Arc::default() };
        let (loaded_sender, loaded) = mpsc::channel();
        let own_store = store.clone();
        let own_report = report.clone();
        thread::spawn(move || {
            let Some(mut folder) = folder else {
                let _ = loaded_sender.send(Saved::default());
                return run_without_folder(&queue, own_report);
            };
            let presence = folder.announce_window();
            let has_other_window = presence.as_ref().is_some_and(|own| !own.was_first);
            let _ = loaded_sender.send(Saved { has_other_window, ..folder.load() });
            let reader = spawn_reader(&folder, own_store.clone());
            Worker { store: own_store, folder, report: own_report, reader }.run(&queue);
        });
        let saved = loaded.recv_timeout(LOAD_TIMEOUT).unwrap_or_else(|_| {
            report(Report::Warning(StoreWarning::SlowDisk));
            Saved::default()
        });
        (store, saved)
    }

    pub fn apply(&self, change: Change) {
        self.unsaved().push(change);
        self.send(Request::Save);
    }

    /// Asks for a [`Report::Statistics`] that includes every change made so far.
    pub fn read_statistics(&self) {
        self.send(Request::Statistics);
    }

    /// Waits until every change so far has been tried, or until the timeout.
    pub fn flush(&self) -> Result<(), StoreWarning> {
        let (confirm, confirmed) = mpsc::channel();
        self.send(Request::Flush(confirm));
        confirmed.recv_timeout(FLUSH_TIMEOUT).map_err(|_| StoreWarning::SlowDisk)
    }

    pub fn unsaved_games(&self) -> Vec<Position> {
        self.unsaved().games()
    }

    fn unsaved(&self) -> MutexGuard<'_, Unsaved> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn send(&self, request: Request) {
        // The thread ends early only by a panic, which is reported elsewhere.
        let _ = self.requests.send(request);
    }
}

/// The state of the saving thread.
struct Worker<F> {
    store: Store,
    folder: Folder,
    report: F,
    reader: Sender<()>,
}

impl<F: Fn(Report)> Worker<F> {
    fn run(mut self, queue: &Receiver<Request>) {
        self.folder.check_writable();
        loop {
            self.report_warnings();
            let is_all_saved = self.store.unsaved().is_empty();
            let timeout = if is_all_saved { Duration::MAX } else { RETRY_INTERVAL };
            let mut requests = match queue.recv_timeout(timeout) {
                Ok(request) => vec![request],
                Err(RecvTimeoutError::Timeout) => vec![Request::Save],
                Err(RecvTimeoutError::Disconnected) => return,
            };
            requests.extend(queue.try_iter());
            self.save();
            for request in requests {
                self.handle(request);
            }
        }
    }

    fn handle(&mut self, request: Request) {
        match request {
            Request::Save => {}
            Request::Statistics => {
                let _ = self.reader.send(());
            }
            Request::HistoryRead(history) => {
                let statistics = self.folder.statistics_of(history);
                let statistics = self.folder.ok_or_warn(statistics).unwrap_or_default();
                self.report_warnings();
                (self.report)(Report::Statistics(Box::new(statistics)));
            }
            Request::Flush(confirm) => {
                self.report_warnings();
                let _ = confirm.send(());
            }
        }
    }

    /// Writes each file once, with all that waits for it. What fails stays, to be tried again.
    fn save(&mut self) {
        let had_changes = !self.store.unsaved().is_empty();
        let mut has_failed = false;
        for &file in SavedFile::VARIANTS {
            // Copied, so that the mutex is free while the disk is busy.
            let entries = self.store.unsaved().for_file(file);
            let Some(last) = entries.last() else { continue };
            if self.folder.save(file, &entries) {
                self.store.unsaved().mark_saved(last);
            } else {
                has_failed = true;
            }
        }
        if had_changes && !has_failed {
            self.folder.forget_failures();
        }
    }

    fn report_warnings(&mut self) {
        for warning in self.folder.take_warnings() {
            (self.report)(Report::Warning(warning));
        }
    }
}

/// Starts a thread that reads the history when it is asked to, so that no save waits for that.
fn spawn_reader(folder: &Folder, store: Store) -> Sender<()> {
    let read_history = folder.history_reader();
    let (reader, requests) = mpsc::channel();
    thread::spawn(move || {
        while requests.recv().is_ok() {
            // One reading answers all who are waiting.
            requests.try_iter().for_each(drop);
            store.send(Request::HistoryRead(read_history()));
        }
    });
    reader
}

fn run_without_folder(queue: &Receiver<Request>, report: impl Fn(Report)) {
    report(Report::Warning(StoreWarning::NoHome));
    for request in queue {
        match request {
            Request::Statistics => report(Report::Statistics(Box::default())),
            Request::Flush(confirm) => {
                let _ = confirm.send(());
            }
            Request::Save | Request::HistoryRead(_) => {}
        }
    }
}
