//! The thread that does all the waiting for the disk.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use super::{
    folder::{Folder, Scan},
    statistics::Statistics,
    unsaved::{SavedFile, Unsaved},
    warning::StoreWarning,
};
use crate::{
    controller::{Change, Saved},
    engine::Position,
};

/// The longest that quitting waits for the disk. Starting waits half as long.
const TIMEOUT: Duration = Duration::from_secs(2);
/// How soon a failed save is tried again, if no other change comes first.
const RETRY: Duration = Duration::from_secs(3);

/// What the store has to say, some time after it was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Warning(StoreWarning),
    Statistics(Box<Statistics>),
}

enum Request {
    Save,
    Statistics,
    Scanned(Box<Scan>),
    /// Save again whatever another window has displaced.
    Reclaim,
    Confirm(Sender<()>),
}

/// One scan of the history runs at a time, to bound the memory.
#[derive(PartialEq, Eq)]
enum ScanState {
    Idle,
    Running,
    /// Statistics were asked for again after it began.
    Outdated,
}

/// A handle on the saving thread. Only `open`, `flush` and `close` ever wait.
#[derive(Clone)]
pub struct Store {
    requests: Sender<Request>,
    /// Shared, so that what is unsaved can be told even while the thread is stuck on the disk.
    unsaved: Arc<Mutex<Unsaved>>,
}

impl Store {
    /// Starts the thread and loads what was saved. With no folder, nothing is ever saved.
    pub fn open(
        mut folder: Option<Folder>,
        report: impl Fn(Report) + Clone + Send + 'static,
    ) -> (Self, Saved) {
        let (requests, queue) = mpsc::channel();
        let (loaded, saved) = mpsc::channel();
        let store = Self { requests, unsaved: Arc::default() };
        let (shared, report_later) = (store.clone(), report.clone());
        thread::spawn(move || {
            let _ = loaded.send(folder.as_mut().map(Folder::load).unwrap_or_default());
            match folder {
                Some(folder) => shared.serve(folder, &queue, report_later),
                None => serve_without_folder(&queue, report_later),
            }
        });
        let saved = saved.recv_timeout(TIMEOUT / 2).unwrap_or_else(|_| {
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
        self.send(Request::Confirm(confirm));
        confirmed.recv_timeout(TIMEOUT).map_err(|_| StoreWarning::SlowDisk)
    }

    /// The last flush of a run, which also saves again any game that another window displaced.
    pub fn close(&self) -> Result<(), StoreWarning> {
        self.send(Request::Reclaim);
        self.flush()
    }

    pub fn unsaved_games(&self) -> Vec<Position> {
        self.unsaved().games()
    }

    fn unsaved(&self) -> MutexGuard<'_, Unsaved> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn send(&self, request: Request) {
        // The thread ends early only by a panic, which is reported in its own right.
        let _ = self.requests.send(request);
    }

    fn serve(&self, mut folder: Folder, queue: &Receiver<Request>, report: impl Fn(Report)) {
        let warn = |folder: &mut Folder| {
            folder.take_warnings().into_iter().map(Report::Warning).for_each(&report)
        };
        let mut scan = ScanState::Idle;
        folder.check_writable();
        loop {
            warn(&mut folder);
            let timeout = if self.unsaved().is_empty() { Duration::MAX } else { RETRY };
            let first = match queue.recv_timeout(timeout) {
                Err(RecvTimeoutError::Disconnected) => return,
                first => first.unwrap_or(Request::Save),
            };
            let requests: Vec<Request> = [first].into_iter().chain(queue.try_iter()).collect();
            self.save(&mut folder);
            for request in requests {
                match request {
                    Request::Save => {}
                    Request::Statistics if scan != ScanState::Idle => scan = ScanState::Outdated,
                    Request::Statistics => scan = self.start_scan(&folder),
                    Request::Scanned(_) if scan == ScanState::Outdated => {
                        scan = self.start_scan(&folder)
                    }
                    Request::Scanned(found) => {
                        scan = ScanState::Idle;
                        let statistics = folder.attempt(|folder| folder.finish_scan(*found));
                        warn(&mut folder);
                        report(Report::Statistics(Box::new(statistics.unwrap_or_default())));
                    }
                    // While a save is failing, the disk has an older game than this window.
                    Request::Reclaim
                        if !self.unsaved().for_file(SavedFile::Unfinished).is_empty() => {}
                    Request::Reclaim => {
                        let displaced = folder.displaced_games().into_iter();
                        displaced
                            .for_each(|record| self.unsaved().push(Change::SaveUnfinished(record)));
                        self.save(&mut folder);
                    }
                    Request::Confirm(confirm) => {
                        warn(&mut folder);
                        let _ = confirm.send(());
                    }
                }
            }
        }
    }

    /// Writes each file once, with all that waits for it. What fails stays, to be tried again.
    fn save(&self, folder: &mut Folder) {
        let batches = {
            let unsaved = self.unsaved();
            SavedFile::ALL.map(|file| (file, unsaved.for_file(file)))
        };
        let mut all_saved = batches.iter().any(|(_, entries)| !entries.is_empty());
        for (file, entries) in batches {
            match entries.last() {
                Some(last) if folder.save(file, &entries) => self.unsaved().mark_saved(last),
                Some(_) => all_saved = false,
                None => {}
            }
        }
        if all_saved {
            folder.recovered();
        }
    }

    /// A long history takes seconds to read, so that has a thread of its own.
    fn start_scan(&self, folder: &Folder) -> ScanState {
        let (scan, store) = (folder.prepare_scan(), self.clone());
        thread::spawn(move || store.send(Request::Scanned(Box::new(scan()))));
        ScanState::Running
    }
}

fn serve_without_folder(queue: &Receiver<Request>, report: impl Fn(Report)) {
    report(Report::Warning(StoreWarning::NoHome));
    for request in queue {
        match request {
            Request::Statistics => report(Report::Statistics(Box::default())),
            Request::Confirm(confirm) => drop(confirm.send(())),
            Request::Save | Request::Scanned(_) | Request::Reclaim => {}
        }
    }
}
