//! The state machine: Menu → ChooseFirst → Playing → Result, and the screens beside that path.
//!
//! It is pure. [`App::update`] takes an [`Event`] and returns [`Effect`]s for the loop to run.

mod context;
mod events;
mod games;
mod keymap;
mod lobby;
mod menu;
mod play;
mod question;
mod result;
mod review;
mod screen;
mod series;
mod statistics;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod trouble;

use std::mem;

use context::Context;
pub use events::{Effect, Event, Job, Target, Viewport};
pub use games::{Editor, EditorRow, GameRow, Games};
pub use keymap::{Command, Direction, KEYMAP, Key};
pub use lobby::{Lobby, Setup};
pub use menu::{ChooseFirst, Menu, MenuRow};
pub use play::Play;
pub use question::{Answer, Question};
pub use result::Ending;
pub use review::{Progress, Reviewing};
pub use screen::{Help, Screen};
pub use series::{Luck, Opponent, Series};
pub use statistics::StatisticsView;
pub use trouble::describe_trouble;

use crate::{
    store::Report,
    text::{Label, Message},
};

pub struct App {
    screen: Screen,
    context: Context,
    viewport: Viewport,
    /// Trouble with saved data, shown until the player does something.
    notices: Vec<Message>,
    /// What the engine is working on. An answer to anything else is stale.
    asked: Option<(u64, Question)>,
    tickets: u64,
    ticks: usize,
}

impl App {
    /// Opens on the menu, or straight in a game against `opponent`. Send [`Event::Tick`] first.
    pub fn new(setup: Setup, opponent: Option<Opponent>) -> Self {
        let mut context =
            Context { lobby: Lobby::new(setup), parked_cursor: None, effects: Vec::new() };
        let screen = match opponent {
            Some(opponent) => Play::start(opponent, &mut context),
            None => Menu::open(&context),
        };
        let viewport = Viewport::default();
        Self { screen, context, viewport, notices: Vec::new(), asked: None, tickets: 0, ticks: 0 }
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn lobby(&self) -> &Lobby {
        &self.context.lobby
    }

    pub fn notices(&self) -> &[Message] {
        &self.notices
    }

    /// Counts up while something is under way, to turn a spinner.
    pub fn ticks(&self) -> usize {
        self.ticks
    }

    /// Whether [`Event::Tick`] is wanted. When it is not, the program is idle.
    pub fn is_busy(&self) -> bool {
        self.asked.is_some() || matches!(&self.screen, Screen::Result(end) if end.is_guarded())
    }

    /// The commands that work now, the most useful first, each with its word for the footer.
    pub fn offers(&self) -> Vec<(Command, Label)> {
        self.screen.offers()
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Key(key) => keymap::command_for(key).into_iter().for_each(|c| self.obey(c)),
            Event::Click(Target::Command(command)) => self.obey(command),
            Event::Click(target) => {
                self.notices.clear();
                self.advance(|screen, context| screen.click(target, context));
            }
            Event::Drawn(viewport) => {
                self.viewport = viewport;
                self.screen.limit_scroll(viewport.scroll_limit);
            }
            Event::Tick => {
                self.ticks = self.ticks.wrapping_add(1);
                if let Screen::Result(ending) = &mut self.screen {
                    ending.tick();
                }
            }
            Event::Answer { ticket, answer } => self.hear(ticket, answer),
            Event::Store(Report::Trouble(trouble)) => {
                self.notices.push(describe_trouble(&trouble, self.context.lobby.charset()));
            }
            Event::Store(Report::Statistics(statistics)) => self.screen.receive(*statistics),
        }
        self.ask();
        let saves = self.context.lobby.take_changes().into_iter().map(Effect::Save);
        saves.chain(mem::take(&mut self.context.effects)).collect()
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Quit => self.context.effects.push(Effect::Quit),
            Command::Suspend => self.context.effects.push(Effect::Suspend),
            Command::Repaint => self.context.effects.push(Effect::Repaint),
            // Nobody should play blind, but a smaller screen may be one step back.
            _ if !self.viewport.fits && command != Command::Back => {}
            _ => {
                if !matches!(command, Command::Move(_)) {
                    self.notices.clear();
                }
                self.advance(|screen, context| screen.obey(command, context));
            }
        }
    }

    fn hear(&mut self, ticket: u64, answer: Answer) {
        if self.asked.as_ref().is_some_and(|(asked, _)| *asked == ticket) {
            if !matches!(answer, Answer::Progress(_)) {
                self.asked = None;
            }
            self.advance(|screen, context| screen.hear(answer, context));
        }
    }

    /// Hands the screen over by value, so that it can give its data to the next one.
    fn advance(&mut self, step: impl FnOnce(Screen, &mut Context) -> Screen) {
        let screen = mem::replace(&mut self.screen, Menu::open(&self.context));
        self.screen = step(screen, &mut self.context);
    }

    /// Keeps the engine working on whatever the screen needs now, and on nothing else. Every
    /// update ends here, so no screen can forget to ask or to cancel.
    fn ask(&mut self) {
        let wanted = self.screen.question();
        if wanted.as_ref() == self.asked.as_ref().map(|(_, question)| question) {
            return;
        }
        self.tickets += 1;
        self.asked = wanted.clone().map(|question| (self.tickets, question));
        let effect = wanted.map_or(Effect::StopThinking, |question| {
            Effect::Think(Job { ticket: self.tickets, question })
        });
        self.context.effects.push(effect);
    }
}
