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

use super::events::LoopEvent;
use crate::{
    app::{Event, Job},
    controller::EngineReply,
    engine::{Engine, Ruling},
};

/// The computer never moves sooner, so that the eye can follow who played what.
const MIN_MOVE_DELAY: Duration = Duration::from_millis(250);

pub struct EngineThread {
    jobs: Sender<(Job, Arc<AtomicBool>)>,
    thread: Thread,
    /// The latest job's stop flag.
    stop: Arc<AtomicBool>,
}

impl EngineThread {
    pub fn spawn(sender: Sender<LoopEvent>) -> Self {
        let (jobs, queue) = mpsc::channel();
        let handle = thread::spawn(move || {
            let engine = &mut Engine::default();
            queue.iter().for_each(|(job, stop)| work(&job, engine, &stop, &sender));
        });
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

impl Drop for EngineThread {
    fn drop(&mut self) {
        self.stop();
    }
}

fn work(
    &Job { ticket, ref request }: &Job,
    engine: &mut Engine,
    stop: &Arc<AtomicBool>,
    sender: &Sender<LoopEvent>,
) {
    let is_wanted = || !stop.load(Ordering::Relaxed);

    let due = Instant::now() + MIN_MOVE_DELAY;
    let Some(reply) = request.run(engine, Arc::clone(stop)) else { return };
    let is_move = match &reply {
        EngineReply::Ruling(_, ruling) => !matches!(**ruling, Ruling::Solved(..)),
        other => matches!(other, EngineReply::Move(_)),
    };
    while is_move && is_wanted() && Instant::now() < due {
        thread::park_timeout(due.duration_since(Instant::now()));
    }
    if is_wanted() {
        let _ = sender.send(LoopEvent::Event(Event::Reply { ticket, reply }));
    }
}
