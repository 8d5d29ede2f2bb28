//! The state machine: Menu → ChooseFirst → Playing → Result, and the screens beside that path.
//!
//! It is pure. [`App::update`] takes an [`Event`] and returns [`Effect`]s for the loop to run.

mod choose_first;
mod coach;
mod context;
mod cursor;
mod direction;
mod events;
mod jobs;
mod keymap;
mod menu;
mod overlay;
mod play;
mod practice;
mod prompt;
mod result;
mod review;
mod screen;
mod size_editor;
mod statistics;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::{mem, time::Duration};

use jiff::civil::Date;

use context::Context;
use jobs::{Jobs, Ticket};

use crate::{
    controller::{Action, Controller, EngineReply, Match, Reviews, Start},
    store::Report,
    text::{self, Charset, Label, Locale, Message, Words},
};

pub use choose_first::ChooseFirst;
pub use coach::Coach;
pub use cursor::Cursor;
pub use direction::Direction;
pub use events::{Effect, Event, Target, Viewport};
pub use jobs::Job;
pub use keymap::{Command, KEYMAP, Key};
pub use menu::Menu;
pub use overlay::{Overlay, Page};
pub use play::Play;
pub use practice::PracticeView;
pub use prompt::Prompt;
pub use result::{GameResult, Verdict};
pub use review::{Attempt, ReviewView, View};
pub use screen::Screen;
pub use size_editor::{SizeEditor, SizeField};
pub use statistics::StatisticsView;

/// How often a spinner turns.
const SPINNER_FRAME: Duration = Duration::from_millis(100);

pub struct App {
    screen: Screen,
    context: Context,
    /// Warnings about saved data or the engine, shown until a command that is not a move of
    /// the cursor.
    notices: Vec<Message>,
    jobs: Jobs,
    last_key: Option<Key>,
    ticks: usize,
}

impl App {
    /// Any job that the first screen needs starts with the first update, so send a tick at once.
    pub fn new(controller: Controller, locale: Locale, start: Start) -> Self {
        let mut context = Context {
            controller,
            locale,
            last_cursor: None,
            today: Date::default(),
            reviews: Reviews::default(),
            viewport: Viewport::default(),
            effects: Vec::new(),
        };
        let screen = match start {
            Start::Menu => Menu::main(&context),
            Start::Game(opponent) => Play::open(Action::Start(opponent), &mut context),
            Start::Imported(game, opponent) => Screen::import(game, opponent, &mut context),
            Start::Practice(topic) => PracticeView::open(topic, &mut context),
        };

        Self {
            screen,
            context,
            notices: Vec::new(),
            jobs: Jobs::default(),
            last_key: None,
            ticks: 0,
        }
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn controller(&self) -> &Controller {
        &self.context.controller
    }

    pub fn game(&self) -> &Match {
        self.context.game()
    }

    pub fn words(&self) -> Words {
        let settings = self.controller().settings();
        let rules = self.screen.rules(&self.context).unwrap_or(settings.rules);
        text::words(settings.language()).for_board(rules)
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        match &self.screen {
            Screen::Overlay(Overlay { page: Page::Import(prompt), .. }) => Some(prompt),
            screen => screen.cursor()?.prompt.as_ref(),
        }
    }

    pub fn today(&self) -> Date {
        self.context.today
    }

    pub fn charset(&self) -> Charset {
        self.context.locale.charset
    }

    pub fn notices(&self) -> &[Message] {
        &self.notices
    }

    /// Counts up while something is under way, to turn a spinner.
    pub fn ticks(&self) -> usize {
        self.ticks
    }

    /// How often [`Event::Tick`] is wanted. When it is not, the program is idle.
    pub fn tick_interval(&self) -> Option<Duration> {
        match &self.screen {
            // The result counts frames, to draw its line and to ignore a doubled Enter.
            Screen::Result(result) if result.ignores_enter() => Some(GameResult::FRAME),
            _ if self.jobs.is_busy() => Some(SPINNER_FRAME),
            _ => None,
        }
    }

    /// The commands that work now, the most useful first, each with its word for the footer.
    pub fn key_hints(&self) -> Vec<(Command, Label)> {
        self.screen.key_hints(self.controller())
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Key(key) => self.on_key(key),
            Event::Paste(text) => self.edit_prompt(|prompt| prompt.paste(&text)),
            Event::Click(target) => self.on_click(target),
            Event::Drawn(viewport) => self.context.viewport = viewport,
            Event::Tick => self.on_tick(),
            Event::Reply { ticket, reply } => self.on_reply(ticket, reply),
            Event::Store(Report::Warning(warning)) => {
                self.notices.push(self.context.locale.warning(&warning));
            }
            Event::Store(Report::Statistics(statistics)) => {
                self.screen.on_statistics(*statistics, &mut self.context);
            }
            Event::Today(date) => self.context.today = date,
        }
        // Every update ends here, so no screen can forget to start a job or to cancel one.
        let wanted = self.screen.request(self.controller());
        self.context.effects.extend(self.jobs.sync(wanted));
        mem::take(&mut self.context.effects)
    }

    fn on_key(&mut self, key: Key) {
        let previous = self.last_key.replace(key);
        let is_typing = self.prompt().is_some() && self.context.viewport.fits;
        match key {
            Key::Char(c) if is_typing => {
                self.last_key = None;
                self.edit_prompt(|prompt| prompt.insert(&c.to_string()));
            }
            Key::Backspace if is_typing => self.edit_prompt(Prompt::backspace),
            _ => {
                if !self.open_prompt_for(key, previous)
                    && let Some(command) = keymap::command_for(key)
                {
                    self.on_command(command);
                }
            }
        }
    }

    /// Opens the prompt and returns true if `key` can only be part of a cell's name.
    fn open_prompt_for(&mut self, key: Key, previous: Option<Key>) -> bool {
        let Some((cursor, position)) = self.screen.cursor_and_position(&self.context) else {
            return false;
        };
        if cursor.prompt.is_some() || !self.context.viewport.fits {
            return false;
        }
        let Some(prompt) = Prompt::opened_by(key, previous, position.size()) else { return false };
        let letter = prompt.text.chars().next();
        cursor.prompt = Some(prompt);
        cursor.edit_prompt(|_| {}, position, self.context.locale.charset);
        if let Some(command) = letter.and_then(|letter| keymap::command_for(Key::Char(letter))) {
            self.screen.revert(command, &mut self.context);
        }
        true
    }

    fn on_click(&mut self, target: Target) {
        self.last_key = None;
        match target {
            Target::Command(command) => self.on_command(command),
            Target::HelpRow(command) => {
                // Back closes Help, so that the command reaches the screen underneath.
                self.on_command(Command::Back);
                self.on_command(command);
            }
            _ => {
                self.dismiss_notices();
                self.transition(|screen, context| screen.on_click(target, context));
            }
        }
    }

    fn on_tick(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
        if let Screen::Result(result) = &mut self.screen {
            result.tick();
        }
    }

    fn edit_prompt(&mut self, edit: impl FnOnce(&mut Prompt)) {
        if let Screen::Overlay(Overlay { page: Page::Import(prompt), .. }) = &mut self.screen {
            edit(prompt);
        } else if let Some((cursor, position)) = self.screen.cursor_and_position(&self.context) {
            cursor.edit_prompt(edit, position, self.context.locale.charset);
        }
    }

    fn on_command(&mut self, command: Command) {
        match command {
            Command::Quit => self.context.effects.push(Effect::Quit),
            #[cfg(unix)]
            Command::Suspend => self.context.effects.push(Effect::Suspend),
            Command::Repaint => self.context.effects.push(Effect::Repaint),
            // While the window is too small only Back works, as it may lead to a screen that fits.
            _ if !self.context.viewport.fits && command != Command::Back => {}
            _ => {
                if !matches!(command, Command::Move(_)) {
                    self.dismiss_notices();
                }
                self.transition(|screen, context| screen.on_command(command, context));
            }
        }
    }

    fn on_reply(&mut self, ticket: Ticket, reply: Option<EngineReply>) {
        if !self.jobs.is_running(ticket) {
            return;
        }
        let Some(reply) = reply else {
            self.jobs.fail();
            self.notices.push(Message::EngineGaveUp);
            return;
        };
        self.jobs.finish();
        if let EngineReply::Review(review) = &reply {
            self.context.reviews.keep(review);
        }
        self.transition(|screen, context| screen.on_reply(reply, context));
    }

    /// A job that failed is tried again once its notice has been seen.
    fn dismiss_notices(&mut self) {
        self.notices.clear();
        self.jobs.allow_retry();
    }

    /// Hands the screen over by value, so that it can give its data to the next one.
    fn transition(&mut self, step: impl FnOnce(Screen, &mut Context) -> Screen) {
        // Any screen without data will do, since it is never seen.
        let placeholder = Screen::Card;
        let screen = mem::replace(&mut self.screen, placeholder);
        self.screen = step(screen, &mut self.context);
    }
}
