//! The thread that does all the waiting for the disk.

use std::{
    iter,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use jiff::tz::TimeZone;

use super::{Folder, Statistics, StoreWarning};
use crate::controller::{Change, Saved};

/// The longest that starting or quitting waits for the disk.
const TIMEOUT: Duration = Duration::from_secs(2);

/// What the store has to say, some time after it was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    StoreWarning(StoreWarning),
    Statistics(Box<Statistics>),
}

enum Request {
    Apply(Change),
    Statistics,
    Confirm(Sender<()>),
}

/// A handle on the saving thread. Only [`Store::open`] and [`Store::flush`] ever wait.
pub struct Store {
    requests: Sender<Request>,
}

impl Store {
    /// Starts the thread and loads what was saved. With no folder, changes are dropped.
    pub fn open(
        mut folder: Option<Folder>,
        report: impl Fn(Report) + Clone + Send + 'static,
    ) -> (Self, Saved) {
        let (requests, queue) = mpsc::channel();
        let (loaded, saved) = mpsc::channel();
        let report_later = report.clone();
        thread::spawn(move || {
            let _ = loaded.send(folder.as_mut().map(Folder::load).unwrap_or_default());
            match &mut folder {
                Some(folder) => folder.check_writable(),
                None => report_later(Report::StoreWarning(StoreWarning::NoHome)),
            }
            serve(folder, &queue, report_later);
        });
        let saved = saved.recv_timeout(TIMEOUT / 2).unwrap_or_else(|_| {
            report(Report::StoreWarning(StoreWarning::SlowDisk));
            Saved::default()
        });
        (Self { requests }, saved)
    }

    pub fn apply(&self, change: Change) {
        self.send(Request::Apply(change));
    }

    /// Asks for a [`Report::Statistics`] that includes every change made so far.
    pub fn read_statistics(&self) {
        self.send(Request::Statistics);
    }

    /// Waits until everything asked for so far is done, or until patience runs out.
    pub fn flush(&self) -> Result<(), StoreWarning> {
        let (confirm, confirmed) = mpsc::channel();
        self.send(Request::Confirm(confirm));
        confirmed.recv_timeout(TIMEOUT).map_err(|_| StoreWarning::SlowDisk)
    }

    fn send(&self, request: Request) {
        // The thread ends early only by a panic, which is reported in its own right.
        let _ = self.requests.send(request);
    }
}

fn serve(mut folder: Option<Folder>, queue: &Receiver<Request>, report: impl Fn(Report)) {
    let tell = |folder: &mut Option<Folder>| {
        let warnings = folder.iter_mut().flat_map(Folder::take_warnings);
        warnings.map(Report::StoreWarning).for_each(&report);
    };
    tell(&mut folder);
    while let Ok(first) = queue.recv() {
        let mut backlog = iter::once(first).chain(queue.try_iter()).peekable();
        while let Some(request) = backlog.next() {
            // On a slow disk, a game that has moved on since is not worth writing.
            if let Request::Apply(Change::Keep(_)) = request
                && let Some(Request::Apply(Change::Keep(_))) = backlog.peek()
            {
                continue;
            }
            match request {
                Request::Apply(change) => {
                    folder.iter_mut().for_each(|folder| folder.apply(&change))
                }
                Request::Statistics => {
                    let read = folder.as_mut().and_then(|f| f.attempt(Folder::statistics));
                    let statistics = read.unwrap_or_else(|| Statistics::new(TimeZone::UTC));
                    report(Report::Statistics(Box::new(statistics)));
                }
                Request::Confirm(confirm) => drop(confirm.send(())),
            }
            tell(&mut folder);
        }
    }
}
