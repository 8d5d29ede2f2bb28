//! The state machine: Menu → ChooseFirst → Playing → Result, and the screens beside that path.
//!
//! It is pure. [`App::update`] takes an [`Event`] and returns [`Effect`]s for the loop to run.

mod choose_first;
mod coach;
mod context;
mod cursor;
mod events;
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

use crate::{
    controller::{Action, Controller, EngineReply, EngineRequest, Match, Reviews, Start},
    store::Report,
    text::{self, Charset, Label, Locale, Message, Words},
};

pub use choose_first::ChooseFirst;
pub use coach::Coach;
pub use cursor::Cursor;
pub use events::{Effect, Event, Job, Target, Viewport};
pub use keymap::{Command, Direction, KEYMAP, Key};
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

pub struct App {
    screen: Screen,
    context: Context,
    /// Warnings about saved data, shown until the player does something.
    notices: Vec<Message>,
    /// What the engine is working on. A reply to anything else is stale.
    running: Option<(u64, EngineRequest)>,
    tickets: u64,
    last_key: Option<Key>,
    ticks: usize,
}

impl App {
    /// Send [`Event::Tick`] first.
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
            running: None,
            tickets: 0,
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
            Screen::Overlay(Overlay { page: Page::Open(prompt), .. }) => Some(prompt),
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
            Screen::Result(result) if result.is_guarded() => Some(GameResult::FRAME),
            _ => self.running.is_some().then_some(Duration::from_millis(100)),
        }
    }

    /// The commands that work now, the most useful first, each with its word for the footer.
    pub fn key_hints(&self) -> Vec<(Command, Label)> {
        self.screen.key_hints(self.controller())
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        self.last_key.take_if(|_| matches!(event, Event::Click(_)));
        match event {
            Event::Key(key) => self.on_key(key),
            Event::Paste(text) => self.edit_prompt(|prompt| prompt.paste(&text)),
            Event::Click(Target::Command(command)) => self.on_command(command),
            Event::Click(Target::HelpRow(command)) => {
                self.on_command(Command::Back);
                self.on_command(command);
            }
            Event::Click(target) => {
                self.notices.clear();
                self.advance(|screen, context| screen.click(target, context));
            }
            Event::Drawn(viewport) => self.context.viewport = viewport,
            Event::Tick => {
                self.ticks = self.ticks.wrapping_add(1);
                if let Screen::Result(result) = &mut self.screen {
                    result.tick();
                }
            }
            Event::Reply { ticket, reply } => self.on_reply(ticket, reply),
            Event::Store(Report::Warning(warning)) => {
                self.notices.push(self.context.locale.warning(&warning));
            }
            Event::Store(Report::Statistics(statistics)) => {
                self.screen.receive(*statistics, &mut self.context)
            }
            Event::Today(date) => self.context.today = date,
        }
        self.sync_engine();
        mem::take(&mut self.context.effects)
    }

    fn on_key(&mut self, key: Key) {
        let previous = self.last_key.replace(key);
        match (self.prompt().is_some() && self.context.viewport.fits, key) {
            (true, Key::Char(c)) => {
                self.last_key = None;
                self.edit_prompt(|prompt| prompt.insert(&c.to_string()));
            }
            (true, Key::Backspace) => self.edit_prompt(|prompt| _ = prompt.text.pop()),
            _ if self.starts_a_cell(key, previous) => self.edit_prompt(|_| {}),
            _ => keymap::command_for(key).into_iter().for_each(|command| self.on_command(command)),
        }
    }

    /// Opens the prompt if `key` can only be part of a cell's name.
    fn starts_a_cell(&mut self, key: Key, previous: Option<Key>) -> bool {
        let Some((cursor, position)) = self.screen.cursor_mut(&self.context) else { return false };
        let can_open = cursor.prompt.is_none() && self.context.viewport.fits;
        let Some(prompt) = Prompt::opened_by(key, previous, position.size()).filter(|_| can_open)
        else {
            return false;
        };
        let command = prompt.text.chars().next().and_then(|c| keymap::command_for(Key::Char(c)));
        cursor.prompt = Some(prompt);
        command.into_iter().for_each(|it| self.screen.revert(it, &mut self.context));
        true
    }

    fn edit_prompt(&mut self, edit: impl FnOnce(&mut Prompt)) {
        if let Screen::Overlay(Overlay { page: Page::Open(prompt), .. }) = &mut self.screen {
            edit(prompt);
        } else if let Some((cursor, position)) = self.screen.cursor_mut(&self.context) {
            cursor.edit_prompt(edit, position, self.context.locale.charset);
        }
    }

    fn on_command(&mut self, command: Command) {
        match command {
            Command::Quit => self.context.effects.push(Effect::Quit),
            #[cfg(unix)]
            Command::Suspend => self.context.effects.push(Effect::Suspend),
            Command::Repaint => self.context.effects.push(Effect::Repaint),
            // Nobody should play blind, but a smaller screen may be one step back.
            _ if !self.context.viewport.fits && command != Command::Back => {}
            _ => {
                if !matches!(command, Command::Move(_)) {
                    self.notices.clear();
                }
                self.advance(|screen, context| screen.on_command(command, context));
            }
        }
    }

    fn on_reply(&mut self, ticket: u64, reply: EngineReply) {
        if self.running.as_ref().is_some_and(|(running, _)| *running == ticket) {
            self.running = None;
            if let EngineReply::Review(review) = &reply {
                self.context.reviews.keep(review);
            }
            self.advance(|screen, context| screen.on_reply(reply, context));
        }
    }

    /// Hands the screen over by value, so that it can give its data to the next one.
    fn advance(&mut self, step: impl FnOnce(Screen, &mut Context) -> Screen) {
        let screen = mem::replace(&mut self.screen, Menu::main(&self.context));
        self.screen = step(screen, &mut self.context);
    }

    /// Keeps the engine working on whatever the screen needs now, and on nothing else. Every
    /// update ends here, so no screen can forget to ask or to cancel.
    fn sync_engine(&mut self) {
        let wanted = self.screen.request(self.controller());
        if wanted.as_ref() == self.running.as_ref().map(|(_, request)| request) {
            return;
        }
        self.tickets += 1;
        self.running = wanted.clone().map(|request| (self.tickets, request));
        let effect = wanted.map_or(Effect::StopThinking, |request| {
            Effect::Think(Job { ticket: self.tickets, request })
        });
        self.context.effects.push(effect);
    }
}
