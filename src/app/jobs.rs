//! Keeping the engine at work on what the screen needs now, and on nothing else.

use super::{
    Effect,
    events::{Job, Ticket},
};
use crate::session::EngineRequest;

#[derive(Default)]
pub(super) struct Jobs {
    running: Option<Job>,
    /// A request that brought no answer. To repeat it at once would loop for ever.
    failed: Option<EngineRequest>,
    last_ticket: Ticket,
}

impl Jobs {
    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// Whether a move in a lesson or a puzzle is being judged.
    pub fn is_ruling(&self) -> bool {
        matches!(self.running, Some(Job { request: EngineRequest::Ruling { .. }, .. }))
    }

    /// The effect that starts `wanted` or stops the engine, unless it is doing that already.
    pub fn sync(&mut self, wanted: Option<EngineRequest>) -> Option<Effect> {
        let wanted = if wanted == self.failed { None } else { wanted };
        if wanted.as_ref() == self.running.as_ref().map(|job| &job.request) {
            return None;
        }
        let Some(request) = wanted else {
            self.running = None;
            return Some(Effect::StopThinking);
        };
        self.last_ticket.0 += 1;
        let job = Job { ticket: self.last_ticket, request };
        self.running = Some(job.clone());
        Some(Effect::Think(job))
    }

    /// Whether `ticket` belongs to the running job, and not to an abandoned one.
    pub fn is_running(&self, ticket: Ticket) -> bool {
        self.running.as_ref().is_some_and(|job| job.ticket == ticket)
    }

    pub fn finish(&mut self) {
        self.running = None;
    }

    /// Ends the running job, and does not start it again before [`Self::allow_retry`].
    pub fn fail(&mut self) {
        self.failed = self.running.take().map(|job| job.request);
    }

    pub fn allow_retry(&mut self) {
        self.failed = None;
    }
}
