//! The thread that the engine thinks on, so that keys stay live meanwhile.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Sender},
    },
    thread::{self, Thread},
    time::{Duration, Instant},
};

use super::Wake;
use crate::app::{Answer, Event, Job};

/// The computer never moves sooner, so that the eye can follow who played what.
const BEAT: Duration = Duration::from_millis(250);

pub struct Thinker {
    jobs: Sender<(Job, Arc<AtomicBool>)>,
    thread: Thread,
    /// The latest job's stop flag.
    stop: Arc<AtomicBool>,
}

impl Thinker {
    pub fn spawn(sender: Sender<Wake>) -> Self {
        let (jobs, queue) = mpsc::channel();
        let handle =
            thread::spawn(move || queue.iter().for_each(|(job, stop)| work(&job, &stop, &sender)));
        Self { jobs, thread: handle.thread().clone(), stop: Arc::default() }
    }

    pub fn start(&mut self, job: Job) {
        self.stop();
        self.stop = Arc::default();
        let _ = self.jobs.send((job, Arc::clone(&self.stop)));
    }

    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.unpark();
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.stop();
    }
}

fn work(&Job { ticket, ref question }: &Job, stop: &Arc<AtomicBool>, sender: &Sender<Wake>) {
    let is_wanted = || !stop.load(Ordering::Relaxed);
    let send = |answer| drop(sender.send(Wake::Event(Event::Answer { ticket, answer })));
    let due = Instant::now() + BEAT;
    let Some(answer) = question.answer(Arc::clone(stop), |done| send(Answer::Progress(done)))
    else {
        return;
    };
    while matches!(answer, Answer::Move(_)) && is_wanted() && Instant::now() < due {
        thread::park_timeout(due.duration_since(Instant::now()));
    }
    if is_wanted() {
        send(answer);
    }
}
