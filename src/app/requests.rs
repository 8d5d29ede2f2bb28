//! What the app asks of the engine and the store, and what it does with their answers.

use std::mem;

use super::{App, events::Ticket};
use crate::{
    session::{Action, EngineReply, EngineRequest},
    store::Report,
    text::Message,
};

impl App {
    /// What the engine should be working on. The computer does not move while the board is covered.
    pub(super) fn request(&self) -> Option<EngineRequest> {
        let request = self.screens.active().request(&self.context)?;
        let is_move = matches!(request, EngineRequest::Move { .. });
        if is_move && self.screens.top().is_overlay() { None } else { Some(request) }
    }

    pub(super) fn on_reply(&mut self, ticket: Ticket, reply: Option<EngineReply>) {
        if !self.jobs.is_running(ticket) {
            return;
        }
        match reply {
            Some(reply) => self.take_in(reply),
            None => {
                self.jobs.fail();
                self.notices.push(Message::EngineGaveUp);
            }
        }
        for command in mem::take(&mut self.held) {
            self.on_command(command);
        }
    }

    fn take_in(&mut self, reply: EngineReply) {
        self.jobs.finish();
        if let EngineReply::Review(review) = &reply {
            self.context.reviews.keep(review);
        }
        let transition = self.screens.active_mut().on_reply(reply, &mut self.context);
        self.follow(transition);
        self.settle_prompt();
    }

    pub(super) fn on_report(&mut self, report: Report) {
        match report {
            Report::Warning(warning) => {
                self.notices.push(Message::Store(warning, self.context.locale.charset));
            }
            Report::Statistics(statistics) => {
                self.is_reading_statistics = false;
                self.context.session.apply(Action::SetSteps(statistics.steps.clone()));
                let screen = self.screens.active_mut();
                if screen.needs_statistics() {
                    screen.on_statistics(*statistics, &mut self.context);
                }
            }
        }
    }
}
