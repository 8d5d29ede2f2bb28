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

use super::queue::LoopEvent;
use crate::{
    app::{Event, Job},
    engine::Engine,
    session::EngineReply,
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
            let mut engine = Engine::default();
            for (job, stop) in queue {
                work(&job, &mut engine, &stop, &sender);
            }
        });
        Self { jobs, thread: handle.thread().clone(), stop: Arc::default() }
    }

    pub fn start(&mut self, job: Job) {
        self.stop();
        self.stop = Arc::default();
        // This fails only if the thread has panicked, which ends the process anyway.
        let _ = self.jobs.send((job, Arc::clone(&self.stop)));
    }

    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
        // The thread may be waiting out the delay before a move.
        self.thread.unpark();
    }
}

impl Drop for EngineThread {
    fn drop(&mut self) {
        self.stop();
    }
}

fn work(job: &Job, engine: &mut Engine, stop: &Arc<AtomicBool>, sender: &Sender<LoopEvent>) {
    let is_wanted = || !stop.load(Ordering::Relaxed);

    let due = Instant::now() + MIN_MOVE_DELAY;
    let reply = job.request.run(engine, Arc::clone(stop));
    let plays_a_move = reply.as_ref().is_some_and(EngineReply::plays_a_move);
    while plays_a_move && is_wanted() && Instant::now() < due {
        thread::park_timeout(due.duration_since(Instant::now()));
    }
    if is_wanted() {
        let _ = sender.send(LoopEvent::Event(Event::Reply { ticket: job.ticket, reply }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{Level, testing::position},
        session::{EngineRequest, ThinkingLimit},
    };

    #[test]
    fn a_job_that_finds_nothing_is_still_answered() {
        let finished = position("classic", "a1 a2 b1 b2 c1");
        let request = EngineRequest::Move {
            position: finished,
            strength: Level::Easy.into(),
            seed: 1,
            limit: ThinkingLimit::Work,
        };
        let job = Job { ticket: Default::default(), request };
        let (sender, receiver) = mpsc::channel();

        work(&job, &mut Engine::default(), &Arc::default(), &sender);

        let sent = receiver.try_recv();
        assert!(matches!(sent, Ok(LoopEvent::Event(Event::Reply { reply: None, .. }))));
    }
}
